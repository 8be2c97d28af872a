"""Figures as pages write them: with a sign, a currency, and marks for decimals and thousands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

_SYMBOL = r"(?:(?<!\w)[A-Z]{1,3}(?=[$¥]))?[$¢-¥\u20a0-\u20c0฿]"
_GAP = "[ \u00a0\u2009\u202f'’]"
_DIGITS = rf"\d{{1,3}}(?:{_GAP}\d{{3}})+(?!\d)(?:[.,]\d+)?|\d(?:[\d.,]*\d)?|(?<![\w.])\.\d+"
# A dash that stands free is a sign only where no word comes before it: not in "Tea - $3".
_MINUS = r"(?:(?<![\w%)])[-–‒－]|− ?|(?:^|(?<=: ))[-–] )"
# After a word, ">" more often parts the steps of a path.
_BOUND = r"(?:[<≤≥≈~]|(?:^|(?<=: ))>)=? ?"
_FIGURE = re.compile(
    rf"(?P<open>\()?(?P<bound>{_BOUND})?(?P<minus>{_MINUS})?(?:(?<!\w)\+)?"
    rf"(?:(?P<before>{_SYMBOL}|\b[A-Z]{{3}}(?= )) ?(?P<inner>[-–−] ?)?)?(?P<digits>{_DIGITS})"
    rf"(?P<late>[-−](?![\w$€£]))?(?: ?(?P<after>(?:{_SYMBOL})(?! ?\d)|[%‰]))?"
    r"(?: (?P<code>[A-Z]{3})\b(?! ?\d))?(?P<last>[-−](?![\w$€£]))?(?(open)\))"
    r"(?P<scale> (?:[kK]|bn|thousand|[mb]illion)\b)?",
    re.MULTILINE,
)
_DECIMAL_POINT = re.compile(r"(\d*|[1-9]\d{0,2}(,\d\d\d?)*,\d{3})(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?")
# What makes digits part of a reference, a date or a time: "INV-11", "3/5", "10:30", "1.5k".
_GLUED_BEFORE = re.compile(r"(?:[0-9A-Za-z\u00c0-\u052f_][-–/]?|\d[.,:]|[#/])\Z")
_GLUED_AFTER = re.compile(r"[-–/]?[0-9A-Za-z\u00c0-\u052f_]|[.,:]\d")

_SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class Amount:
    # The same twice, unless the text could mean either: "1.500" is 1.5 or 1500.
    readings: tuple[Decimal, Decimal]
    units: frozenset[str] = frozenset()
    could_be_a_version: bool = False  # "1.10", which then is not "1.1"
    digits: str = ""

    @property
    def is_exact(self) -> bool:
        """Unlike "< 10" and "2 million"."""
        return self.readings[1].is_finite()

    def fits(self, shown: "Amount", is_a_quantity: bool = False) -> bool:
        """Whether the shown amount is this one. It may have a unit that this one leaves out."""
        are_versions = self.could_be_a_version and shown.could_be_a_version and not is_a_quantity
        return (
            self.readings == shown.readings
            and self.units <= shown.units
            and (self.is_exact or self.units == shown.units)
            and not (are_versions and self.digits != shown.digits)
        )


def _readings(digits: str, is_continental: bool) -> tuple[Decimal, Decimal] | None:
    if re.search(_GAP, digits):
        digits = re.sub(_GAP, "", digits).replace(",", ".")
    if re.match(r"0\d", digits):
        return None  # a code
    point = Decimal(digits.replace(",", "")) if _DECIMAL_POINT.fullmatch(digits) else None
    plain = digits.replace(".", "").replace(",", ".")
    comma = Decimal(plain) if _DECIMAL_COMMA.fullmatch(digits) else None
    if point is None or comma is None:
        only = comma if point is None else point
        return None if only is None else (only, only)
    # One mark before three digits. It parts thousands where that is the custom of its notation.
    if is_continental == ("." in digits):
        return max(point, comma), max(point, comma)
    return point, comma


def _amount(found: re.Match[str]) -> Amount | None:
    digits, marks = found["digits"], found.group("before", "after", "code", "scale", "bound")
    readings = _readings(digits, is_continental=found["after"] not in (None, "%", "‰"))
    if not readings:
        return None
    units = frozenset(each.strip().replace("US$", "$") for each in marks if each)
    if found["scale"] or found["bound"]:
        readings = readings[0], Decimal("Infinity")  # so that it fits no bare figure
    one, other = readings
    is_negative = any(found.group("minus", "inner", "late", "last"))
    if found["open"] and not is_negative:  # an accountant's minus, or just an aside
        before = found.string[max(found.start() - 2, 0) : found.start()]
        is_alone = before in ("", ": ") or before.endswith("\n")
        is_money = bool(units - {"%"} or re.search(r"[.,]\d\d$", digits)) and "%" not in units
        is_negative = is_alone and is_money
        other = -other if is_alone != is_money else other
    is_dotted = bool(re.fullmatch(r"\d{1,4}\.\d*[1-9]\d*", found[0]))
    return Amount((-one, -other) if is_negative else (one, other), units, is_dotted, digits)


@lru_cache(maxsize=20_000)
def amount(text: str) -> Amount | None:
    """Of a text that is one figure and nothing else. "007" is a code, and no figure."""
    found = _FIGURE.fullmatch(" ".join(text.split()))
    return _amount(found) if found else None


def figures(text: str) -> Iterator[tuple[int, int, Amount | None]]:
    """Where each figure starts and ends. One that is part of a date or a code has no amount."""
    for found in _FIGURE.finditer(text):
        start, end = found.span()
        before = text[max(start - 2, 0) : start]
        is_glued = found.start("digits") == start and _GLUED_BEFORE.search(before)
        yield start, end, None if is_glued or _GLUED_AFTER.match(text, end) else _amount(found)


def as_typed(text: str) -> str:
    """A figure as a form takes it: 1200.50 for "$1,200.50", and 3 for "three". Else the text."""
    if text.lower() in _SPELT:
        return str(_SPELT.index(text.lower()))
    found = amount(text)
    if (
        not found
        or not found.is_exact
        or any(each.isalpha() for each in found.units)
        or text[0] in "+("
    ):
        return text
    is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", found.digits)
    digits = found.digits.replace(",", "") if is_grouped else found.digits
    return "-" * (found.readings[0] < 0) + digits
