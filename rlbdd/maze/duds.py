"""What has come to nothing on this site, so that its like is tried later."""

from collections import defaultdict
from collections.abc import Hashable

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.effects.way import ENTERING
from rlbdd.maze.candidate import Candidate

_GESTURES = ("hover", "right-click", "double-click", "drag")
_OF_A_LIKE_ONE, _MOST_LIKE_ONES, _OF_A_SEARCH = 2.0, 3, 4.0  # taken from a score


def _looks(kind: str, control: Element) -> Hashable:
    """None unless it is only guessed to be a control of this kind."""
    if not (kind in _GESTURES or control.implied or control.role == "clickable"):
        return None
    where = control.region, control.floating, bool(control.column)
    return kind * (kind in _GESTURES), control.role, control.hint, *where


def _search(kind: str, control: Element | None, text: str, page: Page) -> Hashable:
    return kind, place(page.url), control and control.name, text


class Duds:
    """A control does not count against itself, since it may work at another stage."""

    def __init__(self) -> None:
        self._idle = defaultdict[Hashable, set[str]](set)  # the names of controls, by their looks
        self._working: set[Hashable] = set()
        self._in_vain: set[Hashable] = set()  # texts that were sought in some place

    def __bool__(self) -> bool:
        return bool(self._idle or self._in_vain)

    def note(self, outcome: Outcome) -> None:
        action, control = outcome.action, outcome.element
        if outcome.error and action.kind in ("find", "choose"):
            self._in_vain.add(_search(action.kind, control, action.text, outcome.before))
        if control and (looks := _looks(action.kind, control)):
            was, now = (set(each.lines.split("\n")) for each in (outcome.before, outcome.after))
            has_done = outcome.moved or outcome.appeared or outcome.writes or now - was
            if not outcome.error and (has_done or action.kind in ENTERING):
                self._working.add(looks)
            else:
                self._idle[looks].add(control.name)

    def penalty(self, candidate: Candidate, page: Page) -> float:
        kind, text, control = str(candidate.kind), candidate.text, candidate.element
        if len(candidate.entries) == 1:
            kind, text = candidate.entries[0].kind, candidate.entries[0].text
        penalty = _OF_A_SEARCH * (_search(kind, control, text, page) in self._in_vain)
        looks = control and _looks(kind, control)
        if control and looks in self._idle and looks not in self._working:
            penalty += _OF_A_LIKE_ONE * min(
                len(self._idle[looks] - {control.name}), _MOST_LIKE_ONES
            )
        return penalty
