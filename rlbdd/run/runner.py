"""One run, from its settings to its folder."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rlbdd.bdd.references import Referenced
from rlbdd.browser.base import Browser
from rlbdd.browser.pace import Pace
from rlbdd.browser.session import Session
from rlbdd.config.building import build
from rlbdd.config.order import Order
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.core.privacy import leave_in
from rlbdd.goal.task import Instance
from rlbdd.goal.values import Values
from rlbdd.maze.atlas import Atlas
from rlbdd.maze.entrance import Entrance
from rlbdd.run import preflight
from rlbdd.run.closing import say_goal
from rlbdd.run.exploring import Exploration
from rlbdd.run.folder import RunFolder
from rlbdd.run.hunt.known import Known, read_known
from rlbdd.run.interrupts import Interrupts
from rlbdd.run.memory import read_memory, write_memory
from rlbdd.run.plan import Plan
from rlbdd.run.results import conclude, sign_in_of
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.run.scenarios.set_up import SetUp
from rlbdd.run.stage import Stage
from rlbdd.run.tracking import Tracker
from rlbdd.sites import Site
from rlbdd.sites.recorded.playback import RecordedBrowser


class RunResult(NamedTuple):
    passed: bool  # the goal, if any, was reached, and no defect is as severe as `fail_on`
    unrecorded: str  # why MLflow does not have the run
    exploration: Exploration


class Run:
    """Making one checks all that can be checked without the site."""

    def __init__(self, order: Order) -> None:
        self._began, self._order = time.perf_counter(), order
        self.plan = plan = Plan.of(order)
        leave_in(f"{plan.recorded} {plan.after}")
        with ThreadPoolExecutor(1) as beside:
            beside.submit(plan.check_parts)  # imports JAX while the text model loads; asked again
            plan.check_goal()
        known = plan.settings.defects.known
        self._known = read_known(Path(known)) if known else Known()
        self._panel, self._audit = preflight.build_oracles(plan)
        self._assistant = preflight.build_assistant(plan, Path(order.out))
        self._folder = RunFolder(Path(order.out))
        self._agent, self._encoder = preflight.build_agent(plan, self._assistant)
        self._trained_on = preflight.load_weights(plan, self._agent)
        self.was_stopped = False

    @property
    def is_done(self) -> bool:
        """Whether its folder holds this very run, with its goal reached and no defect met."""
        summary = self._folder.read_json("summary.json")
        is_sound = summary.get("scenarios") and not summary.get("defects")
        return bool(is_sound) and self._folder.holds_finished_run(self.plan.recorded)

    def on(
        self,
        site: Site,
        browser: Browser,
        atlas: Atlas | None = None,
        set_ups: dict[str, SetUp] | None = None,
    ) -> RunResult:
        """The site has been started. `atlas` and `set_ups` are shared with other goals' runs."""
        plan, settings, task = self.plan, self.plan.settings, self.plan.task
        memory = Path(settings.memory) if settings.memory else None
        atlas = read_memory(memory, site.url) if memory else atlas
        if atlas and task.goal:
            preflight.take_up_weights(plan, self._agent, atlas.weights)
        first_weights = self._agent.weights()
        browser.access = preflight.build_access(site, plan)
        pace = Pace(settings.guards.rate)
        entrance = Entrance(Session(browser, pace), site)
        stage = Stage(entrance, settings, self._encoder, plan.reward)
        if site.sets_tasks:
            task = stage.instance_of(task, Instance(settings.seed))
        if plan.after:
            set_up = _set_up(entrance, plan.after, {} if set_ups is None else set_ups)
            task = set_up.task_as_played(task)
        loop = stage.loop(task, self._agent, _without_ways(atlas) if plan.after else atlas)
        preflight.check_start(entrance, task)
        if loop.check:
            loop.check.begin()  # refuses one that the site cannot make
        entrance.patience = settings.episode.outage
        self._agent.enter(loop.maze)
        finisher = Finisher(loop.maze, sign_in_of(site), loop.check, pace.hurried)
        if settings.routes and task.goal and not self._agent.asks_a_model:
            loop.shorten = finisher.shortened
        self._assistant.works_in(entrance.session)

        with Interrupts() as interrupts:
            pace.hurried = loop.stopped = finisher.hurried = interrupts.stopped
            listeners = self._panel, self._audit, self._assistant
            run = Exploration(settings, plan.names, loop, self._folder, self._began, *listeners)
            run.trained_on = self._trained_on
            self._begin(run)
            tracker = Tracker(plan, self._order) if settings.mlflow.enabled else None
            finishing, failure = self._work(run, finisher, tracker)
            pace.hurried = interrupts.hurried
            is_the_agents = finishing is finisher and run.findings.succeeded
            if atlas and is_the_agents and settings.pretrained:
                atlas.learn(first_weights, self._agent.weights())
            if atlas and memory:
                write_memory(memory, site.url, atlas)
            passed = conclude(run, stage, finishing, tracker, interrupts, self._known, failure)
            self.was_stopped = interrupts.stopped()
        if failure := failure or self._assistant.failure:
            raise failure
        return RunResult(passed, tracker.failure if tracker else "", run)

    def _begin(self, run: Exploration) -> None:
        maze, entrance = run.loop.maze, run.loop.maze.entrance
        say_goal(maze.goal, run.names, entrance.site.url, not maze.task.until, entrance.is_free)
        run.begin(self.plan.recorded)

    def _work(
        self, run: Exploration, finisher: Finisher, tracker: Tracker | None
    ) -> tuple[Finisher, Exception | None]:
        """Gives what is to make the scenarios, and what has ended the work early."""
        return finisher, _explore(run, tracker)


def run(order: Order) -> RunResult:
    prepared = Run(order)
    site, settings = prepared.plan.site, prepared.plan.settings
    browser = build("browser", settings.browser)
    if isinstance(browser, RecordedBrowser):
        site = browser.stand_in_for(prepared.plan.names["site"])
    preflight.ask_consent(site, settings)
    with site, closing(browser):
        return prepared.on(site, browser)


def _set_up(entrance: Entrance, after: Referenced, known: dict[str, SetUp]) -> SetUp:
    earlier = known.get(after.where)
    set_up = earlier.for_the_next_goal(entrance) if earlier else SetUp(after, entrance)
    entrance.set_up = known[after.where] = set_up
    return set_up


def _without_ways(atlas: Atlas | None) -> Atlas | None:
    """A way from the end of a set-up is none for other runs, and theirs begin elsewhere."""
    if not atlas:
        return None
    own = Atlas()
    own.values = atlas.values = atlas.values or Values({}, 0)
    return own


def _explore(exploration: Exploration, tracker: Tracker | None) -> Exception | None:
    """Whatever ends the exploring is handed back, so that what it found is saved first."""
    try:
        exploration.explore(tracker)
    except BrowserFault as fault:
        return UsageError(f"The browser keeps failing ({fault}): try the site in it by hand.")
    except Exception as error:
        return error
    return None
