"""Whether two labels say the same thing, and whether they say different things."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from rlbdd.browser.actions import Locator
from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.heal import lexicon
from rlbdd.language.words import mentions, plain, stands

ALIKE = 0.7  # from here on, a likeness is evidence and no guess
_SYNONYM, _MISSPELT = 0.85, 0.75
UNSEEN = 0.9  # what an address, a test id or an attribute counts for beside a name

_LEAST_SHARE = 0.26  # a label that is mostly other words is about something else
_PARTS_OF_A_TITLE = re.compile(r" [/|·•›»>] |: ")
_ASIDE = re.compile(r"\(.*\)")

terms = lru_cache(maxsize=20_000)(lexicon.terms)


@lru_cache(maxsize=50_000)
def _match(one: str, other: str) -> float:
    if one.replace("-", "") == other.replace("-", ""):
        return 1.0
    if any(one in group and other in group for group in lexicon.MEANINGS):
        return _SYNONYM
    short, long = sorted((one, other), key=len)
    if long.endswith(short) or (short in lexicon.KNOWN and long in lexicon.KNOWN):
        return 0.0
    is_cut = len(short) > 2 and long.startswith(short) and not short.isdigit()
    return _MISSPELT * (is_cut or SequenceMatcher(None, one, other).ratio() > 0.85)


def covered(old: str, new: str) -> float:
    """How much of the old label the new one says, from 0 to 1."""
    ours, theirs = terms(old), terms(new)
    if not ours or not theirs:
        return 0.0
    return sum(max(_match(one, other) for other in theirs) for one in ours) / len(ours)


def _abbreviates(short: str, long: str) -> bool:
    """As "PO" does "Purchase Order"."""
    initials = "".join(word[0] for word in plain(long).split())
    return any(
        len(word) > 1 and word.isupper() and word.lower() in initials for word in short.split()
    )


def likeness(old: str, new: str) -> float:
    if plain(old) == plain(new):
        return float(bool(old))
    if _abbreviates(old, new) or _abbreviates(new, old):
        return _SYNONYM
    kept, explained = covered(old, new), covered(_ASIDE.sub("", new) or new, old)
    like = 0.98 * max(0.75 * kept + 0.25 * explained, 0.4 * kept + 0.55 * explained)
    return like if min(kept, explained) > _LEAST_SHARE else like / 2


def has_term(label: str, *groups: frozenset[str]) -> bool:
    return any(not group.isdisjoint(terms(label)) for group in groups)


def _among(label: str, groups: Sequence[frozenset[str]]) -> set[frozenset[str]]:
    return {group for group in groups if has_term(label, group)}


def _differ(old: str, new: str, groups: Sequence[frozenset[str]]) -> bool:
    ours, theirs = _among(old, groups), _among(new, groups)
    return bool(ours and theirs and not ours & theirs)


def are_opposed(old: str, new: str) -> bool:
    """Such as billing and shipping, "Line 1" and "Line 2", or "Subscribe" and "Unsubscribe"."""
    ours, theirs = set(terms(old)), set(terms(new))
    numbers = [{each for each in side if each.isdigit()} for side in (ours, theirs)]
    negated = any(
        prefix + word in other
        for one, other in ((ours, theirs), (theirs, ours))
        for word in one - other
        for prefix in ("un", "de", "dis", "non")
    )
    return (
        negated
        or mentions(old, "not") != mentions(new, "not")
        or (all(numbers) and numbers[0] != numbers[1])
        or any(_differ(old, new, sides) for sides in lexicon.SIDES)
    )


def does_otherwise(old: str, new: str) -> bool:
    """Whether a button or link of the new name cannot be doing the old one's job."""
    aside = _among(old, lexicon.ASIDE)
    added = set(terms(new)) - frozenset().union(*aside)
    return (
        any(group & added for group in lexicon.ASIDE)
        or are_opposed(old, new)
        or _differ(old, new, [*lexicon.ASIDE, *lexicon.DEEDS])
        or _differ(old, new, lexicon.THINGS)
    )


def _around(name: str, text: str) -> tuple[str, str] | None:
    """What the text has before and after the name, in its own letter case."""
    found = re.search(re.escape(name), text, re.IGNORECASE) if name.strip() else None
    return (text[: found.start()], text[found.end() :]) if found else None


def is_headed(heading: str, record: str, address: str = "") -> bool:
    """Whether it is the record's name, with at most "Edit" or the kind of record before it."""
    kinds = frozenset().union(lexicon.VIEW, lexicon.EDIT, *lexicon.THINGS, terms(place(address)))
    for part in _PARTS_OF_A_TITLE.split(heading) if stands(heading, record) else ():
        before, after = _around(record, part) or ("?", "?")
        if set(terms(before)) <= kinds and re.fullmatch(r"[\"”]?(['’]s .*)?", after):
            return True
    return plain(heading) == plain(record)


def lengthens(old: str, new: str, is_a_records: bool = False) -> bool:
    """Whether the new name is another record's, as "Acme Holdings" is beside "Acme".

    A word of our own vocabulary names no record, and neither does one that only prose is added to.
    """
    if not (around := _around(old, new)) or is_headed(new, old):
        return False
    (before, after), words = around, old.split()
    is_prose = old[0].isupper() and re.match(r" [a-z]|\W*$", after) and not re.match(r" ?\(", after)
    goes_on = after and (is_a_records or not (is_prose or in_lexicon(words[-1])))
    is_led = terms(before) and not has_term(
        before, *(it for it in lexicon.VERBS if it != lexicon.CREATE)
    )
    return bool(goes_on or (is_led and (is_a_records or not in_lexicon(words[0]))))


def holds_otherwise(old: str, new: str) -> bool:
    """Whether a field of the new name is plainly for something else."""
    is_second = (set(terms(new)) - set(terms(old))) & lexicon.SECOND
    return bool(is_second) or are_opposed(old, new)


def is_menu(label: str) -> bool:
    return (
        has_term(label, lexicon.MENU)
        and len(terms(label)) <= 3
        and not has_term(label, *lexicon.ASIDE)
    )


def in_lexicon(label: str) -> bool:
    return has_term(label, lexicon.KNOWN)


def is_deed(label: str) -> bool:
    """Whether a button of this name would change data."""
    return has_term(label, lexicon.SAVE, *lexicon.DEEDS, *lexicon.ASIDE)


def label_of(target: Locator) -> str:
    """The words that a step has for its control."""
    if target.by == "href":
        return address_words(target.text)
    # What stands next to a field or a checkbox is its caption; next to a button, another thing.
    return "" if target.by in ("after", "button", "link", "control") else target.text


def address_words(address: str) -> str:
    return " ".join(place(address).replace("*", "").replace("/", " ").split()[-2:])


def label_or_markup(element: Element) -> str:
    """What the control says, or failing that what its markup does."""
    name = element.lead or element.name
    unseen = f"{element.test_id} {address_words(element.href) if element.href else ''}"
    return name if terms(name) else unseen.strip() or element.hint


def likeness_to(old: str, element: Element) -> float:
    """By its name, or by what a redesign tends to leave alone."""
    unseen = [element.test_id, address_words(element.href) if element.href else ""]
    unseen += [element.hint, *element.hint.split(), *element.shown]
    unseen += [element.beside] * (element.takes_value or element.toggles)
    return max(
        likeness(old, element.lead or element.name),
        *(UNSEEN * likeness(old, each) for each in unseen),
    )
