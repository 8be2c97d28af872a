"""The step library for behave. Import it from any file in `features/steps/`.

Its user data (`-D name=value`) and `browser_of` are described in docs/replay.md.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from behave.matchers import Match, Matcher
from behave.runner import the_step_registry as registry  # `step_registry.registry` is not in use
from behave.userdata import UserData, UserDataNamespace

from rlbdd.bdd.failures import SCREENSHOTS, failure_text, saved_screenshot, screenshot_path
from rlbdd.bdd.feature import MARK
from rlbdd.bdd.phrases import UnknownStep, is_known, phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.bdd.trace.playing import ScenarioTracer
from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.browser.urls import checked_url
from rlbdd.core import privacy
from rlbdd.core.errors import BrowserFault, UsageError

__all__ = ["browser_of"]

_sessions: list[Session] = []  # one browser serves the whole test run
_pictures: dict[str, bytes] = {}  # for traces


def _settings(context: Any) -> Any:
    """A run that replays its own feature hands them over in the environment."""
    return UserData(json.loads(os.environ.get("RLBDD_USERDATA", "{}")) | context.config.userdata)


def _setup(settings: Any) -> Setup:
    kind = settings.get("browser", "remote" if "grid" in settings else "chrome")
    if kind not in ("chrome", "firefox", "remote"):
        raise UsageError(f"There is no browser {kind}: choose chrome, firefox or remote.")
    if "grid" in settings and kind != "remote":
        raise UsageError(f"-D grid needs -D browser=remote: add -D grid_browser={kind} to that.")
    return Setup(
        url=settings.get("base_url", ""),
        browser=settings.get("grid_browser", "chrome") if kind == "remote" else kind,
        remote=kind == "remote",
        grid=settings.get("grid"),
        capabilities=_capabilities(settings.get("capabilities", "{}")),
        headless=settings.getbool("headless", True),
        binary=settings.get("binary"),
        driver=settings.get("driver"),
        timeout=settings.getfloat("timeout", 10.0),
        rate=settings.getfloat("rate", None),
        saved_session=settings.get("session"),
        headers=dict(UserDataNamespace("header", settings).items()),
        insecure=settings.getbool("insecure", False),
    )


def _capabilities(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(given := json.loads(text), dict):
            return given
    raise UsageError("-D capabilities cannot be read: give a JSON object.")


def _session(context: Any) -> Session:
    if not _sessions:
        _sessions.append(_setup(_settings(context)).session(guarded=False))
        context.add_cleanup(_close, layer="testrun")
    return _sessions[0]


def _close() -> None:
    _sessions.pop().browser.close()


class ScenarioBrowser:
    """The browser of the running scenario, for a team's own steps."""

    def __init__(self, context: Any) -> None:
        if not (base_url := _settings(context).get("base_url")):
            raise UsageError("There is no site to test: run behave with -D base_url=URL.")
        self._context = context
        self._session = _session(context)
        self._player = Player(self._session, checked_url(base_url), self._session.browser.timeout)
        self._next_step = 0
        traces = _settings(context).getbool("trace", True)
        self._tracer = (
            ScenarioTracer(self._session, self._player.route, _pictures) if traces else None
        )

    @property
    def url(self) -> str:
        return self._session.read().url

    @property
    def text(self) -> str:
        return self._session.read().text

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression in the page, awaited, as plain data."""
        value = self._session.browser.evaluate(expression)
        self._player.look_again()
        return value

    def do(self, step: str, table: Sequence[Sequence[str]] = ()) -> None:
        """Run a step of the vocabulary, given without its keyword."""
        steps = list(self._context.scenario.all_steps)
        index = next((n for n, each in enumerate(steps) if each.status != "passed"), len(steps) - 1)
        try:
            if index > self._next_step:  # a step of the team's may have changed the site
                self._player.look_again()
            self._next_step = index + 1
            for each in read(step, table):
                self._player.play(each)
                if self._tracer:
                    text = phrase(each) if table else step
                    self._tracer.passed(steps[index].line, f"{steps[index].keyword} {text}")
        except (StepFailed, UnknownStep, BrowserFault) as failure:
            raise StepFailed(self._report(steps[index:], str(failure))) from None

    def _report(self, steps: Sequence[Any], cause: str) -> str:
        """The first of the steps has failed."""
        scenario, hide = self._context.scenario, self._session.browser.access.hide
        folder = Path(self._context.config.userdata.get("screenshots", SCREENSHOTS))
        path = screenshot_path(folder, Path(scenario.filename), scenario.line)
        picture, trace = saved_screenshot(self._session, path), None
        due = [(each.line, f"{each.keyword} {each.name}") for each in steps]
        if self._tracer:
            trace = self._tracer.failed(scenario.name or "Scenario", due, cause, picture, path)
        return hide(failure_text(str(steps[0].location), due[0][1], cause, picture, trace))


def browser_of(context: Any) -> ScenarioBrowser:
    # Behave drops what a step puts on the context when its scenario ends.
    if "rlbdd_browser" not in context:
        try:
            context.rlbdd_browser = ScenarioBrowser(context)
        except (UsageError, BrowserFault) as error:
            raise StepFailed(privacy.hide(str(error))) from None
    browser: ScenarioBrowser = context.rlbdd_browser
    return browser


@cache
def _is_generated(filename: str) -> bool:
    return MARK.encode() in Path(filename).read_bytes()


def _step(context: Any, text: str, rival: Any) -> None:
    """Any step of docs/gherkin.md."""
    scenario = context.scenario
    if rival and "rlbdd" not in scenario.effective_tags and not _is_generated(scenario.filename):
        rival.run(context)
        return
    table = [context.table.headings, *(row.cells for row in context.table)] if context.table else []
    browser_of(context).do(text, table)


class _Vocabulary(Matcher):  # type: ignore[misc]
    """Comes before a team's definitions, and hands them the steps that are theirs."""

    def matches(self, step_text: str) -> bool:
        """Behave asks this of each new definition, and would refuse one that overlaps."""
        return False

    def match(self, step_text: str) -> Any:
        if not is_known(step_text):
            return None
        others = [*registry.steps[self.step_type], *registry.steps["step"]]
        rivals = (each.match(step_text) for each in others if not isinstance(each, _Vocabulary))
        return _Chosen(step_text, next(filter(None, rivals), None))


class _Chosen(Match):  # type: ignore[misc]
    def __init__(self, text: str, rival: Any) -> None:
        super().__init__(_step, [])
        self._text, self._rival = text, rival

    def run(self, context: Any) -> None:
        with context.use_with_user_mode():
            _step(context, self._text, self._rival)


for _keyword, _definitions in registry.steps.items():
    _definitions.insert(0, _Vocabulary(_step, "any step of rlbdd", _keyword))
