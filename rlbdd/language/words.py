"""Comparing the words of sentences, labels and addresses."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from rlbdd.language.amounts import amount, figures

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
# Scripts that are written without spaces have no word edges to check.
_LETTER = "[0-9a-z\u00c0-\u06ff\u1e00-\u1fff]"
_JOINED_BEFORE = re.compile(rf"(?:{_LETTER}[-‐‑_.@']?)\Z")
_JOINED_AFTER = re.compile(rf"(?!'s\b|(?<=[^\W\d])\d{{8}}\b)[-‐‑_.@']?{_LETTER}")
_DIGIT_CHAIN = re.compile(r"\d[,:/–]\d")
# Only "not" reaches over the end of a line: a "No" there is an answer, or a column's heading.
_DENIAL = re.compile(
    r"(?:(?:\b(?:not|cannot|nicht)|n't)\s|"
    r"\b(?:no|non|never|without|kein\w{0,2}|pas|não|niet|nie|не|нет) )"
    r"(?:(?:yet|be|been|being|longer|an?|the|any|\w+ly|mehr|encore)\s){0,3}[\"“']?\Z|"
    r"[不未非無无没]\Z"
)
_FRESH_DIGITS = re.compile(r"(?<=[^\W\d]) ?\d{8}(?!\d)")  # {unique}, at the end of a name
_CONTEXT = 60  # letters on either side that can change what a text means
# What parts the texts of one line: a bar or a bullet, an email address in brackets, the time after
# a date, a sum of money.
_DIVIDER = re.compile(
    r"(?:^| )[|·•×](?: |$)| <(\S+@\S+)>|"
    r"(?<=\d),?(?: at | |T)(\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m)?(?: ?[A-Z]{1,4})?)$|"
    r"(?:,| [-–—]|:)? ([-−]?[$€£¥₹]-?\d[\d.,]*|[-−]?\d[\d.,]* ?[€£])(?: [-–—](?= ))?(?= |$)"
)
_MARK = "[*†‡●○◉★☆✓✔⚠⭐▸▾▼›»\U0001f300-\U0001faff]\ufe0f?"
_ORNAMENT = re.compile(
    rf"^(?:#(?=\d)|[/@](?=[^\W\d])|{_MARK} )| (?:{_MARK}|[!→↗✕])$|(?<=[^\W\d]{{3}})[!.*†‡/]$"
)
_BAR_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]) ([|·•×]) (?=[^\W\d]+(?: |$))")
_CAPTIONED = re.compile(r"[^:\d]{2,40}: (.+)")
_LONGEST_RUN = 6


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


FILLER = stems(
    "a an the of for to in on at by with from and or as into my our your its it this that is "
    "then some any please i s whose which"
)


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


def occurrences(text: str, phrase: str) -> Iterator[int]:
    """Each place at which `stands` finds the phrase."""
    if not (wanted := plain(phrase)) or wanted not in plain(text):
        return
    lines = _lined(text)
    folded = lines.casefold().replace("’", "'")
    cased = lines if len(lines) == len(folded) else folded  # currency codes are capitals
    for found in re.finditer(r"\s".join(map(re.escape, wanted.split())), folded):
        start, end = found.span()
        left, right = max(start - _CONTEXT, 0), end + _CONTEXT
        edges = _beyond_figures(cased[left:right], start - left, end - left)
        if not edges:
            continue
        start, end = left + edges[0], left + edges[1]
        before, own, after = folded[left:start], folded[start:end], folded[end:right]
        is_cut = (
            (re.match(_LETTER, own) and _JOINED_BEFORE.search(before))
            or (re.match(_LETTER, own[-1]) and _JOINED_AFTER.match(own[-1] + after, 1))
            or _DIGIT_CHAIN.fullmatch(before[-2:] + own[0])
            or _DIGIT_CHAIN.fullmatch(own[-1] + after[:2])
        )
        if not is_cut and not (own[0].isalpha() and is_denied_by(before)):
            yield found.start()


def stands(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text as itself. A line break parts two blocks of a page.

    "Paid" does not in "Unpaid" or "Not paid", nor "3 results" in "13 results", nor "$20" in "-$20".
    """
    return next(occurrences(text, phrase), None) is not None


def is_denied_by(before: str) -> bool:
    """Whether the text ends in a "not", for whatever comes next."""
    return bool(_DENIAL.search(before[-_CONTEXT:].casefold().replace("’", "'")))


@lru_cache(maxsize=8)
def _lined(text: str) -> str:
    lines = (" ".join(each.split()) for each in unicodedata.normalize("NFC", text).split("\n"))
    return "\n".join(filter(None, lines))


def _beyond_figures(text: str, start: int, end: int) -> tuple[int, int] | None:
    """The span, widened to the figures that it cuts; None if a cut changes an amount."""
    for first, last, whole in figures(text):
        part = text[max(first, start) : min(last, end)]
        if (first < start < last or first < end < last) and re.search(r"\d", part):
            taken = amount(part)
            if whole and not (taken and taken.fits(whole)):
                return None
            if whole:
                start, end = min(first, start), max(last, end)
    return start, end


def without_fresh_digits(text: str) -> str:
    return _FRESH_DIGITS.sub("", text)


@lru_cache(maxsize=20_000)
def _parts(line: str) -> tuple[str, ...]:
    parts = (each.strip() for each in _DIVIDER.split(line) if each)
    return tuple(plain(_ORNAMENT.sub("", each)) for each in parts if each)


def is_named(lines: Sequence[str], name: str) -> bool:
    """Whether the name is one of a record's texts, whole: "Acme" is not "Acme Holdings".

    `lines` are the record's cells, and the lines and elements that stand apart in them.
    """
    wanted = plain(name)
    if not wanted or wanted not in plain(" ".join(lines)):
        return False
    captioned = [_CAPTIONED.fullmatch(each) for each in lines]
    for at, line in enumerate(lines):
        if at and is_denied_by(f"{lines[at - 1]}\n"):
            continue
        runs = (" ".join(lines[at : at + count]) for count in range(1, _LONGEST_RUN))
        if wanted in map(plain, runs) or wanted in _parts(line):
            return True
        # "Status: Paid" gives a value, but a first line such as "Re: Budget" is the record's name.
        if (found := captioned[at]) and (at or any(captioned[1:])) and wanted in _parts(found[1]):
            return True
    return False


def is_called(lines: Sequence[str], name: str) -> bool:
    """Whether the name may choose the record for an action, where a mistake costs more.

    "Acme | West" may be one name, and "Parent: Acme" under a name tells of another record.
    """

    def whole(at: int, line: str) -> str:
        line = _BAR_BETWEEN_WORDS.sub(r"\1", line)
        return line.replace(": ", ":") if at else line

    is_a_form = any(map(_CAPTIONED.fullmatch, lines[1:]))  # so that "Name: Acme" heads it
    kept = [whole(*each) for each in enumerate(lines)]
    first = _CAPTIONED.fullmatch(kept[0]) if kept and is_a_form else None
    is_whole = is_named(kept, whole(0, name)) or is_named(kept, whole(1, name))
    return is_named(lines, name) and (is_whole or bool(first and is_named([first[1]], name)))


_CHANGING = re.compile(
    r"\S*\d\S*|\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|"
    r"june|july|august|september|october|november|december)\b,?"
)


@lru_cache(maxsize=20_000)
def folded(text: str) -> str:
    """Text without its counters, clocks, dates, amounts and ids."""
    return re.sub(r"#(?: #)+", "#", _CHANGING.sub("#", plain(text)))
