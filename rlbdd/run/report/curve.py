"""Lays out the learning curve. Matplotlib would take a second to do it."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

_WINDOW = 5
_LEAST_EPISODES, _LEAST_SUCCESSES = 3, 2
_LEFT, _TOP, _WIDTH, _HEIGHT = 44, 10, 300, 140  # of the plot, in the picture
_TITLES = {
    "reward": "Reward per episode",
    "actions": "Actions per episode",
    "states": "States found",
}


def learning_curve(episodes: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Its charts. There are none before a second success, which the first can be compared with."""
    successes = sum(row["success"] for row in episodes)
    if len(episodes) < _LEAST_EPISODES or successes < _LEAST_SUCCESSES:
        return []
    return [_chart(episodes, column) for column in _TITLES]


def _chart(episodes: Sequence[Mapping[str, Any]], column: str) -> dict[str, Any]:
    values, actions = [row[column] for row in episodes], episodes[-1]["total_actions"]
    least, most = min(0, *values), max(0, *values)

    def point(row: Mapping[str, Any], value: float) -> tuple[float, float]:
        x = _LEFT + _WIDTH * row["total_actions"] / actions
        return round(x, 1), round(_TOP + _HEIGHT * (most - value) / (most - least or 1), 1)

    is_a_total = column == "states"
    window = 1 if is_a_total else _WINDOW
    means = [fmean(values[max(at + 1 - window, 0) : at + 1]) for at in range(len(values))]
    return {
        "title": _TITLES[column],
        "line": " ".join("{},{}".format(*point(*it)) for it in zip(episodes, means, strict=True)),
        "dots": [(*point(it, it[column]), it["success"]) for it in episodes if not is_a_total],
        "least": f"{round(least, 2):g}",
        "most": f"{round(most, 2):g}",
        "actions": actions,
        "window": window,
        "edges": (_LEFT, _TOP, _LEFT + _WIDTH, _TOP + _HEIGHT),
    }
