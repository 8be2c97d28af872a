"""A column whose numbers are sorted as text, and a filter that lists the rows of another choice."""

import re
from collections.abc import Iterator, Sequence

from rlbdd.browser.clues import Column
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Oracle, Symptom, short
from rlbdd.language.words import mentions, number, plain

_ARROWS = re.compile(r"[^\w\s#%]")


class Tables(Oracle):
    kinds = ("wrong_order", "wrong_filter")

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        if not (last.element and last.after.clues.columns) or last.error or last.writes:
            return
        if found := _sorted_as_text(last.element, last) or _filtered_wrongly(route):
            yield found


def _column(last: Outcome, name: str) -> Column | None:
    wanted = plain(_ARROWS.sub("", name))
    named = [it for it in last.after.clues.columns if plain(_ARROWS.sub("", it.header)) == wanted]
    return named[0] if len(named) == 1 else None


def _is_in_order(keys: Sequence[float] | Sequence[str]) -> bool:
    return list(keys) in (sorted(keys), sorted(keys, reverse=True))


def _sorted_as_text(header: Element, last: Outcome) -> Symptom | None:
    """Any other disorder may be the table's unsorted state, which many headers come round to."""
    column = None if header.takes_value else _column(last, header.name)
    cells = [each for each in column.cells if each] if column else []
    amounts = [amount for each in cells if (amount := number(each)) is not None]
    if not column or len(amounts) < max(len(cells), 3) or _is_in_order(amounts):
        return None
    if not _is_in_order([each.replace(",", "") for each in cells]):
        return None
    if last.after.text == last.before.text:
        return None
    message = f'"{column.header}" sorts its numbers as text on {path_of(last.after.url)}'
    evidence = (f"The order is {short(', '.join(cells), 120)}.",)
    cause = f"{column.header} on {place(last.after.url)}"
    return Symptom("wrong_order", cause, "medium", message, evidence, ref=column.ref)


def _choice(route: Route) -> tuple[Element, str, Sequence[str]] | None:
    """The field that the last action chose from, the choice, and the options."""
    last, control = route[-1], route[-1].element
    if control and control.role == "select":
        return control, last.action.text, control.options
    field = route[-2].element if len(route) > 2 else None
    if control and control.role == "option" and field and field.role == "combobox":
        return field, control.name, [it.name for it in last.before.elements if it.role == "option"]
    return None


def _filtered_wrongly(route: Route) -> Symptom | None:
    last, choice = route[-1], _choice(route)
    if not choice or not last.happenings.requests:
        return None
    field, chosen, options = choice
    column = None if field.column else _column(last, field.name)
    if not column or len(set(column.cells)) != 1 or column in last.before.clues.columns:
        return None
    shown = column.cells[0]
    # A choice such as "All" or "Unpaid" stands for several others.
    is_a_group = re.match(r"(all|any|every|not|un|non|open|active|over|past)", plain(chosen))
    if is_a_group or mentions(shown, chosen) or plain(shown) not in map(plain, options):
        return None
    where = path_of(last.after.url)
    message = f'The filter "{field.name}" on {where} lists only "{shown}" rows for "{chosen}"'
    cause = f"{field.name} on {place(last.after.url)}"
    family = f"{field.name} of {place(last.after.url).rpartition('/')[2]}"
    return Symptom("wrong_filter", cause, "medium", message, ref=column.ref, family=family)
