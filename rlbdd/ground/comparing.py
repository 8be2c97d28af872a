"""Whether what a page shows is what a step expects.

A check for something is exact. A check against something is wide, and fails on a near thing too.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from rlbdd.browser.page import Element
from rlbdd.ground.field_kinds import NUMERIC_KINDS, kind_of, kind_of_words
from rlbdd.language.amounts import Amount, amount, figures
from rlbdd.language.words import (
    day,
    is_named,
    mentions,
    number,
    plain,
    stands,
    stems,
    without_fresh_digits,
)

_ANY_FIGURE = re.compile(r"(?<![\w#/:.,-])-?[$€£¥₹]?-?\d(?:[\d.,]*\d)?(?![\w/:-]|[.,]\d)")
_MOST_PARTS = 4
_UNIT = re.compile(r"[$¢-¥\u20a0-\u20c0%]")
_OF_MONEY = re.compile(
    r"total|\b(balance|sum|due|paid|net|gross|shipping|vat|credit|debit|betrag|preis|prix)\b"
)


def measures(caption: str) -> bool:
    """Whether a figure under this caption is a quantity, so that "7.5" is "7.50"."""
    return kind_of_words(caption) in NUMERIC_KINDS or bool(_OF_MONEY.search(plain(caption)))


def _has_figure(shown: str, wanted: Amount, caption: str) -> bool:
    found = (each for _, _, each in figures(shown) if each)
    return any(wanted.fits(each, measures(caption)) for each in found)


def says(shown: str, wanted: str, caption: str = "") -> bool:
    """Whether `wanted` stands in `shown` as itself or as a figure: "$3.00" says 3, not 0."""
    if figure := amount(wanted):
        is_written_so = stands(shown, wanted) if stems(wanted) else plain(shown) == plain(wanted)
        return is_written_so or _has_figure(shown, figure, caption)
    if not wanted.strip():
        return not shown.strip()
    return stands(shown, wanted) or stands(without_fresh_digits(shown), wanted)


def _with_their_units(lines: Sequence[str]) -> Iterator[str]:
    """A currency may have a box of its own, before its figure or else after it."""
    for at, line in enumerate(lines):
        if _UNIT.fullmatch(line):
            pairs = (" ".join(lines[start : start + 2]) for start in (at, max(at - 1, 0)))
            yield from islice(filter(amount, pairs), 1)


def is_one_of(lines: Sequence[str], wanted: str, caption: str = "") -> bool:
    """Whether `wanted` is one of the texts, whole, or a figure in one."""
    if (figure := amount(wanted)) and stems(wanted):  # "EUR 20", but it may be a name: "LOT 20"
        amounts = filter(None, map(amount, lines))
        return is_named(lines, wanted) or any(figure.fits(each) for each in amounts)
    if figure or not wanted.strip():
        shown = [*lines, *_with_their_units(lines)] or [""]
        return any(says(each, wanted, caption) for each in shown)
    return is_named(lines, wanted) or is_named(list(map(without_fresh_digits, lines)), wanted)


def making_up(lines: Sequence[str], texts: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Those of the texts that together are one of the lines, as "Ada" and "Lovelace" may be."""
    for line in lines:
        parts = [each for each in texts if each.strip() and says(line, each)]
        for count in range(2, min(len(parts), _MOST_PARTS) + 1):
            for group in permutations(parts, count):
                spelt = ",? ".join(rf"{re.escape(plain(each))}(?: ?\d{{8}})?" for each in group)
                found = re.search(spelt, plain(line))
                if found and is_named(lines, found[0]):
                    yield group


def might_say(shown: str, wanted: str) -> bool:
    """Also as part of a longer name, after a "not", or as a figure that can be read so."""
    if says(shown, wanted, "amount"):
        return True
    if number(wanted) is None or re.match(r"0\d", wanted):
        return mentions(shown, wanted) or mentions(without_fresh_digits(shown), wanted)
    units = set(re.sub(r"[\d\s.,-]", "", wanted))
    found = map(number, _ANY_FIGURE.findall(shown.replace("−", "-")))
    return units <= set(shown) and number(wanted) in found


def is_same(content: str, text: str, caption: str = "amount") -> bool:
    """Whether a field with this content holds the text: "3.00" holds 3, and so does "3 guests"."""
    if plain(text) in (plain(content), plain(without_fresh_digits(content))):
        return True
    if wanted := amount(text):
        start, end, first = next(figures(content), (0, 0, None))
        is_alone = not start and not re.search(r"\d", content[end:])
        return bool(first and is_alone and wanted.fits(first, measures(caption)))
    return bool(day(text) and day(text) == day(content))


def holds(field: Element, text: str) -> bool:
    if field.input_type in ("number", "range"):  # whose value always has a decimal point
        wanted, held = amount(text), amount(field.value)
        if wanted and held and not wanted.units and wanted.readings[0] == held.readings[0]:
            return True
    return is_same(field.value, text, "amount" if kind_of(field) in NUMERIC_KINDS else field.name)
