"""Covering a site with no goal. Agents see the jobs that are left as promise."""

import math

from rlbdd.browser.session import Outcome
from rlbdd.defects.trails import gathered_in
from rlbdd.goal import endpoints
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.parser import Goal
from rlbdd.maze.jobs import DONE, ENOUGH_GATHERED, FLOW, MAJOR
from rlbdd.maze.promise import Lead, Tries

NO_GOAL = Goal("", "", "", (), frozenset())
_JOBS_OF_A_CONTROL = 8
_WEAR, _MOST_WEAR = 0.07, 4.5


class Roaming(Evidence):
    """An episode with no goal ends only where nothing can be done."""

    @property
    def on_topic(self) -> bool:
        return True

    @property
    def progress(self) -> float:
        return 0.0

    def _verdict(self, outcome: Outcome, submitted: bool) -> Verdict | None:
        if gathered_in([outcome]):  # a basket may be kept in the browser, and take no request
            self.writes[f"gathered {min(len(self.writes), ENOUGH_GATHERED)}"] = False
        if not outcome.after.loaded:
            return Verdict.ERROR
        is_stuck = endpoints.is_dead_end(outcome.after) and not outcome.after.more_below
        return Verdict.DEAD_END if is_stuck else None


def _page_of(lead: Lead) -> str:
    return "page " + lead.on_site.partition(" ")[0]


class Jobs(Tries):
    """Here a lead names its control, its job (empty if it is none) and its place in its node."""

    def __init__(self) -> None:
        super().__init__()
        self.bar = MAJOR  # what a job must be worth for an episode to go on

    def add(self, lead: Lead) -> None:
        super().add(lead)
        self.counts[_page_of(lead)] += 1

    def worth(self, lead: Lead) -> float:
        """It falls with each job done on its page, or one page of many buttons would take all."""
        is_spared = lead.prior >= FLOW or not lead.on_site.startswith("/")
        wear = 0 if is_spared else min(_WEAR * self.counts.get(_page_of(lead), 0), _MOST_WEAR)
        return lead.prior - wear

    def is_untried(self, lead: Lead) -> bool:
        count = self.counts.get
        is_new = bool(lead.at_stage) and not count(lead.at_stage)
        return is_new and count(lead.on_site, 0) < _JOBS_OF_A_CONTROL

    def promise(self, lead: Lead) -> float:
        if self.is_untried(lead):
            return self.worth(lead)
        return min(lead.prior, 0) + DONE - math.log1p(self.counts.get(lead.on_site, 0))

    def give_up(self, lead: Lead) -> None:
        self.counts[lead.at_stage] += 1
