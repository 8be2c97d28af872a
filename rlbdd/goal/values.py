"""Values for the fields that the sentence does not speak of, corrected when a form refuses them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.stand_ins import with_stand_ins
from rlbdd.goal import invented_dates
from rlbdd.goal.constraints import TAKEN, corrections, fitted, follows_pattern, texts_matching
from rlbdd.goal.endpoints import error_notice
from rlbdd.goal.persona import COUNTRIES, home_of, persona
from rlbdd.ground.field_kinds import field_key, kind_of, kind_of_words
from rlbdd.language.words import FILLER, mentions, plain, stems

_PLACEHOLDER = re.compile(r"\W*($|(select|choose|pick|please)\b)")
_GUESSES = 8
_REMEMBERED = 2000
_DESCRIPTION = attrgetter(
    "name", "hint", "role", "input_type", "autocomplete", "pattern", "minimum", "maximum",
    "min_length", "max_length",
)  # fmt: skip


class Values:
    """The user's data first, then the field's type, label and constraints."""

    def __init__(self, data: Mapping[str, str], seed: int, said: Iterable[str] = ()) -> None:
        """`said` are the values of the sentence, which the invented ones must fit."""
        self._data = {label: with_stand_ins(text) for label, text in data.items()}
        self._seed = seed
        self._home = home_of([*said, *data.values()])
        self._supplied: dict[str, str] = {}
        self._refusals: dict[str, dict[str, str]] = defaultdict(dict)  # field -> value -> message
        self._first_choices: dict[object, list[str]] = {}
        self._needed: set[str] = set()
        # With no goal, optional fields are filled too, and one that is refused is then left empty.
        self.leaves_out_refused = False
        self._left_out: set[str] = set()
        self._countries: tuple[Page | None, list[str]] = (None, [])  # of the last page

    def adopt(self, other: "Values") -> None:
        """Take up what the forms have told another goal's run."""
        self._needed, self._refusals = other._needed, other._refusals

    def stored(self) -> dict[str, Any]:
        """The same as JSON data, for `restore`. The user's own values may be secret."""
        own = set(self._data.values())
        refusals = {
            field: {text: message for text, message in refused.items() if text not in own}
            for field, refused in self._refusals.items()
        }
        return {"needed": sorted(self._needed), "refusals": refusals}

    def restore(self, stored: Mapping[str, Any]) -> None:
        self._needed.update(stored["needed"])
        self._refusals.update(stored["refusals"])

    def given(self, field: Element) -> str | None:
        """The user's own value for the field: by its very label, else by the closest one."""
        if not self._data:
            return None
        fitting = [
            (plain(key) == plain(field.name), len(stems(key)), text)
            for key, text in self._data.items()
            if _is_for(key, field)
        ]
        return max(fitting)[2] if fitting else None

    def holds_given(self, page: Page, field: Element) -> bool:
        """A field may show what was typed in another form, such as "10.00" or asterisks."""
        given = self.given(field)
        typed = self._supplied.get(field_key(page.url, field)) == given
        return field.value == given or (typed and bool(field.value))

    def begin_episode(self) -> None:
        self._supplied.clear()

    def needs(self, page: Page, field: Element) -> bool:
        """Whether the field is marked as required, or was missed when it was left empty."""
        return field.required or field_key(page.url, field) in self._needed

    def is_left_out(self, page: Page, field: Element) -> bool:
        return bool(self._left_out) and field_key(page.url, field) in self._left_out

    def was_refused(self, page: Page, field: Element) -> bool:
        if not (field.error or (field.value and self._refusals)):
            return False
        key = field_key(page.url, field)
        has_a_better = field.value in _as_typed(self._refusals.get(key, ()), field) and (
            invented_dates.expanded(self.value_for(page, field), field) != field.value
        )
        return bool(field.error or has_a_better) and key not in self._supplied

    def supply(self, page: Page, field: Element, text: str) -> None:
        self._supplied[field_key(page.url, field)] = text

    def learn(self, outcome: Outcome) -> None:
        """Note what the messages after a click say of the fields."""
        before, after = outcome.before, outcome.after
        submitted = outcome.writes or (outcome.element and outcome.element.submits)
        stale = set() if submitted else {(each.name, each.error) for each in before.elements}
        message = error_notice(outcome) if submitted and outcome.element else ""
        if message and not any(each.error for each in after.elements):
            self._learn_from_notice(outcome, message)
        for field in after.elements:
            if field.error and (field.name, field.error) not in stale:
                key = field_key(after.url, field)
                sent = self._supplied.pop(field_key(before.url, field), "")
                is_optional = (
                    sent and not self.needs(after, field) and not TAKEN.search(field.error)
                )
                if self.leaves_out_refused and is_optional and not field.picks:
                    self._left_out.add(key)
                    continue
                self._left_out.discard(key)
                self._needed.add(key)
                if field.value:
                    self._refusals[key][sent or field.value] = field.error

    def _learn_from_notice(self, outcome: Outcome, message: str) -> None:
        """One message for the whole form is about the fields that it names, or else the empty."""
        assert outcome.element
        controls = [each for each in outcome.before.elements if each.form == outcome.element.form]
        empty = [
            each
            for each in controls
            if (each.editable and not each.value) or (each.toggles and not each.checked)
        ]
        words = stems(message) - FILLER
        named = [
            each
            for each in empty
            if words & stems(each.section if each.role == "radio" else each.name)
        ]
        sent = {each: self._supplied.get(field_key(outcome.before.url, each)) for each in controls}
        blamed = [it for it in controls if sent[it] and _is_named_in(message, it)]
        if blamed and not any(_is_named_in(message, each) for each in empty):
            for field in blamed:
                key = field_key(outcome.before.url, field)
                self._refusals[key][self._supplied.pop(key, "")] = message
            return
        for field in (
            named or [each for each in empty if each.role not in ("checkbox", "switch")][:_GUESSES]
        ):
            self._needed.add(field_key(outcome.before.url, field))

    def value_for(self, page: Page, field: Element) -> str:
        """Empty for a picker whose options are not known yet: its first will do."""
        if (given := self.given(field)) is not None:
            return given
        if self.is_left_out(page, field):
            return ""
        refusals = self._refusals.get(field_key(page.url, field), {})
        if field.opens and kind_of(field) == "date":
            choices = invented_dates.for_calendar(field)
        elif field.picks and kind_of(field) != "search":
            choices = _ranked_options(field, self._home)
        elif refusals:
            choices = self._fitting_texts(page, field, refusals)
        else:  # asked of every empty field at every step
            key = (_DESCRIPTION(field), self._locale(page, ""))
            if len(self._first_choices) > _REMEMBERED:
                self._first_choices.clear()
            if key not in self._first_choices:
                self._first_choices[key] = self._fitting_texts(page, field, refusals)
            choices = self._first_choices[key]
        refused = _as_typed(refusals, field)
        left = (text for text in choices if invented_dates.expanded(text, field) not in refused)
        return next(left, choices[0] if choices else "")

    def _fitting_texts(self, page: Page, field: Element, refusals: dict[str, str]) -> list[str]:
        texts = [*self._texts(page, field, refusals), *texts_matching(field.pattern)]
        choices = [fitted(text, field) for text in texts]
        return sorted(choices, key=lambda text: not follows_pattern(text, field))

    def _texts(self, page: Page, field: Element, refusals: dict[str, str]) -> Iterator[str]:
        kind = kind_of(field)
        if field.input_type == "time":
            yield "10:00"
            return
        if invented_dates.takes_a_date(field):
            yield from invented_dates.for_date_input(field)
            return
        for refused, message in reversed(refusals.items()):
            yield from corrections(invented_dates.expanded(refused, field), message, kind)
        if kind == "date":
            yield from invented_dates.for_text_field(field)
            return
        home = self._locale(page, " ".join(refusals.values()))
        yield from persona(home, self._seed)[kind]
        if kind == "postcode" and refusals:
            for locale in COUNTRIES:
                yield from persona(locale, self._seed)[kind]

    def _locale(self, page: Page, messages: str) -> str:
        """That of the form's country, or of one that a refusal names."""
        if self._countries[0] is not page:
            fields = [each for each in page.fields if kind_of(each) == "country"]
            self._countries = page, [self._country_in(page, each) for each in fields]
        for text in filter(None, (*self._countries[1], messages)):
            for locale, names in COUNTRIES.items():
                if mentions(text, names[0]) or plain(text) in map(plain, (*names, locale[-2:])):
                    return locale
        return self._home

    def _country_in(self, page: Page, field: Element) -> str:
        held = field.value or self.given(field)
        return held or (self.value_for(page, field) if field.picks else "")


def _is_named_in(message: str, field: Element) -> bool:
    """By all the words of its label: "TagName is not valid" is about "Tag name"."""
    label = stems(field.name) - FILLER
    return field.role == "textbox" and bool(label) and label <= stems(message)


def _is_for(key: str, field: Element) -> bool:
    """`Email` is for "Email address" too, but `Name` is not for "First name"."""
    if plain(key) == plain(field.name):
        return True
    same_kind = kind_of_words(key) == kind_of(field)
    if plain(key) in plain(field.hint).split():
        return same_kind or not kind_of_words(key) or not kind_of_words(field.name)
    same_line = re.findall(r"\d+", key) in ([], re.findall(r"\d+", field.name))  # "Address 2"
    return same_kind and same_line and bool(stems(key)) and stems(key) <= stems(field.name)


def _as_typed(texts: Iterable[str], field: Element) -> set[str]:
    return {invented_dates.expanded(text, field) for text in texts}


def _ranked_options(field: Element, home: str) -> list[str]:
    options = [each for each in field.options if not _PLACEHOLDER.match(plain(each))]
    kind = kind_of(field)
    if kind == "country":
        known = [name for names in (COUNTRIES[home], *COUNTRIES.values()) for name in names[:2]]
        plainest = sorted(options, key=len)  # not "United States Minor Outlying Islands"
        return [each for name in known for each in plainest if mentions(each, name)] + options
    if kind == "expiry":
        return options[::-1]
    return options
