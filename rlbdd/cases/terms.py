"""Whether a tester's words and a page's words mean the same."""

import re
from functools import lru_cache

from rlbdd.cases.quoting import quotes_in, unquoted, unsealed
from rlbdd.ground.comparing import says
from rlbdd.language.amounts import amount, figures
from rlbdd.language.words import day, plain, spaced, stem

_SIGNS = {"#": " number ", "&": " and ", "%": " percent "}
_JOINED = re.compile(r"\b(log|sign|check|drop|pop|e|post|wish|user|side|nav|tool)[ -]"
                     r"(in|out|up|down|mail|code|list|name|bar)(s?)\b")  # fmt: skip
_ALIKE = (
    "client customer", "basket cart bag", "quote estimate quotation", "quantity qty",
    "settings preferences", "repository repo", "login signin", "logout signout", "zip postcode",
    "phone telephone tel", "new create creation add", "edit editing", "image picture photo",
    "delete deletion trash bin", "remove removal", "organization organisation", "colour color",
    "info information", "catalog catalogue", "favourite favorite", "cancel cancell",
)  # fmt: skip
_CANONICAL = {stem(word): stem(group.split()[0]) for group in _ALIKE for word in group.split()}
_LOOSELY_ALIKE = (
    "item product", "search filter find", "search magnifier magnifying glass", "delete remove",
    "close dismiss x times cross", "edit pencil pen", "settings gear cog", "new plus", "view eye",
    "favourite heart star wishlist",
)  # fmt: skip
_ARTICLES = {"a", "an", "the", "s", "its", "their", "your", "my", "this", "that"}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
ORDINAL = rf"(?:{'|'.join(ORDINALS)}|last|final|top(?:most)?(?= row)|\d+(?:st|nd|rd|th))"
NUMERALS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
COUNT = rf"(?:{'|'.join(NUMERALS)}|\d+|a single)"
CURRENCY = "[$€£¥₹]"
FIGURE = r"-?[$€£¥₹]?-?\d(?:[\d.,]*\d)?(?: ?[%€])?"
_TELLING_MARKS = re.compile(r"\d+(?:[^\w\s]\d+)+|(?<=\w)[+-]+(?!\w)|[<>≤≥%$€£¥₹]|[−-](?=\W?\d)")
_MARKS = str.maketrans("“”„‘’›»→", '"""\'\'>>>')  # which no keyboard has
_PUNCTUATION = re.compile(r"[\"“”„()>›»]|(?<!\w)['‘’]|['’,.:;!?](?!\w)")
_CHANGING = re.compile(r"\s*[(\[][^)\]]*[)\]]|\s+\d+\+?$")


@lru_cache(maxsize=50_000)
def terms(text: str) -> frozenset[str]:
    """Its words and numbers, stemmed and with one word for each group of synonyms."""
    text = spaced(unsealed(text))
    for sign, word in _SIGNS.items():
        text = text.replace(sign, word)
    words = re.findall(r"[^\W_]+", _JOINED.sub(r"\1\2\3", text))
    kept = [word for word in words if word not in _ARTICLES] or words
    return frozenset(_CANONICAL.get(stem(word), stem(word)) for word in kept)


def widened(words: frozenset[str]) -> frozenset[str]:
    """With those that a tester, or the name of an icon, may have in their place."""
    return words.union(*(terms(group) for group in _LOOSELY_ALIKE if terms(group) & words))


@lru_cache(maxsize=50_000)
def label(text: str) -> str:
    """A name without its ornaments: "+ Add item…" is "add item"."""
    return " ".join(re.findall(r"[^\W_]+|[#&]", plain(text))) or plain(text)


def lasting(name: str) -> str:
    """A name without a count or an aside."""
    return _CHANGING.sub("", name) or name


def uncounted(name: str) -> str:
    return re.sub(r"\s*\(\d+\)$", "", name)


def position_of(word: str) -> int:
    """From 1; the last is -1."""
    word = word.lower()
    if word in ("last", "final"):
        return -1
    return ORDINALS.index(word) + 1 if word in ORDINALS else int(re.sub(r"\D", "", word) or 1)


def count_of(word: str) -> int:
    word = word.lower()
    return NUMERALS.index(word) if word in NUMERALS else int(re.sub(r"\D", "", word) or 1)


def figure(text: str) -> float | None:
    """Of a text that is one figure and nothing else."""
    found = amount(text)
    return float(found.readings[0]) if found and found.is_exact else None


def figures_in(text: str) -> list[float]:
    return [float(each.readings[0]) for _, _, each in figures(text) if each and each.is_exact]


def shows(text: str, wanted: str) -> bool:
    """As whole words, or as the same amount or day."""
    if says(text, wanted) or bool(day(wanted) and day(wanted) == day(text)):
        return True
    if wanted.isdigit() and says(text, f"#{wanted}"):
        return True
    if _PUNCTUATION.search(wanted) and figure(wanted) is None and says(*map(_even, (text, wanted))):
        return True
    bare = wanted.rstrip(".!… ")
    return bare != wanted and bool(bare) and says(text, bare)


def _even(text: str) -> str:
    """A link within a sentence leaves spaces around the punctuation next to it."""
    return _PUNCTUATION.sub(r" \g<0> ", text.translate(_MARKS))


def is_exactly(text: str, wanted: str, caption: str = "") -> bool:
    """But for its ornaments. The caption tells whether "7.50" is a quantity, and so is 7.5."""
    if figure(wanted) is not None:
        return figure(text) is not None and says(text, wanted, caption)
    if label(text) == label(wanted) and figure(text) is None:
        return _TELLING_MARKS.findall(text) == _TELLING_MARKS.findall(wanted)
    return bool(day(wanted) and day(wanted) == day(text))


def is_literal(phrase: str) -> bool:
    """Whether sealed text cites the page, by quoting, by capitals or by figures."""
    words = unquoted(phrase).split()
    cites = [word[0].isupper() or bool(re.search(r"[\d@_]|\w[./]\w", word)) for word in words]
    if not words:
        return bool(quotes_in(phrase))
    return cites[0] and cites[-1] and cites.count(False) <= 3
