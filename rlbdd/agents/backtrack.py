"""Chooses the stored state to go back to after an episode."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from rlbdd.maze.candidates import is_plain_link
from rlbdd.maze.graph import GOAL, Graph, Way
from rlbdd.maze.objective import Objective, Returns
from rlbdd.maze.view import View


@dataclass(frozen=True)
class Standing:
    """Where a run stands between two episodes."""

    objective: Objective
    best_cost: int | None  # of the cheapest success
    just_succeeded: bool
    trail: Sequence[str]  # the nodes of the last episode

    @property
    def graph(self) -> Graph:
        return self.objective.graph


class Backtracker:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.corrections: dict[str, float] = {}  # a learner's, of each lead's score by `at_node`
        self._returns: Returns = Counter()
        self._shortcuts_tried: set[tuple[str, ...]] = set()

    def shortcut(self, graph: Graph, best_cost: int) -> Way | None:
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

    def frontier(self, objective: Objective) -> Way | None:
        return objective.frontier(self._rng, self._returns, self.corrections)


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
