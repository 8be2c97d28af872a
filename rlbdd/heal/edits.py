"""Writes a scenario's new route into its file, and leaves every other byte as it was."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rlbdd.bdd.files import FeatureFile, WrittenScenario, WrittenStep, dialect_of, with_text
from rlbdd.bdd.phrases import Step, escaped, phrase
from rlbdd.browser.actions import Action, Locator
from rlbdd.browser.overlays import Dismiss
from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import MARK

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"|[“„]([^“”]*)[”“]')
_CELL = re.compile(r"(?<=\|)(?:[^|\\]|\\.)*(?=\|)")
_PLACEHOLDER = re.compile(r"<([^<>]+)>")


class Unwritable(Exception):
    """The route cannot be put in this file without changing what its other parts mean."""


@dataclass(frozen=True)
class Placed:
    """A step of the new route."""

    step: Step
    origin: int | None = None  # the index of the old step that it stands for
    completes: bool = False  # it is new, and belongs with the step before it
    guess: bool = False


@dataclass(frozen=True)
class _Slot:
    """Where an old step is written."""

    step: Step
    written: WrittenStep
    line: int  # of its row, in a table


def steps_of(scenario: WrittenScenario) -> tuple[Step, ...]:
    return tuple(step for written in scenario.steps for step in written.steps)


def lines_in(text: str) -> list[str]:
    return _LINE.findall(text)


def _slots(scenario: WrittenScenario) -> list[_Slot]:
    return [
        _Slot(step, written, line)
        for written in scenario.steps
        for step, line in zip(written.steps, written.row_lines or [written.line], strict=True)
    ]


def rewritten(file: FeatureFile, number: int, route: Sequence[Placed]) -> FeatureFile:
    """The file with this route in place of the steps of its scenario of that number."""
    text = _Editor(file, file.scenarios[number]).text_with(route)
    try:
        text.encode(file.encoding)
        changed = with_text(file, text)
    except UnicodeEncodeError:
        raise Unwritable(f"{file.encoding} lacks a letter of it: save the file as UTF-8") from None
    except UsageError as error:
        raise Unwritable(str(error)) from None
    if steps_of(changed.scenarios[number]) != tuple(each.step for each in route):
        raise Unwritable("the file would not read back as that route")
    return changed


class _Editor:
    def __init__(self, file: FeatureFile, scenario: WrittenScenario) -> None:
        self._lines = ["", *lines_in(file.text)]  # so that they count from 1
        self._scenario = scenario
        self._slots = _slots(scenario)
        self._example = dict(scenario.example)
        self._ending = next(iter(re.findall(r"\r\n|\r|\n", file.text)), "\n")
        _, dialect = dialect_of(file.text.lstrip(MARK).splitlines())
        self._and, self._when = (
            next(each for each in words if each.strip() != "*")
            for words in (dialect.and_keywords, dialect.when_keywords)
        )
        self._continuing = {
            each.strip().lower() for each in dialect.and_keywords + dialect.but_keywords
        }
        self._out: dict[int, list[str]] = {}  # what stands in place of a line

    def text_with(self, route: Sequence[Placed]) -> str:
        fixed = _in_order(route)
        leading, trailing = self._attached(route, fixed)
        staying = {each.origin: each for each in route if each.origin in fixed}
        owed = ""  # the keyword of a dropped step, which an "And" after it must take over
        for written in self._scenario.steps:
            indices = [at for at, slot in enumerate(self._slots) if slot.written is written]
            items = [
                (self._slots[at].line, each, each is staying.get(at))
                for at in indices
                for each in (*leading[at], staying.get(at), *trailing[at])
                if each
            ]
            continues = written.keyword.lower() in self._continuing
            keyword = owed if owed and continues else self._keyword(written)
            owed = "" if items or written.in_background else keyword * (bool(owed) or not continues)
            self._write(written, items, keyword)
        self._keep_placeholders()
        return "".join(self._joined())

    def _attached(
        self, route: Sequence[Placed], fixed: set[int]
    ) -> tuple[dict[int, list[Placed]], dict[int, list[Placed]]]:
        """The steps that go before an old step, and those that go after one."""
        leading: dict[int, list[Placed]] = defaultdict(list)
        trailing: dict[int, list[Placed]] = defaultdict(list)
        shared = [slot.written.in_background for slot in self._slots]
        for at, each in enumerate(route):
            if each.origin in fixed:
                continue
            earlier = [one.origin for one in route[:at] if one.origin is not None]
            later = [one.origin for one in route[at:] if one.origin is not None]
            is_shared = shared[
                earlier[-1] if not later or (each.completes and earlier) else later[0]
            ]
            before = [one for one in earlier if one in fixed and shared[one] == is_shared][-1:]
            after = [one for one in later if one in fixed and shared[one] == is_shared][:1]
            is_action = bool(after) and isinstance(self._slots[after[0]].step, Action)
            if before and (not is_action or (each.completes and not leading[after[0]])):
                trailing[before[0]].append(each)
            else:
                leading[after[0] if after else shared.index(is_shared)].append(each)
        return leading, trailing

    def _keyword(self, written: WrittenStep) -> str:
        """As it is typed, with the space after it."""
        bare = self._lines[written.line].lstrip()
        rest = bare[len(written.keyword) :]
        return bare[: len(bare) - len(rest.lstrip())]

    def _write(
        self, written: WrittenStep, items: list[tuple[int, Placed, bool]], keyword: str
    ) -> None:
        """`items` are the steps that take its place, each with its line and whether it stays."""
        head, own = self._lines[written.line], self._keyword(written)
        indent, said = head[: len(head) - len(head.lstrip())], self._text_of(head, own)
        going_on = own if own.strip() == "*" else self._and
        is_action = isinstance(written.steps[0], Action)
        for line in (written.line, *written.row_lines):
            self._out[line] = []
        in_table = False
        for place, (line, each, stays) in enumerate(items):
            slot = None if each.origin is None else self._slots[each.origin]
            lead = going_on if place else keyword
            is_row = bool(slot and slot.written is written and written.row_lines) and _fits_a_table(
                each.step
            )
            if slot and is_row:
                if not in_table:
                    opening = head if lead == own else indent + lead + said
                    self._out[line if place else written.line].append(opening)
                self._out[line].append(self._row(slot, each))
            elif slot and stays and each.step == slot.step:
                self._out[line].append(head if place or lead == own else indent + lead + said)
            else:
                is_first_new = not stays and all(earlier[2] for earlier in items[:place])
                keeps_its_lead = is_action or isinstance(each.step, Dismiss)
                if is_first_new and not keeps_its_lead and own.strip() != "*":
                    lead = self._when
                self._out[line].append(indent + lead + self._phrase(each))
            in_table = is_row

    @staticmethod
    def _text_of(line: str, keyword: str) -> str:
        return line.lstrip()[len(keyword) :].rstrip("\r\n")

    def _row(self, slot: _Slot, placed: Placed) -> str:
        assert isinstance(placed.step, Action) and placed.step.target
        row = self._lines[slot.line]
        return (
            row
            if placed.step == slot.step
            else _with_cell(row, 0, escaped(placed.step.target.text))
        )

    def _raw_texts(self, slot: _Slot) -> list[str]:
        """The quoted texts or cells of a step, with an outline's placeholders still in them."""
        line = self._lines[slot.line]
        if slot.written.row_lines:
            return [each.strip() for each in _CELL.findall(line)]
        return [straight or curly for straight, curly in _QUOTED.findall(line)]

    def _filled(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: self._example.get(found[1], found[0]), text)

    def _phrase(self, placed: Placed) -> str:
        """With the outline's placeholders put back."""
        said = phrase(placed.step)
        own = [] if placed.origin is None else [self._slots[placed.origin]]
        if not self._example or (own and own[0].written.in_background):
            return said
        known = {escaped(value): f"<{name}>" for name, value in self._example.items() if value}
        texts = [each for slot in self._slots for each in self._raw_texts(slot) if "<" in each]
        texts += [each for slot in own for each in self._raw_texts(slot)]
        known |= {self._filled(each): each for each in texts}
        if own and self._renames_a_cell(placed, own[0]):
            return self._text_of(self._lines[own[0].line], self._keyword(own[0].written))
        return _QUOTED.sub(lambda found: f'"{known.get(found[1], found[1])}"', said)

    def _renames_a_cell(self, placed: Placed, slot: _Slot) -> bool:
        """A control that the Examples name, and that no other step uses, is renamed there."""
        old, new = slot.step, placed.step
        if not (isinstance(old, Action) and isinstance(new, Action) and old.target and new.target):
            return False
        renamed = phrase(old).replace(
            f'"{escaped(old.target.text)}"', f'"{escaped(new.target.text)}"'
        )
        used = [each for one in self._slots for each in self._raw_texts(one)]
        for column, (name, value) in enumerate(self._scenario.example):
            is_label = value == escaped(old.target.text) and f"<{name}>" in self._raw_texts(slot)
            is_alone = sum(f"<{name}>" in each for each in used) == 1
            if is_label and is_alone and renamed == phrase(new) and not slot.written.row_lines:
                line = self._scenario.example_line
                row = self._out.get(line, [self._lines[line]])[0]
                self._out[line] = [_with_cell(row, column, escaped(new.target.text))]
                return True
        return False

    def _keep_placeholders(self) -> None:
        """Or every row of the Examples would test the same."""
        lines = {
            line
            for slot in self._slots
            for line in (slot.line, slot.written.line)
            if isinstance(slot.step, Action)
        }
        old = " ".join(self._lines[line] for line in lines)
        new = " ".join(
            each
            for slot in self._slots
            for line in {slot.line, slot.written.line}
            for each in self._out[line]
            if line in lines or each != self._lines[line]
        )
        if lost := [
            name for name in self._example if f"<{name}>" in old and f"<{name}>" not in new
        ]:
            raise Unwritable(f"it would no longer use <{lost[0]}> of the Examples")

    def _joined(self) -> Iterator[str]:
        for number, line in enumerate(self._lines):
            written = self._out.get(number, [line])
            ending = line[len(line.rstrip("\r\n")) :]
            for at, each in enumerate(written, 1):
                yield each.rstrip("\r\n") + (
                    ending if at == len(written) else ending or self._ending
                )


def _in_order(route: Sequence[Placed]) -> set[int]:
    """The most old steps that can stay where they are written."""
    origins = [each.origin for each in route if each.origin is not None]
    blocks = SequenceMatcher(None, origins, sorted(origins), autojunk=False).get_matching_blocks()
    return {each for start, _, size in blocks for each in origins[start : start + size]}


def _fits_a_table(step: Step) -> bool:
    if not isinstance(step, Action) or step.kind != "fill" or not step.target:
        return False
    name = step.target.text
    return step.target == Locator(name) and "|" not in name and "\\" not in escaped(name)


def _with_cell(row: str, column: int, text: str) -> str:
    cell = list(_CELL.finditer(row))[column]
    return row[: cell.start()] + f" {text} ".ljust(len(cell[0])) + row[cell.end() :]
