"""Chooses an option of a select or a combobox."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import TYPE_CHECKING

from rlbdd.browser.actions import Action, Refused
from rlbdd.browser.locate import target_of
from rlbdd.browser.page import Element, Page
from rlbdd.browser.suggestions import best_option, fitting, suggestions
from rlbdd.language.words import mentions, plain

if TYPE_CHECKING:
    from rlbdd.browser.gestures import Gestures


class Choosing:
    def __init__(self, gestures: "Gestures") -> None:
        self._gestures = gestures
        self._session = gestures.session
        self._browser = gestures.session.browser

    def select(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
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
            return self.select(field, replace(action, kind="choose", nth_option=1), 0, strictly)
        self._session.read()
        content = self._gestures.content(field) if strictly else {}
        # A menu such as "Add a product" does its work, and goes back to its prompt.
        has_acted = content.get("is_blank") and self._session.page.text != before.text
        if content and plain(content["held"]) != plain(text) and not has_acted:
            raise Refused(f'"{field.name}" holds "{content["held"]}", and not "{text}"')
        return action

    def choose(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
        """From a combobox. To choose no text is to choose the first option."""
        before, text, nth = self._session.page, self._session.expand(action.text), action.nth_option
        typed = bool(text) and not field.readonly
        if typed:
            self._gestures.filling.type(field, text)
        elif not field.options:
            self._gestures.click(field)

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
            done = self.pick(option, offered, replace(action, text=action.text or option.name))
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
            self._gestures.cost += 1
            self._gestures.filling.type(field, field.value)
        self._gestures.filling.leave_field()
        count = len(fitting(offered, text, action.in_part))
        raise Refused(_not_offered(field, text, [each.name for each in offered], count))

    def pick(self, option: Element, offered: list[Element], action: Action) -> Action:
        """Gives the action that takes this option and no other."""
        text = self._session.expand(action.text)
        in_part = action.in_part or option not in fitting(offered, text)
        twins = fitting(offered, text, in_part)
        nth = action.nth_option or (twins.index(option) + 1 if len(twins) > 1 else 0)
        self._gestures.cost += 1
        self._gestures.click(option)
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
