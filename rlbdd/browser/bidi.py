"""What Firefox and a Grid's browsers share. Selenium starts a session; steps go over its socket."""

import base64
import contextlib
import json
import time
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from rlbdd.browser.base import BLANK_PATH, GRACE_SECONDS, IN_THE_FIRST_WINDOW, Browser, LoadFailed
from rlbdd.browser.bidi_downloads import BidiDownloads
from rlbdd.browser.bidi_gate import CHROME_PAUSED, NO_CONTENT_PATH, BidiGate, as_bytes, text_of
from rlbdd.browser.bidi_traffic import EVENTS, BidiTraffic
from rlbdd.browser.body_errors import MOST_BYTES
from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.keys import keys_of
from rlbdd.browser.page import Happenings, Page, Request
from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.saved import Cookie
from rlbdd.browser.urls import origin
from rlbdd.browser.windows import Window
from rlbdd.core.errors import BrowserFault, PageHung, UsageError
from rlbdd.core.processes import Tether

_BODY_SECONDS = 1.0  # for the rest of an answer that has begun
_ANSWERED = ("HTTP_RESPONSE_CODE", "AUTH_CRED", "NET_ERROR_RESPONSE", "NET_EMPTY_RESPONSE")
# A key a character is slow, and in a field a tab or a line break must not act as a key.
_INSERT = """((text) => {
  let field = document.activeElement;
  for (let inner; (inner = (field?.shadowRoot ?? field?.contentDocument)?.activeElement); ) {
    field = inner;
  }
  const plain = field?.matches("input,textarea");
  return plain && field.ownerDocument.execCommand("insertText", false, text);
})"""
# Empty if the page before is of another origin or there is none; null if the browser cannot tell.
_EARLIER_URL = """window.navigation?.currentEntry
  ? navigation.entries()[navigation.currentEntry.index - 1]?.url ?? "" : null"""

_POPPED = 'new Promise((then) => addEventListener("popstate", () => then(), {once: true}))'


class Bidi(Browser):
    """A browser that speaks WebDriver BiDi. Each visitor is a user context."""

    _is_local = False  # its disk is ours

    def __init__(self, width: int, height: int, timeout: float) -> None:
        super().__init__(width, height, timeout)
        self._tether: Tether | None = None
        self._socket: DevTools | None = None
        self._traffic = BidiTraffic(self.windows)
        self._visitor = self._first_script = ""
        self._profile = ""  # a folder of the browser's
        self._gate: BidiGate | None = None
        self._clicked: tuple[float, float] | None = None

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

    def _added_script(self) -> str:
        """What BiDi would not show to the guards is taken from the page."""
        is_guarded = json.dumps(self.may_be_guarded)
        conditions = {
            "bidi": "true",
            "services": f"isFirefox || {is_guarded}",
            "orphans": is_guarded,
            "workers": f"!isFirefox && {is_guarded}",
            "openers": "!isFirefox",
        }
        parts = [
            f"if ({condition}) {{\n{read_script(__file__, name)}}}"
            for name, condition in conditions.items()
        ]
        return f"""const isFirefox = "mozInnerScreenX" in window;
            const isReadOnly = {json.dumps(self._read_only)};
            if ({is_guarded}) delete window.SharedWorker;
            {" ".join(parts)}"""

    @property
    def _read_only(self) -> bool:
        return bool(self.guards and self.guards.read_only)

    def _socket_at(self, url: str, headers: dict[str, str] | None = None) -> DevTools:
        return DevTools(url, self._on_event, self.timeout + GRACE_SECONDS, headers)

    @property
    def _session(self) -> DevTools:
        if not self._socket:
            raise BrowserFault("the browser is not running")
        return self._socket

    @property
    def _tab(self) -> str:
        return self.windows.addressed.id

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
        script = "\n".join(["() => {", self._page_script(), self._added_script(), "}"])
        session.call("script.addPreloadScript", functionDeclaration=script)

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        if self._tether:
            self._tether.cut()
        self._socket = self._tether = None

    def _call(self, method: str, **params: object) -> Message:
        try:
            return self._session.call(method, **params)
        except CommandFailed as error:
            raise BrowserFault(f"the browser refused {method}: {error}") from error

    def _try(self, method: str, **params: object) -> None:
        with contextlib.suppress(CommandFailed):
            self._session.call(method, **params)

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

    def _ask(self, expression: str) -> list[Message]:
        """A list that will hold the answer. JSON is simpler than BiDi's own form of a value."""
        answers: list[Message] = []
        self._session.send_then(
            answers.append,
            "script.evaluate",
            expression=f"(async () => JSON.stringify({{value: await ({expression})}}))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        return answers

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

    def _drain(self) -> Happenings:
        if unread := self._traffic.unread:
            self._session.wait_until(lambda: not unread, time.monotonic() + _BODY_SECONDS)
            unread.clear()
        return self._traffic.drain()

    @property
    def _jar(self) -> Message:
        return {"type": "storageKey", "userContext": self._visitor}

    def _cookies(self) -> list[Cookie]:
        return [
            Cookie(
                **{name: each[name] for name in ("name", "domain", "path", "httpOnly", "secure")},
                value=text_of(each["value"]),
                expires=each.get("expiry", -1),
                sameSite=_same_site(each),
            )
            for each in self._call("storage.getCookies", partition=self._jar)["cookies"]
        ]

    def _add_cookies(self, cookies: list[Cookie]) -> None:
        for cookie in cookies:
            fields = cookie.model_dump(exclude={"expires"})
            fields |= {"value": as_bytes(cookie.value), "sameSite": cookie.sameSite.lower()}
            if cookie.expires >= 0:
                fields["expiry"] = int(cookie.expires)
            self._try("storage.setCookie", cookie=fields, partition=self._jar)

    def click(self, x: float, y: float, times: int = 1) -> None:
        if self._clicked == (x, y):  # or the two would count as a double click
            self._try("input.releaseActions", context=self._tab)
        self._clicked = (x, y)
        self._point(x, y, *("pointerDown", "pointerUp") * times)

    def right_click(self, x: float, y: float) -> None:
        self._point(x, y, "pointerDown", "pointerUp", button=2)

    def hover(self, x: float, y: float) -> None:
        self._point(x, y)

    def hold(self, x: float, y: float) -> None:
        self._point(x, y, "pointerDown")

    def release(self, x: float, y: float) -> None:
        self._point(x, y, "pointerUp")

    def _point(self, x: float, y: float, *presses: str, button: int = 0) -> None:
        moves = [{"type": kind, "button": button} for kind in presses]
        self._input("pointer", [{"type": "pointerMove", "x": x, "y": y}, *moves])

    def type(self, text: str) -> None:
        keyed = text[-1:] if text[-1:].isascii() and text[-1:].isprintable() else ""
        start = text.removesuffix(keyed)
        if not text:
            self.hit("Delete")
        elif start and self._evaluate(f"{_INSERT}({json.dumps(start)})"):
            self.strike(keyed)
        else:
            self.strike(text.replace("\n", keys_of("Enter")[0].webdriver).replace("\t", " "))

    def hit(self, key: str) -> None:
        keys = [each.webdriver for each in keys_of(key)]
        downs = [{"type": "keyDown", "value": each} for each in keys]
        self._input("key", [*downs, *({"type": "keyUp", "value": it} for it in reversed(keys))])

    def strike(self, text: str) -> None:
        moves = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._input("key", moves)

    def _input(self, device: str, moves: list[Message]) -> None:
        source = {"type": device, "id": device, "actions": moves}
        # The input itself may have ended the page.
        self._try("input.performActions", context=self._tab, actions=[source])

    def back(self) -> bool:
        window, earlier = self.windows.current, self._evaluate(_EARLIER_URL)
        if (earlier == "" and len(window.origins) < 2) or (earlier or "").endswith(BLANK_PATH):
            return False
        if not self._traverse(-1):
            return False
        if window.url == "about:blank" or window.url.endswith(BLANK_PATH):
            self._traverse(1)
            return False
        return True

    def _traverse(self, delta: int) -> bool:
        popped = self._ask(_POPPED)  # Firefox reports no move back within a document
        self.script("beginAction")
        window = self.windows.current
        navigations = window.navigations

        def arrived() -> bool:
            return window.navigations > navigations or any("result" in it for it in popped)

        try:
            self._session.call("browsingContext.traverseHistory", context=self._tab, delta=delta)
        except CommandFailed:
            return False
        deadline = time.monotonic() + self.timeout
        self._session.wait_until(lambda: arrived() or bool(self._blocked), deadline)
        return arrived()

    def _screenshot(self) -> bytes:
        jpeg = {"type": "image/jpeg", "quality": 0.55}
        shot = self._call("browsingContext.captureScreenshot", context=self._tab, format=jpeg)
        return base64.b64decode(shot["data"])


def _same_site(cookie: Message) -> Literal["Strict", "Lax", "None"]:
    """A cookie with no such setting is reported as "none", which only a secure one may be."""
    if cookie["sameSite"] == "strict":
        return "Strict"
    return "None" if cookie["sameSite"] == "none" and cookie["secure"] else "Lax"
