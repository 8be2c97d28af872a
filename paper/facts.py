"""The numbers in the paper's sentences, as text."""

from collections.abc import Sequence

import numpy as np

from paper.figures import states
from paper.sources import UNSEEN, Sources, ours_and_real, runs, total, values
from paper.tables import HEADLINE_ARMS, INSTANCE_ARMS, MINIWOB_ARMS, percent, solved
from rlbdd.analysis.contests import Contest
from rlbdd.analysis.rows import application_of

Facts = dict[str, str]


def _mean(contests: Sequence[Contest], arm: str) -> float:
    return float(values(contests, arm, "actions_to_goal").mean())


def _reached(contests: Sequence[Contest], arm: str) -> str:
    reached = values(contests, arm, "goal_reached")
    return f"{reached.sum():.0f} of {len(reached)}"


def _false_runs(contests: Sequence[Contest]) -> str:
    return str(sum(bool(run.row.false_successes) for run in runs(contests, "dqn")))


def times_shortest(sources: Sources, contests: Sequence[Contest], arm: str) -> float:
    """The median run's actions, in written routes of its task. A miss counts as the budget."""
    times = [values([it], arm, "actions_to_goal") / sources.shortest(it) for it in contests]
    return float(np.median(np.concatenate(times)))


def _headline(sources: Sources) -> Facts:
    study = sources.study("headline")
    every = study.contests
    groups = {
        "all": every,
        "unseen": [each for each in every if each.site == UNSEEN],
        "known": [each for each in every if each.site != UNSEEN],
    }
    facts = {
        "tasks": str(len(every)),
        "applications": str(len({each.site for each in every})),
        "seeds": str(len(runs(every[:1], "dqn"))),
        "budget": str(every[0].budget),
        "runs": str(len(study.tables.runs)),
        "tasks-won": str(sum(_mean([it], "dqn") < _mean([it], "heuristic") for it in every)),
        "tasks-lost": str(sum(_mean([it], "dqn") > _mean([it], "heuristic") for it in every)),
        "false-runs": _false_runs(every),
    }
    for group, contests in groups.items():
        for arm in HEADLINE_ARMS:
            facts[f"{group}-{arm}"] = f"{_mean(contests, arm):.1f}"
            facts[f"{group}-{arm}-reached"] = _reached(contests, arm)
            facts[f"{group}-{arm}-times"] = f"{times_shortest(sources, contests, arm):.1f}"
    for arm in INSTANCE_ARMS:
        seconds = total(every, arm, "explore_seconds") / total(every, arm, "actions")
        facts[f"{arm}-seconds"] = f"{seconds:.2f}"
        facts[f"{arm}-in-time"] = f"{values(every, arm, 'goal_reached_in_time').sum():.0f}"
    for row in study.table("ratios").to_dict("records"):
        pair = f"{row['arm']}-{row['baseline']}"
        facts[pair] = f"{row['ratio']:.2f}"
        facts[f"{pair}-interval"] = f"{row['ratio_low']:.2f} to {row['ratio_high']:.2f}"
    return facts


def _training(sources: Sources) -> Facts:
    searches, generated = sources.table("training/shipped"), sources.table("training/generated")
    is_generated = searches.site == "generated"
    facts = {
        "generated-searches": f"{is_generated.sum():,}",
        "generated-actions": f"{searches[is_generated].actions.sum():,}",
        "application-actions": f"{searches[~is_generated].actions.sum():,}",
        "miniwob-actions": f"{sources.table('training/miniwob').actions.sum():,}",
    }
    for agent, own in generated.groupby("agent"):
        who = "heuristic" if agent == "heuristic" else "learner"
        facts[f"generated-{who}"] = f"{own.actions_to_goal.fillna(own.budget).mean():.1f}"
        facts[f"generated-{who}-reached"] = f"{own.actions_to_goal.count()} of {len(own)}"
    return facts


def _new_instances(sources: Sources) -> Facts:
    miniwob, instances = (sources.study(name).contests for name in ("miniwob", "instances"))
    facts = {
        "miniwob-tasks": str(len(miniwob)),
        "miniwob-instances": str(total(miniwob[:1], "dqn", "instances")),
    }
    facts |= {f"miniwob-{arm}": percent(*solved(miniwob, arm)) for arm in MINIWOB_ARMS}
    for group, own in zip(("ledger", "real"), ours_and_real(instances), strict=True):
        facts[f"instances-{group}-tasks"] = str(len(own))
        for arm in INSTANCE_ARMS:
            facts[f"instances-{group}-{arm}"] = "{} of {}".format(*solved(own, arm))
    return facts


def _small_studies(sources: Sources) -> Facts:
    facts = {}
    for name, arm in (("ablations", "default"), ("coverage", "dqn"), ("redesign", "heuristic")):
        contests = sources.study(name).contests
        facts[f"{name}-seeds"] = str(len(runs(contests[:1], arm)))
        facts[f"{name}-budget"] = str(contests[0].budget)
    followup = sources.study("followup").contests
    for arm in INSTANCE_ARMS:
        facts[f"followup-{arm}"] = f"{_mean(followup, arm):.1f}"
        facts[f"followup-{arm}-reached"] = _reached(followup, arm)
    facts["followup-false-runs"] = _false_runs(followup)
    scenarios, lines = sources.study("scenarios").contests, sources.table("scenarios/lines")
    passed, replays = (total(scenarios, "dqn", it) for it in ("replays_passed", "replays"))
    return facts | {
        "scenarios": str(lines.passes.sum()),
        "scenario-runs": str(len(lines)),
        "replays": f"{passed} of {replays}",
        "lines-by-hand": f"{lines.lines_by_hand.min()} to {lines.lines_by_hand.max()}",
        "lines-generated": f"{lines.lines_generated.min()} to {lines.lines_generated.max()}",
    }


def _early_stop(sources: Sources) -> Facts:
    """On `campus` DQN ends early, so the states at the budget are of unequal actions."""
    contests = sources.study("coverage").contests
    campus = [each for each in contests if application_of(each.site) == "campus"]
    stop = np.array([total(campus, "dqn", "actions") // len(runs(campus, "dqn"))], float)
    return {"campus-stop": f"{stop[0]:.0f}"} | {
        f"campus-{arm}": f"{np.mean([states(run, stop) for run in runs(campus, arm)]):.0f}"
        for arm in ("dqn", "crawler")
    }


def facts_of(sources: Sources) -> Facts:
    parts = (_headline, _training, _new_instances, _small_studies, _early_stop)
    return {name: fact for part in parts for name, fact in part(sources).items()}
