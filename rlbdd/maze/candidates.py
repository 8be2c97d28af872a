"""What can be done on a page."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rlbdd.browser.actions import Action, Kind, Locator
from rlbdd.browser.guards import Guards
from rlbdd.browser.keys import combinations_in
from rlbdd.browser.lists import has_record, may_hide_rows
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.bearings import Bearing, Judged
from rlbdd.goal.languages import speaks_of_language, switches_language
from rlbdd.goal.meanings import label_of, prepare
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.progress import Status
from rlbdd.goal.requirements import Part
from rlbdd.goal.values import Values
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.fields import caption
from rlbdd.ground.values import Value
from rlbdd.language.requirements import option_text
from rlbdd.language.words import folded, mentions, plain, stems
from rlbdd.maze.candidate import (
    OPENS_CHOICES,
    Candidate,
    CandidateKind,
    family_of,
)
from rlbdd.maze.concerns import value_of
from rlbdd.maze.forms import Entry, Form, entry_for, forms_of, generated_entry, may_enter
from rlbdd.maze.spares import (
    is_unasked,
    likeliest_twins,
    without_overwriting,
)
from rlbdd.maze.steward import Steward
from rlbdd.maze.wording import last_word_of

# Of controls that repeat from row to row, and of links that differ only in a record's id.
_TWINS_OFFERED = 3
_SIMILAR_LINKS_OFFERED = 12
_OPTIONS_READ = 12
_OPTIONS_OFFERED, _OPTIONS_OFFERED_WITH_NO_GOAL = 3, 6


class Candidates:
    def __init__(
        self,
        guards: Guards,
        placement: Placement,
        values: Values,
        steward: Steward | None = None,
    ) -> None:
        self._steward = steward if steward and not steward.is_free else None
        self._guards = guards
        self._placement = placement
        self._values = values

    def on(self, page: Page, evidence: Evidence, can_go_back: bool) -> list[Candidate]:
        wanted = evidence.wanted
        forms = forms_of(page, evidence.part, wanted, self._placement, self._values)
        found = [
            *self._clicks(page, evidence, forms),
            *self._entries(page, evidence, wanted, forms),
            *self._gestures(page, evidence),
            *self._shortcuts(page, evidence, forms),
            *_findings(page, evidence),
            *_page_moves(page, can_go_back),
        ]
        sentence = evidence.part.sentence
        found = without_overwriting(found, evidence) if sentence else found
        twins = [each for each in found if each.is_spare and not each.entries]
        found = [each for each in found if not each.is_spare or each.entries]
        if sentence:
            found += likeliest_twins(twins, evidence.part)
        _read_at_once(found, evidence.part)
        found = list(filter(None, (self._foreseen(each, evidence, page) for each in found)))
        for at, each in enumerate(found if sentence else ()):
            found[at] = each._replace(is_spare=each.is_spare or is_unasked(each, page, evidence))
        if sentence and not speaks_of_language(sentence):
            found = [each for each in found if not _only_switches_language(each)]
        seen: Counter[str] = Counter()
        keyed = []
        for candidate in found:
            family = family_of(candidate)
            name = f"{family}|{folded(candidate.label)}"
            seen[name] += 1
            keyed.append(candidate._replace(family=family, key=f"{name}|{seen[name]}"))
        return keyed

    def _foreseen(self, candidate: Candidate, evidence: Evidence, page: Page) -> Candidate | None:
        """None for a deed that is not to be done: a page may store it with no request to hold."""
        control = candidate.element
        if candidate.kind not in ("click", "key", "drag") or candidate.is_spare or not control:
            return candidate
        if not (evidence.goal.sentence or self._steward):
            return candidate
        if candidate.kind == "click" and candidate.text:
            control = replace(control, name=candidate.text, lead="", submits=True, folded=False)
        kinds: dict[str, Kind] = {"click": click_kind(control), "key": "hit", "drag": "drag"}
        kind = kinds[candidate.kind]
        onto = Locator(candidate.onto.name) if candidate.onto else None
        action = Action(kind, None, candidate.text, onto=onto)
        judged = evidence.foresee(action, control, page, _is_anothers(control, page, evidence))
        if self._steward and self._steward.bars(judged):
            return None
        return candidate._replace(bearing=judged.bearing)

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
                family = f"hover {folded(element.column)}" if element.column else family_of(hover)
                offered[family] += not value
                yield hover._replace(is_spare=not value and offered[family] > _TWINS_OFFERED)
            if element.role == "hoverable" or not is_allowed(element, page, evidence, self._guards):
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
                if is_allowed(replace(element, name=name, shown=()), page, evidence, self._guards):
                    yield candidate._replace(text=name)
            family = family_of(candidate)
            offered[family] += 1
            lone_link = bool(element.href) and not element.column
            limit = _SIMILAR_LINKS_OFFERED if lone_link else _TWINS_OFFERED
            limit = _options_offered(evidence) if element.role == "option" else limit
            is_said = stems(element.name) & evidence.part.words or (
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
            if not each.disabled and is_allowed(each, page, evidence, self._guards)
        }

        def offered(elements: Iterable[Element]) -> list[Element]:
            among = list(elements)
            said = [each for each in among if _is_said_whole(each.name, evidence.part)]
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
        lines = [evidence.part.sentence, *page.lines.split("\n"), *(it.hint for it in page.fields)]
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
        for value in evidence.part.values if is_refused else wanted:
            for fit, field in self._placement.homes(value, page):
                is_due = value in wanted or (fit == Fit.SURE and not value.refers)
                if is_due and may_enter(value, field, evidence.part):
                    text = self._placement.text_for(value, field, page)
                    yield _entering(entry_for(field, value, text), fit)
        for field in page.fields:
            if not field.editable:
                continue
            if field.role == "combobox" and not evidence.part.sentence:
                yield Candidate("key", field, text=OPENS_CHOICES)
            if field.role == "select" and not evidence.part.is_held_as(field.value):
                others = _likeliest_options(field, evidence.part)
                for option in others[: _options_offered(evidence)]:
                    yield _entering(Entry("choose", field, option))
            elif not field.value:
                if kind_of(field) != "search" or not evidence.part.values:
                    yield _entering(generated_entry(page, field, self._values))
            elif field.input_type in ("text", "search", "email") and _sent_by_enter(field, page):
                yield Candidate("key", field, text="Enter", form=forms.get(field.form))
        for form in forms.values():
            if form.entries:
                yield Candidate("form", form.entries[0].field, form.entries, form=form)


def _read_at_once(candidates: list[Candidate], part: Part) -> None:
    """The model is several times as quick on many labels as on one after another."""
    controls = [each.element for each in candidates if each.element]
    labels = [
        *map(label_of, controls),
        *(word for it in controls for word in last_word_of(place(it.href))),
    ]
    prepare(labels)
    part.fits("way", labels)


def _is_anothers(control: Element, page: Page, evidence: Evidence) -> bool:
    """Whether it is in another row than the named record's. The judge is spared all those."""
    names = [each for each in evidence.part.values if each.tag == "name" and control.column]
    own = [control.with_row, *page.subject]
    if not names or any(each.is_in(text) for each in names for text in own):
        return False
    return any(each.asked(Value.is_in, page.text) for each in names)


def is_allowed(control: Element, page: Page, evidence: Evidence, guards: Guards) -> bool:
    """What the judge takes for the sentence's deed lifts a guard, however either is worded."""

    def foreseen() -> Judged | None:
        if _is_anothers(control, page, evidence):
            return None
        action = Action(click_kind(control))
        return evidence.foresee(action, control, page) if evidence.goal.sentence else None

    def may_be_it() -> bool:
        return bool((judged := foreseen()) and judged.bearing in (Bearing.DOUBT, Bearing.DEED))

    if guards.allows(control, page, may_be_it):
        return True
    return not guards.forbids(control) and bool((judged := foreseen()) and judged.lifts_guards)


def _is_said_whole(name: str, goal: Part) -> bool:
    """The sentence names "Report 2024", and not thereby "Report"."""
    within = [plain(each.text) for each in goal.values if mentions(each.text, name)]
    return plain(name) in within if within else mentions(goal.sentence, name)


def _entering(entry: Entry, fit: Fit = Fit.NO) -> Candidate:
    kind: CandidateKind = "type" if entry.kind in ("fill", "attach") else "select"
    is_a_guess = fit == Fit.POSSIBLE and kind_of(entry.field) != "search"
    return Candidate(kind, entry.field, (entry,), value=entry.value, fit=fit, is_spare=is_a_guess)


def _only_switches_language(candidate: Candidate) -> bool:
    """A form that asks for a language is still filled, and a value of the sentence still chosen."""
    element = None if candidate.kind == "form" or candidate.value else candidate.element
    return element is not None and switches_language(element)


def _options_offered(evidence: Evidence) -> int:
    return _OPTIONS_OFFERED if evidence.part.sentence else _OPTIONS_OFFERED_WITH_NO_GOAL


def _likeliest_options(field: Element, part: Part) -> list[str]:
    """The verb alone may ask for one, as "Close it" does for the status "Closed"."""
    others = [each for each in field.options if each != field.value]
    if not part.sentence or len(others) > _OPTIONS_READ:
        return others
    fits = part.fits("option", [option_text(caption(field), each) for each in others])
    return [each for _, each in sorted(zip(fits, others, strict=True), reverse=True)]


def _findings(page: Page, evidence: Evidence) -> Iterator[Candidate]:
    """For each record of the sentence that the page's list may have, and does not show."""
    goal = evidence.part
    for value, status in evidence.statuses.items():
        may_exist = value.refers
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
