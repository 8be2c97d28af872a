"""Reads a file of goals that were worded for a survey's pages. docs/training.md has its format."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import read_text


class WordedGoal(NamedTuple):
    sentence: str
    page: str  # as `named_pages` has it
    entries: tuple[tuple[str, str], ...]  # each field, and what it gets
    control: str  # that does the deed; empty if arriving or the last entry does


def read_worded_goals(path: Path) -> Iterator[WordedGoal]:
    page = ""
    for number, line in enumerate(map(str.strip, read_text(path).splitlines()), 1):
        if line.startswith("@ "):
            page = line[2:].strip()
        elif line and not line.startswith("#"):
            sentence, *steps = map(str.strip, line.split(" | "))
            control = steps.pop() if steps and " = " not in steps[-1] else ""
            if not page or any(" = " not in each for each in steps):
                raise UsageError(
                    f"{path}, line {number}: under `@ PAGE`, write "
                    "`SENTENCE | FIELD = VALUE | CONTROL`, with one control at most."
                )
            entries = tuple(each.partition(" = ")[::2] for each in steps)
            yield WordedGoal(sentence, page, entries, control)
