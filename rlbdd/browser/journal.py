"""Gathers what a browser reports, whatever its protocol, until that is asked for."""

from dataclasses import replace

from rlbdd.browser.page import Happenings, Request, Thrown


class Journal:
    def __init__(self) -> None:
        self._requests: list[Request] = []
        self._exceptions: list[Thrown] = []
        self._dialogs: list[str] = []
        self._failed: list[Request] = []

    def _unanswered(self, sent: Request | None, why: str) -> None:
        if sent and sent.url.startswith("http") and "ABORT" not in why:
            self._failed.append(replace(sent, failure=why.removeprefix("net::") or "blocked"))

    def drain(self) -> Happenings:
        happened = Happenings(
            tuple(self._requests),
            tuple(self._exceptions),
            tuple(self._dialogs),
            failed=tuple(self._failed),
        )
        self._requests, self._exceptions, self._dialogs, self._failed = [], [], [], []
        return happened
