"""One action with all that tells what it did: its record, its form, its requests, the answer."""

from dataclasses import dataclass
from functools import cached_property

from rlbdd.browser.actions import Action
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Notice, Page, Request
from rlbdd.browser.refusals import carries
from rlbdd.effects.rows import selects_a_row
from rlbdd.effects.way import ENTERING, Field, Way
from rlbdd.language.words import plain


@dataclass(frozen=True)
class Effect:
    way: Way  # that led to it
    outcome: Outcome
    is_done: bool = True  # if not, it is foreseen, and only its control and its form are known

    @classmethod
    def of(cls, route: Route) -> "Effect":
        """Of the route's last action."""
        way = Way()
        for outcome in route[:-1]:
            way = way.then(outcome, Effect(way, outcome).has_sent_its_form)
        return cls(way, route[-1])

    @classmethod
    def foreseen(cls, way: Way, page: Page, action: Action, control: Element | None) -> "Effect":
        return cls(way, Outcome(action, page, page, control), is_done=False)

    @property
    def control(self) -> Element | None:
        return self.outcome.element

    @property
    def page(self) -> Page:
        return self.outcome.before

    @property
    def steps(self) -> tuple[Outcome, ...]:
        return (*self.way.steps, self.outcome)

    @property
    def enters(self) -> bool:
        """If it writes, the field saves itself."""
        return self.outcome.action.kind in ENTERING

    @cached_property
    def _controls(self) -> list[Field]:
        page, entered = self.page, self.way.entries_with(self.outcome)
        shown = [it for it in page.elements if it.takes_value or it.toggles]
        form = self.control.form if self.control else 0
        if form and any(each.form == form for each in shown):
            is_apart = self.control and self.control.region != "dialog"
            others = {it.form for it in page.elements if it.submits and is_apart} - {form, 0}
            entered = {ref: it for ref, it in entered.items() if it.now.form not in others}
            shown = [each for each in shown if each.form == form]
        untouched = (Field(it, it) for it in shown if it.ref not in entered and not it.disabled)
        return [*entered.values(), *untouched]

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """Of its form as it was sent, with those that were filled and have gone out of sight."""
        return tuple(it for it in self._controls if not selects_a_row(it.now, self.page))

    @cached_property
    def selected(self) -> tuple[Element, ...]:
        """The boxes of the rows that it is for."""
        first = next((it.before for it in self.steps if it.before.url == self.page.url), self.page)
        earlier = {each.row for each in first.elements if each.checked}
        ticked = {it.now.ref: it.now for it in self._controls if it.now.checked}
        boxes = (each for each in ticked.values() if each.row not in earlier)
        return tuple(each for each in boxes if selects_a_row(each, self.page))

    @cached_property
    def writes(self) -> tuple[Request, ...]:
        """Those that the site took, less what the page that a link leads to sends by itself."""
        outcome, requests = self.outcome, self.outcome.happenings.requests
        loads = (
            at for at, it in enumerate(requests) if (it.kind, it.method) == ("document", "GET")
        )
        own = [it for it in requests[: next(loads, len(requests))] if it in outcome.accepted]
        if self.control and self.control.href and outcome.moved and not outcome.reloaded:
            return tuple(each for each in own if each.method != "POST")
        return tuple(own)

    @cached_property
    def dropped(self) -> tuple[Request, ...]:
        """The writes that we did not let leave the browser."""
        blocked = [each for each in self.outcome.happenings.blocked if each.kind != "ping"]
        if not self.outcome.was_withheld:
            return tuple(each for each in blocked if each.writes)
        address = self.control.href.partition("#")[0] if self.control else ""
        return tuple(each for each in blocked if each.method != "GET" or each.url == address)

    @cached_property
    def notices(self) -> tuple[Notice, ...]:
        """Its new ones. A button or a badge may be coloured as a notice is."""
        after = self.outcome.after
        labels = {plain(text) for each in after.elements for text in (each.name, *each.row)}
        new = self.outcome.new_notices
        return tuple(it for it in new if plain(it.text) not in labels or " " in it.text.strip())

    @property
    def carries_entries(self) -> bool:
        """Whether one of its writes has a text that was entered."""
        texts = [each.now.value for each in self.fields if each.is_changed and each.now.value]
        return any(carries(each, texts) for each in self.writes)

    @property
    def has_sent_its_form(self) -> bool:
        outcome = self.outcome
        is_refused = outcome.refusals or any(each.error for each in outcome.after.elements)
        return bool(self.writes) and outcome.has_written and not (is_refused or self.enters)
