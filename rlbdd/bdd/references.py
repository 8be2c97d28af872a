"""One scenario, named as FEATURE, FEATURE:LINE or FEATURE:NAME."""

import os
from dataclasses import dataclass

from rlbdd.bdd.files import (
    FeatureFile,
    WrittenScenario,
    WrittenStep,
    read_features,
    refuse_unknown_steps,
)
from rlbdd.bdd.phrases import SignIn, Step
from rlbdd.core.errors import UsageError
from rlbdd.language.words import plain

_LISTED = 5


@dataclass(frozen=True)
class Referenced:
    file: FeatureFile
    scenario: WrittenScenario

    @property
    def lines(self) -> tuple[int, ...]:
        scenario = self.scenario
        own = (each.line for each in scenario.steps if not each.in_background)
        return scenario.example_line, scenario.line, *own

    @property
    def where(self) -> str:
        return f"{self.file.path}:{self.scenario.example_line or self.scenario.line}"

    @property
    def sign_in(self) -> SignIn | None:
        """The one that it opens with."""
        first = self.scenario.steps[0].steps[0]
        return first if isinstance(first, SignIn) else None

    @property
    def steps(self) -> list[tuple[WrittenStep, Step]]:
        """All that follow `sign_in`, each with its line of the file."""
        steps = [(written, each) for written in self.scenario.steps for each in written.steps]
        return steps[bool(self.sign_in) :]


def scenario_at(reference: str) -> Referenced:
    """FEATURE is a file or a folder. The line or name may be left out if it has one scenario."""
    colons = [at for at, each in enumerate(reference) if each == ":"]
    ends = (at for at in (len(reference), *colons[::-1]) if os.path.lexists(reference[:at]))
    end = next(ends, len(reference))
    path, which = reference[:end], reference[end + 1 :].strip()
    files = read_features([path], strict=False)
    every = [Referenced(file, scenario) for file in files for scenario in file.scenarios]
    if not every:
        raise UsageError(f"There is no scenario in {path}: add one.")
    found = _fitting(every, which) if which else every
    if len(found) != 1:
        problem = f"names {len(found)} scenarios" if found else "names no scenario"
        known = [f"{each.where} ({each.scenario.name})" for each in found or every]
        listed = ", ".join(known[:_LISTED]) + ", …" * (len(known) > _LISTED)
        raise UsageError(f"{reference} {problem}: give one of {listed}.")
    refuse_unknown_steps(found[0].file, [found[0].scenario])
    return found[0]


def _fitting(every: list[Referenced], which: str) -> list[Referenced]:
    by_line = [each for each in every if which in map(str, filter(None, each.lines))]
    return by_line or [each for each in every if plain(each.scenario.name) == plain(which)]
