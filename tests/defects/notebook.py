"""A small application with a list, forms, a search and a flow, and faults to switch on."""

from html import escape

from tests.servers import Answer, Server, redirect

FAULTS = {
    "footer": "uncaught_exception",
    "apostrophe": "server_error",
    "long title": "error_page",
    "city lost": "lost_write",
    "search": "broken_search",
    "last step": "leaked_value",
    "one link": "broken_link",
    "export": "dead_control",
}
_MENU = """<nav><a href="/">Home</a> <a href="/notes">Notes</a> <a href="/settings">Settings</a>
<a href="/trip">Plan a trip</a> <form action="/search"><input type="search" name="q"
aria-label="Search"></form></nav>"""


def _form(action, button, **fields):
    inputs = "".join(
        f'<label>{name.title()} <input name="{name}" value="{escape(value)}" required></label>'
        for name, value in fields.items()
    )
    return f'<form method="post" action="{action}">{inputs}<button>{button}</button></form>'


class Notebook(Server):
    def __init__(self, pages=None):
        super().__init__(pages)
        self.faults = set()
        self.notes = [f"Garden plan {word}" for word in ("one", "two", "three", "four", "five")]
        self.settings = {"name": "Corner Shop", "city": "Leeds"}

    def answer(self, asked):
        first, _, rest = asked.path.strip("/").partition("/")
        serve = getattr(self, f"{asked.method.lower()}_{first or 'home'}", None)
        page = serve(asked, rest) if serve else Answer("Not found", 404)
        if not isinstance(page, str):
            return page
        told = f'<p role="status">{asked.query["told"]}</p>' if "told" in asked.query else ""
        footer = "<script>year.show()</script>" * ("footer" in self.faults)
        return f"{_MENU}<main>{told}{page}</main>{footer}"

    def _listed(self, wanted=""):
        found = [(n, each) for n, each in enumerate(self.notes) if wanted.lower() in each.lower()]
        return "".join(f'<li><a href="/notes/{n}">{escape(each)}</a>' for n, each in found)

    def get_home(self, *_):
        handler = "" if "export" in self.faults else "done()"
        return f'<h1>Home</h1><button onclick="{handler}">Export</button>'

    def get_notes(self, _, rest):
        if rest == "new":
            return "<h1>New note</h1>" + _form("/notes", "Save", title="")
        if rest == "3" and "one link" in self.faults:
            return Answer("Not found", 404)
        if rest:
            return f"<h1>{escape(self.notes[int(rest)])}</h1>"
        return f'<h1>Notes</h1><a href="/notes/new">New note</a><ul>{self._listed()}</ul>'

    def post_notes(self, asked, _):
        title = asked.form["title"]
        if "'" in title and "apostrophe" in self.faults:
            return Answer("Internal error", 500)
        if len(title) > 80 and "long title" in self.faults:
            return "<h1>Something went wrong</h1>"
        self.notes.append(title)
        return redirect("/notes?told=Note+created")

    def get_settings(self, *_):
        return "<h1>Settings</h1>" + _form("/settings", "Save", **self.settings)

    def post_settings(self, asked, _):
        self.settings |= {"name": asked.form["name"]} if "city lost" in self.faults else asked.form
        return redirect("/settings?told=Saved")

    def get_search(self, asked, _):
        wanted = asked.query.get("q", "")
        wanted = wanted.replace(" ", "+") if "search" in self.faults else wanted
        return f"<h1>Results</h1><ul>{self._listed(wanted)}</ul>"

    def get_trip(self, *_):
        return "<h1>Where to?</h1>" + _form("/trip", "Next", city="")

    def post_trip(self, asked, _):
        if "city" in asked.form:
            return "<h1>Who goes?</h1>" + _form("/trip", "Next", name="")
        return f"<h1>Your trip</h1><p>Fare: ${'NaN' if 'last step' in self.faults else 12}"
