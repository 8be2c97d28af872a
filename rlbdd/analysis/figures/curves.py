"""Curves over episodes and over actions. Every band is across runs."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullLocator, StrMethodFormatter

from rlbdd.analysis.contests import Contest
from rlbdd.analysis.figures.canvas import Canvas, Cell, remark, say_nothing
from rlbdd.analysis.figures.styles import ArmStyle
from rlbdd.analysis.intervals import Sample, critical_t, exact_interval
from rlbdd.analysis.rows import EpisodeRow

_CELL = Cell(2.9, 2.2)
_WINDOW = 5
_MARKERS_ON_A_LINE = 4
_MOST_EXACT_BANDS = 3  # they are wide, and more would hide each other
_BY_EPISODE = (
    f"Each run is smoothed over {_WINDOW} episodes. Lines are means over runs, and bands their 95% "
    "t intervals. A run that has ended keeps its last value: the line is then thin, and stops once "
    "most have ended."
)
Curve = tuple[Sample, Sample, int]


def mean_curve(series: Sequence[Sequence[float]]) -> Curve:
    """The mean over runs by episode, its interval's half-width, and the shortest run's length.

    Runs that succeed have more episodes, or stop early, so a mean of those left would mislead.
    """
    lengths = sorted(map(len, series))
    episodes = np.arange(lengths[len(lengths) // 2])
    smoothed = []
    for values in series:
        sums = np.cumsum([0] * _WINDOW + list(values))
        seen = np.arange(1, len(values) + 1).clip(max=_WINDOW)
        smoothed.append(((sums[_WINDOW:] - sums[:-_WINDOW]) / seen).take(episodes, mode="clip"))
    runs, reach = len(series), np.zeros(len(episodes))
    if runs > 1:
        reach = critical_t(runs - 1) * np.std(smoothed, axis=0, ddof=1) / np.sqrt(runs)
    return np.mean(smoothed, axis=0), reach, lengths[0]


def _band_opacity(arms: int) -> float:
    return 0.18 if arms <= 3 else 0.1 if arms <= 6 else 0.06


def _marked(points: int, index: int, arms: int) -> list[int]:
    """Staggered, so that lines which coincide can all be seen."""
    shares = (np.arange(_MARKERS_ON_A_LINE) + (index + 0.5) / arms) / _MARKERS_ON_A_LINE
    return sorted({int(share * points) for share in shares})


def _whole(episodes: list[EpisodeRow]) -> list[EpisodeRow]:
    """The episode that the budget cut short would end every curve in a dip."""
    return [each for each in episodes if each.ending != "budget"] or episodes


def _by_episode(page: Canvas, column: str, name: str, caption: str, none: str = "") -> None:
    """`none` is given for shares, and is said where all are zero."""
    for contest, axes in page.panels(_CELL, f"{_BY_EPISODE} {caption}", legend=True):
        series = {
            arm: [
                [float(getattr(each, column)) for each in episodes]
                for run in contest.entries[arm].runs
                if (episodes := _whole(run.episodes_within(contest.budget)))
            ]
            for arm in page.arms(contest)
        }
        series = {arm: runs for arm, runs in series.items() if runs}
        if not series:
            say_nothing(axes, "No run had an episode.")
            continue
        curves = {arm: mean_curve(runs) for arm, runs in series.items()}
        for index, (arm, curve) in enumerate(curves.items()):
            _draw_curve(axes, curve, page.styles[arm], index, len(curves))
        values = [value for runs in series.values() for run in runs for value in run]
        # Bands from few runs are vast, so the axis ends where the episodes do.
        low = max(min(values), min((mean - reach).min() for mean, reach, _ in curves.values()))
        high = min(max(values), max((mean + reach).max() for mean, reach, _ in curves.values()))
        low, high = (0, 1) if none else (low, high)
        margin = 0.04 * (high - low) or 0.1
        last = max(len(mean) for mean, _, _ in curves.values())
        axes.set(xlabel="Episode", ylabel=name, ylim=(low - margin, high + margin))
        axes.set_xlim(0.5, last + 0.5)
        axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5], integer=True, min_n_ticks=1))
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
        if none and not any(values):
            remark(axes, none)


def _draw_curve(axes: Axes, curve: Curve, style: ArmStyle, index: int, arms: int) -> None:
    mean, reach, whole = curve
    episodes = np.arange(1, len(mean) + 1)
    if reach.any():
        low, high, opacity = mean - reach, mean + reach, _band_opacity(arms)
        axes.fill_between(episodes, low, high, color=style.colour, alpha=opacity, lw=0)
    marked = _marked(len(mean), index, arms)
    axes.plot(episodes, mean, **style.line(), linewidth=0.6, markevery=marked)
    axes.plot(episodes[:whole], mean[:whole], **style.line(marker=""))


def reward(page: Canvas) -> None:
    differ = any(each.rewards_differ for each in page.contests)
    caption = "The arms have different reward functions, so heights are not comparable." * differ
    _by_episode(page, "reward", "Reward per episode", caption)


def success_rate(page: Canvas) -> None:
    _by_episode(page, "success", "Share of episodes that succeed", "", "No episode succeeded.")


def backtracks(page: Canvas) -> None:
    caption = "An episode backtracks once or not at all: it may begin by returning to a state."
    _by_episode(page, "backtracked", "Backtracks per episode", caption, "No episode backtracked.")


def goal_reached(page: Canvas) -> None:
    caption = (
        "A run that missed the goal stays in to the end. Bars at the right are exact 95% "
        "intervals over runs, at the budget; so are the bands, at each point, for up to "
        f"{_MOST_EXACT_BANDS} arms."
    )
    for contest, axes in page.panels(_CELL, caption, legend=True):
        arms = page.arms(contest)
        times = {arm: _times_to_goal(contest, arm) for arm in arms}
        soonest = min((each[0] for each in times.values() if each), default=10)
        left = max(min(soonest, contest.budget) / 2, 0.5)
        lane = (contest.budget / left) ** 0.02  # a factor, on this scale
        for index, arm in enumerate(arms):
            style, runs = page.styles[arm], len(contest.entries[arm].runs)
            x = np.array([left, *times[arm], contest.budget])
            reached = np.array([*range(len(times[arm]) + 1), len(times[arm])])
            low, high = np.array([exact_interval(int(each), runs) for each in reached]).T
            if len(arms) <= _MOST_EXACT_BANDS:
                axes.fill_between(x, low, high, step="post", color=style.colour, alpha=0.1, lw=0)
            bar = (
                [contest.budget * lane ** (index + 2)] * 3,
                [low[-1], reached[-1] / runs, high[-1]],
            )
            axes.plot(*bar, **style.line(linestyle="-", linewidth=0.9, markersize=3, markevery=[1]))
            axes.step(x, reached / runs, where="post", **style.line(marker=""))
            spots = np.geomspace(left, contest.budget, 100)[_marked(100, index, len(arms))]
            heights = np.searchsorted(times[arm], spots, "right") / runs
            axes.plot(spots, heights, **style.line(linestyle=""))
        axes.set(
            xscale="log", xlim=(left, contest.budget * lane ** (len(arms) + 2)), ylim=(-0.04, 1.04)
        )
        axes.set(xlabel="Actions (log scale)", ylabel="Share of runs")
        rounded = [step * 10**power for power in range(10) for step in (1, 3)]
        axes.set_xticks(
            [each for each in rounded if left <= each <= contest.budget] or [contest.budget]
        )
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axes.xaxis.set_minor_locator(NullLocator())
        if not any(times.values()):
            remark(axes, "No run reached the goal.")


def _times_to_goal(contest: Contest, arm: str) -> list[int]:
    times = (run.row.actions_to_goal for run in contest.entries[arm].runs)
    return sorted(each for each in times if each is not None and each <= contest.budget)
