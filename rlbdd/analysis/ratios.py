"""The primary comparison: restricted mean actions to the goal, over tasks, as a ratio of arms."""

import zlib
from collections.abc import Sequence

import numpy as np
from scipy import stats

from rlbdd.analysis.baselines import Baselines
from rlbdd.analysis.contests import Contest
from rlbdd.analysis.estimates import TableRow, ends
from rlbdd.analysis.intervals import RESAMPLES, SEED, Sample, percentile_interval
from rlbdd.analysis.significance import holm


def _resampled_means(strata: Sequence[Sample], tasks: Sample, arm: str) -> Sample:
    """`tasks`, [RESAMPLES, T], says which were drawn. Each draw of one has its own draw of runs."""
    rng, means = np.random.default_rng([SEED, zlib.crc32(arm.encode())]), np.zeros(tasks.shape)
    for index, runs in enumerate(strata):
        drawn = tasks == index
        means[drawn] = rng.choice(np.sort(runs), (int(drawn.sum()), len(runs))).mean(axis=1)
    return np.asarray(means.mean(axis=1))


def sign_flip_p(differences: Sample) -> float:
    """Two-sided, and exact up to 16 tasks. The task is the unit, so more seeds add no freedom."""
    found = stats.permutation_test(
        (differences,), np.mean, permutation_type="samples", n_resamples=2**16, rng=SEED
    )
    return float(found.pvalue)


def ratios(pool: str, tasks: Sequence[Contest], arms: list[str], of: Baselines) -> list[TableRow]:
    """Every task weighs the same, and a run that missed the goal counts at the budget."""
    strata = {arm: [each.entries[arm].values["actions_to_goal"] for each in tasks] for arm in arms}
    means = {arm: np.array([each.mean() for each in strata[arm]]) for arm in arms}
    # One task fewer than there are undoes the bootstrap's narrowness.
    drawn = np.random.default_rng(SEED).integers(len(tasks), size=(RESAMPLES, len(tasks) - 1))
    resampled = {arm: _resampled_means(strata[arm], drawn.astype(float), arm) for arm in arms}
    rows: list[TableRow] = []
    for pairs in of.families(arms):
        family = [sign_flip_p(means[arm] - means[baseline]) for arm, baseline in pairs]
        for (arm, baseline), p, adjusted in zip(pairs, family, holm(family), strict=True):
            interval = percentile_interval(resampled[arm] / resampled[baseline], len(tasks) - 1)
            mean, baseline_mean = float(means[arm].mean()), float(means[baseline].mean())
            rows.append(
                {"pool": pool, "arm": arm, "baseline": baseline, "tasks": len(tasks)}
                | {"mean": mean, "baseline_mean": baseline_mean, "ratio": mean / baseline_mean}
                | ends("ratio", interval)
                | {"p": p, "p_holm": adjusted, "family": len(pairs), "notes": ""}
            )
    return rows
