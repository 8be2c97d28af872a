"""What several oracles ask of a page that lists things."""

import re

from rlbdd.browser.page import Page
from rlbdd.language.words import plain

_OF_SEVERAL = re.compile(r"\bpage \d+ (of|/) ([2-9]|\d\d)|\b\d+ ?(-|–|to) ?(\d+) of (?!\4\b)\d+")
_TURNS = re.compile(r"\W*(next( page)?|older( \w+)?|(load|show|view|see) (more|all)\b.*|2|[›»])\W*")


def is_paged(page: Page) -> bool:
    """Whether it may show only a part of its list."""
    turns = (
        each for each in page.elements if not (each.disabled or each.takes_value or each.column)
    )
    return bool(_OF_SEVERAL.search(page.plain_text)) or any(
        _TURNS.fullmatch(plain(each.name)) and not each.submits for each in turns
    )


def text_without_notices(page: Page) -> str:
    text = plain(page.text)
    for notice in page.notices:
        text = text.replace(plain(notice.text), " ")
    return text
