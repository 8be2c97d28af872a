"""What a learner's network makes of every candidate that it has seen, and where the best one is."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from rlbdd.agents.base import Observation
from rlbdd.maze.ways import Way

if TYPE_CHECKING:  # so that importing an agent does not load the maze and the browser
    from rlbdd.maze.graph import Graph
    from rlbdd.maze.scores import Lead
    from rlbdd.maze.view import View

# A trained score is the logarithm of a candidate's odds of being on the shortest way.
OF_A_TRY = 2.5  # times what a try takes from the heuristic score
_OF_AN_ACTION = 0.35  # on the way to it
_OF_LEAVING = 0.3  # so that the search does not go to and fro between equals
_OF_A_FAILED_WAY = 2.0
_ACTIONS_OF_A_WRITE = 10  # that would have to be made again


@dataclass
class _Seen:
    observation: Observation
    leads: "tuple[Lead, ...]"
    ranked: "list[tuple[float, Lead]]"


class Outlook:
    """`scores` gives those of a page's candidates, as if none had been tried."""

    def __init__(self, scores: Callable[[Observation], NDArray[Any]]) -> None:
        self._scores = scores
        self._seen: dict[str, _Seen] = {}
        self._failed_ways: Counter[str] = Counter()

    def note(self, view: "View", observation: Observation) -> None:
        del self._failed_ways[view.node]
        if view.node not in self._seen:
            count = max(len(view.leads), 1)
            kept = {name: each if name == "page" else each[:count].astype("f2") for name, each in observation.items()}
            self._seen[view.node] = seen = _Seen(kept, view.leads, [])
            self._rank(seen, observation)

    def _rank(self, seen: _Seen, observation: Observation) -> None:
        seen.ranked = sorted(zip(self._scores(observation).tolist(), seen.leads, strict=False), reverse=True)

    def review(self, graph: "Graph", most: int = 8) -> None:
        """Has the present weights score the best states again."""
        for node in sorted(self._seen, key=lambda each: -self._worth(each, graph))[:most]:
            self._rank(self._seen[node], self._seen[node].observation)

    def _worth(self, node: str, graph: "Graph") -> float:
        best = float("-inf")
        for score, lead in self._seen[node].ranked:
            if score <= best:
                break
            if graph.tries.is_untried(lead):
                best = max(best, score + OF_A_TRY * (graph.tries.score(lead) - lead.prior))
        return best - _OF_A_FAILED_WAY * self._failed_ways[node]

    def _best(self, ways: Iterable[tuple[Way, int]], graph: "Graph", least: float) -> Way | None:
        """Each way comes with the actions that it takes."""
        best = None
        for way, actions in ways:
            if way.end in self._seen:
                worth = self._worth(way.end, graph) - _OF_AN_ACTION * actions
                best, least = (way, worth) if worth > least else (best, least)
        self._failed_ways.update([best.end] if best else [])  # until it is seen
        return best

    def from_the_start(self, graph: "Graph") -> Way | None:
        return self._best(((it, it.cost) for it in graph.ways().values()), graph, float("-inf"))

    def better_than(self, score: float, view: "View", graph: "Graph") -> Way | None:
        """To a state that is worth leaving this one for. With no `start`, it begins here."""
        least = score + _OF_LEAVING
        if all(self._worth(each, graph) <= least for each in self._seen if each != view.node):
            return None
        anew = 1 + _ACTIONS_OF_A_WRITE * (view.deeds + view.parts_done)
        ways = [(each, each.cost) for each in graph.ways_from(view)]
        ways += [(each, each.cost + anew) for each in graph.ways().values()]
        return self._best((each for each in ways if each[0].end != view.node), graph, least)
