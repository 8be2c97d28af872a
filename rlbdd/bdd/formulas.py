"""Comparisons between the values that pages show. They are data, and are evaluated here."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from rlbdd.bdd.layout import Layout, Row, layout_of, says
from rlbdd.browser.actions import Locator
from rlbdd.browser.locate import NotFound, find
from rlbdd.browser.page import Page
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of
from rlbdd.words import number, plain

Source = Literal["text", "beside", "field", "cell", "sum", "rows", "page", "heading", "address"]
Relation = Literal[
    "equals", "differs from", "contains", "does not contain", "is more than", "is less than"
]
Operator = Literal["plus", "minus", "times"]
_OPERATORS = {"plus": operator.add, "minus": operator.sub, "times": operator.mul}
_HALF_A_CENT = 0.005
_EXCERPT = 80


class Unreadable(ValueError):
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
    operator: Operator | None = None
    operand: Reading | None = None


@dataclass(frozen=True)
class Sheet:
    """A page, to read values from."""

    page: Page
    layout: Layout
    expand: Callable[[str], str] = str
    prefix: str = ""  # the path that the whole site lives under

    @classmethod
    def of(cls, session: Session, prefix: str) -> "Sheet":
        return cls(session.page, layout_of(session), session.expand, prefix)

    @property
    def rows(self) -> list[Row]:
        """Those of tables, if there are any."""
        innermost = self.layout.rows_with([])
        return [row for row in innermost if row.columns] or innermost

    @property
    def captioned(self) -> list[tuple[str, str]]:
        """The captions that can be read, figures first."""
        pairs = [pair for pair in self.layout.pairs if re.search(r"[^\W\d]", pair[0])]
        names = [plain(name) for name, _ in pairs]
        single = [(name, text) for name, text in pairs if names.count(plain(name)) == 1]
        return sorted(single, key=lambda pair: number(pair[1]) is None)

    def read(self, reading: Reading, noted: Mapping[str, str]) -> str:
        name, row = self.expand(reading.name), self.expand(reading.row)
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
                    raise Unreadable(str(error)) from None
                if field.input_type == "password":
                    raise Unreadable(f'"{name}" is a password')
                return field.value
            case "cell":
                cells = _column([each for each in self.rows if each.has([row])], name)
                return _only(cells, f'"{name}" in a row with "{row}"')
            case "sum":
                lines = [each for each in self.rows if not _is_a_total(each)]
                if not (cells := _column(lines, name)):
                    raise Unreadable(f'there is no column "{name}"')
                return _written(sum(_figure(each) for each in cells if each))
            case "rows":
                return str(sum(each.has([name] * bool(name)) for each in self.rows))
            case "page":
                return " ".join([self.page.text, *(each.text for each in self.page.notices)])
            case "heading":
                return _only(list(self.page.subject[:1]), "heading")
            case "address":
                return "/" + path_of(self.page.url).removeprefix(self.prefix).removeprefix("/")


def _only(texts: list[str], what: str) -> str:
    if len({plain(each) if number(each) is None else number(each) for each in texts}) != 1:
        raise Unreadable(f"there is {'more than one' if texts else 'no'} {what}")
    return texts[0]


def _column(rows: list[Row], name: str) -> list[str]:
    return [text for row in rows for heading, text in row.columns if plain(heading) == plain(name)]


def _is_a_total(row: Row) -> bool:
    return any(re.fullmatch(r"(sub-?|grand )?total:?", plain(each)) for each in row.cells)


def _amount(text: str) -> float | None:
    """Also of "3 items" and "EUR 3.00"."""
    figures = [each for each in map(number, text.split()) if each is not None]
    if (whole := number(text)) is not None:
        return whole
    return figures[0] if len(figures) == 1 and len(text.split()) == 2 else None


def _figure(text: str) -> float:
    if (amount := _amount(text)) is None:
        raise Unreadable(f'"{text[:_EXCERPT]}" is no figure')
    return amount


def _written(amount: float) -> str:
    return f"{amount:.4f}".rstrip("0").rstrip(".")


def _are_equal(one: str, other: str, tolerance: float) -> bool:
    """ "3 items" and "$3.00" equal 3, but not each other. "007" is no figure."""
    units = [plain(re.sub(r"[\d\s.,−-]", "", each)) for each in (one, other)]
    are_codes = any(re.match(r"0\d", each.strip()) for each in (one, other))
    if are_codes or None in (_amount(one), _amount(other)):
        return plain(one) == plain(other)
    is_one_unit = units[0] == units[1] or not all(units)
    return is_one_unit and abs(_figure(one) - _figure(other)) < tolerance


def evaluated(formula: Formula, sheet: Sheet, noted: Mapping[str, str]) -> tuple[bool, str]:
    """Whether it holds, and the two values that were compared. Raises `Unreadable`."""
    left, right = sheet.read(formula.left, noted), sheet.read(formula.right, noted)
    if formula.operator and formula.operand:
        operand = sheet.read(formula.operand, noted)
        right = _written(_OPERATORS[formula.operator](_figure(right), _figure(operand)))
    match formula.relation:
        case "equals" | "differs from":
            tolerance = _HALF_A_CENT if formula.operator == "times" else 1e-9
            holds = _are_equal(left, right, tolerance) == (formula.relation == "equals")
        case "contains" | "does not contain":
            holds = says(left, right) == (formula.relation == "contains")
        case "is more than":
            holds = _figure(left) > _figure(right)
        case "is less than":
            holds = _figure(left) < _figure(right)
    return holds, f'"{left[:_EXCERPT]}" against "{right[:_EXCERPT]}"'
