"""The tables of the paper and of the manual. Each is a list of rows of text, the first its head."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from paper.sources import Sources, runs, total, values
from rlbdd.analysis.contests import Contest
from rlbdd.analysis.intervals import t_interval
from rlbdd.analysis.rows import application_of

Table = list[list[str]]
HEADLINE_ARMS = ("dqn", "actor_critic", "heuristic", "random")
COVERAGE_ARMS = ("dqn", "heuristic", "qlearning", "crawler", "random")
INSTANCE_ARMS = ("dqn", "heuristic")
MINIWOB_ARMS = (*INSTANCE_ARMS, "random")
REDESIGN_ARMS = {
    "knew it": "Weights that knew the old design",
    "never saw it": "Weights that never saw the site",
    "scratch": "From scratch",
    "heuristic": "`heuristic`",
}
ABLATIONS = {
    "default": "`dqn`",
    "actor_critic": "`actor_critic`",
    "reinforce": "`reinforce`",
    "heuristic": "`heuristic`",
    "similarity": "`similarity`",
    "qlearning": "`qlearning`",
    "crawler": "`crawler`",
    "generated only": "Pretrained on generated sites alone",
    "scratch": "From scratch",
    "dom_text": "From scratch, `dom_text` encoder",
    "multimodal": "From scratch, `multimodal` encoder",
    "sparse": "`sparse` reward",
    "cues": "`cues` reward (hints)",
    "latest state": "Backtracking to the latest state",
    "no backtracking": "No backtracking",
    "paper": "The published algorithm (hints)",
}


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}" if p < 0.1 else f"{p:.2f}"


def percent(part: float, whole: float) -> str:
    return f"{part / whole:.0%}"


def _code(names: Sequence[str]) -> list[str]:
    return [f"`{each}`" for each in names]


def _to_goal(contests: Sequence[Contest], arm: str) -> str:
    """The restricted mean, and how many runs reached the goal."""
    actions, reached = (values(contests, arm, it) for it in ("actions_to_goal", "goal_reached"))
    return f"{actions.mean():.1f} ({reached.sum():.0f})"


def _by_task(sources: Sources, contests: Sequence[Contest], arms: Sequence[str]) -> Table:
    rows = [["Site", "Task", "Written", *_code(arms)]]
    for each in contests:
        named = [*_code([each.site, each.task]), f"{sources.shortest(each):.0f}"]
        rows.append(named + [_to_goal([each], arm) for arm in arms])
    shortest = np.mean([sources.shortest(each) for each in contests])
    return [*rows, ["All", "", f"{shortest:.1f}", *(_to_goal(contests, arm) for arm in arms)]]


def headline(sources: Sources) -> Table:
    return _by_task(sources, sources.study("headline").contests, HEADLINE_ARMS)


def followup(sources: Sources) -> Table:
    return _by_task(sources, sources.study("followup").contests, INSTANCE_ARMS)


def ratios(sources: Sources) -> Table:
    found = sources.study("headline").table("ratios")
    return [["Learner", "Baseline", "Ratio of actions", "95% interval", "p", "Holm's p"]] + [
        [
            *_code([row["arm"], row["baseline"]]),
            f"{row['ratio']:.2f}",
            f"{row['ratio_low']:.2f} to {row['ratio_high']:.2f}",
            p_value(row["p"]),
            p_value(row["p_holm"]),
        ]
        for row in found.to_dict("records")
        if row["arm"] in HEADLINE_ARMS[:2]
    ]


def ablations(sources: Sources) -> Table:
    contests = sources.study("ablations").contests
    sites = [each.site for each in contests]
    head = ["Arm", *_code(sites), *(f"Successes, `{site}`" for site in sites)]
    return [head] + [
        [
            called,
            *(_to_goal([each], arm) for each in contests),
            *(f"{total([it], arm, 'successes') / len(runs([it], arm)):.1f}" for it in contests),
        ]
        for arm, called in ABLATIONS.items()
    ]


def coverage(sources: Sources) -> Table:
    scores = sources.table("coverage/scores")
    rows = [["Site", "Measure", *_code(COVERAGE_ARMS)]]
    for each in sources.study("coverage").contests:
        site = application_of(each.site)
        scored = scores[scores.site == site]
        measured = {
            name.title(): [values([each], arm, name) for arm in COVERAGE_ARMS]
            for name in ("states", "pages")
        }
        measured[f"Defects, of {scored.planted.max()}"] = [
            scored[scored.agent == arm].found.to_numpy(float) for arm in COVERAGE_ARMS
        ]
        for name, arms in measured.items():
            cells = (f"{it.mean():.1f} ± {t_interval(it).high - it.mean():.1f}" for it in arms)
            rows.append([f"`{site}`", name, *cells])
    return rows


def scenarios(sources: Sources) -> Table:
    lines = sources.table("scenarios/lines")
    head = ["Site", "Task", "Replays passed", "Lines by hand", "Generated", "Of those, asserting"]
    rows = [head]
    for each in sources.study("scenarios").contests:
        own = lines[lines.site == each.site]
        passed, replays = (total([each], "dqn", it) for it in ("replays_passed", "replays"))
        sums = (own[f"lines_{it}"].sum() for it in ("by_hand", "generated", "asserting"))
        means = [f"{it / own.passes.sum():.3g}" for it in sums]
        rows.append([*_code([each.site, each.task]), f"{passed} of {replays}", *means])
    return rows


def solved(contests: Sequence[Contest], arm: str) -> tuple[int, int]:
    return total(contests, arm, "instances_solved"), total(contests, arm, "instances")


def instances(sources: Sources) -> Table:
    contests = sources.study("instances").contests
    sites = {f"`{it.site}`": [c for c in contests if c.site == it.site] for it in contests}
    sites = {name: sites[name] for name in sorted(sites, key=lambda name: name == "`ledger`")}
    return [["Site", "Tasks", *_code(INSTANCE_ARMS)]] + [
        [name, str(len(own)), *("{} of {}".format(*solved(own, arm)) for arm in INSTANCE_ARMS)]
        for name, own in sites.items()
    ]


def miniwob(sources: Sources) -> Table:
    contests = sources.study("miniwob").contests
    groups = {f"`{each.task}`": [each] for each in contests} | {"Mean": contests}
    return [["Task", *_code(MINIWOB_ARMS)]] + [
        [name, *(percent(*solved(own, arm)) for arm in MINIWOB_ARMS)]
        for name, own in groups.items()
    ]


def redesign(sources: Sources) -> Table:
    contests = sources.study("redesign").contests
    return [["Arm", *_code([each.task for each in contests]), "All"]] + [
        [called, *(_to_goal([each], arm) for each in contests), _to_goal(contests, arm)]
        for arm, called in REDESIGN_ARMS.items()
    ]


def trials(sources: Sources) -> Table:
    generated = sources.table("training/trials").assign(agent="dqn", on="Generated")
    real = sources.table("training/trials_on_applications").assign(on="Real")
    rows = [["Tried", "Agent", "Sites", "Searches", "Without", "With", "Change (95% interval)"]]
    keys = ["trial", "agent", "on"]
    for (trial, agent, on), own in pd.concat([generated, real]).groupby(keys, sort=False):
        before, after = (own[f"actions_{it}"].fillna(own.budget) for it in ("without", "with"))
        change = (after - before).to_numpy(float)
        low, high = t_interval(change)
        about = str(trial).capitalize(), f"`{agent}`", str(on), str(len(own))
        means = f"{before.mean():.1f}", f"{after.mean():.1f}"
        rows.append([*about, *means, f"{change.mean():+.1f} ({low:.1f} to {high:.1f})"])
    return rows


MAKERS = (
    headline,
    ratios,
    followup,
    ablations,
    coverage,
    scenarios,
    instances,
    miniwob,
    redesign,
    trials,
)


def as_markdown(table: Table) -> str:
    head, *rows = (f"| {' | '.join(row)} |" for row in table)
    return "\n".join([head, "|---" * len(table[0]) + "|", *rows])
