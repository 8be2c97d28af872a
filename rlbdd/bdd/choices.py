"""Rewrites the clicks that open a list and take an option as the one step "choose"."""

from collections.abc import Iterator
from dataclasses import replace

from rlbdd.browser.actions import CLICKS, Action
from rlbdd.browser.locate import locator_for
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.suggestions import name_of, suggestions
from rlbdd.language.days import days_of, range_of
from rlbdd.language.words import mentions

_LONGEST = 8  # actions from opening a picker to its closing


def with_one_more_choice(route: Route) -> Iterator[list[Action]]:
    """The route's actions, each time with another stretch as one step. They may not work."""
    actions = [each.action for each in route]
    for start, opening in enumerate(route):
        for field in _opened_by(opening):
            for end in range(start + 1, min(start + _LONGEST, len(route))):
                if route[end].moved or route[end].reloaded:
                    break
                if choice := _choice(field, route[start : end + 1]):
                    yield [*actions[:start], choice, *actions[end + 1 :]]
                    break
        if start and route[start - 1].moved and (choice := _from_an_open_list(opening)):
            yield [*actions[:start], choice, *actions[start + 1 :]]


def _from_an_open_list(click: Outcome) -> Action | None:
    """A page may come with its first field's list open."""
    if not (click.element and click.action.kind == "click") or click.moved or click.reloaded:
        return None
    name = click.element.lead or name_of(click.element)
    for field in (each for each in click.before.fields if each.picks):
        now = _same(field, click.after)
        if now and now.value != field.value and mentions(now.value, name):
            return Action("choose", locator_for(click.before, "choose", field), name)
    return None


def _opened_by(outcome: Outcome) -> list[Element]:
    """The fields whose choices the action may have brought up."""
    element, before = outcome.element, outcome.before
    if not element or not outcome.appeared or outcome.action.kind == "choose":
        return []
    if element.takes_value:
        return [element]
    at = before.elements.index(element) if element in before.elements else 0
    return [each for each in before.elements[max(at - 1, 0) : at] if each.picks]


def _choice(field: Element, stretch: Route) -> Action | None:
    """If the stretch ends with the picker closed, and the field set to what was clicked in it."""
    first, last = stretch[0], stretch[-1]
    known = {each.ref for each in first.before.elements}
    clicks = [each for each in stretch[1:] if each.action.kind in CLICKS and each.element]
    is_inside = all(each.element.ref not in known for each in stretch[1:] if each.element)
    if not (is_inside and clicks and last is clicks[-1]):
        return None
    now = _same(field, last.after)
    step = Action("choose", locator_for(first.before, "choose", field))
    if now and now.value != field.value and field.readonly and (days := days_of(now.value)):
        return replace(step, kind="fill", text=range_of(days))
    for click in reversed(clicks):
        assert click.element
        name = click.element.lead or name_of(click.element)
        is_an_option = click is last and click.element in suggestions(first.before, click.before)
        if mentions(now.value if now else "", name) or (is_an_option and not _is_open(last)):
            return replace(step, text=name)
    return None


def _same(field: Element, page: Page) -> Element | None:
    return next((it for it in page.fields if it.ref == field.ref or it.name == field.name), None)


def _is_open(outcome: Outcome) -> bool:
    return outcome.element in outcome.after.elements
