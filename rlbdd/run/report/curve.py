"""The learning curve, as SVG."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

_WINDOW = 5
_REACHED, _MISSED, _TREND = "#009E73", "#8a8f98", "#0072B2"


def _running_mean(values: Sequence[float]) -> list[float]:
    return [
        float(np.mean(values[max(end - _WINDOW, 0) : end])) for end in range(1, len(values) + 1)
    ]


def learning_curve(episodes: Sequence[Mapping[str, Any]]) -> str:
    if not episodes:
        return ""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(11.5, 3.1), layout="constrained")
    reward, length, states = figure.subplots(1, 3)
    actions = np.array([row["total_actions"] for row in episodes])
    reached = np.array([row["success"] for row in episodes], bool)
    for axes, column in ((reward, "reward"), (length, "actions")):
        values = np.array([row[column] for row in episodes])
        axes.plot(
            actions, _running_mean(list(values)), color=_TREND, label=f"mean of {_WINDOW} episodes"
        )
        axes.plot(actions[reached], values[reached], "o", color=_REACHED, label="reached the goal")
        axes.plot(actions[~reached], values[~reached], "x", color=_MISSED, label="did not")
    states.plot([0, *actions], [0, *(row["states"] for row in episodes)], color=_TREND)
    titles = ("Reward per episode", "Actions per episode", "States found")
    for axes, title in zip((reward, length, states), titles, strict=True):
        axes.set_title(title, loc="left", fontsize=11)
        axes.set_xlabel("actions so far")
        axes.set_xlim(left=0)
        axes.spines[["top", "right"]].set_visible(False)
    for axes in (length, states):
        axes.set_ylim(bottom=0)
        axes.yaxis.set_major_locator(MaxNLocator(nbins=6, integer=True))
    figure.legend(
        *reward.get_legend_handles_labels(), loc="outside lower left", ncols=3, frameon=False
    )
    drawn = io.StringIO()
    figure.savefig(
        drawn, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
    )
    return "<svg" + drawn.getvalue().partition("<svg")[2]
