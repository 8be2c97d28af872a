"""The dates that we make up: relative ones, so that a saved scenario does not expire."""

import re
from datetime import date, timedelta

from rlbdd.browser.page import Element
from rlbdd.browser.relative_dates import Days, has_date, relative
from rlbdd.language.words import plain

# For each type of input, which takes no other: the date's form, and the times that may follow it.
_FORMS = {
    "date": ("", [""]),
    "datetime-local": ("", ["T10:00", "T23:59", "T00:00"]),
    "month": ("%Y-%m", [""]),
    "week": ("%G-W%V", [""]),
}
_SPELT_OUT = re.compile(r"\b(dd|mm|yyyy)([./-])(dd|mm)\2(dd|yyyy|yy)\b")
_DIRECTIVES = {"dd": "%d", "mm": "%m", "yyyy": "%Y", "yy": "%y"}
_BIRTHDAY = date(1990, 1, 15)
_AHEAD, _YEAR, _MONTHS = 30, 365, 12
CARD_LIFE = 5 * _YEAR


def expanded(text: str, field: Element) -> str:
    """As it would be typed into the field today."""
    return _days(field).expand(text) if has_date(text) else text


def _days(field: Element) -> Days:
    return Days(date.today()).within(field.minimum, field.maximum)


def takes_a_date(field: Element) -> bool:
    return field.input_type in _FORMS


def for_date_input(field: Element) -> list[str]:
    """The best first. Those that are within the field's limits, if any is."""
    form, times = _FORMS[field.input_type]
    days = _days(field)
    if days.first and (days.today - days.first).days < _YEAR:  # it may move with the site's clock
        dates = [relative("earliest", ahead, form) for ahead in (28, 7, 0)]  # whole weeks: `step`
    else:
        first = CARD_LIFE if field.input_type == "month" else _AHEAD  # mostly a card's expiry
        dates = [relative("today", ahead, form) for ahead in (first, 7, 0)]
    if days.last:
        dates.insert(2 if days.last <= days.today else 3, relative("latest", 0, form))
    dates.insert(0 if _is_birthday(field) else len(dates), f"{_BIRTHDAY:{form}}")
    texts = [day + time for time in times for day in dates]
    low, high = field.minimum, field.maximum or "9999"
    return [each for each in texts if low <= expanded(each, field) <= high] or texts


def for_text_field(field: Element) -> list[str]:
    """In the form that its label or placeholder spells out, and then in the usual ones."""
    forms = ["", "%m/%d/%Y", "%d/%m/%Y"]
    if spelt := _SPELT_OUT.search(plain(f"{field.name} {field.hint}")):
        forms.insert(0, spelt[2].join(_DIRECTIVES[spelt[part]] for part in (1, 3, 4)))
    # With a day that could be a month, the wrong order would pass today and fail later.
    today = date.today()
    ahead = next(n for n in range(_AHEAD, _YEAR) if (today + timedelta(n)).day > _MONTHS)
    soon = [relative("today", ahead if form else _AHEAD, form) for form in forms]
    past = [f"{_BIRTHDAY:{form}}" for form in forms]
    return past + soon if _is_birthday(field) else soon + past[:1]


def for_calendar(field: Element) -> list[str]:
    """No text leaves the day to the calendar, which knows those that are allowed."""
    return [str(_BIRTHDAY) * _is_birthday(field)]


def _is_birthday(field: Element) -> bool:
    return bool(re.search(r"birth|\bdob\b", plain(f"{field.name} {field.hint}")))
