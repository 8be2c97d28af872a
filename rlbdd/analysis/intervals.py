"""95% confidence intervals over runs."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

Sample = NDArray[np.float64]
TAIL = 0.025
RESAMPLES = 9999
_STRATIFIED_RESAMPLES = 2500
SEED = 0
_ROUNDING = 1e-12


class Interval(NamedTuple):
    low: float
    high: float

    def within(self, least: float, most: float) -> "Interval":
        return Interval(max(self.low, least), min(self.high, most))


def is_constant(values: Sample) -> bool:
    return bool(np.ptp(values) <= _ROUNDING * np.abs(values).max())


def variance(values: Sample) -> float:
    return 0.0 if is_constant(values) else float(values.var(ddof=1))


def critical_t(freedom: float) -> float:
    return float(special.stdtrit(freedom, 1 - TAIL))


def t_interval(values: Sample) -> Interval:
    """Student's, for the mean of two or more values."""
    reach = critical_t(len(values) - 1) * math.sqrt(variance(values) / len(values))
    return Interval(float(values.mean()) - reach, float(values.mean()) + reach)


@lru_cache(maxsize=64)
def _resamples(size: int) -> Sample:
    """[RESAMPLES, size]: each value's share in each resample."""
    return np.random.default_rng(SEED).multinomial(size, [1 / size] * size, RESAMPLES) / size


def bootstrap_interval(values: Sample) -> tuple[Interval, bool]:
    """The bootstrap-t interval for the mean of values that vary, and whether it is whole.

    SciPy's methods, percentile and BCa, cover far less than 95% with five values. Where too many
    resamples are constant for an end to be finite, that end is Student's.
    """
    size, mean, spread = len(values), float(values.mean()), float(values.std(ddof=1))
    scores, shares = (np.sort(values) - mean) / spread, _resamples(size)
    means = shares @ scores
    variances = shares @ scores**2 - means**2
    varies = variances > _ROUNDING
    pivots = np.where(np.abs(means) > _ROUNDING, np.copysign(np.inf, means), 0.0)
    pivots[varies] = means[varies] / np.sqrt(variances[varies] / (size - 1))
    rank = round(TAIL * (RESAMPLES + 1))
    pivots.partition([rank - 1, -rank])
    ends = mean - pivots[[-rank, rank - 1]] * spread / math.sqrt(size)
    finite = np.isfinite(ends)
    return Interval(*np.where(finite, ends, t_interval(values)).tolist()), bool(finite.all())


@lru_cache(maxsize=1024)
def exact_interval(successes: int, runs: int) -> Interval:
    """Clopper and Pearson's, for a share."""
    found = stats.binomtest(successes, runs).proportion_ci(1 - 2 * TAIL)
    return Interval(float(found.low), float(found.high))


def interquartile_mean(strata: Sequence[Sample]) -> Sample:
    """Of each row of [..., runs] arrays. Every stratum weighs the same, whatever its size."""
    values = np.concatenate(strata, axis=-1)
    sizes = [each.shape[-1] for each in strata]
    order = values.argsort(axis=-1)
    weights = np.repeat([1 / (size * len(strata)) for size in sizes], sizes)[order]
    edges = weights.cumsum(axis=-1)
    middle = edges.clip(0.25, 0.75) - (edges - weights).clip(0.25, 0.75)
    return np.asarray(2 * (np.take_along_axis(values, order, -1) * middle).sum(axis=-1))


def resampled_interquartile_means(strata: Sequence[Sample], stream: int) -> Sample:
    """Draws one run fewer than each stratum has, which undoes the bootstrap's narrowness."""
    rng = np.random.default_rng([SEED, stream])
    return interquartile_mean(
        [
            rng.choice(np.sort(each), (_STRATIFIED_RESAMPLES, max(len(each) - 1, 1)))
            for each in strata
        ]
    )


def percentile_interval(resampled: Sample, freedom: int) -> Interval:
    """With its tails moved out as Student's are from the normal's."""
    tail = float(special.ndtr(-critical_t(freedom)))
    return Interval(*np.quantile(resampled, [tail, 1 - tail]).tolist())
