"""Fills a cell of a grid: opens its editor, enters the text, and commits it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from rlbdd.browser.actions import Action, Refused
from rlbdd.browser.page import Element, Page
from rlbdd.browser.suggestions import fitting, suggestions
from rlbdd.browser.typed_values import has_taken

if TYPE_CHECKING:
    from rlbdd.browser.gestures import Gestures


class CellEditing:
    def __init__(self, gestures: "Gestures", cell: Element) -> None:
        self._gestures, self._cell = gestures, cell
        self._session = gestures.session
        self._browser = gestures.session.browser
        self._before = gestures.session.page

    def enter(self, action: Action, patience: float, strictly: bool) -> Action:
        text, editor = self._session.expand(action.text), self._open()
        self._gestures.cost += 1
        offered = suggestions(self._before, self._session.page)
        is_list = action.kind == "choose" or editor.readonly or editor.picks or len(offered) > 1
        if is_list and editor.role != "select" and len(found := fitting(offered, text)) == 1:
            self._gestures.click(found[0])
        elif editor.readonly or editor.role == "select" or action.kind == "choose":
            choice = replace(action, kind="choose", target=None)
            self._gestures.do(choice, editor, patience, strictly)
        else:
            self._gestures.filling.enter(editor, text)
        self._commit(editor)

        def is_settled(page: Page) -> bool:
            shown = self._shown_on(page)
            return not self._is_open(editor) and (shown is None or has_taken(shown, text))

        if self._session.wait_for(is_settled, patience):
            return replace(action, take_suggestion=False)
        if self._is_open(editor):
            raise Refused(f'"{self._cell.name}" stays open, and does not take "{text}"')
        shown = self._shown_on(self._session.page)
        raise Refused(f'"{self._cell.name}" holds "{shown}", and not "{text}"')

    def _open(self) -> Element:
        cell, gestures = self._cell, self._gestures
        twice = partial(gestures.click, cell, partial(self._browser.click, times=2))
        enter = partial(self._hit, "Enter")
        ways = [twice, enter] if cell.doubles else [partial(gestures.click, cell), twice, enter]
        for tries, way in enumerate(ways):
            gestures.cost += bool(tries)
            way()
            page = self._session.page
            if (page.url, page.subject) != (self._before.url, self._before.subject):
                break
            if editor := self._editor_on(page):
                return editor
            # Enter would press whatever else has come up, or has the focus.
            if page.dialog != self._before.dialog or (
                ways[tries + 1 :] == [enter] and not self._browser.script("hasFocus", cell.ref)
            ):
                break
        raise Refused(f'"{cell.name}" does not open for typing in that row')

    def _editor_on(self, page: Page) -> Element | None:
        known = {(each.ref, each.row) for each in self._before.fields}
        new = [each for each in page.fields if (each.ref, each.row) not in known]
        named = [each for each in new if self._cell.name in (each.name, each.column)]
        found = named or [each for each in new if each.region == self._cell.region]
        return found[0] if len(found) == 1 else None

    def _commit(self, editor: Element) -> None:
        """By the first way that closes the editor. In a textarea, Enter may add a line."""
        ways: list[Callable[[], None]] = [
            partial(self._hit, "Enter", editor),
            self._gestures.filling.leave_field,
        ]
        for way in reversed(ways) if editor.input_type == "textarea" else ways:
            if self._is_open(editor):
                self._gestures.cost += 1
                way()

    def _is_open(self, editor: Element) -> bool:
        """A grid may use one editor for all cells, and have moved it on to the next."""
        page = self._session.page
        is_there = any(each.ref == editor.ref for each in page.fields)
        return is_there and self._shown_on(page) in (None, self._cell.value)

    def _hit(self, key: str, field: Element | None = None) -> None:
        self._browser.script("focus", field and field.ref)
        self._browser.hit(key)
        self._session.read()

    def _shown_on(self, page: Page) -> str | None:
        """What the cell shows now. Its row may have been drawn anew, moved, or filtered out."""
        cell = self._cell
        others = set(cell.row) - {cell.value}
        column = [each for each in page.cells if each.name == cell.name]
        # The row's first text names it, while totals beside the cell change with it.
        name = next((each for each in cell.row if each in others and not each.isdigit()), None)
        same = [each for each in column if others and others <= set(each.row)] or [
            each for each in column if name in each.row
        ]
        same = [each for each in same if each.ref == cell.ref] or same
        return same[0].value if len(same) == 1 else None
