"""All that player.js does with Playwright. It knows windows, requests and downloads by number."""

import base64
import hmac
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Page, Selectors

SUPPORT = Path(__file__).parent
_sign_ins = {}  # the session of each user, which all tests share


def register_controls(selectors: Selectors) -> None:
    engine = "({ queryAll: (root, control) => window.__rlbdd?.select(JSON.parse(control)) ?? [] })"
    selectors.register("control", engine)


class Driver:
    def __init__(self, page: Page) -> None:
        self.front = page
        self._windows, self._requests, self._downloads, self._reported = [], {}, [], []
        self._watch(page)
        context = page.context
        context.on("page", self._watch)
        context.on("request", self._note_request)
        context.on("response", lambda it: self._note("response", it.request, status=it.status))
        context.on("requestfinished", lambda it: self._note("ended", it))
        context.on("requestfailed", lambda it: self._note("ended", it, failure=it.failure))
        context.on("weberror", self._note_exception)
        context.on("dialog", self._accept)
        context.expose_function(
            "reportAnswer",
            lambda url, sent, text: self._note("answer", url=url, sent=sent, text=text),
        )
        context.add_init_script(path=SUPPORT / "page.js")

    def _note(self, what, request=None, **event):
        self._reported.append({"type": what, "id": self._requests.get(request), **event})

    def _watch(self, page):
        window = len(self._windows)
        self._windows.append(page)
        self._note(
            "window", window=window, opener=self._windows.index(self.front) if window else None
        )
        page.on("close", lambda _: self._note("closed", window=window))
        page.on("download", self._note_download)

    def _note_request(self, request):
        self._requests[request] = len(self._requests)
        kind, window = request.resource_type, None
        with suppress(Error, ValueError):  # a worker's has no frame, nor has a popup's first
            window = self._windows.index(request.frame.page)
            kind = (
                "frame" if request.is_navigation_request() and request.frame.parent_frame else kind
            )
        body = (request.post_data_buffer or b"").decode(errors="replace")
        sent = {"method": request.method, "url": request.url, "body": body}
        self._note("request", request, kind=kind, window=window, **sent)

    def _note_exception(self, thrown):
        self._note("exception", name=thrown.error.name, message=thrown.error.message)

    def _note_download(self, download):
        self._note("download", id=len(self._downloads), name=download.suggested_filename)
        self._downloads.append(download)

    def _accept(self, dialog):
        self._note("dialog", message=dialog.message)
        with suppress(Error):
            dialog.accept(dialog.default_value or "Test")

    def events(self):
        reported, self._reported = self._reported, []
        return reported

    def evaluate(self, window, expression):
        return self._windows[window].evaluate(expression)

    def goto(self, window, url, timeout):
        self._windows[window].goto(url, wait_until="commit", timeout=timeout)

    def go_back(self, window, timeout):
        """Gives the address that it has come to, if it has moved."""
        page, left = self._windows[window], self._windows[window].url
        has_moved = page.go_back(wait_until="commit", timeout=timeout) or page.url != left
        return page.url if has_moved else ""

    def open_blank(self, window, url):
        page = self._windows[window]
        page.route(url, lambda route: route.fulfill(content_type="text/html"), times=1)
        page.goto(url)

    def close(self, window):
        self._windows[window].close()

    def bring_to_front(self, window):
        self.front = self._windows[window]
        self.front.bring_to_front()

    def click(self, window, x, y, button, times):
        self._windows[window].mouse.click(x, y, button=button, click_count=times)

    def move(self, window, x, y):
        self._windows[window].mouse.move(x, y)

    def hold(self, window, is_down):
        mouse = self._windows[window].mouse
        (mouse.down if is_down else mouse.up)()

    def press(self, window, key):
        self._windows[window].keyboard.press(key)

    def type(self, window, text):
        self._windows[window].keyboard.type(text)

    def insert_text(self, window, text):
        self._windows[window].keyboard.insert_text(text)

    def storage_state(self, window):
        return self._windows[window].context.storage_state(indexed_db=True)

    def set_storage_state(self, window, state):
        self._windows[window].context.set_storage_state(state)

    def hmac(self, algorithm, key, message):
        return list(hmac.digest(bytes(key), bytes(message), algorithm))

    def keep(self, user, session):
        _sign_ins[user] = session

    def recall(self, user):
        return _sign_ins.get(user)

    def download(self, number, most_bytes):
        download = self._downloads[number]
        if failure := download.failure():
            return {"failure": failure}
        if (path := download.path()).stat().st_size > most_bytes:
            return {}
        return {"base64": base64.b64encode(path.read_bytes()).decode()}
