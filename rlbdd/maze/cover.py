"""With no goal, each thing that the site offers is a job to do once.

A job is a control in a situation: "Save" after other entries, or "Basket" once something is in it,
is a new job. Agents see this as promise, and backtracking goes to the jobs that are left.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.page import Element
from rlbdd.browser.session import Outcome
from rlbdd.browser.urls import path_of
from rlbdd.defects.base import Route, visit_of
from rlbdd.defects.trails import GATHERS, gathered_in
from rlbdd.goal import endpoints, vocabulary
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.fields import kind_of
from rlbdd.goal.parser import Goal
from rlbdd.maze.candidates import Candidate
from rlbdd.maze.promise import Lead, Tries
from rlbdd.maze.state import folded
from rlbdd.maze.traits import Traits
from rlbdd.words import stems

NO_GOAL = Goal("", "", "", (), frozenset())
MAJOR = 2.0  # lesser jobs wait until no greater one is left anywhere
_FLOW = 6.0  # filling and sending a form, and filling a basket
_WEAR, _MOST_WEAR = 0.07, 4.5
_DONE = -8.0
_JOBS_OF_A_CONTROL = 8
_ENOUGH_GATHERED = 3  # two lines, one of them twice, show most slips in a total
_CHECKING_OUT = vocabulary.BASKETS | stems("checkout")
_PARTS = stems("item line row entry position another more contact")
_SHOWING = stems("preview show run generate calculate convert filter go")
_PUTTING_AWAY = stems("archive hide mute block leave disable")
_LANGUAGE = re.compile(r"language|locale|[?&/](lang|hl|setlang)\b", re.IGNORECASE)


def switches_language(control: Element) -> bool:
    """Every label would be new, for this account and for good."""
    is_a_choice = control.takes_value or control.role in ("option", "menuitem")
    said = f"{control.name} {control.hint} {control.section * (control.role == 'option')}"
    address = path_of(control.href) if "?" in control.href else control.sends_to
    return bool(_LANGUAGE.search(f"{said * is_a_choice} {address}"))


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
            self.writes[f"gathered {min(len(self.writes), _ENOUGH_GATHERED)}"] = False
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
        is_spared = lead.prior >= _FLOW or not lead.on_site.startswith("/")
        wear = 0 if is_spared else min(_WEAR * self.counts.get(_page_of(lead), 0), _MOST_WEAR)
        return lead.prior - wear

    def is_untried(self, lead: Lead) -> bool:
        count = self.counts.get
        is_new = bool(lead.at_stage) and not count(lead.at_stage)
        return is_new and count(lead.on_site, 0) < _JOBS_OF_A_CONTROL

    def promise(self, lead: Lead) -> float:
        if self.is_untried(lead):
            return self.worth(lead)
        return min(lead.prior, 0) + _DONE - math.log1p(self.counts.get(lead.on_site, 0))

    def give_up(self, lead: Lead) -> None:
        self.counts[lead.at_stage] += 1


@dataclass(frozen=True)
class _Situation:
    page: str
    entered: str  # the fields that were changed since the form was last sent, and its refusals
    grew: bool  # the last action brought out more fields
    gathered: int
    written: frozenset[str]  # the words of the last write, if it is fresh


def _situation(route: Route, page: str) -> _Situation:
    last = route[-1]
    visit = [] if last.moved or last.reloaded else visit_of(route)[1:]
    sent = max(
        (n + 1 for n, each in enumerate(visit) if each.writes and each.action.kind not in ENTRIES),
        default=0,
    )
    changed = [
        each.element
        for each in visit[sent:]
        if each.element
        and (each.element.takes_value or each.element.toggles or each.element.role == "option")
    ]
    names = {folded(each.name) for each in changed if kind_of(each) != "search"}
    refusals = sorted(each.error for each in last.after.fields if each.error) * bool(names)
    written = stems(" ".join(each.operation for each in last.writes if each.status < 400))
    gathered = min(gathered_in(route), _ENOUGH_GATHERED)
    grew = any(each.ref in last.appeared for each in last.after.fields)
    chosen = [
        each.action.text for each in visit[sent:] if each.element and each.element.role == "select"
    ]
    entered = " ".join([*sorted(names), *chosen[-1:], *refusals])
    return _Situation(page, entered, grew, gathered, written - vocabulary.ONWARD)


def leads_for(
    offers: Sequence[tuple[Candidate, Traits]],
    route: Route,
    page_at: Callable[[str], str],
    node: str,
) -> Iterator[Lead]:
    now, twins = _situation(route, page_at(route[-1].after.url)), Counter[str]()
    for candidate, traits in offers:
        element, control = candidate.element, f"{now.page} {candidate.family}"
        if not element:
            prior, job = (0.5, control) if candidate.text == "down" else (0.0, "")
        elif switches_language(element):
            prior, job = _DONE, ""
        elif candidate.entries:
            prior, job = _entering(candidate, element, control, now)
        elif element.href and candidate.kind == "click":
            control = f"link {page_at(element.href)}"
            prior, job = _following(element, traits, control, now)
        else:
            control = _control(candidate, element, traits, now, route[-1])
            twins[control] += 1
            prior, job = _pressing(candidate, element, traits, control, twins[control], now)
            if element.region == "nav" and not (traits.onward or traits.saves):
                control = candidate.family  # a bar's menu may change with the page, but seldom does
        yield Lead(prior, control, job and f"job {job}", f"{node} {candidate.key}")


def _entering(
    candidate: Candidate, field: Element, control: str, now: _Situation
) -> tuple[float, str]:
    if not (form := candidate.form):
        if field.role == "select":
            return 1.5, f"{control} {candidate.entries[0].text}"
        return (
            (1.1, control if not field.region else candidate.family)
            if kind_of(field) == "search"
            else (0.0, "")
        )
    entries = [each for each in candidate.entries if not switches_language(each.field)]
    if len(entries) < len(candidate.entries) or form.searches:
        return _DONE, ""
    refusals = (each.field.error for each in entries)
    job = f"{control} {sorted(folded(each.field.name) for each in entries)} {sorted(refusals)}"
    is_aside = form.is_minor and field.region == "nav"
    return (
        2.5 if is_aside else 8.0 if not form.ready else 4.5 if form.blank or now.grew else 1.4
    ), job.removeprefix(now.page * is_aside)


def _following(link: Element, traits: Traits, control: str, now: _Situation) -> tuple[float, str]:
    words = stems(f"{link.name} {path_of(link.href)}")
    leaving = 2.0 * bool(now.entered)
    if now.gathered and (
        words & _CHECKING_OUT or (traits.onward and stems(now.page) & _CHECKING_OUT)
    ):
        is_basket = bool(words & vocabulary.BASKETS)
        return (5.0 if is_basket else 2.8), f"{control} gathered"
    if link.region == "nav" and stems(link.name) & now.written:
        return 4.0, f"{control} after a write"
    is_fresh = traits.just_appeared or traits.in_dialog
    return 3.0 + is_fresh + 0.5 * (
        link.region != "nav"
    ) - leaving - 2.0 * traits.stays_here, control


def _control(
    candidate: Candidate, element: Element, traits: Traits, now: _Situation, last: Outcome
) -> str:
    if element.role == "clickable" and element.column and element.row != (element.name,):
        return f"{now.page} {candidate.kind} a cell"
    if (traits.onward or traits.saves) and not stems(
        element.name
    ) & _PARTS:  # each step of a flow has its own "Next"
        fields = sorted(
            {folded(each.name) for each in last.after.fields if each.form == element.form}
        )
        step = folded(element.section) if "*" not in now.page or element.region else ""
        return f"{now.page} {candidate.family} {step} {fields * bool(element.form)}"
    is_everywhere = element.region == "nav" and traits.in_navigation and not element.floating
    is_a_tool = (
        is_everywhere and (traits.opens_menu or not element.name) and element.role == "button"
    )
    return (
        f"{'' if is_everywhere and not is_a_tool else now.page} {candidate.family} {element.region}"
    )


def _pressing(
    candidate: Candidate, element: Element, traits: Traits, control: str, twin: int, now: _Situation
) -> tuple[float, str]:
    form = candidate.form
    if GATHERS.search(element.name) and 0 < now.gathered < _ENOUGH_GATHERED:
        is_next = (twin == 2) == (now.gathered == 1)
        return 6.0 + is_next, f"{control} gathered {now.gathered}"
    words = stems(element.name)
    if "add" in words and words & _PARTS and not (element.submits or element.region == "nav"):
        return 5.0 + 2.6 * bool(now.entered), f"{control} {bool(now.entered)}"
    if traits.onward or traits.saves or (words & _SHOWING and now.entered):
        has_basket = bool(now.gathered and stems(now.page) & _CHECKING_OUT)
        job = f"{control} {now.entered} {has_basket}"
        if form and form.searches:
            return 7.0, candidate.family
        if (
            now.entered
            and (not form or form.ready)
            and (element.form or traits.saves or words & _SHOWING)
        ):
            return 7.0 + traits.saves - 3.0 * bool(form and form.blank), job
        return (3.6 if twin == 1 else 1.0), f"{job} {twin}"
    if "a cell" in control or traits.is_heading:
        return 1.2, control
    is_minor = element.toggles or element.role in ("clickable", "hoverable", "option") or not words
    prior = 1.5 if is_minor or candidate.kind != "click" else 3.8
    prior += 2.0 * (traits.just_appeared or traits.in_dialog) + 1.5 * (
        traits.opens_menu and is_minor
    )
    if words & _PUTTING_AWAY:
        return 2.4, control  # late, since other jobs may need the record
    if traits.retreat or twin > 1:
        prior = 1.0 + 1.2 * (twin > 1 and bool(traits.opens_menu))
    return prior, f"{control} {twin if element.role == 'button' else ''}"
