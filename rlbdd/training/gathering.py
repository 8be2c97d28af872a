"""Searches on one site, with the weights as they stand, and keeps the examples in a file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rlbdd.agents.base import Agent, Brief
from rlbdd.agents.heuristic import Heuristic
from rlbdd.agents.learner import Learner
from rlbdd.browser.base import Browser
from rlbdd.browser.pace import Pace
from rlbdd.browser.session import Session
from rlbdd.config.building import build
from rlbdd.config.order import Order
from rlbdd.config.settings import Settings
from rlbdd.encoders.base import Encoder
from rlbdd.goal.task import Instance
from rlbdd.maze.entrance import Entrance
from rlbdd.run import preflight
from rlbdd.run.checkpoint import read_checkpoint
from rlbdd.run.plan import Plan
from rlbdd.run.stage import Stage
from rlbdd.sites import Site
from rlbdd.sites.generated.browser import MemoryBrowser
from rlbdd.sites.generated.hints import unfolding
from rlbdd.sites.generated.site import GeneratedSite
from rlbdd.training.backups import examples_of
from rlbdd.training.examples import Example, write_examples
from rlbdd.training.guides import Hinted
from rlbdd.training.search import InstanceSearch


@dataclass(frozen=True)
class SearchJob:
    order: Order  # the site, the task and the settings
    seeds: range  # of its instances
    weights: Path | None
    path: Path


def learner_for(settings: Settings, weights: Path | None) -> tuple[Learner, Encoder]:
    encoder = build("encoder", settings.encoder)
    learner = Learner(Brief(encoder, settings.seed), hidden=settings.agent["hidden"])
    if weights:
        learner.load(read_checkpoint(weights).weights)
    return learner, encoder


@contextmanager
def staged(plan: Plan, encoder: Encoder) -> Iterator[Stage]:
    site, settings = plan.site, plan.settings
    in_memory = MemoryBrowser(site) if isinstance(site, GeneratedSite) else None
    browser: Browser = in_memory or build("browser", settings.browser)
    with site, closing(browser):
        browser.access = preflight.build_access(site, plan)
        entrance = Entrance(Session(browser, Pace(settings.guards.rate)), site)
        yield Stage(entrance, settings, encoder, plan.reward)


def helper_on(site: Site, brief: Brief) -> Agent:
    """What the learner fails at has the most to teach it, so another agent takes over."""
    if isinstance(site, GeneratedSite):
        return Hinted(site.hints, unfolding(site.app.design), brief.seed)
    return Heuristic(brief)


def gather_examples(job: SearchJob) -> None:
    plan = Plan.of(job.order)
    learner, encoder = learner_for(plan.settings, job.weights)
    examples: list[Example] = []
    searches: list[dict[str, Any]] = []
    with staged(plan, encoder) as stage:
        for seed in job.seeds:
            task = stage.instance_of(plan.task, Instance(seed))
            learner.begin_search(seed)
            search = InstanceSearch(replace(stage.loop(task, learner), seed=seed))
            search.run(helper_on(plan.site, Brief(encoder, seed)))
            examples += examples_of(search, learner.rng)
            searches.append(
                {
                    "task": plan.names["task"],
                    "goal": task.goal,
                    "actions": search.actions,
                    "actions_to_goal": search.actions_to_goal,
                    "route_steps": len(search.route),
                }
            )
    write_examples(job.path, examples, {"site": plan.site.name, "searches": searches})
