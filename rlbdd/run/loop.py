"""The run loop. It serves every agent, and yields events for others to listen to."""

import math
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rlbdd.agents.backtrack import Standing
from rlbdd.agents.base import Agent, Transition
from rlbdd.agents.episode import EpisodeEnd, EpisodePolicy, Move
from rlbdd.browser.actions import Action
from rlbdd.config.settings import EpisodeLimits
from rlbdd.core.errors import BrowserFault, SiteDown
from rlbdd.core.packing import Arrays
from rlbdd.goal.evidence import Verdict
from rlbdd.maze.env import Maze
from rlbdd.maze.known_routes import as_far_as_it_goes
from rlbdd.maze.rewards import Change
from rlbdd.maze.walk import Walk
from rlbdd.run.data_checks import DataCheck
from rlbdd.sites.wanted import DataVerdict

HELD = "held"  # the ending of an episode that has come to its deed, and has not been let do it
_FAULTS_IN_A_ROW = 8


class Coverage(NamedTuple):
    states: int = 0
    pages: int = 0
    elements: int = 0


@dataclass
class Episode:
    number: int
    began_at: int  # actions into the run
    actions: int = 1  # the reset counts
    steps: int = 0  # decisions, forced ones included
    forced: int = 0
    backtracked: bool = False
    rewards: Counter[str] = field(default_factory=Counter)
    progress: float = 0.0  # the furthest it got
    furthest: int = 0  # how many of the walk's outcomes led there
    ending: str = ""
    fault: str = ""  # what went wrong with the browser or the site
    data: DataVerdict | None = None  # of the task's check
    seconds: float = 0.0
    covered: Coverage = field(default_factory=Coverage)  # by the run so far
    metrics: dict[str, float] = field(default_factory=dict)
    walk: Walk | None = None

    @property
    def ended_at(self) -> int:
        return self.began_at + self.actions

    @property
    def claimed(self) -> bool:
        return self.ending == Verdict.GOAL.value

    @property
    def stored(self) -> bool | None:
        return self.data.passes if self.data else None

    @property
    def verified(self) -> bool | None:
        return self.stored if self.claimed else None

    @property
    def succeeded(self) -> bool:
        return self.claimed and self.verified is not False


@dataclass
class Stepped:
    """After each reset and each decision, while the page is still as that left it."""

    maze: Maze
    actions: int
    states: int
    change: Change | None = None  # of a decision; a listener may add to it before it is rewarded
    move: Move | None = None  # that decision


@dataclass
class Loop:
    maze: Maze
    agent: Agent
    budget: int
    limits: EpisodeLimits
    seed: int
    check: DataCheck | None
    stopped: Callable[[], bool]
    greedy: bool = False
    # Shortens the way to a deed that was held, which the next episode then does.
    shorten: Callable[[Walk], Sequence[Action]] | None = None
    # A resumed run starts with these set.
    episodes_before: int = 0
    actions_before: int = 0
    best_cost: int | None = None

    def __iter__(self) -> Iterator[Stepped | Episode]:
        self._over = self.agent.is_finished
        self._due: tuple[str, Iterable[Action]] | None = None
        maze, is_led = (
            self.maze,
            not (self.greedy or self.agent.follows_route or self.agent.asks_a_model),
        )
        if known := is_led and not self.episodes_before and maze.known_route:
            self._due = (
                known.start,
                as_far_as_it_goes(known.actions, maze.entrance.session, maze.values),
            )
        last, faults = Episode(self.episodes_before, self.actions_before, actions=0), 0
        while not (self._over or self.stopped()) and last.ended_at + 1 < self.budget:
            episode = Episode(last.number + 1, last.ended_at)
            began = time.perf_counter()
            try:
                yield from self._episode(episode, last)
                faults = 0
            except (BrowserFault, SiteDown) as fault:
                self.maze.entrance.session.browser.close()  # the next reset starts another
                episode.ending, episode.fault = "fault", str(fault)
                self.maze.steward.holds = False
                episode.actions += episode.walk is not None  # the action that met it
                faults += 1
                if faults == _FAULTS_IN_A_ROW or (isinstance(fault, SiteDown) and not episode.walk):
                    if self.stopped():
                        return
                    raise
            episode.metrics = {} if self.greedy else self.agent.end_episode()
            episode.seconds = time.perf_counter() - began
            episode.covered = self.covered
            yield (last := episode)
            if known and episode.number == 1 and not episode.claimed:
                maze.recall()
            self._over |= self.maze.objective.is_exhausted or self.agent.is_finished

    @property
    def covered(self) -> Coverage:
        graph = self.maze.graph
        return Coverage(len(graph.visits), len(graph.pages), len(graph.elements))

    def _episode(self, episode: Episode, last: Episode) -> Iterator[Stepped]:
        maze, trail = self.maze, last.walk.nodes if last.walk else ()
        standing = Standing(maze.objective, self.best_cost, last.claimed, trail)
        policy = EpisodePolicy(self.agent, maze, standing, self.limits, self.greedy)
        seed = self.seed if episode.number == 1 else None
        (start, due), self._due = self._due or (policy.start, []), None
        observation, _ = maze.reset(seed=seed, options={"start": start})
        may_hold = bool(self.shorten) and not (
            due or maze.steward.is_free or policy.is_the_only_one
        )
        if due:
            policy.lead(due)
            maze.walk.screenshots.append(maze.entrance.session.browser.screenshot())
        policy.begin(observation)
        episode.walk, episode.backtracked = maze.walk, policy.backtracks
        episode.progress = maze.view.progress
        verdict = self.check.begin() if self.check else None
        yield Stepped(maze, episode.ended_at, len(maze.graph.visits))
        while not episode.ending:
            move = policy.decide(observation)
            if isinstance(move, EpisodeEnd):
                episode.ending, self._over = move
            elif episode.ended_at + maze.most_cost(move.action) > self.budget:
                episode.ending, self._over = "budget", True
            else:
                # There must be actions left to walk the way again.
                has_room = episode.ended_at + episode.actions + 3 < self.budget
                has_written = any(maze.walk.evidence.writes.values())  # each trial would again
                maze.steward.holds = may_hold and has_room and not has_written
                observation = yield from self._step(episode, policy, observation, move)
                if due:
                    maze.walk.screenshots.append(maze.entrance.session.browser.screenshot())
        if len(maze.walk.screenshots) != len(maze.walk.route):
            maze.walk.screenshots.clear()
        was_held, maze.steward.holds = maze.steward.has_held, False
        self._over |= policy.is_the_only_one
        if self.shorten and was_held and episode.ending == Verdict.DROPPED.value:
            episode.ending, self._due = HELD, (maze.walk.start, list(self.shorten(maze.walk)))
        elif self.check and verdict:
            episode.data = verdict()
            is_borne_out = self.check.has_the_last_word and episode.data.passes
            if is_borne_out and episode.ending == Verdict.UNSURE.value:
                episode.ending = Verdict.GOAL.value
                maze.walk.evidence.accept()
        if episode.claimed:
            self.best_cost = min(episode.actions - 1, self.best_cost or self.budget)

    def _step(
        self, episode: Episode, policy: EpisodePolicy, before: Arrays, move: Move
    ) -> Generator[Stepped, None, Arrays]:
        maze, action, forced = self.maze, move.action, move.forced
        maze.actions_left = self.budget - episode.ended_at
        try:
            after, _, terminated, _, info = maze.step(action)
        finally:
            maze.actions_left = math.inf
        episode.actions += info["cost"]
        episode.steps += 1
        episode.forced += forced
        episode.ending = info["verdict"]
        if advanced := maze.view.progress > episode.progress:
            episode.progress, episode.furthest = maze.view.progress, len(maze.walk.outcomes)
        policy.note(move, after, info["error"], advanced)
        yield (event := Stepped(maze, episode.ended_at, len(maze.graph.visits), maze.change, move))
        assert event.change
        episode.rewards.update(maze.reward.parts(event.change))
        if not (self.greedy or isinstance(action, Action)):
            reward = partial(maze.reward, event.change)
            facts = terminated, episode.claimed, info["cost"], forced
            self.agent.observe(Transition(before, action, reward, after, *facts))
        if not episode.ending and self.stopped():
            episode.ending = "interrupted"
        return after
