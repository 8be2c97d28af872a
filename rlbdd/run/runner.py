"""One run, from its settings to its folder."""

from collections.abc import Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from rlbdd import __version__
from rlbdd.browser.guards import Guards
from rlbdd.browser.pace import Pace
from rlbdd.browser.session import Session
from rlbdd.errors import BrowserFault, UsageError
from rlbdd.goal.parser import parse
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.run import preflight
from rlbdd.run.closing import say_goal
from rlbdd.run.exploring import Exploration
from rlbdd.run.folder import RunFolder
from rlbdd.run.interrupts import Interrupts
from rlbdd.run.loop import Loop
from rlbdd.run.results import conclude
from rlbdd.run.settings import Settings, build, build_site, checked
from rlbdd.run.tasks import choose_task, recorded_config
from rlbdd.run.tracking import Tracker


def run(config: Mapping[str, Any], choices: Mapping[str, str], out: Path) -> bool:
    """Whether the goal was reached. `choices` names the option taken in each config group."""
    settings = checked(Settings, config)
    task_name, task = choose_task(settings)
    goal = parse(task.goal)
    site = build_site(settings, choices["site"])
    browser = build("browser", settings.browser)
    encoder, reward = build("encoder", settings.encoder), build("reward", settings.reward)
    folder = RunFolder(out)
    agent = preflight.build_agent(settings, task_name, task, encoder)
    preflight.ask_consent(site, settings)
    with site, closing(browser):
        browser.access = preflight.build_access(site, settings)
        pace, limits = Pace(settings.guards.rate), settings.guards
        entrance = Entrance(Session(browser, pace), site)
        guards = Guards(
            site.url, task.goal, limits.allow, limits.avoid, limits.read_only, limits.requests
        )
        maze = Maze(entrance, task, encoder, reward, guards, settings.max_candidates)
        preflight.check_start(entrance, task)
        count_records = None
        if task.check is not None:
            count_records = partial(entrance.session.meanwhile, partial(site.count, task.check))
            count_records()
        entrance.patience = settings.episode.outage

        names: dict[str, Any] = {"site": site.name, "task": task_name, "agent": choices["agent"]}
        names |= {"seed": settings.seed, "encoder": choices["encoder"], "reward": choices["reward"]}
        recorded = recorded_config(settings, task_name, task)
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
            )
            exploration = Exploration(settings, names, loop, folder)
            exploration.begin(recorded)
            tags = {key: str(value) for key, value in names.items()} | {"rlbdd": __version__}
            tracker = Tracker(settings.mlflow, recorded, tags) if settings.mlflow.enabled else None
            failure = _explore(exploration, tracker)
            pace.hurried = interrupts.hurried
            reached = conclude(exploration, tracker, interrupts, broken=failure is not None)
        if failure:
            raise failure
        return reached


def _explore(exploration: Exploration, tracker: Tracker | None) -> Exception | None:
    """Whatever ends the exploring is handed back, so that what it found is saved first."""
    try:
        exploration.explore(tracker)
    except BrowserFault as fault:
        return UsageError(f"The browser keeps failing ({fault}): try the site in it by hand.")
    except Exception as error:
        return error
    return None
