"""The successful walks of a run that are worth turning into scenarios."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rlbdd.bdd.stored import restored_route, stored_route
from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import place
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.bearings import Judged
from rlbdd.goal.signs import Inference, inference_from
from rlbdd.goal.task import Endpoint
from rlbdd.language.words import folded
from rlbdd.maze.walk import Walk

_REMEMBERED = 30


@dataclass(frozen=True)
class Found:
    start: str
    route: Route
    inference: Inference | None = None  # if the task has no endpoint of its own
    done: Sequence[Judged] = ()  # each part's deed; not kept in a checkpoint
    screenshots: Sequence[bytes] = ()  # of a walk that was made to be the only one

    @classmethod
    def of(cls, start: str, route: Route, evidence: Evidence) -> "Found":
        last = None if evidence.endpoint else next(iter(evidence.done[-1:]), evidence.last)
        return cls(start, route, inference_from(last) if last else None, evidence.done)

    @property
    def places(self) -> list[str]:
        return [place(self.route[0].before.url), *(place(each.after.url) for each in self.route)]

    @property
    def manner(self) -> frozenset[str]:
        """Routes are really different when they take other links and buttons.

        Another record of a list, or another way to fill the same form, is the same route.
        """
        return frozenset(
            place(each.element.href) if each.element.href else folded(each.element.name)
            for each in self.route
            if each.element and each.element.role in ("link", "button", "menuitem", "tab")
        )

    def is_detour_of(self, other: "Found") -> bool:
        """Whether it takes all of the other's controls, and so would shrink to it."""
        return self.start == other.start and (
            _clicks(other.route) <= _clicks(self.route) or other.manner == self.manner
        )


def _clicks(route: Route) -> set[object]:
    return {each.action.target for each in route if each.action.kind in ("follow", "press")}


class Successes:
    """The shortest successful walk of each manner."""

    def __init__(self) -> None:
        self._by_manner: dict[object, Found] = {}

    def add(self, walk: Walk) -> None:
        route = tuple(each for each in walk.outcomes if not each.error)
        found = replace(Found.of(walk.start, route, walk.evidence), screenshots=walk.screenshots)
        known = self._by_manner
        key = (found.start, found.manner)
        if key not in known or len(route) < len(known[key].route):
            known[key] = found
        if len(known) > _REMEMBERED:
            del known[max(known, key=lambda each: len(known[each].route))]

    def shortest_first(self) -> list[Found]:
        return sorted(self._by_manner.values(), key=lambda found: len(found.route))

    def stored(self) -> list[dict[str, Any]]:
        return [
            {"start": found.start, "steps": stored_route(found.route)}
            | (
                {"until": inference.endpoint.model_dump(), "evidence": inference.evidence}
                if (inference := found.inference)
                else {}
            )
            for found in self._by_manner.values()
        ]

    def restore(self, stored: list[dict[str, Any]]) -> None:
        for index, each in enumerate(stored):
            inferred = "until" in each
            inference = Inference(Endpoint(**each["until"]), each["evidence"]) if inferred else None
            self._by_manner[index] = Found(each["start"], restored_route(each["steps"]), inference)
