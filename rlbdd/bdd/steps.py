"""The step library for behave. Import it from any file in `features/steps/`.

Its user data (`-D name=value`) is listed in docs/gherkin.md.
"""

import json
import re
from contextlib import suppress
from typing import Any

from behave import step
from behave.matchers import get_step_matcher_factory
from behave.userdata import UserDataNamespace

from rlbdd.bdd.phrases import READERS, TABLE_STEP, UnknownStep, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.errors import BrowserFault, UsageError

_sessions: list[Session] = []  # one browser serves the whole test run


def _setup(settings: Any) -> Setup:
    kind = settings.get("browser", "remote" if "grid" in settings else "chrome")
    if kind not in ("chrome", "firefox", "remote"):
        raise UsageError(f"There is no browser {kind}: choose chrome, firefox or remote.")
    if "grid" in settings and kind != "remote":
        raise UsageError(f"-D grid needs -D browser=remote: add -D grid_browser={kind} to that.")
    return Setup(
        url=settings["base_url"],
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
        _sessions.append(_setup(context.config.userdata).session())
        context.add_cleanup(_close, layer="testrun")
    return _sessions[0]


def _close() -> None:
    _sessions.pop().browser.close()


def _player(context: Any) -> Player:
    """Behave drops what a step puts on the context when its scenario ends."""
    if "rlbdd_player" not in context:
        base_url = context.config.userdata.get("base_url")
        if not base_url:
            raise StepFailed("There is no site to test: run behave with -D base_url=URL.")
        session = _session(context)
        context.rlbdd_player = Player(session, base_url, session.browser.timeout)
    player: Player = context.rlbdd_player
    return player


def _run(context: Any, text: str) -> None:
    table = [context.table.headings, *(row.cells for row in context.table)] if context.table else []
    try:
        for each in read(text, table):
            _player(context).play(each)
    except (UnknownStep, UsageError, BrowserFault) as error:
        raise StepFailed(str(error)) from None


def _register() -> None:
    matchers = get_step_matcher_factory()
    theirs = matchers.current_matcher
    matchers.use_step_matcher("re")
    for pattern in (*READERS, f"{TABLE_STEP}?"):
        step("(?P<text>" + re.sub(r"\(\?P<\w+>", "(?:", pattern) + ")")(_run)
    matchers.use_step_matcher(theirs.NAME)


_register()
