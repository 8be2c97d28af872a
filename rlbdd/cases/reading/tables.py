"""Cases in a table: CSV as spreadsheets save it, or the rows of a Markdown table."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rlbdd.cases.case import Case, Step
from rlbdd.cases.reading.columns import Unreadable, candidates

_DELIMITERS = ",;\t|"
_NUMBERED = re.compile(r"^\s*(?:step\s*)?(\d+)[.):]\s+", re.IGNORECASE | re.MULTILINE)
_NOTHING = re.compile(r"[-–—]*|n/?a|none", re.IGNORECASE)
_COUNTER = re.compile(r"(step\s*)?[\d.]*", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]


def from_csv(text: str) -> list[Case]:
    delimiter = delimiter_of(text)
    if not delimiter:
        first = next(n for n, line in enumerate(text.split("\n"), 1) if line.strip())
        raise Unreadable(first, 'no row names the columns: add "Action" and "Expected result"')
    return from_rows(list(_rows(text, delimiter)))


def delimiter_of(text: str) -> str:
    """The one that makes a header of some line; empty if none does."""
    lines = text.split("\n")[:200]
    for needed in (("action", "expectation"), ("action",)):
        for line in lines:
            splits = {mark: [each.strip('" ') for each in line.split(mark)] for mark in _DELIMITERS}
            for mark in sorted(splits, key=lambda each: -len(splits[each])):
                if all(candidates(part, splits[mark]) for part in needed):
                    return mark
    return ""


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    lines, done = text.split("\n"), 0
    while done < len(lines):
        rest = (lines[each] + "\n" for each in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, strict=True, skipinitialspace=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            if lines[done].count('"') % 2:
                raise Unreadable(done + 1, "a quotation mark is not closed: close it") from None
            # Typed and not exported, as in: "Saved" is shown
            cells = re.split(rf'{re.escape(delimiter)}(?=(?:[^"]*"[^"]*")*[^"]*$)', lines[done])
            cells, taken = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", each) for each in cells], 1
        yield Row(done + 1, [each.strip() for each in cells])
        done += taken


def from_rows(rows: list[Row]) -> list[Case]:
    rows = [row for row in rows if any(row.cells)]
    headers = [row for row in rows if candidates("action", row.cells)]
    if not headers:
        raise Unreadable(rows[0].line if rows else 1, 'no column is called "Action": name one so')
    header = next((row for row in headers if candidates("expectation", row.cells)), headers[0])
    start = rows.index(header)
    body = [row for row in rows[start + 1 :] if row.cells != header.cells]
    columns = _columns(header, body)
    cases: list[Case] = []
    key = ("", "")
    for row in body:
        if any(row.cells[len(header.cells) :]):
            raise Unreadable(row.line, "this row has more cells than the header: quote its cells")
        cell = {part: "".join(row.cells[at : at + 1]) for part, at in columns.items()}
        own = (cell.get("id") or key[0], cell.get("name") or key[1])
        if not cases or own != key:
            name = " ".join(filter(None, (cell.get("id"), cell.get("name"))))
            cases.append(Case(name, (), given=cell.get("given", "")))
        key = own
        steps = tuple(_steps(cell, row.line))
        cases[-1] = replace(cases[-1], steps=cases[-1].steps + steps)
    if not (cases := [case for case in cases if case.steps]):
        raise Unreadable(header.line, "there is no step under this header: add one")
    return cases


def _columns(header: Row, body: list[Row]) -> dict[str, int]:
    def values(position: int) -> list[str]:
        return ["".join(row.cells[position : position + 1]) for row in body]

    def has_words(position: int) -> bool:
        return not all(map(_COUNTER.fullmatch, values(position)))

    columns: dict[str, int] = {}
    for part in ("action", "expectation", "data", "name", "id", "given"):
        found = candidates(part, header.cells)
        found = list(filter(has_words, found)) if part == "action" and body else found
        if found:
            columns[part] = found[0]
    if "action" not in columns:
        raise Unreadable(header.line, 'no column holds actions: call that one "Action"')
    unknown = [
        heading
        for position, heading in enumerate(header.cells)
        if position not in columns.values() and position > columns["action"] and has_words(position)
    ]
    # Without its expectations, a case would pass whatever the site did.
    if "expectation" not in columns and unknown:
        raise Unreadable(
            header.line, f'no column is called "Expected result": rename "{unknown[0]}", or add one'
        )
    is_one_step_a_row = not any(_NUMBERED.search(each) for each in values(columns["action"]))
    for part in ("id", "name"):
        if part in columns and is_one_step_a_row and len(body) > 1:
            labels, heading = values(columns[part]), header.cells[columns[part]]
            is_plain = not re.search("(?i)case|test|scenario|tc", heading)
            if is_plain and all(labels) and len(set(labels)) == len(labels):
                del columns[part]  # it labels the steps
    return columns


def _items(text: str) -> dict[str, str]:
    """The items of a numbered list in one cell, by number; empty if it holds no such list."""
    lead, *parts = _NUMBERED.split(text)
    items = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    return {} if lead.strip() or len(items) * 2 != len(parts) else items


def _steps(cell: dict[str, str], line: int) -> Iterator[Step]:
    action, expectation, data = (
        "" if _NOTHING.fullmatch(text := cell.get(part, "")) else text
        for part in ("action", "expectation", "data")
    )
    actions, expectations = _items(action), _items(expectation)
    if len(actions) < 2:
        if action or expectation:
            yield Step(next(iter(actions.values()), action), expectation, data, line)
        return
    last = list(actions)[-1]
    # A shorter list that counts from 1 lists what holds at the end.
    if not (last in expectations and expectations.keys() <= actions.keys()):
        expectations = {last: expectation}
    for number, text in actions.items():
        yield Step(text, expectations.get(number, ""), data, line)
