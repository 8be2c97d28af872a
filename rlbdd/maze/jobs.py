"""With no goal: which job each candidate is, and how soon it should be done.

A job is a control in a situation: "Save" after other entries, or "Basket" once something is in it,
is a new job.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of
from rlbdd.defects.base import section_of, visit_of
from rlbdd.defects.trails import GATHERS, gathered_in, needs_a_basket
from rlbdd.defects.words import BASKETS, ONWARD
from rlbdd.goal.languages import switches_language
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import folded, number, plain, stems
from rlbdd.maze.candidate import OPENS_CHOICES, Candidate
from rlbdd.maze.scores import Lead
from rlbdd.maze.traits import Traits

# What a job is worth. A flow that is under way comes first, then what is new, then the rest.
_FILL_WHAT_IS_DUE = 8.0
_ADD_A_FURTHER_LINE = 7.6
_SEND = 7.0
FLOW = _GATHER_MORE = _SHOW = 6.0
_ADD_A_LINE = _OPEN_THE_BASKET = 5.0
_FILL_A_BLANK_FORM = 4.5
_SEE_WHAT_WAS_WRITTEN = 4.0
_BUTTON = 3.8
_SEND_UNCHANGED = _CHOOSE_WHAT_IS_SHOWN = 3.6
_LINK, _LINK_IN_A_MENU = 3.5, 3.0
_CHECK_OUT = 2.8
_FILL_A_BARS_FORM = 2.5
_SORT = _FILTER = 2.6
PUT_AWAY = 2.4  # late, since other jobs may need the record
_MENU_OF_ANOTHER_ROW = 2.2
MAJOR = 2.0  # lesser jobs wait until no greater one is left anywhere
_MINOR = 1.5
_FILL_THE_REST = 1.4  # the audit does that, and searches too
_CELL, _SEARCH, _TWIN, _SCROLL, _HEADING = 1.2, 1.1, 1.0, 0.5, 0.0
ALIKE_EVERYWHERE = 0.8
DONE = -8.0
_JUST_SHOWN, _ASTRAY = 2.0, -2.0  # added to those

ENOUGH_GATHERED = 3  # two lines, one of them twice, show most slips in a total
_CHECKING_OUT = BASKETS | stems("checkout")
_PARTS = stems("item line row entry position another more contact")
_REPORTING = stems("preview run generate calculate")
_SHOWING = _REPORTING | stems("show convert filter go")
_PUTTING_AWAY = stems("archive hide mute block leave disable")
_FORMATTING = stems(
    "bold italic underline strikethrough heading bullet numbered justify align indent font mention"
)
_INSERTING = stems("add insert a of text code table link quote list task image checkbox rule")


class _Job(NamedTuple):
    worth: float
    name: str = ""  # empty if it is none


@dataclass(frozen=True)
class _Situation:
    page: Page
    kind: str  # of page
    entered: str  # the fields that were changed since the form was last sent, and its refusals
    grew: bool  # the last action brought out more fields
    gathered: int
    is_checking_out: bool
    written: frozenset[str]  # the words of the last action's writes
    shows: bool  # a button here shows something that its choices decide, such as a report
    opened: Element | None  # the picker whose options the last action brought out
    columns: dict[str, list[str]]  # the names of the controls in each column of its tables


def _opens_choices(outcome: Outcome) -> bool:
    return (outcome.action.kind, outcome.action.text) == ("hit", OPENS_CHOICES)


def _entered(route: Route) -> str:
    last = route[-1]
    names, choice = set[str](), ""
    for outcome in () if last.moved or last.reloaded else visit_of(route)[1:]:
        control = outcome.element
        if outcome.writes and outcome.action.kind not in ENTRIES:
            names, choice = set(), ""
        elif _opens_choices(outcome):
            continue
        elif control and (control.takes_value or control.toggles or control.role == "option"):
            names |= {folded(control.name)} if kind_of(control) != "search" else set()
            choice = outcome.action.text if control.role == "select" else choice
    refusals = sorted(each.error for each in last.after.fields if each.error)
    return " ".join([*sorted(names), choice, *refusals]) if names else ""


def _is_showing(control: Element) -> bool:
    words = stems(control.name)
    return control.role == "button" and len(words) <= 2 and bool(words & _REPORTING)


def _columns(page: Page) -> dict[str, list[str]]:
    columns = defaultdict(list)
    for each in page.elements:
        if each.column and each.name != each.column:
            columns[plain(each.column)].append(each.name)
    return columns


def leads_for(
    offers: Sequence[tuple[Candidate, Traits]],
    route: Route,
    page_at: Callable[[str], str],
    node: str,
) -> Iterator[Lead]:
    last, twins = route[-1], Counter[str]()
    written = stems(" ".join(each.operation for each in last.accepted))
    now = _Situation(
        page=last.after,
        kind=page_at(last.after.url),
        entered=_entered(route),
        grew=any(each.ref in last.appeared for each in last.after.fields),
        gathered=min(gathered_in(route), ENOUGH_GATHERED),
        is_checking_out=needs_a_basket(route),
        written=written - ONWARD,
        shows=any(_is_showing(each) for each in last.after.elements),
        opened=last.element if _opens_choices(last) else None,
        columns=_columns(last.after),
    )
    for candidate, traits in offers:
        element, control = candidate.element, f"{now.kind} {candidate.family}"
        if not element:
            job = _Job(_SCROLL, control) if candidate.text == "down" else _Job(0)
        elif any(map(switches_language, [element, *(each.field for each in candidate.entries)])):
            job = _Job(DONE)
        elif candidate.entries:
            job = _entering(candidate, element, control, now)
        elif candidate.text == OPENS_CHOICES:
            job = _Job(_worth_of_choosing(element, now), control)
        elif element.href and candidate.kind == "click":
            control = f"link {page_at(element.href)}"
            job = _following(element, traits, control, now)
        else:
            control = _control(candidate, element, traits, now)
            twins[control] += 1
            about = (candidate, element, traits, control, twins[control])
            job = (
                _formatting(element, now)
                or _arranging(element, control, twins[control], now)
                or _advancing(*about, now)
                or _pressing(*about)
            )
            if element.region == "nav" and not (traits.onward or traits.saves):
                # A bar's menu may change with the page, but seldom does unless that is a record's.
                control = candidate.family + f" {section_of(now.page.url)}" * ("*" in now.kind)
        yield Lead(job.worth, control, job.name and f"job {job.name}", f"{node} {candidate.key}")


def _worth_of_choosing(field: Element, now: _Situation) -> float:
    if now.shows and not field.column:
        return _CHOOSE_WHAT_IS_SHOWN
    return _FILTER if not field.column and plain(field.name) in now.columns else _MINOR


def _arranging(element: Element, control: str, twin: int, now: _Situation) -> _Job | None:
    """For a control that decides what a table or a report shows."""
    if now.opened and element.role == "option":
        worth = _worth_of_choosing(now.opened, now)
        is_its_own_job = now.shows or (worth > _MINOR and twin == 1)
        option = folded(element.name) * is_its_own_job
        return _Job(worth + _JUST_SHOWN, f"{control} {folded(now.opened.name)} {option}")
    if now.shows and element.toggles and not (element.column or element.checked):
        return _Job(_CHOOSE_WHAT_IS_SHOWN, f"{control} {now.entered}")
    cells = now.columns.get(plain(element.name), []) if element.role != "option" else []
    if len(cells) > 2 and len({len(each) for each in cells if number(each) is not None}) > 1:
        return _Job(_SORT, control)  # numbers of several lengths show a sorting by text
    return None


def _entering(candidate: Candidate, field: Element, control: str, now: _Situation) -> _Job:
    form = candidate.form
    if not form and field.role == "select":
        return _Job(_worth_of_choosing(field, now), f"{control} {candidate.entries[0].text}")
    if not form and kind_of(field) == "search":
        return _Job(_SEARCH, candidate.family if field.region else control)
    if not form or form.searches:
        return _Job(0)
    fields = sorted((folded(each.field.name), each.field.error) for each in candidate.entries)
    if form.is_minor and field.region == "nav":
        return _Job(_FILL_A_BARS_FORM, f"{candidate.family} {fields}")
    if not form.ready:
        return _Job(_FILL_WHAT_IS_DUE, f"{control} {fields}")
    worth = _FILL_A_BLANK_FORM if form.blank or now.grew else _FILL_THE_REST
    return _Job(worth, f"{control} {fields}")


def _following(link: Element, traits: Traits, control: str, now: _Situation) -> _Job:
    words = stems(f"{link.name} {path_of(link.href)}")
    if (now.gathered and words & _CHECKING_OUT) or (now.is_checking_out and traits.onward):
        worth = _OPEN_THE_BASKET if words & BASKETS else _CHECK_OUT
        return _Job(worth, f"{control} gathered")
    if link.region == "nav" and stems(link.name) & now.written:
        return _Job(_SEE_WHAT_WAS_WRITTEN, f"{control} after a write")
    worth = _LINK_IN_A_MENU if link.region == "nav" else _LINK
    worth += _JUST_SHOWN / 2 * (traits.just_appeared or traits.in_dialog)
    if link.floating and link.role != "option" and len(link.name.split()) <= 3:
        control += f" {folded(link.name)}"  # each entry of a menu may have its own slip
    return _Job(worth + _ASTRAY * (bool(now.entered) + traits.stays_here), control)


def _is_a_cell(element: Element) -> bool:
    return element.role == "clickable" and bool(element.column) and element.row != (element.name,)


def _control(candidate: Candidate, element: Element, traits: Traits, now: _Situation) -> str:
    if _is_a_cell(element):
        return f"{now.kind} {candidate.kind} a cell"
    if (traits.onward or traits.saves) and not (element.toggles or stems(element.name) & _PARTS):
        # Each step of a flow has its own "Next".
        own = [each for each in now.page.fields if element.form and each.form == element.form]
        step = folded(element.section) if "*" not in now.kind or element.region else ""
        return f"{now.kind} {candidate.family} {step} {sorted({folded(it.name) for it in own})}"
    is_a_tool = element.role == "button" and (traits.opens_menu or not element.label)
    is_everywhere = element.region == "nav" and not (element.floating or is_a_tool)
    return f"{'' if is_everywhere else now.kind} {candidate.family} {element.region}"


def _formatting(element: Element, now: _Situation) -> _Job | None:
    """An editor's toolbar is the same on every page."""
    has_editor = any(each.input_type == "textarea" for each in now.page.fields)
    words = stems(element.name)
    inserts = bool(words - stems("add task")) and words <= _INSERTING and not element.floating
    is_a_tool = has_editor and not element.submits and (words & _FORMATTING or inserts)
    return _Job(_TWIN, element.name) if is_a_tool else None


def _advancing(
    candidate: Candidate, element: Element, traits: Traits, control: str, twin: int, now: _Situation
) -> _Job | None:
    """For a control that carries a flow forward."""
    form, words = candidate.form, stems(element.name)
    if GATHERS.search(element.name) and 0 < now.gathered < ENOUGH_GATHERED:
        is_next = (twin == 2) == (now.gathered == 1)
        return _Job(_GATHER_MORE + is_next, f"{control} gathered {now.gathered}")
    if "add" in words and words & _PARTS and not (element.submits or element.region == "nav"):
        worth = _ADD_A_FURTHER_LINE if now.entered else _ADD_A_LINE
        return _Job(worth, f"{control} {bool(now.entered)}")
    shows = words & _SHOWING and now.entered
    if element.toggles or not (traits.onward or traits.saves or shows):
        return None
    if form and form.searches:
        return _Job(_SEND, candidate.family)
    job = f"{control} {now.entered} {now.is_checking_out}"
    is_ready = not form or form.ready
    if now.entered and is_ready and (element.form or traits.saves or shows):
        sending = _SHOW if shows and not traits.saves else _SEND + traits.saves
        return _Job(_BUTTON if form and form.blank else sending, job)
    return _Job(_SEND_UNCHANGED if twin == 1 else _TWIN, f"{job} {twin}")


def _pressing(
    candidate: Candidate, element: Element, traits: Traits, control: str, twin: int
) -> _Job:
    words = stems(element.name)
    if _is_a_cell(element) or traits.is_heading:
        return _Job(_HEADING if traits.is_heading else _CELL, control)
    if words & _PUTTING_AWAY:
        return _Job(PUT_AWAY, control)
    job = f"{control} {twin if element.role == 'button' else ''}"
    if traits.retreat or twin > 1:
        return _Job(_MENU_OF_ANOTHER_ROW if twin > 1 and traits.opens_menu else _TWIN, job)
    is_minor = element.toggles or element.role in ("clickable", "hoverable", "option") or not words
    if is_minor or candidate.kind != "click":
        worth = _LINK_IN_A_MENU if traits.opens_menu and is_minor else _MINOR
    else:
        worth = _BUTTON
    return _Job(worth + _JUST_SHOWN * (traits.just_appeared or traits.in_dialog), job)
