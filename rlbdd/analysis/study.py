"""A folder of runs, analysed."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from rlbdd.analysis.across import Across, across_tasks
from rlbdd.analysis.baselines import choose_baselines
from rlbdd.analysis.collect import collect
from rlbdd.analysis.comparisons import compare
from rlbdd.analysis.contests import CEILING, agents_by_arm, contests_of
from rlbdd.analysis.estimates import TableRow, count_runs, estimate
from rlbdd.analysis.figures import FIGURES, draw
from rlbdd.analysis.rows import HINTS
from rlbdd.analysis.sheets import SHEETS
from rlbdd.analysis.tables import KINDS
from rlbdd.core.console import counted
from rlbdd.core.errors import UsageError

_HASH_TAIL = re.compile(r"(?<=^[0-9a-f]{10})[0-9a-f]+")


class Study:
    """From a tree of run folders, or a folder of collected tables. It writes nothing."""

    def __init__(self, folder: Path | str, baselines: Sequence[str] = ()) -> None:
        self.tables = collect(Path(folder))
        self.contests = contests_of(self.tables)
        finished = [run for run in self.tables.runs if run.status == "finished"]
        self.agents = agents_by_arm(finished)
        names = [baselines] if isinstance(baselines, str) else baselines
        self.baselines = choose_baselines(self.agents, names)

    def table(self, name: str) -> pd.DataFrame:
        """A collected table or a table of statistics, by the name of its file."""
        if name in KINDS:
            rows = [vars(row) for row in getattr(self.tables, name)]
            return pd.DataFrame(rows, columns=list(KINDS[name].model_fields)).convert_dtypes()
        if name not in SHEETS:
            known = ", ".join([*KINDS, *SHEETS])
            raise UsageError(f"There is no table {name}: choose one of {known}.")
        sheet = SHEETS[name]
        return pd.DataFrame(self.statistics[name], columns=[*sheet.sections, *sheet.columns])

    def figure(self, name: str) -> Figure:
        if name not in FIGURES:
            raise UsageError(f"There is no figure {name}: choose one of {', '.join(FIGURES)}.")
        return draw(name, self.contests, self.agents)

    @cached_property
    def _across(self) -> Across:
        return across_tasks(self.contests, self.agents, self.baselines)

    @cached_property
    def statistics(self) -> dict[str, list[TableRow]]:
        return {
            "arms": count_runs(self.contests),
            "estimates": estimate(self.contests),
            "comparisons": compare(self.contests, self.baselines),
            "ratios": self._across.ratios,
            "across_tasks": self._across.means,
            "across_differences": self._across.differences,
        }

    @property
    def census(self) -> str:
        runs = self.tables.runs
        statuses = Counter(run.status for run in runs)
        arms, tasks = len({run.arm for run in runs}), len(self.contests)
        return (
            f"{counted(len(runs), 'run')} of {counted(arms, 'arm')} on {counted(tasks, 'task')}: "
            + ", ".join(f"{times} {status}" for status, times in statuses.most_common())
            + "."
        )

    @property
    def overlaps(self) -> list[str]:
        pairs = {f"{run.arm} on {run.site}": 1 for run in self.tables.runs if run.was_trained_here}
        warning = "Scored on a site that its weights were trained on, so no evidence of transfer"
        return [f"{warning}: {', '.join(pairs)}."] if pairs else []

    @property
    def notes(self) -> list[str]:
        """What a reader must know about the study as a whole."""
        notes = [self.census, str(self.baselines)]
        if any(run.status != "finished" for run in self.tables.runs):
            notes.append("Only finished runs are measured. The others are counted in each table.")
        ceilings = [arm for arm, agent in self.agents.items() if agent == CEILING]
        if untested := [arm for arm in ceilings if arm not in self.baselines.arms]:
            notes.append(f"A ceiling, shown and not tested: {', '.join(untested)}.")
        if any(arm.endswith(HINTS) for arm in self.agents):
            notes.append(f"Arms marked{HINTS} were given cues beside the sentence.")
        notes += self.overlaps
        alone = [
            each.title for each in self.contests if not any(self.baselines.families(each.entries))
        ]
        if alone and self.baselines.arms:
            notes.append(f"No arm meets a baseline on: {', '.join(alone)}.")
        if cut := [f"{each.title} ({each.budget})" for each in self.contests if each.is_cut]:
            notes.append(f"Budgets are unequal, and are cut to the smallest on: {', '.join(cut)}.")
        commits = sorted({_HASH_TAIL.sub("", run.commit) for run in self.tables.runs if run.commit})
        if len(commits) > 1:
            notes.append(f"The runs come from {len(commits)} commits: {', '.join(commits)}.")
        return notes + self._across.notes
