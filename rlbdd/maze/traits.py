"""What can be said of a candidate that means the same on every site."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.meanings import LIKELY, label_of, means
from rlbdd.goal.placement import Fit
from rlbdd.goal.progress import Status
from rlbdd.maze.candidate import POINTING, Candidate
from rlbdd.maze.wording import wording_of


class Traits(NamedTuple):
    """Each is from 0 to 1."""

    on_topic: float = 0  # its label or address has the goal's object, or a related word
    like_goal: float = 0  # how likely its label is to be on the way
    has_verb: float = 0  # "New" for a goal that creates
    does_goal: float = 0  # the judge foresees that it does the deed
    names_value: float = 0  # a value that is still needed
    in_row_of_value: float = 0
    enters_value: float = 0  # how well the value fits the field
    enters_filler: float = 0
    enters_off_topic: float = 0  # on a page that is not about the goal
    fills_what_is_due: float = 0
    fills_side_form: float = (
        0  # one that takes none of the sentence's values, and is not the page's
    )
    fills_the_rest: float = 0
    extends_form: float = 0  # "Add line" or a tab, while a value has no place yet
    onward: float = 0  # "Save", "Continue"
    saves: float = 0  # "Save", but not "Next"
    saves_nothing: float = 0  # "Save", before anything was entered
    retreat: float = 0  # "Cancel", "Back"
    opens_menu: float = 0
    opens_menu_of_value: float = 0  # "Actions", in the row or on the page of the named record
    makes_instead: float = 0  # "New client", for a goal that changes one
    sends_ready_form: float = 0
    sends_unready_form: float = 0
    sends_too_early: float = 0  # the judge foresees a write that is no step toward the deed
    abandons_work: float = 0
    leaves_goal_form: float = 0  # for a menu or link, while this page is the place to be
    works_off_topic: float = 0  # "New" or "Save" on a page that has nothing to do with the goal
    seeks_topic_again: float = 0  # "Invoices" in the menu, on a page about invoices
    is_heading: float = 0
    doubles_click: float = 0  # a single click is on offer too
    just_appeared: float = 0
    in_dialog: float = 0
    in_navigation: float = 0
    menu_when_lost: float = 0  # an entry of the site's menu, with no sign of the goal yet
    stays_here: float = 0  # a link to the page that it is on
    unnamed: float = 0
    tried_here: float = 0  # in this episode, in this very state
    tried_on_page: float = 0  # in this episode


@dataclass(frozen=True)
class Moment:
    """What traits depend on, beside the candidate."""

    page: Page
    evidence: Evidence
    node: str
    appeared: frozenset[int]
    edited: bool
    on_topic: bool
    has_place_for_value: bool  # a field here is likely to take a value that is still needed
    is_goal_form: bool  # the page is on topic, and its fields are those that the sentence names
    has_begun: bool  # a value is in view or in a likely field, or a deed is done
    tried: Counter[tuple[str, str]]  # (node or place, candidate's key), in this episode

    @cached_property
    def place(self) -> str:
        return place(self.page.url)

    @cached_property
    def lacking(self) -> bool:
        """A value of the sentence is nowhere yet."""
        return any(status < Status.IN_VIEW for status in self.evidence.statuses.values())

    @cached_property
    def has_record_in_view(self) -> bool:
        statuses = self.evidence.statuses.items()
        return any(value.refers and status >= Status.IN_VIEW for value, status in statuses)


def _is_on_page(link: Element, page: Page) -> bool:
    return link.href.partition("#")[0] == page.url.partition("#")[0]


def _leads_to(element: Element, moment: Moment) -> str:
    """A dialog's links to anchors of the page behind it are buttons."""
    there = place(element.href) if element.href else ""
    is_anchor = there == moment.place and _is_on_page(element, moment.page)
    return "" if is_anchor and element.region == "dialog" else there


def _is_heading(element: Element, page: Page) -> bool:
    """Or the last of the breadcrumbs, which leads nowhere."""
    if element.role == "link" and element.region == "nav" and not element.href:
        return any(each.endswith(f" / {element.name}") for each in page.subject)
    return element.role in ("clickable", "hoverable") and element.name == element.section


def _shows_a_part(element: Element, leads_to: str, moment: Moment) -> bool:
    """Of the page's form: a tab, a folded section, or a page beneath this one."""
    is_beneath = (
        leads_to.startswith(f"{moment.place}/") and "*" not in leads_to[len(moment.place) :]
    )
    is_a_part = element.role == "tab" or is_beneath or (element.folded and element.region != "nav")
    return is_a_part and not element.column and len(moment.page.fields) > 1


def traits_of(candidate: Candidate, moment: Moment) -> Traits:
    element, kind, form, value = candidate.element, candidate.kind, candidate.form, candidate.value
    tried_here = min(moment.tried.get((moment.node, candidate.key), 0), 2) / 2
    tried_on_page = min(moment.tried.get((moment.place, candidate.key), 0), 2) / 2
    if kind == "find":
        # What a new record refers to is chosen in its form, and is in no list of such records.
        is_sought = bool(value and (value.identifies or not moment.evidence.part.creates))
        return Traits(
            on_topic=moment.on_topic,
            names_value=moment.on_topic and is_sought,
            in_row_of_value=is_sought or not moment.on_topic,
            tried_here=tried_here,
            tried_on_page=tried_on_page,
        )
    if not element:
        return Traits(
            retreat=candidate.text != "down",
            abandons_work=kind == "back" and moment.edited,
            tried_here=tried_here,
            tried_on_page=tried_on_page,
        )
    goal, clicks, in_menu = moment.evidence.part, kind in POINTING, element.region == "nav"
    if kind == "click" and candidate.text:  # it is judged as the button in its menu
        element = replace(element, name=candidate.text, submits=True)
    called = label_of(element) if clicks else ""
    if called and in_menu and not element.href and means(called, "views", "menu") > LIKELY:
        called = next(iter(element.row), called)  # "Expand" opens the entry that it stands beside
    leads_to, is_heading = _leads_to(element, moment), _is_heading(element, moment.page)
    only_hides = clicks and element.unfolded and not leads_to
    says = wording_of(goal, called, leads_to, is_heading)

    idle_search = form is not None and form.searches and form.blank
    sends_fields = element.submits and (form is not None or bool(value))
    urges_on = says.says_onward and not ((leads_to and in_menu) or says.makes_other or is_heading)
    pushes = kind == "click" and (sends_fields or urges_on)
    onward = (candidate.text.endswith("Enter") or pushes) and not idle_search
    # "Add line" extends a form; it does not send it.
    extends = says.says_new and not (element.submits or says.on_topic or leads_to)
    sends = onward and not (extends or leads_to)
    shows_a_part = kind == "click" and _shows_a_part(element, leads_to, moment)
    does_goal = candidate.bearing is Bearing.DEED
    is_a_step = candidate.bearing is Bearing.STEP
    is_early = candidate.bearing is Bearing.STRAY and bool(goal.sentence) and not extends

    status = moment.evidence.statuses[value] if value else Status.SENT
    needed = status < (Status.HELD if element.floating else Status.IN_VIEW)
    named = clicks and value is not None and not candidate.fit
    named = (
        named
        and value is not None
        and (not value.is_literal or value.is_in(element.name) or value.is_loosely_in(element.name))
    )
    of_record = needed or (moment.has_record_in_view and not element.row)
    of_record &= not (goal.creates and moment.on_topic)

    enters = kind in ("type", "select", "form")
    is_due = kind == "form" and form is not None and not form.ready
    is_aside = form is not None and form.is_minor and element.region != "dialog"
    is_menu_entry = clicks and in_menu and element.role != "button"
    goes_away = ((clicks and bool(leads_to)) or is_menu_entry) and not sends
    is_here = leads_to == moment.place
    # With the named record open, a row's "Add" is for another.
    if goal.creates and moment.has_record_in_view and element.row and not (in_menu or value):
        says = says._replace(on_topic=False, closeness=0, has_verb=False)
    is_astray = not (moment.on_topic or says.on_topic or value or moment.has_begun)
    return Traits(
        on_topic=says.on_topic and clicks,
        like_goal=says.closeness * (clicks and not is_heading),
        has_verb=kind == "click" and says.has_verb and (says.on_topic or not in_menu),
        does_goal=does_goal or (is_a_step and bool(value or not moment.lacking)) / 2,
        names_value=named and needed,
        in_row_of_value=clicks and needed and not named and not candidate.fit,
        enters_value=candidate.fit / Fit.SURE,
        enters_filler=enters and kind != "form" and value is None,
        enters_off_topic=enters and not (moment.on_topic or element.widget == "cell"),
        fills_what_is_due=is_due,
        fills_side_form=is_due
        and not any(entry.value for entry in candidate.entries)
        and (is_aside or not moment.on_topic),
        fills_the_rest=kind == "form" and form is not None and form.ready,
        extends_form=(extends or shows_a_part)
        and moment.lacking
        and moment.on_topic
        and not moment.has_place_for_value,
        onward=onward,
        saves=sends and (element.submits or says.says_save) and not element.unfolds,
        saves_nothing=sends and says.says_save and not (moment.edited or does_goal),
        retreat=(clicks and says.says_retreat) or only_hides,
        opens_menu=(kind in ("hover", "right-click") and (in_menu or value is not None))
        or (clicks and says.says_menu),
        opens_menu_of_value=clicks and of_record and says.says_menu,
        makes_instead=clicks and says.makes_instead,
        sends_ready_form=sends
        and moment.edited
        and form is not None
        and form.ready
        and not form.blank,
        sends_unready_form=sends and form is not None and not form.ready,
        sends_too_early=is_early,
        abandons_work=goes_away and moment.edited and (is_here or not (onward or does_goal)),
        leaves_goal_form=goes_away and moment.is_goal_form and not (onward and not is_here),
        works_off_topic=is_astray and (onward or (clicks and says.says_new)),
        seeks_topic_again=moment.on_topic and says.on_topic and in_menu and not says.has_verb,
        is_heading=is_heading,
        doubles_click=kind == "double-click" and value is None,
        just_appeared=element.ref in moment.appeared,
        in_dialog=element.region == "dialog",
        in_navigation=in_menu,
        menu_when_lost=(is_menu_entry or (clicks and in_menu and element.folded))
        and not moment.has_begun,
        stays_here=only_hides or (is_here and (does_goal or _is_on_page(element, moment.page))),
        unnamed=not element.name,
        tried_here=tried_here,
        tried_on_page=tried_on_page,
    )
