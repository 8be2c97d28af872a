"""Explores and replays in this process, without the command line's start-up time."""

from rlbdd.agents.base import Brief
from rlbdd.agents.heuristic import Heuristic
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import SignIn
from rlbdd.browser.access import Access
from rlbdd.browser.guards import Guards
from rlbdd.browser.session import Session
from rlbdd.config.settings import EpisodeLimits
from rlbdd.defects.panel import Panel
from rlbdd.encoders.base import NoFeatures
from rlbdd.encoders.dom import DomEncoder
from rlbdd.goal.task import Task
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import GoalReward, ProgressReward, Reward, StepCost
from rlbdd.run.findings import Findings
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Episode, Loop
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.sites import Site

LIMITS = EpisodeLimits(patience=10, limit=50, outage=0)


def maze_of(
    browser,
    url,
    goal="Finish",
    until="Done!",
    user=None,
    guards=None,
    encoder=None,
    terms=None,
    disposable=True,
    **task,
):
    site = Site("test", url, user)
    browser.access = Access(url, user, site.password)
    until = {"text": until} if isinstance(until, str) else until
    terms = terms or (GoalReward(failure=-0.2), ProgressReward(), StepCost())
    return Maze(
        Entrance(Session(browser), site, is_disposable=disposable),
        Task(goal=goal, until=until, **task),
        encoder or DomEncoder(),
        Reward({type(term).__name__: term for term in terms}),
        Guards(url, goal, **guards or {}),
    )


def explore(maze, budget=150, first=True, seed=0, agent=Heuristic, after_episode=lambda _: None):
    findings = Findings()
    explorer = agent(Brief(NoFeatures(), seed))
    watcher = Watcher(Panel(), findings.suspects.trails)
    for event in Loop(maze, explorer, budget, LIMITS, seed, None, lambda: False):
        if not isinstance(event, Episode):
            watcher.step(event)
            findings.miss_notes.add(maze, event.actions)
            continue
        findings.add(event, watcher.end(event))
        after_episode(event)
        if first and event.succeeded:
            break
    return findings


def scenarios(maze, findings, most=1):
    user = maze.entrance.site.user
    finisher = Finisher(maze, SignIn(user) if user else None, None, lambda: False)
    return [each.scenario for each in finisher.scenarios(findings.successes, most)]


def walk(maze, *steps):
    """The verdict on the last of these steps, from a fresh start."""
    maze.reset(seed=0)
    verdict = ""
    for action in read_route(steps):
        if verdict == "wrong result":  # nothing that follows can mend it
            break
        assert not verdict, f"the episode ended early: {verdict}"
        info = maze.step(action)[-1]
        assert not info["error"]
        verdict = info["verdict"]
        if last := maze.walk.evidence.last:  # shown if the test fails
            print(last.bearing, [f"{it.state.name} {it.in_words}" for it in last.judgement.rulings])
    return verdict


def labels(maze, kind="click"):
    return {each.label for each in maze.view.candidates if each.kind == kind}
