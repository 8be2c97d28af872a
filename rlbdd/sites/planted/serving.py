"""Serves a function from requests to responses, in threads of this process."""

import socket
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import BaseServer, ThreadingTCPServer
from typing import Any

from rlbdd.sites.planted.messages import HttpRequest, HttpResponse, Responder

# These describe one connection, or a body as it was framed on it.
FRAMING = frozenset({"connection", "keep-alive", "transfer-encoding", "content-length"})


class ThreadServer(ThreadingTCPServer):
    """Takes over the listening socket, and answers until `stop`."""

    daemon_threads = True

    def __init__(self, listener: socket.socket, answer: Responder) -> None:
        BaseServer.__init__(self, listener.getsockname(), _Handler)
        self.socket, self.answer = listener, answer
        self._clients: set[socket.socket] = set()
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        for client in self._clients.copy():
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._clients.add(request)
        super().process_request(request, client_address)

    def close_request(self, request: Any) -> None:
        self._clients.discard(request)
        super().close_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up at will
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ThreadServer

    def do_GET(self) -> None:
        try:
            request = HttpRequest(
                self.command, self.path, tuple(self.headers.items()), self._body()
            )
        except ValueError:
            self.send_error(400)
        else:
            self._send(self.server.answer(request))

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_GET

    def _body(self) -> bytes:
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def _send(self, response: HttpResponse) -> None:
        self.send_response_only(response.status)
        for name, value in response.headers:
            if name.lower() not in FRAMING:
                self.send_header(name, value)
        has_body = self.command != "HEAD" and response.status not in (204, 304)
        if has_body:
            self.send_header("Content-Length", str(len(response.body)))
        self.end_headers()
        if has_body:
            self.wfile.write(response.body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
