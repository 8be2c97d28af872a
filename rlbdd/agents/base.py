"""What the run loop asks of an agent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.browser.actions import Action

Observation = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Brief:
    """What an agent is told before a run."""

    page_size: int
    candidate_size: int
    seed: int
    route: Sequence[Action] = ()  # given only to an agent that `follows_route`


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


class Agent:
    learns = False  # if so, its greedy policy is evaluated after the run
    follows_route = False

    def __init__(self, brief: Brief, backtrack: bool = False) -> None:
        self.backtrack = backtrack
        self.rng = np.random.default_rng(brief.seed)

    def act(self, observation: Observation, greedy: bool = False) -> int | Action | None:
        """The index of a candidate, or an action of its own. None ends the run."""
        raise NotImplementedError

    def observe(self, transition: Transition) -> None:
        """Called after every step."""

    def end_episode(self) -> dict[str, float]:
        """Called after every episode; what it returns is recorded with it."""
        return {}

    def weights(self) -> dict[str, NDArray[Any]]:
        """What a checkpoint holds."""
        return {}

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        """Take up what `weights` gave."""

    def memory(self) -> dict[str, NDArray[Any]]:
        """What else a resumed run needs, between episodes."""
        return {}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        """Take up what `memory` gave."""
