"""A day or a range of days, as a step gives it and as a field shows it."""

import calendar
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from rlbdd.language.words import day, plain

MonthNames = Sequence[Sequence[str]]  # for each month, in lower case

_BETWEEN = re.compile(r" (?:to|[-–—~]) ")
_ENGLISH = [[name.lower()] for name in calendar.month_name[1:]]
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?")


@lru_cache(maxsize=5_000)
def days_of(text: str) -> tuple[date, ...]:
    """One day, or the two of "2031-04-10 to 2031-04-14". Empty for any other text."""
    days = [day(each) for each in _BETWEEN.split(text)]
    return tuple(filter(None, days)) if all(days) and len(days) <= 2 else ()


def range_of(days: Sequence[object]) -> str:
    return " to ".join(map(str, days))


def shows_days(content: str, days: Sequence[date], names: MonthNames = ()) -> bool:
    """Whether the content can be read as having these days, in any order of day, month and year.

    "Apr 10 - 14" shows two. Without `names`, any word beside the year may be the month's.
    """
    if exact := days_of(content):
        return set(days) <= set(exact)
    figures = re.findall(r"\d+", _TIME.sub("", content))
    numbers = Counter(map(int, figures))
    words = re.findall(r"[^\W\d]{3,}", plain(content))
    named = {
        month
        for known in (names, _ENGLISH)
        for month, spellings in enumerate(known, 1)
        if any(name.startswith(word) for name in spellings for word in words)
    }
    months, years = ({getattr(each, part) for each in days} for part in ("month", "year"))
    has_years = all(numbers[year] or numbers[year % 100] for year in years)
    if not has_years and (any(len(each) == 4 for each in figures) or not (names or named)):
        return False
    if not Counter(each.day for each in days) <= numbers:
        return False
    in_figures = Counter([*months, *(each.day for each in days)]) <= numbers
    shown_days = sum(len(each) < 3 for each in figures)
    is_foreign = not names and min(len(words), shown_days) > len(named)
    return (months <= named if named else in_figures) or (
        is_foreign and all(map(numbers.get, years))
    )
