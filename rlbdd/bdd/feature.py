"""Scenarios as the text of a feature file, and back through the official Gherkin parser."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from gherkin import Compiler, Parser
from gherkin.errors import ParserError

from rlbdd.bdd.phrases import (
    TABLE_STEP,
    Check,
    NoDefect,
    SignIn,
    Step,
    UnknownStep,
    escaped,
    phrase,
    read,
)
from rlbdd.browser.actions import Action, Locator
from rlbdd.core.formats import FORMAT

MARK = "# rlbdd feature format"


@dataclass(frozen=True)
class Scenario:
    name: str
    steps: tuple[Step, ...]  # without signing in, which is the feature's background
    unverified: str = ""  # why it could not be replayed
    inferred: str = ""  # the evidence for an endpoint that nobody gave
    tags: tuple[str, ...] = ()
    unproven: tuple[str, ...] = ()  # what its sentence asks for, and no reloaded page showed
    after: "Scenario | None" = None  # its set-up, which follows signing in in the background


def _one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _fits_table(step: Step) -> bool:
    """Gherkin runners disagree on escapes in a table, so only text that needs none goes there."""
    if not isinstance(step, Action) or step.kind != "fill" or not step.target:
        return False
    cells = (step.target.text, step.text)
    return step.target == Locator(cells[0]) and all(
        cell and cell == cell.strip() and "|" not in cell and "\\" not in escaped(cell)
        for cell in cells
    )


def _keyword(step: Step) -> str:
    return (
        "When"
        if isinstance(step, Action) and step.kind != "open"
        else "Then"
        if isinstance(step, Check | NoDefect)
        else "Given"
    )


def step_lines(steps: Sequence[Step]) -> Iterator[tuple[list[str], int]]:
    """The lines of each Gherkin step, and how many of `steps` it stands for."""
    last = ""
    for tabular, run in groupby(steps, _fits_table):
        group = list(run)
        for members in [group] if tabular and len(group) > 1 else [[step] for step in group]:
            is_a_note = isinstance(members[0], Check) and members[0].reading
            keyword = last if is_a_note and last else _keyword(members[0])
            lead, last = "And" if keyword == last else keyword, keyword
            if len(members) == 1:
                yield [f"{lead} {phrase(members[0])}"], 1
            else:
                yield [f"{lead} {TABLE_STEP}", *_table(members)], len(members)


def _table(fills: Sequence[Any]) -> list[str]:
    rows = [(escaped(fill.target.text), escaped(fill.text)) for fill in fills]
    left, right = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"  | {name:{left}} | {value:{right}} |" for name, value in rows]


def lines_of(steps: Sequence[Step]) -> list[str]:
    return [line for lines, _ in step_lines(steps) for line in lines]


def background(sign_in: SignIn | None, set_up: Scenario | None) -> list[str]:
    """Its lines, in which every step is a given."""
    lines = lines_of([*filter(None, [sign_in]), *(set_up.steps if set_up else ())])
    return [re.sub(r"^\w+", "And" if at else "Given", line) for at, line in enumerate(lines)]


def write_feature(title: str, sign_in: SignIn | None, scenarios: Sequence[Scenario]) -> str:
    lines = [f"{MARK} {FORMAT}", f"Feature: {_one_line(title)}"]
    set_up = scenarios[0].after if scenarios else None
    if given := background(sign_in, set_up):
        lines += [f"  # The set-up is the scenario: {_one_line(set_up.name)}"] if set_up else []
        lines += ["  Background:", *(f"    {line}" for line in given)]
    for scenario in scenarios:
        lines.append("")
        if scenario.inferred:
            lines += [
                f"  # The endpoint is inferred: {_one_line(scenario.inferred)}.",
                "  @inferred",
            ]
        if scenario.unproven:
            lines.append(
                f"  # Not asserted after a reload: {_one_line('; '.join(scenario.unproven))}."
            )
        if scenario.unverified:
            lines += [f"  # {_one_line(scenario.unverified)}", "  @unverified"]
        if scenario.tags:
            lines.append("  " + " ".join(f"@{tag}" for tag in scenario.tags))
        lines.append(f"  Scenario: {_one_line(scenario.name)}")
        lines += [f"    {line}" for line in lines_of(scenario.steps)]
    return "\n".join(lines) + "\n"


def read_feature(text: str) -> list[list[Step]]:
    """The steps of each scenario, its background included."""
    try:
        document: Any = Parser().parse(text)
    except ParserError as error:
        raise UnknownStep(" ".join(str(error).split())) from error
    return [
        [each for step in pickle["steps"] for each in read(step["text"], table_of(step))]
        for pickle in Compiler().compile({**document, "uri": ""})  # type: ignore[typeddict-item]
    ]


def table_of(step: Any) -> list[list[str]]:
    rows = step.get("argument", {}).get("dataTable", {}).get("rows", [])
    return [[cell["value"] for cell in row["cells"]] for row in rows]


def read_steps(lines: Sequence[str]) -> list[Step]:
    """A line's keyword may be left out."""
    keywords = ("Given ", "When ", "Then ", "And ", "But ", "* ", "|", "#")
    body = [line if line.startswith(keywords) else f"* {line}" for line in map(str.strip, lines)]
    (steps,) = read_feature("\n".join(["Feature: route", "Scenario: route", *body]))
    return steps


def read_route(lines: Sequence[str]) -> list[Action]:
    """The actions of a task's written route."""
    steps = read_steps(lines)
    if stray := [step for step in steps if not isinstance(step, Action)]:
        raise UnknownStep(f"{phrase(stray[0])} is not an action")
    return [step for step in steps if isinstance(step, Action)]
