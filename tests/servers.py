"""Real servers on loopback, whose pages a test writes."""

import ssl
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

# `done()` shows a text that the page's source does not hold.
PRELUDE = """<!doctype html><meta charset="utf-8"><body>
<script>function done() { document.body.append(" Do" + "ne! "); }</script>
"""


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: dict
    body: str

    @property
    def form(self):
        return dict(parse_qsl(self.body))


@dataclass
class Answer:
    body: str | bytes = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


def redirect(path, **headers):
    return Answer(status=303, headers={"Location": path, **headers})


class Server:
    """`pages` maps a path to HTML, an `Answer`, or a function from `Asked` to either."""

    def __init__(self, pages=None, host="127.0.0.1", certificate=None):
        self.pages = dict(pages or {})
        self.asked = []
        self.stopping = threading.Event()
        self._certificate = certificate
        self.port = 0
        self.start()
        self.url = f"{'https' if certificate else 'http'}://{host}:{self.port}"

    def start(self):
        self.stopping.clear()
        self._http = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._http.site = self
        self._http.handle_error = lambda *_: None  # browsers hang up whenever they like
        self.port = self._http.server_port
        if self._certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self._certificate)
            self._http.socket = context.wrap_socket(
                self._http.socket, server_side=True, do_handshake_on_connect=False
            )
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.stopping.set()
        self._http.shutdown()
        self._http.server_close()

    def respond(self, asked):
        self.asked.append(asked)
        answer = Answer(status=204) if asked.path == "/favicon.ico" else self.answer(asked)
        return Answer(answer) if isinstance(answer, str) else answer

    def answer(self, asked):
        if asked.path == "/slow":
            self.stopping.wait(int(asked.query["ms"]) / 1000)
            return "late"
        page = self.pages.get(asked.path, self.pages.get("*", Answer("Not found", 404)))
        return page(asked) if callable(page) else page

    def methods(self):
        return {each.method for each in self.asked}

    def paths(self):
        return [each.path for each in self.asked if each.path != "/favicon.ico"]


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        address, site = urlsplit(self.path), self.server.site
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        headers = {name.lower(): value for name, value in self.headers.items()}
        asked = Asked(self.command, address.path, dict(parse_qsl(address.query)), headers, body)
        answer = site.respond(asked)
        is_page = "Content-Type" not in answer.headers and answer.status != 204
        content = answer.body if isinstance(answer.body, bytes) else answer.body.encode()
        content = PRELUDE.encode() * is_page + content
        self.send_response(answer.status)
        usual = {"Content-Type": "text/html", "Content-Length": len(content)}
        for name, value in (usual | {"Cache-Control": "no-store"} | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = _serve

    def log_message(self, *_):
        pass
