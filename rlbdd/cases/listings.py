"""The tables and lists of a page, and their rows."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from rlbdd.browser.urls import place
from rlbdd.cases.terms import lasting, terms
from rlbdd.cases.view import OutlinedPage, OutlineNode

_CARDS = terms("card item row entry tile result record line")
_LISTS = terms("list grid items cards rows results")
_NOTHING = terms("no nothing empty")
_DOMINANCE = 3  # times the area of the next list, for one to be "the" list


@dataclass(frozen=True)
class Listing:
    box: OutlineNode
    rows: tuple[OutlineNode, ...]  # without headings, totals and "No records"
    headings: tuple[str, ...] = ()

    @property
    def is_table(self) -> bool:
        return "table" in self.box.kinds

    def column(self, name: str) -> int | None:
        wanted = terms(name)
        known = [terms(lasting(each)) for each in self.headings]
        found = [at for at, each in enumerate(known) if each == wanted]
        found = found or [at for at, each in enumerate(known) if wanted and wanted <= each]
        return found[0] if len(found) == 1 else None

    @cached_property
    def title(self) -> str:
        """The nearest heading before it."""
        for around in self.box.lineage[1:]:
            before = around.all[: around.all.index(self.box)]
            if headings := [each for each in before if "heading" in each.kinds]:
                return headings[-1].text
        return ""

    @cached_property
    def words(self) -> frozenset[str]:
        """What its heading, its classes and its first row's classes and links call its records."""
        first = self.rows[0].all if self.rows else []
        links = [place(each.control.href) for each in first if each.control and each.control.href]
        marks = [self.box.marks, *(each.marks for each in first[:1])]
        return terms(" ".join([self.title, *marks, *links[:1]]))


def cells_of(row: OutlineNode) -> list[OutlineNode]:
    return [each for each in row.children if "cell" in each.kinds] or row.texts


def _table(box: OutlineNode) -> Listing:
    lines = [each for each in box.all if "row" in each.kinds and each.inside("table") is box]
    heads = [each for each in lines if all("head" in cell.kinds for cell in cells_of(each))]
    headings = tuple(cell.text for cell in cells_of(heads[0])) if heads else ()
    filled = [each for each in lines if each.text or any(node.control for node in each.all)]
    rows = [each for each in filled if each not in heads and not each.inside("foot")]
    if len(headings) > 1:
        rows = [each for each in rows if len(cells_of(each)) > 1]
    elif len(rows) == 1 and len(rows[0].texts) == 1 and terms(rows[0].text) & _NOTHING:
        rows = []
    return Listing(box, tuple(rows), headings)


def is_row(node: OutlineNode) -> bool:
    """A table row, a list item, or one of several boxes that are built alike."""
    if not node.kinds.isdisjoint(("row", "item")):
        return True
    if not node.parent or len(node.texts) < 2 or node.kinds & {"cell", "inline", "table", "form"}:
        return False
    if node.shape.startswith(("tbody", "thead", "ul", "ol", "dl")):
        return False
    others = [each for each in node.twins[:3] if each is not node]
    is_marked = terms(node.shape) & _CARDS and terms(node.parent.marks) & _LISTS
    return bool(is_marked) or any(_build(each) == _build(node) for each in others)


def _build(node: OutlineNode) -> tuple[str, ...]:
    return tuple(each.shape for each in node.children[:2])


def row_of(node: OutlineNode) -> OutlineNode | None:
    """The record that it belongs to: a menu's or a cell's own items are passed over."""
    rows = (each for each in node.lineage if is_row(each) and len(each.texts) > 1)
    return node.inside("row") or next(rows, None)


@lru_cache(maxsize=8)
def listings(view: OutlinedPage) -> list[Listing]:
    """Those of the content, the largest first."""
    found = [_table(each) for each in view.of_kind("table")]
    found = [each for each in found if not each.box.is_chrome] or found
    for node in view.root.all:
        if node.is_chrome or node.inside("table", "menu") or not node.children:
            continue
        rows = [e for e in node.children if e.text and is_row(e) and not view.is_notice(e)]
        if (
            rows
            and not _is_form(rows)
            and not any("table" in inner.kinds for row in rows for inner in row.all)
        ):
            found.append(Listing(node, tuple(rows)))
    plain_first = [each for each in found if each.is_table or not _is_frame(each, found)]
    return sorted(plain_first, key=lambda each: -each.box.area)


def _is_form(rows: list[OutlineNode]) -> bool:
    """The lines of a form look alike too, but each has a field of its own name."""
    fields = [[e.control for e in row.all if e.control and e.control.takes_value] for row in rows]
    names = [each[0].name for each in fields if each]
    is_labelled = all(name and name in rows[0].lineage[1].text for name in names)
    return 2 * len(set(names)) > len(rows) > 1 and is_labelled


def _is_frame(listing: Listing, others: list[Listing]) -> bool:
    """Boxes that only look alike, and hold lists or forms, are the columns of a layout."""
    if "item" in listing.rows[0].kinds:
        return False
    inner = [each for each in others if each is not listing and listing.box.holds(each.box)]
    is_marked = terms(f"{listing.box.marks}") & _LISTS
    return not is_marked and any(len(each.rows) > len(listing.rows) for each in inner)


@lru_cache(maxsize=8)
def _by_row(view: OutlinedPage) -> dict[OutlineNode, Listing]:
    return {row: each for each in reversed(listings(view)) for row in each.rows}


def listing_of(row: OutlineNode, view: OutlinedPage) -> Listing | None:
    return _by_row(view).get(row)


def main_listing(
    view: OutlinedPage, scopes: list[OutlineNode], about: frozenset[str]
) -> Listing | None:
    """The list that "the table" means in these places; None if that is not plain."""
    found = [
        each
        for each in listings(view)
        if any(scope.holds(each.box) or each.box.holds(scope) for scope in scopes)
    ]
    if view.dialogs:
        found = [each for each in found if view.dialogs[-1].holds(each.box)] or found
    if about and len(found) > 1:
        # A card that is alone in its cell of a grid is no list of its own.
        lone = [e for e in found if len(e.rows) == 1 and any(_nests(e, other) for other in found)]
        marked = [each for each in found if about <= each.words and each not in lone]
        found = marked or found
    found = [each for each in found if each.is_table and each.headings] or found
    found = [each for each in found if not any(_nests(each, other) for other in found)]
    found = [each for each in found if any(e.control for e in each.box.all)] or found  # not totals
    if len(found) > 1 and found[0].box.area < _DOMINANCE * found[1].box.area:
        return None
    return found[0] if found else None


def _nests(inner: Listing, outer: Listing) -> bool:
    return any(row.holds(inner.box) for row in outer.rows)
