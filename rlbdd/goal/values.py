"""Values for the fields that the sentence does not speak of, corrected when a form refuses them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date

from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.page import Element, Page
from rlbdd.browser.session import Outcome
from rlbdd.goal.fields import NUMERIC_KINDS, field_key, kind_of
from rlbdd.goal.persona import COUNTRIES, persona
from rlbdd.words import mentions, number, plain, stems

_TAKEN = re.compile(r"already|taken|exists|unique|in use|duplicate", re.IGNORECASE)
_COUNT_OF = re.compile(r"(\d+) (characters|digits|letters)", re.IGNORECASE)
_AT_MOST = re.compile(r"at most|no more|fewer|less than|maximum|exceed|too long", re.IGNORECASE)
_DIGITS_PATTERN = re.compile(r"\^?(?:\\d|\[0-9\])\{(\d+)(?:,\d*)?\}\$?")
_UNIQUE_LENGTH = 8
_DATE_FORMATS = {
    "month": "%Y-%m",
    "datetime-local": "%Y-%m-%dT10:00",
    "week": "%G-W%V",
    "time": "10:00",
}


class Values:
    """The user's data first, then the field's type, label and constraints."""

    def __init__(self, data: Mapping[str, str], seed: int) -> None:
        self._data = {label: text.replace("{unique}", UNIQUE) for label, text in data.items()}
        self._seed = seed
        self._supplied: dict[str, str] = {}
        self._refusals: dict[str, dict[str, str]] = defaultdict(dict)  # field -> value -> message
        self._needed: set[str] = set()

    def given(self, field: Element) -> str | None:
        """The user's own value for the field: by its very label, else by the closest one."""
        label = stems(field.name)
        fitting = [
            (len(stems(key)), text)
            for key, text in self._data.items()
            if plain(key) == plain(field.name)
            or plain(key) in plain(field.hint).split()
            or (stems(key) and stems(key) <= label and self._is_spare(key, field))
        ]
        return max(fitting)[1] if fitting else None

    @staticmethod
    def _is_spare(key: str, field: Element) -> bool:
        """`Email` is for "Email address" too, but `Name` is not for "First name"."""
        return kind_of(Element(0, "textbox", key)) == kind_of(field)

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

    def was_refused(self, page: Page, field: Element) -> bool:
        return bool(field.error) and field_key(page.url, field) not in self._supplied

    def supply(self, page: Page, field: Element, text: str) -> None:
        self._supplied[field_key(page.url, field)] = text

    def learn(self, outcome: Outcome) -> None:
        """Note what the messages after a click say of the fields."""
        before, after = outcome.before, outcome.after
        submitted = outcome.writes or (outcome.element and outcome.element.submits)
        stale = set() if submitted else {(each.name, each.error) for each in before.elements}
        for field in after.elements:
            if field.error and (field.name, field.error) not in stale:
                key = field_key(after.url, field)
                sent = self._supplied.pop(field_key(before.url, field), "")
                self._needed.add(key)
                if field.value:
                    self._refusals[key][sent or field.value] = field.error

    def value_for(self, page: Page, field: Element) -> str:
        """Empty for a picker whose options are not known yet: its first will do."""
        if (given := self.given(field)) is not None:
            return given
        refusals = self._refusals[field_key(page.url, field)]
        if field.picks and kind_of(field) != "search":
            choices = _ranked_options(field)
        else:
            choices = [_fitted(text, field) for text in self._texts(page, field, refusals)]
        return next(
            (text for text in choices if text not in refusals), choices[0] if choices else ""
        )

    def _texts(self, page: Page, field: Element, refusals: dict[str, str]) -> Iterator[str]:
        kind = kind_of(field)
        for refused, message in reversed(refusals.items()):
            yield from _corrections(refused, message, kind)
        if field.input_type in _DATE_FORMATS:
            yield f"{date(date.today().year + 5, 6, 15):{_DATE_FORMATS[field.input_type]}}"
        if digits := _DIGITS_PATTERN.fullmatch(field.pattern):
            own = persona("en_US", self._seed)[kind][0]
            yield own if re.fullmatch(field.pattern, own) else _digits(int(digits[1]))
        if kind == "date" and re.search(r"birth|dob", plain(f"{field.name} {field.hint}")):
            yield "1990-01-15"
        home = self._locale(page, " ".join(refusals.values()))
        yield from persona(home, self._seed)[kind]
        if kind == "postcode" and refusals:
            for locale in COUNTRIES:
                yield from persona(locale, self._seed)[kind]

    def _locale(self, page: Page, messages: str) -> str:
        """That of the form's country, or of one that a refusal names."""
        countries = [
            field.value or self.given(field) or (self.value_for(page, field) if field.picks else "")
            for field in page.fields
            if kind_of(field) == "country"
        ]
        for text in (*countries, messages):
            for locale, names in COUNTRIES.items():
                if mentions(text, names[0]) or text in names:
                    return locale
        return "en_US"


def _ranked_options(field: Element) -> list[str]:
    options = [
        each for each in field.options if not re.match(r"-+$|(select|choose|please)\b", plain(each))
    ]
    kind = kind_of(field)
    if kind == "country":
        known = [name for names in COUNTRIES.values() for name in names[:2]]
        return [each for name in known for each in options if mentions(each, name)] + options
    if kind == "expiry":
        return options[::-1]
    return options


def _digits(count: int) -> str:
    return ("1234567890" * (count // 10 + 1))[:count]


def _corrections(refused: str, message: str, kind: str) -> Iterator[str]:
    if _TAKEN.search(message) and UNIQUE not in refused:
        yield UNIQUE if refused.isdigit() else f"{refused} {UNIQUE}"
    elif counted := _COUNT_OF.search(message):
        length = int(counted[1])
        if counted[2].lower() == "digits":
            yield _digits(length)
        elif _AT_MOST.search(message):
            yield refused[: max(length - 1, 1)].strip()
        else:
            yield _lengthened(refused, length + 1)
    elif kind in NUMERIC_KINDS or not kind:
        for bound in map(float, re.findall(r"\d+(?:\.\d+)?", message)):
            yield from (f"{near:g}" for near in (bound, bound + 1, bound - 1))


def _lengthened(text: str, length: int) -> str:
    joint = " " if " " in text else ""
    while len(text) < length:
        text += joint + (text.replace(UNIQUE, "") or "x")
    return text


def _fitted(text: str, field: Element) -> str:
    """The text, brought within the limits that the field declares."""
    amount, low, high = number(text), number(field.minimum), number(field.maximum)
    if amount is not None and (low is not None or high is not None):
        amount = max(amount, low) if low is not None else amount
        return f"{min(amount, high) if high is not None else amount:g}"
    if field.input_type == "date":
        return min(max(text, field.minimum), field.maximum or "9999")
    text = _lengthened(text, field.min_length)
    if (
        field.max_length
        and len(text) + text.count(UNIQUE) * (_UNIQUE_LENGTH - 1) > field.max_length
    ):
        return text.replace(UNIQUE, "1")[: field.max_length].strip()
    return text
