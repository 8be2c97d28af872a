"""The committed results, read as the paper needs them."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from rlbdd.analysis import Study
from rlbdd.analysis.contests import Contest, without_hints
from rlbdd.analysis.intervals import Sample
from rlbdd.analysis.measures import Finished

UNSEEN = "wagtail"  # nothing was tuned on it before the study


class Sources:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._studies: dict[str, Study] = {}

    def study(self, name: str) -> Study:
        """Refuses one with a run that did not finish, which every mean would silently leave out."""
        if name not in self._studies:
            study = Study(self.folder / name)
            if any(run.status != "finished" for run in study.tables.runs):
                raise ValueError(f"Finish the study {name} first. {study.census}")
            self._studies[name] = study
        return self._studies[name]

    def table(self, name: str) -> pd.DataFrame:
        return pd.read_csv(self.folder / f"{name}.csv")

    def shortest(self, contest: Contest) -> float:
        """The actions of the task's written route."""
        routes = {each.title: each for each in self.study("shortest").contests}
        return float(values([routes[contest.title]], "scripted", "actions_to_goal").min())


def ours_and_real(contests: Sequence[Contest]) -> tuple[list[Contest], list[Contest]]:
    """The ledger's figures are never pooled with those of real applications."""
    ours = [each for each in contests if each.site == "ledger"]
    return ours, [each for each in contests if each.site != "ledger"]


def runs(contests: Iterable[Contest], arm: str) -> list[Finished]:
    entries = (entry for each in contests for entry in each.entries.values())
    return [run for entry in entries if without_hints(entry.arm) == arm for run in entry.runs]


def values(contests: Iterable[Contest], arm: str, measure: str) -> Sample:
    """One for each run, at its task's budget."""
    entries = (entry for each in contests for entry in each.entries.values())
    return np.concatenate(
        [each.values[measure] for each in entries if without_hints(each.arm) == arm]
    )


def total(contests: Iterable[Contest], arm: str, column: str) -> int:
    return sum(getattr(run.row, column) or 0 for run in runs(contests, arm))
