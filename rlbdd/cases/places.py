"""Where on a page a phrase points: "in the sidebar", "in the row of Acme", "next to Save"."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.identity import (
    goes_on,
    is_name,
    names_in,
    only_mentions,
    other_subject,
    record_of,
)
from rlbdd.cases.listings import cells_of, is_row, listings, main_listing, row_of
from rlbdd.cases.quoting import quotes_in, unquoted
from rlbdd.cases.regions import CORNER, DIALOG, LIST, MENU, ROW, SIDE, WHOLE, menus, region
from rlbdd.cases.terms import ORDINAL, is_exactly, lasting, position_of, shows, terms, uncounted
from rlbdd.cases.view import OutlinedPage, OutlineNode, innermost, outermost, within

_BESIDE = "next to|beside|near|(?:to|on) the (?:right|left) of|(?:right|left) of|after|before"
RELATION = (
    rf"(?<![\w-])(?:{_BESIDE}|in(?:side)?(?: of)?|within|on|at|from|under(?:neath)?|below|above|"
    r"of|for|with|containing|that (?:has|contains|shows)|belonging to)(?![\w-])"
)
PART = "section|panel|area|block|widget|form|box|group|fieldset|tab|pane|column|text|heading|label"
_NAMING = "named|called|titled|labell?ed|number(?:ed)?|name|title|whose|is|where|and"


@dataclass(frozen=True)
class Place:
    relation: str
    phrase: str  # sealed

    @property
    def bare(self) -> str:
        return without("the|a|an|its|that|this", self.phrase)


def places_in(text: str) -> list[Place]:
    """Of text that starts with a relation."""
    parts = pattern(f"({RELATION})").split(text)
    pairs = zip(parts[1::2], parts[2::2], strict=True)
    return [Place(relation.lower(), phrase.strip(" ,")) for relation, phrase in pairs]


def splits(text: str) -> list[tuple[str, list[Place]]]:
    """Each way to read it as a thing and its places, since a name may hold "to" or "of"."""
    starts = [each.start() for each in pattern(RELATION).finditer(text) if each.start()]
    return [(text, []), *((text[:at].strip(" ,"), places_in(text[at:])) for at in starts[::-1])]


def _numbered_row(
    phrase: str, view: OutlinedPage, near: list[OutlineNode]
) -> list[OutlineNode] | None:
    found = fits(rf"({ORDINAL}) (.*?) ?(?:{ROW})?", phrase) or fits(r"(?:row|line) (\d+)()", phrase)
    if not found or quotes_in(phrase) or has(f"{PART}|(?:table|list)$", phrase):
        return None
    listing, at = main_listing(view, near, terms(found[2])), position_of(found[1])
    if not listing or not 0 < abs(at) <= len(listing.rows):
        return []
    return [listing.rows[at - 1 if at > 0 else at]]


def naming(phrase: str) -> list[str]:
    """The ways in which it may name something on the page, the fullest first."""
    if quotes := quotes_in(phrase):
        return quotes[:1]
    nouns = f"{ROW}|{LIST}|{DIALOG}|{MENU}|{PART}|{WHOLE}|button|link|field|{_NAMING}"
    # With a capital, such a noun is a part of the name: "Acme Group".
    bare = without(f"(?-i:{nouns})|^(?:{nouns})", phrase).removesuffix("'s")
    cited = " ".join(word for word in bare.split() if not word.isalpha() or not word.islower())
    tail = bare.partition(" ")[2] if bare[:1].islower() and cited else ""
    digits = bare.partition("#")[2]
    return [each for each in dict.fromkeys([phrase, bare, tail, cited, digits]) if each]


def anchors(phrase: str, view: OutlinedPage) -> list[OutlineNode]:
    """The texts and controls that the phrase names. A record goes by its whole name alone."""

    def says(node: OutlineNode) -> list[str]:
        own = [node.text, lasting(node.text)] if len(node.text) < 300 else []
        return [*own, node.control.name] if node.control and node.control.name else own

    def is_meant(node: OutlineNode, name: str) -> bool:
        if not (record := record_of(node, view)):
            return not all(goes_on(each, name, view) for each in names_in(node) or [""])
        if terms(naming(phrase)[:2][-1]) - terms(name) - view.subject - terms(record.text):
            return False  # "Call mother" is not "Call"
        if only_mentions(record, name):
            return False
        own = [node.control.name] if node.control and not node.is_fragment else []
        return any(is_name(each, name, view) for each in (*names_in(node), *own))

    tests: list[Callable[[str, str], bool]] = [
        is_exactly,
        lambda text, name: terms(text) == terms(name),
        shows,
    ]
    noun, _, rest = phrase.partition(" ")
    for name in naming(phrase) + [rest] * bool(rest and terms(noun) <= view.subject):
        for test in tests:
            found = [n for n in view.root.all if any(test(each, name) for each in says(n) if each)]
            if found := [each for each in innermost(found) if is_meant(each, name)]:
                return found
    return []


def _is_about(phrase: str, view: OutlinedPage) -> bool:
    """Whether the whole page is what the phrase names."""
    names = naming(phrase)
    is_about = any(terms(each) <= view.subject | terms(view.page.url) for each in names[:2])
    return is_about and not other_subject(phrase, view)


def _section_of(heading: OutlineNode) -> list[OutlineNode]:
    """What stands under a heading, up to the next that is like it."""
    node = heading.inside("heading") or heading
    while node.parent and (node.parent.text == node.text or node is node.parent.children[-1]):
        node = node.parent
    siblings = node.parent.children if node.parent else [node]
    later = siblings[siblings.index(node) + 1 :]
    ends = [
        at for at, each in enumerate(later) if each.shape == node.shape and "heading" in each.kinds
    ]
    return [node, *later[: ends[0] if ends else None]]


def _column(phrase: str, view: OutlinedPage) -> list[OutlineNode]:
    name = fits("(.+) column", phrase)
    tables = {each: each.column(name[1]) for each in listings(view)} if name else {}
    rows = ((cells_of(row), at) for it, at in tables.items() if at is not None for row in it.rows)
    return [cells[at] for cells, at in rows if at < len(cells)]


def scopes_of(place: Place, view: OutlinedPage) -> list[OutlineNode] | None:
    """The boxes that it means; empty if the page lacks them, and None if it is not understood."""
    phrase = place.bare
    if test := region(phrase, view):
        if fits(WHOLE, phrase) and not has("content", phrase):
            return [view.root]
        whole = [each for each in view.root.all if test(each) and all(map(test, each.texts))]
        return outermost(whole)
    if (rows := _numbered_row(phrase, view, [view.root])) is not None:
        return rows
    if cells := _column(phrase, view):
        return cells
    found = anchors(phrase, view)
    if has(DIALOG, unquoted(phrase)):
        return [each for each in view.dialogs if any(map(each.holds, found))]
    if has(MENU, unquoted(phrase)) and menus(view):
        return menus(view)
    is_list = has(LIST, unquoted(phrase))
    is_elsewhere = is_list and not any(terms(each) <= view.subject for each in naming(phrase)[:2])
    is_part = any(each.inside("heading") and each.text not in view.page.subject for each in found)
    if _is_about(phrase, view) and not (has(ROW, unquoted(phrase)) or is_elsewhere or is_part):
        return ([each.box for each in listings(view)] if is_list else []) or [view.root]
    headings = [each for each in found if each.inside("heading") and not each.is_chrome]
    rows = [row for each in found if not each.is_chrome and (row := row_of(each))]
    if rows and (has(ROW, unquoted(phrase)) or not headings):
        return outermost(list(dict.fromkeys(rows)))
    if headings:
        return [node for each in headings for node in _section_of(each)]
    if is_list and (marked := [e.box for e in listings(view) if _is_marked(e.box, phrase)]):
        return marked
    content = [each for each in found if not each.is_chrome] or found
    if content and not (is_list and not quotes_in(phrase)):
        return [node for each in content for node in _section_of(each)]
    marked = [each for each in view.root.all if each.text and _is_marked(each, phrase)]
    return outermost(marked) or ([] if quotes_in(phrase) else None)


def _is_marked(node: OutlineNode, phrase: str) -> bool:
    """Whether its classes or its hidden label give it that name."""
    return any(terms(each) <= terms(node.marks) for each in naming(phrase)[:2])


def narrowed(nodes: list[OutlineNode], place: Place, view: OutlinedPage) -> list[OutlineNode]:
    """Those of the controls that are in that place."""
    phrase = place.bare
    if test := region(phrase, view):
        # Which corner a control is in depends on the window, so that only tells equals apart.
        return [each for each in nodes if test(each)] or nodes * bool(fits(CORNER, phrase))
    if (rows := _numbered_row(phrase, view, nodes)) is not None:
        inside = set(within(rows))
        return [each for each in nodes if each in inside]
    outside = unquoted(phrase)
    if has(DIALOG, outside):
        return [each for each in nodes if any(box.holds(each) for box in view.dialogs)]
    is_menu = has(MENU, outside) and not fits(_BESIDE, place.relation)
    if is_menu and (listed := [e for e in nodes if any(box.holds(e) for box in menus(view))]):
        return listed
    names = [terms(each) for each in naming(phrase)]
    if under := [e for e in nodes if e.control and terms(uncounted(e.control.section)) in names]:
        return under
    found = anchors(phrase, view)
    if not fits(_BESIDE, place.relation) and not has(SIDE, outside):
        found = [each for each in found if not each.is_chrome] or found
    if place.relation in ("above", "below"):  # nothing in its own row is
        found = [each for each in found if not each.inside("row") or each.inside("head")]
    groups = [(anchor, group) for anchor in found if (group := _around(anchor, nodes))]
    close = [(anchor, group) for anchor, group in groups if _share_a_row(anchor, group[0])]
    if fits(_BESIDE, place.relation) and groups:
        return _nearest(close or groups, place.relation)
    if close:
        return list(dict.fromkeys(node for _, group in close for node in group))
    # "From the admin index" says where the tester is, and not where the control is.
    is_start = place.relation == "from" and fits("(?:.* )?(?:index|dashboard|home ?page)", phrase)
    if is_start or _is_about(phrase, view):
        return nodes
    is_section = groups and not has(ROW, outside)
    inside = set(within((scopes_of(place, view) or []) if is_section else []))
    placed = [each for each in nodes if each in inside] or [
        each for each in nodes if any(_is_marked(box, phrase) for box in each.lineage[:-1])
    ]
    # "In the chapter actions" names nothing on the page, and so does not rule out its only control.
    is_vague = phrase.islower() and not quotes_in(phrase) and not has(ROW, phrase)
    is_vague = is_vague and not any(each.inside("heading", "row") for each in found)
    is_alone = len({each.control.href or each.ref for each in nodes if each.control}) == 1
    return placed or (nodes if is_vague and is_alone and not _is_record(nodes[0]) else [])


def _is_record(node: OutlineNode) -> bool:
    row = row_of(node)
    return bool(row and not node.is_chrome and row.kinds & {"row", "item"})


def _around(anchor: OutlineNode, nodes: list[OutlineNode]) -> list[OutlineNode]:
    """The controls in the smallest box around the anchor that has any, short of other rows."""
    for box in anchor.lineage:
        if inside := [each for each in nodes if box.holds(each)]:
            return inside
        if "row" in box.kinds or (is_row(box) and any(_in_twin(box, each) for each in nodes)):
            break
    return []


def _in_twin(row: OutlineNode, node: OutlineNode) -> bool:
    """Whether the control is in another record of this row's list."""
    is_record = len(row.texts) > 1 or "item" in row.kinds
    return is_record and any(each.holds(node) and is_row(each) for each in row.twins)


def _share_a_row(anchor: OutlineNode, node: OutlineNode) -> bool:
    common = next(each for each in anchor.lineage if each.holds(node))
    is_low = common.box[3] - common.box[1] < 100 and common.parent is not None
    return is_low or (row_of(common) is not None and len(common.texts) < 40)


def _nearest(
    groups: list[tuple[OutlineNode, list[OutlineNode]]], relation: str
) -> list[OutlineNode]:
    def gap(anchor: OutlineNode, node: OutlineNode) -> float:
        one, other = anchor.box, node.box
        if ("right" in relation and other[2] <= one[0]) or (
            "left" in relation and other[0] >= one[2]
        ):
            return math.inf
        across = max(one[0] - other[2], other[0] - one[2], 0)
        return across + 10 * max(one[1] - other[3], other[1] - one[3], 0)

    best = []
    for anchor, group in groups:
        gaps = {each: gap(anchor, each) for each in group if not each.holds(anchor)}
        least = min(gaps.values(), default=math.inf)
        best += [each for each in gaps if gaps[each] == least and least < 1500]
    return list(dict.fromkeys(best))
