"""Chooses from a select, a combobox, a calendar or a dialog."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import TYPE_CHECKING, NoReturn

from rlbdd.browser.actions import Action, Refused
from rlbdd.browser.calendars import Calendar
from rlbdd.browser.finding import FindingInPicker
from rlbdd.browser.locate import target_of
from rlbdd.browser.page import Element, Page
from rlbdd.browser.picker import Picker
from rlbdd.browser.suggestions import (
    best_option,
    confirming,
    fitting,
    is_among,
    name_of,
    records,
    suggestions,
)
from rlbdd.language.words import mentions, plain

if TYPE_CHECKING:
    from rlbdd.browser.base import Browser
    from rlbdd.browser.gestures import Gestures

_LONGEST_DEBOUNCE_MS = 2500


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

    @staticmethod
    def is_for(field: Element, action: Action) -> bool:
        """Also to fill in a field that takes no typing."""
        is_picked = field.readonly and field.input_type in ("", "text", "search", "calendar")
        return action.kind == "choose" or (
            action.kind == "fill" and is_picked and bool(action.text)
        )

    def choose(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
        """From whatever the field opens. To choose no text is to choose the first that is allowed.

        A day comes back as a "fill", and anything else as a "choose".
        """
        text, action = self._session.expand(action.text), replace(action, take_suggestion=False)
        picker, typed = Picker(self._gestures, field, text), bool(text) and not field.readonly
        if typed:
            picker.type(field, text)
        elif not self._is_open(field):
            picker.open(field)
            if shown := picker.calendar():
                done = Calendar(picker, shown).set(action.text, text)
                return replace(action, kind="fill", text=done)

        def offered() -> list[Element]:
            listed = suggestions(picker.before, self._session.page)
            new = picker.appeared()
            if any(each.role == "option" and each in new for each in listed):
                return [each for each in listed if each in new or not field.readonly]
            shown = new if field.readonly and new else listed or new
            return [_without_row_of(field, each) for each in shown]

        def meant() -> Element | None:
            found = records(offered(), text, action.in_part)
            if action.nth_option:
                return next(iter(found[action.nth_option - 1 :]), None)
            return found[0] if len(found) == 1 or (found and not strictly) else None

        def is_there() -> object:
            return text and (records(offered(), text, action.in_part) or picker.bare_text())

        self.await_options(is_there)
        miss = ""
        if text and not typed and not is_there():
            try:
                self._look_further(picker, text, is_there)
            except Refused as refusal:
                miss = str(refusal)
        option = meant() or picker.bare_text()
        if typed and not option and field.role == "textbox" and picker.ask("isListed"):
            self._gestures.filling.leave_field()
            return action
        if not (option or strictly or action.nth_option):
            option = best_option(suggestions(picker.before, self._session.page), text)
        if not option and self._session.wait_for(lambda _: meant(), patience):
            option = meant()
        if not option:
            self._give_up(picker, typed, offered(), action, miss)
        name = text or option.name
        twins = records(offered(), name, action.in_part)
        in_part = action.in_part or (option not in twins and option in offered() and bool(text))
        twins = records(offered(), name, in_part)
        nth = action.nth_option or (twins.index(option) + 1 if option in twins[:-1] else 0)
        name = self._take(picker, option, text, strictly)
        return replace(
            action, kind="choose", text=action.text or name, nth_option=nth, in_part=in_part
        )

    def _is_open(self, field: Element) -> bool:
        shown = {each.name for each in self._session.page.elements if each.role == "option"}
        return bool(shown.intersection(field.options))

    def await_options(self, is_offered: Callable[[], object]) -> None:
        """A list may be stale, or say "Searching…", until a long debounce and its request end."""

        first, was_busy = self._session.page, False

        def is_over(page: Page) -> bool:
            nonlocal was_busy
            if is_offered():
                return True
            is_busy = self._browser.script(
                "busy", _LONGEST_DEBOUNCE_MS, page.elements == first.elements
            )
            if was_busy and not is_busy:
                self._session.read()  # it may have changed just then
            was_busy = is_busy
            return not is_busy

        self._session.wait_for(is_over, self._browser.timeout)

    def _look_further(self, picker: Picker, text: str, meant: Callable[[], object]) -> None:
        """A list's own box is only typed into: Enter would take whichever option is first."""
        shown = picker.appeared()
        own = [each for each in self._session.page.fields if each.ref == picker.field.ref]
        boxes = [
            it for it in (*shown, *own) if it.input_type in ("text", "search") and not it.readonly
        ]
        is_a_dialog = picker.held(picker.field) is None or any(
            it.region == "dialog" != picker.field.region for it in shown
        )
        is_a_list = not is_a_dialog or any(
            each.role in ("option", "combobox") and not each.readonly for each in shown
        )
        if boxes and is_a_list:
            picker.type(boxes[0], text)
            self.await_options(meant)
        elif shown:
            FindingInPicker(self._gestures, text, picker.appeared, meant).find(0)

    def _take(self, picker: Picker, option: Element, text: str, strictly: bool) -> str:
        """Gives the name of what was taken."""
        field, before, shown = picker.field, picker.before, picker.appeared()
        if not option.checked:
            picker.click(option)

        def still_open() -> list[Element]:
            """Typing narrows a list, and so uncovers controls that are no part of it."""
            left = [each for each in picker.appeared() if each.name in {it.name for it in shown}]
            return [it for it in left if field.readonly or it.role == "option" or it == option]

        is_due = picker.held(field) in (None, field.value) or option.region == "dialog"
        if is_due and field.readonly and (button := confirming(still_open(), option.toggles)):
            picker.click(button)
        is_marked = any(it.checked and it.ref == option.ref for it in self._session.page.elements)
        if field.readonly or field.options:
            picker.close(still_open)
        held, after, name = picker.held(field), self._session.page, text or name_of(option)
        if strictly and held and not is_marked and picker.holds_another(held, option, shown):
            listed = [each.name for each in still_open()]
            # The choice may show as a tag beside the field, or a menu may have done its work.
            known = plain(" ".join([before.plain_text, held, *listed])).count(plain(name))
            is_idle = after.text == before.text or (listed and is_among(held, shown))
            if after.plain_text.count(plain(name)) <= known and (held != field.value or is_idle):
                raise Refused(f'"{field.name}" holds "{held}", though "{name}" was chosen')
        if held != field.value or mentions(held, name):
            return name
        is_as_it_was = (after.url, after.text, after.fields) == (
            before.url,
            before.text,
            before.fields,
        )
        is_unseen = after.plain_text.count(plain(name)) <= before.plain_text.count(plain(name))
        if (field.opens and is_unseen) or (
            strictly and is_as_it_was and not (held or after.shows(name))
        ):
            state = f'still holds "{held}"' if held else "is still empty"
            raise Refused(f'"{field.name}" {state}, though "{name}" was chosen')
        return name

    def _give_up(
        self, picker: Picker, typed: bool, offered: list[Element], action: Action, miss: str
    ) -> NoReturn:
        field, text = picker.field, self._session.expand(action.text)
        has_opened = self._session.page.text != picker.before.text
        if typed:
            picker.type(field, field.value)
        self._gestures.filling.leave_field()
        if field.readonly:
            picker.close(picker.appeared)
        if field.role == "textbox" and field.readonly and not (offered or has_opened):
            raise Refused(f'"{field.name}" is read-only, and opens nothing to choose from')
        if "longer name" in miss or "moves" in miss:
            raise Refused(f'"{field.name}" does not offer "{text}": {miss}')
        names = [name_of(each) for each in offered if not each.takes_value]
        count = len(records(offered, text, action.in_part))
        raise Refused(_not_offered(field, text, names, count))

    def pick(self, option: Element, offered: list[Element], action: Action) -> Action:
        """Gives the action that takes this option and no other."""
        text = self._session.expand(action.text)
        in_part = action.in_part or option not in fitting(offered, text)
        twins = fitting(offered, text, in_part)
        nth = action.nth_option or (twins.index(option) + 1 if len(twins) > 1 else 0)
        self._gestures.cost += 1
        self._gestures.click(option)
        return replace(action, nth_option=nth, in_part=in_part)


def _without_row_of(field: Element, option: Element) -> Element:
    """A list that hangs in a table's cell is not of the record in that row."""
    hangs_there = option.floating and field.column and option.column == field.column
    return replace(option, column="", row=()) if hangs_there else option


def _not_offered(field: Element, text: str, options: Sequence[str], count: int) -> str:
    if count:
        return f'"{field.name}" offers {count} like "{text}": say which, as in the 1st "{text}"'
    verb = "take" if field.role == "select" else "offer"
    if longer := next((each for each in options if mentions(each, text)), ""):
        return f'"{field.name}" does not {verb} "{text}", only "{longer}", which is a longer name'
    nearest = get_close_matches(text, dict.fromkeys(options), cutoff=0)
    hint = "; nearest: " + ", ".join(f'"{each}"' for each in nearest)
    return f'"{field.name}" does not {verb} "{text}"{hint * bool(nearest)}'


def with_sought_options(page: Page, texts: Sequence[str], browser: "Browser") -> Page:
    """A long select is read in part, and asked for its options that have one of the texts."""

    def completed(field: Element) -> Element:
        if not field.has_more_options:
            return field
        labels = browser.script("optionsWith", field.ref, texts)
        found = map(browser.access.hide, labels if isinstance(labels, list) else ())
        return replace(field, options=tuple(dict.fromkeys([*field.options, *found])))

    if not texts or not any(each.has_more_options for each in page.fields):
        return page
    return replace(page, elements=tuple(map(completed, page.elements)))
