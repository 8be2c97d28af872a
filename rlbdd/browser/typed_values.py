"""How a field formats what is typed into it, and whether it has taken a text."""

import re
from functools import lru_cache

from rlbdd.language.amounts import amount, figures
from rlbdd.language.words import day, plain

_SEPARATORS = re.compile(r"[\s()./_:–-]")
_MARKUP = re.compile(r"[\W_]")
_DATE_FORMAT = re.compile(r"\b(?:dd|mm|yyyy)(?: ?[./-] ?(?:dd|mm|yyyy|yy)){2}\b", re.IGNORECASE)
MOST_KEYS = 64  # no mask is longer


def has_taken(content: str, text: str, is_an_editor: bool = False) -> bool:
    """A mask may add spaces, brackets and a unit, but never change an amount or drop a letter."""
    if _squeezed(content) == _squeezed(text):
        return True
    if not text.strip():
        return not re.search(r"[^\W_0]", content)  # what an empty mask shows
    if is_an_editor:  # it turns quotes, dashes and list marks into others
        return _MARKUP.sub("", plain(content)) == _MARKUP.sub("", plain(text))
    if (twice := re.search(r"([./:-])\1", content)) and twice[0] not in text:
        return False  # a separator that was typed, and that the mask has put in too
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
    country = "" if wanted.startswith("+") else r"(\+\d{0,3})?"
    return bool(re.fullmatch(country + re.escape(wanted), bare))


def _squeezed(text: str) -> str:
    return " ".join(plain(text).replace("\u200b", "").split())


def in_the_format_of(content: str, text: str) -> str:
    """For a field like a till, whose digits enter from the right: "45" as "45.00". Else empty."""
    decimals, typed = re.search(r"([.,])(\d\d)\D*$", content), amount(text)
    if not decimals or not typed or len(set(typed.readings)) > 1:
        return ""
    return f"{typed.readings[0]:.2f}".replace(".", decimals[1])


def is_same_code(content: str, text: str) -> bool:
    """Indentation and marks count. An editor may draw a tab as spaces, and no empty line."""

    def lines(code: str) -> list[str]:
        return [each.rstrip() for each in code.expandtabs(4).splitlines() if each.strip()]

    return lines(content) == lines(text)


def is_figures(text: str) -> bool:
    """Whether it is of the kind that masks are made for: short, and mostly digits."""
    digits, letters = (sum(map(test, text)) for test in (str.isdigit, str.isalpha))
    return len(text) <= MOST_KEYS and digits > letters


@lru_cache(maxsize=5_000)
def is_masked_as(content: str, text: str) -> bool:
    """Whether "(202) 555-0143" is what a mask has made of "2025550143"."""
    return len(text) > 4 and is_figures(text) and is_figures(content) and has_taken(content, text)


def prefix_of(blank: str) -> str:
    """What a mask keeps at its start when it is emptied, as "INV-" in "INV-____"."""
    return "" if _DATE_FORMAT.search(blank) else re.split("[_#•]", blank)[0].strip(" (")


def spellings(text: str, shown: str, blank: str, caption: str) -> list[str]:
    """The keys that a person would try for the text in a mask, which `shown` it otherwise."""
    if (date := day(text)) and (form := _DATE_FORMAT.search(f"{blank} {caption}")):
        numbers = {"d": f"{date.day:02}", "m": f"{date.month:02}", "y": str(date.year)}
        text = re.sub(r"(\w)\1+", lambda it: numbers[it[1].lower()][-len(it[0]) :], form[0])
    own = text.removeprefix(prefix_of(blank)).strip()
    found = [text, own]
    if (typed := amount(own)) and len(set(typed.readings)) == 1 and " " not in own:
        found += [own.replace(",", ""), own.replace(",", "").replace(".", ",")]
    elif re.search(r"\d", own):
        found.append(_MARKUP.sub("", own))  # the mask puts in the separators
    return list(dict.fromkeys(filter(None, [*found, in_the_format_of(shown, text)])))
