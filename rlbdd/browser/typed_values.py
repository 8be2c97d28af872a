"""Whether a field has taken what was typed into it, however it formats that."""

import re

from rlbdd.language.amounts import amount, figures
from rlbdd.language.words import day, plain

_SEPARATORS = re.compile(r"[\s()./_:–-]")
_MARKUP = re.compile(r"[\W_]")


def has_taken(content: str, text: str, is_an_editor: bool = False) -> bool:
    """A mask may add spaces, brackets and a unit, but never change an amount or drop a letter."""
    if _squeezed(content) == _squeezed(text):
        return True
    if not text.strip():
        return not re.search(r"[^\W_0]", content)  # what an empty mask shows
    if is_an_editor:  # it turns quotes, dashes and list marks into others
        return _MARKUP.sub("", plain(content)) == _MARKUP.sub("", plain(text))
    shown = [each for _, _, each in figures(content)]
    if (typed := amount(text)) and len(shown) == 1 and shown[0] and "(" not in content:
        is_one_unit = typed.units <= shown[0].units or not shown[0].units
        return is_one_unit and not set(typed.readings).isdisjoint(shown[0].readings)
    if (date := day(text)) and sorted(map(int, re.findall(r"\d+", content))) == sorted(
        (date.year, date.month, date.day)
    ):
        return day(content) in (date, None)
    if date:
        return date == day(content)
    if not re.search(r"\d", text) or (typed and not text.lstrip("+").replace(" ", "").isdigit()):
        return False
    bare, wanted = (_SEPARATORS.sub("", plain(each)) for each in (content, text))
    return bare == wanted or bool(re.fullmatch(rf"\+(\d{{1,3}})?{re.escape(wanted)}", bare))


def _squeezed(text: str) -> str:
    return " ".join(plain(text).replace("\u200b", "").split())


def in_the_format_of(content: str, text: str) -> str:
    """For a field like a till, whose digits enter from the right: "45" as "45.00". Else empty."""
    decimals, typed = re.search(r"([.,])(\d\d)\D*$", content), amount(text)
    if not decimals or not typed or len(set(typed.readings)) > 1:
        return ""
    return f"{typed.readings[0]:.2f}".replace(".", decimals[1])
