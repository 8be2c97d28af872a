"""Heals the scenarios of a file in turn. A change to shared steps must suit all who share them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rlbdd.bdd.files import FeatureFile
from rlbdd.heal.edits import steps_of
from rlbdd.heal.scenario import HealResult, heal_scenario
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.walker import HealingSite


class FileHealing:
    """`file` and `results` are whole after each outline or scenario."""

    def __init__(self, stage: HealingSite, past: PastRepairs, file: FeatureFile) -> None:
        self._stage, self._past = stage, past
        self.original = self.file = file
        self.results: dict[int, HealResult] = {}  # by the scenario's number in the file

    def __iter__(self) -> Iterator[int]:
        scenarios = self.original.scenarios
        for _, rows in groupby(range(len(scenarios)), lambda number: scenarios[number].line):
            numbers = list(rows)
            self._mend(numbers)
            yield from numbers

    def _mend(self, numbers: list[int]) -> None:
        file, results = self.file, dict[int, HealResult]()
        passed_in = dict.fromkeys(self.results, file)
        for number in numbers:
            began = self._stage.actions
            result, file = heal_scenario(self._stage, self._past, file, number)
            results[number] = replace(result, actions=self._stage.actions - began)
            passed_in[number] = file
        failure = next((each.cause for each in results.values() if each.failed), "")
        if file is not self.file and not failure:
            failure = self._spoilt(file, self.results | results, passed_in)
        if failure:
            cause = f"its repair does not suit another that shares its steps: {failure}"
            for number, result in results.items():
                if result.status != "skipped" and not result.failed and self._differs(file, number):
                    results[number] = replace(result, status="unhealed", cause=cause)
        else:
            self.file = file
            for number, result in (self.results | results).items():
                if result.status == "passed" and self._differs(file, number):
                    results[number] = replace(
                        result, status="healed", note="Shared steps were mended."
                    )
        self.results |= results

    def _differs(self, file: FeatureFile, number: int) -> bool:
        return steps_of(file.scenarios[number]) != steps_of(self.original.scenarios[number])

    def _spoilt(
        self, file: FeatureFile, results: dict[int, HealResult], passed_in: dict[int, FeatureFile]
    ) -> str:
        """Why a scenario that has passed no longer does, now that its steps have changed."""
        for number, result in results.items():
            steps = steps_of(file.scenarios[number])
            has_passed = not result.failed and result.status != "skipped"
            if has_passed and steps != steps_of(passed_in[number].scenarios[number]):
                _, failure = self._stage.replay(steps)
                if failure:
                    return failure
        return ""
