"""The live line: actions, states, successes and time left."""

import time
from typing import Self

from rich.console import Console
from rich.live import Live
from rich.text import Text

from rlbdd.core.console import say

_LOG_EVERY_SECONDS = 10.0
_ACTIONS_TO_JUDGE_BY = 10  # the first ones wait for the network to compile


class Progress:
    """At a terminal it redraws one line; in a log it prints one now and then."""

    def __init__(self, budget: int, actions_before: int, sought: str) -> None:
        self._sought = sought
        self._budget = budget
        self._actions = self._actions_before = actions_before
        self._states = self._found = 0
        self._began = self._logged = time.monotonic()
        console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._live = Live(
            console=console, get_renderable=lambda: Text(self._line()), transient=True
        )

    def __enter__(self) -> Self:
        if self._live.console.is_terminal:
            self._live.start(refresh=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()
        say(f"{self._counts()}  {_clock(time.monotonic() - self._began)} spent")

    def update(self, actions: int, states: int, found: int) -> None:
        self._actions, self._states, self._found = actions, states, found
        is_due = time.monotonic() - self._logged > _LOG_EVERY_SECONDS
        if is_due and not self._live.console.is_terminal:
            self._logged = time.monotonic()
            say(self._line())

    def _counts(self) -> str:
        found = f"states {self._states}  {self._sought} {self._found}"
        return f"actions {self._actions}/{self._budget}  {found}"

    def _line(self) -> str:
        done = self._actions - self._actions_before
        if done < _ACTIONS_TO_JUDGE_BY:
            return self._counts()
        left = (time.monotonic() - self._began) / done * (self._budget - self._actions)
        return f"{self._counts()}  at most {_clock(left)} left"


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
