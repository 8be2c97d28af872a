"""One run, from its settings to its folder."""

import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rlbdd.browser.guards import Guards
from rlbdd.browser.pace import Pace
from rlbdd.browser.session import Session
from rlbdd.defects.known import Known, read_known
from rlbdd.errors import BrowserFault, UsageError
from rlbdd.goal.parser import parse
from rlbdd.maze.cover import NO_GOAL
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.run import preflight
from rlbdd.run.closing import say_goal
from rlbdd.run.exploring import Exploration
from rlbdd.run.folder import RunFolder
from rlbdd.run.interrupts import Interrupts
from rlbdd.run.loop import Loop
from rlbdd.run.order import Order
from rlbdd.run.plan import Plan
from rlbdd.run.results import conclude
from rlbdd.run.settings import build
from rlbdd.run.tracking import Tracker


class Result(NamedTuple):
    passed: bool  # the goal, if any, was reached, and no defect is as severe as `fail_on`
    unrecorded: str  # why MLflow does not have the run


def run(order: Order) -> Result:
    began, plan = time.perf_counter(), Plan.of(order)
    settings, task, site, names = plan.settings, plan.task, plan.site, plan.names
    goal = parse(task.goal) if task.goal else NO_GOAL
    known = read_known(Path(settings.defects.known)) if settings.defects.known else Known()
    panel, audit = preflight.build_oracles(plan)
    browser = build("browser", settings.browser)
    folder = RunFolder(Path(order.out))
    agent, encoder = preflight.build_agent(plan)
    preflight.ask_consent(site, settings)
    with site, closing(browser):
        browser.access = preflight.build_access(site, settings)
        pace, limits = Pace(settings.guards.rate), settings.guards
        entrance = Entrance(Session(browser, pace), site)
        guards = Guards(
            site.url, task.goal, limits.allow, limits.avoid, limits.read_only, limits.requests
        )
        maze = Maze(entrance, task, encoder, plan.reward, guards, settings.max_candidates, panel)
        preflight.check_start(entrance, task)
        count_records = None
        if task.check is not None:
            count_records = partial(entrance.session.meanwhile, partial(site.count, task.check))
            count_records()
        entrance.patience = settings.episode.outage

        say_goal(goal, names, site.url, inferring=not task.until)
        with Interrupts() as interrupts:
            pace.hurried = interrupts.stopped
            loop = Loop(
                maze=maze,
                agent=agent,
                budget=settings.budget,
                limits=settings.episode,
                seed=settings.seed,
                count_records=count_records,
                stopped=interrupts.stopped,
                greedy=settings.greedy,
            )
            exploration = Exploration(settings, names, loop, folder, began, audit)
            exploration.begin(plan.recorded)
            tracker = Tracker(plan, order) if settings.mlflow.enabled else None
            failure = _explore(exploration, tracker)
            pace.hurried = interrupts.hurried
            passed = conclude(exploration, tracker, interrupts, known, broken=failure is not None)
        if failure:
            raise failure
        return Result(passed, tracker.failure if tracker else "")


def _explore(exploration: Exploration, tracker: Tracker | None) -> Exception | None:
    """Whatever ends the exploring is handed back, so that what it found is saved first."""
    try:
        exploration.explore(tracker)
    except BrowserFault as fault:
        return UsageError(f"The browser keeps failing ({fault}): try the site in it by hand.")
    except Exception as error:
        return error
    return None
