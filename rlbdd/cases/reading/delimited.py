"""The rows of CSV, as spreadsheets save it and as people type it."""

import csv
import re
from collections.abc import Iterator

from rlbdd.cases.case import Case
from rlbdd.cases.reading.columns import names_actions, names_expectations
from rlbdd.cases.reading.tables import TableLine, cases_in
from rlbdd.core.documents import Unreadable
from rlbdd.core.text_files import TYPED_BYTES

_DELIMITERS = ",;\t|"


def from_csv(text: str) -> list[Case]:
    delimiter = _delimiter_of(text)
    if not delimiter:
        first = next(n for n, line in enumerate(text.split("\n"), 1) if line.strip())
        raise Unreadable(first, 'no row names the columns: add "Action" and "Expected result"')
    csv.field_size_limit(max(csv.field_size_limit(), TYPED_BYTES))
    return cases_in(list(_rows(text, delimiter)))


def _delimiter_of(text: str) -> str:
    """The one that makes a header of some line; empty if none does."""
    lines = text.split("\n", 200)[:200]
    for needs_both in (True, False):
        for line in lines:
            splits = {mark: [each.strip('" ') for each in line.split(mark)] for mark in _DELIMITERS}
            for mark in sorted(splits, key=lambda each: -len(splits[each])):
                cells = splits[mark]
                if names_actions(cells) and (names_expectations(cells) or not needs_both):
                    return mark
    return ""


def _rows(text: str, delimiter: str) -> Iterator[TableLine]:
    lines = text.split("\n")
    done = int(bool(re.fullmatch(r'"?sep=."?[,;\t]*', lines[0])))  # a word to Excel
    while done < len(lines):
        rest = (lines[each] + "\n" for each in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, strict=True, skipinitialspace=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            if lines[done].count('"') % 2:
                raise Unreadable(done + 1, "a quotation mark is not closed: close it") from None
            # Typed and not exported, as in: "Saved" is shown
            cells = re.findall(
                rf'((?:"[^"]*"|[^"{delimiter}])*+)[{delimiter}]', lines[done] + delimiter
            )
            cells, taken = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", each) for each in cells], 1
        yield TableLine(done + 1, cells)
        done += taken
