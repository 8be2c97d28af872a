"""Chooses the stored state to go back to after an episode."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from rlbdd.maze.ways import GOAL, Way

if TYPE_CHECKING:  # so that importing an agent does not load the maze and the browser
    from rlbdd.maze.graph import Graph
    from rlbdd.maze.objective import Objective, Returns


@dataclass(frozen=True)
class Standing:
    """Where a run stands between two episodes."""

    objective: "Objective"
    best_cost: int | None  # of the cheapest success
    just_succeeded: bool
    trail: Sequence[str]  # the nodes of the last episode

    @property
    def graph(self) -> "Graph":
        return self.objective.graph


class Backtracker:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.corrections: dict[str, float] = {}  # a learner's, of each lead's score by `at_node`
        self._returns: Returns = Counter()
        self._shortcuts_tried: set[tuple[str, ...]] = set()

    def shortcut(self, graph: "Graph", best_cost: int) -> Way | None:
        """A way to the goal, pieced together from several episodes, that beats the best one."""
        way = graph.ways().get(GOAL)
        if not way or way.cost >= best_cost or (way.start, *way.keys) in self._shortcuts_tried:
            return None
        self._shortcuts_tried.add((way.start, *way.keys))
        return way

    def latest(self, standing: Standing) -> Way | None:
        """To the last stored state with an untried action, and through one of those, unranked."""
        graph, ways = standing.graph, standing.graph.ways()
        for name in reversed([*graph.nodes, *standing.trail]):
            untried = [lead for lead in graph.nodes[name].leads if graph.tries.is_untried(lead)]
            if name in ways and self._returns[name] < len(graph.nodes[name].leads) and untried:
                self._returns[name] += 1
                lead = untried[self._rng.integers(len(untried))]
                return ways[name].then(lead.at_node.removeprefix(f"{name} "))
        return None

    def frontier(self, objective: "Objective") -> Way | None:
        return objective.frontier(self._rng, self._returns, self.corrections)
