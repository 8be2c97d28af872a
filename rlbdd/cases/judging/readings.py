"""The value that some words name: a field's, the one beside a caption, or a cell's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import Focus, ground, typeable
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.listings import Listing, cells_of, listings, main_listing
from rlbdd.cases.places import Place, scopes_of, splits
from rlbdd.cases.quoting import quotes_in, unquoted
from rlbdd.cases.regions import LIST, ROW
from rlbdd.cases.terms import FIGURE, ORDINAL, figures_in, lasting, terms
from rlbdd.cases.view import OutlinedPage, OutlineNode, within

FIELD = "field|input|text ?box|text ?area|box|editor|drop-?down|selector"
_ABOUT = "the|a|an|its|displayed|shown|current|new|updated|previous|earlier|original|same"
_SPARE = terms(
    "value amount figure indicator badge label column cell text count counter number line row cost"
)
_LONGEST = 120


@dataclass(frozen=True)
class ShownValue:
    caption: str
    text: str
    node: OutlineNode
    field: Element | None = None
    row: OutlineNode | None = None  # for a cell under a column's heading
    is_sure: bool = True  # its caption is just what was asked for

    @property
    def figure(self) -> float | None:
        found = figures_in(self.text)
        return found[0] if len(found) == 1 else None


def _inline(node: OutlineNode) -> Iterator[ShownValue]:
    for sentence in re.split(r"(?<=\D)[.|·] |(?<=\d)\. ", node.text):
        caption, colon, value = sentence.partition(": ")
        figures = re.findall(rf"(?<![\w#/:.,-]){FIGURE}(?![\w/:-])", sentence)
        if colon and value:
            amount = re.match(r"-?[$€£¥₹]\d[\d.,]*(?= )", value)
            yield ShownValue(caption, amount[0] if amount else value, node)
        elif len(figures) == 1 and len(sentence.split()) <= 6:
            yield ShownValue(sentence.replace(figures[0], " ").strip(" ()"), figures[0], node)


def _beside(node: OutlineNode) -> Iterator[ShownValue]:
    box = node
    while box.parent and box.parent.text == node.text:
        box = box.parent
    if not box.parent or figures_in(node.text) or (node.control and node.control.takes_value):
        return
    if box.inside("heading") and any("table" in each.kinds for each in box.parent.children):
        return  # a table's title is no caption of its first cell
    filled = [each for each in box.parent.children if each.text]
    at = filled.index(box)
    if (
        "row" in box.parent.kinds
        and all("head" in each.kinds for each in filled)
        and len(filled) > 2
    ):
        return
    later = filled[at + 1 : at + 2] or (
        filled[:1] if len(filled) == 2 and figures_in(filled[0].text) else []
    )
    is_control = any(each.control and each.control.role != "clickable" for each in node.lineage[:3])
    for value in later:
        holds_field = any(each.control and each.control.takes_value for each in value.all)
        if (
            len(value.texts) > 1
            and not value.is_text
            and not fits(FIGURE, value.text.replace(" ", ""))
        ):
            value = value.texts[0]
        if (
            len(value.text) <= _LONGEST
            and not holds_field
            and (not is_control or fits(FIGURE, value.text))
        ):
            yield ShownValue(node.text, value.text, value)


@lru_cache(maxsize=16)
def all_readings(view: OutlinedPage) -> list[ShownValue]:
    found: list[ShownValue] = []
    headings = set()  # and cells, whose captions are those and not their neighbours
    for listing in listings(view):
        if len(listing.headings) > 1 and listing.is_table:
            headings |= {
                e for e in listing.box.all if e.inside("head") and e.text in listing.headings
            }
            for row in listing.rows:
                headings |= set(row.all) if len(listing.headings) > 2 else set()
                cells = zip(listing.headings, cells_of(row), strict=False)
                found += [ShownValue(name, cell.text, cell, row=row) for name, cell in cells]
    for node in view.root.all:
        has_line = node.is_text or (
            node.children and all("inline" in e.kinds for e in node.children)
        )
        if node.control and typeable(node.control):
            found.append(ShownValue(node.control.name, node.control.value, node, node.control))
        elif has_line and 0 < len(node.text) <= _LONGEST and node not in headings:
            is_title = node.text in view.page.subject or node.inside("breadcrumb")
            own = [*_inline(node), *_beside(node), *_price(node)]
            found += [each for each in own if not is_title or fits(FIGURE, each.text)]
    return found


def _price(node: OutlineNode) -> Iterator[ShownValue]:
    """Shops give a price no caption but its class."""
    marks = terms(" ".join(each.marks for each in node.lineage[:2]))
    is_struck = marks & terms("old regular was") or node.shape.startswith(("s.", "del."))
    if "pric" in marks and not is_struck and fits(FIGURE, node.text) and not node.inside("cell"):
        yield ShownValue("price", node.text, node)


def _captioned(name: str, pool: list[ShownValue], view: OutlinedPage) -> list[ShownValue]:
    wanted = terms(name)
    if not wanted:
        return []
    spare = _SPARE | (
        frozenset()
        if quotes_in(name) and not unquoted(name)
        else view.subject | terms(view.page.url)
    )
    named = [(terms(lasting(each.caption.partition(" (")[0])), each) for each in pool]
    if exact := [each for own, each in named if own == wanted]:
        return exact
    shorter = [(own, each) for own, each in named if own and own < wanted and wanted - own <= spare]
    shorter = [(own, each) for own, each in shorter if own - view.subject or wanted - own <= _SPARE]
    if shorter:
        most = max(len(own - _SPARE) for own, _ in shorter)
        return [each for own, each in shorter if len(own - _SPARE) == most]
    core = wanted - _SPARE or wanted
    longer = [(own, each) for own, each in named if core < own and len(own - core) <= 2]
    if len({own for own, _ in longer}) != 1:
        return []
    is_sure = longer[0][0] - core <= spare
    return [ShownValue(e.caption, e.text, e.node, e.field, e.row, is_sure) for _, e in longer]


def readings(
    phrase: str, view: OutlinedPage, focus: Focus, scopes: list[OutlineNode] | None = None
) -> list[ShownValue]:
    """Empty if the page has no such value."""
    phrase = pattern(r"^(?:the )?(.+?)'s? (.*)").sub(r"\2 of \1", phrase)
    phrase = without("^(?:the )?(?:value|text|contents?) (?:of|in)", phrase)
    if counted := _count(phrase, view):
        return counted
    if strange_words(
        without(f"{_ABOUT}|amount|count|counter|badge|indicator|figure", phrase), view
    ):
        return []
    inside = set(within(scopes)) if scopes is not None else None
    fields = ground(
        without(_ABOUT, phrase),
        view,
        lambda e: typeable(e) and (inside is None or view.node_of(e) in inside),
        focus,
    ).controls
    own = [ShownValue(each.name, each.value, view.node_of(each), each) for each in fields]
    if is_count := has(r"number of \w+s", phrase):  # which is no field of the type "number"
        own = _captioned(without(_ABOUT, phrase), own, view)
    is_at_hand = focus.last and [each.ref for each in fields] == [focus.last.ref]
    if own and (has(FIELD, unquoted(phrase)) or is_at_hand):
        return own
    for head, places in splits(phrase):
        pool = [e for e in all_readings(view) if inside is None or e.node in inside]
        name = without(_ABOUT, head)
        if is_count and name == "number":
            continue
        if (
            owner := fits(
                rf"(QUOTE|(?-i:[A-Z\d]\S*(?: [A-Z\d]\S*)*)|{ORDINAL} (?:{ROW})) ((?-i:[a-z]).*)",
                name,
            )
        ) and not _captioned(name, pool, view):  # "the Acme balance"
            name, places = owner[2], [Place("of", owner[1]), *places]
        for each_place in places:
            there = set(within(scopes_of(each_place, view) or []))
            pool = [each for each in pool if each.node in there]
        if found := _captioned(name, pool, view):
            return _likeliest(found, bool(places) or scopes is not None)
    return own


def _likeliest(found: list[ShownValue], is_placed: bool) -> list[ShownValue]:
    found = [each for each in found if each.text] or found
    found = [each for each in found if each.node.inside("dialog")] or found
    found = [each for each in found if not each.node.is_chrome] or found
    found = [each for each in found if bool(each.row) == is_placed] or found
    return list({(each.node.ref, each.text): each for each in found}.values())


def _count(phrase: str, view: OutlinedPage) -> list[ShownValue]:
    found = fits(r"(?:the )?(?:total )?(?:number|count) of (.+)|(?:the )?(\w+) count", phrase)
    if not found:
        return []
    head, places = splits(found[1] or found[2])[-1]
    noun = without("listed|shown|displayed|visible", head)
    stated = [
        e for e in _captioned(noun, all_readings(view), view) if e.figure is not None and not e.row
    ]
    if (
        found[2]
        and not fits("rows?|results?", noun)
        and any(e.figure is not None for e in _captioned(phrase, all_readings(view), view))
    ):
        return []
    if stated and not places and not fits(ROW, noun) and all(each.is_sure for each in stated):
        return stated
    # A list of several pages says how many it has in all.
    told = (has(rf"(\d+) {re.escape(noun.removesuffix('s'))}s?", e.text) for e in view.root.texts)
    if (
        len(totals := {each[1] for each in told if each}) == 1
        and not places
        and not fits(ROW, noun)
    ):
        return [ShownValue(f"the number of {noun}", totals.pop(), view.root)]
    scopes = (
        [node for each in places for node in scopes_of(each, view) or []] if places else [view.root]
    )
    listing = main_listing(view, scopes, terms(noun))
    if not listing or not lists_such(noun, listing, view):
        return []
    return [ShownValue(f"the number of {noun}", str(len(listing.rows)), listing.box)]


def lists_such(noun: str, listing: Listing, view: OutlinedPage) -> bool:
    """Whether the rows of that list can be called so."""
    wanted = terms(without(f"{ROW}|{LIST}|products?|matching|data", noun))
    address = place(view.page.url).rpartition("*")[2]  # a record's page lists other things
    return wanted <= view.subject | listing.words | terms(address)
