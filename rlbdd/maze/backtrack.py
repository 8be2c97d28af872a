"""Chooses the stored state to go back to after an episode."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from rlbdd.goal.evidence import FAINT
from rlbdd.maze.candidates import is_plain_link
from rlbdd.maze.cover import Jobs
from rlbdd.maze.graph import GOAL, Graph, Way
from rlbdd.maze.jobs import MAJOR
from rlbdd.maze.scores import Lead
from rlbdd.maze.view import View

_PROGRESS_WEIGHT = 6.0
_ACTION_WEIGHT = 0.08
_BLIND_ACTION_WEIGHT = 0.4  # with no sign of the goal, search breadth first
_RETURN_WEIGHT = 0.5
_STAGE_WEIGHT = 0.6  # a wrong turn that looks like progress has many states to return to
_MISSED_WEIGHT = 1.2  # a value that wrong results lack has to be found first
_MOST_MISSES = 3
_NOISE = 0.4
_JOB_ACTION_WEIGHT = 0.35
_JOB_NOISE = 0.1
_JOB_MARGIN = 0.3  # a job at hand saves the action of going to a better one
_RETURNS_TO_A_JOB = 3  # the site may have changed, so that it is no longer there


@dataclass(frozen=True)
class Standing:
    """Where a run stands between two episodes."""

    graph: Graph
    best_cost: int | None  # of the cheapest success
    just_succeeded: bool
    trail: Sequence[str]  # the nodes of the last episode


class Backtracker:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self.advice: dict[str, float] = {}  # that a learner adds to a lead's promise, by `at_node`
        self._returns: Counter[str] = Counter()
        self._stage_returns: Counter[float] = Counter()
        self._last_aim = "", 0  # with no goal: a node, and its state's visits when it was chosen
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

    def frontier(self, graph: Graph) -> Way | None:
        """The way to a state that is far along, cheap to reach, and has a good untried action."""
        if isinstance(graph.tries, Jobs):
            return self._to_a_job(graph, graph.tries)
        best, best_score = None, -np.inf
        ways = graph.ways()
        for name, node in graph.nodes.items():
            untried = [
                graph.tries.promise(lead) + self.advice.get(lead.at_node, 0.0)
                for lead in node.leads
                if graph.tries.is_untried(lead)
            ]
            if not untried or name not in ways:
                continue
            score = (
                max(untried)
                + _PROGRESS_WEIGHT * node.progress
                + _MISSED_WEIGHT * sum(min(graph.missed[each], _MOST_MISSES) for each in node.found)
                - (_BLIND_ACTION_WEIGHT if node.progress < FAINT else _ACTION_WEIGHT)
                * ways[name].cost
                - _RETURN_WEIGHT * self._returns[name]
                - _STAGE_WEIGHT * self._stage_returns[round(node.progress, 1)]
                + self._rng.gumbel(scale=_NOISE)
            )
            if score > best_score:
                best, best_score = name, score
        if best is None:
            return None
        self._returns[best] += 1
        self._stage_returns[round(graph.nodes[best].progress, 1)] += 1
        return ways[best]

    def _to_a_job(self, graph: Graph, jobs: Jobs) -> Way | None:
        name, visits = self._last_aim
        if name and graph.visits[graph.nodes[name].state] == visits:
            self._returns[name] += 1  # the way did not lead there: the site has changed
            if name in graph.jumps or self._returns[name] > 1:
                graph.forget_jobs(name)
        ways = graph.ways()
        left = [(lead, ways[name]) for name, lead in jobs_left(graph) if name in ways]
        if not left:
            return None
        worths = np.array([jobs.worth(lead) - _JOB_ACTION_WEIGHT * way.cost for lead, way in left])
        lead, way = left[int(np.argmax(worths + self._rng.gumbel(0, _JOB_NOISE, len(left))))]
        is_major = jobs.worth(lead) >= MAJOR
        jobs.bar = (MAJOR if is_major else min(jobs.worth(lead), float(worths.max()))) - _JOB_MARGIN
        self._returns[lead.at_stage] += 1
        if self._returns[lead.at_stage] == _RETURNS_TO_A_JOB:
            jobs.give_up(lead)
        self._last_aim = way.end, graph.visits[graph.nodes[way.end].state]
        # A learner may pass the job over, time after time.
        is_forced = self._returns[lead.at_stage] == _RETURNS_TO_A_JOB - 1
        return way.then(lead.at_node.removeprefix(f"{way.end} ")) if is_forced else way


def has_a_major_job(graph: Graph) -> bool:
    """With a goal there are no jobs, and exploring is never held back for want of one."""
    jobs = graph.tries
    if not isinstance(jobs, Jobs):
        return True
    ways = graph.ways()
    return any(
        name in ways
        and jobs.worth(lead) - _JOB_ACTION_WEIGHT * max(ways[name].cost - 1, 0) >= MAJOR
        for name, lead in jobs_left(graph)
    )


def jobs_left(graph: Graph) -> Iterator[tuple[str, Lead]]:
    for name, node in graph.nodes.items():
        yield from ((name, lead) for lead in node.leads if graph.tries.is_untried(lead))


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
