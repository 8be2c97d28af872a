"""What Firefox and a Grid's browsers share. Selenium starts a session; steps go over its socket."""

import base64
import json
import time
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rlbdd.browser.base import GRACE_SECONDS, IN_THE_FIRST_WINDOW, LoadFailed
from rlbdd.browser.bidi_cookies import cookie_from, fields_of, jar_of
from rlbdd.browser.bidi_downloads import BidiDownloads
from rlbdd.browser.bidi_gate import CHROME_PAUSED, NO_CONTENT_PATH, BidiGate
from rlbdd.browser.bidi_input import BidiInput
from rlbdd.browser.bidi_script import added_script
from rlbdd.browser.bidi_traffic import EVENTS, BidiTraffic
from rlbdd.browser.body_errors import MOST_BYTES
from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.page import Happenings, Page, Request
from rlbdd.browser.saved import Cookie
from rlbdd.browser.urls import origin
from rlbdd.browser.windows import Window
from rlbdd.core.errors import BrowserFault, PageHung, UsageError
from rlbdd.core.processes import Tether

_BODY_SECONDS = 1.0  # for the rest of an answer that has begun
_ANSWERED = ("HTTP_RESPONSE_CODE", "AUTH_CRED", "NET_ERROR_RESPONSE", "NET_EMPTY_RESPONSE")


class Bidi(BidiInput):
    """A browser that speaks WebDriver BiDi. Each visitor is a user context."""

    _is_local = False  # its disk is ours

    def __init__(self, width: int, height: int, timeout: float) -> None:
        super().__init__(width, height, timeout)
        self._tether: Tether | None = None
        self._traffic = BidiTraffic(self.windows)
        self._visitor = self._first_script = ""
        self._profile = ""  # a folder of the browser's
        self._gate: BidiGate | None = None

    @abstractmethod
    def _connect(self) -> DevTools:
        """Start a session with `_capabilities`; set `_tether` and `_profile`; call `_socket_at`."""

    @property
    def _capabilities(self) -> dict[str, Any]:
        return {
            "webSocketUrl": True,
            "acceptInsecureCerts": self.access.insecure,
            "unhandledPromptBehavior": {"default": "ignore", "beforeUnload": "accept"},
        }

    @property
    def _read_only(self) -> bool:
        return bool(self.guards and self.guards.read_only)

    def _socket_at(self, url: str, headers: dict[str, str] | None = None) -> DevTools:
        return DevTools(url, self._on_event, self.timeout + GRACE_SECONDS, headers)

    def _start(self) -> None:
        self.windows.begin("")
        self._traffic, self._visitor = BidiTraffic(self.windows), ""
        session = self._socket = self._connect()
        self._downloads = BidiDownloads(session, self._profile, self._is_local)
        self._gate = BidiGate(
            session,
            self._traffic,
            self._admits,
            self._headers_for,
            self._credentials,
            self._note_held,
        )
        session.call("session.subscribe", events=EVENTS)
        # BiDi cannot choose requests by their kind, so all of them wait for our leave.
        session.call("network.addIntercept", phases=["beforeRequestSent", "authRequired"])
        self._try("session.subscribe", events=[CHROME_PAUSED])
        # Older browsers lack this, and report no bodies.
        for kind in ("request", "response"):
            self._try("network.addDataCollector", dataTypes=[kind], maxEncodedDataSize=MOST_BYTES)
        added = added_script(self.may_be_guarded, self._read_only)
        script = "\n".join(["() => {", self._page_script(), added, "}"])
        session.call("script.addPreloadScript", functionDeclaration=script)

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        if self._tether:
            self._tether.cut()
        self._socket = self._tether = None

    def _on_event(self, method: str, event: Message) -> None:
        self._traffic.handle(method, event)
        if self._gate:
            self._gate.handle(method, event)
        if method == "browsingContext.userPromptOpened" and event["type"] != "beforeunload":
            self._session.send(
                "browsingContext.handleUserPrompt",
                context=event["context"],
                accept=self._accepts_dialog(event["type"], event["message"]),
                userText=event.get("defaultValue") or "Test",
            )
        elif method == "browsingContext.contextDestroyed" and event["context"] in self.windows.open:
            self._note_closed(self.windows.open[event["context"]])

    def _bring_to_front(self, window: Window) -> None:
        self._clicked = None
        self._try("browsingContext.activate", context=window.id)
        self._try("browsingContext.setViewport", context=window.id, viewport=self._viewport)

    @property
    def _viewport(self) -> Message:
        return {"width": self._size[0], "height": self._size[1]}

    def _close_window(self, window: Window) -> None:
        self._empty(window)
        self._try("browsingContext.close", context=window.id)

    def _empty(self, window: Window) -> None:
        """What a page sends as it is left can be screened only while its window is there."""
        self._try("browsingContext.navigate", context=window.id, url="about:blank", wait="complete")

    def _wait_until(self, condition: Callable[[], bool], deadline: float) -> bool:
        return self._session.wait_until(condition, deadline)

    def _note_held(self, request: Request) -> None:
        self._blocked.append(request)

    def _headers_for(self, url: str, present: dict[str, str]) -> dict[str, str]:
        """Firefox carries our headers along a redirect, also to another site."""
        ours = {(name.lower(), text) for name, text in self.access.headers.items()}
        theirs = {name: text for name, text in present.items() if (name, text) not in ours}
        return theirs | {name.lower(): text for name, text in self._extra_headers(url).items()}

    def _forget(self) -> None:
        if self._socket:
            try:
                return self._new_visitor()
            except CommandFailed as error:
                raise BrowserFault(f"no tab could be opened: {error}") from error
        try:
            self._start()
            return self._new_visitor()
        except CommandFailed as error:
            self.close()
            raise UsageError(
                f"The browser lacks a part of WebDriver BiDi ({str(error)[:200]}): "
                "use a later version of it and of its driver."
            ) from error

    def _new_visitor(self) -> None:
        call = self._session.call
        if earlier := self._visitor:
            for window in [*self.windows.others, self.windows.first]:
                self._empty(window)
            self.windows.begin("")
            self._traffic.begin("")
            self._session.send("script.removePreloadScript", script=self._first_script)
            call("browser.removeUserContext", userContext=earlier)
        visitor = self._visitor = call("browser.createUserContext")["userContext"]
        self._downloads.delete_late_files()
        self._downloads.expect(visitor)
        tab = call("browsingContext.create", type="tab", userContext=visitor)["context"]
        self.windows.begin(tab)
        self._traffic.begin(visitor)
        first = {"functionDeclaration": f"() => {{{IN_THE_FIRST_WINDOW}}}", "contexts": [tab]}
        self._first_script = call("script.addPreloadScript", **first)["script"]
        call("browsingContext.setViewport", context=tab, viewport=self._viewport)

    def _open(self, url: str) -> None:
        window = self.windows.addressed
        window.failure = ""
        try:
            self._session.call("browsingContext.navigate", context=self._tab, url=url, wait="none")
        except CommandFailed as error:
            window.failure = window.failure or str(error)
        self._loaded(time.monotonic() + self.timeout)
        failure = window.failure
        # An error status with an empty body is still an answer.
        if failure and not any(each in failure for each in _ANSWERED):
            raise LoadFailed(failure.rpartition(":")[2].strip())

    def read(self, selector: str | None) -> Page:
        page, shown = super().read(selector), self.windows.current.url
        # To scripts, Firefox's error page has the address that failed.
        return replace(page, url=shown.partition("?")[0]) if "error?" in shown[:16] else page

    def _evaluate(self, expression: str) -> Any:
        window, answers = self.windows.addressed, self._ask(expression)
        hung = time.monotonic() + self.timeout + GRACE_SECONDS

        had_page = window.has_page

        def is_over() -> bool:
            """Chromedriver forgets what a new window was asked before its first page."""
            return bool(answers) or window.is_closed or window.has_page != had_page

        # Chrome runs nothing while the tab waits for its next page.
        if not self._session.wait_until(is_over, hung - GRACE_SECONDS / 2):
            self._abandon_navigation()
        if not self._session.wait_until(is_over, hung):
            raise PageHung(f"the page did not answer within {self.timeout + GRACE_SECONDS:.0f} s")
        if not (result := answers and answers[0].get("result")):
            return None
        if result["type"] == "exception":
            raise BrowserFault(f"our page script failed: {result['exceptionDetails']['text']}")
        return json.loads(result["result"]["value"]).get("value")

    def _abandon_navigation(self) -> None:
        """BiDi has no command to stop loading, but a navigation ends the one before it."""
        if awaited := self.windows.addressed.awaited:
            nothing = origin(awaited) + NO_CONTENT_PATH
            self._session.send("browsingContext.navigate", context=self._tab, url=nothing)
            self.windows.addressed.awaited = ""
            self._ask("window.__rlbdd?.noteStop(true)")

    def _loaded(self, deadline: float) -> None:
        window = self.windows.addressed
        if not self._session.wait_until(window.idle, deadline):
            self._abandon_navigation()
            self._evaluate("window.__rlbdd?.noteStop(false), window.stop()")
            window.give_up()

    def _await_downloads(self, deadline: float) -> None:
        traffic = self._traffic
        if not self._session.wait_until(lambda: not traffic.arriving, deadline):
            traffic.give_up_downloads()
        if traffic.arrived:
            self._downloads.expect(self._visitor)
        while traffic.arrived:
            traffic.downloads.append(self._downloads.take(*traffic.arrived.pop(0)))

    def under_way(self) -> list[Request]:
        return self._traffic.under_way

    def _drain(self) -> Happenings:
        if unread := self._traffic.unread:
            self._session.wait_until(lambda: not unread, time.monotonic() + _BODY_SECONDS)
            unread.clear()
        return self._traffic.drain()

    def _cookies(self) -> list[Cookie]:
        found = self._call("storage.getCookies", partition=jar_of(self._visitor))["cookies"]
        return list(map(cookie_from, found))

    def _add_cookies(self, cookies: list[Cookie]) -> None:
        for each in cookies:
            self._try("storage.setCookie", cookie=fields_of(each), partition=jar_of(self._visitor))

    def _screenshot(self) -> bytes:
        jpeg = {"type": "image/jpeg", "quality": 0.55}
        shot = self._call("browsingContext.captureScreenshot", context=self._tab, format=jpeg)
        return base64.b64decode(shot["data"])
