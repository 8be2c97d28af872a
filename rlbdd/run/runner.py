"""One run, from its settings to its folder."""

import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rlbdd.browser.base import Browser
from rlbdd.browser.guards import Guards
from rlbdd.browser.pace import Pace
from rlbdd.browser.session import Session
from rlbdd.defects.known import Known, read_known
from rlbdd.errors import BrowserFault, UsageError
from rlbdd.goal.parser import parse
from rlbdd.maze.atlas import Atlas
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
from rlbdd.sites import Site


class Result(NamedTuple):
    passed: bool  # the goal, if any, was reached, and no defect is as severe as `fail_on`
    unrecorded: str  # why MLflow does not have the run


class Run:
    """Making one checks all that can be checked without the site."""

    def __init__(self, order: Order) -> None:
        self._began, self._order = time.perf_counter(), order
        self.plan = plan = Plan.of(order)
        self._goal = parse(plan.task.goal) if plan.task.goal else NO_GOAL
        known = plan.settings.defects.known
        self._known = read_known(Path(known)) if known else Known()
        self._panel, self._audit = preflight.build_oracles(plan)
        self._model, self._review = preflight.build_model(plan, Path(order.out))
        self._folder = RunFolder(Path(order.out))
        self._agent, self._encoder = preflight.build_agent(plan, self._model, self._review)
        self.was_stopped = False

    @property
    def is_done(self) -> bool:
        """Whether its folder holds this very run, with its goal reached and no defect met."""
        summary = self._folder.read_json("summary.json")
        is_sound = summary.get("scenarios") and not summary.get("defects")
        return bool(is_sound) and self._folder.holds_finished_run(self.plan.recorded)

    def on(self, site: Site, browser: Browser, atlas: Atlas | None = None) -> Result:
        """The site has been started. `atlas` is shared with the runs of other goals."""
        plan, settings, task = self.plan, self.plan.settings, self.plan.task
        browser.access = preflight.build_access(site, settings)
        pace, limits = Pace(settings.guards.rate), settings.guards
        entrance = Entrance(Session(browser, pace), site)
        guards = Guards(
            site.url, task.goal, limits.allow, limits.avoid, limits.read_only, limits.requests
        )
        width = settings.max_candidates
        maze = Maze(entrance, task, self._encoder, plan.reward, guards, width, self._panel, atlas)
        preflight.check_start(entrance, task)
        count_records = None
        if task.check is not None:
            count_records = partial(entrance.session.meanwhile, partial(site.count, task.check))
            count_records()
        entrance.patience = settings.episode.outage
        self._agent.enter(maze)
        if self._model:
            self._model.works_in(entrance.session)

        say_goal(self._goal, plan.names, site.url, inferring=not task.until)
        with Interrupts() as interrupts:
            pace.hurried = interrupts.stopped
            loop = Loop(
                maze=maze,
                agent=self._agent,
                budget=settings.budget,
                limits=settings.episode,
                seed=settings.seed,
                count_records=count_records,
                stopped=interrupts.stopped,
                greedy=settings.greedy,
            )
            run = Exploration(settings, plan.names, loop, self._folder, self._began, self._audit)
            run.model, run.review = self._model, self._review
            run.begin(plan.recorded)
            tracker = Tracker(plan, self._order) if settings.mlflow.enabled else None
            failure = _explore(run, tracker)
            pace.hurried = interrupts.hurried
            passed = conclude(run, tracker, interrupts, self._known, broken=failure is not None)
            self.was_stopped = interrupts.stopped()
        if failure := failure or (self._model.down if self._model else None):
            raise failure
        return Result(passed, tracker.failure if tracker else "")


def run(order: Order) -> Result:
    prepared = Run(order)
    site, settings = prepared.plan.site, prepared.plan.settings
    browser = build("browser", settings.browser)
    preflight.ask_consent(site, settings)
    with site, closing(browser):
        return prepared.on(site, browser)


def _explore(exploration: Exploration, tracker: Tracker | None) -> Exception | None:
    """Whatever ends the exploring is handed back, so that what it found is saved first."""
    try:
        exploration.explore(tracker)
    except BrowserFault as fault:
        return UsageError(f"The browser keeps failing ({fault}): try the site in it by hand.")
    except Exception as error:
        return error
    return None
