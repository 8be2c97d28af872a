"""Bars of the pages and elements that each arm covered."""

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from rlbdd.analysis.contests import Contest
from rlbdd.analysis.figures.canvas import Canvas, Cell, say_nothing
from rlbdd.analysis.figures.styles import INK
from rlbdd.analysis.intervals import t_interval

_GAP = 0.07  # between the two halves of a panel, as a share of it


def bars(page: Canvas) -> None:
    cell = Cell(3.2, max(0.2 * page.most_arms, 0.9), left=page.name_room + 0.2, most_columns=3)
    caption = "Bars are means over runs, and lines their 95% t intervals." + page.unequal_actions()
    for contest, pages in page.panels(cell, caption, legend=False):
        entries, arms = contest.entries.values(), page.arms(contest)
        if not any(len(each.values["pages"]) + len(each.values["elements"]) for each in entries):
            say_nothing(pages, "These runs did not record coverage.")
            continue
        left, bottom, width, height = pages.get_position().bounds
        half = width * (1 - _GAP) / 2
        pages.set_position((left, bottom, half, height))
        elements = page.figure.add_axes((left + width - half, bottom, half, height))
        elements.xaxis.set_label_coords(*pages.xaxis.label.get_position())
        _draw(page, contest, pages, "pages")
        _draw(page, contest, elements, "elements")
        pages.set_yticks(range(len(arms)), [page.name(arm) for arm in arms])
        elements.set_yticks([])


def _draw(page: Canvas, contest: Contest, axes: Axes, measure: str) -> None:
    arms = page.arms(contest)
    values = {row: contest.entries[arm].values[measure] for row, arm in enumerate(arms)}
    means = {row: each.mean() for row, each in values.items() if len(each)}
    colours = [page.styles[arms[row]].colour for row in means]
    axes.barh(list(means), list(means.values()), height=0.7, color=colours, linewidth=0)
    if intervals := {row: t_interval(each) for row, each in values.items() if len(each) > 1}:
        lows, highs = zip(*intervals.values(), strict=True)
        axes.hlines(list(intervals), lows, highs, color=INK, linewidth=1)
    for row in values.keys() - means.keys():
        axes.text(0, row, " not recorded", va="center", size=7)
    axes.set(xlabel=measure.capitalize(), ylim=(len(arms) - 0.4, -0.6))
    axes.set_xlim(0, max(axes.get_xlim()[1], 1))
    axes.xaxis.set_major_locator(MaxNLocator(3, integer=True))
    axes.grid(visible=False, axis="y")
