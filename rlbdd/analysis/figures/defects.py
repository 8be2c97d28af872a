"""When confirmed defects were found, and how many for each episode."""

import numpy as np
import seaborn as sns
from matplotlib.ticker import MaxNLocator

from rlbdd.analysis.contests import Contest
from rlbdd.analysis.figures.canvas import Canvas, Cell, say_nothing
from rlbdd.analysis.figures.styles import INK

_NONE = "No run found a confirmed defect."


def _any_found(contest: Contest) -> bool:
    return any(run.defects_within(contest.budget) for run in contest.runs)


def scatter(page: Canvas) -> None:
    if not any(map(_any_found, page.contests)):
        page.say_only(_NONE)
        return
    caption = (
        "A point for each confirmed defect in each run. Arms are set slightly apart in height."
        + page.unequal_actions()
    )
    for contest, axes in page.panels(Cell(2.9, 2.2), caption, legend=True):
        if not _any_found(contest):
            say_nothing(axes, _NONE)
            continue
        arms, most = page.arms(contest), 1
        for index, arm in enumerate(arms):
            found = [run.defects_within(contest.budget) for run in contest.entries[arm].runs]
            most = max(most, *map(len, found))
            shift = (index - (len(arms) - 1) / 2) * min(0.12, 0.6 / len(arms))
            actions = [at for run in found for at in run]
            counts = [count + 1 + shift for run in found for count in range(len(run))]
            style = page.styles[arm].line(linestyle="")
            axes.plot(actions, counts, **style, alpha=0.8, markeredgewidth=0, markersize=4.5)
        axes.set(xlabel="Actions into the run", ylabel="Defects found so far")
        axes.set(xlim=(-0.02 * contest.budget, 1.02 * contest.budget), ylim=(0.5, most + 0.5))
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))


def boxes(page: Canvas) -> None:
    if not any(map(_any_found, page.contests)):
        page.say_only(_NONE)
        return
    cell = Cell(2.7, max(0.22 * page.most_arms, 0.9), left=page.name_room + 0.2, most_columns=3)
    caption = (
        "A point for each run: its confirmed defects, divided by its episodes. Boxes show the "
        "median and quartiles over runs, and whiskers the range." + page.unequal_actions()
    )
    for contest, axes in page.panels(cell, caption, legend=False):
        if not _any_found(contest):
            say_nothing(axes, _NONE)
            continue
        arms = page.arms(contest)
        rates = [
            [
                len(run.defects_within(contest.budget)) / len(episodes)
                for run in contest.entries[arm].runs
                if (episodes := run.episodes_within(contest.budget))
            ]
            for arm in arms
        ]
        drawn = axes.boxplot(
            rates,
            positions=range(len(arms)),
            orientation="horizontal",
            whis=(0, 100),
            widths=0.65,
            patch_artist=True,
            showcaps=False,
            showfliers=False,
            manage_ticks=False,
            medianprops={"color": INK},
            whiskerprops={"color": INK, "linewidth": 0.7},
        )
        colours = [page.styles[arm].colour for arm in arms]
        for box, colour in zip(drawn["boxes"], colours, strict=True):
            box.set(facecolor=sns.set_hls_values(colour, l=0.85), edgecolor=colour)
        rows = [row + np.linspace(-0.3, 0.3, len(each) + 2)[1:-1] for row, each in enumerate(rates)]
        dots = np.repeat(colours, [len(each) for each in rates]).tolist()
        axes.scatter(np.concatenate(rates), np.concatenate(rows), 7, dots, linewidths=0, zorder=3)
        axes.set_yticks(range(len(arms)), [page.name(arm) for arm in arms])
        axes.set(xlabel="Defects per episode", ylim=(len(arms) - 0.4, -0.6))
        axes.xaxis.set_major_locator(MaxNLocator(4))
        axes.grid(visible=False, axis="y")
