"""Politeness: a limit on the rate of requests, and waiting when a site answers 429."""

import time
from collections.abc import Callable, Iterable
from email.utils import parsedate_to_datetime

from rlbdd.browser.page import Request

TOO_MANY_REQUESTS = 429
_LONGEST_WAIT = 300.0
_GLANCE = 0.1  # how often a wait looks whether it is still wanted


class Pace:
    def __init__(self, rate: float | None = None, hurried: Callable[[], bool] = bool) -> None:
        """`rate` is in requests a second, averaged over an action."""
        self.hurried = hurried
        self._rate = rate
        self._began = self._not_before = 0.0
        self._back_off = 1.0

    def wait(self) -> None:
        """Call before each action."""
        while (left := self._not_before - time.monotonic()) > 0 and not self.hurried():
            time.sleep(min(left, _GLANCE))
        self._began = time.monotonic()

    def rest(self, seconds: float) -> None:
        """Leave the site alone for a while before the next action."""
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    def note(self, requests: Iterable[Request]) -> None:
        """Call with the requests that the action made to the site."""
        requests = list(requests)
        if self._rate:
            self._not_before = max(self._not_before, self._began) + len(requests) / self._rate
        if refused := [each for each in requests if each.status == TOO_MANY_REQUESTS]:
            asked = max(_seconds(each.retry_after) for each in refused)
            self.rest(min(asked or self._back_off, _LONGEST_WAIT))
            self._back_off *= 2
        elif requests:
            self._back_off = 1.0


def _seconds(retry_after: str) -> float:
    """The header holds seconds or a date; 0 if it holds neither."""
    try:
        if retry_after.strip().replace(".", "", 1).isdecimal():
            return float(retry_after)
        return max(parsedate_to_datetime(retry_after).timestamp() - time.time(), 0.0)
    except ValueError:
        return 0.0
