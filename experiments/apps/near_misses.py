"""Routes that differ from a right one in one way, as an agent's wrong ones do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice

from rlbdd.browser.actions import ENTRIES, Action
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element

_OF_A_MANNER = 2


def near_misses(route: Route, making: Sequence[Action]) -> Iterator[tuple[str, list[Action]]]:
    """Each with its manner. `making` adds a record of the kind that this route changes."""
    actions = [each.action for each in route]
    changes = {
        "a value left out": _left_out,
        "another option": _other_option,
        "another button": _other_button,
        "the next row": _next_row,
    }
    for manner, change in changes.items():
        changed = (
            [*actions[:at], *instead, *actions[at + 1 :]]
            for at in reversed(range(len(route)))
            for instead in change(route[at])
        )
        yield from ((manner, each) for each in islice(changed, _OF_A_MANNER))
    typed = [at for at, each in enumerate(actions) if each.kind == "fill"]
    for one, other in islice(combinations(typed, 2), _OF_A_MANNER):
        texts = {one: actions[other].text, other: actions[one].text}
        swapped = [replace(it, text=texts.get(at, it.text)) for at, it in enumerate(actions)]
        yield "two values swapped", swapped
    if typed and (first := next((each for each in making if each.kind == "fill"), None)):
        renamed = replace(first, text=actions[typed[-1]].text)
        yield "made, not changed", [renamed if each is first else each for each in making]


def _left_out(step: Outcome) -> Iterator[list[Action]]:
    if step.action.kind in (*ENTRIES, "check", "uncheck"):
        yield []


def _other_option(step: Outcome) -> Iterator[list[Action]]:
    if step.element and step.action.kind == "choose":
        taken = (step.action.text, step.element.value, "")
        others = (each for each in step.element.options if each not in taken)
        yield from ([replace(step.action, text=each)] for each in islice(others, 1))


def _other_button(step: Outcome) -> Iterator[list[Action]]:
    if (used := step.element) and used.form and used.role == "button" and step.writes:
        for each in step.before.elements:
            if each.form == used.form and each.submits and each != used:
                yield [_using(each, step)]


def _next_row(step: Outcome) -> Iterator[list[Action]]:
    if not (used := step.element) or not used.row or used.region == "nav" or used.floating:
        return
    is_its_name = not (step.action.target and step.action.target.row)
    alike = [
        each
        for each in step.before.elements
        if (each.role, each.column, each.section) == (used.role, used.column, used.section)
        if each.row and each.row != used.row and (is_its_name or each.name == used.name)
    ]
    place = step.before.elements.index
    if alike := sorted(alike, key=lambda each: abs(place(each) - place(used) - 0.5)):
        yield [_using(alike[0], step)]


def _using(control: Element, step: Outcome) -> Action:
    kind = step.action.kind if control.takes_value else click_kind(control)
    return replace(step.action, kind=kind, target=locator_for(step.before, kind, control))
