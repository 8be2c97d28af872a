"""Opens, works and closes what a field offers its choices in, and counts each browser action."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rlbdd.browser.actions import Refused
from rlbdd.browser.page import Element
from rlbdd.browser.suggestions import is_a_text_of, is_another_record
from rlbdd.language.words import mentions

if TYPE_CHECKING:
    from rlbdd.browser.gestures import Gestures


class Picker:
    def __init__(self, gestures: "Gestures", field: Element, text: str) -> None:
        self._gestures, self._session = gestures, gestures.session
        self.field = field
        self.before = self._session.page  # with the picker closed
        self._text = text
        self._has_acted = False
        self.has_typed = False  # what it offers may then be only a part of what it has
        self._call("noteOpening", field.ref, text)

    def ask(self, question: str, *arguments: object) -> Any:
        """One of the questions in js/pickers.js."""
        return self._call("askPicker", question, *arguments)

    def _call(self, function: str, *arguments: object) -> Any:
        return self._session.browser.evaluate(
            f"window.__rlbdd?.{function}(...{json.dumps(arguments)})"
        )

    def _count(self) -> None:
        if self._has_acted and self._gestures.cost >= self._gestures.allowance:
            raise Refused(f'the budget ended while "{self.field.name}" was being set')
        self._gestures.cost += self._has_acted  # an action's first is counted from the start
        self._has_acted = True

    def click(self, element: Element) -> None:
        guards, page = self._session.browser.guards, self._session.page
        # The "Delete" of a row does not make the dialog's "OK" a consent to deleting.
        asked = replace(page, dialog=page.dialog * ("?" in page.dialog))
        if guards and not guards.allows(element, asked, lambda: False):
            raise Refused(f'a guard forbids "{element.name}"')
        self._count()
        self._gestures.click(element)

    def type(self, box: Element, text: str) -> None:
        self._count()
        self.has_typed = True
        self._gestures.filling.type(box, text)

    def select(self, ref: int, label: str) -> None:
        self._count()
        self._session.browser.script("turnDial", ref, label)
        self._session.read()

    @property
    def _is_in_a_popup(self) -> bool:
        """Its refs have nothing to do with those of the field's window."""
        return self._session.page.has_opener and self._session.page.url != self.before.url

    def appeared(self) -> list[Element]:
        known = {each.ref for each in self.before.elements if not self._is_in_a_popup}
        return [each for each in self._session.page.elements if each.ref not in known]

    def open(self, field: Element) -> None:
        """By a click on the field, or else on the button beside it."""
        button = next((it for it in self.before.elements if it.ref == field.button), field)
        self.click(button)
        page = self._session.page
        if len(page.text) < len(self.before.text) and not self.appeared():
            self.before = page  # it was open, and that click closed it
            self._call("noteOpening", field.ref, self._text)
            self.click(button)
        elif not (page.text != self.before.text or self.appeared()) and (
            lookup := self.ask("lookup")
        ):
            self.click(handed_out(lookup))

    def calendar(self) -> Any:
        """The one that has opened. One that was there counts only if nothing else has come."""
        return self.ask("calendar", not self.appeared())

    def bare_text(self) -> Element | None:
        """The only place where the text has come to stand, if that is no control."""
        found = (self.field.readonly and self.ask("texts")) or []  # or it may echo the typing
        shown = (text for each in self.appeared() for text in (each.name, *each.row))
        if len(found) != 1 or any(mentions(each, self._text) for each in shown):
            return None
        return handed_out(found[0])

    def held(self, field: Element) -> str | None:
        """None if the field is covered or has gone."""
        fields = () if self._is_in_a_popup else self._session.page.fields
        same = [each for each in fields if each.ref == field.ref] or [
            each
            for each in fields
            if (each.name, each.section, each.region) == (field.name, field.section, field.region)
        ]
        return same[0].value if len(same) == 1 else None

    def holds_another(self, held: str, option: Element, offered: list[Element]) -> bool:
        """Whether the field's value tells of a record that is not the option's."""
        if is_a_text_of(option, held):
            return False
        refs = {each["ref"] for each in self.ask("ownersOf", held) or ()}
        if owners := [each for each in offered if each.ref in refs]:
            return not any(it.ref == option.ref or it.row == option.row != () for it in owners)
        may_be_unlisted = self.has_typed or held == self.field.value
        return is_another_record(held, option, offered, may_be_unlisted)

    def close(self, is_open: Callable[[], object]) -> None:
        """If it covers a control. Escape might also close a dialog that the field is in."""

        def is_in_the_way() -> bool:
            shown = {each.ref for each in self._session.page.elements}
            return any(each.ref not in shown for each in self.before.elements) and bool(is_open())

        if is_in_the_way() and (self.field.region != "dialog" or self.held(self.field) is None):
            self._count()
            self._session.browser.hit("Escape")
            self._session.read()
        if is_in_the_way() and (outside := self.ask("outside")):
            self._count()
            self._gestures.click(handed_out(outside))
        if is_in_the_way():
            self._gestures.filling.leave_field()


def handed_out(found: dict[str, Any]) -> Element:
    """Something to click that an answer of the page script tells of."""
    return Element(
        found["ref"],
        "clickable",
        found.get("name", "a part of the picker"),
        disabled=found.get("is_off", False),
    )
