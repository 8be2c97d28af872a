"""A heatmap of where each arm spent its visits."""

from collections import Counter, defaultdict

import numpy as np
import seaborn as sns
from matplotlib.colors import PowerNorm

from rlbdd.analysis.contests import Contest, Contestant
from rlbdd.analysis.figures.canvas import Canvas, Cell, say_nothing
from rlbdd.analysis.figures.lettering import inches, label
from rlbdd.core.console import counted

_MOST_ROWS = 12
_LONGEST_PLACE = 1.9
_SLANT = 40


def visit_shares(entry: Contestant) -> dict[str, float]:
    """The mean over runs, so that a long run weighs no more than a short one."""
    totals = [(run, total) for run in entry.runs if (total := sum(p.visits for p in run.places))]
    shares = defaultdict[str, float](float)
    for run, total in totals:
        for each in run.places:
            shares[each.place] += each.visits / total / len(totals)
    return dict(shares)


def _rows(page: Canvas, contest: Contest) -> list[tuple[str, list[float]]]:
    """The most visited places, then all others together. NaN: the arm has no map."""
    shares = [visit_shares(contest.entries[arm]) for arm in page.arms(contest)]
    overall = Counter[str]()
    for each in shares:
        overall.update(each)
    places = sorted(overall, key=lambda place: (-overall[place], place))
    groups = [(place, [place]) for place in places]
    if len(places) > _MOST_ROWS:
        rest = places[_MOST_ROWS - 1 :]
        groups[_MOST_ROWS - 1 :] = [(counted(len(rest), "other page"), rest)]
    return [
        (name, [sum(each.get(place, 0) for place in group) if each else np.nan for each in shares])
        for name, group in groups
    ]


def heatmaps(page: Canvas) -> None:
    tables = [_rows(page, contest) for contest in page.contests]
    names = [name for rows in tables for name, _ in rows]
    if not names:
        page.say_only("These runs have no map of the site.")
        return
    room = min(max(map(inches, names)), _LONGEST_PLACE) + 0.01
    slant = np.radians(_SLANT)
    cell = Cell(
        max(0.26 * page.most_arms, 1.6),
        max(0.17 * max(map(len, tables)), 1.4),
        left=max(room, page.name_room * np.cos(slant)) + 0.2,
        below=page.name_room * np.sin(slant) + 0.3,
        right=0.8,
        most_columns=3,
    )
    caption = (
        "Visits to the states of each page, as a share of a run's visits: the mean over whole "
        "runs. White: never visited."
    )
    palette = sns.color_palette("mako_r", as_cmap=True).with_extremes(bad="white")
    panels = page.panels(cell, caption, legend=False)
    for (contest, axes), rows in zip(panels, tables, strict=True):
        if not rows:
            say_nothing(axes, "These runs have no map.")
            continue
        percents = 100 * np.array([shares for _, shares in rows])
        mesh = axes.pcolormesh(
            np.ma.masked_where(~(percents > 0), percents),
            cmap=palette,
            norm=PowerNorm(0.5, 0, 100),
            edgecolors="white",
            linewidth=0.5,
        )
        arms = [page.name(arm) for arm in page.arms(contest)]
        axes.set_xticks(
            np.arange(len(arms)) + 0.5, arms, rotation=_SLANT, ha="right", rotation_mode="anchor"
        )
        axes.set_yticks(np.arange(len(rows)) + 0.5, [label(name, room) for name, _ in rows])
        axes.invert_yaxis()
        axes.grid(visible=False)
        box, width = axes.get_position(), page.figure.get_figwidth()
        if contest is page.contests[-1] or box.x1 * width > width - cell.right - 0.3:
            scale = page.figure.add_axes((box.x1 + 0.1 / width, box.y0, 0.1 / width, box.height))
            page.figure.colorbar(mesh, scale, ticks=[0, 5, 20, 50, 100], label="Visits (%)")
