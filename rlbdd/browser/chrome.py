"""The Chrome back end. Selenium starts the browser; steps go over its DevTools socket.

A click and a read take about 4 ms that way, against 70 ms through WebDriver.
"""

import base64
import contextlib
import json
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from rlbdd.browser.actions import KEYS
from rlbdd.browser.devtools import BrowserFault, CommandFailed, DevTools, Message
from rlbdd.browser.guards import Guards
from rlbdd.browser.launch import launch
from rlbdd.browser.page import Happenings, Page
from rlbdd.browser.traffic import Traffic
from rlbdd.browser.urls import origin
from rlbdd.processes import Tether

_SCRIPTS = ("settle", "hooks", "names", "reach", "read", "describe", "act")


class LoadFailed(Exception):
    """An address could not be opened."""


@cache
def _page_script() -> str:
    folder = Path(__file__).with_name("js")
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS]
    return "(() => {\nif (window.__rlbdd) return;\n" + "\n".join(parts) + "\n})();"


class Chrome:
    """One tab. The browser starts at the first `clear`, and again after a fault."""

    def __init__(
        self,
        headless: bool = True,
        binary: str | None = None,
        driver: str | None = None,
        width: int = 1400,
        height: int = 900,
        timeout: float = 10.0,
        arguments: Sequence[str] = (),
    ) -> None:
        self.guards: Guards | None = None
        self.timeout = timeout
        self._launch_settings = (binary, driver, headless, arguments)
        self._size = (width, height)
        self._tether: Tether | None = None
        self._socket: DevTools | None = None
        self._traffic = Traffic()
        self._origins: set[str] = set()
        self._main_frame = ""

    @property
    def _tab(self) -> DevTools:
        if not self._socket:
            raise BrowserFault("the browser is not running")
        return self._socket

    @property
    def documents(self) -> int:
        return self._traffic.documents

    def start(self) -> None:
        if self._socket:
            return
        address, self._tether = launch(*self._launch_settings)
        self._traffic = Traffic()
        tab = self._socket = DevTools(address, self._on_event, timeout=3 * self.timeout)
        for domain in ("Page", "Runtime", "Inspector"):
            tab.send(f"{domain}.enable")
        # We never read bodies, so none need be kept.
        tab.send("Network.enable", maxTotalBufferSize=0, maxPostDataSize=65536)
        tab.send("Fetch.enable", patterns=[{"resourceType": "Document"}])
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=_page_script())
        tab.send("Page.setInterceptFileChooserDialog", enabled=True)
        tab.send("Browser.setDownloadBehavior", behavior="deny")
        tab.send("Emulation.setFocusEmulationEnabled", enabled=True)
        calm = [{"name": "prefers-reduced-motion", "value": "reduce"}]
        tab.send("Emulation.setEmulatedMedia", features=calm)
        width, height = self._size
        tab.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self._main_frame = tab.call("Page.getFrameTree")["frameTree"]["frame"]["id"]

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        if self._tether:
            self._tether.cut()
        self._socket = self._tether = None

    @contextlib.contextmanager
    def unguarded(self) -> Iterator[None]:
        guards, self.guards = self.guards, None
        try:
            yield
        finally:
            self.guards = guards

    def _on_event(self, method: str, event: Message) -> None:
        self._traffic.handle(method, event)
        if method == "Fetch.requestPaused":
            url = event["request"]["url"]
            leaves = event["frameId"] == self._main_frame
            if leaves and self.guards and not self.guards.allows_url(url):
                self._tab.send(
                    "Fetch.failRequest", requestId=event["requestId"], errorReason="Aborted"
                )
            else:
                self._origins.add(origin(url))
                self._tab.send("Fetch.continueRequest", requestId=event["requestId"])
        elif method == "Page.javascriptDialogOpening":
            asks = event["type"] == "confirm"
            refuse = asks and self.guards and not self.guards.allows_words(event["message"])
            self._tab.send(
                "Page.handleJavaScriptDialog",
                accept=not refuse,
                promptText=event.get("defaultPrompt") or "Test",
            )

    def clear(self) -> None:
        """Forget cookies, storage and history, as a new visitor would have none."""
        self.start()
        self.open("about:blank")
        for visited in self._origins:
            self._tab.send("Storage.clearDataForOrigin", origin=visited, storageTypes="all")
        self._origins.clear()
        self._tab.call("Network.clearBrowserCookies")
        self._traffic.drain()

    def open(self, url: str) -> None:
        if url == "about:blank":
            # Session storage belongs to the tab, and can be reached only from its page.
            with contextlib.suppress(CommandFailed):
                self._tab.call("Runtime.evaluate", expression="sessionStorage.clear()")
        failure = self._tab.call("Page.navigate", url=url).get("errorText")
        # An error status with an empty body is still an answer.
        if failure and "HTTP_RESPONSE_CODE" not in failure:
            raise LoadFailed(failure.removeprefix("net::"))
        self._tab.wait_until(self._traffic.idle, time.monotonic() + self.timeout)

    def script(self, function: str, *arguments: object) -> Any:
        """Call one of the page script's functions. None if the page went away meanwhile."""
        expression = f"window.__rlbdd?.{function}(...{json.dumps(arguments)})"
        try:
            answer = self._tab.call(
                "Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True
            )
        except CommandFailed:
            return None
        if "exceptionDetails" in answer:
            cause = answer["result"].get("description", "")
            raise BrowserFault(f"our page script failed: {cause}")
        return answer["result"].get("value")

    def read(self, selector: str | None) -> Page:
        """The page, once it has settled or the time-out has passed."""
        deadline = time.monotonic() + self.timeout
        while True:
            if not self._tab.wait_until(self._traffic.idle, deadline):
                self._traffic.give_up()
                self._tab.send("Page.stopLoading")
            limit_ms = max(deadline - time.monotonic(), 0) * 1000
            read = self.script("settleAndRead", limit_ms, selector)
            if read and (self._traffic.idle() or not limit_ms):
                return Page.from_script(json.loads(read))
            if not limit_ms:
                raise BrowserFault("the page cannot be read")

    def happenings(self) -> Happenings:
        return self._traffic.drain()

    def click(self, x: float, y: float) -> None:
        left = {"x": x, "y": y, "button": "left", "clickCount": 1}
        self._tab.send("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        self._tab.send("Input.dispatchMouseEvent", type="mousePressed", **left)
        self._input("Input.dispatchMouseEvent", type="mouseReleased", **left)

    def type(self, text: str) -> None:
        """Replace the selection. The last character is a real key, for pages that await one."""
        if not text:
            self.hit("Delete")
        elif text[-1].isascii() and text[-1].isprintable():
            if text[:-1]:
                self._input("Input.insertText", text=text[:-1])
            self._stroke(key=text[-1], text=text[-1])
        else:
            self._input("Input.insertText", text=text)

    def hit(self, key: str) -> None:
        text = "\r" if key == "Enter" else ""
        self._stroke(key=key, code=key, text=text, windowsVirtualKeyCode=KEYS[key])

    def _stroke(self, **key: object) -> None:
        self._tab.send("Input.dispatchKeyEvent", type="keyDown", **key)
        self._input("Input.dispatchKeyEvent", type="keyUp", **key)

    def _input(self, method: str, **params: object) -> None:
        with contextlib.suppress(CommandFailed):  # the input itself may have ended the page
            self._tab.call(method, **params)

    def back(self) -> bool:
        history = self._tab.call("Page.getNavigationHistory")
        earlier = history["entries"][: history["currentIndex"]]
        if not earlier or not earlier[-1]["url"].startswith("http"):
            return False
        self.script("beginAction")
        arrived = self._traffic.navigations + 1
        self._tab.call("Page.navigateToHistoryEntry", entryId=earlier[-1]["id"])
        deadline = time.monotonic() + self.timeout
        return self._tab.wait_until(lambda: self._traffic.navigations >= arrived, deadline)

    def screenshot(self) -> bytes:
        """A JPEG of the window."""
        shot = self._tab.call("Page.captureScreenshot", format="jpeg", quality=55)
        return base64.b64decode(shot["data"])
