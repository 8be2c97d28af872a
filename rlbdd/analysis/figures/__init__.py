"""The figures: one for each question, with a panel for each task."""

import io
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from matplotlib.figure import Figure

from rlbdd.analysis.contests import Contest
from rlbdd.analysis.figures import coverage, curves, defects, routes, visits
from rlbdd.analysis.figures.canvas import Canvas
from rlbdd.analysis.figures.styles import styled, styles_of
from rlbdd.analysis.markup import MARK

FILE_TYPES = ("png", "pdf")
_DPI = 130


class FigureKind(NamedTuple):
    title: str
    draw: Callable[[Canvas], None]


FIGURES = {
    "goal_reached": FigureKind("Runs that have reached the goal", curves.goal_reached),
    "reward": FigureKind("Reward per episode", curves.reward),
    "success_rate": FigureKind("Success rate", curves.success_rate),
    "backtracks": FigureKind("Backtracks per episode", curves.backtracks),
    "coverage": FigureKind("Pages and elements covered", coverage.bars),
    "state_visits": FigureKind("State visits", visits.heatmaps),
    "defects_by_actions": FigureKind("Defects against actions", defects.scatter),
    "defects_per_episode": FigureKind("Defects per episode", defects.boxes),
    "routes": FigureKind("Routes over the site map", routes.maps),
}


def draw(name: str, contests: Sequence[Contest], agents: Mapping[str, str]) -> Figure:
    with styled():
        page = Canvas(FIGURES[name].title, contests, styles_of(agents))
        if page.contests:
            FIGURES[name].draw(page)
        else:
            page.say_only("No run finished.")
    return page.figure


def rendered(figure: Figure, kind: str) -> bytes:
    """With no date in it, so that the same tables give the same file."""
    content = io.BytesIO()
    metadata = {"Creator": MARK, "CreationDate": None} if kind == "pdf" else {"Software": MARK}
    with styled():
        figure.savefig(content, format=kind, dpi=_DPI, metadata=metadata)
    return content.getvalue()
