"""What a page says of a list that it may show only in part."""

import re
from itertools import takewhile

from rlbdd.browser.page import Element, Page
from rlbdd.language.words import is_called, plain, spaced

SEARCH_WORDS = r"search|filter|query|^q$|^find"
_SEARCH = re.compile(rf"\b({SEARCH_WORDS})(\b|\d)")
_OF_SEVERAL = re.compile(r"\bpage \d+ (of|/) ([2-9]|\d\d)|\b\d+ ?(-|–|to) ?(\d+) of (?!\4\b)\d+")
_TURNS = re.compile(
    r"\W*((go to )?next( page)?|older( \w+)?|(load|show|view|see) (more|all)\b.*|[›»])\W*"
)
_FEWEST_ROWS = 5


def _in_front(page: Page) -> list[Element]:
    """A dialog's controls, if one is open."""
    usable = [each for each in page.elements if not each.disabled]
    return [each for each in usable if each.region == "dialog"] or usable


def _is_called_a_search(field: Element, page: Page) -> bool:
    """The "Filter name" of a form that saves is none."""
    words = spaced(field.name), spaced(field.hint) * (not field.picks)
    senders = [it.name for it in page.elements if it.submits and it.form == field.form]
    only_searches = all(not each or _SEARCH.search(spaced(each)) for each in senders)
    is_the_query = field.hint.partition(" ")[0] in ("q", "query", "search")
    return is_the_query or (only_searches and any(map(_SEARCH.search, words)))


def search_fields(page: Page) -> list[Element]:
    """The list's own before the site's."""
    found = [
        each
        for each in _in_front(page)
        if each.takes_value and not each.readonly and each.input_type in ("search", "text")
        if each.input_type == "search" or _is_called_a_search(each, page)
    ]
    return sorted(found, key=lambda each: (each.region == "nav", each.picks))


def possible_filters(page: Page) -> list[Element]:
    """Boxes above the rows that belong to no form and have only a placeholder, in any language."""
    controls = [each for each in _in_front(page) if each.region != "nav"]
    above = takewhile(lambda each: not each.row, controls) if rows_on(page) else ()
    return [
        each
        for each in above
        if each.role == "textbox" and each.input_type == "text" and each.name in each.hint
        if not (each.form or each.value or each.readonly or each.required)
    ]


def _says_onward(control: Element) -> bool:
    is_free = not (control.submits or control.takes_value or control.column)
    return is_free and bool(_TURNS.fullmatch(plain(control.name)))


def page_turner(page: Page) -> Element | None:
    """The control that shows further rows. The "Next" of a form in steps is none."""
    controls = [each for each in _in_front(page) if not (each.takes_value or each.column)]
    named = [each for each in controls if _says_onward(each) and (each.href or rows_on(page))]
    named.sort(key=lambda each: each.name == "»")  # beside a single arrow it leads to the last page
    return next(iter([each for each in controls if each.turns] or named), None)


def is_paged(page: Page) -> bool:
    """Whether it may show only a part of its list."""
    numbers = (each for each in page.elements if each.name == "2" and not each.column)
    return bool(
        _OF_SEVERAL.search(page.plain_text)
        or any(each.turns or _says_onward(each) for each in page.elements if not each.disabled)
        or any(not (each.disabled or each.takes_value or each.submits) for each in numbers)
    )


def rows_on(page: Page) -> list[tuple[str, ...]]:
    listed = (it for it in _in_front(page) if it.region != "nav" and it.role != "option")
    return list(dict.fromkeys(each.row for each in listed if each.row))


def may_hide_rows(page: Page) -> bool:
    if page_turner(page):
        return True
    has_search = any(each.region != "nav" for each in search_fields(page))
    has_search = has_search or bool(possible_filters(page))
    return len(rows_on(page)) >= _FEWEST_ROWS and (page.more_below or page.more_above or has_search)


def has_record(page: Page, name: str) -> bool:
    """Whether a control stands for the record that is called so, or is in its row."""
    return any(
        is_called(each.row, name) or (each.role != "button" and plain(each.name) == plain(name))
        for each in page.elements
        if not each.takes_value
    )
