"""What has come to nothing on this site, so that its like is tried later."""

from collections import Counter
from collections.abc import Hashable, Iterator

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.effects.way import ENTERING
from rlbdd.maze.candidate import Candidate

_GESTURES = ("hover", "right-click", "double-click", "drag")
_OF_A_LIKE_ONE, _OF_THE_SAME, _MOST_COUNTED = 2.0, 4.0, 3  # taken from a score


def _names(
    kind: str, control: Element | None, text: str, page: Page
) -> Iterator[tuple[Hashable, float]]:
    """Of a control that is only guessed to be one, and of a text that is sought in one place."""
    if control and (kind in _GESTURES or control.implied or control.role == "clickable"):
        looks = control.role, control.region, control.hint, control.floating, bool(control.column)
        yield (kind * (kind in _GESTURES), *looks), _OF_A_LIKE_ONE
    if kind in ("find", "choose"):
        yield (kind, place(page.url), control and control.name, text), _OF_THE_SAME


class Duds:
    def __init__(self) -> None:
        self._failed: Counter[Hashable] = Counter()
        self._worked: set[Hashable] = set()

    def __bool__(self) -> bool:
        return bool(self._failed)

    def note(self, outcome: Outcome) -> None:
        action, before, after = outcome.action, outcome.before, outcome.after
        shows_more = (
            outcome.moved
            or outcome.appeared
            or set(after.lines.split("\n")) - set(before.lines.split("\n"))
        )
        is_idle = not shows_more and action.kind not in ENTERING and action.kind != "find"
        for name, _ in _names(action.kind, outcome.element, action.text, before):
            if outcome.error or (is_idle and not outcome.writes):
                self._failed[name] += 1
            else:
                self._worked.add(name)

    def penalty(self, candidate: Candidate, page: Page) -> float:
        kind, text = str(candidate.kind), candidate.text
        if len(candidate.entries) == 1:
            kind, text = candidate.entries[0].kind, candidate.entries[0].text
        names = _names(kind, candidate.element, text, page)
        return sum(
            weight * min(self._failed[name], _MOST_COUNTED)
            for name, weight in names
            if name not in self._worked
        )
