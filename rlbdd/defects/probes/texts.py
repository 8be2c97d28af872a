"""Ordinary text that programs get wrong."""

from collections.abc import Iterator
from itertools import cycle, islice

APOSTROPHE = "Baker's Yard"
ACCENTS = "Café Zürich Niño"
BOTH = "Baker's Café & Crêperie"
NO_EMAIL = "dana@example"  # a browser lets it through, and most servers do not
LONG = (
    "The Amalgamated Society of Independent Booksellers Printers Binders and Paper Merchants "
    "of the Northern and Western Counties Limited"
)
_FIRST = ("Harbour", "Maple", "Silver", "Quiet", "Amber", "Willow", "Granite", "Cedar", "Linden")
_SECOND = ("Lights", "Court", "Birch", "Meadow", "Valley", "Bend", "Ridge", "Grove", "Row", "Hill")


def is_odd(text: str) -> bool:
    """A field's limit may have shortened it."""
    return text == NO_EMAIL or any(text[:7] == each[:7] for each in (BOTH, ACCENTS, LONG))


def plain_texts() -> Iterator[str]:
    """They differ, so that what one form has stored is not taken for another's."""
    return (f"{first} {second}" for first, second in zip(cycle(_FIRST), cycle(_SECOND)))


def names_in_turn() -> Iterator[str]:
    """Each of the plain texts once, beginning with those that a hunt is the last to use."""
    return reversed([*islice(plain_texts(), len(_FIRST) * len(_SECOND))])
