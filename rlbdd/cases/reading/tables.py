"""Cases in a table: each cell goes to a step or to its case's draft."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rlbdd.cases.case import Case
from rlbdd.cases.grammar import is_claim
from rlbdd.cases.reading.asides import (
    VERDICT,
    is_about_testing,
    states_a_check,
    tells_of_a_run,
)
from rlbdd.cases.reading.columns import (
    ACTIONS,
    EXPECTATIONS,
    Part,
    names_actions,
    names_expectations,
    part_of,
)
from rlbdd.cases.reading.draft import Draft, excerpt, not_known
from rlbdd.cases.reading.markup import without_markup
from rlbdd.cases.reading.steps import evened, is_nothing, scripted, steps_in
from rlbdd.core.documents import Unreadable

_COUNTER = re.compile(r"(?i)(step ?)?\d[\d.]*\)?")
_LISTING = re.compile(r"(?im)^(step ?)?\d+[.):]\s")
_NO_TEST = re.compile(r"(?i)pre-?condition|test ?(set|plan)")  # Xray's other types of issue
# What TestRail adds where it repeats a case's steps in one cell.
_CAPTIONS = {"step", "description", "expected", "result", "additional", "info", "references"}


class TableLine(NamedTuple):
    line: int
    cells: list[str]


def cases_in(rows: list[TableLine], outer: Draft | None = None) -> list[Case]:
    about = Draft(outer=outer)
    return [each.case(about.name) for each in drafts_in(rows, about)]


def drafts_in(rows: list[TableLine], about: Draft) -> list[Draft]:
    """What stands above the header goes to `about`."""
    rows = [
        TableLine(line, [evened(without_markup(it.strip())) for it in cells])
        for line, cells in rows
    ]
    rows = [row for row in rows if any(row.cells)]
    headers = [at for at, row in enumerate(rows) if names_actions(row.cells)]
    if not headers:
        raise Unreadable(rows[0].line if rows else 1, 'no column is called "Action": name one so')
    starts = [at for at in headers if names_expectations(rows[at].cells)] or headers[:1]
    for row in rows[: starts[0]]:
        _take_preamble(row, about, is_title=row is rows[0])
    tables: list[tuple[TableLine, list[TableLine]]] = []
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        if not tables or tables[-1][0].cells != rows[start].cells:
            tables.append((rows[start], []))
        tables[-1][1].extend(
            each for each in rows[start + 1 : end] if each.cells != rows[start].cells
        )
    return [each for header, body in tables for each in _Table(header, body).drafts(about)]


def _take_preamble(row: TableLine, about: Draft, is_title: bool) -> None:
    """A title, or labels each with its value."""
    cells = [each for each in row.cells if each]
    cells = [it.strip() for it in cells[0].split(":", 1)] if len(cells) == 1 else cells
    labels = [each.rstrip(": ") for each in cells[::2]]
    if len(cells) % 2 == 0 and Part.UNKNOWN not in map(part_of, labels):
        for label, value in zip(labels, cells[1::2], strict=True):
            about.take(label, value, row.line, f'"{label}" above the header')
    else:
        text = " ".join(filter(None, row.cells))
        take = about.pass_over if is_title else about.note
        take(text, row.line, f'"{excerpt(text)}" above the header')


class _Table:
    def __init__(self, header: TableLine, body: list[TableLine]) -> None:
        self._header, self._headings = header, header.cells
        self._rows = [(row.line, {at: it for at, it in enumerate(row.cells) if it}) for row in body]
        self._values: dict[int, list[str]] = defaultdict(list)
        for line, cells in self._rows:
            if max(cells) >= len(header.cells):
                raise Unreadable(line, "this row has more cells than the header: quote its cells")
            for at, text in cells.items():
                self._values[at].append(text)
        self._parts = [part_of(each) for each in header.cells]
        self._counter: int | None = None  # the column that numbers the steps
        self._settle_parts()
        self._is_qase = "steps_actions" in map(str.lower, header.cells)
        self._types = [at for at, it in enumerate(header.cells) if it.lower() == "issue type"]
        has_expected = {Part.STEP_EXPECTATION, Part.EXPECTATION} & set(self._parts)
        self._runs = {  # the columns of results that tell how an earlier run went
            at
            for at, part in enumerate(self._parts)
            if has_expected and part == Part.RESULT and any(map(tells_of_a_run, self._values[at]))
        }

    def _counts(self, at: int) -> bool:
        return bool(self._values[at]) and all(map(_COUNTER.fullmatch, self._values[at]))

    def _settle_parts(self) -> None:
        """Where the heading leaves it open, the values tell."""
        parts = self._parts
        for at, heading in enumerate(self._headings):
            if (parts[at] in ACTIONS or not heading) and self._counts(at):
                parts[at] = Part.BOOKKEEPING
            if parts[at] == Part.BOOKKEEPING and "step" in heading.lower() and self._counts(at):
                self._counter = at if "shared" not in heading.lower() else self._counter
        if not ACTIONS & set(parts):
            if Part.DESCRIPTION not in parts:
                raise Unreadable(self._header.line, 'no column holds actions: call one "Action"')
            parts[parts.index(Part.DESCRIPTION)] = Part.ACTION
        steps = [
            it for at, part in enumerate(parts) if part <= Part.ENDING for it in self._values[at]
        ]
        for at, heading in enumerate(self._headings):
            values = [each for each in self._values[at] if not is_nothing(each)]
            if parts[at] == Part.UNKNOWN and (
                states_a_check(heading) or (values and not is_about_testing(heading, values, steps))
            ):
                raise not_known(self._what(at), self._header.line)
            if parts[at] == Part.ID and heading.lower() == "id" and self._labels_steps(at):
                parts[at] = Part.BOOKKEEPING
            elif parts[at] == Part.NAME and self._names_steps(at):
                parts[at], self._headings = Part.NOTE, [*self._headings]
                self._headings[at] = "Step title"

    def _is_one_to_a_row(self, at: int) -> bool:
        return len(set(self._values[at])) == len(self._rows) > 1

    def _labels_steps(self, at: int) -> bool:
        names = [each for each, part in enumerate(self._parts) if part == Part.NAME]
        actions = (self._values[each] for each, part in enumerate(self._parts) if part in ACTIONS)
        return (
            self._is_one_to_a_row(at)
            and not any(_LISTING.search(text) for texts in actions for text in texts)
            and (not names or (self._counts(at) and not any(map(self._is_one_to_a_row, names))))
        )

    def _names_steps(self, at: int) -> bool:
        """A title on each row, while the steps count on."""
        return (
            self._counter is not None
            and self._is_one_to_a_row(at)
            and self._is_one_to_a_row(self._counter)
            and not re.search("(?i)case|test|scenario|tc", self._headings[at])
        )

    def _what(self, at: int) -> str:
        heading = self._header.cells[at]
        return f'the column "{excerpt(heading)}"' if heading else f"column {at + 1}"

    def drafts(self, outer: Draft) -> Iterator[Draft]:
        groups = self._groups()
        others = {  # the name of each issue that is no test, by its ids
            text: " ".join(it for each, it in cells.items() if self._parts[each] == Part.NAME)
            for (_, cells), *_ in filter(self._is_no_test, groups)
            for at, text in cells.items()
            if self._parts[at] == Part.ID
        }
        drafts = [self._draft(each, outer, others) for each in groups if not self._is_no_test(each)]
        # A row of bookkeeping alone, as Qase has for each suite, is no case.
        if not (drafts := [each for each in drafts if each.steps or each.texts]):
            raise Unreadable(self._header.line, "there is no step under this header: add one")
        yield from drafts

    def _is_no_test(self, rows: list[tuple[int, dict[int, str]]]) -> bool:
        parts = {self._parts[at] for _, cells in rows for at in cells}
        is_other = any(_NO_TEST.fullmatch(rows[0][1].get(at, "")) for at in self._types)
        return is_other and not parts & {*ACTIONS, *EXPECTATIONS, Part.DATA}

    def _groups(self) -> list[list[tuple[int, dict[int, str]]]]:
        """A case goes on until a row gives another id or name."""
        groups: list[list[tuple[int, dict[int, str]]]] = []
        key: dict[int, str] = {}
        for line, cells in self._rows:
            own = {at: it for at, it in cells.items() if self._parts[at] in (Part.ID, Part.NAME)}
            if not groups or not own.items() <= key.items():
                groups.append([])
                key = own
            groups[-1].append((line, cells))
        return groups

    def _draft(
        self, rows: list[tuple[int, dict[int, str]]], outer: Draft, others: dict[str, str]
    ) -> Draft:
        draft, parts = Draft(rows[0][0], outer), self._parts
        filled = {at for _, cells in rows for at, it in cells.items() if not is_nothing(it)}
        acting = min(
            (at for at in filled if parts[at] in ACTIONS),
            key=lambda at: (parts[at], at),
            default=None,
        )
        is_by_step = acting is not None and parts[acting] == Part.STEP_ACTION
        is_by_step = is_by_step and Part.STEP_EXPECTATION in parts
        repeats, used = [], set(_CAPTIONS)
        for line, cells in rows:
            action, expected, data = "", list[str](), list[str]()
            for at, text in cells.items():
                part = parts[at]
                if is_nothing(text):
                    continue
                if part in ACTIONS and at != acting:
                    repeats.append((line, at, text))
                    continue
                used |= _words(text)
                if at == acting:
                    action = text
                elif at in self._runs and (tells_of_a_run(text) or not is_claim(text)):
                    if not VERDICT.fullmatch(text):
                        draft.show(self._headings[at], text)
                elif part == Part.STEP_EXPECTATION or (part in EXPECTATIONS and not is_by_step):
                    expected.append(text)
                elif part == Part.DATA:
                    data.append(text)
                elif part != part_of(self._headings[at]) and part == Part.BOOKKEEPING:
                    draft.pass_over(text, line, self._what(at))  # it numbers the steps
                elif part in (Part.BOOKKEEPING, Part.UNKNOWN):
                    draft.keep_books(self._headings[at], text, line, self._what(at))
                else:
                    if part == Part.GIVEN and others:
                        text = ";".join(others.get(each.strip(), each) for each in text.split(";"))
                    draft.take(self._headings[at], text, line, self._what(at))
            if action and acting is not None and parts[acting] == Part.SCRIPT:
                draft.steps += scripted(action, line)
                action = ""
            expectation, values = "\n".join(expected), "\n".join(data)
            for step in steps_in(action, expectation, values, line, self._is_qase):
                draft.add(step)
        for line, at, text in repeats:
            if acting is not None and not _words(text) <= used:
                raise Unreadable(
                    line,
                    f"{self._what(at)} has other steps than {self._what(acting)}: "
                    'keep one of them, or call the other "Notes"',
                )
        return draft


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", _LISTING.sub("", text).lower()))
