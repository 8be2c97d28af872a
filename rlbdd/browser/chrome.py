"""The Chrome back end. Selenium starts the browser; steps go over its DevTools socket.

A click and a read take about 4 ms that way, against 70 ms through WebDriver.
"""

import base64
import contextlib
import json
import time
from collections.abc import Sequence
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from rlbdd.browser.base import BLANK_PATH, GRACE_SECONDS, Browser, LoadFailed
from rlbdd.browser.chrome_gate import ChromeGate
from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.keys import MODIFIERS, Key, key_for, keys_of
from rlbdd.browser.launch import launch_chrome
from rlbdd.browser.page import Happenings
from rlbdd.browser.saved import Cookie
from rlbdd.browser.traffic import Traffic
from rlbdd.core.errors import BrowserFault
from rlbdd.core.processes import Tether


def _browser_socket(devtools: str) -> str:
    """Its address has a part that only the browser knows."""
    with contextlib.closing(HTTPConnection(urlsplit(devtools).netloc, timeout=30)) as connection:
        try:
            connection.request("GET", "/json/version")
            return str(json.load(connection.getresponse())["webSocketDebuggerUrl"])
        except OSError as error:
            raise BrowserFault("the browser has gone") from error


class Chrome(Browser):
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
        super().__init__(width, height, timeout)
        self._launch_settings = (binary, driver, headless)
        self._arguments = list(arguments)
        self._tether: Tether | None = None
        self._socket: DevTools | None = None
        self._traffic = Traffic()
        self._gate: ChromeGate | None = None
        self._button: dict[str, object] = {}  # the mouse button that is down

    @property
    def _tab(self) -> DevTools:
        if not self._socket:
            raise BrowserFault("the browser is not running")
        return self._socket

    @property
    def documents(self) -> int:
        return self._traffic.documents

    def _start(self) -> None:
        insecure = ["--ignore-certificate-errors"] if self.access.insecure else []
        address, self._tether = launch_chrome(*self._launch_settings, self._arguments + insecure)
        self._traffic = Traffic()
        whole, _, target = address.partition("/page/")
        tab = self._socket = DevTools(
            _browser_socket(whole), self._on_event, self.timeout + GRACE_SECONDS
        )
        tab.session = tab.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Inspector"):
            tab.send(f"{domain}.enable")
        # The gate reads the few bodies that we need, so none need be kept.
        tab.send("Network.enable", maxTotalBufferSize=0, maxPostDataSize=65536)
        self._gate = ChromeGate(
            tab, self._traffic, target, self._admits, self._extra_headers, self._credentials
        )
        self._gate.begin(everything=self._screens_everything)
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=self._page_script())
        tab.send("Page.setInterceptFileChooserDialog", enabled=True)
        tab.send("Browser.setDownloadBehavior", behavior="deny")
        tab.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.prefer_dark(False)
        width, height = self._size
        tab.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def prefer_dark(self, dark: bool) -> bool:
        scheme = "dark" if dark else "light"
        wanted = {"prefers-reduced-motion": "reduce", "prefers-color-scheme": scheme}
        features = [{"name": name, "value": value} for name, value in wanted.items()]
        self._tab.send("Emulation.setEmulatedMedia", features=features)
        return True

    def close(self) -> None:
        if self._tether:  # first, or it would send the requests that wait at the gate
            self._tether.cut()
        if self._socket:
            self._socket.close()
        self._socket = self._tether = None

    def _on_event(self, method: str, event: Message) -> None:
        self._traffic.handle(method, event)
        if self._gate:
            self._gate.handle(method, event)
        if method == "Page.javascriptDialogOpening":
            self._tab.send(
                "Page.handleJavaScriptDialog",
                accept=self._accepts_dialog(event["type"], event["message"]),
                promptText=event.get("defaultPrompt") or "Test",
            )

    def _forget(self) -> None:
        if not self._socket:
            self._start()
        # Session storage belongs to the tab, and can be reached only from its page.
        self._input("Runtime.evaluate", expression="sessionStorage.clear()")
        self.open("about:blank")
        assert self._gate
        for visited in self._gate.forget():
            self._tab.send("Storage.clearDataForOrigin", origin=visited, storageTypes="all")
        self._tab.send("Input.dispatchMouseEvent", type="mouseMoved", x=-1, y=-1)
        self._tab.send("Page.resetNavigationHistory")
        self._tab.send("Runtime.discardConsoleEntries")
        self._tab.call("Network.clearBrowserCookies")

    def _open(self, url: str) -> None:
        try:
            failure = self._tab.call("Page.navigate", url=url).get("errorText")
        except CommandFailed as error:
            raise LoadFailed(str(error)) from error
        # An error status with an empty body is still an answer.
        if failure and not any(each in failure for each in ("HTTP_RESPONSE_CODE", "AUTH_CRED")):
            raise LoadFailed(failure.removeprefix("net::"))
        self._loaded(time.monotonic() + self.timeout)

    def _evaluate(self, expression: str) -> Any:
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

    def _idle(self) -> bool:
        return self._traffic.idle()

    def _loaded(self, deadline: float) -> None:
        if not self._tab.wait_until(self._traffic.idle, deadline):
            awaited = self._traffic.awaits_page
            self._traffic.give_up()
            self._tab.send("Page.stopLoading")
            self.script("noteStop", awaited)

    def _drain(self) -> Happenings:
        return self._traffic.drain()

    def _cookies(self) -> list[Cookie]:
        return [Cookie(**each) for each in self._tab.call("Network.getAllCookies")["cookies"]]

    def _add_cookies(self, cookies: list[Cookie]) -> None:
        for cookie in cookies:
            lasting = cookie.expires >= 0
            self._input(
                "Network.setCookie", **cookie.model_dump(exclude=None if lasting else {"expires"})
            )

    def click(self, x: float, y: float, times: int = 1) -> None:
        self._click(x, y, "left", times)

    def right_click(self, x: float, y: float) -> None:
        self._click(x, y, "right", 1)

    def _click(self, x: float, y: float, button: str, times: int) -> None:
        self._tab.send("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for count in range(1, times + 1):
            press = {"x": x, "y": y, "button": button, "clickCount": count}
            self._tab.send("Input.dispatchMouseEvent", type="mousePressed", **press)
            self._input("Input.dispatchMouseEvent", type="mouseReleased", **press)

    def hover(self, x: float, y: float) -> None:
        self._input("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y, **self._button)

    def hold(self, x: float, y: float) -> None:
        self.hover(x, y)
        self._button = {"button": "left", "buttons": 1}
        press = {"x": x, "y": y, "clickCount": 1, **self._button}
        self._input("Input.dispatchMouseEvent", type="mousePressed", **press)

    def release(self, x: float, y: float) -> None:
        self._button, press = {}, {"x": x, "y": y, "button": "left", "clickCount": 1}
        self._input("Input.dispatchMouseEvent", type="mouseReleased", **press)

    def type(self, text: str) -> None:
        if not text:
            self.hit("Delete")
        elif text[-1].isascii() and text[-1].isprintable():
            if text[:-1]:
                self._input("Input.insertText", text=text[:-1])
            self._stroke(key_for(text[-1]))
        else:
            self._input("Input.insertText", text=text)

    def hit(self, key: str) -> None:
        self._stroke(*keys_of(key))

    def strike(self, text: str) -> None:
        for character in text:
            self._stroke(key_for(character))

    def _stroke(self, *keys: Key) -> None:
        """They go down in order, and up in reverse."""
        events: list[dict[str, object]] = []
        modifiers = 0
        for key in keys:
            named = {"key": key.name, "code": key.code, "windowsVirtualKeyCode": key.number}
            up = {"type": "keyUp", "modifiers": modifiers, **named}
            text = "\r" if key.name == "Enter" else key.name * (len(key.name) == 1)
            text *= modifiers in (0, MODIFIERS["Shift"])
            modifiers |= MODIFIERS.get(key.name, 0)
            down = {"type": "keyDown", "modifiers": modifiers, "text": text, **named}
            self._tab.send("Input.dispatchKeyEvent", **down)
            events.insert(0, up)
        for event in events:
            self._input("Input.dispatchKeyEvent", **event)

    def _input(self, method: str, **params: object) -> None:
        with contextlib.suppress(CommandFailed):  # the input itself may have ended the page
            self._tab.call(method, **params)

    def back(self) -> bool:
        try:
            history = self._tab.call("Page.getNavigationHistory")
            earlier = history["entries"][: history["currentIndex"]]
            url = earlier[-1]["url"] if earlier else ""
            if not url.startswith("http") or url.endswith(BLANK_PATH):
                return False
            self.script("beginAction")
            arrived = self._traffic.navigations + 1
            self._tab.call("Page.navigateToHistoryEntry", entryId=earlier[-1]["id"])
        except CommandFailed:
            return False
        deadline = time.monotonic() + self.timeout
        self._tab.wait_until(
            lambda: self._traffic.navigations >= arrived or bool(self._blocked), deadline
        )
        return self._traffic.navigations >= arrived

    def _screenshot(self) -> bytes:
        try:
            shot = self._tab.call("Page.captureScreenshot", format="jpeg", quality=55)
        except CommandFailed as error:
            raise BrowserFault(f"no screenshot could be taken: {error}") from error
        return base64.b64decode(shot["data"])
