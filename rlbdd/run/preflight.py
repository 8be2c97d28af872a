"""What is checked and built before a run records anything."""

from dataclasses import replace
from pathlib import Path

from rlbdd.agents.base import Agent, Brief
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import UnknownStep
from rlbdd.browser.access import Access, all_headers
from rlbdd.browser.saved import read_session
from rlbdd.browser.urls import path_of
from rlbdd.config.building import build
from rlbdd.config.settings import Settings
from rlbdd.core import consent
from rlbdd.core.console import say
from rlbdd.core.errors import BadEndpoint, UsageError
from rlbdd.core.packing import Arrays
from rlbdd.defects.base import Oracle
from rlbdd.defects.oracles.outside import OutsideLinks
from rlbdd.defects.panel import Panel
from rlbdd.defects.probes.base import Probe
from rlbdd.encoders.base import Encoder, NoFeatures
from rlbdd.goal import endpoints
from rlbdd.goal.task import Task
from rlbdd.maze.entrance import Entrance
from rlbdd.run.assistant import Assistant
from rlbdd.run.checkpoint import PRETRAINED, read_checkpoint
from rlbdd.run.hunt.audit import Audit
from rlbdd.run.plan import Plan
from rlbdd.run.tasks import openly_said
from rlbdd.sites import Site


def ask_consent(site: Site, settings: Settings) -> None:
    """Call before the site starts: starting may already add records to it."""
    if site.url and not settings.guards.read_only:
        consent.ask_consent(site.url, settings.guards.confirmed, "exploring", "--read-only")


def build_access(site: Site, plan: Plan) -> Access:
    wanted = plan.settings.access
    saved = read_session(Path(wanted.session)) if wanted.session else None
    if saved:
        site.check_session(saved)
    return Access(
        site.url,
        site.user,
        site.password,
        all_headers(wanted.headers),
        wanted.insecure,
        saved,
        starts=plan.starts,
        public=openly_said(plan.task),
    )


def build_assistant(plan: Plan, folder: Path) -> Assistant:
    if not (plan.check_parts().asks_a_model or plan.settings.review.enabled):
        return Assistant(plan, folder)
    assistant: Assistant = build("assistant", plan.settings.assistant, plan, folder)
    return assistant


def build_agent(plan: Plan, assistant: Assistant | None = None) -> tuple[Agent, Encoder]:
    settings, task, kind = plan.settings, plan.task, plan.check_parts()
    encoder = build("encoder", settings.encoder) if kind.reads_features else NoFeatures()
    brief = Brief(encoder, settings.seed, assistant=assistant)
    if task.route and kind.follows_route:
        try:
            brief = replace(brief, route=read_route(task.route))
        except UnknownStep as error:
            raise UsageError(
                f"The task's route cannot be read ({error}): see docs/gherkin.md."
            ) from None
    agent: Agent = build("agent", settings.agent, brief)
    return agent, encoder


def load_weights(plan: Plan, agent: Agent) -> list[str]:
    """Gives the sites that they were trained on."""
    settings, has_weights = plan.settings, bool(agent.weights())
    checkpoint = read_checkpoint(Path(settings.checkpoint)) if settings.checkpoint else None
    if not checkpoint and has_weights and settings.pretrained and plan.task.goal:
        shipped = read_checkpoint(PRETRAINED)
        if _shapes(shipped.weights) == _shapes(agent.weights()):
            checkpoint = shipped
        elif not settings.greedy:
            say("The shipped weights are for another encoder or size: it starts from scratch.")
    if checkpoint:
        agent.start_from(checkpoint.weights)
    elif settings.greedy and has_weights:
        raise UsageError("greedy=true would try an untrained network: add checkpoint=RUN_FOLDER.")
    return list(checkpoint.about.get("trained_on", ())) if checkpoint else []


def take_up_weights(plan: Plan, agent: Agent, remembered: Arrays) -> None:
    """Those of earlier goals take the place of the shipped ones."""
    is_free = plan.settings.pretrained and not plan.settings.checkpoint
    if remembered and is_free and _shapes(remembered) == _shapes(agent.weights()):
        agent.start_from(remembered)


def _shapes(weights: Arrays) -> dict[str, tuple[int, ...]]:
    return {name: each.shape for name, each in weights.items()}


def build_oracles(plan: Plan) -> tuple[Panel, Audit | None]:
    stated = {name: each for name, each in plan.settings.oracles.items() if each}
    parts = [build(f"oracles.{name}", each) for name, each in stated.items()]
    for name, part in zip(stated, parts, strict=True):
        if not isinstance(part, Probe) and not (isinstance(part, Oracle) and part.kinds):
            raise UsageError(
                f"oracles.{name} must name a subclass of rlbdd.defects.base.Oracle with `kinds`."
            )
    parts += [OutsideLinks()] * plan.settings.defects.outside_links
    audit = Audit([each for each in parts if isinstance(each, Probe)]) if plan.audits else None
    return Panel(each for each in parts if isinstance(each, Oracle)), audit


def check_start(entrance: Entrance, task: Task) -> None:
    """Whether the site can be entered, and the endpoint is still to be reached."""
    session, until = entrance.session, task.until
    for start in task.start or [""]:
        session.selector = None
        page = entrance.enter(start)
        if until.element and not session.browser.script("isSelector", until.element):
            raise BadEndpoint(f"{until.element} is not a CSS selector: correct the endpoint.")
        session.selector = until.element
        if until and endpoints.holds(until, session.read()):
            raise BadEndpoint(
                f"The endpoint already holds on the start page, {path_of(page.url)}: "
                "choose one that only reaching the goal makes true."
            )
