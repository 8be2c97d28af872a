"""The shortest route to a worded goal. Its clicks are a survey's, and its entries are imagined."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.locate import click_kind
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.language.words import plain
from rlbdd.training.hindsight.goals import WordedGoal
from rlbdd.training.hindsight.sheet import name_of
from rlbdd.training.hindsight.survey import Survey


class Target(NamedTuple):
    route: list[Outcome]  # from the arrival, to the deed's control
    clicks: int  # of it, that lead to the page
    distances: dict[int, int]  # in clicks to that page, by a page's `id`


def distances_to(page: Page, survey: Survey) -> dict[int, int]:
    sources = defaultdict[int, list[int]](list)
    for source, steps in survey.ways_on.items():
        for step in steps:
            sources[id(step.after)].append(source)
    distances, due = {id(page): 0}, deque([id(page)])
    while due:
        here = due.popleft()
        for source in (each for each in sources[here] if each not in distances):
            distances[source] = distances[here] + 1
            due.append(source)
    return distances


def entering(page: Page, field: Element, kind: Kind, text: str) -> Outcome:
    """As if the field took it, and nothing else came of that."""
    field = next((each for each in page.elements if each.ref == field.ref), field)
    now = replace(field, checked=kind != "uncheck") if field.toggles else replace(field, value=text)
    after = replace(page, elements=tuple(now if it is field else it for it in page.elements))
    return Outcome(Action(kind, None, text * (not field.toggles)), page, after, field)


def _named(name: str, among: Sequence[Element]) -> Element | None:
    wanted = plain(name)
    alike = (it for it in among if plain(name_of(it)).partition(" @ ")[0] == wanted)
    return next((it for it in among if plain(name_of(it)) == wanted), None) or next(alike, None)


def target_of(
    goal: WordedGoal, page: Page, survey: Survey, rng: np.random.Generator
) -> Target | None:
    """None if the survey has no way there, or the page lacks a control that the goal names."""
    distances, start = distances_to(page, survey), survey.pages[0]
    if id(start) not in distances:
        return None
    route = [survey.arrival]
    while left := distances[id(here := route[-1].after)]:
        ways = [it for it in survey.ways_on[id(here)] if distances.get(id(it.after)) == left - 1]
        route.append(ways[rng.integers(len(ways))])
    clicks = len(route) - 1
    for name, text in (goal.entries[at] for at in rng.permutation(len(goal.entries))):
        here = route[-1].after
        if not (
            field := _named(name, [it for it in here.elements if it.takes_value or it.toggles])
        ):
            return None
        kind: Kind = "choose" if field.picks else "attach" if field.role == "file" else "fill"
        kind = ("uncheck" if text == "off" else "check") if field.toggles else kind
        route.append(entering(here, field, kind, text))
    if goal.control:
        here = route[-1].after
        pressable = [each for each in here.elements if not each.takes_value]
        forms = {each.element.form for each in route[clicks + 1 :] if each.element}
        pressable.sort(
            key=lambda each: (each.form not in forms, each.region != "dialog", not each.submits)
        )
        if not (control := _named(goal.control, pressable)):
            return None
        # It may wait for the form to be changed.
        usable = replace(control, disabled=False)
        here = replace(
            here, elements=tuple(usable if it is control else it for it in here.elements)
        )
        route[-1] = replace(route[-1], after=here) if control.disabled else route[-1]
        route.append(Outcome(Action(click_kind(control)), route[-1].after, route[-1].after, usable))
    return Target(route, clicks, distances) if route[1:] else None
