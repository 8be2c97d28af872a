"""What can be said of a candidate that means the same on every site."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rlbdd.browser.page import Page
from rlbdd.browser.urls import place
from rlbdd.goal import vocabulary
from rlbdd.goal.evidence import Evidence, Status
from rlbdd.goal.placement import Fit
from rlbdd.maze.candidates import Candidate
from rlbdd.words import stems


class Traits(NamedTuple):
    """Each is from 0 to 1."""

    on_topic: float = 0  # its label or address has the goal's object, or a related word
    has_goal_words: float = 0  # the share of its label's words that are the sentence's
    has_verb: float = 0  # "New" for a goal that creates
    names_value: float = 0  # a value that is still needed
    in_row_of_value: float = 0
    enters_value: float = 0  # how well the value fits the field
    enters_filler: float = 0
    fills_what_is_due: float = 0
    fills_the_rest: float = 0
    onward: float = 0  # "Save", "Continue"
    retreat: float = 0  # "Cancel", "Back"
    opens_menu: float = 0
    sends_ready_form: float = 0
    sends_unready_form: float = 0
    sends_too_early: float = 0  # a value of the sentence is nowhere yet
    abandons_work: float = 0
    just_appeared: float = 0
    in_dialog: float = 0
    in_navigation: float = 0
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
    clicks = candidate.kind == "click"
    label = stems(element.name or f"{element.hint} {element.test_id}") - vocabulary.FILLER
    address = stems(place(element.href)) if element.href else frozenset()
    words = label | address if clicks else frozenset()
    form = candidate.form
    onward = candidate.text == "Enter" or (
        clicks and (element.submits or bool(label & vocabulary.ONWARD))
    )
    # "Add line" extends a form; it does not send it.
    extends = "add" in label and not element.submits and not label & goal.topic
    sends = onward and not extends and form is not None and (not form.searches or not form.blank)
    ready = form is not None and form.ready and not form.blank
    needed = candidate.value is not None and statuses[candidate.value] < Status.IN_VIEW
    to_pick = (
        candidate.value is not None and statuses[candidate.value] < Status.HELD and element.floating
    )
    named = clicks and candidate.value is not None and candidate.value.is_in(element.name)
    verbs = vocabulary.CREATE if goal.creates else vocabulary.related(stems(goal.verb))
    return Traits(
        on_topic=bool(words & goal.topic),
        has_goal_words=len(label & goal.words) / max(len(label), 1),
        has_verb=bool(words & verbs),
        names_value=named and (needed or to_pick),
        in_row_of_value=clicks and needed and not named,
        enters_value=candidate.fit / Fit.SURE,
        enters_filler=candidate.kind in ("type", "select") and candidate.value is None,
        fills_what_is_due=candidate.kind == "form" and form is not None and not form.ready,
        fills_the_rest=candidate.kind == "form" and form is not None and form.ready,
        onward=onward and not (form is not None and form.searches and form.blank),
        retreat=clicks and bool(label & vocabulary.RETREAT),
        opens_menu=clicks and bool(label & vocabulary.MENU),
        sends_ready_form=sends and ready and moment.edited,
        sends_unready_form=sends and form is not None and not form.ready,
        sends_too_early=sends and any(status < Status.IN_VIEW for status in statuses.values()),
        abandons_work=clicks and bool(element.href) and moment.edited and not onward,
        just_appeared=element.ref in moment.appeared,
        in_dialog=element.region == "dialog",
        in_navigation=element.region == "nav",
        stays_here=bool(element.href) and element.href.partition("#")[0] == moment.page.url,
        unnamed=not element.name,
        tried_here=tried_here,
        tried_on_page=tried_on_page,
    )
