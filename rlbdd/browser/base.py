"""What every back end shares: the page script, settling, and the rulings of the guards."""

import contextlib
import json
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rlbdd.browser.access import Access
from rlbdd.browser.following import follow_windows, switch_fault
from rlbdd.browser.guards import Guards
from rlbdd.browser.hiding import Hider
from rlbdd.browser.page import Happenings, Page, Request
from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.permits import Permit
from rlbdd.browser.saved import Cookie, SavedSession
from rlbdd.browser.storage import read_storage, write_storage
from rlbdd.browser.windows import Window, Windows
from rlbdd.core.errors import BrowserFault, PageHung
from rlbdd.core.privacy import Secret

_SCRIPTS = (
    "settle", "watch", "hooks", "frames", "names", "icons", "captions", "lines", "rows",
    "implied", "purposes", "grid", "reach", "hover", "read", "glimpse", "describe", "effects",
    "totals", "columns", "clues", "aim", "act", "drag", "named", "lists", "wholes", "editors",
    "cells", "typing", "secrets", "covers", "layers", "months", "calendar", "pickers",
    "windows", "service_wait",
)  # fmt: skip
# A path at which no page of the site runs, from which an origin's storage can be filled.
BLANK_PATH = "/rlbdd-blank-page"
GRACE_SECONDS = 5.0  # past the time-out, before a page counts as hung
IN_THE_FIRST_WINDOW = "window.__rlbdd.noteFirstWindow();"
_DOCUMENTS_OF_A_LOOP = 12
_LONE_DIGIT = re.compile(r'(?<=[=",\n])\d(?=[&",\r]|$)')  # as a value of a form, or in JSON


class LoadFailed(Exception):
    """An address could not be opened."""


def page_scripts(*more: str) -> str:
    return "\n".join(read_script(__file__, name) for name in (*_SCRIPTS, *more))


class Browser(ABC):
    """One visitor's windows. The browser starts at the first `clear`, and again after a fault.

    Set `access` and `guards` before that. Whatever the browser's state, a method raises nothing
    but `BrowserFault`, `LoadFailed` and `UsageError`.
    """

    _more_scripts: tuple[str, ...] = ()

    def __init__(self, width: int, height: int, timeout: float) -> None:
        self.hider = Hider(self.script)
        self.guards: Guards | None = None
        self.permit = Permit()  # of the last action; it holds only beside `guards`
        self.may_be_guarded = True  # read at the start; `guards` may come and go afterwards
        self.timeout = timeout
        # Requests for HTTP credentials. A browser remembers the answer, even past `clear`.
        self.challenges = 0
        self.one_time_code = ""  # the last that signing in has typed
        self.sought: tuple[str, ...] = ()  # the goal's texts, for which a reading looks closer
        self.windows = Windows()
        self._arrivals = 0  # as of the last reading
        self._size = (width, height)
        self._roaming = self.is_signing_in = False
        self._blocked: list[Request] = []
        self._stalled: set[str] = set()

    @property
    def access(self) -> Access:
        return self.hider.access

    @access.setter
    def access(self, access: Access) -> None:
        self.hider.access = access

    @property
    def documents(self) -> int:
        """How often the steps have come to another document, by loading or in another window."""
        return self.windows.documents

    @abstractmethod
    def close(self) -> None:
        """End the browser. Safe at any time, also twice."""

    @abstractmethod
    def _open(self, url: str) -> None: ...

    @abstractmethod
    def click(self, x: float, y: float, times: int = 1) -> None: ...

    @abstractmethod
    def right_click(self, x: float, y: float) -> None: ...

    @abstractmethod
    def hover(self, x: float, y: float) -> None:
        """Move the pointer, with its button as it is."""

    @abstractmethod
    def hold(self, x: float, y: float) -> None:
        """Press the left button, until `release`."""

    @abstractmethod
    def release(self, x: float, y: float) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None:
        """Replace the selection in the focused field, ending with a real key."""

    @abstractmethod
    def hit(self, key: str) -> None:
        """Press a key or a combination, as `keys.combination` spells it."""

    @abstractmethod
    def strike(self, text: str) -> None:
        """Type a line key by key."""

    @abstractmethod
    def back(self) -> bool:
        """False if this session has no earlier page."""

    @abstractmethod
    def _screenshot(self) -> bytes: ...

    @abstractmethod
    def _forget(self) -> None:
        """Start if need be, and show a blank page with no cookies, storage or history."""

    @abstractmethod
    def _evaluate(self, expression: str) -> Any:
        """The awaited value, as plain data. None if the page went away meanwhile."""

    @abstractmethod
    def _loaded(self, deadline: float) -> None:
        """Wait until no frame is loading. At the deadline, stop the loading."""

    @abstractmethod
    def _await_downloads(self, deadline: float) -> None: ...

    @abstractmethod
    def _wait_until(self, condition: Callable[[], bool], deadline: float) -> bool:
        """Handle the browser's events meanwhile."""

    @abstractmethod
    def _bring_to_front(self, window: Window) -> None: ...

    @abstractmethod
    def _close_window(self, window: Window) -> None: ...

    @abstractmethod
    def _drain(self) -> Happenings:
        """What has happened since the last call."""

    @abstractmethod
    def _cookies(self) -> list[Cookie]: ...

    @abstractmethod
    def _add_cookies(self, cookies: list[Cookie]) -> None: ...

    def clear(self) -> None:
        """Become a new visitor, or the one of the saved session."""
        try:
            self._forget()
        except BrowserFault:  # it died or hung since it was last used
            self.close()
            self._forget()
        self.restore(self.access.saved)
        self.happenings()

    def open(self, url: str) -> None:
        """Load the address; a response with an error status is no failure."""
        self.windows.has_returned = False
        self._open(self.hider.restored(url))

    def switch(self, name: str) -> str:
        """To the window with this title or address, or else the opener. Gives why not, if not."""
        return switch_fault(self, name)

    def turn_to(self, window: Window) -> None:
        self.windows.turn_to(window)
        self._bring_to_front(window)

    def close_window(self, window: Window | None = None) -> None:
        """By default the present one. The next reading returns to its opener."""
        closing = window or self.windows.current
        self._close_window(closing)
        if not self._wait_until(lambda: closing.is_closed, time.monotonic() + GRACE_SECONDS):
            raise BrowserFault("a window does not close")

    def close_other_windows(self) -> None:
        """All but the first."""
        for window in self.windows.others:
            self.close_window(window)
        if self.windows.current is not self.windows.first:
            self.turn_to(self.windows.first)
        self.windows.has_returned = False

    def _note_closed(self, window: Window) -> None:
        if window is self.windows.first:
            raise BrowserFault("the tab was closed")
        self.windows.note_closed(window)

    def await_load(self, window: Window, deadline: float) -> None:
        with self.windows.addressing(window):
            self._loaded(deadline)

    def script_in(self, window: Window, function: str, *arguments: object) -> Any:
        with self.windows.addressing(window):
            self._loaded(time.monotonic() + self.timeout)
            return self.script(function, *arguments)

    def screenshot(self) -> bytes:
        """A JPEG of the window, with no secret in it."""
        return self.hider.screenshot(self._screenshot)

    def restore(self, saved: SavedSession | None) -> None:
        if not saved:
            return
        self._add_cookies(saved.cookies)
        for storage in (each for each in saved.origins if not each.is_empty):
            self._open_blank(storage.origin)
            write_storage(self._evaluate, storage)

    def saved_session(self, also: Iterable[str] = (), with_databases: bool = True) -> SavedSession:
        """All cookies, and the storage of the page that is shown. `also` are further origins."""
        cookies, origins = self._cookies(), [read_storage(self._evaluate, with_databases)]
        for origin in (each for each in also if each != origins[0].origin):
            self._open_blank(origin)
            if not (storage := read_storage(self._evaluate, with_databases)).is_empty:
                origins.insert(1, storage)
        return SavedSession(cookies=cookies, origins=origins)

    def _open_blank(self, origin: str) -> None:
        with self.roaming():
            self.open(origin + BLANK_PATH)

    def leave(self) -> None:
        """Show a blank page, though the page may be starting a navigation of its own."""
        with contextlib.suppress(LoadFailed):
            self.open("about:blank")

    def under_way(self) -> list[Request]:
        """The requests that have been sent and not yet answered."""
        return []

    def prefer_dark(self, dark: bool) -> bool:
        """Tell pages which colour scheme is wanted. False if this browser cannot."""
        return False

    def evaluate(self, expression: str) -> Any:
        """The awaited value, as plain data with secrets hidden. None if the page went away."""
        answer = self._evaluate(f"Promise.resolve({expression}).then(JSON.stringify)")
        return self.hider.data(answer) if answer else None

    def script(self, function: str, *arguments: object) -> Any:
        """Call one of the page script's functions. None if the page went away meanwhile."""
        return self._evaluate(f"window.__rlbdd?.{function}(...{json.dumps(arguments)})")

    def read(self, selector: str | None) -> Page:
        """The page, once it has settled or the time-out has passed. It may be another window's."""
        deadline, first, windows = time.monotonic() + self.timeout, self.documents, self.windows
        while True:
            self._loaded(deadline)
            if windows.has_news or len(windows.open) > 1:
                follow_windows(self, deadline)
                self._loaded(deadline)
            if self.documents - first > _DOCUMENTS_OF_A_LOOP:
                self.close_other_windows()
                self.leave()
                raise LoadFailed("the page keeps redirecting")
            limit_ms = max(deadline - time.monotonic(), 0) * 1000
            # A script that is imported meanwhile may come and run just after the reading.
            loaded = self.documents, windows.current.files
            try:
                read = self._settled_reading(limit_ms, selector)
            except PageHung:
                if windows.current.idle() or not limit_ms:
                    raise
                continue  # a navigation began just then, and has stalled: stop it, and read
            self._await_handovers(read.pop("handovers", ()), deadline)
            is_still = windows.current.idle() and loaded == (self.documents, windows.current.files)
            if read and (not limit_ms or (is_still and not windows.has_news)):
                self._stalled.update(read.pop("stalled"))
                self._arrivals = windows.arrivals
                return Page.from_script(read | {"has_opener": bool(windows.current.opener)})
            if not limit_ms and not windows.current.is_closed:
                raise BrowserFault("the page cannot be read")

    def _settled_reading(self, limit_ms: float, selector: str | None) -> dict[str, Any]:
        """Empty if the page went away."""
        stalled = sorted(self._stalled)
        if opener := self.windows.current.way_back:  # it may answer what its popup tells it
            self.script("settle", limit_ms / 2, stalled)
            self.script_in(opener, "settleBehind")
            limit_ms /= 2
        answer = self.script("settleAndRead", limit_ms, selector, stalled, self.sought)
        return self.hider.page(answer) if answer else {}

    def _await_handovers(self, patience_ms: Sequence[float], deadline: float) -> None:
        """The page has asked for windows or files, of which the browser may have yet to tell."""

        def have_come() -> bool:
            return self.windows.arrivals + len(self._blocked) - self._arrivals >= len(patience_ms)

        if patience_ms:
            self._wait_until(have_come, min(deadline, time.monotonic() + max(patience_ms) / 1000))
        self._await_downloads(deadline)

    def happenings(self) -> Happenings:
        """What has happened since the last call, with secrets hidden."""
        raw, blocked, self._blocked = self._drain(), tuple(self._blocked), []
        # A service worker tells its page that what we stopped has failed, or makes up an answer.
        stopped = {each.url for each in blocked}
        answered = tuple(
            each for each in raw.requests if each.method == "GET" or each.url not in stopped
        )
        failed = tuple(each for each in raw.failed if each.url not in stopped)
        return self.hider.happenings(
            replace(raw, requests=answered, blocked=blocked, failed=failed)
        )

    @contextlib.contextmanager
    def roaming(self, signing_in: bool = False) -> Iterator[None]:
        """Let the tab leave the site: the way in may lead through other origins."""
        earlier = self._roaming, self.is_signing_in
        self._roaming, self.is_signing_in = True, signing_in
        try:
            yield
        finally:
            self._roaming, self.is_signing_in = earlier

    def _page_script(self) -> str:
        """To be run in every frame, before its own scripts."""
        settings = json.dumps({"sockets": self.guards.socket_patterns if self.guards else None})
        return (
            f"(() => {{\nif (window.__rlbdd) return;\nconst SETTINGS = {settings};\n"
            f"{page_scripts(*self._more_scripts)}\n}})();"
        )

    @property
    def _screens_everything(self) -> bool:
        """Otherwise only documents and the page's own requests need pass `_admits`."""
        return bool(self.access.headers or (self.guards and self.guards.read_only))

    def _admits(self, request: Request, is_document: bool, in_top_frame: bool) -> bool:
        guards, access = self.guards, self.access
        if not guards:
            return True
        leaves = is_document and in_top_frame and not guards.allows_url(request.url)
        if self.is_signing_in:
            names_user = access.password and Secret(access.password).anywhere.search(request.body)
            if (
                is_document
                or names_user
                or self.carries_code(request)
                or guards.is_for_signing_in(request)
            ):
                return True
        is_asked = self.permit.writes == "asked" and not guards.read_only
        is_barred = not (is_asked or guards.allows_request(request))
        is_dropped = self.permit.drops(request) and not guards.lists(request)
        if (leaves and not self._roaming) or is_barred or is_dropped:
            self._blocked.append(replace(request, method=(*request.meant, request.method)[0]))
            return False
        return True

    def carries_code(self, request: Request) -> bool:
        """Also with each digit in a field of its own."""
        code, apart = self.one_time_code, "".join(_LONE_DIGIT.findall(request.body))
        return bool(code) and (code in request.body or code in apart)

    def _extra_headers(self, url: str) -> Mapping[str, str]:
        return self.access.headers if self.access.is_ours(url) else {}

    def _credentials(self, url: str, tried_before: bool) -> tuple[str, str] | None:
        """The answer to an HTTP challenge; None cancels it."""
        access = self.access
        if not access.is_ours(url):
            return None
        self.challenges += 1
        if tried_before or not access.user or not access.password:
            return None
        return access.user, access.password

    def _accepts_dialog(self, kind: str, message: str) -> bool:
        asks = kind in ("confirm", "prompt")
        asks &= self.permit.writes != "asked"
        return not (asks and self.guards and not self.guards.allows_confirming(message))
