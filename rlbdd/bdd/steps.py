"""The step library for behave. Import it from any file in `features/steps/`.

User data (`-D name=value`): `base_url`; `timeout`, the seconds that a step may wait;
`headless`; `browser` and `driver`, as paths. The password comes from `RLBDD_PASSWORD`.
"""

import os
import re
from typing import Any

from behave import step
from behave.matchers import get_step_matcher_factory

from rlbdd.bdd.phrases import READERS, TABLE_STEP, UnknownStep, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.session import Session
from rlbdd.errors import UsageError

_sessions: list[Session] = []  # one browser serves the whole test run


def _session(context: Any) -> Session:
    if not _sessions:
        settings = context.config.userdata
        browser = Chrome(
            headless=settings.getbool("headless", True),
            binary=settings.get("browser"),
            driver=settings.get("driver"),
            timeout=settings.getfloat("timeout", 10.0),
        )
        _sessions.append(Session(browser))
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
        password = os.environ.get("RLBDD_PASSWORD")
        context.rlbdd_player = Player(session, base_url, password, session.browser.timeout)
    player: Player = context.rlbdd_player
    return player


def _run(context: Any, text: str) -> None:
    table = [context.table.headings, *(row.cells for row in context.table)] if context.table else []
    try:
        for each in read(text, table):
            _player(context).play(each)
    except (UnknownStep, UsageError) as error:
        raise StepFailed(str(error)) from None


def _register() -> None:
    matchers = get_step_matcher_factory()
    theirs = matchers.current_matcher
    matchers.use_step_matcher("re")
    for pattern in (*READERS, f"{TABLE_STEP}?"):
        step("(?P<text>" + re.sub(r"\(\?P<\w+>", "(?:", pattern) + ")")(_run)
    matchers.use_step_matcher(theirs.NAME)


_register()
