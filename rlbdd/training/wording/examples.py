"""Reads the files of tagged goals and of labels by meaning. docs/text-model.md has their format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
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
    Question,
    Requirement,
    Span,
    parts_of,
)

_PIECE = re.compile(r"\[([a-z]+)(\d*) ([^\[\]]+)\]|([^\[\]]+)")
_BLOCK = re.compile(r"(?:[^\n]*\S[^\n]*\n?)+")


class Piece(NamedTuple):
    text: str
    tag: str = ""
    number: str = ""


class Example(NamedTuple):
    question: Question
    part: Part
    requirement: Requirement | None
    right: list[str]
    wrong: list[str]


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

    def questions(self) -> Iterator[Example]:
        for at, part in enumerate(self.parts if self.lines.get("way") else ()):
            way = [each for each in self.lines["way"][at].split(" > ") if each != "*"]
            yield Example("way", part, None, way, [each for each in self.menu if each not in way])
            kinds: tuple[Question, ...] = ("does", "said")
            for kind in kinds:
                if len(self.lines.get(kind, ())) == len(self.parts):
                    yield Example(kind, part, None, *_sides(self.lines[kind][at]))
            for requirement in part.requirements:
                for line in self.lines.get(self.numbers[requirement.span], ()):
                    yield from _of_requirement(part, requirement, line)


def _listed(text: str) -> list[str]:
    return [each.strip() for each in text.split(" / ") if each.strip()]


def _sides(line: str) -> tuple[list[str], list[str]]:
    right, _, wrong = line.partition(" ! ")
    return _listed(right), _listed(wrong)


def _of_requirement(part: Part, requirement: Requirement, line: str) -> Iterator[Example]:
    if requirement.kind == "flag":
        states = dict(re.findall(r"(?:^| ; )(on|off) (.*?)(?= ; o(?:n|ff) | ! |$)", line))
        on, off, others = (
            _listed(states.get("on", "")),
            _listed(states.get("off", "")),
            _sides(line)[1],
        )
        yield Example("box", part, requirement, on + off, others)
        yield Example("on", part, requirement, on, off)
    elif requirement.kind in ("pick", "about"):
        field, _, options = line.partition(" = ")
        yield Example("field", part, requirement, _listed(field), [])
        yield Example("option", part, requirement, *_sides(options))
    else:
        yield Example("field", part, requirement, *_sides(line))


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
            application, menu = first[1:].strip(), _listed(" ".join(rest).removeprefix("menu:"))
            continue
        tagged, lines = next(iter(rest), ""), defaultdict[str, list[str]](list)
        for key, _, line in (each.partition(": ") for each in rest[1:]):
            lines[key].append(line)
        pieces = [Piece(it[2] or it[3], *it[:2]) for it in _PIECE.findall(tagged)]
        goal = TaggedGoal(application, menu, first[2:].split(", "), pieces, dict(lines))
        if unknown := set(goal.deeds) - set(DEEDS) or {it.tag for it in pieces} - {"", *TAGS}:
            raise UsageError(f"{where}: there is no deed or tag {min(unknown)}.")
        if len(goal.deeds) != len(goal.parts) or len(lines["way"]) not in (0, len(goal.parts)):
            raise UsageError(f"{where}: give one deed for each part, and one `way:` or none.")
        yield goal


def read_meanings(path: Path) -> dict[str, str]:
    """The class of each text."""
    classes, name = dict[str, str](), ""
    for line in (line for _, block in _blocks(path) for line in block):
        if line.startswith("= "):
            name = line[2:]
        else:
            classes |= dict.fromkeys(_listed(line.partition(": ")[2]), name)
    return classes
