"""Each arm's usual route, drawn over a map of the site."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection

from rlbdd.analysis.figures.canvas import Canvas, Cell, say_nothing
from rlbdd.analysis.figures.lettering import label
from rlbdd.analysis.figures.site_layout import COLUMNS, Places, SiteLayout, lay_out, usual_route
from rlbdd.analysis.figures.styles import FAINT, INK
from rlbdd.analysis.intervals import Sample
from rlbdd.core.console import counted

# A panel's coordinates are inches, with y downwards.
_BOX = np.array([1.38, 0.22])
_PITCH = np.array([1.45, 0.55])
_MARGIN = np.array([0.08, 0.12])
_FOOT = 0.2
_BYPASS = 0.4  # room on the left, for steps that skip a row or go back
_TYPE_SIZE = 6.5
_CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2


def maps(page: Canvas) -> None:
    routes = [
        {arm: usual_route(contest.entries[arm]) for arm in page.arms(contest)}
        for contest in page.contests
    ]
    layouts = [
        lay_out(contest, list(each.values()))
        for contest, each in zip(page.contests, routes, strict=True)
    ]
    if not any(each.spots for each in layouts):
        page.say_only("These runs have no map of the site.")
        return
    rows = max(each.rows for each in layouts)
    width, height = _PITCH * (COLUMNS - 1, rows - 1) + _BOX + 2 * _MARGIN + (_BYPASS, _FOOT)
    caption = (
        "For each arm, the route that most of its runs kept as a scenario; an arm with no line "
        "kept none. A heavy box is a start, and a yellow one ends a route. Grey lines show one way "
        "to each page."
    )
    cell = Cell(width, height, left=0, below=0.1, most_columns=2)
    panels = page.panels(cell, caption, legend=True)
    for (_, axes), layout, kept in zip(panels, layouts, routes, strict=True):
        if not layout.spots:
            say_nothing(axes, "These runs have no map.")
            continue
        axes.set(xlim=(-_BYPASS, width - _BYPASS), ylim=(height, 0), xticks=[], yticks=[])
        kept = {arm: route for arm, route in kept.items() if route}
        _draw_site(axes, layout, {route[-1] for route in kept.values()})
        _draw_routes(page, axes, layout, kept)
        remarks = ["No run kept a route."] * (not kept)
        remarks += [f"Not shown: {counted(layout.left_out, 'page')}."] * bool(layout.left_out)
        axes.text(width - _BYPASS - 0.08, height - 0.08, " ".join(remarks), ha="right", color=FAINT)


def _centre(layout: SiteLayout, place: str) -> Sample:
    return np.asarray(_MARGIN + _BOX / 2 + _PITCH * layout.spots[place])


def _curve(layout: SiteLayout, source: str, target: str, lane: float) -> Sample:
    """Down to the next row, or else round the boxes between. `lane` is from -1 to 1."""
    start, end = _centre(layout, source), _centre(layout, target)
    rows = layout.spots[target][1] - layout.spots[source][1]
    if rows in (0, 1):
        leaving, arriving = np.array([0, 1]), np.array([0, -1 if rows else 1])
        shifts, pull = [(lane * _BOX[0] / 2, 0)] * 2, 0.22
    else:
        leaving = arriving = np.array([-1, 0])
        outwards = np.sign(rows) * lane * _BOX[1] / 2
        shifts, pull = [(0, outwards), (0, -outwards)], _BYPASS * (1 - 0.55 * lane)
    start, end = start + leaving * _BOX / 2 + shifts[0], end + arriving * _BOX / 2 + shifts[1]
    t = np.linspace(0, 1, 20)[:, None]
    return np.asarray(
        (1 - t) ** 3 * start
        + 3 * t * (1 - t) ** 2 * (start + pull * leaving)
        + 3 * t**2 * (1 - t) * (end + pull * arriving)
        + t**3 * end
    )


def _arrowhead(curve: Sample) -> Sample:
    back = curve[-2] - curve[-1]
    back /= np.hypot(*back)
    side = back[::-1] * (1, -1)
    return np.asarray(
        curve[-1] + [0 * back, 0.08 * back + 0.035 * side, 0.08 * back - 0.035 * side]
    )


def _draw_site(axes: Axes, layout: SiteLayout, ends: set[str]) -> None:
    links = [_curve(layout, source, target, 0) for source, target in layout.links]
    axes.add_collection(LineCollection(links, colors="#CCCCCC", linewidths=0.7, zorder=1))
    places = list(layout.spots)
    boxes = PolyCollection(
        [_centre(layout, place) + _CORNERS * _BOX for place in places],
        facecolors=["#FFF3BF" if place in ends else "#F7F7F7" for place in places],
        edgecolors=[INK if place in layout.starts else "#AAAAAA" for place in places],
        linewidths=[1.4 if place in layout.starts else 0.6 for place in places],
        zorder=3,
    )
    axes.add_collection(boxes)
    for place in places:
        x, y = _centre(layout, place)
        text = label(place, _BOX[0] - 0.08, _TYPE_SIZE)
        axes.text(x, y, text, ha="center", va="center", size=_TYPE_SIZE, zorder=4)


def _draw_routes(
    page: Canvas, axes: Axes, layout: SiteLayout, routes: Mapping[str, Places]
) -> None:
    heads: list[Sample] = []
    colours: list[str] = []
    for index, (arm, route) in enumerate(routes.items()):
        style, lane = (
            page.styles[arm],
            (index - (len(routes) - 1) / 2) * min(0.3, 1.8 / len(routes)),
        )
        curves = [_curve(layout, source, target, lane) for source, target in pairwise(route)]
        if not curves:  # the whole route is on one page
            x, y = _centre(layout, route[0]) + np.array([lane, 1.6]) * _BOX / 2
            axes.plot([x], [y], **style.line())
            continue
        gap = np.full((1, 2), np.nan)
        path = np.concatenate([part for curve in curves for part in (curve, gap)])
        axes.plot(*path.T, **style.line(), markevery=(5, len(curves[0]) + 1), zorder=3.5)
        heads += map(_arrowhead, curves)
        colours += [style.colour] * len(curves)
    axes.add_collection(PolyCollection(heads, facecolors=colours, linewidths=0, zorder=3.5))
