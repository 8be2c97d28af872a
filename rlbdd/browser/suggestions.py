"""What a combobox offers, and which of it is meant."""

import re

from rlbdd.browser.page import Element, Page
from rlbdd.words import mentions, plain

_SUGGESTION_ROLES = {"option", "clickable", "menuitem"}
_NO_OPTION = re.compile(r"no .*\b(found|results?|options|matches|data)\b|nothing\b|loading\b")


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


def best_option(options: list[Element], text: str) -> Element | None:
    usable = [each for each in options if not each.disabled]
    if not text:
        return next((each for each in usable if not _NO_OPTION.match(plain(each.name))), None)
    exact = [each for each in usable if plain(text) in map(plain, (each.name, *each.row[:1]))]
    partial = [each for each in usable if mentions(each.name, text)]
    return exact[0] if exact else partial[0] if len(partial) == 1 else None
