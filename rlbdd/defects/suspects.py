"""Collects symptoms with the shortest way to each, then tries to reproduce them."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.phrases import SignIn, Step, Visit
from rlbdd.bdd.shrink import Route, shrink
from rlbdd.bdd.stored import restored_route, stored_route
from rlbdd.browser.actions import Action
from rlbdd.browser.page import Happenings
from rlbdd.browser.session import Outcome
from rlbdd.defects.oracles import Symptom, symptoms
from rlbdd.errors import BrowserFault, UsageError
from rlbdd.maze.entrance import Entrance

_SHRINK_TRIALS = 12


@dataclass(frozen=True)
class Suspect:
    symptom: Symptom
    start: str
    route: Route  # empty if the start page itself shows it
    found_at: int  # actions into the run


class Suspects:
    def __init__(self) -> None:
        self._shortest: dict[Symptom, Suspect] = {}

    def __len__(self) -> int:
        return len(self._shortest)

    def watch(
        self, start: str, url: str, arrival: Happenings, outcomes: Route, actions: int
    ) -> None:
        """Look through one episode, which began `actions` into the run."""
        self._note(symptoms(arrival, url), start, (), actions)
        route: list[Outcome] = []
        for outcome in outcomes:
            actions += outcome.cost
            route += [outcome] if outcome.happenings.requests or not outcome.error else []
            self._note(symptoms(outcome.happenings, outcome.after.url), start, route, actions)

    def _note(self, seen: Any, start: str, route: Route, actions: int) -> None:
        for symptom in seen:
            known = self._shortest.get(symptom)
            if not known or len(route) < len(known.route):
                found_at = known.found_at if known else actions
                self._shortest[symptom] = Suspect(symptom, start, tuple(route), found_at)

    def stored(self) -> list[dict[str, Any]]:
        return [
            vars(each) | {"symptom": asdict(each.symptom), "route": stored_route(each.route)}
            for each in self._shortest.values()
        ]

    def restore(self, stored: list[dict[str, Any]]) -> None:
        for each in stored:
            symptom, route = Symptom(**each["symptom"]), restored_route(each["route"])
            self._shortest[symptom] = Suspect(symptom, each["start"], route, each["found_at"])

    def confirm(
        self, entrance: Entrance, sign_in: SignIn | None, hurried: Callable[[], bool]
    ) -> dict[str, list[dict[str, Any]]]:
        """What reproduces in a fresh session is a defect; the rest are notes."""
        found: dict[str, list[dict[str, Any]]] = {"defects": [], "notes": []}
        for suspect in self._shortest.values():
            route, doubt = _reproduce(suspect, entrance, hurried)
            steps: list[Step] = [*filter(None, [sign_in]), Visit(suspect.start)]
            symptom = suspect.symptom
            entry = {
                "kind": symptom.kind,
                "severity": symptom.severity,
                "url": symptom.url,
                "message": symptom.message,
                "steps": lines_of([*steps, *(each.action for each in route)]),
                "found_at": suspect.found_at,
            }
            found["notes" if doubt else "defects"].append(
                entry | ({"doubt": doubt} if doubt else {})
            )
        return found


def _reproduce(
    suspect: Suspect, entrance: Entrance, hurried: Callable[[], bool]
) -> tuple[Route, str]:
    """The shortest route that shows the symptom, and the reason if it stays in doubt."""

    def trial(actions: Sequence[Action]) -> Route | None:
        if hurried():
            return None
        session = entrance.session
        page = entrance.enter(suspect.start)
        if suspect.symptom in symptoms(session.happenings(), page.url):
            return ()
        route = []
        for action in actions:
            route.append(outcome := session.perform(action))
            if outcome.error:
                break
            if suspect.symptom in symptoms(outcome.happenings, outcome.after.url):
                return route
        return None

    if suspect.symptom.foreign:
        return suspect.route, "It comes from another host."
    try:
        route = trial([each.action for each in suspect.route])
        if route is not None:
            return shrink(route, trial, max_trials=_SHRINK_TRIALS), ""
    except (BrowserFault, UsageError) as error:
        return suspect.route, f"It could not be tried again: {error}"
    if hurried():
        return suspect.route, "The run was stopped before it was tried again."
    return suspect.route, "It did not happen again in a fresh session."
