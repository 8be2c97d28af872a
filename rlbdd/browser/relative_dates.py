"""Dates that a step gives by their distance from today, or from a field's limit.

`{today+30:%d/%m/%Y}` is kept in a value with `DATE` for its first brace, until it is typed.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

Anchor = Literal["today", "earliest", "latest"]

DATE = "\ue002"
AFTER_THE_BRACE = r'(today|earliest|latest)([+-]\d{1,5})?(?::([^{}"\\\x00-\x1f]+))?\}'
_STAND_IN = re.compile(DATE + AFTER_THE_BRACE)
_DIRECTIVE = re.compile(r"%(-?)([a-zA-Z%])")


def relative(anchor: Anchor, days: int = 0, form: str = "") -> str:
    """What stands for that day in a value. Without a `strftime` form, it is written as ISO."""
    return DATE + anchor + f"{days:+}" * bool(days) + f":{form}" * bool(form) + "}"


def has_date(text: str) -> bool:
    return bool(_STAND_IN.search(text))


def with_braces(text: str) -> str:
    return _STAND_IN.sub(lambda found: "{" + found[0][1:], text)


def day_of_limit(limit: str) -> date | None:
    """The first day of the `min` or `max` of a date, datetime-local, month or week input."""
    for written in (limit[:10], f"{limit}-01"):
        with suppress(ValueError):
            return date.fromisoformat(written) if "-" in limit else None
    return None


@dataclass(frozen=True)
class Days:
    """Today, and the limits of the field that a date is for."""

    today: date
    first: date | None = None
    last: date | None = None

    def within(self, minimum: str, maximum: str) -> "Days":
        return Days(self.today, day_of_limit(minimum), day_of_limit(maximum))

    def expand(self, text: str) -> str:
        return _STAND_IN.sub(self._written, text)

    def _written(self, found: re.Match[str]) -> str:
        day = {
            "today": self.today,
            # A limit that lies in the past may be a fixed one, which would freeze the date.
            "earliest": max(self.today, self.first or self.today),
            "latest": self.last or self.today,
        }[found[1]]
        with suppress(OverflowError):  # a limit may be the last day of the year 9999
            day += timedelta(int(found[2] or 0))
        # Not every system's `strftime` knows that "%-d" is the day without its zero.
        return _DIRECTIVE.sub(
            lambda part: re.sub("^0" * bool(part[1]), "", day.strftime(f"%{part[2]}")),
            found[3] or day.isoformat(),
        )
