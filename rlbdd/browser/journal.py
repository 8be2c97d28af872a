"""Gathers what a browser reports, whatever its protocol, until that is asked for."""

from dataclasses import replace

from rlbdd.browser.downloads import Download
from rlbdd.browser.page import Happenings, Request, Thrown
from rlbdd.browser.windows import Windows


class Journal:
    def __init__(self, windows: Windows) -> None:
        self._windows = windows
        self._requests: list[Request] = []
        self._exceptions: list[Thrown] = []
        self._dialogs: list[str] = []
        self._failed: list[Request] = []
        self._sent: dict[str, Request] = {}  # and not yet answered
        self.arriving: dict[str, str] = {}  # the names of downloads that are under way
        self.downloads: list[Download] = []

    def _unanswered(self, sent: Request | None, why: str) -> None:
        if sent and sent.url.startswith("http") and "ABORT" not in why:
            self._failed.append(replace(sent, failure=why.removeprefix("net::") or "blocked"))

    @property
    def under_way(self) -> list[Request]:
        return list(self._sent.values())

    def _note_download(self, key: str, name: str) -> None:
        self.arriving[key] = name
        self._windows.arrivals += 1

    def give_up_downloads(self) -> None:
        late = "did not end within the time-out"
        self.downloads += [Download.broken(name, late) for name in self.arriving.values()]
        self.arriving.clear()

    def drain(self) -> Happenings:
        happened = Happenings(
            tuple(self._requests),
            tuple(self._exceptions),
            tuple(self._dialogs),
            failed=tuple(self._failed),
            downloads=tuple(self.downloads),
        )
        self._requests, self._exceptions, self._dialogs, self._failed = [], [], [], []
        self.downloads = []
        return happened
