"""The clicks and keys that one action takes, for each kind of control."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rlbdd.browser import uploads
from rlbdd.browser.actions import CLICKS, PASSWORD, UNIQUE, Action
from rlbdd.browser.dragging import drag
from rlbdd.browser.locate import target_of
from rlbdd.browser.page import Element, Page
from rlbdd.browser.suggestions import best_option, fitting, suggestions
from rlbdd.browser.typed_values import has_taken, in_the_format_of
from rlbdd.language.words import day, mentions, number, plain

if TYPE_CHECKING:
    from rlbdd.browser.session import Session

# Inputs whose pickers belong to the browser and take no typing.
_SET_DIRECTLY = {"date", "time", "datetime-local", "month", "week", "color", "range"}
_SLIDER_STEPS = 500
_EXCERPT = 160
_AIMS = 3


class Refused(Exception):
    """The control is there, but the action could not be done to it."""


class Gestures:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._browser = session.browser
        self._documents = 0  # when the action began
        self.cost = 1  # things done to the browser

    def do(
        self, action: Action, element: Element | None, patience: float, strictly: bool
    ) -> Action:
        text, self._documents = self._session.expand(action.text), self._browser.documents
        if element and element.role == "select" and action.kind in ("fill", "choose"):
            return self._select(element, replace(action, take_suggestion=False), patience, strictly)
        if element and action.kind == "fill":
            return self._fill(element, action, strictly)
        if element and action.kind == "choose":
            return self._choose(element, action, patience, strictly)
        if element and action.kind in (*CLICKS, "double-click"):
            if action.kind == ("check" if element.checked else "uncheck"):
                self._session.read()
            else:
                twice = partial(self._browser.click, times=2)
                self._click(element, twice if action.kind == "double-click" else None)
            if strictly and action.kind in ("check", "uncheck"):
                self._demand_state(element, action.kind == "check", patience)
            return action
        if element and action.kind == "hover":
            self._browser.hover(*self._aim(element))
        elif element and action.kind == "right-click":
            self._click(element, self._browser.right_click)
            return action
        elif element and action.onto:
            self._drag(element, self._session.locate(Action("drag", action.onto), patience))
        elif element and action.kind == "attach":
            self._attach(element, text)
        elif action.kind == "hit":
            if not self._browser.script("focus", element and element.ref) and element:
                raise Refused(f'"{element.name}" has gone')
            self._browser.hit(text)
        elif action.kind == "scroll":
            self._browser.script("scroll", 1 if text == "down" else -1)
        elif action.kind == "reload":
            self._session.load_anew(self._session.page.url)
        elif not self._browser.back():
            raise Refused("there is no page to go back to")
        self._session.read()
        return action

    def _content(self, field: Element) -> dict[str, Any]:
        """What it, or the one that was drawn in its place, holds now. Empty if there is none."""
        if self._browser.documents != self._documents:
            return {}
        elements = self._session.page.elements
        same = [each for each in elements if each.ref == field.ref] or [
            each
            for each in elements
            if (each.role, each.name, each.row, each.section, each.hint)
            == (field.role, field.name, field.row, field.section, field.hint)
        ]
        content = self._browser.script("contentOf", same[0].ref) if len(same) == 1 else None
        return content if content and content.get("held") is not None else {}

    def _demand_state(self, box: Element, is_on: bool, patience: float) -> None:
        def is_set(page: Page) -> bool:
            has_asked = page.dialog and box.region != "dialog"
            return bool(has_asked) or self._content(box).get("held", is_on) == is_on

        if not self._session.wait_for(is_set, patience):
            raise Refused(f'"{box.name}" is still {"unchecked" if is_on else "checked"}')

    def _misheld(self, field: Element, text: str, before: Page) -> str | None:
        """What the field holds in place of the text. None if it has taken it."""
        if not (content := self._content(field)):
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

    def _click(self, element: Element, click: Callable[[float, float], None] | None = None) -> None:
        """And read the page."""
        for _ in range(_AIMS):
            (click or self._browser.click)(*self._aim(element))
            if not self._session.read().clues.missed_click:
                return
        raise Refused(f'"{element.name}" keeps moving from under the pointer')

    def _drag(self, element: Element, onto: Element | None) -> None:
        assert onto
        aim_at_end = partial(self._browser.script, "aimDrop", onto.ref)
        if not drag(self._browser, self._aim(element), aim_at_end):
            raise Refused(f'"{onto.name}" is covered or has gone')

    def _aim(self, element: Element) -> tuple[float, float]:
        point = self._browser.script("aim", element.ref)
        if not point:
            # The page may have drawn the control anew since it was read.
            twins = [
                each
                for each in self._session.read().elements
                if replace(each, ref=element.ref) == element
            ]
            point = self._browser.script("aim", twins[0].ref) if len(twins) == 1 else None
        if not point:
            raise Refused(f'"{element.name}" is covered or has gone')
        return point[0], point[1]

    def _attach(self, field: Element, name: str) -> None:
        try:
            content = base64.b64encode(uploads.content_of(name)).decode()
        except OSError as error:
            raise Refused(f"cannot read {name} ({error.strerror})") from None
        file = (Path(name).name, uploads.media_type(name), content)
        if not self._browser.script("attach", field.ref, *file):
            raise Refused(f'"{field.name}" has gone')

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

    def _type(self, field: Element, text: str) -> None:
        self._browser.click(*self._aim(field))
        if not self._browser.script("selectContents", field.ref):
            raise Refused(f'"{field.name}" takes no typing')
        self._browser.type(text)
        self._session.read()

    def _set(self, field: Element, text: str) -> None:
        if not self._browser.script("setValue", field.ref, text):
            raise Refused(f'"{field.name}" does not take "{text}"')
        self._session.read()

    def _leave_field(self) -> None:
        """Many fields commit their value only when they lose focus."""
        self._browser.script("leaveField")
        self._session.read()

    def _fill(self, field: Element, action: Action, strictly: bool) -> Action:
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
            self._type(field, text)
            offered = suggestions(before, self._session.page)
            allowed = fitting(offered, text) if strictly else offered
            if action.take_suggestion and (option := best_option(allowed, text)):
                return self._pick(option, offered, replace(done, kind="choose"))
            if not offered:
                self._leave_field()
        return self._read_back(field, done, text, before, strictly)

    def _read_back(
        self, field: Element, action: Action, text: str, before: Page, strictly: bool
    ) -> Action:
        """Unless `strictly`, the action comes back with what the field has made of the text."""
        held, is_secret = self._misheld(field, text, before), field.input_type == "password"
        if held and not is_secret and (again := in_the_format_of(held, text)) not in ("", text):
            self.cost += 1
            self._type(field, again)
            self._leave_field()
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

    def _select(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
        """To choose no text is to choose the first option."""
        if action.kind == "choose" and not action.text:
            action, strictly = replace(action, text=next(iter(field.options), "")), False
        text, count, before = self._session.expand(action.text), 0, self._session.page
        target = action.target and action.target.expanded(self._session.expand)

        def is_offered(page: Page) -> bool:
            nonlocal field, count
            field = target_of(replace(action, target=target), page) or field
            label = next((each for each in field.options if plain(each) == plain(text)), text)
            label = text if text in field.options else label
            count = self._browser.script("selectOption", field.ref, label, action.nth_option) or 0
            return count >= max(action.nth_option, 1)

        if not self._session.wait_for(is_offered, patience if strictly else 0):
            raise Refused(_not_offered(field, text, field.options, count))
        if count > 1 and not action.nth_option:
            if strictly:
                raise Refused(_not_offered(field, text, field.options, count))
            return self._select(field, replace(action, kind="choose", nth_option=1), 0, strictly)
        self._session.read()
        content = self._content(field) if strictly else {}
        # A menu such as "Add a product" does its work, and goes back to its prompt.
        has_acted = content.get("is_blank") and self._session.page.text != before.text
        if content and plain(content["held"]) != plain(text) and not has_acted:
            raise Refused(f'"{field.name}" holds "{content["held"]}", and not "{text}"')
        return action

    def _choose(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
        """From a combobox. To choose no text is to choose the first option."""
        before, text, nth = self._session.page, self._session.expand(action.text), action.nth_option
        typed = bool(text) and not field.readonly
        if typed:
            self._type(field, text)
        elif not field.options:
            self._click(field)

        def meant(page: Page) -> Element | None:
            offered = suggestions(before, page)
            if not (strictly or nth):
                return best_option(offered, text)
            found = fitting(offered, text, action.in_part)
            return (
                found[nth - 1] if 0 < nth <= len(found) or (not nth and len(found) == 1) else None
            )

        self._session.wait_for(meant, patience)
        offered = suggestions(before, self._session.page)
        if option := meant(self._session.page):
            done = self._pick(option, offered, replace(action, text=action.text or option.name))
            after = self._session.page
            is_as_it_was = (after.url, after.text, after.fields) == (
                before.url,
                before.text,
                before.fields,
            )
            if strictly and is_as_it_was and not field.value and not after.shows(option.name):
                raise Refused(f'"{field.name}" is still empty, though "{option.name}" was chosen')
            return done
        if typed:
            self.cost += 1
            self._type(field, field.value)
        self._leave_field()
        count = len(fitting(offered, text, action.in_part))
        raise Refused(_not_offered(field, text, [each.name for each in offered], count))

    def _pick(self, option: Element, offered: list[Element], action: Action) -> Action:
        """Gives the action that takes this option and no other."""
        text = self._session.expand(action.text)
        in_part = action.in_part or option not in fitting(offered, text)
        twins = fitting(offered, text, in_part)
        nth = action.nth_option or (twins.index(option) + 1 if len(twins) > 1 else 0)
        self.cost += 1
        self._click(option)
        return replace(action, nth_option=nth, in_part=in_part)


def _not_offered(field: Element, text: str, options: Sequence[str], count: int) -> str:
    if count:
        return f'"{field.name}" offers {count} like "{text}": say which, as in the 1st "{text}"'
    verb = "take" if field.role == "select" else "offer"
    if longer := next((each for each in options if mentions(each, text)), ""):
        return f'"{field.name}" does not {verb} "{text}", only "{longer}", which is a longer name'
    nearest = get_close_matches(text, dict.fromkeys(options), cutoff=0)
    hint = "; nearest: " + ", ".join(f'"{each}"' for each in nearest)
    return f'"{field.name}" does not {verb} "{text}"{hint * bool(nearest)}'
