"""Tokens such as `{unique}` as people write them, and as a value holds them until it is typed."""

import re

from rlbdd.browser.actions import PASSWORD, UNIQUE
from rlbdd.browser.relative_dates import AFTER_THE_BRACE, DATE, with_braces

_FIXED = {"{unique}": UNIQUE, "{password}": PASSWORD}
TOKEN = re.compile(rf"\{{(?:unique\}}|password\}}|{AFTER_THE_BRACE})")


def stand_in(token: str) -> str:
    return _FIXED.get(token) or DATE + token[1:]


def with_stand_ins(text: str) -> str:
    """A backslash before a token keeps it literal."""
    return re.sub(
        rf"(\\?)({TOKEN.pattern})", lambda found: found[2] if found[1] else stand_in(found[2]), text
    )


def with_tokens(text: str) -> str:
    for token, mark in _FIXED.items():
        text = text.replace(mark, token)
    return with_braces(text)
