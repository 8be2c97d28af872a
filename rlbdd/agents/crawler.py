"""A Crawljax-style crawler: fires each control once, and knows nothing of the goal."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal

from numpy.typing import NDArray

from rlbdd.agents.backtrack import Standing
from rlbdd.agents.base import Agent, Brief, Observation, Stop
from rlbdd.browser.urls import place
from rlbdd.core.packing import Arrays, packed, unpacked
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.view import View
from rlbdd.maze.ways import Way

_RETURNS_IN_VAIN = 2  # before a state counts as lost


def _control(candidate: Candidate, view: View) -> str:
    """A link is fired once on the site. A button is fired again once its form has been filled."""
    if candidate.element and candidate.element.href:
        return candidate.family
    return f"{place(view.page.url)} {view.edited} {candidate.family}"


class Crawler(Agent):
    reads_features = False

    def __init__(self, brief: Brief, *, order: Literal["depth", "breadth"] = "depth") -> None:
        super().__init__(brief)
        self._depth_first = order == "depth"
        self._controls: dict[
            str, dict[str, str]
        ] = {}  # by node, as found: candidate key -> control
        self._fired: set[str] = set()
        self._returns: Counter[str] = Counter()  # since the node was last arrived at
        self._aim = ""

    def see(self, view: View) -> None:
        super().see(view)
        self._returns.pop(view.node, None)
        if view.node not in self._controls:
            onward = [each for each in view.candidates if each.kind != "back"]
            shuffled = [onward[index] for index in self.rng.permutation(len(onward))]
            shuffled.sort(key=lambda each: each.kind != "form")  # Crawljax fills, then clicks
            self._controls[view.node] = {each.key: _control(each, view) for each in shuffled}

    def _unfired(self, node: str) -> list[str]:
        return [key for key, control in self._controls[node].items() if control not in self._fired]

    def act(self, observation: Observation, greedy: bool = False) -> int | Stop:
        view = self.view
        # Breadth first, it stays only to finish the state that it came for, or a form.
        if self._depth_first or view.edited or self._aim in ("", view.node):
            for key in self._unfired(view.node):
                self._fired.add(self._controls[view.node][key])
                if (index := view.index_of(key)) is not None:
                    self._aim = self._aim or view.node
                    return index
        return Stop.EPISODE

    def way_back(self, standing: Standing) -> Way | None:
        ways = standing.graph.ways()
        waiting = [
            node
            for node in self._controls
            if node in ways and self._returns[node] < _RETURNS_IN_VAIN and self._unfired(node)
        ]
        if not waiting:  # the site is crawled; go again, in another order
            self._controls, self._fired, self._aim = {}, set(), ""
            return None
        nearest = min(waiting, key=lambda node: len(ways[node].keys))
        self._aim = waiting[-1] if self._depth_first else nearest
        self._returns[self._aim] += 1
        return ways[self._aim]

    def memory(self) -> Arrays:
        return {"crawled": packed([self._controls, sorted(self._fired)])}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self._controls, fired = unpacked(memory["crawled"])
        self._fired = set(fired)
