"""Cases in an Excel workbook. Each sheet is a table, and each cell is read as it is shown."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from rlbdd.cases.case import Case
from rlbdd.cases.reading.columns import ACTIONS, EXPECTATIONS, Part, names_actions, part_of
from rlbdd.cases.reading.draft import Draft
from rlbdd.cases.reading.tables import TableLine, cases_in
from rlbdd.core.documents import Unreadable
from rlbdd.core.text_files import plain_text

_UNPACKED_BYTES = 50_000_000
_MOST_CELLS = 2_000_000  # up to the last filled one of each row
_MOST_MERGED = 200_000
_RANGE = re.compile(rb"""[<:](?:mergeCell|hyperlink)\s[^<>]*?\bref=["']([^"'<>]*)""")
_NUMBER_FORM = re.compile(r"([^#0?/]*)([#,]*)(0+)(?:\.(0*)(#*))?([^#0?/]*)")
_FRONT_MATTER = re.compile(
    r"(?i)cover|read ?me|(revision |change )?(history|log)|changelog|summary|contents|legend"
)


def from_workbook(content: bytes) -> list[Case]:
    try:
        _refuse_what_cannot_be_read(content)
        with warnings.catch_warnings(action="ignore"):  # of styles and other things that we skip
            shown, written = (
                openpyxl.load_workbook(io.BytesIO(content), data_only=each)
                for each in (True, False)
            )
    except Unreadable:
        raise
    except Exception:  # a damaged workbook raises errors of a dozen kinds
        raise Unreadable(
            1, "this is no workbook, or has a password: save it again as .xlsx"
        ) from None
    cases: list[Case] = []
    for sheet in shown.worksheets:
        try:
            own = _cases_of(sheet, written[sheet.title])
        except Unreadable as error:
            raise Unreadable(f"{sheet.title}:{error.line}", str(error)) from None
        name = sheet.title if len(shown.worksheets) > 1 and len(own) == 1 else ""
        cases += [replace(each, name=each.name or name) for each in own]
    if not cases:
        raise Unreadable(1, 'there is no case: add the columns "Action" and "Expected result"')
    return cases


def _refuse_what_cannot_be_read(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > _UNPACKED_BYTES:
            raise Unreadable(1, f"it unpacks to over {_UNPACKED_BYTES / 1e6:g} MB: split it")
        merged = 0
        for part in map(archive.read, archive.infolist()):
            if b"<xdr:txBody" in part and b"<a:t>" in part:
                raise Unreadable(1, "a text box cannot be read: move its text into a cell")
            for found in _RANGE.findall(part):
                left, top, right, bottom = (each or 0 for each in range_boundaries(found.decode()))
                merged += (abs(right - left) + 1) * (abs(bottom - top) + 1)
        if merged > _MOST_MERGED:
            raise Unreadable(1, f"over {_MOST_MERGED:,} cells are merged: split them")


def _cases_of(sheet: Any, written: Any) -> list[Case]:
    texts, about = dict[tuple[int, int], str](), Draft()
    # Its rows would run to the last cell that was ever formatted, which may be the millionth.
    for place, cell in sheet._cells.items():
        is_unworked = cell.value is None and cell.data_type == "n"
        if is_unworked and written.cell(*place).data_type == "f":
            raise Unreadable(
                cell.row,
                f"the formula in {cell.coordinate} has no saved value: "
                "open the file in a spreadsheet and save it",
            )
        if cell.data_type == "e":
            raise Unreadable(cell.row, f"{cell.coordinate} shows {cell.value}: correct it")
        if text := plain_text(_shown(cell)).strip():
            texts[place] = text
        if cell.comment:
            about.note(cell.comment.text, cell.row, f"the comment on {cell.coordinate}")
    _lower_merged_expectations(sheet, texts)
    rows = list(_rows(texts))
    is_aside = _FRONT_MATTER.fullmatch(sheet.title) or part_of(sheet.title) == Part.NOTE
    # A history of revisions has a "Description" too, and cases may test a page called History.
    has_steps = any(part_of(it) in ACTIONS | EXPECTATIONS for it in texts.values())
    if any(names_actions(row.cells) for row in rows) and (has_steps or not is_aside):
        return cases_in(rows, about)
    if rows and not is_aside:
        raise Unreadable(
            rows[0].line,
            'no column of this sheet is called "Action": name one so, or call the sheet "Readme"',
        )
    for row in rows:
        about.pass_over(" ".join(row.cells), row.line, "this row")
    return []


def _lower_merged_expectations(sheet: Any, texts: dict[tuple[int, int], str]) -> None:
    """One that spans several steps holds after the last of them."""
    headings = {place[1]: place[0] for place, it in texts.items() if part_of(it) in EXPECTATIONS}
    for span in sheet.merged_cells.ranges:
        top = (span.min_row, span.min_col)
        if top in texts and headings.get(span.min_col, span.min_row) < span.min_row:
            texts[span.max_row, span.min_col] = texts.pop(top)


def _rows(texts: dict[tuple[int, int], str]) -> Iterator[TableLine]:
    widths: dict[int, int] = defaultdict(int)
    for row, column in texts:
        widths[row] = max(widths[row], column)
    if sum(widths.values()) > _MOST_CELLS:
        raise Unreadable(1, f"this sheet has over {_MOST_CELLS:,} cells: split it")
    widest = max(widths.values(), default=0)
    for row, width in sorted(widths.items()):
        cells = [texts.get((row, column + 1), "") for column in range(width)]
        yield TableLine(row, cells + [""] * (widest - width) * names_actions(cells))


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, datetime | time):
        return str(value).removesuffix(":00")
    return "" if value is None else str(value).replace("_x000D_", "")


def _number(value: float, form: str) -> str:
    """With the zeros, decimals and signs of its format: 01234, 1.50, 15% and $1,200.00."""
    amount = Decimal(f"{value:.15g}")
    form = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r"\1", form[:100].partition(";")[0])
    found = _NUMBER_FORM.fullmatch(re.sub(r'\[[^\]]*\]|[_*].|["\\]', "", form))
    if not found or not amount.is_finite():
        return f"{amount:f}"
    before, grouping, zeros, fixed, optional, after = found.groups("")
    places = len(fixed + optional)
    size = abs(amount) * (100 if "%" in before + after else 1)
    size = size.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=500))
    whole, _, fraction = f"{size:{',' * (',' in grouping)}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(len(fixed), "0")
    digits = whole.zfill(len(zeros)) + f".{fraction}" * bool(fraction)
    return f"{'-' * (amount < 0)}{before}{digits}{after}"
