"""From successful episodes to scenarios: pick different ones, shrink them, replay their text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rlbdd.bdd.assertions import endpoint_checks, result_checks
from rlbdd.bdd.feature import Scenario, read_feature, write_feature
from rlbdd.bdd.phrases import Check, SignIn, Step, Visit
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.bdd.shrink import Route, shrink
from rlbdd.browser.actions import Action
from rlbdd.browser.devtools import BrowserFault
from rlbdd.browser.session import Outcome
from rlbdd.browser.urls import place
from rlbdd.errors import UsageError
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.maze.env import Maze, Walk
from rlbdd.maze.state import folded
from rlbdd.words import stems

_REMEMBERED = 30
_EXTRA_ATTEMPTS = 2
_REPLAY_PATIENCE = 3.0


def _manner(route: Route) -> frozenset[str]:
    """Routes are really different when they take other links and buttons.

    Another record of a list, or another way to fill the same form, is the same route.
    """
    return frozenset(
        place(each.element.href) if each.element.href else folded(each.element.name)
        for each in route
        if each.element and each.element.role in ("link", "button", "menuitem", "tab")
    )


@dataclass(frozen=True)
class Found:
    start: str
    route: Route


class Successes:
    """The shortest successful walk of each manner."""

    def __init__(self) -> None:
        self._by_manner: dict[tuple[str, frozenset[str]], Found] = {}

    def add(self, walk: Walk) -> None:
        route = tuple(each for each in walk.outcomes if not each.error)
        key = (walk.start, _manner(route))
        if key not in self._by_manner or len(route) < len(self._by_manner[key].route):
            self._by_manner[key] = Found(walk.start, route)
        if len(self._by_manner) > _REMEMBERED:
            del self._by_manner[
                max(self._by_manner, key=lambda each: len(self._by_manner[each].route))
            ]

    def shortest_first(self) -> list[Found]:
        return sorted(self._by_manner.values(), key=lambda found: len(found.route))


@dataclass(frozen=True)
class Kept:
    scenario: Scenario
    found: Found
    screenshots: tuple[bytes, ...] = ()  # one after each of the scenario's steps


@dataclass
class Finisher:
    maze: Maze
    sign_in: SignIn | None
    count_records: Callable[[], int] | None
    hurried: Callable[[], bool]
    actions: int = 0  # spent here, and counted apart from exploring

    def scenarios(self, successes: Successes, most: int) -> list[Kept]:
        kept: list[Kept] = []
        doubts: list[tuple[Found, str]] = []
        attempts = most + _EXTRA_ATTEMPTS
        for found in successes.shortest_first():
            if any(_is_detour_of(found, each.found) for each in kept):
                continue
            if len(kept) == most or not attempts or (kept and self.hurried()):
                break
            attempts -= 1
            try:
                found = self._shrunk(found)
                if all(_manner(found.route) != _manner(each.found.route) for each in kept):
                    kept.append(self._replayed(found))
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
        def trial(actions: Sequence[Action]) -> Route | None:
            route = None
            for _ in range(self._passes_needed):
                if self.hurried() or not (route := self._attempt(found.start, actions)):
                    return None
            return route

        return replace(found, route=shrink(found.route, trial, self._asked_for))

    def _attempt(self, start: str, actions: Sequence[Action]) -> Route | None:
        page = self.maze.entrance.enter(start)
        self.maze.entrance.session.browser.happenings()
        evidence = Evidence(self.maze.goal, self.maze.task.until, self.maze.placement, page)
        stored = self._record_check()
        route = []
        self.actions += 1
        for action in actions:
            route.append(outcome := self.maze.entrance.session.perform(action))
            self.actions += outcome.cost
            if outcome.error:
                break
            if verdict := evidence.update(outcome):
                return route if verdict is Verdict.GOAL and stored() else None
        return None

    def _record_check(self) -> Callable[[], bool]:
        """Whether the site has stored the goal's record since this call."""
        count = self.count_records
        if not count:
            return lambda: True
        before = count()
        return lambda: count() > before

    def _asked_for(self, route: Route) -> set[int]:
        """The steps that the sentence asks for, which shrinking must not take away."""
        goal, last = self.maze.goal, dict[object, int]()
        for index, outcome in enumerate(route):
            if not outcome.element:
                continue
            for value in goal.values:
                if value.is_held_as(outcome.action.text):
                    last[value] = index
            # On data that piles up, a route can pass without a write that it needs on clean data.
            if not self.maze.entrance.site.resettable:
                for request in outcome.writes:
                    about = stems(f"{outcome.element.name} {place(request.url)}")
                    if about & (goal.topic | goal.words):
                        last[request.method, place(request.url)] = index
        return set(last.values())

    def _steps(self, found: Found, checks: Sequence[Check]) -> tuple[Step, ...]:
        ending = endpoint_checks(self.maze.task.until, found.route[-1])
        return (Visit(found.start), *(each.action for each in found.route), *ending, *checks)

    def _replayed(self, found: Found) -> Kept:
        """With the checks of the result if they hold every time, else with the endpoint alone."""
        checks = result_checks(self.maze.goal, self.maze.task.until, list(found.route))
        while True:
            scenario = Scenario("route", self._steps(found, checks))
            try:
                shots = [self._replay_text(scenario) for _ in range(self._passes_needed)]
                return Kept(scenario, found, shots[-1])
            except _FailedAt as failure:
                if failure.step not in checks:
                    raise
                checks.remove(failure.step)

    def _replay_text(self, scenario: Scenario) -> tuple[bytes, ...]:
        if self.hurried():
            raise StepFailed("the run was stopped first")
        site, session = self.maze.entrance.site, self.maze.entrance.session
        (steps,) = read_feature(write_feature(self.maze.task.goal, self.sign_in, [scenario]))
        if site.resettable:
            site.reset()
        stored, shots = self._record_check(), list[bytes]()
        with session.browser.unguarded():  # as under behave
            player = Player(session, site.url, site.password, _REPLAY_PATIENCE)
            for step in steps:
                try:
                    player.play(step)
                except StepFailed as failure:
                    raise _FailedAt(step, str(failure)) from None
                if not isinstance(step, SignIn):
                    shots.append(
                        shots[-1] if isinstance(step, Check) else session.browser.screenshot()
                    )
        self.actions += 1 + sum(outcome.cost for outcome in player.outcomes)
        if not stored():
            raise StepFailed("the site's data did not change as the task's check demands")
        return tuple(shots)

    def _unverified(self, found: Found, cause: str) -> Kept:
        why = f"This route reached the goal, but did not pass when it was replayed: {cause}."
        if not self.maze.entrance.site.resettable and not self.hurried():
            why += (
                " A goal that works only once needs a site that can be reset (site.reset_command)."
            )
        return Kept(Scenario("route", self._steps(found, ()), unverified=why), found)


class _FailedAt(StepFailed):
    def __init__(self, step: Step, cause: str) -> None:
        super().__init__(cause)
        self.step = step


def _is_detour_of(found: Found, kept: Found) -> bool:
    """Whether a walk takes all of a kept route's controls, and so would shrink to it."""

    def clicks(route: Route) -> set[object]:
        return {each.action.target for each in route if each.action.kind in ("follow", "press")}

    return found.start == kept.start and (
        clicks(kept.route) <= clicks(found.route) or _manner(kept.route) == _manner(found.route)
    )


def _landmark(outcome: Outcome) -> str:
    named = outcome.element.name if outcome.element else ""
    return named or next(iter(outcome.after.subject), "")


def _named(kept: list[Kept]) -> list[Kept]:
    """Each scenario is named for the first controls that it goes through."""
    named: list[Kept] = []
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
