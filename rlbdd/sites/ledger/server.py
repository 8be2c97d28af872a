"""HTTP for the ledger: the API, the static files, and the single page for any other path."""

import hashlib
import json
import socketserver
import sys
import traceback
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from rlbdd.sites.ledger.api import Api, ApiRequest
from rlbdd.sites.ledger.store import Record

STATIC = Path(__file__).with_name("static")
API_PREFIX = "/api/v1/"
LARGEST_BODY = 2_000_000
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class LedgerResponse(NamedTuple):
    status: int
    content_type: str
    body: bytes
    cache: str = "no-store"
    location: str = ""


def _json(status: int, body: Record) -> LedgerResponse:
    return LedgerResponse(status, "application/json", json.dumps(body).encode())


def read_sources() -> dict[str, bytes]:
    """The page and its files, by their paths within `static`."""
    paths = [path for path in sorted(STATIC.rglob("*")) if path.suffix in (*_TYPES, ".html")]
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


def _load_site(sources: Mapping[str, bytes]) -> tuple[LedgerResponse, dict[str, LedgerResponse]]:
    """The page, and its files under a prefix that changes with them, so they cache for good."""
    files = {name: body for name, body in sources.items() if Path(name).suffix in _TYPES}
    prefix = "/static/" + hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    assets = {
        f"{prefix}/{name}": LedgerResponse(
            200, _TYPES[Path(name).suffix], body, "public, max-age=31536000, immutable"
        )
        for name, body in files.items()
    }
    # Named up front, the modules load side by side instead of import by import.
    preloads = [f'<link rel="modulepreload" href="{url}">' for url in assets if url.endswith(".js")]
    page = sources["index.html"].decode()
    page = page.replace("$static", prefix).replace("$preloads", "\n".join(preloads))
    return LedgerResponse(200, "text/html", page.encode(), "no-cache"), assets


class LedgerServer(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, api: Api, sources: Mapping[str, bytes] | None = None) -> None:
        self.api = api
        self.page, self.assets = _load_site(sources or read_sources())
        super().__init__(("127.0.0.1", port), Handler)

    def answer(self, request: ApiRequest) -> tuple[int, Record]:
        return self.api.answer(request)

    def page_at(self, path: str) -> LedgerResponse:
        return self.page

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up at will
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: LedgerServer

    def do_GET(self) -> None:
        try:
            response = self._respond()
        except Exception:
            traceback.print_exc()
            response = _json(500, {"message": "Server Error"})
        location = response.location and f"Location: {response.location}\r\n"
        head = (
            f"HTTP/1.1 {response.status} {HTTPStatus(response.status).phrase}\r\n"
            f"Content-Type: {response.content_type}; charset=utf-8\r\n"
            f"Content-Length: {len(response.body)}\r\n"
            f"Cache-Control: {response.cache}\r\n{location}"
            f"Connection: {'close' if self.close_connection else 'keep-alive'}\r\n\r\n"
        )
        # One write, so that the body never waits for the head to be acknowledged.
        self.wfile.write(head.encode() + (b"" if self.command == "HEAD" else response.body))

    do_HEAD = do_POST = do_PUT = do_DELETE = do_GET

    def _respond(self) -> LedgerResponse:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or int(length) > LARGEST_BODY:
            self.close_connection = True  # the body stays unread
            return _json(413, {"message": "The request is too large"})
        body = self.rfile.read(int(length))
        path, _, query = self.path.partition("?")
        if path.startswith(API_PREFIX):
            return self._call_api(path.removeprefix(API_PREFIX), query, body)
        if self.command not in ("GET", "HEAD"):
            return _json(405, {"message": "Method not allowed"})
        if path == "/health":
            return _json(200, {"status": "ok"})
        if path.startswith("/static/"):
            return self.server.assets.get(path) or _json(404, {"message": "File not found"})
        return self.server.page_at(path)

    def _call_api(self, path: str, query: str, body: bytes) -> LedgerResponse:
        try:
            given = json.loads(body or b"{}")
        except ValueError:
            given = None
        if not isinstance(given, dict):
            return _json(400, {"message": "The body must be a JSON object"})
        headers = {name.lower(): value for name, value in self.headers.items()}
        segments = path.strip("/").split("/")
        request = ApiRequest(self.command, segments, dict(parse_qsl(query)), headers, given)
        return _json(*self.server.answer(request))
