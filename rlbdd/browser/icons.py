"""What an icon means, from the names that the markup or Unicode has for it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

# What icons depict, by what they mean. Any other icon goes by its own name.
_DEPICTED = {
    "Delete": "trash, trash can, trashcan, bin, wastebasket, garbage",
    "Remove": "",
    "Edit": "pencil, pen, memo, writing hand",
    "Add": "plus",
    "Close": "x, times, xmark, cross, multiplication, ballot x",
    "Confirm": "check, checkmark, tick",
    "Save": "floppy, diskette",
    "Search": "magnifier, magnifying glass, magnify, loupe",
    "Settings": "gear, gears, cog, cogs, setting",
    "More": "ellipsis, dots, three dots, kebab, caret down, chevron down, angle down, "
    "expand more, drop down, down pointing triangle",
    "Menu": "bars, hamburger, burger, trigram for heaven, navbar toggler",
    "Next": "chevron right, angle right, right pointing angle",
    "Previous": "chevron left, angle left, left pointing angle",
    "View": "eye, visibility",
    "Copy": "clone, duplicate",
    "Download": "",
    "Upload": "",
    "Print": "printer",
    "Send": "paper plane",
    "Email": "envelope, mail",
    "Attach": "paperclip",
    "Refresh": "reload, sync, arrow clockwise, anticlockwise, arrows rotate",
    "Filter": "funnel",
    "Home": "house",
    "Cart": "shopping trolley",
    "Notifications": "bell",
    "Help": "question",
    "Log out": "logout, sign out, signout, right from bracket, box arrow right, exit to app",
    "Archive": "",
    "Star": "",
}
_MEANINGS = {
    picture: meaning
    for meaning, pictures in _DEPICTED.items()
    for picture in (meaning.lower(), *filter(None, pictures.split(", ")))
}
# Words that say how an icon is drawn, and not what it shows.
_STYLE = re.compile(
    r"icons?|ico|svg|btn|button|solid|regular|brands|light|bold|fill|filled|outlined?|line|"
    r"round|rounded|sharp|alt|o|fw|xs|sm|md|lg|xl|\d+(x|xl|px)?|spin|inline|only|"
    r"black|white|heavy|small|medium|large|content|symbol|tabler"
)
_SETS = re.compile(
    r"^((i|fa|bi|lucide|mdi|ri|ti|la|pi|ph|bx|ic|ion|tabler|feather|[a-z]+icons?)([-_]|$))+|^.*:"
)
_FRAMES = frozenset({"circle", "square", "box", "mode", "to"})
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+[a-z]*")


def _words(name: str) -> list[str]:
    return [word for word in map(str.lower, _WORD.findall(name)) if not _STYLE.fullmatch(word)]


def _runs(words: list[str]) -> Iterator[str]:
    """Every run of the words, longest first."""
    for length in range(len(words), 0, -1):
        for start in range(len(words) - length + 1):
            yield " ".join(words[start : start + length])


def _of_words(words: list[str]) -> str:
    """A picture may have details after it, and a sign a thing beside it: "user plus"."""
    for run in (each for each in _runs(words) if each in _MEANINGS):
        if _MEANINGS[run] in ("Add", "Edit"):
            things = [it for it in words if it not in (*run.split(), *_FRAMES)]
            return " ".join([_MEANINGS[run], *things])
    drawn = " ".join(each for each in words if each not in ("circle", "square")) + " "
    return next(
        (_MEANINGS[it] for it in _runs(words) if it in _MEANINGS and drawn.startswith(f"{it} ")), ""
    )


def _of_symbols(text: str) -> str:
    """By Unicode's name. Punctuation is no picture, unless the table knows it."""
    symbol = "…" if text == "..." else " " if text[1:] and text.isascii() else text[0]
    words = _words(unicodedata.name(symbol, "").lower())
    is_a_picture = unicodedata.category(symbol) == "So" and "regional" not in words
    known = (_MEANINGS[each] for each in _runs(words) if each in _MEANINGS)
    return next(known, " ".join(words).capitalize() * is_a_picture)


def _of_any_name(name: str) -> str:
    """A class or a file may be called anything, so all but its first word must be in the table."""
    words = _words(name)
    whole = (" ".join(words[start:]) for start in (0, 1))
    return next((_MEANINGS[each] for each in whole if each[1:] and each in _MEANINGS), "")


@lru_cache(maxsize=5_000)
def meaning_of(icons: tuple[str, ...]) -> str:
    """Of the first icon that has one. A name that may not be an icon's at all starts with "?"."""
    own = ""
    for icon in icons:
        name = icon.removeprefix("?") or icon
        if name != icon and not _SETS.match(name.replace(":", " ")):
            known = _of_any_name(name)
        elif re.search(r"[A-Za-z]", name):
            words = _words(_SETS.sub("", name))
            known, own = _of_words(words), own or " ".join(words).capitalize()
        else:
            known = _of_symbols(name)
        if known:
            return known
    return own


def name_by_icons(control: dict[str, Any]) -> None:
    """Gives a control, as the page script has described it, the name that its icons mean."""
    if meaning := meaning_of(tuple(control.pop("icons", ()))):
        unfolds = control.get("folded") or control.get("unfolded") or control.get("column")
        meaning = "More" if unfolds and meaning in ("Next", "Previous") else meaning
        count = re.search(r"\d.*", control["name"])
        control.setdefault("shown", (control["name"], control.pop("lead", "")))
        control["name"] = f"{meaning} ({count[0]})" if count else meaning
