"""From successful episodes to scenarios: pick different ones, shrink them, replay their text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rlbdd.bdd.assertions import endpoint_checks
from rlbdd.bdd.choices import with_one_more_choice
from rlbdd.bdd.feature import Scenario
from rlbdd.bdd.phrases import SignIn, Step, Visit
from rlbdd.bdd.player import StepFailed
from rlbdd.bdd.shrink import shrink
from rlbdd.browser.actions import Action
from rlbdd.browser.outcome import Outcome, Route, lacks_pages
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.goal.deletions import deletes
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.fields import kind_of, kind_of_words
from rlbdd.goal.task import Endpoint
from rlbdd.language.words import stems
from rlbdd.maze.env import Maze
from rlbdd.run.data_checks import DataCheck
from rlbdd.run.scenarios.rehearsal import NAMING, Rehearsal, fresh_names, renamed
from rlbdd.run.scenarios.successes import Found, Successes
from rlbdd.sites import Site

_EXTRA_ATTEMPTS = 2


@dataclass(frozen=True)
class KeptScenario:
    scenario: Scenario
    found: Found
    screenshots: tuple[bytes, ...] = ()  # one after each of the scenario's steps


@dataclass
class Finisher:
    maze: Maze
    sign_in: SignIn | None
    check: DataCheck | None
    hurried: Callable[[], bool]
    actions: int = 0  # spent here, and counted apart from exploring

    def scenarios(self, successes: Successes, most: int) -> list[KeptScenario]:
        kept: list[KeptScenario] = []
        doubts: list[tuple[Found, str]] = []
        attempts = most + _EXTRA_ATTEMPTS
        for found in successes.shortest_first():
            self.maze.entrance.deletions.note(found.route)
        for found in successes.shortest_first():
            if any(deletes(each.found.route) for each in kept):
                break  # a feature's scenarios run one after another, on the same data
            if any(found.is_detour_of(each.found) for each in kept):
                continue
            if len(kept) == most or not attempts or (kept and self.hurried()):
                break
            attempts -= 1
            try:
                found = _despite_a_fault(self._shrunk, found)
                if all(found.manner != each.found.manner for each in kept):
                    kept.append(_despite_a_fault(self._replayed, found))
            except (StepFailed, BrowserFault, UsageError) as failure:
                doubts.append((found, str(failure)))
        if not kept and doubts:
            kept = [self._unverified(*doubts[0])]
        return _named(sorted(kept, key=lambda each: len(each.found.route)))

    @property
    def _passes_needed(self) -> int:
        """Without a reset, one pass may live off what earlier episodes left behind."""
        return 1 if self.maze.entrance.site.resettable else 2

    def _shrunk(self, found: Found) -> Found:
        latest, resets = found, self.maze.entrance.site.resettable
        if lacks_pages(found.route) and deletes(found.route) and not resets:
            raise StepFailed("it was not done again, since it could now delete another record")

        def trial(actions: Sequence[Action]) -> Route | None:
            nonlocal latest
            for _ in range(self._passes_needed):
                again = None if self.hurried() else self._attempt(found.start, actions)
                if not again:
                    return None
            assert again
            latest = again
            return latest.route

        actions = [each.action for each in found.route]
        may_collide = self.maze.goal.creates and not self.maze.entrance.site.resettable
        hovers = any(each.kind == "hover" for each in actions)
        if (may_collide or hovers or lacks_pages(found.route)) and not trial(actions):
            freshened = self._with_fresh_names(actions) if may_collide else ()
            if not any(map(trial, freshened)):
                return found
        shrink(latest.route, trial, self._asked_for)
        while any(map(trial, with_one_more_choice(latest.route))):
            pass  # each trial that works leaves a shorter route as the latest
        return latest

    def _with_fresh_names(self, actions: Sequence[Action]) -> Iterator[list[Action]]:
        """A name of the sentence may be taken by now: as the site said, or else by guesses."""
        placement = self.maze.placement
        typed = {each.text for each in actions if each.kind == "fill"}
        new = [each for each in self.maze.goal.values if each.text in typed and not each.refers]
        emails = {each for each in new if "@" in each.text}
        names = {each for each in new if kind_of_words(each.name) in NAMING}
        said, tried = set(placement.taken), [list(actions)]
        for placement.taken in (said, said | emails, said | emails | names):
            fresh = [replace(each, text=placement.freshened(each.text)) for each in actions]
            if fresh not in tried:
                tried.append(fresh)
                yield fresh
        placement.taken = said
        for guess in fresh_names(actions):
            if (fresh := [renamed(each, guess) for each in actions]) not in tried:
                yield fresh

    def _attempt(self, start: str, actions: Sequence[Action]) -> Found | None:
        session = self.maze.entrance.session
        page = self.maze.entrance.enter(start)
        session.happenings()
        evidence = Evidence(self.maze.goal, self.maze.task.until, self.maze.placement, page)
        stored = self._record_check()
        route: list[Outcome] = []
        self.actions += 1
        for action in actions:
            outcome = self.maze.entrance.deletions.perform(route, action, session)
            self.actions += outcome.cost
            if outcome.error and action.kind == "hover":
                continue  # a tooltip that comes and goes; if it mattered, the next step fails
            if outcome.error:
                break
            if evidence.may_end_with(outcome):
                outcome = session.with_late_writes(outcome)
            route.append(outcome)
            if verdict := evidence.update(outcome):
                reached = verdict is Verdict.GOAL and stored()
                return Found(start, route, evidence.inference) if reached else None
        return None

    def _record_check(self) -> Callable[[], bool]:
        """Whether the site has stored the goal's record since this call."""
        if not self.check:
            return lambda: True
        # Setting a value again, where no reset takes it away, leaves the data as it is.
        may_repeat = not (self.maze.goal.makes or self.maze.entrance.site.resettable)
        verdict = self.check.begin(may_repeat)
        return lambda: verdict().passes

    def _asked_for(self, route: Route) -> set[int]:
        """The steps that the sentence asks for, which shrinking must not take away."""
        goal, last = self.maze.goal, dict[object, int]()
        for index, outcome in enumerate(route):
            if not outcome.element:
                continue
            only_looks = kind_of(outcome.element) == "search" and not goal.searches
            for value in () if only_looks else goal.values:
                if value.is_held_as(outcome.action.text):
                    last[value] = index
            # On data that piles up, a route can pass without a write that it needs on clean data.
            if goal.gathers and not self.maze.entrance.site.resettable:
                for request in outcome.accepted:
                    about = stems(f"{outcome.element.name} {request.operation}")
                    if about & (goal.topic | goal.words):
                        last[request.method, request.operation] = index
        return set(last.values())

    def _endpoint(self, found: Found) -> Endpoint:
        return found.inference.endpoint if found.inference else self.maze.task.until

    def _draft(self, found: Found) -> Scenario:
        ending = endpoint_checks(self._endpoint(found), found.route[-1])
        steps: list[Step] = [
            *self.maze.entrance.dismissals.steps,
            Visit(found.start),
            *(each.action for each in found.route),
        ]
        evidence = "; ".join(found.inference.evidence) if found.inference else ""
        return Scenario("route", (*steps, *ending), inferred=evidence)

    def _replayed(self, found: Found) -> KeptScenario:
        entrance, typed = self.maze.entrance, {each.action.text for each in found.route}
        named = [each.fresh if each.fresh in typed else each.text for each in self.maze.goal.values]
        rehearsal = Rehearsal(
            entrance.session,
            entrance.site,
            self.sign_in,
            self._record_check,
            self.hurried,
            entrance.deletions,
        )
        try:
            scenario, screenshots = rehearsal.completed(self._draft(found), named)
        finally:
            self.actions += rehearsal.actions
        return KeptScenario(scenario, found, screenshots)

    def _unverified(self, found: Found, cause: str) -> KeptScenario:
        why = f"This route reached the goal, but did not pass when it was replayed: {cause}."
        if not self.maze.entrance.site.resettable and not self.hurried():
            why += (
                " A goal that works only once needs a site that can be reset (site.reset_command)."
            )
        return KeptScenario(replace(self._draft(found), unverified=why), found)


def may_be_replayed(kept: Sequence[KeptScenario], site: Site) -> bool:
    """Whether the finished feature can be run again without deleting another record."""
    return site.resettable or not any(deletes(each.found.route) for each in kept)


Result = TypeVar("Result")


def _despite_a_fault(work: Callable[[Found], Result], found: Found) -> Result:
    try:
        return work(found)
    except BrowserFault:
        return work(found)


def _landmark(outcome: Outcome) -> str:
    named = outcome.element.name if outcome.element else ""
    return named or next(iter(outcome.after.subject), "")


def _named(kept: list[KeptScenario]) -> list[KeptScenario]:
    """Each scenario is named for the first controls that it goes through."""
    named: list[KeptScenario] = []
    for each in kept:
        ways = [step for step in each.found.route[:-1] if step.action.kind in ("follow", "press")]
        moves = [step for step in ways if step.moved] or ways
        marks = list(dict.fromkeys(filter(None, map(_landmark, moves))))
        taken = {other.scenario.name for other in named}
        names = [f"Through {', '.join(marks[:count])}" for count in range(2, 5) if marks] or [
            "Directly"
        ]
        name = next((name for name in names if name not in taken), f"{names[0]} ({len(named) + 1})")
        named.append(replace(each, scenario=replace(each.scenario, name=name)))
    return named
