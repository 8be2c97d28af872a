"""A small site of books, which lists its data."""

from copy import deepcopy

from rlbdd.sites import Site
from tests.servers import Answer, Server

BOOKS = {
    1: {"id": 1, "title": "Dune", "author": "Herbert", "genre": "Novel", "lent": False},
    2: {"id": 2, "title": "Odes", "author": "Keats", "genre": "Poetry", "lent": False},
}
MENU = """<nav><a href="/">Books</a> <button onclick="more.hidden ^= 1">More</button>
    <a id="more" href="/about" hidden>About</a></nav>"""
ASKING = """<dialog id="asking"><p>Are you sure?</p><form method="post" action="/delete">
    <input type="hidden" name="id" id="doomed"><button>Yes</button></form></dialog>"""


class Shelf(Site):
    def __init__(self):
        super().__init__("shelf")
        self.resettable = True
        self.reset()

    def start(self):
        pages = {"/": self._list, "/book": self._form, "/save": self._save, "/delete": self._delete}
        self._server = Server(pages | {"/about": f"{MENU}<h1>About</h1><p>Open on Mondays"})
        self.url = self._server.url

    def stop(self):
        self._server.stop()

    def reset(self):
        self._books, self._notice = deepcopy(BOOKS), ""

    def data(self):
        return {"book": {(key,): dict(book) for key, book in self._books.items()}}

    def _list(self, _):
        rows = "".join(
            f"""<tr><td>{it["title"]}<td>{it["author"]}<td><a href="/book?id={key}">Edit</a>
            <td><button onclick="doomed.value = {key}; asking.showModal()">Delete</button>"""
            for key, it in self._books.items()
        )
        notice, self._notice = self._notice and f'<p role="status">{self._notice}</p>', ""
        table = f"<table><tr><th>Title<th>Author<th>Change<th>Remove{rows}</table>"
        return f'{MENU}<h1>Books</h1>{notice}<a href="/book">New book</a>{table}{ASKING}'

    def _form(self, asked):
        book = self._books.get(int(asked.query.get("id", 0)), {})
        genres = (
            f"<option {'selected' * (each == book.get('genre'))}>{each}"
            for each in ("Novel", "Poetry", "Drama")
        )
        return f"""{MENU}<h1>{"Edit" if book else "New"} book</h1>
            <form method="post" action="/save">
            <input type="hidden" name="id" value="{book.get("id", 3)}">
            <label>Title <input name="title" required value="{book.get("title", "")}"></label>
            <label>Author <input name="author" value="{book.get("author", "")}"></label>
            <label>Genre <select name="genre">{"".join(genres)}</select></label>
            <button>Save</button> <button name="lent" value="1">Save and lend</button></form>"""

    def _save(self, asked):
        book = {"author": "", **asked.form, "id": int(asked.form["id"])}
        self._books[book["id"]] = book | {"lent": "lent" in book}
        return self._done(f"The book {book['title']} was saved")

    def _delete(self, asked):
        return self._done(f"The book {self._books.pop(int(asked.form['id']))['title']} was deleted")

    def _done(self, notice):
        self._notice = notice
        return Answer(status=303, headers={"Location": "/"})
