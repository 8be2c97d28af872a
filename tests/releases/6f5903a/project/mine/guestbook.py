import threading
from wsgiref.simple_server import make_server

from rlbdd.sites import Site

FORM = '<form method="post"><label>Name <input name="name"></label><button>Sign</button></form>'


class Guestbook(Site):
    def __init__(self) -> None:
        super().__init__("guestbook")
        self.resettable = True
        self.entries: list[str] = []

    def start(self) -> None:
        self.server = make_server("127.0.0.1", 0, self.answer)  # a free port: runs share none
        self.url = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.server.shutdown()

    def reset(self) -> None:
        self.entries.clear()

    def count(self, check) -> int:
        return self.entries.count(f"name={check['name']}")

    def answer(self, request, respond):
        respond("200 OK", [("Content-Type", "text/html")])
        if request["REQUEST_METHOD"] != "POST":
            return [FORM.encode()]
        self.entries.append(request["wsgi.input"].read(int(request["CONTENT_LENGTH"])).decode())
        return [b"<p>Thank you for signing"]
