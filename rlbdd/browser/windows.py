"""The open windows and tabs, and which of them the steps act in."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass(eq=False)
class Window:
    id: str = ""
    opener: "Window | None" = None  # the one that the steps were in when it opened
    is_closed: bool = False
    calls: bool = False  # it has opened or been sent elsewhere, and the steps have yet to follow
    has_tried: bool = False  # to load an address
    has_page: bool = False  # from an address, unlike one that is blank or that its opener wrote
    navigations: int = 0  # documents, and moves within them
    loading: dict[str, str | None] = field(default_factory=dict)  # the navigation of each frame
    blocking: set[str] = field(default_factory=set)  # requests that its page cannot see
    files: int = 0  # how many of those there have been
    awaited: str = ""  # the address of its next page, until that is shown
    # BiDi only.
    url: str = "about:blank"  # for Firefox's error page, that page's own address
    failure: str = ""  # why its last navigation got no answer
    origins: set[str] = field(default_factory=set)  # of the pages that it has shown
    frames: set[str] = field(default_factory=set)

    def idle(self) -> bool:
        return self.is_closed or not (self.loading or self.blocking)

    def block(self, request: str) -> None:
        self.blocking.add(request)
        self.files += 1

    def give_up(self) -> None:
        """Stop waiting for whatever has stalled."""
        self.loading.clear()
        self.blocking.clear()
        self.awaited = ""

    @property
    def way_back(self) -> "Window | None":
        """The nearest of its openers that is still open."""
        opener = self.opener
        return opener.way_back if opener and opener.is_closed else opener


class Windows:
    def __init__(self) -> None:
        self.documents = 0  # how often the steps have come to another document
        self.arrivals = 0  # of whatever a page may ask the browser for: windows, pages, files
        self.has_news = False  # the steps may have to go to another window
        self.begin("")

    def begin(self, first: str) -> None:
        self.first = self.current = self.addressed = Window(first, has_page=True)
        self.open = {first: self.first}
        self.has_returned = False  # the last change of window came of one that closed

    @property
    def others(self) -> list[Window]:
        """All but the first, the newest first."""
        return [each for each in reversed(self.open.values()) if each is not self.first]

    def note_opened(self, name: str) -> Window:
        window = self.open[name] = Window(name, self.current, calls=True)
        self.has_news = True
        return window

    def note_closed(self, window: Window) -> None:
        window.is_closed = self.has_news = True
        self.open.pop(window.id, None)

    def note_leaving(self, window: Window, url: str) -> None:
        window.awaited, window.has_tried = url, True
        self.arrivals += 1
        # A link with a named target loads in the window that it opened before.
        window.calls |= window.opener is self.current
        self.has_news |= window.calls or not window.has_page

    def note_document(self, window: Window, url: str) -> None:
        window.navigations += 1
        if url != "about:blank" or window.has_page:
            window.has_page, window.awaited = True, ""
            window.loading = {key: it for key, it in window.loading.items() if key == window.id}
            window.blocking.clear()
            self.has_news |= window.calls
            self.arrivals += 1
        self.documents += window is self.current

    def turn_to(self, window: Window) -> None:
        self.has_returned, window.calls = self.current.is_closed, False
        self.current = self.addressed = window
        self.documents += 1

    @contextlib.contextmanager
    def addressing(self, window: Window) -> Iterator[None]:
        """Send commands to this window, while the steps stay in theirs."""
        self.addressed = window
        try:
            yield
        finally:
            self.addressed = self.current
