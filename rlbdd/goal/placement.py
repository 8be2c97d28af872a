"""Which of a page's fields a value from the sentence belongs in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise, permutations

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.constraints import TAKEN
from rlbdd.goal.fields import NUMERIC_KINDS, field_key, kind_of, kind_of_words
from rlbdd.goal.parser import Goal, Value
from rlbdd.language.days import days_of, range_of
from rlbdd.language.words import mentions, plain, stems

_PARTY_KINDS = {"", "name", "company", "username"}
_NAMES = ("name", "title")
_PLACE_KINDS = {"city", "state", "country"}
_TEXT_KINDS = _PARTY_KINDS | _PLACE_KINDS | {"title", "prose", "first_name", "last_name", "street"}
_NAMING_KINDS = _PARTY_KINDS | {"title", "email", "code"}
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}")
_FILE_NAME = re.compile(r"[^@:]+\.(?!com$|org$|net$)[a-z]\w{1,3}")
# "Invoice amount" and "Client notes" do not say which invoice or client.
_DETAIL_KINDS = NUMERIC_KINDS | {"prose"}


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3  # the sentence names the field, or the field has offered the value


class Placement:
    """It learns over a run: where a value was offered, and where it was not."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._counts = {
            count: thing
            for count, thing in pairwise(goal.values)
            if count.name == "quantity"
            and thing.amount is None
            and re.search(
                rf"{re.escape(count.text)}( \w+)?( of)? \W?{re.escape(thing.text)}", goal.sentence
            )
        }
        for value, other in permutations(goal.values, 2):
            # A new "Acme Group" is no sign that it was Acme that was renamed, nor the reverse.
            is_part = mentions(other.text, value.text) and other.text != value.text
            if is_part and (value.refers or other.refers):
                value.rivals.add(plain(other.text))
        self._offered_by: dict[Value, set[str]] = defaultdict(set)  # labels
        self._denied_by: dict[Value, set[str]] = defaultdict(set)  # field keys
        self._days = [each for each in goal.values if len(days_of(each.text)) == 1]
        # Calendars that wanted a range and were given one day, or the reverse; by field key.
        self._misjudged: set[str] = set()
        self.taken: set[Value] = set()  # names that the site already has
        self._has_own_name = any(_kind_wanted(each) in _NAMES for each in goal.values)
        self._linked: set[Value] = set()  # the site has a page for it
        self._last: tuple[Page | None, dict[Value, list[tuple[Fit, Element]]]] = (None, {})

    def notice(self, page: Page) -> None:
        self._last = (None, {})
        links = {plain(each.name) for each in page.elements if each.href}
        for value in self._goal.values:
            if value.amount is None:
                value.rivals.update(_rivals_on(page, value))
            if value.refers and plain(value.text) in links:
                self._linked.add(value)
            for field in page.fields:
                if value.amount is None and any(map(value.is_held_as, field.options)):
                    self._confirm(value, field)

    def learn(self, outcome: Outcome) -> None:
        field = outcome.element
        key = field_key(outcome.before.url, field) if field else ""
        for value in self._goal.values:
            if field and outcome.action.kind == "choose" and value.is_held_as(outcome.action.text):
                if not outcome.error:
                    self._confirm(value, field)
                elif value in self._days and len(self._days) == 2 and key not in self._misjudged:
                    self._misjudged.add(key)
                    break
                else:
                    self._denied_by[value].add(key)
        self._learn_what_is_taken(outcome)
        self.notice(outcome.after)

    def _learn_what_is_taken(self, outcome: Outcome) -> None:
        fields = [each for each in outcome.after.fields if TAKEN.search(each.error)]
        if not fields and any(TAKEN.search(each.text) for each in outcome.new_notices):
            fields = [each for each in outcome.before.fields if kind_of(each) in _NAMING_KINDS]
        for value in self._goal.values if self._goal.creates else ():
            if not value.refers and value.amount is None:
                self.taken |= {value for each in fields if value.is_held_as(each.value)}

    def freshened(self, text: str) -> str:
        """A name of the sentence that the site already has, made new; any other text as it is."""
        return next((value.fresh for value in self.taken if value.text == text), text)

    def _confirm(self, value: Value, field: Element) -> None:
        if field.name and kind_of(field) != "search":
            self._offered_by[value].add(plain(field.name))

    def homes(self, value: Value, page: Page) -> list[tuple[Fit, Element]]:
        """The fields that could take the value. A sure one leaves no room for the others."""
        if self._last[0] is not page:
            self._last = (page, {})
        if value not in self._last[1]:
            fields = self._on_its_line(value, page)
            fits = [(self._fit(value, page, field), field) for field in fields]
            sure = [home for home in fits if home[0] == Fit.SURE]
            labelled = [home for home in sure if _is_labelled(home[1], value)]
            exact = [home for home in labelled if stems(home[1].name) == stems(value.name)]
            homes = exact or labelled or sure or [home for home in fits if home[0]]
            self._last[1][value] = self._in_order(value, homes)
        return self._last[1][value]

    def _in_order(
        self, value: Value, homes: list[tuple[Fit, Element]]
    ) -> list[tuple[Fit, Element]]:
        """Days that nothing else tells apart go into as many fields in the order of both."""
        best = [home for home in homes if home[0] == max(fit for fit, _ in homes)]
        if value in self._days and len(best) == len(self._days) > 1 and best[0][0] >= Fit.LIKELY:
            return [best[self._days.index(value)]]
        return homes

    def text_for(self, value: Value, field: Element, page: Page) -> str:
        """The value's own, unless the field is one calendar for both days of the sentence."""
        if not (field.readonly and value in self._days and len(self._days) == 2):
            return value.text
        likely = (
            [it for fit, it in self.homes(each, page) if fit >= Fit.LIKELY] for each in self._days
        )
        is_for_both = all(each == [field] for each in likely)
        if is_for_both == (field_key(page.url, field) in self._misjudged):
            return value.text
        return range_of([each.text for each in self._days])

    def names_fields_of(self, page: Page) -> bool:
        """Whether half of the values that are to be entered have a sure field here."""
        entered = [each for each in self._goal.values if not each.refers] or self._goal.values
        sure = [any(fit == Fit.SURE for fit, _ in self.homes(each, page)) for each in entered]
        return any(sure) and 2 * sum(sure) >= len(sure)

    def _on_its_line(self, value: Value, page: Page) -> Sequence[Element]:
        """The 3 in "3 units of Consulting" belongs in the row that holds Consulting, if any."""
        counted = self._counts.get(value)
        lines = {each.line for each in page.fields if counted and counted.is_held_as(each.value)}
        beside = [each for each in page.fields if each.line and each.line in lines]
        if any(kind_of(each) == "quantity" for each in beside):
            return beside
        others = [thing for count, thing in self._counts.items() if counted and count != value]
        # With several things to count, a line that holds none of them yet may become another's.
        return [each for each in page.fields if not (others and each.line and each.column)]

    def _fit(self, value: Value, page: Page, field: Element) -> Fit:
        kind, wanted = kind_of(field), _kind_wanted(value)
        if field.role == "file":
            return Fit.SURE if _FILE_NAME.fullmatch(value.text) else Fit.NO
        if field.role == "select" and not any(map(value.is_held_as, field.options)):
            return Fit.NO
        if plain(field.name) in self._offered_by[value]:
            return Fit.SURE
        if kind == "search":
            # In `Add "Kettle" to the basket` nothing tells whether the thing exists.
            may_exist = value.refers or (not wanted and value.amount is None)
            return Fit.LIKELY if self._goal.searches else Fit(may_exist)
        if self._holds_old_name(value, field):
            return Fit.SURE
        if field.input_type == "time":
            return Fit.SURE if re.fullmatch(r"\d\d:\d\d", value.text) else Fit.NO
        is_detail = kind == "date" or (value.refers and kind in _DETAIL_KINDS)
        labelled = _is_labelled(field, value) and (wanted or not is_detail)
        # "Redirect from" and "Bill to", unless the field is for a date or a number.
        is_its_end = value.end and plain(field.name).split()[-1:] == [value.end]
        labelled = labelled or (is_its_end and not is_detail)
        denied = field_key(page.url, field) in self._denied_by[value]
        if (wanted and wanted == kind) or labelled:
            narrower = wanted == "name" and kind != "name"  # "First name" for "named"
            return Fit.POSSIBLE if narrower or denied else Fit.SURE
        if denied:
            return Fit.NO
        if wanted == "date" and field.opens and not kind:
            return Fit.LIKELY
        if value.amount is not None:
            unnamed = not wanted and kind in NUMERIC_KINDS
            return Fit(unnamed or field.role == "select" or (not kind and not field.picks))
        if wanted not in _TEXT_KINDS:
            return Fit(not kind and not field.picks)
        if value.refers:
            return self._fit_of_reference(value, field)
        fit = _fit_of_new_text(field)
        return min(fit, Fit.POSSIBLE) if self._offered_by[value] else fit

    def _holds_old_name(self, value: Value, field: Element) -> bool:
        """A new name goes where the old one is, whatever that field is called."""
        if self._goal.creates or value.refers or field.picks or _kind_wanted(value) not in _NAMES:
            return False
        record = next((each for each in self._goal.values if each.refers), None)
        return record is not None and plain(field.value) == plain(record.text)

    def _fit_of_reference(self, value: Value, field: Element) -> Fit:
        """Typing the name of a thing in just any field does not choose that thing."""
        kind = kind_of(field)
        if kind in _PLACE_KINDS:
            return Fit(value not in self._linked and not self._offered_by[value])
        if kind not in _PARTY_KINDS:
            return Fit.NO
        is_known = self._offered_by[value] or value in self._linked
        if kind == "name" and not (is_known or field.value or self._has_own_name):
            return Fit.LIKELY if self._goal.creates and not field.picks else Fit.POSSIBLE
        is_open = not kind and not field.value and not self._offered_by[value]
        return (
            Fit.LIKELY
            if is_open and (field.picks or field.required or field.column)
            else Fit.POSSIBLE
        )


def _rivals_on(page: Page, value: Value) -> Iterator[str]:
    """Where a list has the value's very name, its longer neighbours are other things."""
    wanted, lists = plain(value.text), defaultdict[object, set[str]](set)
    for element in page.elements:
        kinds: list[tuple[object, str]] = [(element.ref, option) for option in element.options]
        kinds += [("row", text) for text in element.row[:1]]
        if element.href or element.role == "option":
            kinds.append((place(element.href).rpartition("/")[0], element.name))
        for kind, text in kinds:
            if wanted in plain(text):
                lists[kind].add(plain(text))
    for names in lists.values():
        if wanted in names:
            yield from (
                name
                for name in names - {wanted}
                if re.fullmatch(r"[^\d]*", name.replace(wanted, ""))
            )


def _fit_of_new_text(field: Element) -> Fit:
    kind = kind_of(field)
    if kind not in _TEXT_KINDS:
        return Fit.NO
    leads_form = kind in ("name", "title", "username") or (field.required and not kind)
    return Fit.LIKELY if leads_form and not field.picks else Fit.POSSIBLE


def _is_labelled(field: Element, value: Value) -> bool:
    said = (
        f"{field.name} {field.hint}" if field.button and value.refers else field.name
    )  # "Choose a page"
    return bool(stems(value.name)) and stems(value.name) <= stems(said)


def _kind_wanted(value: Value) -> str:
    if _DATE.fullmatch(value.text) or days_of(value.text):
        return "date"
    if "@" in value.text and not value.name:
        return "email"
    return kind_of_words(value.name)
