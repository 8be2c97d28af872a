"""Comparing the words of sentences, labels and addresses."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

_LABEL_LENGTH = 300  # labels recur and are cached; whole pages would fill the memory
_DATE_FORMS = (
    "%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d %B %Y", "%d %b %Y", "%B %d %Y",
    "%b %d %Y",
)  # fmt: skip
_WORD = re.compile(r"[^\W\d_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBER = re.compile(r"(-?)[^\w\s.,-]?\s?(-?)([\d.,]*\d)\s?[^\w\s]?")
_DECIMAL_POINT = re.compile(r"(\d*|\d{1,3}(,\d\d\d?)*,\d{3})(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"(\d+|\d{1,3}(\.\d{3})+)(,\d+)?")


def plain(text: str) -> str:
    """The text with letter case, spacing and apostrophes evened out."""
    return _plain_label(text) if len(text) <= _LABEL_LENGTH else _plain(text)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("’", "'").split())


_plain_label = lru_cache(maxsize=20_000)(_plain)


def stem(word: str) -> str:
    """Enough stemming that "invoices" meets "invoice" and "created" meets "create"."""
    word = re.sub(r"(?<=\w\w)ie[sd]?$", "y", word)
    word = re.sub(r"(?<=\w{3})(ings?|ed|(?<!s)s)$", "", word)
    word = re.sub(r"(?<=\w{3})e$", "", word)
    return re.sub(r"(?<=\w\wu)s$", "", word)  # "statuses" has come this far as "status"


@lru_cache(maxsize=20_000)
def stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in _WORD.findall(spaced(text)))


@lru_cache(maxsize=20_000)
def commands(text: str) -> frozenset[str]:
    """The stems of the words that could tell someone to act: "Post", but not "Posted"."""
    words = _WORD.findall(spaced(text))
    return frozenset(stem(each) for each in words if not re.fullmatch(r"\w{3,}([^e]ed|ing)", each))


def spaced(text: str) -> str:
    """`firstName` and `first_name` as `first name`."""
    return plain(_CAMEL_HUMP.sub(" ", text).replace("_", " "))


@lru_cache(maxsize=5_000)
def number(text: str) -> float | None:
    """The amount in "3", "3.00", "$1,200.50" or "1.200,50 €"; None for any other text."""
    found = _NUMBER.fullmatch(text.strip())
    if not found:
        return None
    sign, digits = found[1] or found[2], found[3]
    if _DECIMAL_POINT.fullmatch(digits):
        return float(sign + digits.replace(",", ""))
    if _DECIMAL_COMMA.fullmatch(digits):
        return float(sign + digits.replace(".", "").replace(",", "."))
    return None


@lru_cache(maxsize=5_000)
def day(text: str) -> date | None:
    """The date in "2030-06-15" or "15 June 2030"; None for 01/02/2030, which could be either."""
    bare, days = re.sub(r"(?<=\d)(st|nd|rd|th)\b|,", "", text.strip()), set()
    for form in _DATE_FORMS if re.search(r"\d{4}", bare) else ():
        with suppress(ValueError):
            days.add(datetime.strptime(bare, form).date())
    return days.pop() if len(days) == 1 else None


def mentions(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as whole words: "Acme" is not in "Acmeville"."""
    text, phrase = plain(text), plain(phrase)
    if not phrase or phrase not in text:
        return False
    # Scripts that are written without spaces have no word edges to check.
    edge = "[0-9a-z\u00c0-\u052f]"
    start = f"(?<!{edge})" if re.match(edge, phrase[0]) else ""
    end = f"(?!{edge})" if re.match(edge, phrase[-1]) else ""
    return re.search(start + re.escape(phrase) + end, text) is not None
