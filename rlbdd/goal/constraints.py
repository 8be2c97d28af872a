"""Bends a made-up value to the limits that a field declares, or that a refusal states."""

import re
import string
import warnings
from collections.abc import Iterator

from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.page import Element
from rlbdd.goal.invented_dates import expanded
from rlbdd.ground.field_kinds import NUMERIC_KINDS
from rlbdd.language.words import number

_UNIQUE_EXAMPLE = "12345678"  # as long as a session's token
TAKEN = re.compile(r"already|taken|exists|unique|in use|duplicate", re.IGNORECASE)
_COUNT_OF = re.compile(r"(\d{1,4}) (char|digit|letter)", re.IGNORECASE)
_AT_LEAST = re.compile(r"at least|minimum|or more|too short", re.IGNORECASE)
_OF_ITS_SIGNS = re.compile(
    r"only (contain|use|have)|alphanumeric|spaces|well.formed|slug|invalid|not valid", re.I
)
_BOUND = re.compile(r"(?<!\w)-?\d+(?:,\d{3})*(?:\.\d+)?")
_ATOM = re.compile(r"(\\.|\[(?:\\.|[^\]])+\]|[^\\\[()^$?*+{])(?:\{(\d{1,3})(?:,\d*)?\}|([?*+]))?")
_NESTED_REPEAT = re.compile(r"[+*}][^()]*\)+[+*]")
_ORDERED_AS_TEXT = {"date", "month", "week", "time", "datetime-local"}


def fitted(text: str, field: Element) -> str:
    """The text, brought within the limits that the field declares."""
    if (typed := expanded(text, field)) != text:  # a relative date stays one, if it fits
        return text if (bent := fitted(typed, field)) == typed else bent
    if field.input_type in _ORDERED_AS_TEXT:
        return min(max(text, field.minimum), field.maximum or "9999")
    amount, low, high = number(text), number(field.minimum), number(field.maximum)
    bounded = low is not None or high is not None
    if field.input_type in ("number", "range") and (bounded or text != UNIQUE):
        amount = 1.0 if amount is None else amount
    elif amount is None or not bounded:
        return _shortened(_lengthened(text, field.min_length), field.max_length)
    if not bounded and text.isdigit():
        return text  # a postcode keeps its leading zero, and a card number its last digits
    amount = amount if low is None else max(amount, low)
    return _written(amount if high is None else min(amount, high))


def follows_pattern(text: str, field: Element) -> bool:
    typed = expanded(text, field).replace(UNIQUE, _UNIQUE_EXAMPLE)
    return not field.pattern or _matches(field.pattern, typed)


def texts_matching(pattern: str) -> Iterator[str]:
    """Texts that may match a simple pattern, such as `[A-Z]{2}-\\d{4}`."""
    for alternative in dict.fromkeys([pattern, pattern.partition("|")[0]] if pattern else []):
        atoms = _ATOM.findall(alternative.replace("(?:", "("))
        yield "".join(
            _first_match(atom) * int(count or repeat in ("", "+")) for atom, count, repeat in atoms
        )


def corrections(refused: str, message: str, kind: str) -> Iterator[str]:
    """What to try in place of a value that was refused with this message."""
    if TAKEN.search(message) and UNIQUE not in refused:
        yield _made_unique(refused, kind)
    elif counted := _COUNT_OF.search(message):
        count = int(counted[1])
        if counted[2].lower() == "digit":
            yield (refused if kind == "password" else "") + ("1234567890" * count)[:count]
        elif _length(refused) <= count:
            # Messages are loose about whether the limit itself is allowed.
            yield from (_shortened(_lengthened(refused, n), n) for n in (count, count + 1))
        elif not _AT_LEAST.search(message) or re.search("at most|maximum", message):
            yield from (_shortened(refused, n) for n in (count, count - 1) if n > 0)
    elif " " in refused and _OF_ITS_SIGNS.search(message):
        yield refused.lower().replace(" ", "-")
        yield refused.lower().replace(" ", "")
    elif kind in NUMERIC_KINDS or not kind:
        for bound in (float(each.replace(",", "")) for each in _BOUND.findall(message)):
            yield from map(_written, (bound, bound + 1, bound - 1))


def _matches(pattern: str, text: str) -> bool:
    """False too for a pattern that only JavaScript can read, or that may take minutes to fail."""
    if _NESTED_REPEAT.search(pattern):
        return False
    with warnings.catch_warnings(action="ignore"):
        try:
            return re.fullmatch(pattern, text) is not None
        except (re.error, OverflowError):
            return False


def _first_match(atom: str) -> str:
    characters = "1" + string.ascii_letters + string.printable
    return next((each for each in characters if _matches(atom, each)), "")


def _written(amount: float) -> str:
    return f"{amount:f}".rstrip("0").rstrip(".")


def _made_unique(text: str, kind: str) -> str:
    if text.lstrip("+").isdigit():
        return text[: -len(_UNIQUE_EXAMPLE)] + UNIQUE
    head, at, domain = text.partition("@")
    joint = "" if at or kind in ("username", "code", "url") else " "
    return f"{head}{joint}{UNIQUE}{at}{domain}"


def _length(text: str) -> int:
    return len(text.replace(UNIQUE, _UNIQUE_EXAMPLE))


def _lengthened(text: str, length: int) -> str:
    head, at, domain = text.partition("@")
    filler = (" " if " " in head else "") + (head.replace(UNIQUE, "") or "1")
    while _length(head + at + domain) < length:
        head += filler
    return head + at + domain


def _shortened(text: str, limit: int) -> str:
    """To exactly the limit, which may be the least length too. 0 is no limit."""
    excess = _length(text) - limit
    if not limit or excess <= 0:
        return text
    head, at, domain = text.partition("@")
    letters = head.replace(UNIQUE, "")
    if UNIQUE in head and excess <= len(letters):
        return letters[: len(letters) - excess] + UNIQUE + at + domain
    head = head.replace(UNIQUE, _UNIQUE_EXAMPLE)
    cut = head[:-excess] + at + domain if excess < len(head) else (head + at + domain)[:limit]
    return re.sub(r" $", "x", cut)
