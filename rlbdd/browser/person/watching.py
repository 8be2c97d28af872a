"""A Chrome that is handed over to a person. It only listens, so it holds up nothing they do."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from rlbdd.browser.chrome import Chrome
from rlbdd.browser.devtools import Message
from rlbdd.browser.page import Happenings, Request
from rlbdd.browser.windows import Window
from rlbdd.core.errors import BrowserFault

_BINDING = "__rlbddPerson"
_TICK_SECONDS = 0.05
_PAUSE_SECONDS = 0.1  # in the person's input, after which the page is read once it has settled
_SETTLING_MS = 3000
_FRAME_PIXELS = 140  # that the browser's own bars take from a window's height


class Event(NamedTuple):
    kind: str  # one of js/person.js, or of `WatchedChrome._note`
    window: Window
    told: dict[str, Any]


class WatchedChrome(Chrome):
    """It shows its window until `watch` ends. From then on it is as its settings say."""

    _more_scripts = ("person",)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._afterwards = self._launch_settings
        self._launch_settings = (*self._launch_settings[:2], False)
        width, height = self._size
        self._arguments.insert(0, f"--window-size={width},{height + _FRAME_PIXELS}")
        self._log: list[Event] | None = None
        self._in_front = self.windows.current
        self._last_news: float | None = None  # that no reading has been asked for since
        self._readings_due = 0

    def watch(self, has_begun: Callable[[], None], is_over: Callable[[], bool]) -> list[Event]:
        """Until then, or until the first window is closed. Secrets are not hidden in the log."""
        self._log = log = list[Event]()
        self._in_front = self.windows.current
        guards, self.guards = self.guards, None
        self._drain()
        self._add("arrived", self._in_front, is_new=True)
        with suppress(BrowserFault):  # the window has been closed
            for session in self._sessions:
                self._hand_over(session)
            self.script("showPerson", 0)
            has_begun()
            while not is_over():
                self._listen()
            self._ask_for_reading()
            deadline = time.monotonic() + self.timeout
            while (self._readings_due or self._last_news) and time.monotonic() < deadline:
                self._listen()
        self._add_happenings()
        self.close_for_good()
        self._log, self.guards = None, guards
        return log

    def close_for_good(self) -> None:
        """The browser that starts next is no longer the person's."""
        self.close()
        self._launch_settings = self._afterwards

    def _hand_over(self, session: str) -> None:
        send = partial(self._tab.send_to, session)
        send("Runtime.addBinding", name=_BINDING)
        source = f"window.__rlbdd?.watchPerson({json.dumps(_BINDING)})"
        send("Page.addScriptToEvaluateOnNewDocument", source=source, runImmediately=True)
        send("Page.setInterceptFileChooserDialog", enabled=False)
        send("Emulation.clearDeviceMetricsOverride")  # or a small screen would cut the page off

    def _set_up(self, session: str, target: str) -> None:
        super()._set_up(session, target)
        if self._log is not None:
            self._hand_over(session)

    def _listen(self) -> None:
        self._wait_until(lambda: False, time.monotonic() + _TICK_SECONDS)
        self._add_happenings()
        if self._last_news and time.monotonic() > self._last_news + _PAUSE_SECONDS:
            self._ask_for_reading()

    def _ask_for_reading(self) -> None:
        """Without waiting for it: a page answers nothing while it shows a dialog."""

        def note_answer(_: Message) -> None:
            self._readings_due -= 1

        self._last_news = None
        for session in (key for key, it in self._sessions.items() if it is self._in_front):
            expression = f"window.__rlbdd?.showPerson({_SETTLING_MS})"
            asked = self._tab.send_to(
                session, "Runtime.evaluate", expression=expression, awaitPromise=True
            )
            self._tab.then(asked, note_answer)
            self._readings_due += 1

    def _add(self, kind: str, window: Window, **told: Any) -> None:
        assert self._log is not None
        self._log.append(Event(kind, window, told))
        if kind != "settled":
            self._last_news = time.monotonic()

    def _add_happenings(self) -> None:
        assert self._log is not None
        if (happened := self._drain()) != Happenings():
            self._log.append(Event("happened", self._in_front, {"happenings": happened}))
            if any(each.writes for each in happened.requests):
                self._last_news = time.monotonic()

    def _on_event(self, method: str, event: Message) -> None:
        if self._log is None:
            return super()._on_event(method, event)
        assert self._socket
        session = event.get("sessionId") if method.startswith("Target.") else None
        session = session or self._socket.event_session or ""
        if window := self._sessions.get(session):
            self._note(method, event, window)
        if method == "Page.javascriptDialogOpening":  # it is the person's to answer
            return self._traffic.handle(method, event, window or Window())
        super()._on_event(method, event)
        if method == "Target.attachedToTarget" and (window := self._sessions.get(session)):
            self._in_front = window
            self._add("opened", window, is_by_the_page="openerId" in event["targetInfo"])
        return None

    def _note(self, method: str, event: Message, window: Window) -> None:
        is_its_own = event.get("frameId", event.get("frame", {}).get("id")) == window.id
        match method:
            case "Runtime.bindingCalled" if event["name"] == _BINDING:
                told = json.loads(event["payload"])
                self._add_happenings()
                self._in_front = self._in_front if told["kind"] == "settled" else window
                self._add(told.pop("kind"), window, **told)
            case "Network.requestWillBeSent":
                sent = event["request"]
                request = Request(sent["method"], sent["url"], 0, sent.get("postData", ""))
                if request.writes:
                    self._add("sent", window, request=request)
            case "Page.frameRequestedNavigation" if is_its_own:
                if event["disposition"] == "currentTab":
                    self._add("by the page", window)
            case "Page.frameStartedNavigating" if is_its_own:
                self._add_happenings()
                self._add("leaving", window, url=event["url"], way=event["navigationType"])
            case "Page.frameNavigated" | "Page.navigatedWithinDocument" if is_its_own:
                self._add("arrived", window, is_new="frame" in event)
            case "Page.frameStoppedLoading":
                self._last_news = time.monotonic()
            case "Page.javascriptDialogClosed":
                self._add("answered", window, agrees=event["result"], text=event["userInput"])
            case "Target.detachedFromTarget" if window is not self.windows.first:
                self._in_front = self.windows.first if window is self._in_front else self._in_front
                self._readings_due = 0  # it answers nothing more
                self._add("closed", window)
