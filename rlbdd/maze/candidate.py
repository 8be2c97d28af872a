"""One thing that can be done on a page."""

import re
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.placement import Fit
from rlbdd.ground.values import Value
from rlbdd.language.words import folded
from rlbdd.maze.forms import Entry, Form

CandidateKind = Literal[
    "click", "type", "select", "form", "hover", "double-click", "key", "scroll", "back",
    "right-click", "drag", "find",
]  # fmt: skip

POINTING = ("click", "double-click", "hover", "right-click", "drag")

OPENS_CHOICES = "ArrowDown"


class Candidate(NamedTuple):
    kind: CandidateKind
    element: Element | None = None
    entries: tuple[Entry, ...] = ()  # what "type", "select" and "form" put in
    text: str = ""  # the key or direction, or the submit button that a click is to show
    value: Value | None = None  # the value of the sentence that it enters or names
    fit: Fit = Fit.NO
    form: Form | None = None  # the form that it fills or would send
    onto: Element | None = None  # where a drag ends
    is_spare: bool = False  # past the limits on twins, or a change that is not asked for
    bearing: Bearing = Bearing.LOOK  # as the judge foresees it
    family: str = ""  # the same for its twins in other rows, and on other pages
    key: str = ""  # tells it from the page's other candidates, across visits

    @property
    def label(self) -> str:
        if not (element := self.element) or (self.kind == "click" and self.text):
            return self.text
        return element.name or (place(element.href) if element.href else element.hint)

    @property
    def address(self) -> str:
        """That it opens, if it follows a link."""
        return self.element.href if self.element and self.kind == "click" else ""

    @property
    def setting(self) -> Element | None:
        """The box or the list as it would leave it, if it sets one."""
        it = self.element
        if it and it.toggles and self.kind == "click":
            return replace(it, checked=not it.checked)
        return replace(it, value=self.entries[0].text) if it and self.kind == "select" else None

    @property
    def stays(self) -> bool:
        """Whether it works on its own page, unlike a link, a menu or a search for a record."""
        it = self.element
        if self.entries or not it:
            return self.kind != "find"
        return not (it.href or (it.region == "nav" and not it.submits))

    @property
    def wording(self) -> str:
        """Its label with what it would enter, or with its row: all that tells it from others."""
        if self.entries:
            said = [each for each in self.entries if each.value] or self.entries[:1]
            return ", ".join(f"{each.field.name} {each.text * bool(each.value)}" for each in said)
        row = self.element.row[:2] if self.element and self.element.column else ()
        row += (self.onto.name,) if self.onto else ()
        return " ".join(dict.fromkeys([self.label, *row]))

    def action(self, page: Page, preferred: tuple[str, ...]) -> Action:
        """For all but entries, which are located one by one as the page changes."""
        if self.kind in POINTING and self.element:
            kind = click_kind(self.element) if self.kind == "click" else cast(Kind, self.kind)
            onto = locator_for(page, kind, self.onto, preferred) if self.onto else None
            return Action(kind, locator_for(page, kind, self.element, preferred), onto=onto)
        if self.kind == "key":
            target = locator_for(page, "hit", self.element, preferred) if self.element else None
            return Action("hit", target, self.text)
        return (
            Action("back") if self.kind == "back" else Action(cast(Kind, self.kind), text=self.text)
        )


def is_plain_link(key: str) -> bool:
    """Whether a candidate's key is that of a link to a fixed page, which names no value."""
    return re.match(r"click\|link\|/[^*|]*\|\|", key) is not None


def family_of(candidate: Candidate) -> str:
    element = candidate.element
    if not element:
        return f"{candidate.kind}|{candidate.text}"
    if element.href:
        what = place(element.href)
    elif element.column and element.role == "clickable" and element.row != (element.name,):
        what = element.column
    elif candidate.kind == "click" and candidate.text:
        what = f"menu of {folded(candidate.text)}"
    elif element.role == "option" and not candidate.value:
        what = ""
    else:
        what = folded(element.name or element.test_id or element.hint)
    value = candidate.value.text if candidate.value else ""
    is_in_the_menu = element.region == "nav" and not (element.href or element.submits)
    if is_in_the_menu and len(element.row) == 1 and element.row[0] != element.name:
        what += f" {folded(element.row[0])}"  # each "Expand" is for the entry beside it
    what += " choices" * (candidate.text == OPENS_CHOICES)
    what += f" {candidate.text}" * (candidate.kind == "key" and "+" in candidate.text)
    what += f" onto {folded(candidate.onto.name)}" if candidate.onto else ""
    return f"{candidate.kind}|{element.role}|{what}|{value}"
