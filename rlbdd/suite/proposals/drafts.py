"""A wording of a deed with its route, and whether our parser and judge take one for the other."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Placement
from rlbdd.goal.requirements import Goal
from rlbdd.goal.task import Endpoint
from rlbdd.maze.forms import Entry


class Draft(NamedTuple):
    words: str
    route: Route  # from an arrival. Its clicks were seen; its entries and its deed are imagined


@dataclass(frozen=True)
class Offer:
    """One thing that the site lets a person do."""

    deed: str  # create, change, delete, act, download or find
    drafts: tuple[Draft, ...]  # the best first
    record: str = ""  # the name that its route gives, or that of the record which it was seen for


def entering(route: Route, entries: Iterable[Entry]) -> list[Outcome]:
    """As if each field took its text, and nothing else came of that."""
    longer = list(route)
    for entry in entries:
        page, field = longer[-1].after, entry.field
        is_on = entry.kind != "uncheck"
        now = replace(field, checked=is_on) if field.toggles else replace(field, value=entry.text)
        after = replace(page, elements=tuple(now if it == field else it for it in page.elements))
        action = Action(entry.kind, locator_for(page, entry.kind, field), entry.text)
        longer.append(Outcome(action, page, after, field))
    return longer


def pressing(route: Route, control: Element) -> list[Outcome]:
    """A button may be waiting for its form to be changed."""
    page, kind = route[-1].after, click_kind(control)
    action = Action(kind, locator_for(page, kind, control))
    return [*route, Outcome(action, page, page, replace(control, disabled=False))]


def is_taken_for(sentence: str, route: Route) -> bool:
    """Whether the judge would end the sentence's last part with the route's last action."""
    goal, last = Goal(sentence, parse(sentence).parts[-1:]), route[-1]
    evidence = Evidence(goal, Endpoint(), Placement(goal), route[0].after)
    if any(map(evidence.update, route[1:-1])):
        return False
    if goal.parts[0].deed == "find":
        return evidence.update(last) is Verdict.GOAL
    return evidence.foresee(last.action, last.element, last.before).bearing is Bearing.DEED
