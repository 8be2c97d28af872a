"""A notice board with a sign-in. It starts on a free port, so its runs' settings name none."""

import os
import threading
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from rlbdd.sites import Site

SIGN_IN = """<h1>Sign in</h1><form method="post" action="/login">
<label>Email <input name="email"></label>
<label>Password <input name="password" type="password"></label><button>Sign in</button></form>"""
MENU = """<nav><a href="/">Home</a> <a href="/notices">Notices</a> <a href="/about">About</a></nav>"""
FORM = """<h1>New notice</h1><form method="post" action="/notices">
<label>Title <input name="title" required></label>
<label>Topic <select name="topic"><option>Sale<option>Event</select></label>
<button>Save</button></form>"""
FAULTS = """<p>Lorem ipsum dolor.</p><a href="/history">History</a>
<button type="button">Export</button><script>visitors.count()</script>"""
# What a single sign-on leaves in the browser.
GRANT = """<script>localStorage.theme = "dark"; sessionStorage.desk = "north";
fetch("/granted")</script>"""
DESK = """<h1>Desk</h1><script>
document.body.append(`Theme ${localStorage.theme}, desk ${sessionStorage.desk}`)</script>"""


class Board(Site):
    def __init__(self, faulty: bool = False, new_label: str = "New notice") -> None:
        super().__init__("board", user="ada@example.com")
        self.resettable = True
        self.faulty, self.new_label = faulty, new_label
        self.granted = threading.Event()
        self.reset()

    def start(self) -> None:
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.board, self.server.handle_error = self, lambda *_: None
        self.url = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()

    def reset(self) -> None:
        self.notices = [{"title": "Bicycle", "topic": "Sale"}]

    def count(self, check) -> int:
        return sum(check.items() <= each.items() for each in self.notices)

    def answer(self, path, form, is_member):
        """The status, the page and further headers."""
        member = {"Set-Cookie": "member=ada; HttpOnly"}
        if path == "/favicon.ico":
            return 204, "", {}
        if path == "/grant":
            return 200, GRANT, member
        if path == "/granted":
            self.granted.set()
            return 204, "", {}
        if path == "/login":
            if form == {"email": self.user, "password": os.environ["RLBDD_PASSWORD"]}:
                return 303, "", member | {"Location": "/"}
            return 200, SIGN_IN, {}
        if not is_member:
            return 303, "", {"Location": "/login"}
        if form:
            self.notices.append(form)
            return 303, "", {"Location": "/notices?posted"}
        rows = "".join(
            f"<tr><td>{escape(each['title'])}<td>{each['topic']}" for each in self.notices
        )
        listing = f"""<h1>Notices</h1><a href="/notices/new">{self.new_label}</a>
        <table><tr><th>Title<th>Topic{rows}</table>"""
        page = {
            "/": "<h1>Home</h1><p>The board of the village hall.",
            "/notices": listing,
            "/notices?posted": f'<p role="status">Notice posted</p>{listing}',
            "/notices/new": FORM,
            "/about": "<h1>About</h1><p>Open every day.</p>" + FAULTS * self.faulty,
            "/desk": DESK,
        }.get(path)
        return (200, MENU + page, {}) if page else (404, MENU + "<h1>Not found</h1>", {})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_member = "member=ada" in self.headers.get("Cookie", "")
        status, page, headers = self.server.board.answer(
            self.path, dict(parse_qsl(sent)), is_member
        )
        self.send_response(status)
        for name, value in {"Content-Type": "text/html; charset=utf-8", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(f"<!doctype html><body>{page}".encode() if page else b"")

    do_POST = do_GET

    def log_message(self, *_):
        pass
