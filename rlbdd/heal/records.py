"""Tells the controls of the scenario's own record from those of its neighbours in a list."""

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.heal.meaning import in_lexicon, lengthens
from rlbdd.heal.script import Script
from rlbdd.heal.search_tree import SearchNode, is_in_row
from rlbdd.language.words import is_named, number, plain


def is_record_link(element: Element, page: Page) -> bool:
    """One of a list of links that differ only in their last part or id, or that bear names."""
    if not element.href or element.region == "nav" or element.floating:
        return False

    def family(each: Element) -> str:
        where = place(each.href)
        return where if "*" in where or "?" in each.href else where.rpartition("/")[0]

    others = (each for each in page.elements if each.href not in ("", element.href))
    fellows = [each for each in others if each.row and family(each) == family(element)]
    # Top-level addresses are also those of a site's parts, but these are called by common words.
    names = [each.name for each in (element, *fellows) if each.region != "nav"]
    are_names = 2 * sum(map(in_lexicon, names)) <= len(names)
    is_listed = element.row and (are_names or (fellows and family(element)))
    return bool(element.column or "*" in place(element.href) or is_listed)


def repeats_by_row(element: Element, page: Page) -> bool:
    """Whether it belongs to one record of a list."""
    if element.region == "nav" or not element.row:
        return False
    return bool(element.column) or any(
        (each.role, each.name) == (element.role, element.name) and each.row not in ((), element.row)
        for each in page.elements
    )


def own_record(script: Script, node: SearchNode, index: int, element: Element) -> str:
    """The scenario's name for the record in whose row the control is."""
    typed = [each for each in script.values if not in_lexicon(each) and number(each) is None]
    rows = {
        each.row
        for each in node.page.elements
        if each.row and each.column == element.column and each.role == element.role
    }

    def singles_out(name: str) -> bool:
        is_everywhere = len(rows) > 1 and all(is_named(each, name) for each in rows)
        return is_in_row(element, name) and not is_everywhere

    if named := script.rows(index):
        return next((each for each in named if is_in_row(element, node.expand(each))), "")
    links = [
        each
        for each in script.links(index)
        if not in_lexicon(each) or plain(each) in map(plain, element.row[:2])
    ]
    return next((each for each in (*links, *typed) if singles_out(node.expand(each))), "")


def has_a_longer_name(script: Script, node: SearchNode, index: int, element: Element) -> bool:
    """Whether the control is of a record whose name only holds one that the scenario uses."""
    for row in map(node.expand, script.rows(index)[:1]):
        is_alike = any(lengthens(row, each, True) for each in (element.name, *element.row))
        if is_alike and not is_in_row(element, row) and element.region != "nav":
            return True
    is_a_records = is_record_link(element, node.page) and element.name in element.row[:2]
    labels = [script.label(index), *(it for it in script.links(index) if not in_lexicon(it))]
    for label in map(node.expand, labels):
        # A field's caption grows for other reasons, unless it ends in a name: "Hours for Ann".
        is_a_caption = element.takes_value and not label.rpartition(" ")[0].count(" ")
        if not is_a_caption and lengthens(label, element.lead or element.name, is_a_records):
            return True
    return False
