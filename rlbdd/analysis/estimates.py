"""The tables that describe each arm by itself."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rlbdd.analysis.contests import Contest, Contestant
from rlbdd.analysis.intervals import (
    Interval,
    bootstrap_interval,
    exact_interval,
    is_constant,
    t_interval,
)
from rlbdd.analysis.measures import MEASURES, SHARES_OF_RUNS

TableRow = dict[str, Any]


def ends(name: str, interval: Interval) -> TableRow:
    return {f"{name}_low": interval.low, f"{name}_high": interval.high}


def count_runs(contests: Sequence[Contest]) -> list[TableRow]:
    """What became of every run."""
    return [_count(contest, entry) for contest in contests for entry in contest.entries.values()]


def _count(contest: Contest, entry: Contestant) -> TableRow:
    statuses = Counter(run.status for run in entry.left_out)
    errors = Counter(run.error or run.status for run in entry.left_out)
    return {
        "site": contest.site,
        "task": contest.task,
        "arm": entry.arm,
        "runs": len(entry.runs) + len(entry.left_out),
        "finished": len(entry.runs),
        "reached": int(entry.values["goal_reached"].sum()),
        **{each: statuses[each] for each in ("failed", "unfinished", "interrupted", "duplicate")},
        "notes": "; ".join(f"{error} ({times})" for error, times in errors.items()),
    }


def estimate(contests: Sequence[Contest]) -> list[TableRow]:
    return [
        _estimate(contest, entry, measure)
        for contest in contests
        for measure in MEASURES
        for entry in contest.entries.values()
    ]


def _estimate(contest: Contest, entry: Contestant, measure: str) -> TableRow:
    values, notes = entry.values[measure], list(entry.notes[measure])
    row: TableRow = {"site": contest.site, "task": contest.task, "measure": measure}
    row |= {"arm": entry.arm, "runs": len(values)}
    if measure == "reward" and contest.rewards_differ:
        notes.append("not comparable: the reward functions on this task differ")
    if not len(values):
        return row | {"notes": "; ".join([*notes, "no run to measure"])}
    row["mean"] = float(values.mean())
    if measure in SHARES_OF_RUNS:
        row |= ends("exact", exact_interval(int(values.sum()), len(values)))
    if len(values) == 1:
        notes.append("one run: no t or bootstrap interval")
    elif is_constant(values):
        notes.append("zero variance: no t or bootstrap interval")
    else:
        bounds = contest.bounds(measure)
        resampled, whole = bootstrap_interval(values)
        row |= ends("t", t_interval(values).within(*bounds))
        row |= ends("bootstrap", resampled.within(*bounds))
        if not whole:
            notes.append("few distinct values: the bootstrap takes an end from t")
    return row | {"notes": "; ".join(notes)}
