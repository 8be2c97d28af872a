"""The learners' twin without a network: their traits and backtracking, under fixed weights."""

import numpy as np
from pydantic import NonNegativeFloat

from rlbdd.agents.backtrack import Standing
from rlbdd.agents.base import Agent, Backtrack, Brief, Observation, Share, offered
from rlbdd.maze.ways import GOAL, Way


class Heuristic(Agent):
    reads_features = False
    has_policy = True

    def __init__(
        self,
        brief: Brief,
        *,
        backtrack: Backtrack = True,
        temperature: NonNegativeFloat = 0.3,
        repeat: Share = 0.9,
    ) -> None:
        super().__init__(brief, backtrack)
        self._temperature, self._repeat = temperature, repeat

    def act(self, observation: Observation, greedy: bool = False) -> int:
        scores = observation["promise"][: offered(observation)]
        self.last_scores = scores.tolist()
        noise = 0 if greedy else self.rng.gumbel(0, self._temperature, len(scores))
        return int(np.argmax(scores + noise))

    def way_back(self, standing: Standing) -> Way | None:
        """Where a learner would practise its route, this one replays the cheapest that it knows."""
        if self.backtrack and standing.best_cost is not None and self.rng.random() < self._repeat:
            return standing.graph.ways().get(GOAL)
        return super().way_back(standing)
