"""How a page's text is arranged: which texts share a row, and which stand beside a caption."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from rlbdd.browser.page import Notice
from rlbdd.browser.session import Session
from rlbdd.words import mentions, number, plain

_FIGURE = re.compile(r"(?<![\w#/:.,-])-?[$€£¥₹]?-?\d(?:[\d.,]*\d)?(?![\w/:-]|[.,]\d)")
_INLINE_CAPTION = re.compile(r"([^:\d]{2,40}): (.+)|([^:\d]{2,40}) ([-$€£¥₹]*\d[\d.,]*(?: ?\S)?)")
_FRESH_DIGITS = re.compile(r"(?<=[^\W\d])\d{8}(?!\d)")  # {unique}, at the end of a name
_LONGEST_VALUE = 200
_ROWS = ("line", "item", "card")


def says(shown: str, wanted: str) -> bool:
    """Whether `wanted` stands in `shown` as whole words or as a figure: "$3.00" says 3, not 0."""
    amount = number(wanted)
    if amount is None or re.match(r"0\d", wanted):
        if not wanted.strip():
            return not shown.strip()
        return mentions(shown, wanted) or mentions(_FRESH_DIGITS.sub("", shown), wanted)
    units = set(re.sub(r"[\d\s.,-]", "", wanted))
    figures = map(number, _FIGURE.findall(shown.replace("−", "-")))
    return units <= set(shown) and amount in figures


@dataclass(frozen=True, eq=False)
class _Block:
    kind: str
    text: str
    parts: tuple["_Block", ...] = ()

    @cached_property
    def filled(self) -> list["_Block"]:
        return [part for part in self.parts if part.text]

    def pieces(self) -> Iterator[str]:
        if self.kind == "cell" or not self.filled:
            yield self.text
        else:
            for part in self.filled:
                yield from part.pieces()

    def descendants(self) -> Iterator["_Block"]:
        yield self
        for part in self.parts:
            yield from part.descendants()


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _built(node: Any, notices: Container[str]) -> tuple[_Block, str]:
    """The block, and its text with the spacing that it has among its neighbours."""
    if isinstance(node, str):
        return _Block("", node.strip()), node
    kind, inline, *nodes = node
    built = [_built(each, notices) for each in nodes]
    raw = "".join(text for _, text in built)
    if kind in ("item", "card") and _squeezed(raw) in notices:  # it tells of a record, and is none
        kind = "aside"
    block = _Block(kind, " ".join(raw.split()), tuple(part for part, _ in built))
    if not kind and len(block.filled) == 1:
        block = block.filled[0]
    return block, raw if inline else f" {raw} "


@dataclass(frozen=True)
class Row:
    """A table row, list item or card."""

    text: str
    cells: tuple[str, ...]
    inner: tuple["Row", ...] = ()
    buttons: tuple[str, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()  # each cell of a table, with its heading
    is_record: bool = True  # a large box that looks like a card may be a whole part of the page

    def has(self, texts: Sequence[str]) -> bool:
        return all(any(says(each, text) for each in (*self.cells, self.text)) for text in texts)


def _cells_of(line: _Block) -> list[str]:
    return [cell.text for cell in line.parts if cell.kind == "cell"]


def _rows_in(block: _Block, headings: Sequence[str] = ()) -> list[Row]:
    if block.kind in ("aside", "head"):
        return []
    if block.kind == "table":
        headings = next(
            (_cells_of(each) for each in block.descendants() if each.kind == "head"), ()
        )
    inner = [row for part in block.parts for row in _rows_in(part, headings)]
    if block.kind not in _ROWS or not block.text:
        return inner
    # What holds several whole rows is a list, and their texts do not belong together.
    whole = [row for row in inner if len(row.cells) > 1]
    if len(whole) > 1 and not (block.kind != "card" and _only_guessed(block)):
        return inner
    cells, pieces, text = _cells_of(block), list(filter(None, block.pieces())), block.text
    if block.kind == "card":  # words in its fields make it a form or a filter, and no record
        fields = (each.text for each in block.descendants() if each.kind == "field")
        for typed in (each for each in fields if each in pieces and number(each) is None):
            pieces.remove(typed)
            text = text.replace(typed, " ", 1)
    row = Row(
        text,
        cells=tuple(pieces),
        inner=tuple(inner),
        buttons=tuple(each.text for each in block.descendants() if each.kind == "button"),
        columns=tuple(zip(headings, cells, strict=True)) if len(cells) == len(headings) else (),
        is_record=block.kind != "card" or len(block.text) < _LONGEST_VALUE,
    )
    return [*inner, row]


def _only_guessed(block: _Block) -> bool:
    """Whether the rows inside are just boxes that look alike, as the parts of one record do."""
    return all(each.kind not in ("line", "item") for each in block.descendants() if each != block)


def _start_of(block: _Block) -> str:
    while len(block.text) > _LONGEST_VALUE and block.filled:
        block = block.filled[0]
    return block.text


def _pairs_in(block: _Block) -> Iterator[tuple[str, str]]:
    parts = block.filled
    if not parts and (found := _INLINE_CAPTION.fullmatch(block.text)):
        yield found[1] or found[3], found[2] or found[4]
    if block.kind == "table":
        yield from _columns(block)
    elif block.kind == "line":
        yield from (
            (cell.text, later.text) for i, cell in enumerate(parts) for later in parts[i + 1 :]
        )
    elif block.kind != "head":
        for index, part in enumerate(parts[:-1]):
            # Only the caption's own line: "$", "5" and ".00" may each have an element.
            rest = block.text.removeprefix(part.text).strip()
            split = not index and len(parts) > 2 and number(rest) is not None
            yield part.text, rest if split else _start_of(parts[index + 1])
        if len(parts) == 2 and number(parts[0].text) is not None:  # a figure over its caption
            yield parts[1].text, parts[0].text


def _columns(table: _Block) -> Iterator[tuple[str, str]]:
    """A column's heading is the caption of its cell only where the table has a single row."""
    lines = [row.columns for row in _rows_in(table) if row.columns]
    if len(lines) == 1:
        yield from lines[0]


def _content_of(block: _Block) -> Iterator[str]:
    if block.kind not in ("aside", "field"):
        yield from [block.text] if not block.parts else ()
        for part in block.filled:
            yield from _content_of(part)


def _bare(caption: str) -> str:
    return caption.strip(" :*")


class Layout:
    def __init__(self, tree: Any = None, notices: Sequence[Notice] = ()) -> None:
        self._tree = tree
        self._notices = {_squeezed(each.text) for each in notices}

    @cached_property
    def _root(self) -> _Block:
        return _built(self._tree or "", self._notices)[0]

    @cached_property
    def pieces(self) -> list[str]:
        """Its texts, less those of menus, notices and fields."""
        return list(_content_of(self._root))

    @property
    def text(self) -> str:
        return " ".join(self.pieces)

    @cached_property
    def rows(self) -> list[Row]:
        return _rows_in(self._root)

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Each text that could be a caption, with a text beside it."""
        found = (pair for block in self._root.descendants() for pair in _pairs_in(block))
        return list(dict.fromkeys((_bare(name), text) for name, text in found if len(name) <= 80))

    def rows_with(self, texts: Sequence[str]) -> list[Row]:
        """Of rows within rows, the innermost."""
        found = [row for row in self.rows if row.has(texts)]
        return [row for row in found if not any(each.has(texts) for each in row.inner)]

    def beside(self, caption: str) -> list[str]:
        wanted = plain(_bare(caption))
        return [text for name, text in self.pairs if plain(name) == wanted]


@cache
def _script() -> str:
    return (Path(__file__).with_name("js") / "layout.js").read_text(encoding="utf-8")


def layout_of(session: Session) -> Layout:
    """Of the page as it is now. Frames of other origins are left out."""
    return Layout(session.browser.evaluate(f"(\n{_script()})()"), session.page.notices)
