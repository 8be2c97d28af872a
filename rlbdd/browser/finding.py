"""Brings a named record of a long list onto the page: by its search, by scrolling, or by pages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from rlbdd.browser.actions import Action, Refused
from rlbdd.browser.lists import has_record, page_turner, possible_filters, rows_on, search_fields
from rlbdd.browser.page import Element, Page
from rlbdd.language.words import is_named, mentions, plain

if TYPE_CHECKING:
    from rlbdd.browser.gestures import Gestures

_MOST_MOVES = 300
_SEARCH_FIELDS = 2
_LATE_ROWS_MS = 2500  # a search waits for the typing to pause
_ROWS_THAT_SHOW_AN_ORDER = 7
_HALVINGS = 16

SortKey = list[tuple[int, str]]


class _Found(Exception):
    """Ends the looking, wherever it has got to."""


class Finding:
    def __init__(self, gestures: "Gestures", action: Action, strictly: bool) -> None:
        """Unless `strictly`, the only longer name that a search gives will do."""
        self._gestures, self._session = gestures, gestures.session
        self._action, self._strictly = action, strictly
        self._is_typed = False  # the page may then repeat the name though it has no such record
        self._moves = 0
        self._longer: dict[str, None] = {}  # the names that have this one in them

    @property
    def _page(self) -> Page:
        return self._session.page

    @property
    def _name(self) -> str:
        return self._session.as_shown(self._action.text)

    def find(self, patience: float) -> Action:
        """Gives the action that finds the same record again."""
        session = self._session
        session.wait_for(lambda page: self._is_found(page) or not page.loading, patience)
        try:
            self._look()
            for at in range(_SEARCH_FIELDS):
                own = [each for each in search_fields(self._page) if each.region != "nav"]
                for field in own[at : at + 1]:
                    self._search(field)
            self._halve()
            self._leaf()
            for field in [it for it in search_fields(self._page) if it.region == "nav"][:1]:
                self._search(field)
            for field in [] if search_fields(self._page) else possible_filters(self._page)[:1]:
                self._try_as_a_filter(field)
        except _Found:
            return self._action
        longer = "".join(f', only "{each}", which is a longer name' for each in [*self._longer][:1])
        raise Refused(f'the list has no "{self._name}"{longer}')

    def _is_found(self, page: Page) -> bool:
        may_echo = self._is_typed or page.dialog or any(it.value for it in search_fields(page))
        is_shown = not may_echo and is_named(page.lines.split("\n"), self._name)
        return is_shown or has_record(page, self._name)

    def _look(self) -> None:
        if self._is_found(page := self._page):
            raise _Found
        cells = (cell for row in rows_on(page) for cell in row)
        self._longer |= dict.fromkeys(each for each in cells if mentions(each, self._name))

    def _move(self, gesture: Callable[[], object]) -> None:
        session = self._session
        self._gestures.cost += self._moves > 0  # the first is the action's own
        self._moves += 1
        if self._moves > _MOST_MOVES or self._gestures.cost > self._gestures.allowance:
            self._gestures.cost -= 1
            raise Refused(
                f'"{self._name}" was not found in {self._moves - 1} moves: filter its list'
            )
        gesture()

        def has_answered(page: Page) -> bool:
            is_due = self._is_typed and session.browser.script("busy", _LATE_ROWS_MS)
            return self._is_found(page) or not (page.loading or is_due)

        session.wait_for(has_answered, session.browser.timeout)
        self._look()

    def _search(self, field: Element) -> None:
        """For the whole name, and then its longest word: many a search knows only one column."""
        session, start = self._session, self._page
        name, self._is_typed = session.expand(self._action.text), True
        for text in dict.fromkeys([name, max(reversed(name.split() or [name]), key=len)]):
            self._longer.clear()
            self._enter(field, text)
            if rows_on(self._page) != rows_on(start):
                self._leaf()
            if len(self._longer) == 1 and not self._strictly:
                self._action = replace(self._action, text=next(iter(self._longer)))
                self._look()
        if self._page.url == start.url:
            self._enter(field, field.value)
        else:
            self._move(partial(session.open, start.url))
        self._is_typed = False

    def _try_as_a_filter(self, field: Element) -> None:
        """With no Enter and without leaving it, since it may be a box that adds a record."""
        self._is_typed = True
        for text in (self._session.expand(self._action.text), ""):
            self._move(partial(self._gestures.filling.type, field, text))

    def _enter(self, field: Element, text: str) -> None:
        """With Enter, unless typing alone has changed the rows."""
        rows = rows_on(self._page)
        for action in (Action("fill", text=text), Action("hit", text="Enter")):
            page = self._page
            same = [
                it for it in search_fields(page) if (it.name, it.hint) == (field.name, field.hint)
            ]
            if same and rows_on(page) == rows:
                self._move(partial(self._gestures.do, action, same[0], 0, False))

    def _scrolling(self) -> dict[str, Any]:
        """Its drawn `rows`, the `share` scrolled past, and whether it `is_virtual`; or nothing."""
        state = self._session.browser.script("listScrolling")
        return state if isinstance(state, dict) else {}

    def _scroll(self, share: float | None) -> None:
        session = self._session
        self._move(lambda: (session.browser.script("scrollList", share), session.read()))

    def _halve(self) -> None:
        """A sorted list that draws only the rows in view is searched as a dictionary is."""
        low, high = 0.0, 1.0
        for _ in range(_HALVINGS):
            state = self._scrolling()
            way = _way_to(self._session.expand(self._action.text), state.get("rows", []))
            if not (way and state.get("is_virtual")) or state["share"] == (way > 0):
                return
            low, high = (state["share"], high) if way > 0 else (low, state["share"])
            self._scroll((low + high) / 2)

    def _leaf(self) -> None:
        """From the top, and on for as long as that shows something new."""
        seen = set[tuple[str, str]]()
        if (state := self._scrolling()).get("is_virtual") and state["share"]:
            self._scroll(0)
        while (now := (self._page.url, self._page.text)) not in seen:
            seen.add(now)
            state, turner = self._scrolling(), page_turner(self._page)
            if state.get("share", 1) < 1 and (state["is_virtual"] or not turner):
                self._scroll(None)
            if self._page.text == now[1] and (turner := page_turner(self._page)):
                guards, rows = self._session.browser.guards, rows_on(self._page)
                if guards and not guards.allows(turner, self._page, lambda: False):
                    return
                self._move(partial(self._gestures.click, turner))
                if rows and rows_on(self._page) == rows:  # it did something else
                    return


def _sort_key(text: str) -> SortKey:
    """Numbers within it count by their value."""
    parts = re.findall(r"\d+|\D+", plain(text))
    return [(int(each), "") if each.isdecimal() else (-1, each) for each in parts]


def _way_to(name: str, rows: Sequence[Sequence[str]]) -> int:
    """1 if the name comes after these rows, -1 if before, and 0 if their order does not tell."""
    wanted = _sort_key(name)
    for column in zip(*rows, strict=False) if len(rows) >= _ROWS_THAT_SHOW_AN_ORDER else ():
        keys = list(map(_sort_key, column))
        has_its_shape = all(len(each) == len(wanted) for each in keys)
        if has_its_shape and keys[0] != keys[-1] and sorted(keys) in (keys, keys[::-1]):
            is_past_the_end = (wanted > max(keys)) - (wanted < min(keys))
            return is_past_the_end if keys[0] < keys[-1] else -is_past_the_end
    return 0


class FindingInPicker(Finding):
    """Only among what has `appeared` with a picker, and until its record `is_offered`."""

    def __init__(
        self,
        gestures: "Gestures",
        name: str,
        appeared: Callable[[], list[Element]],
        is_offered: Callable[[], object],
    ) -> None:
        super().__init__(gestures, Action("find", text=name), strictly=True)
        self._appeared, self._is_offered = appeared, is_offered
        self._moves = 1  # the click that opened it

    @property
    def _page(self) -> Page:
        shown = self._appeared()
        if len(boxes := [each for each in shown if each.input_type == "text"]) == 1:
            shown[shown.index(boxes[0])] = replace(boxes[0], input_type="search")
        return replace(self._session.page, elements=tuple(shown))

    def _is_found(self, page: Page) -> bool:
        return bool(self._is_offered())
