"""The live line: actions, states, successes and time left."""

import time
from typing import Self

from rich.live import Live
from rich.text import Text

from rlbdd.console import console, say

_LOG_EVERY_SECONDS = 10.0


class Progress:
    """At a terminal it redraws one line; in a log it prints one now and then."""

    def __init__(self, budget: int) -> None:
        self.successes = 0
        self._budget = budget
        self._actions = self._states = 0
        self._began = self._logged = time.monotonic()
        self._live = Live(
            console=console, get_renderable=lambda: Text(self._line()), transient=True
        )

    def __enter__(self) -> Self:
        if console.is_terminal:
            self._live.start(refresh=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()
        say(f"{self._counts()}  {_clock(time.monotonic() - self._began)} spent")

    def update(self, actions: int, states: int) -> None:
        self._actions, self._states = actions, states
        if not console.is_terminal and time.monotonic() - self._logged > _LOG_EVERY_SECONDS:
            self._logged = time.monotonic()
            say(self._line())

    def _counts(self) -> str:
        found = f"states {self._states}  successes {self.successes}"
        return f"actions {self._actions}/{self._budget}  {found}"

    def _line(self) -> str:
        if not self._actions:
            return self._counts()
        left = (time.monotonic() - self._began) / self._actions * (self._budget - self._actions)
        return f"{self._counts()}  {_clock(left)} left"


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
