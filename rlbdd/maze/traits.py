"""What can be said of a candidate that means the same on every site."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rlbdd.browser.page import Page
from rlbdd.browser.urls import place
from rlbdd.goal import vocabulary
from rlbdd.goal.evidence import Evidence, Status
from rlbdd.goal.placement import Fit
from rlbdd.maze.candidates import POINTING, Candidate
from rlbdd.words import commands, stems

_MAKING = stems("new create")
_SAVING = stems("save submit create confirm")


class Traits(NamedTuple):
    """Each is from 0 to 1."""

    on_topic: float = 0  # its label or address has the goal's object, or a related word
    like_goal: float = 0  # the share of its label's words that are the sentence's
    has_verb: float = 0  # "New" for a goal that creates
    does_goal: float = 0  # it has both the verb and the object: "Close issue"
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
    extends_form: float = 0  # "Add line", while a value has no place yet
    onward: float = 0  # "Save", "Continue"
    saves: float = 0  # "Save", but not "Next"
    saves_nothing: float = 0  # "Save", before anything was entered
    retreat: float = 0  # "Cancel", "Back"
    opens_menu: float = 0
    opens_menu_of_value: float = 0  # "Actions", in the row or on the page of the named record
    makes_instead: float = 0  # "New client", for a goal that changes one
    sends_ready_form: float = 0
    sends_unready_form: float = 0
    sends_too_early: float = 0  # a value of the sentence is nowhere yet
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


def traits_of(candidate: Candidate, moment: Moment) -> Traits:
    element, goal, statuses = candidate.element, moment.evidence.goal, moment.evidence.statuses
    here = place(moment.page.url)
    tried_here = min(moment.tried[moment.node, candidate.key], 2) / 2
    tried_on_page = min(moment.tried[here, candidate.key], 2) / 2
    if not element:
        return Traits(
            retreat=candidate.text != "down",
            abandons_work=candidate.kind == "back" and moment.edited,
            tried_here=tried_here,
            tried_on_page=tried_on_page,
        )
    clicks, form, value = candidate.kind in POINTING, candidate.form, candidate.value
    called = element.name or f"{element.hint} {element.test_id}"
    label, urges = stems(called) - vocabulary.FILLER, commands(called)
    address = stems(place(element.href)) if element.href else frozenset()
    words = label | address if clicks else frozenset()
    verbs = vocabulary.related(stems(goal.verb)) | (vocabulary.NEW if goal.creates else frozenset())
    on_topic = bool(words & goal.topic)
    # "Add bold text" and "New supplier" make something, but not what is wanted.
    others = label - goal.words - vocabulary.NEW - vocabulary.ONWARD - vocabulary.PARTS
    makes_other = bool(label & vocabulary.NEW and others) and not on_topic
    gathers = label & vocabulary.BASKETS and not goal.words & vocabulary.SETTING_ASIDE
    makes_other &= not (value and gathers)
    # For "a payment from the client Acme", "New client" makes what is there already.
    referred = stems(" ".join(each.name for each in goal.values if each.refers)) - vocabulary.PARTS
    makes_referred = bool(label & vocabulary.NEW and label & referred) and not on_topic
    is_heading = element.role in ("clickable", "hoverable") and element.name == element.section
    if makes_other or makes_referred or is_heading:
        verbs = frozenset()
    elif on_topic and goal.creates:
        verbs |= vocabulary.CREATE  # "Enter payment"
    # "Recurring invoices" is further from "invoice" than "Invoices" is.
    told = label if element.name else address
    closeness = len(told & (goal.words | goal.topic | verbs)) / max(len(told), 1)

    idle_search = form is not None and form.searches and form.blank
    menu_link = bool(element.href) and element.region == "nav"
    sends_fields = element.submits and (form is not None or bool(value))
    pushes = sends_fields or (
        bool(urges & vocabulary.ONWARD) and not (menu_link or makes_other or is_heading)
    )
    pushes &= candidate.kind == "click"
    onward = (candidate.text == "Enter" or pushes) and not idle_search
    # "Add line" extends a form; it does not send it.
    extends = "add" in label and not element.submits and not on_topic and not element.href
    sends = onward and not extends and not element.href
    lacking = any(status < Status.IN_VIEW for status in statuses.values())

    status = statuses[value] if value else Status.SENT
    needed = status < (Status.HELD if element.floating else Status.IN_VIEW)
    named = clicks and value is not None and value.is_in(element.name)
    enters = candidate.kind in ("type", "select", "form")
    does_goal = bool(urges & verbs and label & stems(goal.object)) and not (sends and lacking)
    in_view = any(each.refers and status >= Status.IN_VIEW for each, status in statuses.items())
    of_record = needed or (in_view and not element.row)
    of_record &= not (goal.creates and moment.on_topic)
    is_due = candidate.kind == "form" and form is not None and not form.ready
    has_value = any(entry.value for entry in candidate.entries)
    is_aside = form is not None and form.is_minor and element.region != "dialog"
    makes = goal.creates or goal.gathers or stems(goal.verb) & vocabulary.MAKE
    alters = goal.changes_data and not makes
    is_menu_entry = clicks and element.region == "nav" and element.role != "button"
    goes_away = ((clicks and bool(element.href)) or is_menu_entry) and not sends
    is_here = bool(element.href) and place(element.href) == here
    is_astray = not (moment.on_topic or on_topic or value or moment.has_begun)
    return Traits(
        on_topic=on_topic,
        like_goal=closeness * (clicks and not is_heading),
        has_verb=candidate.kind == "click"
        and bool((urges | address) & verbs)
        and (on_topic or element.region != "nav"),
        does_goal=candidate.kind == "click" and does_goal,
        names_value=named and needed,
        in_row_of_value=clicks and needed and not named and not candidate.fit,
        enters_value=candidate.fit / Fit.SURE,
        enters_filler=enters and candidate.kind != "form" and value is None,
        enters_off_topic=enters and not moment.on_topic,
        fills_what_is_due=is_due,
        fills_side_form=is_due and not has_value and (is_aside or not moment.on_topic),
        fills_the_rest=candidate.kind == "form" and form is not None and form.ready,
        extends_form=extends
        and not makes_other
        and lacking
        and moment.on_topic
        and not moment.has_place_for_value,
        onward=onward,
        saves=sends and (element.submits or bool(label & _SAVING)),
        saves_nothing=sends and "save" in called.lower() and not (moment.edited or does_goal),
        retreat=clicks and bool(label & vocabulary.RETREAT - goal.words),
        opens_menu=(candidate.kind == "hover" and (element.region == "nav" or value is not None))
        or (clicks and bool(label & vocabulary.MENU)),
        opens_menu_of_value=clicks and of_record and bool(label & vocabulary.MENU),
        makes_instead=clicks and (makes_referred or (alters and bool((urges | address) & _MAKING))),
        sends_ready_form=sends
        and moment.edited
        and form is not None
        and form.ready
        and not form.blank,
        sends_unready_form=sends and form is not None and not form.ready,
        sends_too_early=sends and lacking and not (value and needed),
        abandons_work=goes_away and moment.edited and (is_here or not (onward or does_goal)),
        leaves_goal_form=goes_away and moment.is_goal_form and not (onward and not is_here),
        works_off_topic=is_astray and (onward or bool(clicks and urges & vocabulary.NEW)),
        seeks_topic_again=moment.on_topic and on_topic and is_menu_entry and not urges & verbs,
        is_heading=is_heading,
        doubles_click=candidate.kind == "double-click" and value is None,
        just_appeared=element.ref in moment.appeared,
        in_dialog=element.region == "dialog",
        in_navigation=element.region == "nav",
        menu_when_lost=is_menu_entry and not moment.has_begun,
        stays_here=is_here
        and (does_goal or element.href.partition("#")[0] == moment.page.url.partition("#")[0]),
        unnamed=not element.name,
        tried_here=tried_here,
        tried_on_page=tried_on_page,
    )
