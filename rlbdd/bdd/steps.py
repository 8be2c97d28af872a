"""The step library for behave. Import it from any file in `features/steps/`.

Its user data (`-D name=value`) is listed in docs/gherkin.md.
"""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from behave import step
from behave.matchers import get_step_matcher_factory
from behave.userdata import UserDataNamespace

from rlbdd.bdd.phrases import READERS, TABLE_STEP, UnknownStep, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.access import Access
from rlbdd.browser.base import Browser
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.firefox import Firefox
from rlbdd.browser.pace import Pace
from rlbdd.browser.remote import Remote
from rlbdd.browser.saved import read_session
from rlbdd.browser.session import Session
from rlbdd.errors import BrowserFault, UsageError

_sessions: list[Session] = []  # one browser serves the whole test run


def _browser(settings: Any) -> Browser:
    kind = settings.get("browser", "remote" if "grid" in settings else "chrome")
    headless, timeout = settings.getbool("headless", True), settings.getfloat("timeout", 10.0)
    if kind == "remote":
        return Remote(
            settings.get("grid"),
            settings.get("grid_browser", "chrome"),
            headless,
            timeout=timeout,
            capabilities=_capabilities(settings.get("capabilities", "{}")),
        )
    if kind not in ("chrome", "firefox"):
        raise UsageError(f"There is no browser {kind}: choose chrome, firefox or remote.")
    if "grid" in settings:
        raise UsageError(f"-D grid needs -D browser=remote: add -D grid_browser={kind} to that.")
    local = Chrome if kind == "chrome" else Firefox
    return local(headless, settings.get("binary"), settings.get("driver"), timeout=timeout)


def _capabilities(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(given := json.loads(text), dict):
            return given
    raise UsageError("-D capabilities cannot be read: give a JSON object.")


def _session(context: Any) -> Session:
    if not _sessions:
        settings = context.config.userdata
        browser = _browser(settings)
        saved = read_session(Path(settings["session"])) if "session" in settings else None
        browser.access = Access(
            url=settings["base_url"],
            password=os.environ.get("RLBDD_PASSWORD"),
            headers=dict(UserDataNamespace("header", settings).items()),
            insecure=settings.getbool("insecure", False),
            saved=saved,
        )
        _sessions.append(Session(browser, Pace(settings.getfloat("rate", None))))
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
