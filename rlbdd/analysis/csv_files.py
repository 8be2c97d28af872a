"""CSV that is safe to open in a spreadsheet, and that still reads after being saved from one."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from rlbdd.analysis.rows import CollectedRow, Damaged
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, refuse_later_format
from rlbdd.core.text_files import MARK, SAVED_BYTES, read_exactly

AnyRow = TypeVar("AnyRow", bound=CollectedRow)
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_CONTROL_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_GROUPED_DIGITS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_NO_FRACTION = re.compile(r"[.,]00?$")
_DECIMAL_COMMA = re.compile(r"-?\d+,\d+([eE][-+]?\d+)?")


def one_line(text: str) -> str:
    return _CONTROL_CODES.sub(" ", text).strip()


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["format", *columns])
    writer.writerows([FORMAT, *(_cell(row.get(name)) for name in columns)] for row in rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        text = one_line(value)
        return f"'{text}" if _FORMULA.match(text) else text
    return int(value) if isinstance(value, bool) else value


def _text_of(path: Path) -> str:
    if not path.is_file():
        raise Damaged(f"{path.name} cannot be read (there is no such file)")
    try:
        return re.sub(r"\r\n?", "\n", read_exactly(path, SAVED_BYTES)[0].lstrip(MARK))
    except UsageError as error:
        raise Damaged(str(error).replace(str(path), path.name).rstrip(".")) from error


def read_rows(path: Path, kind: type[AnyRow], **given: Any) -> list[AnyRow]:
    """The file's rows, checked. `given` supplies columns that the file does not have."""
    try:
        text = _text_of(path).lstrip("\n")
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        lines = list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error as error:
        raise Damaged(f"{path.name} is not CSV") from error
    header = [name.strip().lower() for name in lines[0]] if lines else []
    if "format" not in header:
        raise Damaged(f"The first line of {path.name} does not name the column format")
    if twice := [name for name in kind.model_fields if header.count(name) > 1]:
        raise Damaged(f"{path.name} has the column {twice[0]} twice")
    types = {name: field.annotation for name, field in kind.model_fields.items()}
    texts = [name for name in types if types[name] in (str, str | None)]
    counts = [name for name in types if name not in texts and "float" not in str(types[name])]
    rows = []
    for number, line in enumerate(lines[1:], 2):
        cells = {
            name: bare for name, cell in zip(header, line, strict=False) if (bare := cell.strip())
        }
        if not cells:
            continue
        where = f"Row {number} of {path.name}"
        stated = cells.get("format", "")
        refuse_later_format(int(stated) if stated.isdecimal() else None, path)
        if len(line) < len(header) or any(line[len(header) :]):
            raise Damaged(f"{where} has {len(line)} cells for {len(header)} columns")
        for name in texts:
            if cells.get(name, "").startswith("'") and _FORMULA.match(cells[name]):
                cells[name] = cells[name][1:]
        for name in counts:
            if (cell := cells.get(name, "0")).isdecimal():
                continue
            if _GROUPED_DIGITS.fullmatch(cell):
                raise Damaged(f"{where} has {name}={cell}, which may be in thousands")
            cells[name] = _NO_FRACTION.sub("", cell)
        if delimiter == ";":  # where the comma is the decimal mark
            cells |= {
                name: cell.replace(",", ".")
                for name, cell in cells.items()
                if name not in texts and name not in counts and _DECIMAL_COMMA.fullmatch(cell)
            }
        try:
            rows.append(kind.model_validate(cells | given))
        except ValidationError as error:
            raise Damaged(f"{where} {fault_of(error)}") from None
    return rows


def fault_of(error: ValidationError) -> str:
    first = error.errors()[0]
    key = ".".join(map(str, first["loc"]))
    if first["type"] == "missing":
        return f"has no {key}"
    return f"has {key}={first['input']!r:.40} ({first['msg'].lower()})"
