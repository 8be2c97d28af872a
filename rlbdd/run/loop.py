"""The run loop. It serves every agent, and yields events for others to listen to."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from rlbdd.agents.base import Agent, Stop, Transition
from rlbdd.browser.actions import Action
from rlbdd.config.settings import EpisodeLimits
from rlbdd.core.errors import BrowserFault, SiteDown
from rlbdd.goal.evidence import Verdict
from rlbdd.maze.backtrack import Return, Standing, jobs_left
from rlbdd.maze.env import Maze, Observation
from rlbdd.maze.graph import GOAL, Way
from rlbdd.maze.walk import Walk

_FAULTS_IN_A_ROW = 8
_WORN_PROMISE = -1.0
_WORN_PAGE_STEPS = 3  # what a decision on a worn page takes from the episode's patience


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
    stored: bool | None = None  # whether the site's data passes the task's check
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
    def verified(self) -> bool | None:
        return self.stored if self.claimed else None

    @property
    def succeeded(self) -> bool:
        return self.claimed and self.verified is not False


@dataclass(frozen=True)
class Stepped:
    """After each reset and each decision, while the page is still as that left it."""

    maze: Maze
    actions: int
    states: int


@dataclass
class Loop:
    maze: Maze
    agent: Agent
    budget: int
    limits: EpisodeLimits
    seed: int
    count_records: Callable[[], int] | None  # the site's own check; no agent sees it
    stopped: Callable[[], bool]
    greedy: bool = False
    # A resumed run starts with these set.
    episodes_before: int = 0
    actions_before: int = 0
    best_cost: int | None = None

    def __iter__(self) -> Iterator[Stepped | Episode]:
        self._over = self.agent.is_finished
        last, faults = Episode(self.episodes_before, self.actions_before, actions=0), 0
        while not (self._over or self.stopped()) and last.ended_at + 1 < self.budget:
            episode = Episode(last.number + 1, last.ended_at)
            began = time.perf_counter()
            try:
                yield from self._episode(episode, self._way_back(last))
                faults = 0
            except (BrowserFault, SiteDown) as fault:
                self.maze.entrance.session.browser.close()  # the next reset starts another
                episode.ending, episode.fault = "fault", str(fault)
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
            self._over |= self.is_covered or self.agent.is_finished

    @property
    def covered(self) -> Coverage:
        graph = self.maze.graph
        return Coverage(len(graph.visits), len(graph.pages), len(graph.elements))

    def _way_back(self, last: Episode) -> Way | None:
        if self.greedy or not (self.maze.graph.nodes or self.maze.auditing):
            return None
        trail = last.walk.nodes if last.walk else ()
        return self.agent.way_back(Standing(self.maze.graph, self.best_cost, last.claimed, trail))

    def _episode(self, episode: Episode, way: Way | None) -> Iterator[Stepped]:
        maze = self.maze
        seed = self.seed if episode.number == 1 else None
        observation, _ = maze.reset(seed=seed, options={"start": way and way.start})
        self._show(observation)
        episode.walk, episode.backtracked = maze.walk, bool(way and way.keys and way.end != GOAL)
        episode.progress = maze.view.progress
        records = self.count_records() if self.count_records else None
        returning = Return(way, maze.graph)
        idle = 0.0
        yield Stepped(maze, episode.ended_at, len(maze.graph.visits))
        while not episode.ending:
            forced = returning.next_step(maze.view)
            has_work = maze.has_work_here
            if forced is None and self._goes_by_jobs and not has_work:
                episode.ending = "nothing left here"
                break
            choice = forced if forced is not None else self.agent.act(observation, self.greedy)
            if isinstance(choice, Stop):
                episode.ending, self._over = choice.value, choice is Stop.RUN
                break
            if episode.ended_at + maze.most_cost(choice) > self.budget:
                episode.ending, self._over = "budget", True
                break
            observation = self._step(episode, observation, choice, forced is not None)
            advanced = maze.view.progress > episode.progress
            if advanced:
                episode.progress, episode.furthest = maze.view.progress, len(maze.walk.outcomes)
            is_news = advanced or maze.graph.visits[maze.view.state] == 1
            wear = _WORN_PAGE_STEPS if self._is_worn else 0.5 if is_news else 1
            idle = (
                0
                if advanced or (has_work and self._goes_by_jobs) or forced is not None
                else idle + wear
            )
            yield Stepped(maze, episode.ended_at, len(maze.graph.visits))
            if not episode.ending and self.stopped():
                episode.ending = "interrupted"
            elif not episode.ending and self._out_of_steps(episode, idle):
                episode.ending = "out of steps"
        self._over |= self.agent.follows_route or self.greedy
        if episode.claimed:
            self.best_cost = min(episode.actions - 1, self.best_cost or self.budget)
        if self.count_records and records is not None:
            episode.stored = self.count_records() > records

    @property
    def _goes_by_jobs(self) -> bool:
        return not self.maze.task.goal and self.agent.backtrack is True

    @property
    def is_covered(self) -> bool:
        """With no goal: whether every job that can be reached has been done."""
        graph = self.maze.graph
        if self.maze.task.goal or not graph.nodes:
            return False
        left = {name for name, _ in jobs_left(graph)}
        return not left or not (left & graph.jumps.keys() or left & graph.ways().keys())

    def _show(self, observation: Observation) -> None:
        self.agent.see(self.maze.view)
        self._promise = self.agent.appraise(observation)

    @property
    def _is_worn(self) -> bool:
        """With nothing promising left here, a search that can go back had better do so."""
        if self.agent.backtrack is not True or self.best_cost is not None:
            return False
        last = self.maze.walk.outcomes[-1:]
        is_scrolling = any(each.action == Action("scroll", text="down") for each in last)
        return self._promise < _WORN_PROMISE and not is_scrolling

    def _out_of_steps(self, episode: Episode, idle: float) -> bool:
        if self.agent.follows_route or self.agent.asks_a_model:
            return False
        chosen = episode.steps - episode.forced
        return chosen >= self.limits.limit or (not self.greedy and idle >= self.limits.patience)

    def _step(
        self, episode: Episode, observation: Observation, choice: int | Action, forced: bool
    ) -> Observation:
        after, _, terminated, _, info = self.maze.step(choice)
        self._show(after)
        episode.actions += info["cost"]
        episode.steps += 1
        episode.forced += forced
        episode.rewards.update(info["rewards"])
        episode.ending = info["verdict"]
        if isinstance(choice, Action):
            has_failed = info["error"] and not self.agent.asks_a_model
            episode.ending = episode.ending or ("route failed" if has_failed else "")
        elif not self.greedy:
            reward = partial(self.maze.reward, self.maze.change)
            self.agent.observe(
                Transition(
                    observation,
                    choice,
                    reward,
                    after,
                    terminated,
                    episode.claimed,
                    info["cost"],
                    forced,
                )
            )
        return after
