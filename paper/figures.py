"""The paper's figures, in the colours that `rlbdd analyze` gives each agent."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from paper.sources import UNSEEN, Sources, runs
from paper.tables import COVERAGE_ARMS, HEADLINE_ARMS
from rlbdd.analysis.contests import Contest
from rlbdd.analysis.figures.styles import styled, styles_of
from rlbdd.analysis.intervals import Sample
from rlbdd.analysis.measures import Finished
from rlbdd.analysis.rows import application_of

Curve = Callable[[Finished, Sample], Sample]  # a run's value after each number of actions
_LEARNERS = {
    "default": "dqn",
    "actor_critic": "actor_critic",
    "reinforce": "reinforce",
    "heuristic": "heuristic",
    "scratch": "dqn",
    "paper": "dqn",
}
_CALLED = {"default": "dqn", "scratch": "dqn from scratch", "paper": "published algorithm"}


def has_reached(run: Finished, actions: Sample) -> Sample:
    return (actions >= (run.row.actions_to_goal or np.inf)).astype(float)


def successes(run: Finished, actions: Sample) -> Sample:
    ends = [each.total_actions for each in run.episodes if each.success]
    return np.searchsorted(ends, actions, side="right").astype(float)


def states(run: Finished, actions: Sample) -> Sample:
    """They are counted at the end of each episode, and interpolated between."""
    ends = [0, *(each.total_actions for each in run.episodes)]
    return np.asarray(np.interp(actions, ends, [0, *(it.states or 0 for it in run.episodes)]))


@contextmanager
def _panels(count: int, shown: str, file: Path) -> Iterator[list[Axes]]:
    with styled(), matplotlib.rc_context({"svg.hashsalt": "paper"}):
        figure = Figure((6.5, 2.3), layout="constrained")
        panels = list(figure.subplots(1, count, squeeze=False)[0])
        yield panels
        panels[0].set_ylabel(shown)
        lines, names = panels[0].get_legend_handles_labels()
        tight = {"frameon": False, "columnspacing": 0.9, "handletextpad": 0.4}
        figure.legend(lines, names, loc="outside upper center", ncols=len(names), **tight)
        figure.savefig(file, metadata={"Date": None})


def _draw(
    groups: Mapping[str, Sequence[Contest]],
    agents: Mapping[str, str],
    curve: Curve,
    shown: str,
    file: Path,
) -> None:
    with _panels(len(groups), shown, file) as panels:
        for panel, (title, contests) in zip(panels, groups.items(), strict=True):
            budget = min(each.budget for each in contests)
            actions = np.arange(budget + 1.0)
            for index, (arm, look) in enumerate(styles_of(agents).items()):
                mean = np.mean([curve(run, actions) for run in runs(contests, arm)], axis=0)
                marks = (index * budget // 30, budget // 5)
                panel.plot(actions, mean, label=_CALLED.get(arm, arm), **look.line(markevery=marks))
            panel.set(title=title, xlabel="Actions", xlim=(0, budget))
            if curve is has_reached:
                panel.set_ylim(-0.03, 1.03)


def draw_all(sources: Sources, folder: Path) -> None:
    def by_site(study: str) -> dict[str, list[Contest]]:
        return {application_of(each.site): [each] for each in sources.study(study).contests}

    headline = sources.study("headline").contests
    groups = {
        "Applications whose other tasks were tuned on": [
            it for it in headline if it.site != UNSEEN
        ],
        "Wagtail, which nothing was tuned on": [it for it in headline if it.site == UNSEEN],
    }
    arms = {arm: arm for arm in HEADLINE_ARMS}
    _draw(groups, arms, has_reached, "Share of runs at the goal", folder / "headline.svg")
    arms = {arm: arm for arm in COVERAGE_ARMS}
    _draw(by_site("coverage"), arms, states, "States", folder / "coverage.svg")
    _draw(by_site("ablations"), _LEARNERS, successes, "Successes so far", folder / "learning.svg")
