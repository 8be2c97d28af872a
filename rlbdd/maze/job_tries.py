"""With no goal: which jobs have been done, and what the rest are still worth."""

import math
from collections.abc import Iterable
from zlib import crc32

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.urls import place
from rlbdd.language.words import folded
from rlbdd.maze.jobs import ALIKE_EVERYWHERE, DONE, FLOW, PUT_AWAY
from rlbdd.maze.scores import Lead, Tries
from rlbdd.maze.traits import Traits

_JOBS_OF_A_CONTROL = 12
_MET, _LOST, _PAGES, _EFFECTS = "met ", "lost ", "pages of ", "effects of "
_WEAR_OF_A_FORM = 0.8
_WEAR, _MOST_WEAR = 0.07, 4.5


def _page_of(lead: Lead) -> str:
    return "page " + lead.on_site.partition(" ")[0]


def _control_of(lead: Lead) -> str:
    """Whatever its page: its candidate's key, without the number that tells twins apart."""
    return lead.at_node.partition(" ")[2].rpartition("|")[0]


class JobTries(Tries):
    """Here a lead names its control, its job (empty if it is none) and its place in its node."""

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

    def score(self, lead: Lead) -> float:
        if self.is_untried(lead):
            return self.worth(lead)
        return min(lead.prior, 0) + DONE - math.log1p(self.counts.get(lead.on_site, 0))

    def give_up(self, lead: Lead) -> None:
        self.counts.update([lead.at_stage, _LOST + lead.at_stage])
