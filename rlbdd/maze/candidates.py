"""What can be done on a page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, cast

from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.guards import Guards
from rlbdd.browser.keys import combinations_in
from rlbdd.browser.lists import has_record, may_hide_rows
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.cells import cell_for, is_due_in
from rlbdd.goal.evidence import Evidence, Status
from rlbdd.goal.fields import kind_of
from rlbdd.goal.languages import speaks_of_language, switches_language
from rlbdd.goal.parser import Goal, Value
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.values import Values
from rlbdd.language.words import folded, mentions, plain, stems
from rlbdd.maze.concerns import concerns_goal, value_of
from rlbdd.maze.forms import Entry, Form, entry_for, forms_of, generated_entry, may_enter
from rlbdd.maze.spares import nearest_twins, spare_entries

CandidateKind = Literal[
    "click", "type", "select", "form", "hover", "double-click", "key", "scroll", "back",
    "right-click", "drag", "find",
]  # fmt: skip
POINTING = ("click", "double-click", "hover", "right-click", "drag")
OPENS_CHOICES = "ArrowDown"

# Of controls that repeat from row to row, and of links that differ only in a record's id.
_TWINS_OFFERED = 3
_SIMILAR_LINKS_OFFERED = 12
_OPTIONS_OFFERED, _OPTIONS_OFFERED_WITH_NO_GOAL = 3, 6


class Candidate(NamedTuple):
    kind: CandidateKind
    element: Element | None = None
    entries: tuple[Entry, ...] = ()  # what "type", "select" and "form" put in
    text: str = ""  # the key or direction, or the submit button that a click is to show
    value: Value | None = None  # the value of the sentence that it enters or names
    fit: Fit = Fit.NO
    form: Form | None = None  # the form that it fills or would send
    onto: Element | None = None  # where a drag ends
    is_spare: bool = False  # past the limits on twins, or an entry that no rule speaks for
    family: str = ""  # the same for its twins in other rows, and on other pages
    key: str = ""  # tells it from the page's other candidates, across visits

    @property
    def label(self) -> str:
        if not (element := self.element) or (self.kind == "click" and self.text):
            return self.text
        return element.name or (place(element.href) if element.href else element.hint)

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


class Candidates:
    def __init__(self, guards: Guards, placement: Placement, values: Values) -> None:
        self._guards = guards
        self._placement = placement
        self._values = values

    def on(self, page: Page, evidence: Evidence, can_go_back: bool) -> list[Candidate]:
        wanted = [
            each for each in evidence.wanted if not self._alters_another(each, page, evidence)
        ]
        forms = forms_of(page, evidence.goal, wanted, self._placement, self._values)
        found = [
            *self._clicks(page, evidence, forms),
            *self._entries(page, evidence, wanted, forms),
            *self._gestures(page, evidence),
            *self._shortcuts(page, evidence, forms),
            *_findings(page, evidence),
            *_page_moves(page, can_go_back),
        ]
        sentence = evidence.goal.sentence
        twins, found = [it for it in found if it.is_spare], [it for it in found if not it.is_spare]
        if sentence:
            among = [(_family(each), cast(Element, each.element)) for each in twins]
            nearest = nearest_twins(sentence, among)
            found += [twins[at]._replace(is_spare=not fits) for at, fits in nearest.items()]
            found += self._spare_entries(page, evidence, wanted, found)
        if sentence and not speaks_of_language(sentence):
            found = [each for each in found if not _only_switches_language(each)]
        seen: Counter[str] = Counter()
        keyed = []
        for candidate in found:
            family = _family(candidate)
            name = f"{family}|{folded(candidate.label)}"
            seen[name] += 1
            keyed.append(candidate._replace(family=family, key=f"{name}|{seen[name]}"))
        return keyed

    def _alters_another(self, value: Value, page: Page, evidence: Evidence) -> bool:
        """A new value does not go over that of a record which the sentence is not about."""
        homes, record = self._placement.homes(value, page), evidence.goal.record
        filled = [each for fit, each in homes if fit == Fit.SURE and each.value]
        if value.refers or not filled:
            return False
        if record:
            is_beside = any(record.is_in(it.with_row) for it in filled)
            return evidence.statuses[record] < Status.IN_VIEW and not is_beside
        return evidence.goal.creates and value.name in ("name", "title") and not evidence.on_topic

    def _clicks(
        self, page: Page, evidence: Evidence, forms: dict[int, Form]
    ) -> Iterator[Candidate]:
        offered: Counter[str] = Counter()
        addresses, names = set(), set()
        for element in page.elements:
            if element.takes_value or element.disabled:
                continue
            value, fit = value_of(element, page, evidence)
            if element.hovers:
                hover = Candidate("hover", element, value=value)
                family = f"hover {folded(element.column)}" if element.column else _family(hover)
                offered[family] += not value
                yield hover._replace(is_spare=not value and offered[family] > _TWINS_OFFERED)
            is_the_goals = partial(concerns_goal, element, page, evidence)
            if element.role == "hoverable" or not self._guards.allows(element, page, is_the_goals):
                continue
            if element.role == "radio" and element.checked:
                continue
            if element.href and (element.href, element.name) in addresses:
                continue
            addresses.add((element.href, element.name))
            candidate = Candidate(
                "click", element, value=value, fit=fit, form=_form_sent_by(element, forms)
            )
            for name in element.unfolds if candidate.form and not element.column else ():
                if self._guards.allows(replace(element, name=name, shown=()), page, is_the_goals):
                    yield candidate._replace(text=name)
            family = _family(candidate)
            offered[family] += 1
            lone_link = bool(element.href) and not element.column
            limit = _SIMILAR_LINKS_OFFERED if lone_link else _TWINS_OFFERED
            limit = _options_offered(evidence) if element.role == "option" else limit
            is_said = stems(element.name) & evidence.goal.words or (
                value and value.is_in(element.name)
            )
            is_wanted = is_said and element.name not in names
            names.add(element.name)
            if offered[family] <= limit or is_wanted:
                yield candidate
                if element.doubles and (offered[family] == 1 or value):
                    yield Candidate("double-click", element, value=value)
            else:
                yield candidate._replace(is_spare=True)

    def _gestures(self, page: Page, evidence: Evidence) -> Iterator[Candidate]:
        """Right clicks and drags: of what the sentence names, or else of a few."""
        usable = [it for it in page.elements if it.has_menu or it.drags or it.receives]
        values = {
            each: value_of(each, page, evidence)[0]
            for each in usable
            if not each.disabled
            and self._guards.allows(each, page, partial(concerns_goal, each, page, evidence))
        }

        def offered(elements: Iterable[Element]) -> list[Element]:
            among = list(elements)
            said = [each for each in among if _is_said_whole(each.name, evidence.goal)]
            said = said or [each for each in among if values[each]]
            return said[:_SIMILAR_LINKS_OFFERED] or among[:_TWINS_OFFERED]

        for element in offered(each for each in values if each.has_menu):
            yield Candidate("right-click", element, value=values[element])
        for element in offered(each for each in values if each.drags):
            places = (
                each
                for each in values
                if (each.receives or each.drags)
                and each.name not in (element.name, element.section)
            )
            for onto in offered(sorted(places, key=lambda each: not each.receives)):
                yield Candidate("drag", element, value=values[element], onto=onto)

    def _shortcuts(
        self, page: Page, evidence: Evidence, forms: dict[int, Form]
    ) -> Iterator[Candidate]:
        """The combinations that the sentence or the page speaks of, in the last field with text."""
        field = next(
            (each for each in reversed(page.fields) if each.value and not each.picks), None
        )
        lines = [evidence.goal.sentence, *page.lines.split("\n"), *(it.hint for it in page.fields)]
        said = {
            keys: " / ".join(lines[max(at - 1, 0) : at + 2])  # what it does may be in the next cell
            for at, line in enumerate(lines)
            if "+" in line
            for keys in combinations_in(line)
        }
        for keys, line in list(said.items())[:_SIMILAR_LINKS_OFFERED]:
            if self._guards.allows(Element(0, "button", line), page, lambda: False):
                yield Candidate(
                    "key", field, text=keys, form=forms.get(field.form) if field else None
                )

    def _entries(
        self, page: Page, evidence: Evidence, wanted: list[Value], forms: dict[int, Form]
    ) -> Iterator[Candidate]:
        # A form that is refused may want a value twice, as a total and as its one part.
        is_refused = any(each.error for each in page.fields)
        for value in evidence.goal.values if is_refused else wanted:
            for fit, field in self._placement.homes(value, page):
                is_due = value in wanted or (fit == Fit.SURE and not value.refers)
                if is_due and may_enter(value, fit, field, evidence.goal):
                    text = self._placement.text_for(value, field, page)
                    yield _entering(entry_for(field, value, text), fit)
        for value in wanted:
            cell = cell_for(value, evidence.goal, page)
            has_field = any(fit == Fit.SURE for fit, _ in self._placement.homes(value, page))
            if cell and not has_field and is_due_in(cell, value, evidence.goal):
                yield _entering(Entry("fill", cell, value.text, value), Fit.SURE)
        for field in page.fields:
            if not field.editable:
                continue
            if field.role == "combobox" and not evidence.goal.sentence:
                yield Candidate("key", field, text=OPENS_CHOICES)
            if field.role == "select" and not evidence.goal.is_held_as(field.value):
                others = [each for each in field.options if each != field.value]
                for option in others[: _options_offered(evidence)]:
                    yield _entering(Entry("choose", field, option))
            elif not field.value:
                if kind_of(field) != "search" or not evidence.goal.values:
                    yield _entering(generated_entry(page, field, self._values))
            elif field.input_type in ("text", "search", "email") and _sent_by_enter(field, page):
                yield Candidate("key", field, text="Enter", form=forms.get(field.form))
        for form in forms.values():
            if form.entries:
                yield Candidate("form", form.entries[0].field, form.entries, form=form)

    def _spare_entries(
        self, page: Page, evidence: Evidence, wanted: list[Value], found: list[Candidate]
    ) -> list[Candidate]:
        offered = [entry for each in found if each.kind != "form" for entry in each.entries]
        spares = spare_entries(page, evidence, wanted, offered, self._placement, self._values)
        return [_entering(each)._replace(is_spare=True) for each in spares]


def _is_said_whole(name: str, goal: Goal) -> bool:
    """The sentence names "Report 2024", and not thereby "Report"."""
    within = [plain(each.text) for each in goal.values if mentions(each.text, name)]
    return plain(name) in within if within else mentions(goal.sentence, name)


def _entering(entry: Entry, fit: Fit = Fit.NO) -> Candidate:
    kind: CandidateKind = "select" if entry.kind == "choose" else "type"
    return Candidate(kind, entry.field, (entry,), value=entry.value, fit=fit)


def _only_switches_language(candidate: Candidate) -> bool:
    """A form that asks for a language is still filled, and a value of the sentence still chosen."""
    element = None if candidate.kind == "form" or candidate.value else candidate.element
    return element is not None and switches_language(element)


def _options_offered(evidence: Evidence) -> int:
    return _OPTIONS_OFFERED if evidence.goal.sentence else _OPTIONS_OFFERED_WITH_NO_GOAL


def _findings(page: Page, evidence: Evidence) -> Iterator[Candidate]:
    """For each record of the sentence that the page's list may have, and does not show."""
    goal = evidence.goal
    for value, status in evidence.statuses.items():
        may_exist = value.refers or not (goal.creates or value.amount is not None)
        is_sought = may_exist and status < Status.IN_VIEW and not goal.searches
        if is_sought and may_hide_rows(page) and not has_record(page, value.text):
            yield Candidate("find", text=value.text, value=value)


def _page_moves(page: Page, can_go_back: bool) -> Iterator[Candidate]:
    if any(
        each.region == "dialog" or each.role in ("option", "menuitem") for each in page.elements
    ):
        yield Candidate("key", text="Escape")
    if page.more_below:
        yield Candidate("scroll", text="down")
    if page.more_above:
        yield Candidate("scroll", text="up")
    if can_go_back or page.has_opener:
        yield Candidate("back", text="back")


def _form_sent_by(element: Element, forms: dict[int, Form]) -> Form | None:
    """A button's own form; for one outside any, as in a top bar, the page's largest."""
    is_in_its_menu = element.form and (element.submits or element.role == "menuitem")
    if not (element.role in ("button", "clickable") or is_in_its_menu) or not forms:
        return None
    if element.form:
        return forms.get(element.form)
    largest = max(forms, key=lambda form: forms[form].size)
    return None if element.role == "clickable" and forms[largest].has_button else forms[largest]


def _sent_by_enter(field: Element, page: Page) -> bool:
    """Enter is worth trying in a search box, and where a field stands alone with no button."""
    siblings = [each for each in page.elements if each.form == field.form]
    few = sum(each.takes_value for each in siblings) <= 2
    return kind_of(field) == "search" or (
        few and not field.picks and not any(each.submits for each in siblings)
    )


def is_plain_link(key: str) -> bool:
    """Whether a candidate's key is that of a link to a fixed page, which names no value."""
    return re.match(r"click\|link\|/[^*|]*\|\|", key) is not None


def _family(candidate: Candidate) -> str:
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
    what += " choices" * (candidate.text == OPENS_CHOICES)
    what += f" {candidate.text}" * (candidate.kind == "key" and "+" in candidate.text)
    what += f" onto {folded(candidate.onto.name)}" if candidate.onto else ""
    return f"{candidate.kind}|{element.role}|{what}|{value}"
