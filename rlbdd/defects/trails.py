"""The ways by which a point of a walk may be reached again from a fresh session."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rlbdd.browser.actions import ENTRIES, Action
from rlbdd.browser.locate import matches
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.urls import path_of, place
from rlbdd.core.privacy import without_query_tokens
from rlbdd.defects.base import visit_of
from rlbdd.language.words import stems

_FLOW = stems("basket cart bag checkout order payment shipping delivery confirm summary")
GATHERS = re.compile(r"\b(add to (the |my )?(cart|basket|bag|order)|buy)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Trail:
    start: str  # a path on the site
    actions: tuple[Action, ...] = ()

    def then(self, *actions: Action) -> "Trail":
        return Trail(self.start, (*self.actions, *actions))


def gathered_in(route: Route) -> int:
    """How many things were put in a basket, which no address can bring back."""
    used = (each.element for each in route if each.element and not each.error)
    return sum(bool(GATHERS.search(each.name)) for each in used)


def needs_a_basket(route: Route) -> bool:
    """Whether it has gone on from a filled basket, and has not left that flow by a menu."""
    has_gathered = is_in_flow = False
    for outcome in route:
        control = outcome.element
        has_gathered |= bool(gathered_in([outcome]))
        used = control.name if control and outcome.moved else ""
        if has_gathered and stems(f"{place(outcome.after.url)} {used}") & _FLOW:
            is_in_flow = True
        elif outcome.moved and control and control.region == "nav":
            is_in_flow = False
    return is_in_flow


def is_address(route: Route) -> bool:
    """Whether the last outcome's page can be opened by its address, unlike a step of a flow."""
    last = route[-1]
    if not last.moved or last.error or not last.after.url.startswith("http"):
        return False
    is_a_link = last.element and last.element.address == last.after.url
    if last.before.has_opener != last.after.has_opener and not is_a_link:
        return False  # a popup needs its opener, which may have changed meanwhile
    if last.document and last.document.method != "GET":
        return False
    if last.action.kind == "open" or is_a_link:
        return True
    if last.writes:  # it has made a record, and shows it
        return "*" in place(last.after.url) and "*" not in place(last.before.url)
    return not any(each.action.kind in ENTRIES for each in visit_of(route))


def _in_the_first_row(trail: Trail, route: Route) -> Iterator[Trail]:
    """An entry of a row's menu may do the same for any record, and this one may not last."""
    if len(trail.actions) < 2 or route[-1].writes or not (entry := route[-1].element):
        return
    opener, target = trail.actions[-2], trail.actions[-2].target
    if target and target.row and entry.ref in route[-2].appeared and not route[-2].writes:
        any_row = replace(opener, target=replace(target, row="", nth=_first_in_a_row(route[-2])))
        yield Trail(trail.start, (any_row, trail.actions[-1]))


def _first_in_a_row(opening: Outcome) -> int:
    """A menu of the same name may stand above the table."""
    assert opening.action.target
    twins = matches(opening.before, opening.action.kind, replace(opening.action.target, row=""))
    return next((n for n, each in enumerate(twins, 1) if each.row), 1)


def with_a_fuller_basket(trail: Trail) -> Trail | None:
    """With two things from a list in it: earlier episodes may have left the rest there."""
    actions, has_gathered = list[Action](), False
    for action in trail.actions:
        target = action.target
        if not (target and target.row and (has_gathered or GATHERS.search(target.text))):
            actions.append(action)
            continue
        places = (1,) if has_gathered else (1, 2)
        actions += [replace(action, target=replace(target, row="", nth=n)) for n in places]
        has_gathered = True
    return Trail(trail.start, tuple(actions)) if has_gathered else None


class Trails:
    """A record's id differs between copies of a site, and no file holds a token.

    So a page with either in its address is reached by clicks.
    """

    def __init__(self) -> None:
        self.approaches: dict[str, Trail] = {}  # by path
        self.all_by_clicks = False  # where no address opens in a fresh session

    def note(self, url: str, trail: Trail) -> None:
        known = self.approaches.get(path := path_of(url))
        if not known or len(trail.actions) < len(known.actions):
            self.approaches[path] = trail

    def learn(self, route: Route) -> None:
        if len(route) > 1 and route[-1].moved:
            self.note(route[-1].after.url, self.surest(route))

    def _from(self, route: Route, index: int) -> Trail:
        start = path_of(route[index].after.url) if index else route[0].action.text
        done = [each for each in route[index + 1 :] if not each.error or each is route[-1]]
        return Trail(start, tuple(each.action for each in done))

    def _by_clicks(self, trail: Trail) -> Trail:
        approach = self.approaches.get(trail.start)
        is_lasting = "*" not in place(trail.start) and trail.actions and not self.all_by_clicks
        is_lasting = is_lasting and without_query_tokens(trail.start) == trail.start
        return approach.then(*trail.actions) if approach and not is_lasting else trail

    def _openings(self, route: Route) -> list[int]:
        return [0, *(n for n in range(1, len(route) - 1) if is_address(route[: n + 1]))]

    def _opening(self, route: Route) -> int:
        """The last address on the way, or the last before a basket was begun."""
        openings = self._openings(route)
        if needs_a_basket(route):
            openings = [n for n in openings if not gathered_in(route[: n + 1])]
        return openings[-1]

    def surest(self, route: Route) -> Trail:
        return self._by_clicks(self._from(route, self._opening(route)))

    def quickest(self, route: Route) -> Trail:
        """For this copy of the site, with its data as it is."""
        if len(route) > 1 and is_address(route) and not needs_a_basket(route):
            return Trail(path_of(route[-1].after.url))
        return self._from(route, self._opening(route))

    def to(self, route: Route, is_jump: bool) -> Iterator[Trail]:
        """The likeliest to be short and lasting first."""
        if len(route) == 1 and not is_jump:
            yield self._from(route, 0)
            return
        last = self._from(route, self._openings(route)[-1])
        # An address that no link leads to any more may well fail.
        direct = [last] if last.actions else []
        yield from dict.fromkeys(
            [
                *map(self._by_clicks, _in_the_first_row(last, route)),
                self._by_clicks(last),
                self.surest(route),
                self._by_clicks(self._from(route, 0)),
                *direct,
            ]
        )

    def by_a_link(self, trails: list[Trail]) -> list[Trail]:
        """Each through the link to its start, if one is known. A form may outlive its link."""
        approaches = (self.approaches.get(each.start) for each in trails)
        pairs = zip(approaches, trails, strict=True)
        return list(dict.fromkeys(way.then(*it.actions) if way else it for way, it in pairs))
