"""The colour, dashes and marker of each arm, and the style of every figure."""

import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib.style
import seaborn as sns

from rlbdd.analysis.figures.lettering import font_families

INK, FAINT = "#222222", "#666666"
# From Okabe and Ito's palette and Paul Tol's, both made for colour-blind readers.
AGENTS = {
    "dqn": ("#0072B2", "o"),
    "reinforce": ("#56B4E9", "s"),
    "actor_critic": ("#009E73", "^"),
    "heuristic": ("#D55E00", "D"),
    "similarity": ("#882255", "v"),
    "qlearning": ("#CC79A7", "P"),
    "crawler": ("#E69F00", "X"),
    "random": ("#8C8C8C", "<"),
    "scripted": ("#000000", "*"),
}
_SPARE_COLOURS = (
    "#AA4499", "#999933", "#332288", "#44AA99", "#663333", "#EE7733", "#117733", "#DDCC77",
    "#CC3311",
)  # fmt: skip
_SPARE_MARKERS = "s^DvPX><ph"
_DASHES = ((4, 1.5), (1, 1.2), (5, 1.2, 1, 1.2), (2.2, 1.2))


class ArmStyle(NamedTuple):
    colour: str
    marker: str
    dashes: tuple[float, ...] = ()

    def line(self, **changes: Any) -> dict[str, Any]:
        style = (0, self.dashes) if self.dashes else "-"
        return {"color": self.colour, "linestyle": style, "marker": self.marker} | changes


def styles_of(agents: Mapping[str, str]) -> dict[str, ArmStyle]:
    """An agent's first arm has its colour. Other arms are dashed, in colours that no agent owns."""
    styles, seen = {}, set()
    taken = Counter[int]()
    for arm, agent in agents.items():
        if agent in AGENTS and agent not in seen:
            styles[arm] = ArmStyle(*AGENTS[agent])
        else:
            # An agent from outside starts from its name, to keep its colour from study to study.
            start = 0 if agent in seen else zlib.crc32(agent.encode())
            choices = [(start + n) % len(_SPARE_COLOURS) for n in range(len(_SPARE_COLOURS))]
            spare = min(choices, key=lambda each: taken[each])
            turn = spare + taken[spare] * len(_SPARE_COLOURS)
            marker, dashes = (
                _SPARE_MARKERS[turn % len(_SPARE_MARKERS)],
                _DASHES[turn % len(_DASHES)],
            )
            styles[arm] = ArmStyle(_SPARE_COLOURS[spare], marker, dashes)
            taken[spare] += 1
        seen.add(agent)
    return styles


@contextmanager
def styled() -> Iterator[None]:
    """The same figures whatever the user's matplotlibrc says, which is left as it was."""
    settings = {
        **sns.axes_style("whitegrid"),
        "font.family": font_families(),
        "font.size": 8,
        "axes.titlesize": 9,
        "axes.edgecolor": "#BBBBBB",
        "axes.formatter.useoffset": False,
        "grid.color": "#EBEBEB",
        "lines.linewidth": 1.4,
        "lines.markersize": 4,
        "text.color": INK,
        "xtick.major.pad": 1,
        "ytick.major.pad": 1,
        "pdf.fonttype": 42,  # publishers refuse the default, Type 3
    }
    with matplotlib.style.context(["default", settings]):
        yield
