"""WebExplor-style tabular Q-learning, rewarded for rare transitions."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, NonNegativeFloat

from rlbdd.agents.backtrack import Standing
from rlbdd.agents.base import Agent, Brief, Observation, Transition
from rlbdd.core.packing import Arrays, packed, unpacked
from rlbdd.maze.view import View
from rlbdd.maze.ways import Way


class QLearning(Agent):
    reads_features = False

    def __init__(
        self,
        brief: Brief,
        *,
        backtrack: bool = True,
        gamma: Annotated[float, Field(ge=0, lt=1)] = 0.95,
        temperature: NonNegativeFloat = 0.1,
        reward_weight: float = 1.0,
    ) -> None:
        super().__init__(brief)
        self._replays = backtrack
        self._gamma, self._temperature, self._reward_weight = gamma, temperature, reward_weight
        # The most that curiosity can ever pay. From 0, what was tried would beat what was not.
        self._untried = 1 / (1 - gamma)
        self._table: dict[str, dict[str, float]] = {}  # node -> candidate's key -> value
        self._taken: Counter[tuple[str, str, str]] = Counter()  # node, key, next node
        self._views: list[View] = []  # the last two
        self._nodes_known = 0

    def see(self, view: View) -> None:
        super().see(view)
        self._views = [*self._views[-1:], view]
        self._table.setdefault(view.node, {})

    def values(self, view: View) -> list[float]:
        row = self._table[view.node]
        return [row.get(each.key, self._untried) for each in view.candidates] or [0.0]

    def act(self, observation: Observation, greedy: bool = False) -> int:
        self.last_scores = self.values(self.view)
        values = np.array(self.last_scores)
        return int(np.argmax(values + self.rng.gumbel(0, self._temperature, len(values))))

    def observe(self, transition: Transition) -> None:
        before, after = self._views
        if not before.candidates:
            return
        move = (before.node, before.candidates[transition.action].key, after.node)
        self._taken[move] += 1
        reward = (1 + self._taken[move]) ** -0.5 + self._reward_weight * transition.reward()
        # Every step is paid for, so beside going on, a goal that ended the pay would be shunned.
        at_end = self._untried if transition.succeeded else 0.0
        ahead = at_end if transition.terminated else max(self.values(after))
        self._table[before.node][move[1]] = reward + self._gamma * ahead

    def way_back(self, standing: Standing) -> Way | None:
        """When an episode has found no new state, go through the rarest transition."""
        is_stuck, self._nodes_known = len(self._table) == self._nodes_known, len(self._table)
        if not (self._replays and is_stuck):
            return None
        ways = standing.graph.ways()
        moves = [move for move in self._taken if move[0] in ways and move[0] != move[2]]
        if not moves:
            return None
        counts = np.array([self._taken[move] for move in moves])
        node, key, _ = moves[int(np.argmin(counts + self.rng.random(len(moves))))]
        return ways[node].then(key)

    def memory(self) -> Arrays:
        return {"table": packed([self._table, list(self._taken.items())])}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self._table, taken = unpacked(memory["table"])
        self._taken = Counter({tuple(move): count for move, count in taken})
