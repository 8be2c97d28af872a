"""The writes that succeeded while a site was covered with no goal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rlbdd.bdd.stored import restored_trail, stored_trail
from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.urls import place
from rlbdd.defects.base import Symptom, visit_of
from rlbdd.defects.oracles.saves import edits_a_record, said_saved
from rlbdd.defects.probes import texts
from rlbdd.defects.trails import Trail, Trails
from rlbdd.goal import endpoints
from rlbdd.language.words import folded, stems
from rlbdd.maze.walk import Walk
from rlbdd.run.hunt.titles import title_of

_GOING_ON = stems("next continue back preview search")
_REMEMBERED = 200


@dataclass(frozen=True)
class Deed:
    name: str
    trail: Trail
    enters: bool  # it sends something that was typed or chosen
    edits: bool  # a record that is there

    @property
    def rank(self) -> tuple[bool, int]:
        return not self.enters, len(self.trail.actions)


def deed_of(outcome: Outcome) -> str:
    """The same for a write to any record; empty if the action stored nothing."""
    control = outcome.element
    if not control or outcome.error or outcome.action.kind in ENTRIES:
        return ""
    is_refused = endpoints.refused(outcome)
    if is_refused or not (outcome.writes or said_saved(outcome)) or outcome.happenings.blocked:
        return ""
    if stems(control.name) & _GOING_ON and not said_saved(outcome):
        return ""
    sent = [f"{each.method} {each.operation}" for each in outcome.writes[:1]]
    return f"{folded(control.name)} {sent[0] if sent else place(outcome.before.url)}"


class Deeds:
    def __init__(self) -> None:
        self._best: dict[str, Deed] = {}

    def add(self, walk: Walk, sightings: Mapping[int, Sequence[Symptom]], trails: Trails) -> None:
        for index, outcome in enumerate(walk.route):
            if texts.is_odd(outcome.action.text):
                return
            seen = sightings.get(index, ())
            if not (key := deed_of(outcome)) or any(it.severity == "high" for it in seen):
                continue
            route = walk.route[: index + 1]
            visit = visit_of(route)
            enters = any(each.action.kind in ENTRIES for each in visit[1:])
            # What is neither typed nor announced may be the page's own bookkeeping.
            if enters or (outcome.new_notices and not outcome.before.fields[2:]):
                deed = Deed(title_of(route), trails.surest(route), enters, edits_a_record(visit))
                known = self._best.get(key)
                if deed.rank < known.rank if known else len(self._best) < _REMEMBERED:
                    self._best[key] = deed

    def best_first(self) -> list[tuple[str, Deed]]:
        return sorted(self._best.items(), key=lambda each: not each[1].enters)

    def stored(self) -> dict[str, Any]:
        return {key: vars(it) | {"trail": stored_trail(it.trail)} for key, it in self._best.items()}

    def restore(self, stored: dict[str, Any]) -> None:
        for key, each in stored.items():
            self._best[key] = Deed(**each | {"trail": restored_trail(each["trail"])})
