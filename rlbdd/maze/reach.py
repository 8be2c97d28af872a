"""The objective of reaching a goal."""

from collections.abc import Mapping

import numpy as np

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.goal.parser import parse
from rlbdd.goal.progress import FAINT
from rlbdd.goal.task import Task
from rlbdd.maze.duds import Duds
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.graph import Graph
from rlbdd.maze.objective import Arrival, Objective, Offers, Returns
from rlbdd.maze.scores import Lead, lead_for
from rlbdd.maze.traits import Traits
from rlbdd.maze.walk import Walk
from rlbdd.maze.ways import Way

_PROGRESS_WEIGHT = 6.0
_ACTION_WEIGHT = 0.08
_BLIND_ACTION_WEIGHT = 0.4  # with no sign of the goal, search breadth first
_RETURN_WEIGHT = 0.5
_STAGE_WEIGHT = 0.6  # a wrong turn that looks like progress has many states to return to
_MISSED_WEIGHT = 1.2  # a value that wrong results lack has to be found first
_MOST_MISSES = 3
_NOISE = 0.4


class ReachGoal(Objective):
    """Each episode begins on fresh data, and ends at the goal, a wrong result or an error."""

    def __init__(self, task: Task) -> None:
        goal = parse(task.goal)
        super().__init__(task, goal.as_one_part() if task.until.score else goal, Graph())
        self._duds = Duds()

    def enter(self, entrance: Entrance, start: str | None, is_untouched: bool) -> Arrival:
        return Arrival(entrance.enter(start))

    def leads(self, offers: Offers, walk: Walk, page: Page, node: str) -> list[Lead]:
        # A control that did nothing at one stage of the task may work at the next.
        statuses = [int(status) for status in walk.evidence.statuses.values()]
        stage = f"{len(walk.evidence.done)}{statuses}{sum(walk.evidence.writes.values())}"
        leads = [lead_for(*each, page.url, stage, node) for each in offers]
        for at, (candidate, _) in enumerate(offers if self._duds else ()):
            if penalty := self._duds.penalty(candidate, page):
                leads[at] = leads[at]._replace(prior=leads[at].prior - penalty)
        return leads

    def note_effect(self, lead: Lead, traits: Traits, outcome: Outcome) -> None:
        self._duds.note(outcome)

    def frontier(
        self, rng: np.random.Generator, returns: Returns, corrections: Mapping[str, float]
    ) -> Way | None:
        """To a state that is far along, cheap to reach, and has a good untried action."""
        graph, scores = self.graph, {}
        ways = graph.ways()
        for name, node in graph.nodes.items():
            untried = [
                graph.tries.score(lead) + corrections.get(lead.at_node, 0.0)
                for lead in node.leads
                if graph.tries.is_untried(lead)
            ]
            if not untried or name not in ways:
                continue
            scores[name] = (
                max(untried)
                + _PROGRESS_WEIGHT * node.progress
                + _MISSED_WEIGHT * sum(min(graph.missed[each], _MOST_MISSES) for each in node.found)
                - (_BLIND_ACTION_WEIGHT if node.progress < FAINT else _ACTION_WEIGHT)
                * ways[name].cost
                - _RETURN_WEIGHT * returns[name]
                - _STAGE_WEIGHT * returns[round(node.progress, 1)]
                + rng.gumbel(scale=_NOISE)
            )
        if not scores:
            return None
        best = max(scores, key=scores.__getitem__)
        returns.update([best, round(graph.nodes[best].progress, 1)])
        return ways[best]
