"""Arms across tasks: interquartile means, with a bootstrap that is stratified by task."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rlbdd.analysis.baselines import Baselines
from rlbdd.analysis.contests import CEILING, Contest
from rlbdd.analysis.estimates import TableRow, ends
from rlbdd.analysis.intervals import (
    Sample,
    interquartile_mean,
    is_constant,
    percentile_interval,
    resampled_interquartile_means,
)
from rlbdd.analysis.measures import COVERAGE
from rlbdd.analysis.ratios import ratios
from rlbdd.analysis.rows import application_of
from rlbdd.core.console import counted

BUNDLED_SITES = ("ledger", "campus")
POOLED = {
    "actions_to_goal": "Actions to the goal, as a share of the budget",
    "seconds_to_goal": "Seconds to the goal, as a share of the common time",
    "success_rate": "Success rate",
    "states": "States, as a share of the most in any run",
    "pages": "Pages, as a share of the most in any run",
    "elements": "Elements, as a share of the most in any run",
}


@dataclass
class Across:
    means: list[TableRow] = field(default_factory=list)
    differences: list[TableRow] = field(default_factory=list)
    ratios: list[TableRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Mean:
    value: float
    resampled: Sample
    freedom: int
    notes: list[str]


def across_tasks(
    contests: Sequence[Contest], agents: Mapping[str, str], baselines: Baselines
) -> Across:
    across = Across()
    for pool, bundled in (("bundled site", True), ("real applications", False)):
        own = (it for it in contests if (application_of(it.site) in BUNDLED_SITES) == bundled)
        tasks = [each for each in own if each.runs]
        arms = [arm for arm in agents if any(_has(each, arm) for each in tasks)]
        compared = [arm for arm in arms if agents[arm] != CEILING or arm in baselines.arms]
        shared = [each for each in tasks if all(_has(each, arm) for arm in compared)]
        if len(shared) < 2:
            if tasks:
                across.notes.append(
                    f"Nothing is pooled across the tasks of the {pool}: there are not two on "
                    "which every arm has a finished run."
                )
            continue
        if skipped := [each.title for each in tasks if not any(each is kept for kept in shared)]:
            across.notes.append(
                f"Across the tasks of the {pool}, these are left out because an arm has no "
                f"finished run there: {', '.join(skipped)}."
            )
        arms = [arm for arm in arms if all(_has(each, arm) for each in shared)]
        with_goals = [each for each in shared if each.has_goal]
        for measure in POOLED:
            if pooled := shared if measure in COVERAGE else with_goals:
                _pool(across, {"pool": pool, "measure": measure}, pooled, arms, baselines)
        if len(with_goals) > 1:
            across.ratios += ratios(pool, with_goals, arms, baselines)
    return across


def _has(contest: Contest, arm: str) -> bool:
    return arm in contest.entries and bool(contest.entries[arm].runs)


def _pool(
    across: Across, about: TableRow, tasks: list[Contest], arms: list[str], baselines: Baselines
) -> None:
    measure = about["measure"]
    tasks = [each for each in tasks if all(len(each.entries[arm].values[measure]) for arm in arms)]
    about = about | {"tasks": len(tasks)}
    if not tasks:
        across.means += [
            about | {"arm": arm, "runs": 0, "notes": "no task has it for every arm"} for arm in arms
        ]
        return
    means = {arm: _mean(tasks, arm, measure) for arm in arms}
    for arm, mean in means.items():
        runs = mean.freedom + len(tasks)
        row = about | {"arm": arm, "runs": runs, "iqm": mean.value}
        across.means.append(row | _interval("iqm", mean.resampled, mean.freedom, mean.notes))
    for pairs in baselines.families(arms):
        for arm, baseline in pairs:
            a, b = means[arm], means[baseline]
            row = about | {"arm": arm, "baseline": baseline, "difference": a.value - b.value}
            notes = [f"{each}: {note}" for each in (arm, baseline) for note in means[each].notes]
            freedom = min(a.freedom, b.freedom)
            across.differences.append(
                row | _interval("difference", a.resampled - b.resampled, freedom, notes)
            )


def _scale(contest: Contest, measure: str) -> float:
    _, most = contest.bounds(measure)
    if most == float("inf"):
        most = max(each.values[measure].max(initial=0) for each in contest.entries.values())
    return most or 1.0


def _mean(tasks: list[Contest], arm: str, measure: str) -> _Mean:
    strata = [each.entries[arm].values[measure] / _scale(each, measure) for each in tasks]
    notes = []
    if single := sum(len(each) == 1 for each in strata):
        notes.append(f"one run on {counted(single, 'task')}, where no spread is known")
    for awkward in ("left out", "censored", "stopped early", "unequal budgets"):
        if times := sum(awkward in "".join(each.entries[arm].notes[measure]) for each in tasks):
            notes.append(f"{awkward}: runs on {counted(times, 'task')}")
    return _Mean(
        float(interquartile_mean(strata)),
        resampled_interquartile_means(strata, zlib.crc32(arm.encode())),
        sum(len(each) - 1 for each in strata),
        notes,
    )


def _interval(name: str, resampled: Sample, freedom: int, notes: list[str]) -> TableRow:
    if not freedom:
        return {"notes": "; ".join([*notes, "no interval"])}
    if is_constant(resampled + 2):  # rounding is to be judged on the scale of shares, not of 0
        return {"notes": "; ".join([*notes, "zero variance in the middle half: no interval"])}
    return {**ends(name, percentile_interval(resampled, freedom)), "notes": "; ".join(notes)}
