"""WebTestPilot-style: a model turns an expectation into comparisons, and we evaluate them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from rlbdd.bdd.formulas import (
    Arithmetic,
    Formula,
    NoValue,
    PageValues,
    Reading,
    Relation,
    Source,
    evaluated,
)
from rlbdd.bdd.phrases import Check, phrase
from rlbdd.browser.actions import UNIQUE
from rlbdd.cases.case import Finding, together
from rlbdd.cases.quoting import quotes_in, sealed
from rlbdd.ground.comparing import says
from rlbdd.llm.describing import fenced, page_in_words, quoted
from rlbdd.llm.model import Model
from rlbdd.llm.replies import Reply, ReplyText

_JUDGE = """You turn the expected result of a test step into comparisons, which a program \
evaluates. State what should hold, even if the page shows otherwise: that is how bugs are found.
A comparison is `left` `relation` `right`, where `right` may be combined with `operand`. \
Each value has a `source`:
- "text": `name` itself.  - "beside": the value next to the caption `name`.
- "field": the content of the field `name`.  - "cell": the column `name` in the row that has `row`.
- "sum": the sum of the column `name`.  - "rows": how many rows have `name`, or all if it is empty.
- "page": the page's whole text.  - "heading".  - "address".
`page` is the number of the page to read it on. Prefer a value of an earlier page to a copy of it.
Set `covers_all` only if the comparisons say all that is expected. Looks, speed and what happens \
off the page cannot be said."""
_MOST_COMPARISONS = 4
_EARLIER_PAGES = 6
_VALUES_TOLD, _ROWS_TOLD = 30, 15


class ValueSource(Reply):
    source: Source
    name: ReplyText = ""
    row: ReplyText = ""
    page: int = 0  # the current one


class Comparison(Reply):
    left: ValueSource
    relation: Relation
    right: ValueSource
    operator: Literal["none"] | Arithmetic = "none"
    operand: ValueSource | None = None


class Comparisons(Reply):
    comparisons: list[Comparison]
    covers_all: bool


class StepPage(NamedTuple):
    """A page as a step met it. The last is the one that the expectation is about."""

    sheet: PageValues
    step: str  # that was then done


def judge(model: Model, expected: str, pages: Sequence[StepPage]) -> Finding:
    """Raises `NoAnswer` if the model gives no comparisons that can be evaluated."""
    told = [
        f"Page {number}{', the current one' * (number == len(pages))}:\n"
        + _in_words(each.sheet, model.settings.page_letters // (1 if number == len(pages) else 4))
        + f"\nThen the tester did: {each.step}" * bool(each.step)
        for number, each in enumerate(pages, 1)
    ]
    reply = model.ask(
        "judge",
        _JUDGE,
        "\n\n".join([*told[-_EARLIER_PAGES - 1 :], f"Expected now: {expected}"]),
        Comparisons,
        narrowed={
            "comparisons": {"maxItems": _MOST_COMPARISONS},
            "page": {"minimum": 1, "maximum": len(pages)},
        },
        check=lambda it: _finding(it, expected, pages),
    )
    return _finding(reply, expected, pages)


def _in_words(sheet: PageValues, letters: int) -> str:
    fields = [(it.name, it.value) for it in sheet.page.fields if it.input_type != "password"]
    lines = [
        f"{source} {quoted(name)}: {quoted(text)}"
        for source, pairs in (("beside", sheet.captioned), ("field", fields))
        for name, text in pairs[:_VALUES_TOLD]
    ]
    for row in sheet.rows[:_ROWS_TOLD]:
        cells = [f"{quoted(name)}: {quoted(text)}" for name, text in row.columns]
        lines.append("row " + ", ".join(cells or map(quoted, row.cells)))
    return page_in_words(sheet.page, letters) + "\n" + fenced("\n".join(lines))


def _finding(reply: Comparisons, expected: str, pages: Sequence[StepPage]) -> Finding:
    """Raises a ValueError for comparisons that cannot be evaluated, or that prove nothing."""
    if not reply.comparisons:
        return Finding("undecided", "the model found no way to check it")
    finding = together(_evaluated(each, pages) for each in reply.comparisons)
    values = (it for each in reply.comparisons for it in (each.left, each.right, each.operand))
    readings = [Reading.of(it.source, it.name, it.row) for it in values if it]
    said = " | ".join(f"{each.name} | {each.row}" for each in readings)
    if finding.verdict == "pass":
        if not reply.covers_all:
            return Finding("undecided", f"the model could check only a part: {finding.evidence}")
        if missing := [each for each in quotes_in(sealed(expected)) if not says(said, each)]:
            raise ValueError(f"no comparison is about {quoted(missing[0])}")
    return replace(finding, evidence=f"by a model's check, {finding.evidence}")


def _evaluated(comparison: Comparison, pages: Sequence[StepPage]) -> Finding:
    operand = comparison.operand if comparison.operator != "none" else None
    if comparison.operator != "none" and not operand:
        raise ValueError("an `operator` needs an `operand`")
    values = [comparison.left, comparison.right, *filter(None, [operand])]
    notes, noted = list[tuple[int, Check]](), dict[str, str]()
    readings = list(_readings(values, pages, notes, noted))
    if readings[0] in readings[1:] or all(each.source in ("text", "noted") for each in readings):
        raise ValueError("a comparison must set a value of the current page against another")
    operator = None if comparison.operator == "none" else comparison.operator
    formula = Formula(readings[0], comparison.relation, readings[1], operator, *readings[2:])
    holds, found = evaluated(formula, pages[-1].sheet, noted)
    check = Check("formula", formula=formula)
    verdict: Literal["pass", "fail"] = "pass" if holds else "fail"
    told = f"{phrase(check)}{'' if holds else ' is false'} ({found})"
    return Finding(verdict, told, (check,), notes=tuple(notes))


def _readings(
    values: Sequence[ValueSource],
    pages: Sequence[StepPage],
    notes: list[tuple[int, Check]],
    noted: dict[str, str],
) -> Iterator[Reading]:
    """A value of an earlier page is noted there, in `notes`, and read from `noted`."""
    for value in values:
        name, row = (each.replace("{unique}", UNIQUE) for each in (value.name, value.row))
        reading, number = Reading.of(value.source, name, row), value.page or len(pages)
        if value.source == "text" and not re.search(r"\w", name):
            raise ValueError('a "text" needs a word or a figure as its `name`')
        if value.source == "text" or number == len(pages):
            yield reading
            continue
        if not 1 <= number <= len(pages):
            raise NoValue(f"there is no page {number}")
        source = "" if value.source in ("beside", "cell") else value.source
        label = " ".join(filter(None, [reading.row, reading.name, source, f"before step {number}"]))
        sheet = pages[number - 1].sheet
        noted[sheet.expand(label)] = sheet.read(reading, {})
        notes.append((number, Check("note", label, reading=reading)))
        yield Reading("noted", label)
