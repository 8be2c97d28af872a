"""Gathers what a browser reports, whatever its protocol, until that is asked for."""

from rlbdd.browser.page import Happenings, Request, Thrown


class Journal:
    def __init__(self) -> None:
        self._requests: list[Request] = []
        self._exceptions: list[Thrown] = []
        self._dialogs: list[str] = []

    def drain(self) -> Happenings:
        happened = Happenings(tuple(self._requests), tuple(self._exceptions), tuple(self._dialogs))
        self._requests, self._exceptions, self._dialogs = [], [], []
        return happened
