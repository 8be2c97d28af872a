"""Reproduces each suspect in a fresh session, and shrinks the way to it."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rlbdd.bdd.shrink import shrink, without_idle_clicks
from rlbdd.browser.actions import UNIQUE, Action
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Box
from rlbdd.browser.session import Session
from rlbdd.core.console import say
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.defects import finding
from rlbdd.defects.base import Symptom, short
from rlbdd.defects.panel import Panel
from rlbdd.defects.trails import Trail
from rlbdd.goal.constraints import TAKEN, corrections
from rlbdd.ground.field_kinds import kind_of
from rlbdd.maze.entrance import Entrance
from rlbdd.run.hunt.pictures import marked
from rlbdd.run.hunt.suspects import ALSO, Suspect, with_context

_SHRINK_TRIALS = 8
_GONE = "It did not happen again in a fresh session."
_NEEDS_DATA = "These steps need the records that exploring made, which a reset takes away."
_STEP_PATIENCE = 1.0
_TELL_EVERY_SECONDS = 15.0
_OF_THE_WHOLE_PAGE = ("blank_page", "error_page", "dead_end", "broken_search")


@dataclass(frozen=True)
class Proof:
    symptom: Symptom
    start: str
    route: Route  # without the arrival
    picture: bytes

    @property
    def trail(self) -> Trail:
        return Trail(self.start, tuple(each.action for each in self.route))


@dataclass
class Confirmer:
    entrance: Entrance
    panel: Panel
    hurried: Callable[[], bool]
    actions: int = 0  # spent here, and counted apart from exploring
    _told: float = field(default_factory=time.monotonic)

    def confirm(self, suspects: Sequence[Suspect], data_piled_up: bool) -> list[Proof | str]:
        """For each suspect its proof, or why there is none.

        A reset would take away the records that exploring has made, so those are used first.
        """
        if not (data_piled_up and self.entrance.site.resettable):
            return [
                self._prove(each, each.all_trails, reset=True, shrunk=True) for each in suspects
            ]
        rough = [self._prove(each, each.all_trails, reset=False, shrunk=False) for each in suspects]
        proofs: list[Proof | str] = []
        for suspect, first in zip(suspects, rough, strict=True):
            likeliest = first.trail if isinstance(first, Proof) else suspect.trails[0]
            trails, waited = [likeliest, suspect.trails[-1]], isinstance(first, Proof)
            second = self._prove(suspect, trails, reset=True, shrunk=True, waited=waited)
            if isinstance(first, Proof) and not isinstance(second, Proof):
                evidence = (*first.symptom.evidence, *[_NEEDS_DATA] * (second == _GONE))
                second = replace(first, symptom=replace(first.symptom, evidence=evidence))
            proofs.append(second)
        return proofs

    def _prove(
        self,
        suspect: Suspect,
        trails: Sequence[Trail],
        reset: bool,
        shrunk: bool,
        waited: bool = False,
    ) -> Proof | str:
        wait = 0.3 if waited else self.entrance.session.browser.timeout
        if time.monotonic() > self._told + _TELL_EVERY_SECONDS:
            self._told = time.monotonic()
            say(f"  trying {short(suspect.symptom.message)}")
        doubt = _GONE
        for trail in dict.fromkeys(trails):
            try:
                if proof := self._trial(suspect, trail, reset, wait):
                    return self._shrunk(suspect, proof, reset) if shrunk else proof
            except (BrowserFault, UsageError) as error:
                self.entrance.session.browser.close()
                doubt = f"It could not be tried again: {error}"
        return "The run was stopped before it was tried again." if self.hurried() else doubt

    def _shrunk(self, suspect: Suspect, proof: Proof, reset: bool) -> Proof:
        def trial(actions: Sequence[Action]) -> Route | None:
            nonlocal proof
            shorter = self._trial(suspect, Trail(proof.start, tuple(actions)), reset, wait=0)
            proof = shorter or proof
            return shorter.route if shorter else None

        with suppress(BrowserFault, UsageError):
            # What shows on the page may have been there before the last actions.
            arrival = max((n + 1 for n, each in enumerate(proof.route) if each.moved), default=0)
            if proof.symptom.ref and arrival < len(proof.route):
                trial(proof.trail.actions[:arrival])
            if len(bare := without_idle_clicks(proof.route)) < len(proof.route) - 1:
                trial(bare)
            # The third of its kind may be a record that exploring has made. No other is written to.
            firsts = tuple(map(_on_the_first, proof.trail.actions))
            if firsts != proof.trail.actions and not any(each.writes for each in proof.route):
                trial(firsts)
            shrink(proof.route, trial, max_trials=_SHRINK_TRIALS)
        return proof

    def _trial(self, suspect: Suspect, trail: Trail, reset: bool, wait: float) -> Proof | None:
        oracle, session = self.panel.oracle_for(suspect.symptom.kind), self.entrance.session
        if self.hurried() or not oracle:
            return None
        try:
            self.entrance.enter(trail.start, keep_data=not reset)
        except UsageError:
            if session.status < 400:
                raise
            return None
        route, before = [session.arrival(trail.start)], None
        self.actions += 1
        for number, action in enumerate(trail.actions, 1):
            if number == len(trail.actions):
                before = _picture_of_target(session, action)
            outcome = self.entrance.deletions.perform(route[1:], action, session, _STEP_PATIENCE)
            route.append(outcome)
            self.actions += outcome.cost
            if (fresh := _with_fresh_names(trail, route)) != trail:
                return self._trial(suspect, fresh, reset, wait)
            is_answered = outcome.happenings.requests or outcome.happenings.failed
            if outcome.error and (number < len(trail.actions) or not is_answered):
                return None
        known = suspect.symptom

        def is_wanted(seen: Symptom) -> bool:
            is_kin = known.family and seen.family == known.family and "*" in known.family
            return seen.kind == known.kind and bool(
                seen.is_like(suspect.subject or known.cause) or is_kin
            )

        if not (seen := finding.find_symptom(oracle, is_wanted, route, session, wait)):
            return None
        if seen.ref or not before or seen.kind in _OF_THE_WHOLE_PAGE:
            before = _picture_of_page(session, seen)
        seen = with_context(seen, route)
        others = (each for each in known.evidence if each.startswith(ALSO))
        seen = replace(seen, evidence=(*seen.evidence, *others))
        return Proof(seen, trail.start, route[1:], marked(*before))


def _on_the_first(action: Action) -> Action:
    target = action.target
    is_a_click = action.kind in ("press", "click", "follow")
    return (
        replace(action, target=replace(target, nth=1))
        if target and target.nth and is_a_click
        else action
    )


def _picture_of_page(session: Session, seen: Symptom) -> tuple[bytes, Box | None]:
    browser = session.browser
    browser.prefer_dark(seen.in_the_dark)
    box = browser.script("showSpot", seen.ref) if seen.ref else None
    picture = browser.screenshot()
    browser.prefer_dark(False)
    return picture, box


def _picture_of_target(session: Session, action: Action) -> tuple[bytes, Box | None] | None:
    control = target_of(action, session.page)
    box = session.browser.script("showSpot", control.ref) if control else None
    return (session.browser.screenshot(), box) if box else None


def _with_fresh_names(trail: Trail, route: Sequence[Outcome]) -> Trail:
    """What was free when the suspect was met may have been taken by that very route."""
    taken = {each.name: each for each in route[-1].after.fields if TAKEN.search(each.error)}

    def freshened(action: Action) -> Action:
        field = taken.get(action.target.text) if action.target and action.kind == "fill" else None
        if not field or UNIQUE in action.text:
            return action
        return replace(action, text=next(corrections(action.text, field.error, kind_of(field))))

    return Trail(trail.start, tuple(map(freshened, trail.actions))) if taken else trail
