"""What a learner's network makes of every candidate that it has seen, and where the best one is."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.base import Observation
from rlbdd.browser.urls import place
from rlbdd.maze.scores import first_score
from rlbdd.maze.ways import Way

if TYPE_CHECKING:  # so that importing an agent does not load the maze and the browser
    from rlbdd.maze.graph import Graph
    from rlbdd.maze.scores import Lead
    from rlbdd.maze.view import View

# A trained score is the logarithm of a candidate's odds of being on the shortest way.
OF_A_TRY = 2.5  # times what a try takes from the heuristic score
_OF_AN_ACTION = 0.35  # on the way to it
_OF_LEAVING = 1.0  # so that the search does not go to and fro between equals
_OF_A_FAILED_WAY, _OF_GIVING_UP, _OF_A_KNOWN_PAGE = 2.0, 2.0, 6.0
_OF_PROGRESS = 6.0  # for work on a page that already meets some requirements
_REVIEWED = 8
_ACTIONS_OF_A_WRITE = 10  # that would have to be made again


@dataclass
class _Seen:
    observation: Observation
    leads: "tuple[Lead, ...]"
    keys: list[str]
    form: str  # the place of its page
    stays: NDArray[np.bool_]  # for each candidate, whether it works on the page and does not leave
    opens: list[str]  # the page that it links to, if any
    lowered: list[float]  # how far the maze had put it below its heuristic score
    progress: float
    ranked: list[tuple[float, int]] = field(default_factory=list)


class Outlook:
    """`scores` gives those of a page's candidates, as if none had been tried."""

    def __init__(self, scores: Callable[[Observation], NDArray[Any]]) -> None:
        self._scores = scores
        self._seen: dict[str, _Seen] = {}
        self._failed_ways: Counter[str] = Counter()
        self._given_up: Counter[str] = Counter()  # forms that were begun and left
        self._begun = ""
        self._opened: set[str] = set()
        self._lowered: dict[str, float] = {}  # each control, when it was last seen

    def note(self, view: "View", observation: Observation) -> None:
        del self._failed_ways[view.node]
        stage, count = f"{view.parts_done} {view.deeds}", max(len(view.leads), 1)
        form = f"{view.parts_done} {place(view.page.url)}"
        if self._begun and (self._begun != form or not view.last):
            self._given_up[self._begun] += not (view.last and view.last.writes)
        self._begun = form * (view.edited or (self._begun == form and bool(view.last)))
        self._opened.add(f"{stage} {view.page.url}")
        earlier = self._seen.get(view.came_from)
        if earlier and view.came_by in earlier.keys:
            self._opened.add(earlier.opens[earlier.keys.index(view.came_by)])  # it may redirect
        kept = {
            name: each if name == "page" else each[:count].astype(np.float16)
            for name, each in observation.items()
        }
        self._seen[view.node] = seen = _Seen(
            kept,
            view.leads,
            [each.key for each in view.candidates],
            form,
            np.array([each.stays for each in view.candidates], bool),
            [each.address and f"{stage} {each.address}" for each in view.candidates],
            [
                first_score(candidate, traits) - lead.prior
                for lead, candidate, traits in zip(
                    view.leads, view.candidates, view.traits, strict=True
                )
            ],
            view.progress,
        )
        self._lowered |= zip((each.on_site for each in view.leads), seen.lowered, strict=True)
        self._rank(seen, observation)

    def _rank(self, seen: _Seen, observation: Observation) -> None:
        scores = self._scores(observation).tolist()
        seen.ranked = sorted(zip(scores, range(len(seen.leads)), strict=False), reverse=True)

    def _doubt(self, seen: _Seen, at: int) -> float:
        """What the network cannot tell from the page alone."""
        if not seen.stays[at]:  # a page that has been seen counts by its own candidates
            return _OF_A_KNOWN_PAGE * bool(seen.opens[at] and seen.opens[at] in self._opened)
        return _OF_GIVING_UP * self._given_up[seen.form] - _OF_PROGRESS * seen.progress

    def doubts(self, node: str) -> list[float]:
        """What is taken from each of its candidates' scores."""
        seen = self._seen[node]
        return [self._doubt(seen, at) for at in range(len(seen.leads))]

    def review(self, graph: "Graph") -> None:
        """Has the present weights score the best states again."""
        for node in sorted(self._seen, key=lambda it: -self._best_lead(it, graph)[0])[:_REVIEWED]:
            self._rank(self._seen[node], self._seen[node].observation)

    def _best_lead(self, node: str, graph: "Graph") -> tuple[float, str]:
        """The worth of its best untried candidate, and what that is called on any page."""
        seen, best = self._seen[node], (-math.inf, "")
        for score, at in seen.ranked:
            if score + _OF_PROGRESS * seen.progress <= best[0]:
                break
            if graph.tries.is_untried(lead := seen.leads[at]):
                wear = OF_A_TRY * (lead.prior - graph.tries.score(lead))
                if not seen.stays[at]:  # it may have proved a dud since
                    wear += max(self._lowered[lead.on_site] - seen.lowered[at], 0)
                best = max(best, (score - wear - self._doubt(seen, at), lead.at_stage))
        return best[0] - _OF_A_FAILED_WAY * self._failed_ways[node], best[1]

    def _chosen(self, options: Iterable[tuple[float, Way]], least: float) -> Way | None:
        worth, way = max(options, key=lambda each: each[0], default=(least, None))
        if not way or worth <= least:
            return None
        self._failed_ways[way.end] += 1  # until it is seen
        return way

    def from_the_start(self, graph: "Graph") -> Way | None:
        ways = (each for each in graph.ways().values() if each.end in self._seen)
        options = ((self._best_lead(it.end, graph)[0] - _OF_AN_ACTION * it.cost, it) for it in ways)
        return self._chosen(options, -math.inf)

    def better_than(self, score: float, view: "View", graph: "Graph") -> Way | None:
        """To a state that is worth leaving this one for. With no `start`, it begins here."""
        least = score + _OF_LEAVING
        leads = {it: self._best_lead(it, graph) for it in self._seen if it != view.node}
        leads = {node: best for node, best in leads.items() if best[0] > least}
        if not leads:
            return None
        anew = 1 + _ACTIONS_OF_A_WRITE * (view.deeds + view.parts_done)
        ways = [(each, each.cost) for each in graph.ways_from(view)]
        ways += [(each, each.cost + anew) for each in graph.ways().values()]
        options = [
            (leads[way.end][0] - _OF_AN_ACTION * actions, way)
            for way, actions in ways
            if way.end in leads
        ]
        # A link or a menu that was seen elsewhere may be on this page too.
        here = {
            lead.at_stage: candidate.key
            for lead, candidate in zip(view.leads, view.candidates, strict=True)
            if candidate.element
            and not (candidate.stays or view.edited)
            and graph.tries.is_untried(lead)
        }
        options += [(worth, Way("", (here[it],), 1)) for worth, it in leads.values() if it in here]
        return self._chosen(options, least)
