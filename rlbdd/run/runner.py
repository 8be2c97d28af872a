"""One run, from its settings to its folder."""

import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from hydra.utils import get_object

from rlbdd import __version__
from rlbdd.agents.base import Agent, Brief
from rlbdd.bdd.feature import read_route, write_feature
from rlbdd.bdd.phrases import SignIn, UnknownStep
from rlbdd.browser.devtools import BrowserFault
from rlbdd.browser.guards import Guards
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of
from rlbdd.console import say, warn
from rlbdd.encoders.base import Encoder
from rlbdd.errors import UsageError
from rlbdd.goal import endpoints
from rlbdd.goal.parser import parse
from rlbdd.goal.task import Task
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.report.page import render_report
from rlbdd.run.closing import say_goal, say_results
from rlbdd.run.findings import Findings
from rlbdd.run.folder import RunFolder, read_checkpoint
from rlbdd.run.interrupts import Interrupts
from rlbdd.run.loop import Episode, Loop
from rlbdd.run.progress import Progress
from rlbdd.run.routes import Finisher
from rlbdd.run.settings import Settings, build, build_site, checked, choose_task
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
    agent = _build_agent(settings, task, encoder)
    with site, closing(browser):
        entrance = Entrance(Session(browser), site)
        guards = Guards(site.url, task.goal, settings.guards.allow, settings.guards.avoid)
        maze = Maze(entrance, task, encoder, reward, guards, settings.max_candidates)
        count_records = partial(site.count, task.check) if task.check is not None else None
        _check_start(entrance, task)
        if count_records:
            count_records()
        names = {
            "site": site.name,
            "task": task_name,
            "agent": choices["agent"],
            "seed": settings.seed,
        }
        say_goal(goal, names, site.url)
        with Interrupts() as interrupts:
            loop = Loop(
                maze,
                agent,
                settings.budget,
                settings.episode,
                settings.seed,
                count_records,
                interrupts.stopped,
            )
            return _Run(settings, {**choices, **names}, loop, folder, interrupts).finish()


def _build_agent(settings: Settings, task: Task, encoder: Encoder) -> Agent:
    brief = Brief(encoder.page_size, encoder.candidate_size, settings.seed)
    if task.route and getattr(get_object(settings.agent["_target_"]), "follows_route", False):
        try:
            brief = replace(brief, route=read_route(task.route))
        except UnknownStep as error:
            raise UsageError(
                f"The task's route cannot be read ({error}): see docs/gherkin.md."
            ) from None
    agent: Agent = build("agent", settings.agent, brief)
    if settings.checkpoint:
        agent.load(read_checkpoint(Path(settings.checkpoint)))
    return agent


def _check_start(entrance: Entrance, task: Task) -> None:
    """Find out now, before anything is recorded, whether a run makes sense."""
    session = entrance.session
    for start in task.start or [""]:
        session.selector = None
        page = entrance.enter(start)
        answers = [
            each.status for each in session.browser.happenings().requests if each.url == page.url
        ]
        if answers and answers[-1] >= 400:
            raise UsageError(
                f"{page.url} answers {answers[-1]}: start the site, or correct the address."
            )
        if task.until.element and not session.browser.script("isSelector", task.until.element):
            raise UsageError(f"{task.until.element} is not a CSS selector: correct the endpoint.")
        session.selector = task.until.element
        if endpoints.holds(task.until, session.read()):
            raise UsageError(
                f"The endpoint already holds on the start page, {path_of(page.url)}: "
                "choose one that only reaching the goal makes true."
            )


class _Run:
    def __init__(
        self,
        settings: Settings,
        names: dict[str, Any],
        loop: Loop,
        folder: RunFolder,
        interrupts: Interrupts,
    ) -> None:
        self._settings, self._loop, self._folder, self._interrupts = (
            settings,
            loop,
            folder,
            interrupts,
        )
        self._maze = loop.maze
        self._names = {
            key: names[key] for key in ("site", "task", "agent", "seed", "encoder", "reward")
        }
        self._findings = Findings()
        self._config = settings.model_dump(
            exclude={"mlflow": True, "site": {"tasks", "default_task"}}
        )
        self._config |= self._maze.task.model_dump(include={"goal", "until", "start", "data"})
        self._config["task"] = names["task"]
        tags = {key: str(value) for key, value in self._names.items()} | {"rlbdd": __version__}
        self._tracker = (
            Tracker(settings.mlflow, self._config, tags) if settings.mlflow.enabled else None
        )

    def finish(self) -> bool:
        """Explore, then save. Whatever ends the exploring, what it found is saved first."""
        began = time.perf_counter()
        failure: Exception | None = None
        try:
            self._explore()
        except BrowserFault as fault:
            failure = UsageError(
                f"The browser keeps failing ({fault}): try the site in it by hand."
            )
        except Exception as error:
            failure = error
        summary = self._save(time.perf_counter() - began, broken=failure is not None)
        if failure:
            raise failure
        return bool(summary["scenarios"])

    def _explore(self) -> None:
        findings = self._findings
        with Progress(self._settings.budget) as progress:
            for event in self._loop:
                if not isinstance(event, Episode):
                    progress.update(event.actions, event.states)
                    continue
                findings.add(event)
                progress.successes = findings.succeeded
                progress.update(event.ended_at, event.states)
                if self._tracker:
                    self._tracker.log(findings.rows[-1], event.ended_at, "episode/")
                if event.succeeded and (
                    self._settings.first or findings.repeats == self._settings.enough
                ):
                    break

    def _evaluate(self) -> dict[str, Any] | None:
        """One greedy episode from an empty maze, with no backtracking and no learning."""
        settings, loop = self._settings, self._loop
        if not (settings.evaluate and loop.agent.learns) or settings.first or loop.stopped():
            return None
        greedy = replace(
            loop, maze=self._maze.blank(), greedy=True, budget=10 * settings.episode.limit
        )
        *_, episode = greedy
        assert isinstance(episode, Episode)
        if episode.succeeded and episode.walk and self._findings.succeeded:
            self._findings.successes.add(episode.walk)
        return {
            "goal_reached": episode.claimed,
            "verified": episode.verified,
            "actions": episode.actions,
        }

    def _save(self, seconds: float, broken: bool) -> dict[str, Any]:
        folder, findings, maze, site = (
            self._folder,
            self._findings,
            self._maze,
            self._maze.entrance.site,
        )
        folder.set_earlier_run_aside()
        folder.write_checkpoint(self._names, self._loop.agent.weights())
        folder.write_json("config.json", self._config)
        folder.write_episodes(findings.rows)
        folder.write_json("maze.json", maze.graph.as_data())

        def hurried() -> bool:
            return broken or self._interrupts.hurried()

        greedy = None
        try:
            greedy = None if broken else self._evaluate()
        except (BrowserFault, UsageError) as error:
            warn(f"The greedy policy could not be evaluated: {error}")
        at = path_of(site.url)
        sign_in = SignIn(site.user, "" if at == "/" else at) if site.user else None
        if findings.succeeded:
            say("Shrinking the routes and replaying them from their text...")
        finisher = Finisher(maze, sign_in, self._loop.count_records, hurried)
        kept = finisher.scenarios(findings.successes, self._settings.routes)
        text = (
            write_feature(maze.task.goal, sign_in, [each.scenario for each in kept])
            if kept
            else None
        )
        task = self._names["task"]
        feature = folder.write_feature(maze.task.goal if task == "custom" else task, text)
        defects = findings.suspects.confirm(maze.entrance, sign_in, hurried)
        folder.write_json("defects.json", defects)
        summary = {
            **self._names,
            "goal": maze.task.goal,
            "goal_reached": bool(findings.succeeded),
            "verified": bool(findings.succeeded) if self._loop.count_records else None,
            "budget": self._settings.budget,
            "actions": findings.actions,
            "actions_to_goal": findings.actions_to_goal,
            "explore_seconds": round(seconds, 2),
            "episodes": len(findings.rows),
            "successes": findings.succeeded,
            "false_successes": findings.refuted,
            "states": len(maze.graph.visits),
            "scenarios": len(kept),
            "unverified_scenarios": sum(bool(each.scenario.unverified) for each in kept),
            "defects": len(defects["defects"]),
            "greedy": greedy,
            "replay_actions": finisher.actions,
            "interrupted": broken or self._interrupts.stopped(),
            "furthest": None if kept else findings.how_far(),
            "rlbdd": __version__,
        }
        folder.write_json("summary.json", summary)
        folder.write(
            "report.html",
            render_report(summary, kept, sign_in, defects, findings.rows, maze.graph.as_data()),
        )
        if self._tracker:
            self._tracker.log(
                summary | {f"greedy_{k}": v for k, v in (greedy or {}).items()},
                findings.actions,
                "",
            )
            self._tracker.close(
                folder.path,
                "FAILED" if broken else "KILLED" if summary["interrupted"] else "FINISHED",
            )
        say_results(summary, kept, sign_in, defects, folder.path, feature, site, self._tracker)
        return summary
