"""A total that is not the sum of its lines, however they are read."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.clues import Line, Total
from rlbdd.browser.lists import is_paged
from rlbdd.browser.outcome import Route
from rlbdd.browser.page import Page
from rlbdd.browser.urls import path_of
from rlbdd.defects.base import Oracle, Symptom, section_of, short, visit_of
from rlbdd.language.words import number, stems

_MOST_ADJUSTMENTS = 7
_SUBTOTAL = re.compile("sub-? ?total", re.IGNORECASE)
_STRUCK = re.compile("cancel|refund|void|declin|reject|fail|draft", re.IGNORECASE)
_UNSTATED = stems("incl including inc plus after estimated approx per")


class Totals(Oracle):
    kinds = ("wrong_total",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        page = last.after
        if not page.clues.totals or is_paged(page):
            return
        # Until a form is sent, its totals may lag behind its fields.
        visit = [] if last.moved or last.reloaded else visit_of(route)
        kinds = [
            each.action.kind in ENTRIES
            for each in visit
            if each.writes or each.action.kind in ENTRIES
        ]
        for total in page.clues.totals:
            lines = [each for each in total.lines if each.is_item]
            may_lag = kinds[-1:] == [True] and any(len(_amounts(each)) < 3 for each in lines)
            if not may_lag and not adds_up(total):
                yield _symptom(total, page)
                return


def _amount(figure: str) -> float | None:
    return number(re.sub(r"[\s%)]", "", figure).replace("−", "-").replace("(", "-"))


def _amounts(line: Line) -> list[float]:
    return [amount for each in line.figures if (amount := _amount(each)) is not None]


def _sums(lines: Sequence[Line]) -> Iterator[float]:
    """Of each column, counted from either side, and of each product of two."""
    rows = [amounts for each in lines if (amounts := _amounts(each))]
    width = min(map(len, rows), default=0)
    for columns in (range(-1, -width - 1, -1), range(width)):
        yield from (sum(row[column] for row in rows) for column in columns)
        for one, other in combinations(columns[:4], 2):
            yield sum(row[one] * row[other] for row in rows)


def _line_sums(lines: Sequence[Line]) -> Iterator[float]:
    """Where each line has a total of its own, a unit price or a quantity is no excuse."""
    rows = [_amounts(each) for each in lines]

    def has_own_total(row: list[float]) -> bool:
        return any(abs(a * b - row[-1]) < 0.011 for a, b in combinations(row[:-1], 2))

    if rows and all(map(has_own_total, rows)):
        yield sum(row[-1] for row in rows)
    else:
        yield from _sums(lines)


def adds_up(total: Total) -> bool:
    stated = _amount(total.amount)
    # Whatever follows a subtotal adjusts it.
    subtotals = (n for n, each in enumerate(total.lines) if _SUBTOTAL.match(each.text))
    end = max(subtotals, default=len(total.lines))
    items = [each for each in total.lines[:end] if each.is_item]
    others = [each for n, each in enumerate(total.lines) if n >= end or not each.is_item]
    if (
        stated is None
        or len(others) > _MOST_ADJUSTMENTS
        or stems(f"{total.label} {total.rest}") & _UNSTATED
    ):
        return True
    bases = [amount for each in others if "total" in each.text.lower() for amount in _amounts(each)]
    is_money = any(sign in total.amount for sign in "$€£¥₹.,")
    last_group = [each for each in items if each.group == items[-1].group]
    standing = [each for each in last_group if not _STRUCK.search(each.text)]
    for lines in filter(None, (items, last_group, standing)):
        bases += _line_sums(lines) if is_money else [*_sums(lines), len(lines)]
    if not bases:
        return True
    shows_no_fraction = re.sub(r"\D", "", total.amount) == f"{abs(stated):.0f}"
    slack = 1 if is_money and shows_no_fraction else 0.011 * max(len(total.lines), 1)
    for base in bases:
        choices = [[0.0, *_adjustments(each, base)] for each in others]
        if any(abs(base + sum(chosen) - stated) <= slack for chosen in product(*choices)):
            return _needs_no_adjustment(total, others, base, stated, slack)
    return False


def _needs_no_adjustment(
    total: Total, others: Sequence[Line], base: float, stated: float, slack: float
) -> bool:
    """Tax may be included already, but a listed discount or delivery charge must count."""
    due = [
        each
        for each in others[-3:]
        if stems(each.text) & stems("discount shipping delivery")
        and not stems(each.text) & stems("total incl included free saved")
    ]
    is_final = "sub" not in total.label.lower()
    follows_subtotal = bool(others and _SUBTOTAL.match(others[0].text))
    is_left_out = abs(base - stated) <= slack and any(
        _amounts(each)[-1:] not in ([], [0.0]) for each in due
    )
    cancels_out = len([each for each in others[1:] if any(_amounts(each))]) > 1
    return not (is_final and follows_subtotal and is_left_out and not cancels_out)


def _adjustments(line: Line, base: float) -> list[float]:
    figure = line.figures[-1]
    amount = _amount(figure) or 0.0
    amount = base * amount / 100 if figure.endswith("%") else amount
    return [amount, -amount]


def _symptom(total: Total, page: Page) -> Symptom:
    message = f'"{total.label}" is {total.amount} on {path_of(page.url)}, '
    message += "which is not the sum of its lines"
    evidence = tuple(
        f"{short(each.text, 60)} ({', '.join(each.figures)})" for each in total.lines[:12]
    )
    return Symptom(
        "wrong_total",
        f"{total.label} in {section_of(page.url)}",
        "high",
        message,
        evidence,
        ref=total.ref,
    )
