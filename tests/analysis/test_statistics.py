"""The arithmetic, against SciPy and against numbers worked by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from rlbdd.analysis.intervals import (
    RESAMPLES,
    SEED,
    bootstrap_interval,
    exact_interval,
    interquartile_mean,
    is_constant,
    t_interval,
)
from rlbdd.analysis.significance import holm, mann_whitney, welch
from tests.pages import seeded

quick = seeded(40)


def values(*numbers):
    return np.array(numbers, dtype=float)


def samples(most_size, most_value):
    return st.lists(st.integers(0, most_value), min_size=2, max_size=most_size).map(
        lambda numbers: values(*numbers)
    )


def test_a_t_interval_by_hand():
    # The variance is 2.5, so the error is sqrt(0.5); t is 2.7764 at 4 degrees of freedom.
    assert t_interval(values(1, 2, 3, 4, 5)) == approx((3 - 1.9632, 3 + 1.9632), abs=1e-4)


def test_the_exact_interval_has_width_at_none_and_at_all():
    assert exact_interval(0, 5) == approx((0, 1 - 0.025**0.2))
    assert exact_interval(5, 5) == approx((0.025**0.2, 1))


def test_the_exact_interval_in_scipys_manual():
    assert exact_interval(7, 50) == approx((0.05819170033997342, 0.26739600249700846))


def test_welch_by_hand():
    # Variances 1 and 10: the squared error is 1/3 + 2, and the pooled variance 42/6.
    test = welch(values(1, 2, 3), values(2, 4, 6, 8, 10))
    assert test.t == approx(-4 / (7 / 3) ** 0.5)
    assert test.freedom == approx((7 / 3) ** 2 / (1 / 18 + 1))
    assert test.hedges_g == approx(-4 / 7**0.5 * (1 - 3 / 23))


def test_welch_on_the_samples_in_scipys_manual():
    a = values(1, 3, 4, 6, 11, 13, 15, 19, 22, 24, 25, 26, 26)
    b = values(2, 4, 6, 9, 11, 13, 14, 15, 18, 19, 21)
    test = welch(a, b)
    assert test.t == approx((15 - 12) / (87.5 / 13 + 39 / 11) ** 0.5)
    assert test.p == approx(stats.ttest_ind(a, b, equal_var=False).pvalue)
    # The manual works out the pooled t, of which Hedges' g is a multiple.
    assert test.hedges_g == approx(0.905135809331027 * (1 / 13 + 1 / 11) ** 0.5 * (1 - 3 / 87))


@quick
@given(samples(12, 1500), samples(12, 1500))
@pytest.mark.filterwarnings("ignore:Precision loss")
def test_welch_equals_scipy(a, b):
    test = welch(a, b)
    if is_constant(a) and is_constant(b):
        assert test is None
    else:
        theirs = stats.ttest_ind(a, b, equal_var=False)
        assert (test.t, test.freedom, test.p) == approx(
            (theirs.statistic, theirs.df, theirs.pvalue)
        )
        assert test.interval == approx(tuple(theirs.confidence_interval()))


def test_rounding_is_not_variance():
    assert welch(values(0.1 + 0.2, 0.3, 0.3), values(0.7, 0.7)) is None


def test_the_rank_test_in_scipys_manual():
    assert mann_whitney(values(19, 22, 16, 29, 24), values(20, 11, 17, 12)) == approx((17, 1 / 9))


def test_five_of_five_against_none_of_five_is_two_orders_in_252():
    assert mann_whitney(np.ones(5), np.zeros(5)) == approx((25, 2 / 252))


@quick
@given(samples(4, 3), samples(4, 3))
def test_the_rank_test_with_ties_equals_trying_every_order(a, b):
    theirs = stats.mannwhitneyu(a, b, method=stats.PermutationMethod(n_resamples=np.inf))
    assert mann_whitney(a, b) == approx((theirs.statistic, theirs.pvalue))


def test_large_samples_use_the_normal_approximation_and_survive_all_ties():
    a, b = np.arange(30.0), np.arange(30.0) + 7
    assert mann_whitney(a, b) == approx(tuple(stats.mannwhitneyu(a, b)))
    assert mann_whitney(np.ones(30), np.ones(30)) == (450, 1)


def test_holm_by_hand():
    assert holm([0.01, 0.04, 0.03, 0.005]) == approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, None, 0.01]) == [1, None, approx(0.03)]


def test_the_bootstrap_equals_the_textbook_on_the_same_resamples():
    sample = values(9, 10, 14, 31, 55, 70, 84, 190)
    draws = np.random.default_rng(SEED).multinomial(8, [1 / 8] * 8, RESAMPLES)
    resamples = np.array([np.repeat(sample, times) for times in draws])
    pivots = np.sort((resamples.mean(axis=1) - sample.mean()) / stats.sem(resamples, axis=1))
    expected = sample.mean() - pivots[[9749, 249]] * stats.sem(sample)
    assert bootstrap_interval(sample) == (approx(tuple(expected)), True)


@quick
@given(samples(10, 20).filter(lambda each: not is_constant(each)))
def test_the_bootstrap_is_finite_holds_the_mean_and_ignores_order(sample):
    (low, high), _ = bootstrap_interval(sample)
    assert -np.inf < low <= sample.mean() <= high < np.inf
    assert bootstrap_interval(sample[::-1])[0] == approx((low, high))


def test_an_end_that_the_bootstrap_cannot_bound_is_students():
    assert bootstrap_interval(values(1, 3)) == (approx(t_interval(values(1, 3))), False)


@quick
@given(st.lists(st.integers(0, 99), min_size=12, max_size=12))
def test_the_interquartile_mean_of_equal_strata_is_the_trimmed_mean(numbers):
    strata = list(values(*numbers).reshape(3, 4))
    assert interquartile_mean(strata) == approx(stats.trim_mean(numbers, 0.25))


def test_a_task_with_more_runs_weighs_no_more():
    assert interquartile_mean([np.zeros(20), np.ones(2)]) == approx(0.5)
