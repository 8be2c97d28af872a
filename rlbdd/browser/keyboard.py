"""The keys that select, erase and enter a field's text."""

import re
from typing import TYPE_CHECKING

from rlbdd.browser.actions import Refused
from rlbdd.browser.page import Element
from rlbdd.browser.parts import pieces_for
from rlbdd.browser.typed_values import MOST_KEYS

if TYPE_CHECKING:
    from rlbdd.browser.gestures import Gestures

_ROUNDS_OF_ERASING = 4


class Keyboard:
    def __init__(self, gestures: "Gestures") -> None:
        self._gestures = gestures
        self._session = gestures.session
        self._browser = gestures.session.browser

    def select(self, field: Element, by_click: bool = True) -> object:
        if by_click:
            self._browser.click(*self._gestures.aim(field))
        if not (answer := self._browser.script("selectContents", field.ref)):
            raise Refused(f'"{field.name}" takes no typing')
        if field.widget == "code":  # it keeps a selection of its own
            self._browser.hit(self._browser.script("selectAllKey", field.ref))
        return answer

    def paste(self, field: Element, text: str) -> None:
        if not self._browser.script("paste", field.ref, text):
            self._browser.type(text)

    def strike(self, field: Element, text: str) -> None:
        for character in text:
            if character == "\n":
                self._browser.hit("Enter")
            else:
                self._browser.strike(character)
            if not self._browser.script("afterKey", field.ref):
                return

    def empty(self, field: Element) -> str:
        """Gives what stays in it. A mask that keeps its own text may ignore a selection."""
        self.select(field, by_click=False)
        self._erase(field, 1)
        earlier, left = "", self._drawn_in(field)
        for _ in range(_ROUNDS_OF_ERASING):
            count = len(left if field.widget else re.sub(r"[\W_]", "", left))
            if not count or left == earlier:
                break
            self._browser.hit("End")
            self._erase(field, min(count, MOST_KEYS))
            earlier, left = left, self._drawn_in(field)
        return left

    def _drawn_in(self, field: Element) -> str:
        content = self._gestures.content(field)
        return str(content.get("drawn", content.get("held", "")))

    def _erase(self, field: Element, count: int) -> None:
        for _ in range(count):
            self._browser.hit("Backspace")
            self._browser.script("afterKey", field.ref)

    def enter_parts(self, field: Element, text: str) -> bool:
        """Each part is given the focus, whether or not the one before passes it on."""
        self._gestures.aim(field)
        if not (parts := self._gestures.content(field).get("parts")):
            return False
        if not (pieces := pieces_for(parts, text)):
            wanted = ", ".join(each.get("unit", "") for each in parts)
            wanted = f"{field.max_length} characters" if field.max_length else wanted
            raise Refused(f'"{field.name}" takes {wanted}, which the text does not fit')
        # A code is sent as soon as it is full, so nothing of an old one may be left.
        for at, part in reversed(list(enumerate(parts))):
            if part["held"] and ("size" in part or not text):
                self._browser.script("selectPart", field.ref, at)
                self._erase(field, 1 if "size" in part else len(part["held"]))
        # The days that there are depend on the month and the year.
        order = sorted(range(len(parts)), key=lambda at: parts[at].get("unit") == "day")
        for at in order:
            if pieces[at] and self._browser.script("selectPart", field.ref, at):
                self.strike(field, pieces[at])
        self._session.read()
        return True
