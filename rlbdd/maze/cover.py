"""Covering a site with no goal. Agents see the jobs that are left as promise."""

import math
from collections.abc import Iterable
from zlib import crc32

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.urls import place
from rlbdd.defects.trails import gathered_in
from rlbdd.goal import endpoints
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.parser import Goal
from rlbdd.language.words import folded
from rlbdd.maze.jobs import ALIKE_EVERYWHERE, DONE, ENOUGH_GATHERED, FLOW, MAJOR, PUT_AWAY
from rlbdd.maze.scores import Lead, Tries
from rlbdd.maze.traits import Traits

NO_GOAL = Goal("", "", "", (), frozenset())
_JOBS_OF_A_CONTROL = 12
_MET, _LOST, _PAGES, _EFFECTS = "met ", "lost ", "pages of ", "effects of "
_WEAR_OF_A_FORM = 0.8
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


def _control_of(lead: Lead) -> str:
    """Whatever its page: its candidate's key, without the number that tells twins apart."""
    return lead.at_node.partition(" ")[2].rpartition("|")[0]


class Jobs(Tries):
    """Here a lead names its control, its job (empty if it is none) and its place in its node."""

    def __init__(self) -> None:
        super().__init__()
        self.bar = MAJOR  # what a job must be worth for an episode to go on

    def add(self, lead: Lead) -> None:
        super().add(lead)
        self.counts[_page_of(lead)] += 1

    def meet(self, leads: Iterable[Lead]) -> None:
        for lead in leads:
            if self.is_untried(lead):
                self.counts[f"{_MET}{lead.on_site}\n{lead.at_stage}"] = 1

    @property
    def never_used(self) -> set[str]:
        """The controls that had a job when they were met."""
        count = self.counts.get
        met = [key[len(_MET) :].split("\n", 1) for key in self.counts if key.startswith(_MET)]
        used = {it for it, job in met if count(it) or (count(job) and not count(_LOST + job))}
        return {control for control, _ in met} - used

    def note_effect(self, lead: Lead, page: str, traits: Traits, outcome: Outcome) -> None:
        """A control that does one thing on two kinds of page, such as "Star", does it on all."""
        if not outcome.element or outcome.element.href or outcome.action.kind in ENTRIES:
            return
        shown = [each for each in outcome.after.elements if each.ref in outcome.appeared]
        is_a_menu = not outcome.moved and any(it.href or it.role == "menuitem" for it in shown)
        effect = (
            sorted({each.operation.rpartition("/")[2] for each in outcome.writes}),
            outcome.moved and place(outcome.after.url),
            [] if outcome.writes else sorted({folded(each.name) for each in shown}),
        )
        is_of_its_page = traits.onward or any(each.takes_value for each in shown)
        mark = page if is_of_its_page and not is_a_menu else str(crc32(repr(effect).encode()))
        for count, seen in ((_PAGES, page), (_EFFECTS, mark)):
            key = count + _control_of(lead)
            self.counts[key] += not self.counts[f"{key} {seen}"]
            self.counts[f"{key} {seen}"] = 1

    def worth(self, lead: Lead) -> float:
        """It falls with each job done on its page, or one page of many buttons would take all."""
        control = _control_of(lead)
        if self.counts.get(_PAGES + control, 0) > 1 and self.counts[_EFFECTS + control] == 1:
            return min(lead.prior, ALIKE_EVERYWHERE)
        if lead.prior > FLOW:  # a form has many ways to be filled, and each one shows less
            return lead.prior - _WEAR_OF_A_FORM * self.counts.get(lead.on_site, 0)
        is_spared = lead.prior in (FLOW, PUT_AWAY) or not lead.on_site.startswith("/")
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
        self.counts.update([lead.at_stage, _LOST + lead.at_stage])
