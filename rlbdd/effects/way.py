"""The steps of a route that still bear on the next one, and what they have entered."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from urllib.parse import urlsplit

from rlbdd.browser.actions import CLICKS, ENTRIES
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of, place
from rlbdd.language.words import plain

ENTERING = frozenset({*ENTRIES, "check", "uncheck"})
_WORDS = re.compile(r"[\w-]+")


class Field(NamedTuple):
    """A field or a box of a form."""

    now: Element
    was: Element  # before anything was entered
    is_entered: bool = False  # by the route, and not by the site
    is_chosen: bool = False  # among options, and not only typed

    @property
    def label(self) -> str:
        return self.now.name or self.now.beside or next(iter(self.now.row), self.now.hint)

    @property
    def is_changed(self) -> bool:
        now, was = self.now, self.was
        return self.is_entered and (now.value, now.checked) != (was.value, was.checked)

    @property
    def in_words(self) -> str:
        if self.now.toggles:
            return f'"{self.label}" {"on" if self.now.checked else "off"}'
        return f'"{self.label}" = "{self.now.value}"'


@dataclass(frozen=True)
class Way:
    steps: tuple[Outcome, ...] = ()
    entered: Mapping[int, Field] = field(default_factory=dict)  # and not yet sent, by ref

    def then(self, outcome: Outcome, has_sent: bool = False) -> "Way":
        """`has_sent` says that the outcome has stored all that was entered."""
        if outcome.action.kind == "open":
            return Way()
        if outcome.error:
            return self
        is_left = outcome.reloaded or (outcome.moved and outcome.action.kind in ("follow", "back"))
        is_shown_again = outcome.reloaded and not outcome.moved and outcome.action.kind != "reload"
        if is_shown_again and not has_sent:
            entered = dict(_by_name(self.entries_with(outcome), outcome.after))
        else:
            entered = {} if has_sent or is_left else self.entries_with(outcome)
        return Way(self._steps_with(outcome), dict(_still_there(entered, outcome)))

    def _steps_with(self, outcome: Outcome) -> tuple[Outcome, ...]:
        steps = self.steps
        if outcome.moved and not outcome.writes:
            for at, earlier in enumerate(steps):
                if earlier.moved and earlier.before.url == outcome.after.url:
                    return steps[:at]  # it has come round
        if _leaves_by_the_menu(outcome):
            last = max((at for at, it in enumerate(steps) if it.moved or it.writes), default=-1)
            steps = tuple(it for it in steps[last + 1 :] if it.element and it.element.region)
        elif outcome.moved and (it := outcome.element) and it.region == "nav" and it.href:
            steps = tuple(it for it in steps if it.moved or it.writes or not _is_of_the_content(it))
        return (*steps, outcome)

    def entries_with(self, outcome: Outcome) -> dict[int, Field]:
        entered = dict(self.entered)
        for was, now in _entries_of(outcome):
            earlier = entered.pop(was.ref, None)
            entered[now.ref] = Field(
                now, earlier.was if earlier else was, True, outcome.action.kind != "fill"
            )
        return entered


def _entries_of(outcome: Outcome) -> Iterator[tuple[Element, Element]]:
    """Each field that the action has set, before and after."""
    control, action = outcome.element, outcome.action
    after = {} if outcome.reloaded else {each.ref: each for each in outcome.after.elements}
    if control and (action.kind in ENTERING or (control.toggles and action.kind in CLICKS)):
        now = after.get(control.ref)
        if control.toggles:
            yield control, replace(control, checked=action.kind != "uncheck")
        elif now and now.value and now.value != control.value:
            yield control, now
        else:  # it has closed, has handed its text on, or shows its choice beside itself
            yield control, replace(control, value=action.text)
    elif control and action.kind in CLICKS and _offers_a_choice(control):
        for was in outcome.before.fields:
            if (now := after.get(was.ref)) and now.value != was.value and now.value:
                yield was, now


def _offers_a_choice(control: Element) -> bool:
    return control.role == "option" or control.floating or control.region == "dialog"


def _by_name(entered: Mapping[int, Field], page: Page) -> Iterator[tuple[int, Field]]:
    """A form that the site sends back has the same fields under other refs."""
    again = {(it.role, it.name, it.value, it.checked): it for it in page.elements}
    for each in entered.values():
        if now := again.get((each.now.role, each.now.name, each.now.value, each.now.checked)):
            yield now.ref, each._replace(now=now)


def _still_there(entered: Mapping[int, Field], outcome: Outcome) -> Iterator[tuple[int, Field]]:
    """A cell's editor closes, and a tab or dialog hides a form: neither loses what was entered."""
    page = outcome.after
    shown = {each.ref: each for each in page.elements}
    for ref, each in entered.items():
        if now := shown.get(ref):
            is_handed_on = not now.value and (now.picks or page.shows(each.now.value))
            yield ref, each if is_handed_on and not now.toggles else each._replace(now=now)
        elif each.now.region != "dialog" or page.dialog or _has_left_a_trace(each, outcome):
            yield ref, each


def _has_left_a_trace(entry: Field, outcome: Outcome) -> bool:
    text = entry.now.value or next(iter(entry.now.row), "")
    held = plain(" ".join(each.value for each in outcome.after.fields))
    return bool(text) and (outcome.after.shows(text) or plain(text) in held)


def _is_of_the_content(step: Outcome) -> bool:
    """What it has opened or chosen is left behind with its page."""
    return bool(
        step.element and not (step.element.region or step.element.floating or step.element.toggles)
    )


def _leaves_by_the_menu(outcome: Outcome) -> bool:
    """A record's own menu leads further in, or to addresses that carry its id on."""
    control, before = outcome.element, outcome.before.url
    if not (control and control.region == "nav" and outcome.moved) or outcome.writes:
        return False
    if f"{place(outcome.after.url)}/".startswith(f"{place(before)}/"):
        return False
    ids = set(_WORDS.findall(urlsplit(before).path)) - set(_WORDS.findall(place(before)))
    return not ids & set(_WORDS.findall(path_of(outcome.after.url)))
