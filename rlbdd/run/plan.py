"""A run's settings, checked against each other before anything is started or loaded."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from rlbdd.agents.base import Agent
from rlbdd.bdd.phrases import phrase
from rlbdd.bdd.references import Referenced, scenario_at
from rlbdd.browser.urls import path_of
from rlbdd.config.building import build, target_of
from rlbdd.config.order import Order
from rlbdd.config.settings import TASK_KEYS, Settings
from rlbdd.core.errors import UsageError
from rlbdd.core.ids import short_id
from rlbdd.core.privacy import without_tokens
from rlbdd.core.schemas import checked
from rlbdd.goal.parser import parse
from rlbdd.goal.task import Task
from rlbdd.maze.rewards import Reward
from rlbdd.run.stored_encoder import with_stored_encoder
from rlbdd.run.tasks import choose_task, recorded_config
from rlbdd.sites import Site


@dataclass(frozen=True)
class Plan:
    settings: Settings
    task: Task
    site: Site
    reward: Reward
    names: dict[str, Any]  # what tells this run from others, in its summary and in MLflow
    recorded: dict[str, Any]  # config.json
    starts: tuple[str, ...] = field(repr=False)  # the task's, with the tokens that it hides
    after: Referenced | None = None

    @classmethod
    def of(cls, order: Order) -> "Plan":
        settings, choices = checked(Settings, order.config), order.choices
        task_name, task = choose_task(settings)
        starts = tuple(task.start)
        task = task.model_copy(update={"start": list(map(without_tokens, starts))})
        site, reward = build_site(settings, choices["site"]), build("reward", settings.reward)
        if reward.uses_hints and not task.cues:
            raise UsageError(
                f"The reward needs cues, and the task {task_name} has none: "
                "list them under its `cues`, or use reward=shaped."
            )
        if settings.defects.outside_links and settings.defects.audit is False:
            raise UsageError("Outside links are checked by the audit: drop defects.audit=false.")
        if settings.instances and not (task.varied or site.sets_tasks):
            raise UsageError(
                f"The task {task_name} has no other instances: give it `varied`, "
                "or drop `instances`."
            )
        names = {
            "site": site.name,
            "task": task_name,
            "agent": choices["agent"],
            "seed": settings.seed,
            "encoder": choices["encoder"],
            "reward": choices["reward"],
            "hints": reward.uses_hints,
            "study": settings.study or (order.sweep and Path(order.sweep).name),
            "variant": settings.variant,
        }
        recorded = recorded_config(settings, task_name, task)
        if after := scenario_at(task.after) if task.after else None:
            if not settings.access.session:
                _take_its_user(site, after)
            # A run is neither kept nor resumed once its set-up has been edited.
            recorded["after_steps"] = short_id("\n".join(phrase(it) for _, it in after.steps))
        if stored := with_stored_encoder(order, recorded):
            return cls.of(stored)
        return cls(settings, task, site, reward, names, recorded, starts, after)

    @property
    def audits(self) -> bool:
        wanted = self.settings.defects
        return wanted.outside_links or not self.task.goal if wanted.audit is None else wanted.audit

    def check_goal(self) -> None:
        """Refuses a bad sentence before the site starts. A set-up gives digits for {unique}."""
        if goal := self.task.goal:
            parse(goal.replace("{unique}", "12345678") if self.after else goal)

    def check_parts(self) -> type[Agent]:
        """Gives the agent's class. Apart from `of`, since it may import JAX."""
        target_of("encoder", self.settings.encoder)
        target_of("browser", self.settings.browser)
        for name, oracle in self.settings.oracles.items():
            if oracle:
                target_of(f"oracles.{name}", oracle)
        agent = target_of("agent", self.settings.agent)
        if not (isinstance(agent, type) and issubclass(agent, Agent)):
            raise UsageError("agent._target_ must name a subclass of rlbdd.agents.base.Agent.")
        _check_agent(agent, self.settings, self.names["agent"], self.names["task"], self.task)
        if agent.asks_a_model or self.settings.review.enabled:
            self.settings.model.address()
        return agent


def _take_its_user(site: Site, after: Referenced) -> None:
    """Unless another is given."""
    if (step := after.sign_in) and not site.user:
        site.user = step.user
        if step.at and site.url and path_of(site.url) == "/":
            site.url = urljoin(site.url, step.at)


def _check_agent(
    agent: type[Agent], settings: Settings, name: str, task_name: str, task: Task
) -> None:
    if task.reserved and not (agent.follows_route or settings.use_reserved):
        raise UsageError(
            f"The task {task_name} is reserved for a final study, so that nothing is tuned on it: "
            "use agent=scripted, or use_reserved=true."
        )
    if not task.goal and (settings.greedy or settings.first or agent.follows_route):
        raise UsageError(
            "There is no goal to reach: give one, or drop first, greedy and agent=scripted."
        )
    if settings.verify and not task.goal:
        raise UsageError("There is no deed to verify: give a goal, or drop --verify.")
    if agent.needs_a_goal and not task.goal:
        raise UsageError(f"agent={name} needs a goal: give one, or use agent=webprober.")
    has_weights = agent.weights is not Agent.weights
    if settings.checkpoint and not has_weights:
        raise UsageError(f"agent={name} has no weights: drop `checkpoint`, or use a learner.")
    if settings.greedy and not (agent.has_policy or settings.instances):
        raise UsageError(f"agent={name} has no greedy policy: drop `greedy`, or use a learner.")
    if settings.instances and (agent.follows_route or agent.asks_a_model):
        raise UsageError(f"agent={name} cannot try new instances: drop `instances`.")


def build_site(settings: Settings, choice: str) -> Site:
    """A site file needs no `_target_` or `name` for a site that is already running."""
    config = {key: value for key, value in settings.site.items() if key not in TASK_KEYS}
    if "_target_" not in config:
        config |= {"_target_": "rlbdd.sites.Site", "name": config.get("name") or choice}
    site: Site = build("site", config)
    return site
