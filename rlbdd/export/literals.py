"""Writes a text so that a program reads it back as that text, whatever is in it."""

from collections.abc import Callable

_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def escaped(text: str, quote: str, by_number: Callable[[int], str]) -> str:
    """To stand between two of `quote`. What cannot be seen is written by its number."""
    escapes = _ESCAPES | {quote: f"\\{quote}"}
    return "".join(
        escapes.get(each) or (each if each.isprintable() else by_number(ord(each))) for each in text
    )


def quote_for(text: str, usual: str, other: str) -> str:
    return other if text.count(usual) > text.count(other) else usual
