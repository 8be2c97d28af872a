"""What every agent's episode has in common: the way back that opens it, and when to give up."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from rlbdd.agents.backtrack import Standing
from rlbdd.agents.base import Agent, Observation, Stop
from rlbdd.browser.actions import Action
from rlbdd.config.settings import EpisodeLimits
from rlbdd.maze.candidate import is_plain_link
from rlbdd.maze.env import Maze
from rlbdd.maze.graph import Graph
from rlbdd.maze.view import View
from rlbdd.maze.ways import GOAL, Way

ROUTE_FAILED = "route failed"
_WORN_SCORE = -1.0
# What a decision takes from the episode's patience, where it is not 1.
_ON_A_WORN_PAGE, _TO_A_NEW_STATE = 3, 0.5


class Move(NamedTuple):
    action: int | Action
    forced: bool  # a step of the way back, which the agent did not choose
    scores: Sequence[float] = ()  # the agent's own, of the candidates that it chose among


class EpisodeEnd(NamedTuple):
    name: str
    ends_the_run: bool = False


class Return:
    """Follows a way for as long as the site does."""

    def __init__(self, way: Way | None, graph: Graph) -> None:
        self._keys = list(way.keys if way else ())
        self._openers = dict(graph.openers)

    def next_step(self, view: View) -> int | None:
        """None at the end, or where the way has changed: exploring goes on from there."""
        del self._keys[: links_to_skip(self._keys, view)]
        key = next(iter(self._keys), None)
        # A branch of a menu opens with no change of state, so no way has that step.
        while key and view.index_of(key) is None and key in self._openers:
            self._keys.insert(0, key := self._openers.pop(key))
        index = view.index_of(self._keys.pop(0)) if key else None
        if index is None:
            self._keys.clear()
        return index


def links_to_skip(keys: Sequence[str], view: View) -> int:
    """How many steps of a way only lead to a link that this page has as well."""
    plain_links = list(takewhile(is_plain_link, keys))
    here = [index for index, key in enumerate(plain_links) if view.index_of(key) is not None]
    return here[-1] if here else 0


class EpisodePolicy:
    """Leads an agent back to where it wants to go on, then lets it choose while that pays."""

    def __init__(
        self, agent: Agent, maze: Maze, standing: Standing, limits: EpisodeLimits, greedy: bool
    ) -> None:
        self._agent, self._maze, self._limits, self._greedy = agent, maze, limits, greedy
        self._way = way = None if greedy else agent.way_back(standing)
        self.start = way.start if way else None
        self.backtracks = bool(way and way.keys and way.end != GOAL)
        self.is_the_only_one = agent.follows_route or greedy
        self._can_go_back = agent.backtrack is True
        self._is_searching = self._can_go_back and standing.best_cost is None
        self._led: Iterator[Action] = iter(())
        self._chosen, self._idle, self._has_failed = 0, 0.0, False

    def lead(self, actions: Iterable[Action]) -> None:
        """In place of the agent's way back."""
        self._way, self._led, self.backtracks = None, iter(actions), False

    def begin(self, observation: Observation) -> None:
        self._returning = Return(self._way, self._maze.graph)
        while self._maze.recalled:
            self._agent.hear_of(self._maze.recalled.popitem()[1], self._maze.observation_of)
        self._show(observation)

    def decide(self, observation: Observation) -> Move | EpisodeEnd:
        if self._has_failed:
            return EpisodeEnd(ROUTE_FAILED)
        if led := next(self._led, None):
            return Move(led, forced=True)
        if self._is_out_of_steps:
            return EpisodeEnd("out of steps")
        if (step := self._returning.next_step(self._maze.view)) is not None:
            return Move(step, forced=True)
        self._had_work = self._maze.has_work_here if self._can_go_back else None
        if self._had_work is False:
            return EpisodeEnd("nothing left here")
        graph, is_searching = self._maze.graph, self._is_searching and not self._greedy
        if is_searching and (way := self._agent.better_way(observation, graph)):
            if way.start:
                return EpisodeEnd(Stop.EPISODE.value)
            self._returning = Return(way, graph)
            if (step := self._returning.next_step(self._maze.view)) is not None:
                return Move(step, forced=True)
        choice = self._agent.act(observation, self._greedy)
        if isinstance(choice, Stop):
            return EpisodeEnd(choice.value, choice is Stop.RUN)
        return Move(choice, forced=False, scores=self._agent.last_scores)

    def note(self, move: Move, observation: Observation, error: str, advanced: bool) -> None:
        """Call after each step. `advanced` says that the episode is further along than ever."""
        self._show(observation)
        self._chosen += not move.forced
        is_written = isinstance(move.action, Action) and not self._agent.asks_a_model
        self._has_failed = is_written and bool(error)
        if advanced or move.forced or self._had_work:
            self._idle = 0
        elif self._is_worn:
            self._idle += _ON_A_WORN_PAGE
        else:
            is_new = self._maze.graph.visits[self._maze.view.state] == 1
            self._idle += _TO_A_NEW_STATE if is_new else 1

    def _show(self, observation: Observation) -> None:
        self._agent.see(self._maze.view)
        self._best_score = self._agent.appraise(observation)

    @property
    def _is_worn(self) -> bool:
        """With nothing good left here, a search that can go back had better do so."""
        last = self._maze.walk.outcomes[-1:]
        is_scrolling = any(each.action == Action("scroll", text="down") for each in last)
        return self._is_searching and self._best_score < _WORN_SCORE and not is_scrolling

    @property
    def _is_out_of_steps(self) -> bool:
        if self._agent.follows_route or self._agent.asks_a_model:
            return False
        is_idle = not self._greedy and self._idle >= self._limits.patience
        return is_idle or self._chosen >= self._limits.limit
