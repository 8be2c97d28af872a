"""What a run tells the person at the terminal, before and after."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rlbdd.bdd.feature import write_feature
from rlbdd.bdd.phrases import SignIn
from rlbdd.core.console import counted, say, short_path, warn
from rlbdd.core.model_usage import usage_in_words
from rlbdd.goal.requirements import Goal
from rlbdd.run.scenarios.kept import KeptScenario
from rlbdd.run.tracking import Tracker
from rlbdd.sites import Site

_LISTED = 10


def say_goal(
    goal: Goal, names: Mapping[str, Any], url: str, inferring: bool, is_free: bool
) -> None:
    say(
        f"Goal:   {goal.sentence or 'none, so the site is covered and searched for defects'}",
        "bold",
    )
    for at, part in enumerate(goal.parts if goal.sentence else ()):
        say(f"{'Then:' if at else 'Read:':8}{part.in_words}")
    if inferring and goal.sentence:
        say("Until:  no endpoint was given, so it will be inferred from evidence")
    say(f"Site:   {names['site']} at {url}, agent {names['agent']}, seed {names['seed']}")
    if not is_free:
        say("Data:   only what the run makes or the goal names is changed; see --reset")


def say_results(
    summary: Mapping[str, Any],
    kept: Sequence[KeptScenario],
    sign_in: SignIn | None,
    defects: Mapping[str, Any],
    folder: Path,
    feature: Path | None,
    site: Site,
    tracker: Tracker | None,
) -> None:
    say()
    if summary["goal_reached"]:
        checked = ", verified in the site's data" if summary["verified"] else ""
        say(
            f"Goal reached after {counted(summary['actions_to_goal'], 'action')}{checked}.",
            "bold green",
        )
        if evidence := summary["endpoint"]["evidence"]:
            say(f"The endpoint is inferred: {'; '.join(evidence)}.")
        if greedy := summary["greedy"]:
            how = (
                f"repeats it in {counted(greedy['actions'], 'action')}"
                if greedy["goal_reached"]
                else "does not repeat it yet"
            )
            say(f"The greedy policy {how}.")
        if summary["replays"]:
            say(
                f"It passed under behave {summary['replays_passed']} of {summary['replays']} times."
            )
        say()
        for scenario in (each.scenario for each in kept[:1]):
            say(write_feature(summary["goal"], sign_in, [scenario]).partition("\n")[2])
            if scenario.unproven:
                unproven = "; ".join(scenario.unproven)
                say(f"The scenario does not check what no page showed after a reload: {unproven}.")
            if scenario.unverified:
                warn(f"The scenario is tagged @unverified. {scenario.unverified}")
    elif summary["goal"]:
        _say_how_far(summary)
    else:
        _say_coverage(summary)
    if tries := summary["instances"]:
        solved = sum(each["solved"] for each in tries)
        say(f"Unaided, it solved {solved} of {counted(len(tries), 'new instance')}.")
    _say_changes(summary)
    for defect in defects["defects"][:_LISTED]:
        say(f"Defect ({defect['severity']}): {defect['message']}", "red")
    if (more := len(defects["defects"]) - _LISTED) > 0:
        say(f"The report has {more} more.", "red")
    say(f"Run folder  {short_path(folder)}")
    say(f"Report      {short_path(folder / 'report.html')}")
    known = f", {summary['known_defects']} known" if summary["known_defects"] else ""
    say(f"Defects     {summary['defects']}{known}, and {counted(summary['notes'], 'note')}")
    if summary["reviewed"] is not None:
        pages = counted(summary["reviewed"], "page")
        say(f"Opinions    {summary['opinions']}, of a model that reviewed {pages}: see the report")
    if summary["model"]:
        say(f"Model       {usage_in_words(summary['model'])}")
    if summary["defects"]:
        say(f"Reproduce   {behave_command(folder / 'defects', site, bool(sign_in))}")
    if summary["unsure"]:
        say(f"Unconfirmed {short_path(folder / summary['unsure'])}")
    if feature:
        say(f"Feature     {short_path(feature)} ({counted(len(kept), 'scenario')})")
        say(f"Replay      {behave_command(feature.parent, site, bool(sign_in))}")
    if tracker and tracker.failure:
        warn(
            f"MLflow did not record this run ({tracker.failure}); "
            "the run folder is whole. Check mlflow.uri."
        )
    elif tracker:
        say(f"MLflow      {tracker.how_to_open}")


def _say_changes(summary: Mapping[str, Any]) -> None:
    changes, untried = summary["changes"], summary["untried"]
    if not summary["changes_remain"]:
        count = counted(sum(each["times"] for each in changes), "write")
        say(f"It made {count}, with resets between: the report lists them.")
    elif changes:
        say("What it changed:", "bold")
        _say_some([it["text"] + f", {it['times']} times" * (it["times"] > 1) for it in changes])
    else:
        say("It changed nothing.")
    if summary["broke_after"]:
        say("The site stopped working just after:", "bold red")
        _say_some(summary["broke_after"])
    if untried:
        say("Left untried, to keep the site's records as they were (see --reset and --disposable):")
        _say_some(untried)
    say()


def _say_some(lines: Sequence[str]) -> None:
    for line in lines[:_LISTED]:
        say(f"  - {line}")
    if len(lines) > _LISTED:
        say(f"  The report has {len(lines) - _LISTED} more.")


def behave_command(features: Path, site: Site, signs_in: bool) -> str:
    if site.serve_command:
        return f"{site.serve_command}, which prints how to run behave against it"
    password, where = "RLBDD_PASSWORD=... " if signs_in else "", shlex.quote(short_path(features))
    return f"{password}behave {where} -D base_url={shlex.quote(site.url)}"


def _say_coverage(summary: Mapping[str, Any]) -> None:
    done = summary["coverage"]
    pages, states = counted(summary["pages"], "kind"), counted(summary["states"], "state")
    controls = counted(summary["elements"], "control")
    say(f"Covered {pages} of page in {states}, and used {controls}.", "bold")
    if done["complete"]:
        nothing = "Nothing else" if summary["untried"] else "Nothing"
        say(f"{nothing} was left to try after {counted(summary['actions'], 'action')}.")
    else:
        left = (
            f"{counted(done['jobs_left'], 'control')} and {counted(done['trials_left'], 'trial')}"
        )
        limit = "agent.steps" if summary["agent"] == "webprober" else "--budget"
        say(f"Left to try: {left}. A larger {limit} goes further.")
    if lost := done["out_of_reach"]:
        say(f"{counted(lost, 'control')} could not be found again, and went untried.")
    say()


def _say_how_far(summary: Mapping[str, Any]) -> None:
    say(
        f"Goal not reached in {counted(summary['actions'], 'action')}; no scenario was written.",
        "bold red",
    )
    if furthest := summary["furthest"]:
        say(f"The furthest it got was {furthest['path']}:")
        for line in furthest["steps"]:
            say(f"    {line}")
        for obstacle in furthest["obstacles"]:
            say(f"In the way: {obstacle}")
    say("Why:", "bold")
    for reason in summary["miss"]:
        say(f"  - {reason['text']}")
    say()
