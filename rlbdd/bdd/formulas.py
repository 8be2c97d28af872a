"""Comparisons between the values that pages show. They are data, and are evaluated here."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from rlbdd.bdd.layout import Row, Table, TextLayout, layout_of
from rlbdd.browser.actions import Locator
from rlbdd.browser.locate import NotFound, find
from rlbdd.browser.page import Page
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of
from rlbdd.ground.comparing import measures, might_say, says
from rlbdd.language.amounts import Amount, amount, figures
from rlbdd.language.words import number, plain

Source = Literal["text", "beside", "field", "cell", "sum", "rows", "page", "heading", "address"]
Relation = Literal[
    "equals", "differs from", "contains", "does not contain", "is more than", "is less than"
]
Arithmetic = Literal["plus", "minus", "times"]
_OPERATORS = {"plus": operator.add, "minus": operator.sub, "times": operator.mul}
_HALF_A_CENT, _HAIR = Decimal("0.005"), Decimal("1e-9")
_EXCERPT = 80
_UNDRAWN = "a list draws only the rows in view: filter it"


class NoValue(ValueError):
    """The value is missing or ambiguous, or is no figure where one is needed."""


@dataclass(frozen=True)
class Reading:
    source: Source | Literal["noted"]
    name: str = ""  # the text itself, or the caption, field, column or note
    row: str = ""  # of a cell

    @classmethod
    def of(cls, source: Source, name: str, row: str) -> "Reading":
        """Without the parts that its source has no use for."""
        is_named = source not in ("page", "heading", "address")
        return cls(source, name * is_named, row * (source == "cell"))


@dataclass(frozen=True)
class Formula:
    left: Reading
    relation: Relation
    right: Reading
    operator: Arithmetic | None = None
    operand: Reading | None = None


@dataclass(frozen=True)
class PageValues:
    """A page, to read values from."""

    page: Page
    layout: TextLayout
    expand: Callable[[str], str] = str
    prefix: str = ""  # the path that the whole site lives under

    @classmethod
    def of(cls, session: Session, prefix: str) -> "PageValues":
        return cls(session.page, layout_of(session), session.as_shown, prefix)

    @property
    def rows(self) -> list[Row]:
        """Those of tables, if there are any."""
        return [row for table in self._tables for row in table.rows]

    @property
    def _tables(self) -> list[Table]:
        """Those with headings; or else the page's lists and cards, as one."""
        headed = [each for each in self.layout.tables if each.headings]
        return headed or [Table((), tuple(self.layout.records))]

    @property
    def captioned(self) -> list[tuple[str, str]]:
        """The captions that can be read, figures first."""
        pairs = [pair for pair in self.layout.pairs if re.search(r"[^\W\d]", pair[0])]
        names = [plain(name) for name, _ in pairs]
        single = [(name, text) for name, text in pairs if names.count(plain(name)) == 1]
        return sorted(single, key=lambda pair: number(pair[1]) is None)

    def read(self, reading: Reading, noted: Mapping[str, str]) -> str:
        name, row = self.expand(reading.name), self.expand(reading.row)
        if reading.source in ("sum", "rows") and self.page.clues.has_undrawn_rows:
            raise NoValue(_UNDRAWN)
        match reading.source:
            case "text":
                return name
            case "noted":
                return _only([noted[name]] if name in noted else [], f'note "{name}"')
            case "beside":
                return _only(self.layout.beside(name), f'value next to "{name}"')
            case "field":
                try:
                    field = find(self.page, "fill", Locator(name))
                except NotFound as error:
                    raise NoValue(str(error)) from None
                if field.input_type == "password":
                    raise NoValue(f'"{name}" is a password')
                return field.value
            case "cell":
                return self._cell(name, row)
            case "sum":
                return self._sum(name)
            case "rows":
                return str(self._count(name))
            case "page":
                return self.page.lines
            case "heading":
                return _only(list(self.page.subject[:1]), "heading")
            case "address":
                return "/" + path_of(self.page.url).removeprefix(self.prefix).removeprefix("/")

    def _cell(self, column: str, name: str) -> str:
        rows = [each for each in self.rows if each.has([name])]
        if not rows:
            _refuse_longer_names(self.rows, name)
        return _only(_column(rows, column), f'"{column}" in a row with "{name}"')

    def _sum(self, name: str) -> str:
        tables = [each for each in self._tables if plain(name) in map(plain, each.headings)]
        if len(tables) != 1:
            raise NoValue(f'there is {"more than one" if tables else "no"} column "{name}"')
        rows = _records(tables[0])
        if stray := next((each for each in rows if not each.columns), None):
            raise NoValue(f'the row "{stray.text[:_EXCERPT]}" does not fit the columns')
        cells = [each for each in _column(rows, name) if each]
        return _calculated(lambda *each: sum(each, Decimal()), cells, _unit_of(cells))

    def _count(self, name: str) -> int:
        texts, tables = [name] * bool(name), [_records(each) for each in self._tables]
        if name and not self._tables[0].headings:
            tables = [self.layout.rows_with(texts) or self.layout.rows]
        counts = [count for rows in tables if (count := sum(each.has(texts) for each in rows))]
        if len(counts) > 1:
            raise NoValue(f"{len(counts)} tables have such rows: name a text that only one has")
        if not counts:  # none is a claim of absence
            _refuse_longer_names([row for rows in tables for row in rows], name)
            if self.page.clues.framed and (not name or might_say(self.page.clues.framed, name)):
                raise NoValue("rows are not read in a frame of another origin")
        return sum(counts)


def _refuse_longer_names(rows: list[Row], name: str) -> None:
    for text in (line for row in rows for value in row.values for line in value.lines):
        if name and says(text, name):
            raise NoValue(f'no row has "{name}", only "{text[:_EXCERPT]}", which is longer')


def _only(texts: list[str], what: str) -> str:
    figures_or_words = (_amount(each) or plain(each) for each in texts)
    distinct = {it if isinstance(it, str) else (it.readings, it.units) for it in figures_or_words}
    if len(distinct) != 1:
        raise NoValue(f"there is {'more than one' if texts else 'no'} {what}")
    return texts[0]


def _column(rows: list[Row], name: str) -> list[str]:
    values = (value for row in rows for value in row.values)
    return [each.text for each in values if plain(each.caption) == plain(name)]


def _records(table: Table) -> list[Row]:
    """Without totals, and lines such as "No results" that span the table."""
    return [
        row
        for row in table.rows
        if not (row.is_foot or (table.headings and len(row.values) == 1 and not row.columns))
        and not any(re.fullmatch(r"(sub-?|grand )?totals?:?", plain(it)) for it in row.cells)
    ]


def _amount(text: str) -> Amount | None:
    """Also of "3 items", whose unit is its one word."""
    found = list(figures(text))
    start, end, figure = found[0] if len(found) == 1 else (0, 0, None)
    if not figure:
        return None
    words = plain(f"{text[:start]} {text[end:]}").split()
    if len(words) > 1 or not figure.is_exact:
        return None
    return replace(figure, units=figure.units | set(words))


def _figure(text: str) -> Amount:
    if not (figure := _amount(text)):
        raise NoValue(f'"{text[:_EXCERPT]}" is no figure')
    return figure


def _are_of_one_unit(one: Amount, other: Amount) -> bool:
    units = [set(map(plain, each.units)) for each in (one, other)]
    return units[0] <= units[1] or units[1] <= units[0]


def _unit_of(texts: Sequence[str]) -> str:
    """Their one currency. Words are left out, since "1 item" goes with "2 items"."""
    figures_alone = ((text, each) for text in texts for _, _, each in figures(text) if each)
    with_units = [(text, each) for text, each in figures_alone if each.units]
    for text, figure in with_units:
        if not _are_of_one_unit(figure, with_units[0][1]):
            raise NoValue(f'"{with_units[0][0]}" and "{text}" are not in one unit')
    return " ".join(sorted(with_units[0][1].units, key=len)) if with_units else ""


def _calculated(work: Callable[..., Decimal], texts: Sequence[str], unit: str) -> str:
    """A result that rests on a figure such as "1.500" is written so that it is as doubtful."""
    terms = [_figure(each).readings for each in texts]
    one, other = (work(*(each[way] for each in terms)) for way in (0, 1))
    written = f"{one:.3f}" if one != other else f"{one:.4f}".rstrip("0").rstrip(".")
    if one == other and re.search(r"\.\d{3}$", written):
        written += "0"
    elif one != other and not ((again := amount(written)) and again.readings == (one, other)):
        doubtful = next(text for text, each in zip(texts, terms, strict=True) if each[0] != each[1])
        raise NoValue(_doubt_about(doubtful))
    symbol, _, code = unit.partition(" ")
    is_leading = symbol and symbol not in "%‰" and not symbol.isalpha()
    return f"{symbol}{written} {code}".strip() if is_leading else f"{written} {unit}".strip()


def _doubt_about(text: str) -> str:
    one, other = _figure(text).readings
    return f'"{text}" could be {one.normalize():f} or {other.normalize():f}'


def _as_a_step_means_it(text: str, reading: Reading) -> str:
    """Steps are English, so in a calculation their "1.075" has a decimal point."""
    return f"{text}0" if reading.source == "text" and re.fullmatch(r"-?\d+\.\d{3}", text) else text


def _are_equal(one: str, other: str, tolerance: Decimal, is_a_quantity: bool) -> bool:
    """ "3 items" and "$3.00" equal 3, but not each other. "007" is no figure."""
    first, second = _amount(one), _amount(other)
    if not (first and second) or plain(one) == plain(other):
        return plain(one) == plain(other)
    if first.could_be_a_version and second.could_be_a_version and not is_a_quantity:
        return False
    pairs = zip(first.readings, second.readings, strict=True)
    return _are_of_one_unit(first, second) and all(abs(a - b) < tolerance for a, b in pairs)


def _might_be_equal(one: str, other: str, tolerance: Decimal) -> bool:
    first, second = _amount(one), _amount(other)
    if not (first and second and _are_of_one_unit(first, second)):
        return plain(one) == plain(other)
    return any(abs(a - b) < tolerance for a in first.readings for b in second.readings)


def _is_more(one: str, other: str) -> bool:
    _unit_of([one, other])
    first, second = _figure(one), _figure(other)
    answers = {a > b for a, b in zip(first.readings, second.readings, strict=True)}
    if len(answers) > 1:
        raise NoValue(_doubt_about(one if len(set(first.readings)) > 1 else other))
    return answers.pop()


def evaluated(formula: Formula, sheet: PageValues, noted: Mapping[str, str]) -> tuple[bool, str]:
    """Whether it holds, and the two values that were compared. Raises `NoValue`."""
    left, right = sheet.read(formula.left, noted), sheet.read(formula.right, noted)
    unit = ""
    if formula.operator and formula.operand:
        operand = _as_a_step_means_it(sheet.read(formula.operand, noted), formula.operand)
        terms = [_as_a_step_means_it(right, formula.right), operand]
        unit = "" if formula.operator == "times" else _unit_of(terms)
        right = _calculated(_OPERATORS[formula.operator], terms, unit)
    tolerance = _HALF_A_CENT if formula.operator == "times" else _HAIR
    is_a_quantity = bool(formula.operator) or any(
        each.source == "sum" or (each.source != "text" and measures(each.name))
        for each in (formula.left, formula.right)
    )
    meant = _as_a_step_means_it(left, formula.left), _as_a_step_means_it(right, formula.right)
    match formula.relation:
        case "equals":
            holds = _are_equal(left, right, tolerance, is_a_quantity)
        case "differs from":
            holds = not _might_be_equal(left, right, tolerance)
        case "contains":
            holds = says(left, right, formula.left.name)
        case "does not contain":
            unseen = sheet.page.clues.unseen * (formula.left.source == "page")
            if formula.left.source == "page" and sheet.page.clues.has_undrawn_rows:
                raise NoValue(_UNDRAWN)
            holds = not might_say(left, right) and not (unseen and might_say(unseen, right))
        case "is more than":
            holds = _is_more(*meant)
        case "is less than":
            holds = _is_more(*reversed(meant))
    right = right.replace(unit, "") if unit in left else right  # a result, as a bare figure
    left, right = (" ".join(each[:_EXCERPT].split()) for each in (left, right))
    return holds, f'"{left}" against "{right}"'
