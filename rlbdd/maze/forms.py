"""A form is one decision: what filling it would put where."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from rlbdd.browser.page import Element, Page
from rlbdd.goal.fields import kind_of
from rlbdd.goal.parser import Goal, Value
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.values import Values
from rlbdd.words import plain

_MAX_OPTIONAL_FIELDS = 12
_YES = {"true", "yes", "on", "1", "checked"}


@dataclass(frozen=True)
class Entry:
    kind: Literal["fill", "choose", "check", "uncheck"]
    field: Element
    text: str = ""
    value: Value | None = None  # set if the text is from the sentence


@dataclass(frozen=True)
class Form:
    size: int
    entries: tuple[Entry, ...]  # the required and named fields; once they are done, the others
    ready: bool  # nothing that is required, named or refused is left to fill
    blank: bool
    searches: bool


def entry_for(field: Element, value: Value) -> Entry:
    if field.role == "select":
        option = next(each for each in _exact_first(field.options, value) if value.is_held_as(each))
        return Entry("choose", field, option, value)
    picks = field.picks and (value.refers or field.readonly) and kind_of(field) != "search"
    return Entry("choose" if picks else "fill", field, value.text, value)


def _exact_first(options: tuple[str, ...], value: Value) -> list[str]:
    return sorted(options, key=lambda option: plain(option) != plain(value.text))


def forms_of(
    page: Page, goal: Goal, wanted: list[Value], placement: Placement, values: Values
) -> dict[int, Form]:
    """`wanted` are the sentence's values that are not in place yet."""
    named: dict[int, Entry] = {}
    for value in wanted:
        homes = [
            (fit, field)
            for fit, field in placement.homes(value, page)
            if field.editable
            and field.ref not in named
            and not any(other.is_held_as(field.value) for other in goal.values)
        ]
        fit, field = max(homes, key=lambda home: home[0], default=(Fit.NO, None))
        if field and (
            fit == Fit.SURE or (fit == Fit.LIKELY and not field.picks and not field.value)
        ):
            named[field.ref] = entry_for(field, value)
    grouped: dict[int, list[Element]] = defaultdict(list)
    for element in page.elements:
        if element.editable or (element.toggles and not element.disabled):
            grouped[element.form].append(element)
    return {form: _form(page, fields, named, goal, values) for form, fields in grouped.items()}


def _form(
    page: Page, fields: list[Element], named: dict[int, Entry], goal: Goal, values: Values
) -> Form:
    def generated(field: Element) -> Entry:
        return Entry("choose" if field.picks else "fill", field, values.value_for(page, field))

    due: list[Entry] = []
    optional: list[Element] = []
    answered = {
        field.hint.partition(" ")[0] for field in fields if field.role == "radio" and field.checked
    }
    for field in fields:
        given = values.given(field)
        if field.ref in named:
            due.append(named[field.ref])
        elif field.toggles:
            group = field.hint.partition(" ")[0]
            if given is not None and field.checked != (plain(given) in _YES):
                due.append(Entry("uncheck" if field.checked else "check", field))
            elif (
                values.needs(page, field)
                and not field.checked
                and not (field.role == "radio" and group in answered)
            ):
                due.append(Entry("check", field))
                answered.add(group)
        elif kind_of(field) == "search" or any(
            each.is_held_as(field.value) for each in goal.values
        ):
            continue
        elif given is not None:
            if not values.holds_given(page, field):
                due.append(generated(field))
        elif values.was_refused(page, field) or (not field.value and values.needs(page, field)):
            due.append(generated(field))
        elif not field.value:
            optional.append(field)
    entered = [field for field in fields if field.takes_value]
    return Form(
        size=len(entered),
        entries=tuple(due or map(generated, optional[:_MAX_OPTIONAL_FIELDS])),
        ready=not due,
        blank=bool(entered) and not any(field.value for field in entered if field.role != "select"),
        searches=bool(entered) and all(kind_of(field) == "search" for field in entered),
    )
