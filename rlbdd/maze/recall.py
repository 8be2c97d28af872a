"""What a run has seen come of each control, backed up over the controls that it brought out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rlbdd.maze.promise import Lead, Tries

_LEADS_KEPT = 6
_DEPTH = 2
_STEP = 0.5  # of promise, lost with each step further off
_NOTHING = -4.0


class Recollection(NamedTuple):
    """Each is from -1 to 1, and 0 for a control that has not been tried."""

    on_site: float = 0  # how often it was tried
    at_stage: float = 0
    at_node: float = 0
    gain: float = 0  # of progress, last time
    on_topic: float = 0  # the page that it led to
    failed: float = 0
    ahead: float = 0  # the most promise that is left among what it brought out


_UNTRIED = Recollection()


class _Result(NamedTuple):
    gain: float
    on_topic: bool
    failed: bool
    brought_out: Sequence[Lead]


class Recall:
    def __init__(self) -> None:
        self._results: dict[str, _Result] = {}

    def note(
        self,
        lead: Lead,
        leads: tuple[Sequence[Lead], Sequence[Lead]],
        gain: float,
        on_topic: bool,
        failed: bool,
    ) -> None:
        """`leads` are those before and after."""
        known = {each.at_stage for each in leads[0]}
        new = sorted((each for each in leads[1] if each.at_stage not in known), reverse=True)
        self._results[lead.at_stage] = _Result(gain, on_topic, failed, new[:_LEADS_KEPT])

    def _ahead(self, lead: Lead, tries: Tries, depth: int) -> float:
        """An untried control is worth its promise, and a tried one what is left behind it."""
        result = self._results.get(lead.at_stage)
        if not (result and depth):
            return tries.promise(lead)
        worths = (self._ahead(each, tries, depth - 1) for each in result.brought_out)
        return max(worths, default=_NOTHING) - _STEP

    def of_all(self, leads: Sequence[Lead], tries: Tries) -> list[Recollection]:
        return [self._of(each, tries) for each in leads]

    def _of(self, lead: Lead, tries: Tries) -> Recollection:
        if not tries.counts.get(lead.on_site):
            return _UNTRIED
        counts = (min(math.log1p(tries.counts.get(key, 0)) / 2, 1) for key in lead[1:])
        if not (result := self._results.get(lead.at_stage)):
            return Recollection(*counts)
        ahead = math.tanh(self._ahead(lead, tries, _DEPTH) / 6)
        gain = math.tanh(4 * result.gain)
        return Recollection(*counts, gain, result.on_topic, result.failed, ahead)
