"""From writes that succeeded to scenarios that pass again and again, one after another."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rlbdd.bdd.feature import Scenario
from rlbdd.bdd.phrases import SignIn
from rlbdd.bdd.player import StepFailed
from rlbdd.bdd.shrink import shrink, without_idle_clicks
from rlbdd.browser.actions import ENTRIES, Action
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.goal.deletions import are_for_deleting
from rlbdd.maze.entrance import Entrance
from rlbdd.run.scenarios.deeds import Deed, Deeds, deed_of
from rlbdd.run.scenarios.kept import KeptScenario
from rlbdd.run.scenarios.rehearsal import Rehearsal, fresh_names, renamed
from rlbdd.run.scenarios.set_up import SetUp, as_written, scenario_from
from rlbdd.run.scenarios.successes import Found

_SHRINK_TRIALS = 4
_ATTEMPTS_FOR_EACH = 2
_STEP_PATIENCE = 1.0


@dataclass
class DeedFinisher:
    entrance: Entrance
    sign_in: SignIn | None
    hurried: Callable[[], bool]

    def __post_init__(self) -> None:
        session, site = self.entrance.session, self.entrance.site
        self._rehearsal = Rehearsal(
            session, site, self.sign_in, hurried=self.hurried, deletions=self.entrance.deletions
        )
        self._rehearsal.set_up = set_up = SetUp.of(self.entrance)
        # A hunt has dozens of replays, and each would store the set-up's records again.
        self._rehearsal.repeats_set_up = site.resettable or not (set_up and set_up.stores)

    @property
    def actions(self) -> int:
        return self._rehearsal.actions

    def scenarios(self, deeds: Deeds, most: int) -> list[KeptScenario]:
        kept: list[KeptScenario] = []
        for key, deed in deeds.best_first()[: most * _ATTEMPTS_FOR_EACH]:
            if len(kept) == most or self.hurried():
                break
            if are_for_deleting(deed.trail.actions) and not self.entrance.site.resettable:
                continue  # its record is gone, and it could only take another
            with suppress(StepFailed, BrowserFault, UsageError):
                kept += filter(None, [self._finished(key, deed)])
        # One may rename or use up the record of another, which shows in the second round at last.
        for _ in range(2 if len(kept) > 1 else 0):
            kept = [each for each in kept if self.hurried() or self._passes(each.scenario)]
        return _named_apart([replace(it, scenario=self._finished_text(it.scenario)) for it in kept])

    def _finished_text(self, scenario: Scenario) -> Scenario:
        set_up = self._rehearsal.set_up
        if set_up and not set_up.can_be_repeated_before(scenario.steps):
            scenario = replace(scenario, tags=("once", *scenario.tags))
        return as_written(self.entrance, scenario)

    def _finished(self, key: str, deed: Deed) -> KeptScenario | None:
        start, actions = deed.trail.start, deed.trail.actions

        def trial(actions: Sequence[Action]) -> Route | None:
            return None if self.hurried() else self._attempt(key, start, actions)

        # Only a name that is new on every run shows that this run stored it.
        guesses = [] if deed.edits else list(fresh_names(actions))
        fresh = next((each for each in guesses if any("@" not in text for text in each)), {})
        tries = dict.fromkeys([tuple(renamed(each, fresh) for each in actions), actions])
        if not (route := next(filter(None, map(trial, tries)), None)):
            return None
        if len(bare := without_idle_clicks(route)) < len(route):
            route = trial(bare) or route
        route = shrink(route, trial, _last_entry, _SHRINK_TRIALS)
        draft = scenario_from(self.entrance, deed.name, start, [each.action for each in route])
        if self._rehearsal.repeats_set_up:
            draft = as_written(self.entrance, draft)
        scenario, screenshots = self._rehearsal.completed(draft)
        return (
            None
            if "once" in scenario.tags
            else KeptScenario(scenario, Found(start, route), screenshots)
        )

    def _attempt(self, key: str, start: str, actions: Sequence[Action]) -> Route | None:
        self.entrance.enter(start)
        session, deletions, route = self.entrance.session, self.entrance.deletions, list[Outcome]()
        session.happenings()
        self._rehearsal.actions += 1
        for action in actions:
            route.append(outcome := deletions.perform(route, action, session, _STEP_PATIENCE))
            self._rehearsal.actions += outcome.cost
            if outcome.error:
                return None
        return route if deed_of(route[-1]) == key else None

    def _passes(self, scenario: Scenario) -> bool:
        try:
            self._rehearsal.replay(scenario)
        except (StepFailed, BrowserFault, UsageError):
            return False
        return True


def _last_entry(route: Route) -> list[int]:
    """A form that is sent unchanged would pass as well, and test nothing."""
    return [index for index, each in enumerate(route) if each.action.kind in ENTRIES][-1:]


def _named_apart(kept: list[KeptScenario]) -> list[KeptScenario]:
    seen, named = Counter[str](), []
    for each in kept:
        seen[name := each.scenario.name] += 1
        name += f" ({seen[name]})" * (seen[name] > 1)
        named.append(replace(each, scenario=replace(each.scenario, name=name)))
    return named
