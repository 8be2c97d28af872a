"""What the run loop asks of an agent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from rlbdd.agents.backtrack import Backtracker, Standing
from rlbdd.browser.actions import Action
from rlbdd.core.packing import Arrays
from rlbdd.maze.ways import Way

if TYPE_CHECKING:  # so that importing an agent does not load the maze and the browser
    from rlbdd.encoders.base import Encoder
    from rlbdd.maze.env import Maze
    from rlbdd.maze.graph import Graph
    from rlbdd.maze.view import View

Observation = Mapping[str, NDArray[Any]]
Backtrack = bool | Literal["latest"]
Share = Annotated[float, Field(ge=0, le=1)]

# After a success is known, most episodes go from the start, to practise and improve on it.
_BACKTRACK_AFTER_SUCCESS = 0.5


class Stop(Enum):
    """What an agent may answer in place of an action."""

    EPISODE = "gave up"
    RUN = "route ended"


@dataclass(frozen=True)
class Brief:
    """What an agent is told before a run."""

    encoder: "Encoder"
    seed: int
    route: Sequence[Action] = ()  # given only to an agent that `follows_route`
    assistant: object = None  # the run's language model, for one that `asks_a_model`


@dataclass(frozen=True)
class Transition:
    observation: Observation
    action: int
    reward: Callable[[], float]  # novelty fades, so ask when the transition is used
    next_observation: Observation
    terminated: bool  # the task ended; an episode that merely ran out of steps has not
    succeeded: bool
    cost: int
    forced: bool  # taken by backtracking, not chosen by the agent


def offered(observation: Observation) -> int:
    """How many actions there are to choose from. On an empty page, one that does nothing."""
    return max(int(observation["mask"].sum()), 1)


class Agent:
    reads_features = True  # if not, the encoder is never run
    has_policy = False  # if so, it is evaluated greedily after the run
    follows_route = False
    asks_a_model = False  # if so, it ends its own episodes
    needs_a_goal = False
    is_finished = False  # once it is, no further episode begins
    stops_at_a_success = False  # the run does, and nothing will use what is learned from that
    last_scores: Sequence[float] = ()  # `act` may give its candidates' here, for the trace
    view: "View"

    def __init__(self, brief: Brief, backtrack: Backtrack = False) -> None:
        self.backtrack = backtrack
        self.rng = np.random.default_rng(brief.seed)
        self.backtracker = Backtracker(self.rng)

    @property
    def learns(self) -> bool:
        return type(self).observe is not Agent.observe

    def enter(self, maze: "Maze") -> None:
        """Called once, before the first episode."""

    def see(self, view: "View") -> None:
        """Called with each page that an observation is made of: its labels, keys and state."""
        self.view = view

    def hear_of(self, view: "View", observe: Callable[["View"], Observation]) -> None:
        """Called before the first step, with each page that an earlier goal has come to."""

    def appraise(self, observation: Observation) -> float:
        """Called after `see`. The best score of any candidate: a low one ends the episode soon."""
        return float(observation["promise"][: offered(observation)].max())

    def act(self, observation: Observation, greedy: bool = False) -> int | Action | Stop:
        """The index of a candidate, or an action of its own."""
        raise NotImplementedError

    def observe(self, transition: Transition) -> None:
        """Called after every step."""

    def end_episode(self) -> dict[str, float]:
        """Called after every episode; what it returns is recorded with it."""
        return {}

    def way_back(self, standing: Standing) -> Way | None:
        """The steps that the next episode begins with."""
        if self.backtrack == "latest":
            return None if standing.just_succeeded else self.backtracker.latest(standing)
        if not self.backtrack:
            return None
        if standing.best_cost is not None:
            if shortcut := self.backtracker.shortcut(standing.graph, standing.best_cost):
                return shortcut
            if standing.just_succeeded or self.rng.random() >= _BACKTRACK_AFTER_SUCCESS:
                return None
        return self._frontier(standing)

    def _frontier(self, standing: Standing) -> Way | None:
        return self.backtracker.frontier(standing.objective)

    def better_way(self, observation: Observation, graph: "Graph") -> Way | None:
        """Asked before `act` while there is no success: a way to leave this page by.

        One with no `start` is followed from here. Any other ends the episode.
        """
        return None

    def weights(self) -> Arrays:
        """What a checkpoint holds, for another run to start from."""
        return {}

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        """Take up what `weights` gave."""

    def start_from(self, weights: Mapping[str, NDArray[Any]]) -> None:
        """Take up weights that were trained elsewhere, before the run."""
        self.load(weights)

    def memory(self) -> Arrays:
        """What else a resumed run needs, between episodes."""
        return {}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        """Take up what `memory` gave."""
