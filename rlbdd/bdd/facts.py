"""The checks that say what a route has changed, as far as one page shows it.

Only these are ever asserted: what the route entered or picked, sums of money, quantities, and the
words of a status or of a yes or no. A date, a counter or a reference number is none of these,
however stable it looks today. A field's label is used only where nothing else shows its value,
since renaming the field would break the assertion.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from rlbdd.bdd.layout import Row, TextLayout
from rlbdd.bdd.phrases import Check
from rlbdd.bdd.playback import Snapshot
from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.urls import place
from rlbdd.ground.comparing import is_same, making_up, says
from rlbdd.language.words import number, plain, stems

_MONEY = re.compile(
    r"[-−]?(?:[$€£¥₹] ?-?\d[\d.,]*|\d[\d.,]* ?[€£]|"
    r"(?:[A-Z]{3} )?(?:\d{1,3}(?:,\d{3})*\.|\d{1,3}(?:\.\d{3})*,|\d+[.,])\d\d(?: [A-Z]{3})?)"
)
_QUANTITY = re.compile(r"quantity|qty\.?|menge|anzahl|quantité|cantidad|quantità", re.IGNORECASE)
_STATUS = re.compile(r"status|state|stage|zustand|statut|état|estado|stato", re.IGNORECASE)
_TOTAL = re.compile(r"(?<!sub)(?<!sub-)total|gesamt|summe|amount|due", re.IGNORECASE)
_OF_DATES = stems(
    "ago now today yesterday tomorrow monday tuesday wednesday thursday friday saturday sunday "
    "january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep oct nov dec am pm"
)
_OF_TIME = _OF_DATES | stems(
    "second minute hour day week month year time date duration elapsed version"
)
_YES_OR_NO = re.compile(r"yes|no|true|false|on|off|enabled|disabled|[✓✔✗✘]", re.IGNORECASE)
_MOST_ROWS, _MOST_CELLS, _MOST_FIGURES, _MOST_TEXTS, _MOST_FIELDS = 3, 5, 3, 2, 8
_MOST_CHANGES = 3  # of a row's cells; with more, it is another thing than it was


def _is_money(text: str) -> bool:
    return bool(_MONEY.fullmatch(text))


def is_plain_wording(text: str) -> bool:
    return bool(stems(text)) and not re.search(r"\d", text) and not stems(text) & _OF_TIME


def _is_status(text: str) -> bool:
    return is_plain_wording(text) and bool(re.fullmatch(r"\w+([ -]\w+){0,2}", text))


def _shows(cell: str, value: str) -> bool:
    """A number counts as a cell's only figure, as in "3 nights", and not as the day of a date."""
    is_sole = len(re.findall(r"\d+(?:[.,]\d+)*", cell)) == 1 and not stems(cell) & _OF_DATES
    return says(cell, value) and (number(value) is None or number(cell) is not None or is_sole)


def without_digits(text: str) -> str:
    """Those of {unique}."""
    return " ".join(text.replace(UNIQUE, "").split())


@dataclass(frozen=True)
class Facts:
    """`views` are of one page in several replays, of which the first met the cleanest data."""

    views: Sequence[Snapshot]
    values: Sequence[str]  # entered, or named by the sentence
    picked: Sequence[str]  # the records that the route chose, by their rows and links
    deed: str  # the name of the last control: "Mark Sent" leads to "Sent"
    start: TextLayout  # what was to be seen before anything was done
    shows_stored: bool  # its fields were filled by the site, and not by the route
    changes: bool  # the route did more than look
    sought: Sequence[str] = ()  # what it last searched or filtered for
    entries: Sequence[Outcome] = ()  # the last of each field and box that the route sent

    def _always(self, check: Check) -> bool:
        return all(view.holds(check) for view in self.views)

    @property
    def _view(self) -> Snapshot:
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

    def by_label(self, told: Sequence[str]) -> list[Check]:
        """For the entries that no other check tells of."""
        found: list[Check] = []
        for entry in self.entries:
            assert entry.element
            is_box, label = entry.element.toggles, entry.element.name
            if (label if is_box else entry.action.text) not in told:
                guesses = self._of_box(entry) if is_box else self._of_number(entry)
                found += islice(filter(self._always, guesses), 1)
        return found[:_MOST_FIGURES]

    def _of_number(self, entry: Outcome) -> Iterator[Check]:
        assert entry.element
        value, words = entry.action.text, stems(entry.element.name)
        is_typed_here = any(each.name == entry.element.name for each in self._view.page.fields)
        for caption, text in () if number(value) is None or is_typed_here else self._pairs():
            if stems(caption) and stems(caption) <= words and _shows(text, value):
                yield Check("beside", value, caption=caption)

    def _of_box(self, entry: Outcome) -> Iterator[Check]:
        assert entry.element and entry.action.target
        label, is_on, layout = entry.element.name, entry.action.kind == "check", self._view.layout
        if any(each.name == label for each in self._view.page.elements):
            if self.shows_stored and (self._form() or not self.values):  # and not a blank form
                yield Check("checked" if is_on else "unchecked", target=entry.action.target)
        elif answers := [each for each in layout.beside(label) if _YES_OR_NO.fullmatch(each)]:
            yield Check("beside", answers[0], caption=label)
        elif is_on and not layout.rows_with([label]) and self._is_new(label):
            yield Check("text", label)

    @property
    def _ticked(self) -> list[str]:
        return [it.element.name for it in self.entries if it.element and it.action.kind == "check"]

    @property
    def _earlier(self) -> list[TextLayout]:
        """What was shown before, unless an earlier replay had already set the record so."""
        is_repeated = self.entries and all(
            it.element and (it.element.toggles or is_same(it.element.value, it.action.text))
            for it in self.entries
        )
        is_own_page = "*" in place(self._view.page.url)
        first = None if is_repeated and is_own_page and self.changes else self._view.first
        return [self.start, *filter(None, [first])]

    def _is_new(self, text: str) -> bool:
        """Whether the route has brought it to the page, outside a notice."""
        shown = (each for each in self._view.layout.pieces if not self._is_of_a_notice(each))
        is_old = any(says(each.text, text) for each in self._earlier)
        return says(" ".join(shown), self._view.expand(text)) and not is_old

    def _is_of_a_notice(self, piece: str) -> bool:
        return any(plain(piece) == plain(each.text) for each in self._view.page.notices)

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

    @cached_property
    def _groups(self) -> dict[str, tuple[str, ...]]:
        """The values that rows show only together, as a first name and a last."""
        values = {self._view.expand(each): each for each in self.values}
        return {
            values[text]: tuple(values[each] for each in group)
            for row in self._view.layout.rows
            for group in making_up(row.lines, list(values))
            for text in group
            if not row.has([text])
        }

    def _whole(self, name: str) -> tuple[str, ...]:
        return self._groups.get(name, (name,))

    def _rows_with(self, name: str, layout: TextLayout | None) -> list[Row]:
        if not layout:
            return []
        texts = [self._view.expand(each) for each in self._whole(name)]
        return layout.rows_with(texts) or layout.rows_with([self._view.expand(name)])

    def _were(self, name: str) -> list[Row]:
        return self._rows_with(name, self._view.first)

    def _row_of(self, name: str) -> Row | None:
        rows = self._rows_with(name, self._view.layout)
        old = {row.text for row in self._were(name)}
        return max(
            (row for row in rows if row.is_record),
            key=lambda row: (row.text not in old, len(self._values_in(row))),
            default=None,
        )

    def _presence(self, name: str, row: Row) -> Check | None:
        were = self._were(name)
        is_same_record = len(were) == len(self._rows_with(name, self._view.layout)) == 1
        outcomes = self._outcomes_in(row, were[0].cells if is_same_record else None)
        wholes = [self._whole(name)]
        for whole in map(self._whole, [*self._values_in(row), *outcomes]):
            if whole not in wholes and self._always(Check("row", cells=(*chain(*wholes), *whole))):
                wholes.append(whole)
        cells = list(chain(*wholes[: _MOST_CELLS - 1], *wholes[_MOST_CELLS - 1 :][-1:]))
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
        ticked = [each for each in self._ticked if each not in row.buttons]
        return [
            value
            for value in (*self.values, *self.picked, *ticked)
            if any(_shows(cell, self._view.expand(value)) for cell in row.cells)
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
        texts = [
            value
            for value in self.values
            if value not in told
            and without_digits(value) not in told
            and number(value) is None
            and len(value) > 2
            and self._is_new(value)
        ]
        return [each for text in texts if self._always(each := Check("text", text))][:_MOST_TEXTS]

    def _pairs(self) -> list[tuple[str, str]]:
        # A heading is a caption only for as long as its table has a single row.
        columns = {pair for row in self._view.layout.rows for pair in row.columns}
        return [pair for pair in self._view.layout.pairs if pair not in columns]

    def _captioned(self) -> Iterator[tuple[str, str]]:
        """Captions that have one meaning on the page, with what is new beside them."""
        layout, earlier = self._view.layout, self._earlier
        for caption, text in self._pairs():
            is_old = any(text in each.beside(caption) for each in earlier)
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
