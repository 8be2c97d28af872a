"""The collected tables: all that statistics and figures are drawn from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rlbdd.analysis.csv_files import AnyRow, csv_text, read_rows
from rlbdd.analysis.rows import (
    CollectedRow,
    Damaged,
    Defect,
    EpisodeRow,
    PlaceRow,
    RouteStep,
    RunRow,
)
from rlbdd.core.errors import UsageError

KINDS: dict[str, type[CollectedRow]] = {
    "runs": RunRow,
    "episodes": EpisodeRow,
    "defects": Defect,
    "places": PlaceRow,
    "routes": RouteStep,
}
_NEEDED = ("seed", "budget", "goal_reached", "actions", "episodes", "defects")


@dataclass
class CollectedTables:
    runs: list[RunRow] = field(default_factory=list)
    episodes: list[EpisodeRow] = field(default_factory=list)
    defects: list[Defect] = field(default_factory=list)
    places: list[PlaceRow] = field(default_factory=list)
    routes: list[RouteStep] = field(default_factory=list)
    read_from: Path | None = field(default=None, compare=False)  # None: gathered from run folders

    def as_files(self) -> dict[str, str]:
        return {
            f"{name}.csv": csv_text(list(kind.model_fields), map(vars, getattr(self, name)))
            for name, kind in KINDS.items()
        }


def by_run(rows: Iterable[AnyRow]) -> defaultdict[int, list[AnyRow]]:
    grouped = defaultdict[int, list[AnyRow]](list)
    for row in rows:
        grouped[row.run].append(row)
    return grouped


def check_run(run: RunRow, episodes: Sequence[EpisodeRow], defects: int) -> None:
    """Whether the parts of a run that has ended agree."""
    if missing := [name for name in _NEEDED if getattr(run, name) is None]:
        raise Damaged(f"The run has no {missing[0]}")
    if not run.budget:
        raise Damaged("The run has a budget of 0")
    if run.goal_reached != (run.actions_to_goal is not None):
        raise Damaged("goal_reached and actions_to_goal disagree")
    if len(episodes) != run.episodes:
        raise Damaged(f"episodes.csv has {len(episodes)} of the run's {run.episodes} episodes")
    if defects != run.defects:
        raise Damaged(f"{defects} of the run's {run.defects} defects are listed")


def mark_duplicates(runs: Iterable[RunRow]) -> None:
    """Of finished runs with one arm, task and seed, the last with the largest budget counts."""
    kept: dict[object, RunRow] = {}
    for run in sorted(runs, key=lambda run: (run.budget or 0, run.run), reverse=True):
        if run.status == "finished":
            original = kept.setdefault((run.problem, run.arm, run.seed), run)
            if original is not run:
                run.status, run.error = "duplicate", f"It has the seed of {original.folder}"


def read_tables(folder: Path) -> CollectedTables:
    try:
        tables = CollectedTables(
            read_rows(folder / "runs.csv", RunRow),
            read_rows(folder / "episodes.csv", EpisodeRow),
            read_rows(folder / "defects.csv", Defect),
            read_rows(folder / "places.csv", PlaceRow),
            read_rows(folder / "routes.csv", RouteStep),
            read_from=folder,
        )
        # A spreadsheet may have sorted them.
        tables.runs.sort(key=lambda row: row.run)
        tables.episodes.sort(key=lambda row: (row.run, row.episode))
        tables.defects.sort(key=lambda row: (row.run, row.found_at))
        tables.places.sort(key=lambda row: (row.run, row.place))
        tables.routes.sort(key=lambda row: (row.run, row.route, row.step))
        _check(tables)
    except Damaged as fault:
        raise UsageError(
            f"{folder}: {fault}: restore the table, or analyze the run folders again."
        ) from fault
    mark_duplicates(tables.runs)
    return tables


def _check(tables: CollectedTables) -> None:
    if not tables.runs:
        raise Damaged("runs.csv has no rows")
    ((number, times),) = Counter(run.run for run in tables.runs).most_common(1)
    if times > 1:
        raise Damaged(f"runs.csv has run {number} more than once")
    episodes, defects = by_run(tables.episodes), by_run(tables.defects)
    for run in tables.runs:
        if run.status == "finished":
            try:
                check_run(run, episodes[run.run], len(defects[run.run]))
            except Damaged as fault:
                raise Damaged(f"Run {run.run}: {fault}") from None
