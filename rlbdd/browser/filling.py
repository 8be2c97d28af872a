"""Puts a text into a field, and sees that the field has taken it."""

import re
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING

from rlbdd.browser.actions import PASSWORD, UNIQUE, Action, Refused
from rlbdd.browser.page import Element, Page
from rlbdd.browser.suggestions import best_option, fitting, suggestions
from rlbdd.browser.typed_values import has_taken, in_the_format_of
from rlbdd.language.words import day, number, plain

if TYPE_CHECKING:
    from rlbdd.browser.gestures import Gestures

# Inputs whose pickers belong to the browser and take no typing.
_SET_DIRECTLY = {"date", "time", "datetime-local", "month", "week", "color", "range"}
_SLIDER_STEPS = 500
_EXCERPT = 160


class Filling:
    def __init__(self, gestures: "Gestures") -> None:
        self._gestures = gestures
        self._session = gestures.session
        self._browser = gestures.session.browser

    def fill(self, field: Element, action: Action, strictly: bool) -> Action:
        text, done = self._session.expand(action.text), replace(action, take_suggestion=False)
        before = self._session.page
        if field.input_type == "slider":
            self._slide(field, text)
            return done
        if field.input_type in _SET_DIRECTLY:
            self._set(field, text := str(day(text) or text) if field.input_type == "date" else text)
        elif field.readonly:
            raise Refused(f'"{field.name}" is read-only')
        else:
            self.type(field, text)
            offered = suggestions(before, self._session.page)
            allowed = fitting(offered, text) if strictly else offered
            if action.take_suggestion and (option := best_option(allowed, text)):
                return self._gestures.choosing.pick(option, offered, replace(done, kind="choose"))
            if not offered:
                self.leave_field()
        return self._read_back(field, done, text, before, strictly)

    def type(self, field: Element, text: str) -> None:
        self._browser.click(*self._gestures.aim(field))
        if not self._browser.script("selectContents", field.ref):
            raise Refused(f'"{field.name}" takes no typing')
        self._browser.type(text)
        self._session.read()

    def leave_field(self) -> None:
        """Many fields commit their value only when they lose focus."""
        self._browser.script("leaveField")
        self._session.read()

    def _set(self, field: Element, text: str) -> None:
        if not self._browser.script("setValue", field.ref, text):
            raise Refused(f'"{field.name}" does not take "{text}"')
        self._session.read()

    def _slide(self, field: Element, text: str) -> None:
        """A drawn slider has no value to set; its arrow keys move it."""
        wanted, value = number(text), number(field.value)
        self._browser.script("focus", field.ref)
        rising = wanted is not None and value is not None and value < wanted
        for _ in range(_SLIDER_STEPS):
            if wanted is None or value is None or value == wanted or (value < wanted) != rising:
                break
            self._browser.hit("ArrowRight" if rising else "ArrowLeft")
            earlier, value = value, number(self._browser.script("sliderValue", field.ref) or "")
            if value == earlier:
                break
        self._session.read()
        if wanted is None or value != wanted:
            raise Refused(f'"{field.name}" does not stop at "{text}"')

    def _read_back(
        self, field: Element, action: Action, text: str, before: Page, strictly: bool
    ) -> Action:
        """Unless `strictly`, the action comes back with what the field has made of the text."""
        held, is_secret = self._misheld(field, text, before), field.input_type == "password"
        if held and not is_secret and (again := in_the_format_of(held, text)) not in ("", text):
            self._gestures.cost += 1
            self.type(field, again)
            self.leave_field()
            held = self._misheld(field, text, before)
        if held is None:
            return action
        if is_secret or PASSWORD in action.text:
            fault = f'"{field.name}" does not hold what was typed into it'
        else:
            fault = f'"{field.name}" holds "{held[:_EXCERPT]}", and not "{text[:_EXCERPT]}"'
            if held and not strictly and UNIQUE not in action.text:
                return replace(action, text=self._browser.access.hide(held))
        if strictly:
            raise Refused(fault)
        return action

    def _misheld(self, field: Element, text: str, before: Page) -> str | None:
        """What the field holds in place of the text. None if it has taken it."""
        if not (content := self._gestures.content(field)):
            return None
        held: str = content["held"]
        if text in accumulate(content["onward"]):  # a code with a box for each digit
            return None
        if field.input_type == "password":
            return None if held == text else held
        if has_taken(held, text, content["is_an_editor"]):
            return None
        # A field for tags, or the hidden one of a code editor, hands its text on to the page.
        tags = [plain(each) for each in re.split("[,;\n]", text) if each.strip()]
        was, now = (plain(each.text) for each in (before, self._session.page))
        is_handed_on = all(tag == plain(held) or now.count(tag) > was.count(tag) for tag in tags)
        return None if tags and is_handed_on and plain(held) in ("", tags[-1]) else held
