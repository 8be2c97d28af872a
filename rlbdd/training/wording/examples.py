"""Reads the files of tagged goals and of labels by meaning. docs/text-model.md has their format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import read_text
from rlbdd.language.requirements import (
    ATTACHED,
    DEEDS,
    TAGS,
    Part,
    Requirement,
    Span,
    parts_of,
    with_whole_flags,
)

_PIECE = re.compile(r"\[([a-z]+)(\d*) ([^\[\]]+)\]|([^\[\]]+)")
_BLOCK = re.compile(r"(?:[^\n]*\S[^\n]*\n?)+")
_OF_A_PAGE = ("title", "form", "controls")


class Piece(NamedTuple):
    text: str
    tag: str = ""
    number: str = ""


@dataclass(frozen=True)
class TaggedGoal:
    application: str
    menu: list[str]
    deeds: list[str]
    pieces: list[Piece]
    lines: Mapping[str, list[str]]  # what a page might say, by number or by kind

    @cached_property
    def sentence(self) -> str:
        return "".join(each.text for each in self.pieces)

    @cached_property
    def numbers(self) -> dict[Span, str]:
        """Of every span; empty for one that has none."""
        numbers, start = dict[Span, str](), 0
        for text, tag, number in self.pieces:
            numbers |= {Span(start, start + len(text), tag): number} if tag else {}
            start += len(text)
        return numbers

    @cached_property
    def owners(self) -> dict[Span, Span]:
        main: dict[str, Span] = {}
        for span in sorted(self.numbers, key=lambda it: (it.tag == "role", it.tag == "old")):
            main.setdefault(self.numbers[span], span)
        attached = (each for each in self.numbers if each.tag in ATTACHED)
        return {it: main[self.numbers[it]] for it in attached if main[self.numbers[it]] != it}

    @cached_property
    def parts(self) -> list[Part]:
        return parts_of(self.sentence, list(self.numbers), self.owners)

    @cached_property
    def parts_as_read(self) -> list[Part]:
        return [with_whole_flags(self.sentence, each) for each in self.parts]

    def lines_of(self, requirement: Requirement) -> list[str]:
        own = requirement.span
        spans = (it for it in self.numbers if it.tag == own.tag and own.start <= it.start < own.end)
        return self.lines.get(self.numbers[next(spans)], [])

    def right(self, key: str) -> list[str]:
        """The right labels of its lines of this kind."""
        return [it for line in self.lines.get(key, ()) for it in listed(line.partition(" ! ")[0])]


def listed(text: str) -> list[str]:
    return [each.strip() for each in text.split(" / ") if each.strip()]


def _blocks(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each with where it is."""
    text, line, end = read_text(path), 1, 0
    for found in _BLOCK.finditer(text):
        line, end = line + text.count("\n", end, found.start()), found.start()
        yield f"{path}, line {line}", [each.strip() for each in found[0].strip().splitlines()]


def read_goals(path: Path) -> Iterator[TaggedGoal]:
    application, menu = "", list[str]()
    for where, (first, *rest) in _blocks(path):
        if first.startswith("#"):
            application, menu = first[1:].strip(), listed(" ".join(rest).removeprefix("menu:"))
            continue
        is_a_page = first.startswith("@")
        blocks = _of_page(first[2:], rest) if is_a_page else [(first[2:], *(rest or [""]))]
        for deeds, tagged, *others in blocks:
            lines = defaultdict[str, list[str]](list)
            for key, _, line in (each.partition(": ") for each in others):
                lines[key].append(line)
            pieces = [Piece(it[2] or it[3], *it[:2]) for it in _PIECE.findall(tagged)]
            goal = TaggedGoal(application, menu, deeds.split(", "), pieces, dict(lines))
            if unknown := set(goal.deeds) - set(DEEDS) or {it.tag for it in pieces} - {"", *TAGS}:
                raise UsageError(f"{where}: there is no deed or tag {min(unknown)}.")
            if len(goal.deeds) != len(goal.parts) or len(lines["way"]) not in (0, len(goal.parts)):
                raise UsageError(f"{where}: give one deed for each part, and one `way:` or none.")
            yield goal


def _of_page(way: str, lines: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Each of a page's goals, with the lines that it would have if it stood alone."""
    said = [tuple(map(str.strip, each.split(":", 1))) for each in lines if ":" in each]
    page = {key: text for key, text in said if key in _OF_A_PAGE}
    controls = listed(page.get("controls", ""))
    for deed, text in (each for each in said if each[0] not in _OF_A_PAGE):
        sentence, *steps = map(str.strip, text.split(" | "))
        control = [steps.pop()] if steps and steps[-1] in controls else []
        own = [f"way: {way}", *(f"{key}: {text}" for key, text in page.items())]
        for number, _, entry in (each.partition(" ") for each in steps):
            field, _, setting = entry.partition(" = ")
            own.append(f"{number}: {f'{setting} {field}' if setting in ('on', 'off') else entry}")
        yield deed, sentence, *own, *(f"does: {each}" for each in control)


def read_meanings(path: Path) -> dict[str, str]:
    """The class of each text."""
    classes, name = dict[str, str](), ""
    for line in (line for _, block in _blocks(path) for line in block):
        if line.startswith("= "):
            name = line[2:]
        else:
            classes |= dict.fromkeys(listed(line.partition(": ")[2]), name)
    return classes
