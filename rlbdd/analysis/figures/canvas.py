"""A figure's title, legend, panels and caption.

All is placed by hand, in inches: matplotlib's layout engines would double the time to draw.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from rlbdd.analysis.contests import Contest
from rlbdd.analysis.figures.lettering import inches, label, wrapped
from rlbdd.analysis.figures.styles import FAINT, ArmStyle
from rlbdd.core.console import counted

_EDGE, _HEADING, _PANEL_TITLE, _LINE = 0.15, 0.45, 0.32, 0.17
_LEAST_WIDTH = 6.4
_LONGEST_NAME = 3.0
_LEGEND_HANDLE = 0.65


class Cell(NamedTuple):
    """The size of a panel, and the room around it for labels."""

    width: float
    height: float
    left: float = 0.65
    below: float = 0.5
    right: float = 0.1
    most_columns: int = 4


class Canvas:
    def __init__(
        self, title: str, contests: Sequence[Contest], styles: Mapping[str, ArmStyle]
    ) -> None:
        self.title, self.styles, self.figure = title, styles, Figure()
        self.contests = [each for each in contests if each.runs]
        self._left_out = sum(len(e.left_out) for each in contests for e in each.entries.values())
        self.name_room = min(max(map(inches, styles), default=0), _LONGEST_NAME) + 0.01
        self._names = {arm: label(arm, self.name_room) for arm in styles}

    def name(self, arm: str) -> str:
        """Names that shortening makes alike are numbered, in the order of the tables."""
        if list(self._names.values()).count(self._names[arm]) == 1:
            return self._names[arm]
        return f"{list(self.styles).index(arm) + 1}. {label(arm, self.name_room - 0.25)}"

    def arms(self, contest: Contest) -> list[str]:
        return [arm for arm, entry in contest.entries.items() if entry.runs]

    @property
    def most_arms(self) -> int:
        return max(len(self.arms(each)) for each in self.contests)

    def say_only(self, statement: str) -> None:
        self._frame(_LEAST_WIDTH, 1.0, "", legend=False)
        self.figure.text(0.5, 0.5, statement, ha="center", va="center", size=11, color=FAINT)
        self.figure.add_axes((0, 0, 1, 1), visible=False)  # a notebook shows no figure without any

    def panels(self, cell: Cell, caption: str, legend: bool) -> Iterator[tuple[Contest, Axes]]:
        count = len(self.contests)
        rows = math.ceil(count / min(cell.most_columns, math.ceil(math.sqrt(count)) + 1))
        columns = 2 if count == 4 else math.ceil(count / rows)
        across = max(cell.left + cell.width + cell.right, (_LEAST_WIDTH - 2 * _EDGE) / columns)
        down = _PANEL_TITLE + cell.height + cell.below
        top = self._frame(columns * across + 2 * _EDGE, rows * down, caption, legend)
        width, height = self.figure.get_size_inches()
        inner = across - cell.left - cell.right
        for index, contest in enumerate(self.contests):
            row, column = divmod(index, columns)
            x, y = _EDGE + column * across + cell.left, top - (row + 1) * down + cell.below
            axes = self.figure.add_axes(
                (x / width, y / height, inner / width, cell.height / height)
            )
            title = contest.title + f" (cut to {contest.budget} actions)" * contest.is_cut
            # A long title may reach back over the labels on the left.
            spill = min(max(inches(title, 9) - inner, 0), cell.left - 0.1 * bool(cell.left))
            title = label(title, inner + spill + 0.01, 9)
            axes.set_title(title, loc="left", x=-spill / inner, y=1, pad=5)
            axes.xaxis.set_label_coords(0.5, -0.2 / cell.height)
            axes.yaxis.set_label_coords(-0.42 / inner, 0.5)
            yield contest, axes

    def _frame(self, width: float, body: float, caption: str, legend: bool) -> float:
        """Sizes the figure and writes around its body, whose top it returns."""
        if self._left_out:
            caption += f" Left out: {counted(self._left_out, 'run')}, named in the report."
        lines = wrapped(caption, width - 2.5 * _EDGE)
        columns = max(1, int((width - 2 * _EDGE) / (self.name_room + _LEGEND_HANDLE)))
        legend_rows = math.ceil(len(self.styles) / columns) if legend else 0
        foot = len(lines) * _LINE + _EDGE
        height = _HEADING + legend_rows * _LINE + body + foot
        figure, left = self.figure, _EDGE / width
        figure.set_size_inches(width, height)
        figure.text(left, 1 - _EDGE / height, self.title, va="top", size=13)
        figure.text(left, _EDGE / height, "\n".join(lines), color=FAINT, linespacing=1.4)
        if legend:
            figure.legend(
                [Line2D([], [], **style.line()) for style in self.styles.values()],
                [self.name(arm) for arm in self.styles],
                loc="upper left",
                bbox_to_anchor=(left, 1 - _HEADING / height),
                ncols=math.ceil(len(self.styles) / legend_rows),
                frameon=False,
                borderpad=0,
                borderaxespad=0,
                handlelength=3,
                columnspacing=1.5,
            )
        return foot + body

    def unequal_actions(self) -> str:
        """A sentence for the caption, if some runs did not spend the budget."""
        stopped = {
            run.row.arm
            for contest in self.contests
            for run in contest.runs
            if run.stopped_before(contest.budget)
        }
        arms = ", ".join(arm for arm in self.styles if arm in stopped)
        return f" Not at equal actions, since runs stopped early: {arms}." if arms else ""


def say_nothing(axes: Axes, statement: str) -> None:
    """In place of a panel's plot."""
    axes.set(xticks=[], yticks=[], facecolor="#F7F7F7")
    remark(axes, statement)


def remark(axes: Axes, statement: str) -> None:
    axes.text(0.5, 0.5, statement, ha="center", va="center", color=FAINT, transform=axes.transAxes)
