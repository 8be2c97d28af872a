"""A task that only pixels can solve: six tiles, alike in all but their picture, in a new order."""

import base64
import io
import random
import threading
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from PIL import Image, ImageDraw

from rlbdd.sites import Site

NAMES = ("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot")
COLOURS = ("navy", "darkred", "darkgreen", "black", "indigo")


class Shapes(Site):
    """The ring is right. Colour and size vary, and tell nothing."""

    def __init__(self) -> None:
        super().__init__("shapes")
        self._rng = random.Random(0)
        self._right, self._hits = "", 0

    def start(self) -> None:
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self._send(site.tiles() if self.path == "/" else "")

            def do_POST(self) -> None:
                self._send(site.verdict(self.rfile.read(int(self.headers["Content-Length"]))))

            def _send(self, page: str) -> None:
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(f'<link rel="icon" href="data:,">{page}'.encode())

            def log_message(self, *_: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def count(self, check: Mapping[str, Any]) -> int:
        return self._hits

    def tiles(self) -> str:
        self._right = self._rng.choice(NAMES)
        buttons = "".join(
            f'<button name="tile" value="{name}" aria-label="{name}">'
            f'<img src="data:image/png;base64,{self._picture(name == self._right)}"></button>'
            for name in NAMES
        )
        return f'<h1>Tiles</h1><form method="post">{buttons}</form>'

    def verdict(self, body: bytes) -> str:
        is_right = body.decode() == f"tile={self._right}"
        self._hits += is_right
        return "<p>Well chosen" if is_right else '<p role="alert" class="error">That is not it'

    def _picture(self, is_ring: bool) -> str:
        image, low = Image.new("RGB", (96, 96), "white"), self._rng.randint(6, 18)
        draw, high, colour = ImageDraw.Draw(image), 96 - low, self._rng.choice(COLOURS)
        if is_ring:
            draw.ellipse((low, low, high, high), outline=colour, width=12)
        elif self._rng.random() < 0.5:
            draw.polygon([(48, low), (high, high), (low, high)], fill=colour)
        else:
            draw.line((low, low, high, high, 48, 48, low, high, high, low), fill=colour, width=14)
        png = io.BytesIO()
        image.save(png, "PNG")
        return base64.b64encode(png.getvalue()).decode()
