"""Which of the sentence's values and records a control has to do with."""

from rlbdd.browser.page import Element, Page
from rlbdd.goal import vocabulary
from rlbdd.goal.evidence import Evidence, Status
from rlbdd.goal.parser import Value
from rlbdd.goal.placement import Fit
from rlbdd.language.words import number, stems


def value_of(element: Element, page: Page, evidence: Evidence) -> tuple[Value | None, Fit]:
    """The one that it names; or, with a fit, the one that a click would open a place for."""
    if due := _value_for_cell(element, evidence) or _value_to_pick(element, evidence):
        return due, Fit.LIKELY
    named = _value_named(element, evidence.goal.values)
    is_lure = named and _is_shared_with_old_record(named, element, page, evidence)
    return None if is_lure else named, Fit.NO


def _value_named(element: Element, values: tuple[Value, ...]) -> Value | None:
    for value in values:
        if (value.amount is None or element.toggles) and value.is_in(element.name):
            return value
    for value in values if element.row else ():
        if value.amount is None and any(map(value.is_in, element.row)):
            return value
    return None


def _is_shared_with_old_record(
    value: Value, element: Element, page: Page, evidence: Evidence
) -> bool:
    """A product of the type "Service" is not made by opening another of that type."""
    is_listed = element.column and element.region != "dialog" and not element.floating
    if not (is_listed and evidence.goal.creates and value.name) or value.refers:
        return False
    named = (each for each in page.elements if each.column and value.is_in(each.name))
    return evidence.on_topic and any(stems(each.column) == stems(value.name) for each in named)


def _value_for_cell(element: Element, evidence: Evidence) -> Value | None:
    """A click on an empty cell may open an editor for the value that its column names."""
    if element.role != "clickable" or not element.column:
        return None
    if element.name not in ("", element.column) and number(element.name) != 0:
        return None
    wanted = (value for value, status in evidence.statuses.items() if status < Status.IN_VIEW)
    return next(
        (each for each in wanted if stems(each.name) == stems(element.column) and not each.refers),
        None,
    )


def _value_to_pick(element: Element, evidence: Evidence) -> Value | None:
    """In a form, the button "Choose a book" stands for a field."""
    if element.role != "button" or not (element.form and stems(element.name) & vocabulary.PICK):
        return None
    wanted = (value for value, status in evidence.statuses.items() if status < Status.IN_VIEW)
    asked = stems(element.name) - vocabulary.FILLER - vocabulary.PICK
    return next((it for it in wanted if it.refers and asked and asked == stems(it.name)), None)


def concerns_goal(element: Element, page: Page, evidence: Evidence) -> bool:
    """Whether the control acts on the very record that the sentence names."""
    names = [value for value in evidence.goal.values if value.amount is None]

    def in_row(each: Element) -> bool:
        return any(value.is_in(each.with_row) for value in names)

    if not names:
        return evidence.on_topic or not element.row
    twins = sum((each.role, each.name) == (element.role, element.name) for each in page.elements)
    if in_row(element) or (element.row and (twins > 1 or element.column)):
        return in_row(element)
    others_ticked = any(each.checked and each.column and not in_row(each) for each in page.elements)
    return not others_ticked and any(evidence.statuses[value] >= Status.IN_VIEW for value in names)
