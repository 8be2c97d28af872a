"""What a combobox offers, and which of it is meant."""

import re

from rlbdd.browser.page import Element, Page
from rlbdd.language.words import is_named, plain, stands

_SUGGESTION_ROLES = {"option", "clickable", "menuitem"}
_NO_OPTION = re.compile(r"no .*\b(found|results?|options|matches|data)\b|nothing\b|loading\b")
_DETAIL = re.compile(r"[()\[\]<>|·•]|, | [-–—] ")


def suggestions(before: Page, after: Page) -> list[Element]:
    """What a field offers: real options if there are any, else the list items that appeared."""
    options = [each for each in after.elements if each.role == "option"]
    known = {each.ref for each in before.elements if not each.floating}
    return options or [
        each
        for each in after.elements
        if each.ref not in known
        and each.name
        and not each.takes_value
        and each.floating
        and (each.role in _SUGGESTION_ROLES or each not in before.elements)
    ]


def fitting(options: list[Element], text: str, in_part: bool = False) -> list[Element]:
    """Those called so, or else whose first line or element is. "Acme" is not "Acme, Inc."."""
    usable, wanted = [each for each in options if not each.disabled], plain(text)
    if not text:
        return [each for each in usable if not _NO_OPTION.match(plain(each.name))][:1]
    named = [each for each in usable if plain(each.name) == wanted] or [
        each
        for each in usable
        if any(is_named([name], text) for name in (each.name, each.lead, *each.row[:1]))
    ]
    if named or not in_part:
        return named
    return _with_a_detail(usable, text) or [each for each in usable if stands(each.name, text)]


def _with_a_detail(options: list[Element], text: str) -> list[Element]:
    usable = (each for each in options if not each.disabled)
    return [each for each in usable if plain(text) in map(plain, _DETAIL.split(each.name))]


def best_option(options: list[Element], text: str) -> Element | None:
    """What an explorer takes: the first that is called so, or else the only one with the words."""
    if found := fitting(options, text) or _with_a_detail(options, text):
        return found[0]
    partial = fitting(options, text, in_part=True)
    return partial[0] if len(partial) == 1 else None
