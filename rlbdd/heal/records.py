"""Tells the controls of the scenario's own record from those of its neighbours in a list."""

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.heal.meaning import (
    is_known,
)
from rlbdd.heal.script import Script
from rlbdd.heal.trail import Node, is_in_row
from rlbdd.words import mentions, number, plain


def is_record_link(element: Element, page: Page) -> bool:
    """One of a list of links that differ only in their last part or id."""
    if not element.href or element.region == "nav" or element.floating:
        return False

    def family(each: Element) -> str:
        where = place(each.href)
        return where if "*" in where or "?" in each.href else where.rpartition("/")[0]

    others = (each for each in page.elements if each.href not in ("", element.href))
    is_listed = element.row and any(family(each) == family(element) for each in others if each.row)
    return bool(element.column or "*" in place(element.href) or (family(element) and is_listed))


def repeats_by_row(element: Element, page: Page) -> bool:
    """Whether it belongs to one record of a list."""
    if element.region == "nav" or not element.row:
        return False
    return bool(element.column) or any(
        (each.role, each.name) == (element.role, element.name) and each.row not in ((), element.row)
        for each in page.elements
    )


def own_record(script: Script, node: Node, index: int, element: Element) -> str:
    """The scenario's name for the record in whose row the control is."""
    typed = [each for each in script.values if not is_known(each) and number(each) is None]
    rows = {
        each.row
        for each in node.page.elements
        if each.row and each.column == element.column and each.role == element.role
    }

    def singles_out(name: str) -> bool:
        is_everywhere = len(rows) > 1 and all(mentions(" ".join(each), name) for each in rows)
        return is_in_row(element, name) and not is_everywhere

    if named := script.rows(index):
        return next((each for each in named if is_in_row(element, node.expand(each))), "")
    links = [
        each
        for each in script.links(index)
        if not is_known(each) or plain(each) in map(plain, element.row[:2])
    ]
    return next((each for each in (*links, *typed) if singles_out(node.expand(each))), "")
