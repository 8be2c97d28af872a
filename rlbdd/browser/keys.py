"""Keys and their combinations: how they are written, and how each protocol names them."""

import re
from typing import NamedTuple


class Key(NamedTuple):
    name: str  # as `KeyboardEvent.key`
    code: str  # its place on a US keyboard, if it has one
    number: int  # as `KeyboardEvent.keyCode`
    webdriver: str


MODIFIERS = {"Control": 2, "Alt": 1, "Shift": 8, "Meta": 4}  # with their bits in DevTools
_NUMBERS = {
    "Enter": (13, 0x06), "Escape": (27, 0x0C), "Tab": (9, 0x04), "Delete": (46, 0x17),
    "Backspace": (8, 0x03), "Insert": (45, 0x16), "Home": (36, 0x11), "End": (35, 0x10),
    "PageUp": (33, 0x0E), "PageDown": (34, 0x0F), "ArrowLeft": (37, 0x12), "ArrowUp": (38, 0x13),
    "ArrowRight": (39, 0x14), "ArrowDown": (40, 0x15),
    "Control": (17, 0x09), "Alt": (18, 0x0A), "Shift": (16, 0x08), "Meta": (91, 0x3D),
    **{f"F{n}": (111 + n, 0x30 + n) for n in range(1, 13)},
}  # fmt: skip
_NAMED = {
    name: Key(name, name + "Left" * (name in MODIFIERS), number, chr(0xE000 + webdriver))
    for name, (number, webdriver) in _NUMBERS.items()
} | {"Space": Key(" ", "Space", 32, " ")}
_MARKS = {
    ";:": ("Semicolon", 186), "=+": ("Equal", 187), ",<": ("Comma", 188), "-_": ("Minus", 189),
    ".>": ("Period", 190), "/?": ("Slash", 191), "`~": ("Backquote", 192),
    "[{": ("BracketLeft", 219), "\\|": ("Backslash", 220), "]}": ("BracketRight", 221),
    "'\"": ("Quote", 222), " ": ("Space", 32),
    **{f"{n}{mark}": (f"Digit{n}", 48 + n) for n, mark in enumerate(")!@#$%^&*(")},
}  # fmt: skip
_SPELLINGS = {name.lower(): name for name in _NAMED} | {
    "ctrl": "Control", "cmd": "Meta", "command": "Meta", "option": "Alt", "esc": "Escape",
    "return": "Enter", "del": "Delete",
}  # fmt: skip
KNOWN_KEYS = (
    "one character, Enter, Escape, Tab, Space, Delete, Backspace, Insert, Home, End, PageUp, "
    "PageDown, ArrowLeft, ArrowRight, ArrowUp, ArrowDown and F1 to F12, "
    "also after Control+, Alt+, Shift+ or Meta+"
)
_COMBINATION = re.compile(r"\b(?:(?:ctrl|control|alt|shift) ?\+ ?)+(?:\w+|\S)", re.IGNORECASE)


def key_for(character: str) -> Key:
    if character.isascii() and character.isalpha():
        return Key(character, f"Key{character.upper()}", ord(character.upper()), character)
    code, number = next((it for marks, it in _MARKS.items() if character in marks), ("", 0))
    return Key(character, code, number, character)


def combination(text: str) -> str:
    """Its one spelling, such as "Control+S" for "ctrl + s". Empty if it names no key."""
    *held, last = (each.strip() for each in re.split(r"\+(?!\s*$)", text.strip()))
    modifiers = {_SPELLINGS.get(each.lower()) for each in held}
    is_character = len(last) == 1 and last.isprintable()
    if is_character and held and last.isascii():
        last = last.upper()
    key = last if is_character else _SPELLINGS.get(last.lower())
    if not key or key in MODIFIERS or not modifiers <= MODIFIERS.keys():
        return ""
    return "+".join([*(each for each in MODIFIERS if each in modifiers), key])


def keys_of(text: str) -> list[Key]:
    """Those of a combination, in the order in which they go down."""
    *held, last = re.split(r"\+(?!$)", text)
    if held and len(last) == 1 and last.isascii() and "Shift" not in held:
        last = last.lower()
    return [*(_NAMED[each] for each in held), _NAMED.get(last) or key_for(last)]


def combinations_in(text: str) -> list[str]:
    """Those that a text speaks of, as "Press Ctrl+Enter to send" does."""
    return list(dict.fromkeys(filter(None, map(combination, _COMBINATION.findall(text)))))
