"""Walks each task's written route, and says which of its steps an explorer would be offered.

The goal is the sentence alone. Run from a clone's root: python -m experiments.apps.offered SITE...
"""

import argparse
import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, redirect_stderr, redirect_stdout
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from experiments.apps.tasks import is_sealed, plans_of
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import UnknownStep, phrase
from rlbdd.browser.actions import Action
from rlbdd.browser.guards import Guards, OnlyTheOrigin
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.browser.session import Session
from rlbdd.config.building import build
from rlbdd.core.errors import UsageError
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.task import Endpoint, Task
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.candidates import Candidates
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import Reward
from rlbdd.run.plan import Plan
from rlbdd.run.preflight import build_access
from rlbdd.training.hindsight.offers import Match, matches

Row = dict[str, Any]
_PATIENCE = 15.0
_GUARDED = "guarded"


class Step(NamedTuple):
    offered: Sequence[Candidate]  # the best by the heuristic score first
    uncut: Sequence[Candidate]
    unguarded: Sequence[Candidate]
    was_shown: bool  # its control was on the page as the explorer had read it
    lifts_guards: bool  # as the sentence's own deed, whose requests no guard stops
    outcome: Outcome
    verdict: str


def walk(maze: Maze, actions: Sequence[Action]) -> Iterator[Step]:
    """The guards limit what is offered, but not what the browser sends."""
    session, lenient = maze.entrance.session, OnlyTheOrigin(maze.entrance.site.url)
    session.browser.guards = lenient
    observation, _ = maze.reset(seed=0, options={"start": next(iter(maze.task.start), None)})
    for action, following in zip_longest(actions, actions[1:]):
        view, so_far = maze.view, maze.walk
        order = np.argsort(-observation["promise"][: len(view.candidates)], kind="stable")
        uncut, unguarded = (
            Candidates(guards, maze.placement, maze.values).on(
                view.page, so_far.evidence, so_far.pages_left > 0
            )
            for guards in (maze.guards, lenient)
        )
        offered = [view.candidates[each] for each in order]
        if action.kind == "hover" and following and not target_of(following, view.page):
            hovered = target_of(action, view.page)
            offered = [
                each._replace(element=hovered)
                if _reveals(each, view.page, following, session)
                else each
                for each in offered
            ]
        if action.target:
            session.wait_for(partial(target_of, action), _PATIENCE)
        control = target_of(action, session.page) if action.target else None
        lifts_guards = so_far.evidence.foresee(action, control, session.page).lifts_guards
        observation, *_, info = maze.step(action)
        outcome = so_far.route[-1]
        refs = {each.ref for each in view.page.elements}
        was_shown = not outcome.element or outcome.element.ref in refs
        yield Step(offered, uncut, unguarded, was_shown, lifts_guards, outcome, info["verdict"])
        if outcome.error:
            return


def _reveals(candidate: Candidate, page: Page, action: Action, session: Session) -> bool:
    """The pointer anywhere on a menu opens it, and only trying shows where the menu ends."""
    if candidate.kind != "hover" or target_of(action, session.page):
        return False
    return bool(target_of(action, session.perform(candidate.action(page, ())).after))


def rows_of(maze: Maze, actions: Sequence[Action]) -> Iterator[Row]:
    steps = list(walk(maze, actions))
    route = [each.outcome for each in steps]
    offered = matches(route, [each.offered for each in steps])
    uncut = matches(route, [each.uncut for each in steps])
    unguarded = matches(route, [each.unguarded for each in steps])
    for at, action in enumerate(actions):
        match, place, why, verdict = Match.NONE, None, "not reached", ""
        if at < len(steps):
            step, (match, place) = steps[at], offered[at]
            verdict, happened = step.verdict, step.outcome.happenings
            is_allowed = step.lifts_guards or all(
                map(maze.guards.allows_request, happened.requests)
            )
            if step.outcome.error:
                match, why = Match.NONE, f"failed: {step.outcome.error}"
            elif not is_allowed or unguarded[at][0] > uncut[at][0]:
                match, why = Match.NONE, _GUARDED
            elif uncut[at][0] > match:
                why = "cut"
            elif match:
                why = "" if match == Match.VALUE else "another value"
            else:
                why = "no candidate" if step.was_shown else "drawn late"
        yield {
            "step": at + 1,
            "text": phrase(action),
            "control": int(match >= Match.CONTROL),
            "value": int(match == Match.VALUE),
            "rank": place + 1 if match == Match.VALUE and place is not None else "",
            "why": why,
            "verdict": verdict,
        }


def maze_for(entrance: Entrance, plan: Plan) -> Maze:
    task = Task(goal=plan.task.goal, until=Endpoint(), start=plan.task.start)
    guards = Guards(entrance.site.url, task.goal)
    return Maze(entrance, task, NoFeatures(), Reward({}), guards, plan.settings.max_candidates)


def routes_of(plans: Sequence[Plan]) -> Iterator[list[Row]]:
    with plans[0].site as site, closing(build("browser", plans[0].settings.browser)) as browser:
        browser.access = build_access(site, plans[0])
        entrance = Entrance(Session(browser), site)
        for plan in plans:
            names = {key: plan.names[key] for key in ("site", "task")}
            rows = rows_of(maze_for(entrance, plan), read_route(plan.task.route))
            yield [names | row for row in rows]


def totals_of(routes: Sequence[Sequence[Row]]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for rows in routes:
        early = {row["verdict"] for row in rows[:-1]} - {""}
        totals.update(
            routes=1,
            routes_control=int(all(row["control"] for row in rows)),
            routes_value=int(all(row["value"] for row in rows)),
            routes_guarded=int(any(row["why"] == _GUARDED for row in rows)),
            routes_failed=int(any(row["why"].startswith("failed") for row in rows)),
            claimed_at_end=int(rows[-1]["verdict"] == "goal" and not early),
            claimed_early=int("goal" in early),
            steps=len(rows),
            steps_control=sum(row["control"] for row in rows),
            steps_value=sum(row["value"] for row in rows),
        )
    return totals


def in_words(totals: Counter[str]) -> str:
    def share(whole: str, part: str) -> str:
        count, of = totals[f"{whole}_{part}"], totals[whole]
        return f"{count} of {of} {whole} ({count / of:.0%})"

    return (
        f"  Every control is offered: {share('routes', 'control')}, {share('steps', 'control')}\n"
        f"  With the route's values:  {share('routes', 'value')}, {share('steps', 'value')}\n"
        f"  Routes that a guard bars: {totals['routes_guarded']}; "
        f"that fail: {totals['routes_failed']}\n"
        f"  The judge claims success: {totals['claimed_at_end']} at the end, "
        f"{totals['claimed_early']} before it"
    )


def _sealed_routes(site: str, tasks: Sequence[str], config_dir: str | None) -> list[list[Row]]:
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return list(routes_of(plans_of(site, tasks, config_dir)))
    except Exception:
        raise UsageError(f"{site} could not be walked: ask whoever keeps the seal.") from None


def measure(site: str, tasks: Sequence[str], out: Path, config_dir: str | None) -> Counter[str]:
    """Writes the site's file: its steps, or only their totals if it is sealed."""
    if is_sealed(site):
        totals = totals_of(_sealed_routes(site, tasks, config_dir))
        rows: list[Row] = [{"site": site, **totals}]
    else:
        routes = []
        for route in routes_of(plans_of(site, tasks, config_dir)):
            routes.append(route)
            for row in (each for each in route if not each["control"]):
                print("{task}, step {step}: {text} ({why})".format(**row), flush=True)
        totals, rows = totals_of(routes), [row for route in routes for row in route]
    out.mkdir(parents=True, exist_ok=True)
    with (out / f"{site}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    print(site, in_words(totals), sep="\n")
    return totals


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", metavar="SITE", nargs="+")
    parser.add_argument(
        "--task", action="append", default=[], help="only this one; may be repeated"
    )
    parser.add_argument("--out", type=Path, default=Path("runs/offered"), help="for SITE.csv")
    parser.add_argument("--config-dir", help="a folder with your own site/NAME.yaml")
    options = parser.parse_args(arguments)
    if options.task and any(map(is_sealed, options.sites)):
        parser.error("A sealed site is measured as a whole: drop --task.")
    totals: Counter[str] = Counter()
    try:
        for site in options.sites:
            totals.update(measure(site, options.task, options.out, options.config_dir))
    except (UsageError, UnknownStep) as error:
        parser.error(str(error))
    if options.sites[1:]:
        print("In all", in_words(totals), sep="\n")


if __name__ == "__main__":
    main()
