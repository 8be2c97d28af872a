"""How a page's text is arranged: which texts share a row, and which stand beside a caption."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from rlbdd.browser.page import Notice
from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.session import Session
from rlbdd.ground.comparing import is_one_of, making_up, might_say
from rlbdd.language.amounts import amount
from rlbdd.language.words import number, plain

_INLINE_CAPTION = re.compile(r"([^:\d]{2,40}): (.+)|([^:\d]{2,40}) ([-$€£¥₹]*\d[\d.,]*(?: ?\S)?)")
_LONGEST_VALUE = 200
_CELLS = ("cell", "term")
_LINES = ("line", "foot")  # of a table; a foot sums up, or has a cell that spans columns
_ROWS = (*_LINES, "item", "card")


@dataclass(frozen=True, eq=False)
class _Block:
    kind: str
    text: str
    parts: tuple["_Block", ...] = ()
    inline: bool = True  # it runs on with the text around it
    raw: str = ""  # of bare text, with the spaces at its ends

    @cached_property
    def filled(self) -> list["_Block"]:
        return [part for part in self.parts if part.text]

    def pieces(self) -> Iterator[str]:
        if self.kind in _CELLS or not self.filled:
            yield self.text
        else:
            for part in self.filled:
                yield from part.pieces()

    def descendants(self) -> Iterator["_Block"]:
        yield self
        for part in self.parts:
            yield from part.descendants()

    def lines(self, without: Container["_Block"] = ()) -> tuple[str, ...]:
        """The texts in it that stand apart from each other."""

        def joined(block: _Block) -> str:
            if block in without:
                return "\n"
            inner = block.raw + "".join(map(joined, block.parts))
            return inner if block.inline else f"\n{inner}\n"

        return tuple(filter(None, (" ".join(each.split()) for each in joined(self).split("\n"))))

    @cached_property
    def buttons(self) -> list["_Block"]:
        return [each for each in self.descendants() if each.kind == "button" and each.text]

    @property
    def is_a_button(self) -> bool:
        return any(each.text == self.text for each in self.buttons)


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _built(node: Any, notices: Container[str], with_unseen: bool) -> tuple[_Block, str]:
    """The block, and its text with the spacing that it has among its neighbours."""
    if isinstance(node, str):
        return _Block("", node.strip(), raw=node), node
    kind, inline, *nodes = node
    if kind == "unseen":
        return _built(nodes[0] * with_unseen, notices, with_unseen)
    built = [_built(each, notices, with_unseen) for each in nodes]
    raw = "".join(text for _, text in built)
    if kind in ("item", "card") and _squeezed(raw) in notices:  # it tells of a record, and is none
        kind = "aside"
    block = _Block(kind, " ".join(raw.split()), tuple(part for part, _ in built), inline)
    return block, raw if inline else f" {raw} "


@dataclass(frozen=True)
class CellValue:
    """What one cell says, or what stands beside a caption. A button's label is no part of it."""

    text: str
    lines: tuple[str, ...]
    caption: str = ""

    def is_(self, wanted: str) -> bool:
        return is_one_of(self.lines, wanted, self.caption)


@dataclass(frozen=True)
class Row:
    """A table row, list item or card."""

    text: str
    cells: tuple[str, ...]
    values: tuple[CellValue, ...]  # one for each cell of a table, else one for all
    inner: tuple["Row", ...] = ()
    buttons: tuple[str, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()  # each cell of a table, with its heading
    is_record: bool = True  # a large box that looks like a card may be a whole part of the page
    is_foot: bool = False
    is_guessed: bool = False  # a box that only looks like its neighbours

    @cached_property
    def lines(self) -> list[str]:
        return [line for value in self.values for line in value.lines]

    def lacks(self, texts: Sequence[str]) -> Iterator[str]:
        """Those that are no whole cell, line or element, alone or with others, nor a figure."""
        for text in texts:
            if is_one_of(self.lines, text) or any(each.is_(text) for each in self.values):
                continue
            if len(texts) < 2 or not any(text in each for each in making_up(self.lines, texts)):
                yield text

    def has(self, texts: Sequence[str]) -> bool:
        return next(self.lacks(texts), None) is None

    def might_have(self, texts: Sequence[str]) -> bool:
        shown = (*self.cells, self.text)
        return all(self.has([text]) or any(might_say(it, text) for it in shown) for text in texts)


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


def _cells_of(line: _Block) -> list[_Block]:
    return [cell for cell in line.parts if cell.kind in _CELLS]


def _lines_of(table: _Block) -> Iterator[_Block]:
    """Its own, and not those of a table within it."""
    for part in table.parts:
        if part.kind in (*_LINES, "head"):
            yield part
        elif part.kind != "table":
            yield from _lines_of(part)


def _naming_buttons(table: _Block) -> set[_Block]:
    """Those that fill a column and differ in every row, as the names of records do."""
    lines = [_cells_of(each) for each in _lines_of(table) if each.kind == "line"]
    columns = list(zip(*lines, strict=False))[: -1 if len(lines) > 1 else 1]
    return {
        button
        for cells in columns
        if all(each.is_a_button for each in cells) and len({it.text for it in cells}) == len(cells)
        for cell in cells
        for button in cell.buttons
    }


def _value_of(block: _Block, caption: str = "", naming: Container[_Block] = ()) -> CellValue:
    lines = block.lines([each for each in block.buttons if each not in naming])
    return CellValue(" ".join(lines), lines, caption)


def _row_of(
    block: _Block, inner: list[Row], headings: Sequence[str], naming: Container[_Block]
) -> Row:
    cells, pieces, text = _cells_of(block), list(filter(None, block.pieces())), block.text
    captions = headings if len(cells) == len(headings) else [""] * len(cells)
    values = [_value_of(cell, name, naming) for cell, name in zip(cells, captions, strict=True)]
    if not cells:
        # A record's name comes first, and may be a button or the label of a box.
        left_out = [each for each in block.buttons if not text.startswith(each.text)]
        for field in block.descendants() if block.kind == "card" else ():
            # Words in a card's fields make it a form or a filter, and no record.
            if field.kind == "field" and field.text in pieces and number(field.text) is None:
                pieces.remove(field.text)
                text = text.replace(field.text, " ", 1)
                left_out.append(field)
        values = [CellValue(text, block.lines(left_out))]
    columns = ((name, cell.text) for name, cell in zip(captions, cells, strict=True))
    return Row(
        text,
        cells=tuple(pieces),
        values=tuple(values),
        inner=tuple(inner),
        buttons=tuple(each.text for each in block.buttons if each not in naming),
        columns=tuple(columns) if len(cells) == len(headings) else (),
        is_record=block.kind != "card" or len(block.text) < _LONGEST_VALUE,
        is_foot=block.kind == "foot",
        is_guessed=block.kind == "card",
    )


def _rows_in(
    block: _Block,
    tables: list[Table],
    headings: Sequence[str] = (),
    naming: Container[_Block] = (),
    own: list[Row] | None = None,
) -> list[Row]:
    """Adds the tables that it passes to `tables`, and the innermost one's lines to `own`."""
    if block.kind in ("aside", "head"):
        return []
    if block.kind == "table":
        head = next((each for each in _lines_of(block) if each.kind == "head"), None)
        headings = [each.text for each in _cells_of(head)] if head else []
        naming, own = _naming_buttons(block), []
    inner = [row for part in block.parts for row in _rows_in(part, tables, headings, naming, own)]
    if block.kind == "table":
        tables.append(Table(tuple(headings), tuple(own or ())))
    if block.kind not in _ROWS or not block.text:
        return inner
    # What holds several whole rows is a list, and their texts do not belong together.
    is_under_headings = block.kind in _LINES and headings
    whole = [row for row in inner if len(row.cells) > 1]
    if len(whole) > 1 and not (
        is_under_headings or (block.kind != "card" and _only_guessed(block))
    ):
        return inner
    # A box of buttons within a row holds its actions, and is no row of its own.
    inner = [
        it for it in inner if set(it.cells) - set(it.buttons) or block.text.startswith(it.text)
    ]
    row = _row_of(block, inner, headings, naming)
    if block.kind in _LINES and own is not None:
        own.append(row)
    return [*inner, row]


def _only_guessed(block: _Block) -> bool:
    """Whether the rows inside are just boxes that look alike, as the parts of one record do."""
    return all(each.kind not in (*_LINES, "item") for each in block.descendants() if each != block)


def _start_of(block: _Block) -> _Block:
    """Of a long part, or one with several tables, only the start is beside what comes before."""
    while block.filled and (
        len(block.text) > _LONGEST_VALUE
        or sum(it.kind == "table" for it in block.descendants()) > 1
    ):
        block = block.filled[0]
    return block


def _pairs_in(block: _Block) -> Iterator[CellValue]:
    parts = [each for each in block.parts if each.text or each.kind == "value"]
    for is_inline, run in () if block.inline else groupby(block.parts, lambda each: each.inline):
        for line in _Block("", "", tuple(run)).lines() if is_inline else ():
            if found := _INLINE_CAPTION.fullmatch(line):
                text = found[2] or found[4]
                yield CellValue(text, (text,), found[1] or found[3])
    if block.kind in _LINES:
        for index, cell in enumerate(parts):
            later = parts[index + 1 :]
            if cell.kind == "term":  # the next term begins another pair
                later = list(takewhile(lambda each: each.kind != "term", later))
            yield from (_value_of(each, cell.text) for each in later)
    elif block.kind not in ("head", "table"):
        for index, part in enumerate(parts[:-1]):
            # Only the caption's own line: "$", "5" and ".00" may each have an element.
            rest = block.text.removeprefix(part.text).strip()
            if not index and len(parts) > 2 and amount(rest):
                yield CellValue(rest, (rest,), part.text)
            elif part.kind != "value":
                yield _value_after(block, part, parts[index + 1])
        if len(parts) == 2 and amount(parts[0].text):  # a figure over its caption
            yield _value_of(parts[0], parts[1].text)


def _value_after(block: _Block, caption: _Block, following: _Block) -> CellValue:
    """With the text that runs on from it: "Acme" is not all of "<b>Acme</b> Holdings"."""
    if not following.inline:
        return _value_of(_start_of(following), caption.text)
    later = block.parts[block.parts.index(following) :]
    run = takewhile(lambda each: each.inline, later)
    return _value_of(_Block("", "", tuple(run)), caption.text)


def _content_of(block: _Block) -> Iterator[str]:
    if block.kind not in ("aside", "field"):
        yield from [block.text] if not block.parts else ()
        for part in block.filled:
            yield from _content_of(part)


def _bare(caption: str) -> str:
    return caption.strip(" :*")


class TextLayout:
    def __init__(
        self,
        tree: Any = None,
        notices: Sequence[Notice] = (),
        is_whole: bool = True,
        with_unseen: bool = False,
    ) -> None:
        self._tree, self._notices, self._with_unseen = tree, notices, with_unseen
        self.is_whole = is_whole  # and not cut off at the script's limit

    @cached_property
    def _root(self) -> _Block:
        notices = {_squeezed(each.text) for each in self._notices}
        return _built(self._tree or "", notices, self._with_unseen)[0]

    @cached_property
    def pieces(self) -> list[str]:
        """Its texts, less those of menus, notices and fields."""
        return list(_content_of(self._root))

    @property
    def text(self) -> str:
        return " ".join(self.pieces)

    @cached_property
    def _arranged(self) -> tuple[list[Row], list[Table]]:
        tables: list[Table] = []
        return _rows_in(self._root, tables), tables

    @property
    def rows(self) -> list[Row]:
        return self._arranged[0]

    @property
    def tables(self) -> list[Table]:
        return self._arranged[1]

    @cached_property
    def _values(self) -> list[CellValue]:
        found = [value for block in self._root.descendants() for value in _pairs_in(block)]
        # A column's heading is the caption of its cell only where the table has a single row.
        for table in self.tables:
            if len(rows := [row for row in table.rows if row.columns or not row.is_foot]) == 1:
                found += rows[0].values
        fitting = (each for each in found if 0 < len(each.caption) <= 80)
        return list(dict.fromkeys(replace(it, caption=_bare(it.caption)) for it in fitting))

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Each text that could be a caption, with a text beside it."""
        return list(dict.fromkeys((it.caption, it.text) for it in self._values if it.text))

    def rows_with(self, texts: Sequence[str]) -> list[Row]:
        """Of rows within rows, the innermost."""
        found = [row for row in self.rows if row.has(texts)]
        return [row for row in found if not any(each.has(texts) for each in row.inner)]

    @cached_property
    def records(self) -> list[Row]:
        """The rows that a person would count: not the lines of a card, nor stray paragraphs."""

        def is_whole(row: Row) -> bool:
            return len(row.cells) > 1 or not row.is_guessed

        whole = [row for row in self.rows if is_whole(row) and not any(map(is_whole, row.inner))]
        is_a_list = (
            len(whole) == 1 and whole[0].is_guessed and len(whole[0].inner) == len(whole[0].cells)
        )
        return list(whole[0].inner) if is_a_list else whole or self.rows_with([])

    def rows_like(self, texts: Sequence[str]) -> list[Row]:
        """Also those that have the texts in longer ones, in buttons, or where they are unseen."""
        widest = TextLayout(self._tree, self._notices, with_unseen=True)
        return self.rows_with(texts) or [row for row in widest.rows if row.might_have(texts)]

    def values_beside(self, caption: str) -> list[CellValue]:
        wanted = plain(_bare(caption))
        return [each for each in self._values if plain(each.caption) == wanted]

    def beside(self, caption: str) -> list[str]:
        return list(dict.fromkeys(it.text for it in self.values_beside(caption) if it.text))


def layout_of(session: Session) -> TextLayout:
    """Of the page as it is now. Frames of other origins are left out."""
    script = read_script(__file__, "layout")
    read = session.browser.evaluate(f"window.__rlbdd && (\n{script})()") or {}
    return TextLayout(read.get("tree"), session.page.notices, read.get("is_whole", False))
