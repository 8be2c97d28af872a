"""The objective of covering a site. Agents see the jobs that are left as high scores."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.browser.urls import path_of
from rlbdd.defects.trails import gathered_in, is_address, needs_a_basket
from rlbdd.effects.effect import Effect
from rlbdd.goal import endpoints
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.requirements import Goal
from rlbdd.goal.task import Task
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.graph import Graph
from rlbdd.maze.job_tries import JobTries
from rlbdd.maze.jobs import ENOUGH_GATHERED, MAJOR, leads_for
from rlbdd.maze.kinds import Siblings
from rlbdd.maze.objective import Arrival, Objective, Offers, Returns
from rlbdd.maze.scores import Lead
from rlbdd.maze.traits import Traits
from rlbdd.maze.view import View
from rlbdd.maze.walk import Walk
from rlbdd.maze.ways import Way

_JOB_ACTION_WEIGHT = 0.35
_JOB_NOISE = 0.1
_JOB_MARGIN = 0.3  # a job at hand saves the action of going to a better one
_RETURNS_TO_A_JOB = 3  # the site may have changed, so that it is no longer there


class Roaming(Evidence):
    """An episode with no goal ends only where nothing can be done."""

    @property
    def on_topic(self) -> bool:
        return True

    @property
    def progress(self) -> float:
        return 0.0

    def _verdict(self, effect: Effect) -> Verdict | None:
        outcome = effect.outcome
        for request in () if effect.enters else outcome.writes:
            self.writes[f"{request.method} {request.operation}"] = False
        if gathered_in([outcome]):  # a basket may be kept in the browser, and take no request
            self.writes[f"gathered {min(len(self.writes), ENOUGH_GATHERED)}"] = False
        if effect.dropped and outcome.was_withheld:
            return Verdict.DROPPED
        if not outcome.after.loaded:
            return Verdict.ERROR
        return Verdict.DEAD_END if endpoints.is_stuck(outcome.after) else None


class CoverSite(Objective):
    """The site's data is kept between episodes, and an episode may begin at any address."""

    judge = Roaming
    leaves_out_refused = True

    def __init__(self, task: Task) -> None:
        self._jobs = JobTries()
        super().__init__(task, Goal(), Graph(self._jobs))
        self._siblings = Siblings()
        self._bar = MAJOR  # what a job must be worth for an episode to go on
        self._last_aim = "", 0  # a node, and its state's visits when it was chosen

    def enter(self, entrance: Entrance, start: str | None, is_untouched: bool) -> Arrival:
        is_jump = bool(start) and not (self.graph.is_start(start) or start in self.task.start)
        if start and (is_jump or (self.graph.nodes and not entrance.has_a_lobby)):
            return Arrival(entrance.jump(start, is_untouched), is_jump)
        return Arrival(entrance.enter(start, keep_data=True))

    def leads(self, offers: Offers, walk: Walk, page: Page, node: str) -> list[Lead]:
        if is_address(walk.route) and not needs_a_basket(walk.route):
            self.graph.jumps[node] = path_of(page.url)
        return list(leads_for(offers, walk.route, self.graph.page_at, node))

    def note_page(self, page: Page) -> None:
        for folder in self._siblings.folders_on(page):
            self.graph.fold_records(folder)

    def note_visit(self, view: View, leads: tuple[Lead, ...]) -> None:
        # Its jobs depend on the way there, so the latest are the likeliest to be found again.
        self.graph.set_leads(view.node, leads)
        self._jobs.meet(leads)

    def note_effect(self, lead: Lead, traits: Traits, outcome: Outcome) -> None:
        self._jobs.note_effect(lead, self.graph.page_at(outcome.before.url), traits, outcome)

    def has_work(self, leads: Sequence[Lead]) -> bool:
        return any(self._jobs.is_untried(it) and self._jobs.worth(it) >= self._bar for it in leads)

    @property
    def has_major_work(self) -> bool:
        return not self.graph.nodes or any(
            self._jobs.worth(lead) - _JOB_ACTION_WEIGHT * max(way.cost - 1, 0) >= MAJOR
            for lead, way in self._within_reach()
        )

    @property
    def is_exhausted(self) -> bool:
        graph, left = self.graph, {name for name, _ in self._jobs_left()}
        return bool(graph.nodes) and not (
            left and (left & graph.jumps.keys() or left & graph.ways().keys())
        )

    def frontier(
        self, rng: np.random.Generator, returns: Returns, corrections: Mapping[str, float]
    ) -> Way | None:
        """To the job that is worth most, less the actions that it takes to get there."""
        graph, jobs, (name, visits) = self.graph, self._jobs, self._last_aim
        if name and graph.visits[graph.nodes[name].state] == visits:
            returns[name] += 1  # the way did not lead there: the site has changed
            if name in graph.jumps or returns[name] > 1:
                graph.forget_jobs(name)
        if not (left := self._within_reach()):
            return None
        worths = np.array([jobs.worth(lead) - _JOB_ACTION_WEIGHT * way.cost for lead, way in left])
        lead, way = left[int(np.argmax(worths + rng.gumbel(0, _JOB_NOISE, len(left))))]
        worth = jobs.worth(lead)
        self._bar = (MAJOR if worth >= MAJOR else min(worth, float(worths.max()))) - _JOB_MARGIN
        returns[lead.at_stage] += 1
        if returns[lead.at_stage] == _RETURNS_TO_A_JOB:
            jobs.give_up(lead)
        self._last_aim = way.end, graph.visits[graph.nodes[way.end].state]
        # A learner may pass the job over, time after time.
        is_forced = returns[lead.at_stage] == _RETURNS_TO_A_JOB - 1
        return way.then(lead.at_node.removeprefix(f"{way.end} ")) if is_forced else way

    def tally(self) -> dict[str, int]:
        """The jobs that were done, those that are left, and the controls that were lost."""
        known = {lead.at_stage for node in self.graph.nodes.values() for lead in node.leads} - {""}
        waiting = [] if self.is_exhausted else [lead for _, lead in self._jobs_left()]
        left = len({lead.at_stage for lead in waiting})
        lost = self._jobs.never_used - {lead.on_site for lead in waiting}
        return {"jobs": len(known) - left, "jobs_left": left, "out_of_reach": len(lost)}

    def _jobs_left(self) -> Iterator[tuple[str, Lead]]:
        for name, node in self.graph.nodes.items():
            yield from ((name, lead) for lead in node.leads if self._jobs.is_untried(lead))

    def _within_reach(self) -> list[tuple[Lead, Way]]:
        ways = self.graph.ways()
        return [(lead, ways[name]) for name, lead in self._jobs_left() if name in ways]
