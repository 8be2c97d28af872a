"""Tests of one arm's runs against another's. All are two-sided."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import special, stats

from rlbdd.analysis.intervals import Interval, Sample, critical_t, variance

_MOST_FOR_EXACT_RANKS = 40


class Welch(NamedTuple):
    t: float
    freedom: float
    p: float
    interval: Interval  # of the difference of the means
    hedges_g: float


def welch(a: Sample, b: Sample) -> Welch | None:
    """None if a side has one value, or if neither varies.

    It equals scipy.stats.ttest_ind(equal_var=False), which is too slow for thousands of calls.
    """
    n, m = len(a), len(b)
    if min(n, m) < 2:
        return None
    variance_a, variance_b = variance(a), variance(b)
    if not (squared_error := variance_a / n + variance_b / m):
        return None
    share = variance_a / n / squared_error
    freedom = 1 / (share**2 / (n - 1) + (1 - share) ** 2 / (m - 1))
    difference, error = float(a.mean() - b.mean()), math.sqrt(squared_error)
    reach, t = critical_t(freedom) * error, difference / error
    pooled = math.sqrt(((n - 1) * variance_a + (m - 1) * variance_b) / (n + m - 2))
    return Welch(
        t,
        freedom,
        float(2 * special.stdtr(freedom, -abs(t))),
        Interval(difference - reach, difference + reach),
        difference / pooled * (1 - 3 / (4 * (n + m) - 9)),
    )


def mann_whitney(a: Sample, b: Sample) -> tuple[float, float]:
    """U and p. Censored runs tie, and SciPy's exact method takes no account of ties."""
    n, both = len(a), np.concatenate([a, b])
    ordered = np.sort(both)
    ranks = ordered.searchsorted(both, "left") + ordered.searchsorted(both, "right") + 1  # doubled
    total = int(ranks[:n].sum())
    u = (total - n * (n + 1)) / 2
    if ordered[0] == ordered[-1]:
        return u, 1.0
    if len(both) > _MOST_FOR_EXACT_RANKS:
        return u, float(stats.mannwhitneyu(a, b, method="asymptotic").pvalue)
    chances = _rank_sum_chances(tuple(sorted(ranks.tolist())), n)
    return u, min(1.0, 2 * float(min(chances[: total + 1].sum(), chances[total:].sum())))


@lru_cache(maxsize=1024)
def _rank_sum_chances(ranks: tuple[int, ...], drawn: int) -> Sample:
    ways = np.zeros((drawn + 1, sum(ranks) + 1))  # [how many are drawn, their sum]
    ways[0, 0] = 1
    for rank in ranks:
        ways[1:, rank:] += ways[:-1, :-rank].copy()
    return np.asarray(ways[drawn] / math.comb(len(ranks), drawn))


def holm(family: Sequence[float | None]) -> list[float | None]:
    """Adjusted p-values. A test that could not be made still counts in the family's size."""
    adjusted: list[float | None] = [None] * len(family)
    floor = 0.0
    made = sorted((p, index) for index, p in enumerate(family) if p is not None)
    for rank, (p, index) in enumerate(made):
        adjusted[index] = floor = max(floor, min(1.0, p * (len(family) - rank)))
    return adjusted
