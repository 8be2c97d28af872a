"""The checks that say what a route has changed, as far as one page shows it.

Only three kinds of text are ever asserted: what the route entered or picked, sums of money, and
the words of a status. A date, a counter or a reference number is none of these, however stable it
looks today. Labels of fields are left out too, so that renaming one breaks no assertion.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rlbdd.bdd.checks import is_same
from rlbdd.bdd.layout import Layout, Row, says
from rlbdd.bdd.phrases import Check
from rlbdd.bdd.takes import View
from rlbdd.browser.actions import UNIQUE
from rlbdd.words import number, plain, stems

_MONEY = re.compile(
    r"[-−]?(?:[$€£¥₹] ?-?\d[\d.,]*|\d[\d.,]* ?[€£]|"
    r"(?:[A-Z]{3} )?(?:\d{1,3}(?:,\d{3})*\.|\d{1,3}(?:\.\d{3})*,|\d+[.,])\d\d(?: [A-Z]{3})?)"
)
_QUANTITY = re.compile(r"quantity|qty\.?|menge|anzahl|quantité|cantidad|quantità", re.IGNORECASE)
_STATUS = re.compile(r"status|state|stage|zustand|statut|état|estado|stato", re.IGNORECASE)
_TOTAL = re.compile(r"(?<!sub)(?<!sub-)total|gesamt|summe|amount|due", re.IGNORECASE)
_OF_TIME = stems(
    "ago now today yesterday tomorrow second minute hour day week month year monday tuesday "
    "wednesday thursday friday saturday sunday january february march april may june july august "
    "september october november december time date duration elapsed version"
)
_MOST_ROWS, _MOST_CELLS, _MOST_FIGURES, _MOST_TEXTS, _MOST_FIELDS = 3, 5, 3, 2, 8
_MOST_CHANGES = 3  # of a row's cells; with more, it is another thing than it was


def _is_money(text: str) -> bool:
    return bool(_MONEY.fullmatch(text))


def is_plain_wording(text: str) -> bool:
    return bool(stems(text)) and not re.search(r"\d", text) and not stems(text) & _OF_TIME


def _is_status(text: str) -> bool:
    return is_plain_wording(text) and bool(re.fullmatch(r"\w+([ -]\w+){0,2}", text))


def without_digits(text: str) -> str:
    """Those of {unique}."""
    return " ".join(text.replace(UNIQUE, "").split())


@dataclass(frozen=True)
class Facts:
    """`views` are of one page in several replays, of which the first met the cleanest data."""

    views: Sequence[View]
    values: Sequence[str]  # entered, or named by the sentence
    picked: Sequence[str]  # the records that the route chose, by their rows and links
    deed: str  # the name of the last control: "Mark Sent" leads to "Sent"
    start: Layout  # what was to be seen before anything was done
    shows_stored: bool  # its fields were filled by the site, and not by the route
    changes: bool  # the route did more than look
    sought: Sequence[str] = ()  # what it last searched or filtered for

    def _always(self, check: Check) -> bool:
        return all(view.holds(check) for view in self.views)

    @property
    def _view(self) -> View:
        return self.views[0]

    def checks(self) -> list[Check]:
        form = self._form()
        held = [cell for check in form for cell in check.cells]
        rows, listed = self._rows(held)
        told = [*held, *listed, *(cell for check in rows for cell in check.cells)]
        found = (Check("row", cells=(each,)) for each in self.sought if each not in told)
        rows += filter(self._always, found)
        # The sums of a page that was only looked at belong to data that others may change.
        has_own_sums = self.changes or any(map(number, self.values))
        figures = self._figures(told) if has_own_sums else []
        return [*form, *rows, *self._texts(told), *self._statuses(), *figures]

    def _form(self) -> list[Check]:
        held: tuple[str, ...] = ()
        for value in self.values if self.shows_stored else ():
            held += (value,) * self._always(Check("fields", cells=(*held, value)))
        return [Check("fields", cells=held[:_MOST_FIELDS])] if held else []

    def _rows(self, held: Sequence[str]) -> tuple[list[Check], list[str]]:
        """With the values that those rows show."""
        found: list[Check] = []
        told: list[str] = []
        for name in dict.fromkeys((*self.values, *self.picked)):
            if number(name) is not None or name in told:
                continue
            row = self._row_of(name)
            if row and (check := self._presence(name, row)):
                told += self._values_in(row)
                found += [] if {*check.cells} <= {*held} else [check]
            elif self.changes and not row and name in self.picked and self._were(name):
                found += filter(self._always, [Check("no_row", cells=(name,))])
        return found[:_MOST_ROWS], told

    def _were(self, name: str) -> list[Row]:
        first = self._view.first
        return first.rows_with([self._view.expand(name)]) if first else []

    def _row_of(self, name: str) -> Row | None:
        rows = self._view.layout.rows_with([self._view.expand(name)])
        old = {row.text for row in self._were(name)}
        return max(
            (row for row in rows if row.is_record),
            key=lambda row: (row.text not in old, len(self._values_in(row))),
            default=None,
        )

    def _presence(self, name: str, row: Row) -> Check | None:
        were = self._were(name)
        is_same_record = (
            len(were) == len(self._view.layout.rows_with([self._view.expand(name)])) == 1
        )
        outcomes = self._outcomes_in(row, were[0].cells if is_same_record else None)
        cells = [name]
        for cell in dict.fromkeys([*self._values_in(row), *outcomes]):
            if cell != name and self._always(Check("row", cells=(*cells, cell))):
                cells.append(cell)
        cells = cells[: _MOST_CELLS - 1] + cells[_MOST_CELLS - 1 :][-1:]
        # Without its fresh digits a name also fits earlier records, which a full list still shows.
        lasting = tuple(map(without_digits, cells))
        more = Check("more_row", cells=lasting)
        if self.changes and not is_same_record and self._always(more):
            return more
        if len(row.cells) == 1 or (len(cells) == 1 and (were or name in self.picked)):
            return None  # it says no more than that the name is shown
        check = Check("row", cells=lasting if self._sinks(cells, lasting) else tuple(cells))
        return check if self._always(check) else None

    def _sinks(self, fresh: Sequence[str], lasting: Sequence[str]) -> bool:
        """Whether a new record comes after earlier ones, and so will end up on a later page."""
        return any(
            not rows[0].has([view.expand(cell) for cell in fresh])
            for view in self.views
            if (rows := view.layout.rows_with(lasting))
        )

    def _values_in(self, row: Row) -> list[str]:
        named = (*self.values, *self.picked)
        # A bare number is a value only as a whole cell, and not as the day of a date.
        return [
            value
            for value in named
            if any(
                says(cell, self._view.expand(value))
                and (number(value) is None or number(cell) is not None)
                for cell in row.cells
            )
        ]

    def _outcomes_in(self, row: Row, known: Sequence[str] | None) -> Iterator[str]:
        """`known` are its cells before the route changed it."""
        changed = [cell for cell in row.cells if known is not None and cell not in known]
        under = {cell: heading for heading, cell in row.columns}
        states = [
            cell
            for cell in row.cells
            if _is_status(cell) and cell not in row.buttons
            if (cell in changed and len(changed) <= _MOST_CHANGES)
            or stems(cell) <= stems(self.deed)
            or _STATUS.fullmatch(under.get(cell, ""))
        ]
        yield from states[:1]
        amounts = {number(value) for value in self._values_in(row)}
        figures = [
            cell
            for cell in (row.cells if known is None else changed)
            if number(cell) not in amounts
        ]
        yield from (cell for cell in figures if _QUANTITY.fullmatch(under.get(cell, "")))
        sums = [cell for cell in figures if _is_money(cell) and (number(cell) or changed)]
        yield from sums[-1:] if self.changes else ()

    def _texts(self, told: Sequence[str]) -> list[Check]:
        first = self._view.first
        texts = [
            value
            for value in self.values
            if value not in told
            and without_digits(value) not in told
            and number(value) is None
            and len(value) > 2
            and says(self._view.layout.text, self._view.expand(value))
            and not says(self.start.text, value)
            and not (first and says(first.text, value))
        ]
        return [each for text in texts if self._always(each := Check("text", text))][:_MOST_TEXTS]

    def _captioned(self) -> Iterator[tuple[str, str]]:
        """Captions that have one meaning on the page, with what is new beside them."""
        layout, first = self._view.layout, self._view.first
        # A heading is a caption only for as long as its table has a single row.
        columns = {pair for row in layout.rows for pair in row.columns}
        for caption, text in (pair for pair in layout.pairs if pair not in columns):
            is_old = any(text in each.beside(caption) for each in (self.start, first) if each)
            is_lasting = is_plain_wording(caption) or self._is_named(caption)
            if is_lasting and len(caption) <= 30 and not is_old:
                sums = {number(each) for each in layout.beside(caption) if _is_money(each)}
                if len(sums) < 2 and self._always(Check("beside", text, caption=caption)):
                    yield caption, text

    def _is_named(self, caption: str) -> bool:
        """Whether it is a record that the route chose."""
        names = (*self.values, *self.picked)
        return bool(stems(caption)) and any(
            name.startswith(caption) and says(name, caption) for name in names
        )

    def _statuses(self) -> list[Check]:
        return [
            Check("beside", text, caption=caption)
            for caption, text in self._captioned()
            if _STATUS.fullmatch(caption) and _is_status(text) and not self._is_a_field(text)
        ][:1]

    def _is_a_field(self, text: str) -> bool:
        return any(is_same(each.value, text) for each in self._view.page.fields)

    def _figures(self, told: Sequence[str]) -> list[Check]:
        rows = self._view.layout.rows
        labels = {plain(each.name) for each in self._view.page.elements}
        pairs = [
            (caption, text)
            for caption, text in self._captioned()
            if (_is_money(text) or (_QUANTITY.fullmatch(caption) and text.isdecimal()))
            and (plain(caption) not in labels or self._is_named(caption))
            and not any(caption in row.cells and len(row.columns) > 2 for row in rows)
        ]
        by_amount: dict[float | None, Check] = {}
        for caption, text in sorted(
            pairs, key=lambda pair: (not _TOTAL.search(pair[0]), len(pair[0]))
        ):
            is_total = bool(_TOTAL.search(caption))
            if number(text) and (is_total or number(text) not in map(number, told)):
                by_amount.setdefault(number(text), Check("beside", text, caption=caption))
        return list(by_amount.values())[:_MOST_FIGURES]
