"""The parts that every site has, which few sites mark: sidebar, header, menu, dialog, list."""

import re
from collections.abc import Callable

from rlbdd.cases.grammar import fits, has
from rlbdd.cases.listings import listings
from rlbdd.cases.terms import terms
from rlbdd.cases.view import OutlinedPage, OutlineNode, outermost

ROW = "(?:table |data )?(?:rows?|line items?|lines?|entry|entries|records?|items?|cards?|results?)"
LIST = "tables?|lists?|listings?|grid|(?:search )?results"
DIALOG = "(?:modal )?(?:dialog(?:ue)?|modal|pop-?up|prompt|overlay|lightbox)(?: box| window)?"
MENU = "(?:drop[- ]?down|context|pop-?over)(?: menu| list)?|(?:sub-?)?menu|suggestions?(?: list)?"
SIDE = (
    "(?:(?:left|right|main|top|side)(?:[- ]hand)? )*(?:side ?bar|nav(?:igation)?(?: ?bar| menu| "
    "panel)?)|(?:left|main|side|top)(?:[- ]hand)? (?:menu|panel)|menu ?bar"
)
_TOP = "(?:page |site )?header|top ?bar|tool ?bar|title ?bar"
WHOLE = (
    "(?:(?:current|same|main|whole) )?(?:page|screen|window|view|site|website|content(?: area)?)"
)
CORNER = (
    r"(?:(?:top|bottom|upper|lower|left|right|very|far)[- ]?)+(?:hand )?(?:corner|side)?"
    "(?: ?of (?:the )?(?:page|screen|window))?"
)
BAR_HEIGHT = 130


def _in_corner(node: OutlineNode, phrase: str, view: OutlinedPage) -> bool:
    (left, top, right, bottom), (width, height) = node.box, view.size
    tests = {
        "top|upper": top < height / 2,
        "bottom|lower": bottom > min(height, view.root.box[3]) / 2,
        "left": left < width / 2,
        "right": right > width / 2,
    }
    return all(holds for word, holds in tests.items() if re.search(word, phrase, re.IGNORECASE))


def _at_side(node: OutlineNode, view: OutlinedPage) -> bool:
    return node.box[2] < view.size[0] * 0.3 or node.box[0] > view.size[0] * 0.75


def menus(view: OutlinedPage) -> list[OutlineNode]:
    """The lists of controls that float over the page."""

    def offers(node: OutlineNode) -> bool:
        return any(each.control and each.control.name and each.text for each in node.all)

    floating = [
        each
        for each in view.of_kind("menu", "absolute")
        if offers(each) and each not in view.dialogs and not each.inside("clear")
    ]
    return outermost(floating)


def region(phrase: str, view: OutlinedPage) -> Callable[[OutlineNode], bool] | None:
    """A test for the places that every site has. Few sites mark them all."""
    top = view.root.box[1]
    if fits(WHOLE, phrase) or not phrase:
        return lambda node: not (has("content", phrase) and node.is_chrome)
    if fits(CORNER, phrase):
        return lambda node: _in_corner(node, phrase, view)
    if fits(SIDE, phrase) and has("top", phrase):
        return lambda node: bool(node.inside("header")) or node.box[3] - top < BAR_HEIGHT
    if fits(SIDE, phrase):
        is_marked = any(not each.inside("main") for each in view.of_kind("nav"))
        return lambda node: (
            not node.inside("breadcrumb")
            and (is_marked or node.is_chrome or not node.inside("row"))
            and bool(
                node.inside("nav")
                or (node.is_chrome and not has("side ?bar|left", phrase))
                or any(terms(each.marks) & terms("sidebar nav") for each in node.lineage[:5])
                or (not is_marked and (_at_side(node, view) or node.box[3] - top < BAR_HEIGHT))
            )
        )
    if fits("table head(?:er|ing)?(?: row)?|head(?:er|ing) row", phrase):
        return lambda node: bool(node.inside("head"))
    if fits(_TOP, phrase):
        return lambda node: bool(node.inside("header", "heading")) or node.box[3] - top < BAR_HEIGHT
    if fits("(?:page )?footer|breadcrumbs?(?: trail)?", phrase):
        return lambda node: bool(node.inside("footer" if has("footer", phrase) else "breadcrumb"))
    if fits(f"(?:(?:confirm|confirmation|open|opened) )?(?:{DIALOG})", phrase):
        return lambda node: any(each.holds(node) for each in view.dialogs)
    if fits(f"(?:(?:open|opened) )?(?:{MENU})|options", phrase):
        lists = menus(view)
        return lambda node: (
            any(each.holds(node) for each in lists)
            or (bool(has("menu", phrase)) and node.is_chrome)
        )
    if fits(f"{LIST}|{ROW}", phrase):
        tables = [each.box for each in listings(view) if each.is_table and has("table", phrase)]
        boxes = tables or [each.box for each in listings(view)] + menus(view)
        return lambda node: not boxes or any(each.holds(node) for each in boxes)
    if fits("form", phrase):
        return lambda node: not node.is_chrome
    return None
