"""The pages, menus and dialogs that a hunt has seen, and the shortest way by clicks to each.

A hunt jumps to addresses and wanders, so its own walks are no ways that a scenario could take.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import networkx as nx

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.urls import place
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import Way
from rlbdd.goal.judging.commits import is_refused
from rlbdd.language.words import folded
from rlbdd.maze.atlas import is_a_deed, twin_on

_MOST_ADDRESSES, _ADDRESSES_OF_A_PLACE, _SIGHTS_AT_AN_ADDRESS = 400, 3, 16
_LOOKING = ("follow", "press", "click", "hover")
_PAST_ITS_LIST = 100  # what a click costs that reaches a record or a form other than from its list

_Sight = tuple[str, ...]  # an address, and what was then clicked there


def is_under(page: Page, listing: Page) -> bool:
    """By their addresses: /rooms/new and /rooms/7/edit are under /rooms, /rooms/tags/7 is not."""
    own, above = place(page.url), place(listing.url)
    rest = own.removeprefix(f"{above}/").split("/")
    return own.startswith(f"{above}/") and (len(rest) == 1 or rest[0] == "*")


def _form_of(effect: Effect) -> object:
    return place(effect.page.url), effect.control and effect.control.name


class Sights:
    def __init__(self) -> None:
        self._arrival: Outcome | None = None  # at the start
        self._pages: dict[_Sight, Page] = {}
        self._clicks: dict[tuple[_Sight, _Sight], Outcome] = {}
        self._counts: Counter[str] = Counter()  # of addresses by place, and of sights by address
        self._was_taken: defaultdict[object, bool] = defaultdict(bool)  # of each form that was sent

    def was_always_refused(self, effect: Effect) -> bool:
        return not self._was_taken.get(_form_of(effect), True)

    def note(self, route: Route) -> None:
        """The first route begins at the site's start."""
        self._arrival = self._arrival or replace(route[0], happenings=Happenings())
        here: _Sight | None = None
        way = Way()
        for outcome in (each for each in route if not each.error):
            effect, is_a_click = Effect(way, outcome), outcome.action.kind in _LOOKING
            looks = is_a_click and not is_a_deed(effect)
            if is_a_click and effect.writes and any(each.is_changed for each in effect.fields):
                self._was_taken[_form_of(effect)] |= not is_refused(effect)
            source, way = self._source(outcome, here) if looks else None, way.then(outcome)
            if outcome.moved:
                here = self._arrive(outcome)
            elif source and outcome.appeared:
                here = self._unfold(outcome, source)
            else:
                here = here if looks else None
                continue
            if source and here:
                self._clicks.setdefault((source, here), replace(outcome, happenings=Happenings()))

    def _source(self, outcome: Outcome, here: _Sight | None) -> _Sight | None:
        """Where its click could be made again. A form's button needs what was entered."""
        control, url = outcome.element, outcome.before.url
        if not control or (control.submits and not here):
            return None
        opened = self._pages.get((url,))
        return (url,) if opened and twin_on(opened, control) else here

    def _arrive(self, outcome: Outcome) -> _Sight | None:
        page, answer = outcome.after, outcome.document
        if answer and (answer.method != "GET" or answer.status >= 400):
            return None
        if known := self._pages.get(sight := (page.url,)):
            # A list that was empty shows what can be done to a record once it has one.
            has_rows, had_rows = (any(it.column for it in each.elements) for each in (page, known))
            self._pages[sight] = page if has_rows and not had_rows else known
            return sight
        is_full = self._counts[""] == _MOST_ADDRESSES
        if is_full or self._counts[place(page.url)] == _ADDRESSES_OF_A_PLACE:
            return None
        self._counts.update(["", place(page.url)])
        self._pages[sight] = page
        return sight

    def _unfold(self, outcome: Outcome, source: _Sight) -> _Sight | None:
        assert outcome.element
        sight = (*source, folded(outcome.element.name or outcome.element.hint))
        if sight not in self._pages and self._counts[sight[0]] < _SIGHTS_AT_AN_ADDRESS:
            self._counts[sight[0]] += 1
            self._pages[sight] = outcome.after
        return sight if sight in self._pages else None

    def routes(self, way: Route = ()) -> list[Route]:
        """One to each sight that clicks lead to, the nearest first.

        Each begins with `way`, which ends at an address, or else with the arrival at the start.
        """
        way = way or [*filter(None, [self._arrival])]
        if not way or (start := (way[-1].after.url,)) not in self._pages:
            return []
        ways: dict[tuple[_Sight, _Sight], Outcome | Element] = {
            **dict(self._links()),
            **self._clicks,
        }
        from_a_list = {pair for pair in ways if is_under(*(self._pages[it] for it in pair[::-1]))}
        listed = {end for _, end in from_a_list}
        graph: nx.DiGraph[_Sight] = nx.DiGraph()
        graph.add_node(start)
        for pair in ways:
            is_past = pair[1] in listed and pair not in from_a_list
            graph.add_edge(*pair, weight=_PAST_ITS_LIST if is_past else 1)
        paths = sorted(nx.single_source_dijkstra_path(graph, start).values(), key=len)
        steps = {pair: self._step(pair, ways[pair]) for it in paths for pair in pairwise(it[-2:])}
        return [[*way, *(steps[pair] for pair in pairwise(each))] for each in paths]

    def _links(self) -> Iterator[tuple[tuple[_Sight, _Sight], Element]]:
        """Each to a page that was seen, whether or not it was that link that led there."""
        addresses = {sight[0]: sight[:1] for sight in self._pages}
        # A page that was seen only with a query is likely to be much the same without.
        bare = {url.partition("?")[0]: sight for url, sight in addresses.items() if "#" not in url}
        for sight, page in self._pages.items():
            for link in reversed(page.elements):
                end = addresses.get(link.href) or bare.get(link.href)
                if end and end != sight[:1]:
                    yield (sight, end), link

    def _step(self, pair: tuple[_Sight, _Sight], by: Outcome | Element) -> Outcome:
        before, after = (self._pages[each] for each in pair)
        if isinstance(by, Outcome):
            return replace(by, after=after)
        kind = click_kind(by)
        return Outcome(
            Action(kind, locator_for(before, kind, by)), before, after, by, reloaded=True
        )
