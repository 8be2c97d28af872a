"""Puts a text into a field, and sees that the field has taken it."""

import re
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING

from rlbdd.browser.actions import PASSWORD, UNIQUE, Action, Refused
from rlbdd.browser.keyboard import Keyboard
from rlbdd.browser.page import Element, Page
from rlbdd.browser.parts import holds_piece, pieces_for
from rlbdd.browser.suggestions import best_option, fitting, suggestions
from rlbdd.browser.typed_values import (
    MOST_KEYS,
    has_taken,
    in_the_format_of,
    is_figures,
    is_same_code,
    prefix_of,
    spellings,
)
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
        self._keyboard = Keyboard(gestures)
        self._was_held = True  # before the field was left
        self._prefix = ""  # that the field's mask puts before any text

    def fill(self, field: Element, action: Action, strictly: bool) -> Action:
        text, done = self._session.expand(action.text), replace(action, take_suggestion=False)
        before = self._session.page
        if field.input_type == "slider":
            self._slide(field, text)
            return done
        if field.input_type in _SET_DIRECTLY and not field.widget:
            self._set(field, text := str(day(text) or text) if field.input_type == "date" else text)
        elif field.readonly:
            raise Refused(f'"{field.name}" is read-only')
        else:
            self.enter(field, text)
            if action.take_suggestion and (field.picks or field.autocomplete == "off"):
                self._gestures.choosing.await_options(
                    lambda: fitting(suggestions(before, self._session.page), text)
                )
            offered = [] if field.widget == "code" else suggestions(before, self._session.page)
            allowed = fitting(offered, text) if strictly else offered
            if action.take_suggestion and (option := best_option(allowed, text)):
                return self._gestures.choosing.pick(option, offered, replace(done, kind="choose"))
            if not self._suggests(field, offered, before):
                self.leave_field()
        return self._read_back(field, done, text, before, strictly)

    def _suggests(self, field: Element, offered: list[Element], before: Page) -> bool:
        """If so, it keeps the focus for a step that takes a suggestion."""
        if not offered:
            return False
        if field.picks or any(it.role == "option" and it not in before.elements for it in offered):
            return True
        return bool(self._browser.script("hangsFrom", field.ref, [it.ref for it in offered[:20]]))

    def enter(self, field: Element, text: str) -> None:
        """And stay in the field, so that no try but the last is committed."""
        before = self._session.page
        if field.widget in ("boxes", "segments") and self._keyboard.enter_parts(field, text):
            return
        listens = self._keyboard.select(field) == "listens"
        is_keyed = listens and is_figures(text) and not field.picks
        if text and (field.widget == "code" or (field.widget and "\n" in text)):
            self._keyboard.paste(field, text)
        elif is_keyed:
            self._keyboard.strike(field, text)
        else:
            self._browser.type(text)
        page = self._session.read()
        is_plainly_held = any(it.ref == field.ref and it.value == text for it in page.fields)
        is_completed = field.picks or any(it.role == "option" for it in suggestions(before, page))
        if is_plainly_held or is_completed:
            return
        held = self._misheld(field, text, before)
        self._was_held = held is None
        if held is not None and (held or not self._has_sent(before)):
            self._try_again(field, text, held, before)
            if is_keyed and self._misheld(field, text, before) is not None:
                self._gestures.cost += 1  # it may complete each beginning, as "#336" to "#333366"
                self.type(field, text)

    def _try_again(self, field: Element, text: str, held: str, before: Page) -> None:
        """As a person would: empty the field, and type what its mask seems to want."""
        is_line = len(text) <= MOST_KEYS and "\n" not in text
        if field.input_type == "textarea" and field.widget != "code" and text:
            self._gestures.cost += 1
            self._keyboard.select(field)
            self._keyboard.paste(field, text)
            self._session.read()
            return
        if (
            not (is_line or field.widget == "code")
            or self._gestures.cost >= self._gestures.allowance
        ):
            return
        blank = self._keyboard.empty(field)
        self._prefix = prefix_of(blank) if blank != held and not field.widget else ""
        is_exact = field.input_type == "password" or field.widget or not text
        tries = [text] if is_exact else spellings(text, held, blank, f"{field.hint} {field.name}")
        for keys in tries:
            if keys != tries[0]:
                self._keyboard.empty(field)
            self._gestures.cost += 1
            self._keyboard.strike(field, keys)
            self._session.read()
            if self._misheld(field, text, before) is None:
                return

    def _has_sent(self, before: Page) -> bool:
        """A field for a code or a scanner empties itself once it has sent the text."""
        self._session.put_back(happened := self._session.happenings())
        has_told = self._session.page.notices != before.notices
        return has_told or any(each.writes for each in happened.requests)

    def type(self, field: Element, text: str) -> None:
        self._keyboard.select(field)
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
        # A till that has shown the text as typed, and has made cents of it on being left.
        again = in_the_format_of(held, text) if held and not is_secret else ""
        if again not in ("", text) and self._was_held:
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
        if parts := content.get("parts"):
            pieces = pieces_for(parts, text) or []
            is_sent = not held and bool(text) and self._has_sent(before)
            return None if is_sent or all(map(holds_piece, parts, pieces)) else held
        if field.widget == "code":
            return None if is_same_code(held, text) else held
        if text in accumulate(content.get("onward", ())):  # the first box of a code
            return None
        if field.input_type == "password":
            return None if held == text else held
        own = held if text.startswith(self._prefix) else held.removeprefix(self._prefix)
        if any(has_taken(each, text, content["is_an_editor"]) for each in (held, own)):
            return None
        # A field for tags, or the hidden one of a code editor, hands its text on to the page.
        tags = [plain(each) for each in re.split("[,;\n]", text) if each.strip()]
        was, now = (plain(each.text) for each in (before, self._session.page))
        is_handed_on = all(tag == plain(held) or now.count(tag) > was.count(tag) for tag in tags)
        return None if tags and is_handed_on and plain(held) in ("", tags[-1]) else held
