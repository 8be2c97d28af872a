"""Finds the `When` of a scenario that has only `Given` and `Then`, by exploring the maze."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from rlbdd.agents.base import Agent, Brief, Observation, Stop
from rlbdd.agents.heuristic import Heuristic
from rlbdd.bdd.phrases import Check, Step
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.bdd.shrink import shrink
from rlbdd.browser.actions import UNIQUE, Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Page
from rlbdd.browser.urls import place
from rlbdd.config.settings import EpisodeLimits
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.endpoints import refused
from rlbdd.goal.evidence import Verdict
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.task import Task
from rlbdd.heal.goals import as_typed, tasks_for
from rlbdd.heal.script import texts_of
from rlbdd.heal.search_tree import is_entry
from rlbdd.heal.walker import BRIEF, HealingSite
from rlbdd.language.words import plain
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import Reward
from rlbdd.run.loop import Episode, Loop

_LIMITS = EpisodeLimits(patience=10, limit=50, outage=0)
_MOST_MISSES = 4  # routes that the sentence accepts, and the checks do not
_MOST_PAUSES = 4


@dataclass(frozen=True)
class FoundSteps:
    actions: tuple[Action, ...]
    holds: bool = True  # if not, the deed is done, but the checks fail where it ends
    once: bool = False  # it passed as it was found, and cannot again on the data that it left


class _AfterGiven(Entrance):
    """Every episode begins where the scenario's own first steps lead."""

    player: Player

    def __init__(self, stage: HealingSite, given: Sequence[Step]) -> None:
        super().__init__(stage.session, stage.site)
        self._stage, self._given = stage, given
        self.maze: Maze | None = None

    def enter(self, start: str | None, keep_data: bool = False) -> Page:
        self.player, failure = self._stage.replay(self._given)
        if failure:
            raise StepFailed(failure)
        assert self.maze
        self.maze.guards.admit(self.session.page.url)
        self.session.browser.guards, self.session.keeper = self.maze.guards, self.maze.steward
        self.maze.steward.arrive()
        self.session.selector = self.maze.task.until.element
        return self.session.read()


class _Wary(Agent):
    """Stops short of a deed that may work only once, so that the way there is shortened first."""

    def __init__(self, maze: Maze, pauses: int) -> None:
        brief = Brief(NoFeatures(), seed=0)
        super().__init__(brief, backtrack=True)
        self._guide = Heuristic(brief)
        self._maze, self._pauses = maze, pauses
        self._paused_at: set[object] = set()
        self.withheld: Action | None = None

    def act(self, observation: Observation, greedy: bool = False) -> int | Stop:
        choice, view, walk = self._guide.act(observation), self.view, self._maze.walk
        if choice >= len(view.candidates):
            return choice
        choice = _plainest(view.candidates, choice)
        if len(self._paused_at) == self._pauses:
            return choice
        candidate = view.candidates[choice]
        button = candidate.element
        if not button or candidate.kind != "click" or button.href:
            return choice
        is_ready = candidate.bearing in (Bearing.DEED, Bearing.DOUBT)
        key = (candidate.key, sum(bool(each.value) for each in view.page.fields))
        is_first_write = all(refused(each) for each in walk.outcomes if each.writes)
        if not (is_ready and is_first_write) or key in self._paused_at:
            return choice
        self._paused_at.add(key)
        self.withheld = candidate.action(view.page, self._maze.goal.texts)
        return Stop.EPISODE


def _plainest(candidates: Sequence[Candidate], choice: int) -> int:
    """For "Save and add another", "Save": the other leads away from the outcome."""
    chosen = candidates[choice]
    if not (button := chosen.element) or chosen.kind != "click" or not button.form:
        return choice
    deed = re.split(" and | & ", plain(button.name))[0]
    plainer = (
        at
        for at, each in enumerate(candidates)
        if (other := each.element) and each.kind == "click" and other.form == button.form
        if plain(other.name) == deed != plain(button.name)
    )
    return next(plainer, choice)


class Finder:
    def __init__(self, stage: HealingSite, given: Sequence[Step], checks: Sequence[Step]) -> None:
        self._stage, self._checks = stage, checks
        self._expected = [each for each in checks if isinstance(each, Check)]
        self._entrance = _AfterGiven(stage, given)
        self.sentence = ""

    def ways(self, names: Sequence[str]) -> Iterator[FoundSteps]:
        tasks = list(tasks_for(names, self._expected))
        for task in tasks:
            self.sentence = task.goal
            yield from self._explore(task, self._stage.budget // len(tasks))

    def _explore(self, task: Task, budget: int) -> Iterator[FoundSteps]:
        stage, misses = self._stage, 0
        task = task.model_copy(update={"data": stage.data | task.data})
        guards = Guards(stage.site.url, task.goal, stage.allow, stage.avoid)
        maze = self._entrance.maze = Maze(self._entrance, task, NoFeatures(), Reward({}), guards)
        agent = _Wary(maze, 0 if stage.site.resettable else _MOST_PAUSES)
        for episode in Loop(maze, agent, budget, _LIMITS, 0, None, lambda: False):
            if not isinstance(episode, Episode) or not episode.walk:
                continue
            stage.actions += episode.actions
            route = [each for each in episode.walk.outcomes if not each.error]
            stage.deletions.note(route)
            deed, agent.withheld = agent.withheld, None
            if deed and (way := self._rehearsed(maze, route, deed)):
                yield way
            elif episode.claimed:
                yield self._finished(maze, route)
                if (misses := misses + 1) == _MOST_MISSES:
                    return

    def _rehearsed(self, maze: Maze, route: Route, deed: Action) -> FoundSteps | None:
        """Shortens the way to the deed without doing it, and then does it once."""
        page, statuses = maze.view.page, maze.walk.evidence.statuses
        needed = {
            each.name
            for each in page.fields
            if each.value and (maze.values.needs(page, each) or maze.values.given(each) is not None)
        }

        def trial(actions: Sequence[Action]) -> Route | None:
            if (played := self._play(actions[:-1])) is None:
                return None
            here = self._stage.session.page
            evidence = maze.evidence_from(played[0].before if played else here)
            is_open = not any(map(evidence.update, played))
            is_same = place(here.url) == place(page.url) and evidence.statuses == statuses
            is_filled = needed <= {each.name for each in here.fields if each.value}
            is_ready = is_open and is_same and is_filled and target_of(deed, here)
            return [*played, Outcome(deed, here, here, target_of(deed, here))] if is_ready else None

        whole = [*route, Outcome(deed, page, page, target_of(deed, page))]
        shortest = shrink(whole, trial, partial(_needed, maze, False))
        actions = self._fresh(each.action for each in shortest)
        if not self._trial(maze, actions, must_hold=False):
            return None
        return FoundSteps(actions, holds=self._hold(self._entrance.player))

    def _finished(self, maze: Maze, route: Route) -> FoundSteps:
        player = self._entrance.player
        player.route += route
        held = self._hold(player)
        actions = self._fresh(each.action for each in route)
        is_for_good = not self._stage.site.resettable and any(each.writes for each in route)
        again = self._trial(maze, actions, must_hold=True)
        if not again and held and is_for_good:
            return FoundSteps(actions, once=True)
        holds = bool(again)
        if not (again := again or self._trial(maze, actions, must_hold=False)):
            return FoundSteps(actions, holds=False)
        trial = partial(self._trial, maze, must_hold=holds)
        shortest = shrink(again, trial, partial(_needed, maze, is_for_good))
        return FoundSteps(self._fresh(each.action for each in shortest), holds)

    def _fresh(self, actions: Iterable[Action]) -> tuple[Action, ...]:
        """A value that the checks have with {unique} is entered with it too."""
        texts = [text for each in self._expected for text in texts_of(each)]
        fresh = {as_typed(each): each for each in texts if UNIQUE in each}
        return tuple(
            replace(each, text=fresh.get(each.text, each.text), take_suggestion=False)
            for each in actions
        )

    def _hold(self, player: Player) -> bool:
        player.patience = self._stage.patience
        try:
            for check in self._checks:
                player.play(check)
        except StepFailed:
            return False
        return True

    def _play(self, actions: Sequence[Action]) -> Route | None:
        self._entrance.enter(None)
        player = self._entrance.player
        known, player.patience = len(player.outcomes), 2 * BRIEF
        try:
            for action in self._fresh(actions):
                player.play(action)
        except StepFailed:
            return None
        return player.outcomes[known:]

    def _trial(self, maze: Maze, actions: Sequence[Action], must_hold: bool) -> Route | None:
        """The route must still do what the sentence says, and not just pass on what is there."""
        if not (route := self._play(actions)):
            return None
        evidence = maze.evidence_from(route[0].before)
        is_done = [evidence.update(each) for each in route][-1] is Verdict.GOAL
        return route if is_done and (not must_hold or self._hold(self._entrance.player)) else None


def _needed(maze: Maze, is_for_good: bool, route: Route) -> set[int]:
    """The last entry of each value; and where data piles up, the writes of an order."""
    goal, last = maze.goal, dict[object, int]()
    for at, outcome in enumerate(route):
        if is_entry(outcome.action):
            last |= {value: at for value in goal.values if value.is_held_as(outcome.action.text)}
        if is_for_good:
            last |= {each.operation: at for each in outcome.writes}
    return set(last.values())
