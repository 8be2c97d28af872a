"""The Chrome back end. Selenium starts the browser; steps go over its DevTools socket.

A click and a read take about 4 ms that way, against 70 ms through WebDriver.
"""

import base64
import contextlib
import json
import time
from collections.abc import Callable, Sequence
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from rlbdd.browser.base import BLANK_PATH, GRACE_SECONDS, IN_THE_FIRST_WINDOW, Browser, LoadFailed
from rlbdd.browser.chrome_gate import ChromeGate
from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.downloads import Download, take_file
from rlbdd.browser.keys import MODIFIERS, Key, key_for, keys_of
from rlbdd.browser.launch import launch_chrome
from rlbdd.browser.page import Happenings, Request
from rlbdd.browser.saved import Cookie
from rlbdd.browser.traffic import Traffic
from rlbdd.browser.windows import Window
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
        self._traffic = Traffic(self.windows)
        self._sessions: dict[str, Window] = {}
        self._is_dark = False
        self._gate: ChromeGate | None = None
        self._button: dict[str, object] = {}  # the mouse button that is down

    @property
    def _tab(self) -> DevTools:
        if not self._socket:
            raise BrowserFault("the browser is not running")
        addressed = self.windows.addressed
        self._socket.session = next((k for k, it in self._sessions.items() if it is addressed), "-")
        return self._socket

    @property
    def _download_folder(self) -> Path:
        assert self._tether and self._tether.folder
        return self._tether.folder / "downloads"

    def _start(self) -> None:
        insecure = ["--ignore-certificate-errors"] if self.access.insecure else []
        address, self._tether = launch_chrome(*self._launch_settings, self._arguments + insecure)
        whole, _, target = address.partition("/page/")
        self.windows.begin(target)
        self._traffic, self._sessions, self._is_dark = Traffic(self.windows), {}, False
        socket = self._socket = DevTools(
            _browser_socket(whole), self._on_event, self.timeout + GRACE_SECONDS
        )
        self._gate = ChromeGate(
            socket,
            self._traffic,
            self.windows,
            self._admits,
            self._extra_headers,
            self._credentials,
        )
        self._gate.begin(everything=self._screens_everything)
        socket.send(
            "Browser.setDownloadBehavior",
            behavior="allowAndName",
            downloadPath=str(self._download_folder),
            eventsEnabled=True,
        )
        # A new window waits until it is set up, so that nothing in it goes unseen.
        socket.call(
            "Target.setAutoAttach",
            autoAttach=True,
            waitForDebuggerOnStart=True,
            flatten=True,
            filter=[{"type": each} for each in ("page", "service_worker", "shared_worker")],
        )
        if not socket.wait_until(lambda: bool(self._sessions), time.monotonic() + GRACE_SECONDS):
            raise BrowserFault("the browser shows no tab")

    def _set_up(self, session: str, target: str) -> None:
        windows, send = self.windows, partial(self._tab.send_to, session)
        window = self._sessions[session] = windows.open.get(target) or windows.note_opened(target)
        for domain in ("Page", "Runtime", "Inspector"):
            send(f"{domain}.enable")
        # The gate reads the few bodies that we need, so none need be kept.
        send("Network.enable", maxTotalBufferSize=0, maxPostDataSize=65536)
        source = self._page_script() + IN_THE_FIRST_WINDOW * (window is windows.first)
        send("Page.addScriptToEvaluateOnNewDocument", source=source, runImmediately=True)
        send("Page.setInterceptFileChooserDialog", enabled=True)
        send("Emulation.setFocusEmulationEnabled", enabled=True)
        send("Emulation.setEmulatedMedia", features=self._media)
        width, height = self._size
        send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        send("Runtime.runIfWaitingForDebugger")

    @property
    def _media(self) -> list[dict[str, str]]:
        scheme = "dark" if self._is_dark else "light"
        wanted = {"prefers-reduced-motion": "reduce", "prefers-color-scheme": scheme}
        return [{"name": name, "value": value} for name, value in wanted.items()]

    def prefer_dark(self, dark: bool) -> bool:
        self._is_dark = dark
        for session in self._sessions:
            self._tab.send_to(session, "Emulation.setEmulatedMedia", features=self._media)
        return True

    def close(self) -> None:
        if self._tether:  # first, or it would send the requests that wait at the gate
            self._tether.cut()
        if self._socket:
            self._socket.close()
        self._socket = self._tether = None

    def _on_event(self, method: str, event: Message) -> None:
        assert self._socket
        session = self._socket.event_session
        self._traffic.handle(method, event, self._sessions.get(session or "") or Window())
        if self._gate:
            self._gate.handle(method, event)
        if method == "Page.javascriptDialogOpening":
            self._socket.send_to(
                session,
                "Page.handleJavaScriptDialog",
                accept=self._accepts_dialog(event["type"], event["message"]),
                promptText=event.get("defaultPrompt") or "Test",
            )
        elif method == "Target.attachedToTarget" and event["targetInfo"]["type"] == "page":
            self._set_up(event["sessionId"], event["targetInfo"]["targetId"])
        elif method == "Target.attachedToTarget":  # a worker waits too, whether we attach or not
            detach = partial(self._socket.send, "Target.detachFromTarget")
            resumed = self._socket.send_to(event["sessionId"], "Runtime.runIfWaitingForDebugger")
            self._socket.then(resumed, lambda _: detach(sessionId=event["sessionId"]))
        elif method == "Target.detachedFromTarget" and event["sessionId"] in self._sessions:
            self._note_closed(self._sessions.pop(event["sessionId"]))
        elif method == "Browser.downloadProgress":
            self._downloading(event["guid"], event)

    def _downloading(self, guid: str, progress: Message) -> None:
        name, file = self._traffic.arriving.get(guid), self._download_folder / guid
        if progress["state"] == "completed":
            download = take_file(name or "", file)
        elif progress["state"] == "canceled":
            download = Download.broken(name or "")
        else:
            if name is None:  # it was given up
                self._tab.send("Browser.cancelDownload", guid=guid)
            return
        if self._traffic.arriving.pop(guid, None) is not None:
            self._traffic.downloads.append(download)

    def _bring_to_front(self, window: Window) -> None:
        self._input("Page.bringToFront")

    def _close_window(self, window: Window) -> None:
        self._tab.send("Target.closeTarget", targetId=window.id)

    def _wait_until(self, condition: Callable[[], bool], deadline: float) -> bool:
        return self._tab.wait_until(condition, deadline)

    def _forget(self) -> None:
        if not self._socket:
            self._start()
        self.close_other_windows()
        # Session storage belongs to the tab, and can be reached only from its page.
        self._input("Runtime.evaluate", expression="sessionStorage.clear()")
        self.open("about:blank")
        self.close_other_windows()  # that the page opened as it went
        self._traffic.arriving.clear()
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

    def _loaded(self, deadline: float) -> None:
        window = self.windows.addressed
        if not self._tab.wait_until(window.idle, deadline):
            awaited = bool(window.awaited)
            window.give_up()
            self._tab.send("Page.stopLoading")
            self.script("noteStop", awaited)

    def _await_downloads(self, deadline: float) -> None:
        if not self._tab.wait_until(lambda: not self._traffic.arriving, deadline):
            self._traffic.give_up_downloads()

    def under_way(self) -> list[Request]:
        return self._traffic.under_way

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
        window = self.windows.current
        try:
            history = self._tab.call("Page.getNavigationHistory")
            earlier = history["entries"][: history["currentIndex"]]
            url = earlier[-1]["url"] if earlier else ""
            if not url.startswith("http") or url.endswith(BLANK_PATH):
                return False
            self.script("beginAction")
            arrived = window.navigations + 1
            self._tab.call("Page.navigateToHistoryEntry", entryId=earlier[-1]["id"])
        except CommandFailed:
            return False
        deadline = time.monotonic() + self.timeout
        self._tab.wait_until(lambda: window.navigations >= arrived or bool(self._blocked), deadline)
        return window.navigations >= arrived

    def _screenshot(self) -> bytes:
        try:
            shot = self._tab.call("Page.captureScreenshot", format="jpeg", quality=55)
        except CommandFailed as error:
            raise BrowserFault(f"no screenshot could be taken: {error}") from error
        return base64.b64decode(shot["data"])
