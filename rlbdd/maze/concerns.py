"""Which of the sentence's values a control has to do with."""

from rlbdd.browser.page import Element, Page
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.placement import Fit
from rlbdd.goal.progress import Status
from rlbdd.ground.fields import option_scores
from rlbdd.ground.values import Value
from rlbdd.language.words import number, stems


def value_of(element: Element, page: Page, evidence: Evidence) -> tuple[Value | None, Fit]:
    """The one that it names; or, with a fit, the one that a click would open a place for."""
    if due := _value_to_enter(element, evidence):
        return due, Fit.LIKELY
    named = _value_named(element, evidence.part.values)
    # A product of the type "Service" is not made by opening another of that type.
    is_listed = element.column and element.region != "dialog" and not element.floating
    is_lure = named and is_listed and evidence.part.creates and evidence.on_topic
    return None if is_lure and named and not named.identifies else named, Fit.NO


def _value_named(element: Element, values: tuple[Value, ...]) -> Value | None:
    texts = [each for each in values if each.is_literal]
    for value in texts:
        is_said = value.is_in(element.name) or (value.refers and value.is_loosely_in(element.name))
        if (value.amount is None or element.toggles) and is_said:
            return value
    for value in texts if element.row and element.region != "nav" else ():
        if value.amount is None and any(map(value.is_in, element.row)):
            return value
    is_an_option = element.role in ("option", "menuitem") and element.name
    picks = (each for each in values if each.tag == "pick" and is_an_option)
    return next((it for it in picks if option_scores(it, [element.name])[0] > 0), None)


def _value_to_enter(element: Element, evidence: Evidence) -> Value | None:
    """A click on an empty cell may open an editor, and "Choose a book" stands for a field."""
    is_empty = element.name in ("", element.column) or number(element.name) == 0
    is_a_cell = element.role == "clickable" and element.column and is_empty
    is_a_button = element.role == "button" and element.form and not element.submits
    said = stems(element.column if is_a_cell else element.name if is_a_button else "")
    wanted = (value for value, status in evidence.statuses.items() if status < Status.IN_VIEW)
    return next(
        (
            it
            for it in wanted
            if it.is_literal
            and it.refers != bool(is_a_cell)
            and len(it.name) > 2
            and stems(it.name) <= said
        ),
        None,
    )
