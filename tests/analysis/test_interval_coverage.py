"""How often the 95% intervals hold the true value. `pytest -s` prints the shares."""

import numpy as np
import pytest
from scipy import stats

from rlbdd.analysis.intervals import (
    bootstrap_interval,
    exact_interval,
    is_constant,
    percentile_interval,
    resampled_interquartile_means,
    t_interval,
)
from rlbdd.analysis.significance import mann_whitney, welch

TRIALS = 1000
POPULATIONS = {
    "normal": (lambda rng, shape: rng.normal(size=shape), 0),
    "exponential": (lambda rng, shape: rng.exponential(size=shape), 1),
    "counts": (lambda rng, shape: rng.poisson(2, shape).astype(float), 2),
    "censored": (lambda rng, shape: rng.exponential(size=shape).clip(max=1), 1 - np.exp(-1)),
}


def coverage(name, intervals, truth, trials=TRIALS):
    share = sum(low <= truth <= high for low, high in intervals) / trials
    print(f"\n{name}: {share:.3f}", end=" ")
    return share


@pytest.mark.extended
@pytest.mark.parametrize("runs", [5, 10])
@pytest.mark.parametrize("population", POPULATIONS)
def test_intervals_of_a_mean(population, runs):
    draw, truth = POPULATIONS[population]
    # A constant sample gets no interval, and counts here as a miss.
    samples = [s for s in draw(np.random.default_rng(0), (TRIALS, runs)) if not is_constant(s)]
    name = f"{population}, {runs} runs"
    by_t = coverage(f"t, {name}", map(t_interval, samples), truth)
    resampled = coverage(f"bootstrap, {name}", (bootstrap_interval(s)[0] for s in samples), truth)
    assert (0.93 if population == "normal" else 0.87) <= by_t <= 0.97
    assert 0.92 <= resampled <= (0.995 if population == "censored" else 0.97)


@pytest.mark.parametrize("share", [0.05, 0.3, 0.5, 0.9])
def test_the_exact_interval_never_covers_less(share):
    held = [k for k in range(6) if exact_interval(k, 5).low <= share <= exact_interval(k, 5).high]
    assert stats.binom.pmf(held, 5, share).sum() >= 0.95


@pytest.mark.extended
def test_the_interval_of_a_difference_with_unequal_variances():
    rng = np.random.default_rng(0)
    tests = (welch(rng.normal(1, 3, 5), rng.normal(0, 1, 5)) for _ in range(TRIALS))
    assert 0.93 <= coverage("difference", (each.interval for each in tests), 1) <= 0.97


@pytest.mark.extended
def test_the_rank_test_keeps_its_level_under_censoring():
    pairs = np.random.default_rng(0).exponential(size=(TRIALS, 2, 5)).clip(max=1)
    assert 0.01 <= np.mean([mann_whitney(a, b)[1] < 0.05 for a, b in pairs]) <= 0.05


@pytest.mark.extended
@pytest.mark.parametrize("runs", [3, 5])
def test_the_interval_of_an_interquartile_mean_over_four_tasks(runs):
    rng, scales, trials = np.random.default_rng(0), np.array([[0.1], [0.2], [0.4], [0.8]]), 400

    def draw(size):
        return (scales * rng.exponential(size=(4, size))).clip(max=1)

    truth = stats.trim_mean(draw(100_000).ravel(), 0.25)
    intervals = (
        percentile_interval(resampled_interquartile_means(list(draw(runs)), n), 4 * (runs - 1))
        for n in range(trials)
    )
    assert 0.92 <= coverage(f"IQM, {runs} runs a task", intervals, truth, trials) <= 0.985
