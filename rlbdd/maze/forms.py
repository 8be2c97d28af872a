"""A form is one decision: what filling it would put where."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rlbdd.browser.page import Element, Page
from rlbdd.browser.uploads import sample_name
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.requirements import Part
from rlbdd.goal.values import Values
from rlbdd.ground.field_kinds import kind_of, kind_of_words
from rlbdd.ground.values import Value
from rlbdd.language.words import plain, stems

_MAX_OPTIONAL_FIELDS = 12
_AGAIN = stems("again confirm confirmation repeat retype re verify")
_YES = {"true", "yes", "on", "1", "checked"}


@dataclass(frozen=True)
class Entry:
    kind: Literal["fill", "choose", "attach", "check", "uncheck", "click"]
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
    has_button: bool  # that submits it
    is_minor: bool  # a single field, on a page with other forms


def entry_for(field: Element, value: Value, text: str) -> Entry:
    """`text` is what `Placement.text_for` gives."""
    if field.toggles:
        return Entry(
            "uncheck" if text == "off" and not value.is_literal else "check", field, "", value
        )
    if field.role == "file":
        return Entry("attach", field, value.text, value)
    if field.role == "select" and value.is_literal:
        options = sorted(field.options, key=lambda option: plain(option) != plain(value.text))
        return Entry("choose", field, next(filter(value.is_held_as, options), text), value)
    picks = field.picks and (value.tag != "value" or field.readonly) and not value.identifies
    picks = picks or (field.picks and value.refers and kind_of(field) != "search")
    return Entry("choose" if picks else "fill", field, text, value)


def may_enter(value: Value, field: Element, goal: Part) -> bool:
    """One value never pushes out another, except the new name of the record that is renamed.

    Typing a record's name over another's does not choose that record: it renames the other.
    """
    if field.toggles:
        return not field.disabled
    if value.refers and field.value and not field.picks and kind_of(field) != "search":
        return False
    held = [each for each in goal.values if each.is_held_as(field.value)]
    renames = not (value.refers or field.picks or goal.creates)
    moves = field.picks and not value.identifies and all(each.identifies for each in held)
    return field.editable and (not held or moves or (renames and all(it.refers for it in held)))


def forms_of(
    page: Page, goal: Part, wanted: list[Value], placement: Placement, values: Values
) -> dict[int, Form]:
    """`wanted` are the sentence's values that are not in place yet."""
    named: dict[int, Entry] = {}
    for value in wanted:
        for fit, field in placement.homes(value, page):
            is_open = not field.value and not (field.toggles or kind_of(field) == "search")
            is_free = fit == Fit.SURE or (
                fit == Fit.LIKELY and is_open and values.given(field) is None
            )
            if is_free and field.ref not in named and may_enter(value, field, goal):
                named[field.ref] = entry_for(field, value, placement.text_for(value, field, page))
    named |= _repeated_passwords(page, goal)
    grouped: dict[int, list[Element]] = defaultdict(list)
    for element in page.elements:
        if element.editable or ((element.toggles or element.required) and not element.disabled):
            grouped[element.form].append(element)
    reserved = {
        field.ref: value
        for value in goal.values
        for fit, field in placement.homes(value, page)
        if fit == Fit.SURE and value.tag == "value"
    }
    return {
        form: _form(page, fields, named, reserved, goal, values) for form, fields in grouped.items()
    }


def _repeated_passwords(page: Page, goal: Part) -> dict[int, Entry]:
    stated = [each for each in goal.values if kind_of_words(each.name) == "password"]
    return {
        field.ref: entry_for(field, value, value.text)
        for value in stated[-1:]
        for field in page.fields
        if kind_of(field) == "password" and stems(field.name) & _AGAIN and not field.value
    }


def generated_entry(page: Page, field: Element, values: Values) -> Entry:
    if field.role == "file":
        return Entry("attach", field, values.given(field) or sample_name(field.accept, field.name))
    picks = field.picks and kind_of(field) != "search"
    return Entry("choose" if picks else "fill", field, values.value_for(page, field))


def _group(toggle: Element) -> str:
    """Radio buttons share a `name` attribute, and stars a caption; one of a group is enough."""
    if toggle.role == "radio":
        return toggle.hint.partition(" ")[0]
    return toggle.name if toggle.role == "clickable" else str(toggle.ref)


def _toggles_due(
    page: Page, toggles: list[Element], named: dict[int, Entry], values: Values
) -> Iterator[Entry]:
    answered = {_group(each) for each in toggles if each.checked}
    answered |= {_group(each) for each in toggles if each.ref in named}
    for toggle in (each for each in toggles if each.ref not in named):
        given = values.given(toggle) if toggle.toggles else None
        if given is not None:
            if toggle.checked != (plain(given) in _YES):
                yield Entry("uncheck" if toggle.checked else "check", toggle)
        elif values.needs(page, toggle) and _group(toggle) not in answered:
            answered.add(_group(toggle))
            yield Entry("check" if toggle.toggles else "click", toggle)


def _is_due(page: Page, field: Element, values: Values) -> bool:
    if values.given(field) is not None:
        return not values.holds_given(page, field)
    return values.was_refused(page, field) or (not field.value and values.needs(page, field))


def _form(
    page: Page,
    controls: list[Element],
    named: dict[int, Entry],
    reserved: dict[int, Value],
    goal: Part,
    values: Values,
) -> Form:
    """A `reserved` field is a second one that the sentence names: it gets no filler."""

    def filling(field: Element) -> Entry:
        if field.ref in reserved and values.given(field) is None:
            return entry_for(field, reserved[field.ref], reserved[field.ref].text)
        return generated_entry(page, field, values)

    fields = [each for each in controls if each.takes_value]
    free = [
        each
        for each in fields
        if each.ref not in named and kind_of(each) != "search" and not goal.is_held_as(each.value)
    ]
    due = [
        *(named[each.ref] for each in controls if each.ref in named),
        *(filling(each) for each in free if _is_due(page, each, values)),
        *_toggles_due(page, [each for each in controls if not each.takes_value], named, values),
    ]
    due.sort(key=lambda entry: controls.index(entry.field))
    optional = [each for each in free if not (each.value or values.is_left_out(page, each))]
    optional = [each for each in optional if not each.opens or kind_of(each) == "date"]
    del optional[_MAX_OPTIONAL_FIELDS:]
    return Form(
        size=len(fields),
        entries=tuple(due or map(filling, optional)),
        ready=not due,
        blank=bool(fields) and not any(each.value for each in fields if each.role != "select"),
        searches=bool(fields) and all(kind_of(each) == "search" for each in fields),
        has_button=any(each.submits and each.form == controls[0].form for each in page.elements),
        is_minor=len(fields) == 1 and len({each.form for each in page.fields}) > 1,
    )
