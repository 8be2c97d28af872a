"""Groups runs by task and arm, on equal terms, and names what is awkward about each group."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from rlbdd.analysis.intervals import Sample
from rlbdd.analysis.measures import AT_EQUAL_TIME, MEASURES, PER_EPISODE, SHARES_OF_RUNS, Finished
from rlbdd.analysis.rows import HINTS, RunRow
from rlbdd.analysis.tables import CollectedTables, by_run
from rlbdd.goal.task import NO_TASK

BASELINE_AGENTS = ("heuristic", "similarity", "qlearning", "crawler", "random")
CEILING = "scripted"
_AGENT_ORDER = ("dqn", "reinforce", "actor_critic", None, *BASELINE_AGENTS, CEILING)


@dataclass
class Contestant:
    """One arm's runs on one task."""

    arm: str
    runs: list[Finished] = field(default_factory=list)
    left_out: list[RunRow] = field(default_factory=list)
    values: dict[str, Sample] = field(default_factory=dict)  # by measure, one for each run
    notes: dict[str, list[str]] = field(default_factory=dict)

    @property
    def reward_functions(self) -> set[str | None]:
        return {each.row.reward_id or each.row.reward for each in self.runs}


@dataclass
class Contest:
    """All arms on one task."""

    site: str
    task: str
    entries: dict[str, Contestant]
    budget: int = 0  # the common one
    seconds: float = 0.0  # likewise

    @property
    def title(self) -> str:
        return f"{self.site}: {self.task}"

    @property
    def has_goal(self) -> bool:
        return self.task != NO_TASK

    @property
    def runs(self) -> list[Finished]:
        return [run for entry in self.entries.values() for run in entry.runs]

    @property
    def is_cut(self) -> bool:
        return any(run.actions > self.budget for run in self.runs)

    @property
    def rewards_differ(self) -> bool:
        return len(set().union(*(each.reward_functions for each in self.entries.values()))) > 1

    def bounds(self, measure: str) -> tuple[float, float]:
        if measure == "reward":
            return -math.inf, math.inf
        limits = dict.fromkeys((*SHARES_OF_RUNS, "success_rate"), 1.0)
        limits |= {"actions_to_goal": self.budget, "seconds_to_goal": self.seconds}
        return 0.0, limits.get(measure, math.inf)


def without_hints(arm: str) -> str:
    return arm.removesuffix(HINTS)


def agents_by_arm(runs: Sequence[RunRow]) -> dict[str, str]:
    """In the order of every table and figure: learners, baselines, the ceiling."""
    agents = {run.arm: run.agent for run in runs}

    def rank(arm: str) -> tuple[int, str, bool, str]:
        agent = agents[arm]
        known = _AGENT_ORDER.index(agent if agent in _AGENT_ORDER else None)
        return known, agent, without_hints(arm) not in ("default", agent), arm

    return {arm: agents[arm] for arm in sorted(agents, key=rank)}


def contests_of(tables: CollectedTables) -> list[Contest]:
    episodes, defects = by_run(tables.episodes), by_run(tables.defects)
    places, routes = by_run(tables.places), by_run(tables.routes)
    grouped = defaultdict[tuple[str, str], dict[str, Contestant]](dict)
    arms = list(agents_by_arm(tables.runs))
    for run in sorted(tables.runs, key=lambda run: arms.index(run.arm)):
        entry, key = grouped[run.problem].setdefault(run.arm, Contestant(run.arm)), run.run
        if run.status == "finished":
            entry.runs.append(Finished(run, episodes[key], defects[key], places[key], routes[key]))
        else:
            entry.left_out.append(run)
    contests = [Contest(site, task, grouped[site, task]) for site, task in sorted(grouped)]
    for contest in contests:
        if runs := contest.runs:
            contest.budget = min(each.row.budget or 0 for each in runs)
            contest.seconds = _common_seconds(runs)
        for entry in contest.entries.values():
            _measure(entry, contest)
    return contests


def _common_seconds(runs: Sequence[Finished]) -> float:
    """Until the budget first ended a run. One that ended by itself would have found no more."""
    spent = [
        run.seconds for run in runs if run.episodes and not run.stopped_before(run.row.budget or 0)
    ]
    return min(spent) if spent else max(run.seconds for run in runs)


def _measure(entry: Contestant, contest: Contest) -> None:
    measured = [
        run.at_equal_actions(contest.budget) | run.at_equal_time(contest.seconds)
        for run in entry.runs
    ]
    for measure in MEASURES:
        known = [value for each in measured if (value := each.get(measure)) is not None]
        entry.values[measure] = np.array(known, dtype=float)
    entry.notes = {measure: _notes(entry, contest, measure) for measure in MEASURES}


def _notes(entry: Contestant, contest: Contest, measure: str) -> list[str]:
    total, notes = len(entry.runs), []
    if statuses := Counter(run.status for run in entry.left_out):
        notes.append("left out: " + ", ".join(f"{n} {each}" for each, n in statuses.items()))
    if overlapping := sum(run.row.was_trained_here for run in entry.runs):
        notes.append(f"{overlapping} of {total} trained on this site")
    lost = len(entry.left_out) - statuses["duplicate"]
    if lost and total and measure == "goal_reached":
        notes.append(f"{entry.values[measure].sum() / (total + lost):.2f} if those count as misses")
    if unknown := total - len(entry.values[measure]):
        why = "had no episode" if measure in PER_EPISODE else "did not record it"
        notes.append(f"{unknown} of {total} {why}")
    cut = sum(run.actions > contest.budget for run in entry.runs)
    if cut and measure not in AT_EQUAL_TIME:
        notes.append(f"unequal budgets: {cut} of {total} cut to {contest.budget} actions")
    censoring = {
        "actions_to_goal": ("goal_reached", f"{contest.budget} actions"),
        "seconds_to_goal": ("goal_reached_in_time", f"{contest.seconds:.1f} s"),
    }
    if measure in censoring:
        reached, limit = censoring[measure]
        if censored := total - int(entry.values[reached].sum()):
            notes.append(f"{censored} of {total} censored at {limit}")
    elif measure not in SHARES_OF_RUNS:
        early = [run for run in entry.runs if run.stopped_before(contest.budget)]
        if early:
            why = ", ".join(sorted({_why_stopped(run.row) for run in early}))
            equal = "time" if measure in AT_EQUAL_TIME else "actions"
            notes.append(f"{len(early)} of {total} stopped early ({why}), so not at equal {equal}")
    return notes


def _why_stopped(run: RunRow) -> str:
    if run.goal_reached and run.first:
        return "first"
    had_enough = run.enough is not None and (run.successes or 0) > run.enough
    return "enough" if had_enough else "nothing left to do"
