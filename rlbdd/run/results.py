"""After exploring: evaluate, write the scenarios, confirm the defects, and report."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from rlbdd import __version__
from rlbdd.bdd.feature import read_route, write_feature
from rlbdd.bdd.phrases import SignIn
from rlbdd.browser.urls import path_of
from rlbdd.core.console import counted, say
from rlbdd.core.errors import SiteDown
from rlbdd.core.privacy import without_tokens
from rlbdd.maze.cover import CoverSite
from rlbdd.run.closing import say_results
from rlbdd.run.evaluation import greedy_try, tries_of_instances
from rlbdd.run.exploring import Exploration
from rlbdd.run.folder import UNSURE
from rlbdd.run.hunt.confirm import Confirmer
from rlbdd.run.hunt.known import Known
from rlbdd.run.hunt.reports import report
from rlbdd.run.interrupts import Interrupts
from rlbdd.run.misses.reasons import reasons_for_miss
from rlbdd.run.provenance import commit
from rlbdd.run.report.page import render_report
from rlbdd.run.scenarios.deed_scenarios import DeedFinisher
from rlbdd.run.scenarios.kept import KeptScenario, may_be_replayed
from rlbdd.run.scenarios.replays import replays_passed
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.run.scenarios.set_up import SetUp, as_written, scenario_from
from rlbdd.run.stage import Stage
from rlbdd.run.tracking import Tracker
from rlbdd.sites import Site


def sign_in_of(site: Site) -> SignIn | None:
    at = path_of(without_tokens(site.url))
    return SignIn(site.user, "" if at == "/" else at) if site.user else None


def conclude(
    run: Exploration,
    stage: Stage,
    finisher: Finisher,
    tracker: Tracker | None,
    interrupts: Interrupts,
    known: Known,
    failure: Exception | None,
) -> bool:
    """Whether the run has passed. summary.json is written last: it marks a finished run."""
    folder, findings, maze = run.folder, run.findings, run.loop.maze
    site, broken, sign_in = maze.entrance.site, failure is not None, finisher.sign_in
    changes = maze.entrance.changes
    broke_after = changes.latest if isinstance(failure, SiteDown) else []

    def hurried() -> bool:
        return broken or interrupts.hurried()

    greedy = None if broken else greedy_try(run)
    if findings.succeeded and run.settings.routes:
        say("Shrinking the routes and replaying them from their text...")
    finisher.hurried, maze.steward.holds = hurried, False
    kept = finisher.scenarios(findings.successes, run.settings.routes)
    feature = _write_feature(run, sign_in, kept)
    if finisher.unstored and not kept:
        findings.retract(*finisher.unstored)
    unsure = None if findings.succeeded else _write_unsure(run, sign_in)
    run.assistant.suspect(maze, run.watcher, findings.suspects, hurried)
    suspects = findings.suspects.grouped(maze.graph.without_records)
    confirmer = Confirmer(maze.entrance, run.panel, hurried)
    if count := sum(not each.symptom.doubt for each in suspects):
        say(f"Reproducing {counted(count, 'suspect')} in fresh sessions...")
    reports = report(
        suspects, confirmer, sign_in, known, data_piled_up=bool(run.audit) and not maze.task.goal
    )
    run.assistant.report(reports, sign_in, known)
    run.assistant.save(folder)
    broken |= bool(run.assistant.failure)
    defects = reports.as_data()
    folder.write_defects(reports.files)
    folder.write_json("defects.json", defects)
    deeds = DeedFinisher(maze.entrance, sign_in, hurried)
    if not maze.task.goal and run.settings.writes and findings.deeds.best_first():
        say("Making scenarios of the writes that succeeded...")
        kept = deeds.scenarios(findings.deeds, run.settings.writes)
        feature = _write_feature(run, sign_in, kept)
    maze_data = maze.graph.as_data() | {"routes": [each.found.places for each in kept]}
    folder.write_json("maze.json", maze_data)
    instances = [] if broken else tries_of_instances(run, stage)
    replays = run.settings.replays if kept and not hurried() and may_be_replayed(kept, site) else 0
    if replays:
        maze.entrance.session.browser.close()  # its last page must not write to the site
    summary = _summary(run, kept) | {
        "replays": replays,
        "replays_passed": replays and replays_passed(folder, site, run.settings),
        "unsure": unsure,
        "changes": [{"text": text, "times": times} for text, times in changes.made.items()],
        "changes_remain": not site.resettable,
        "broke_after": broke_after,
        "untried": list(changes.untried.values()),
        "defects": len(defects["defects"]),
        "notes": len(reports.notes),
        "known_defects": len(reports.known),
        "confirm_actions": confirmer.actions + run.assistant.actions,
        **run.assistant.summary(),
        "opinions": len(reports.opinions),
        "coverage": _coverage(run),
        "greedy": greedy,
        "instances": instances,
        "replay_actions": finisher.actions + deeds.actions,
        "interrupted": broken or interrupts.stopped(),
        "resumed": run.resumed,
        "rlbdd": __version__,
        "commit": commit(),
    }
    learned_from = findings.rows if run.loop.agent.learns else []
    trace = run.tracer.trace if run.tracer else None
    page = render_report(summary, kept, sign_in, reports, learned_from, maze_data, trace)
    folder.write("report.html", page)
    summary["seconds"] = round(time.perf_counter() - run.began, 2)
    folder.write_json("summary.json", summary)
    if tracker:
        tracker.log(summary, findings.actions, "")
        tracker.log(greedy or {}, findings.actions, "greedy/")
        tracker.log(run.assistant.summary()["model"] or {}, findings.actions, "model/")
        status = "FAILED" if broken else "KILLED" if summary["interrupted"] else "FINISHED"
        tracker.close(folder.path, status)
    say_results(summary, kept, sign_in, defects, folder.path, feature, site, tracker)
    is_reached = bool(kept if run.settings.routes else findings.succeeded) or not maze.task.goal
    return is_reached and not reports.reach(run.settings.defects.fail_on)


def _write_feature(
    run: Exploration, sign_in: SignIn | None, kept: list[KeptScenario]
) -> Path | None:
    goal, task = run.loop.maze.task.goal, run.names["task"]
    if set_up := SetUp.of(run.loop.maze.entrance):
        goal = set_up.as_written(goal)
    title = goal or f"What {run.names['site']} stores"
    text = write_feature(title, sign_in, [each.scenario for each in kept]) if kept else None
    return run.folder.write_feature(goal if task == "custom" else task if goal else "writes", text)


def _write_unsure(run: Exploration, sign_in: SignIn | None) -> str | None:
    """Apart from `features/`, so that nothing takes it for a test. Gives the file's name."""
    if not (unsure := run.findings.unsure):
        return None
    entrance = run.loop.maze.entrance
    route = scenario_from(entrance, "Unconfirmed", unsure["start"], read_route(unsure["steps"]))
    doubts = f"This route may do the deed. Not confirmed: {'; '.join(unsure['doubts'])}."
    route = as_written(entrance, replace(route, unverified=doubts))
    text = write_feature(run.loop.maze.task.goal, sign_in, [route])
    run.folder.write(name := f"{UNSURE}/route.feature", text)
    return name


def _coverage(run: Exploration) -> dict[str, Any] | None:
    """With no goal: what was done, and what is known to be left."""
    if not isinstance(objective := run.loop.maze.objective, CoverSite):
        return None
    jobs = objective.tally()
    trials, trials_left = (run.audit.trials, run.audit.left) if run.audit else (0, 0)
    is_complete = not (jobs["jobs_left"] or trials_left)
    return {"complete": is_complete, **jobs, "trials": trials, "trials_left": trials_left}


def _summary(run: Exploration, kept: list[KeptScenario]) -> dict[str, Any]:
    findings, maze = run.findings, run.loop.maze
    inference = kept[0].found.inference if kept else None
    endpoint = inference.endpoint if inference else maze.task.until
    is_miss = maze.task.goal and not findings.succeeded
    reasons = (
        reasons_for_miss(findings, maze.goal, endpoint, run.settings.budget) if is_miss else []
    )
    return {
        **run.names,
        "trained_on": list(run.trained_on),
        "goal": maze.task.goal or None,
        "requirements": [each.in_words for each in maze.goal.parts] if maze.task.goal else [],
        "goal_reached": bool(findings.succeeded),
        "verified": bool(findings.succeeded) if run.loop.check else None,
        "endpoint": {
            **endpoint.model_dump(exclude_defaults=True),
            "inferred": bool(maze.task.goal) and not maze.task.until,
            "evidence": list(inference.evidence) if inference else [],
        },
        "budget": run.settings.budget,
        "actions": findings.actions,
        "actions_to_goal": findings.actions_to_goal,
        "explore_seconds": round(run.seconds, 2),
        "episodes": len(findings.rows),
        "successes": findings.succeeded,
        "false_successes": findings.refuted,
        "missed_successes": sum(row["stored"] == 1 and not row["success"] for row in findings.rows),
        **run.loop.covered._asdict(),
        "scenarios": len(kept),
        "unverified_scenarios": sum(bool(each.scenario.unverified) for each in kept),
        "blocked_requests": sorted(findings.blocked),
        "furthest": None if kept or findings.succeeded else findings.furthest,
        "miss": [each._asdict() for each in reasons],
    }
