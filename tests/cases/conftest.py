from pathlib import Path

import pytest

from rlbdd.browser.session import Session
from rlbdd.cases import trail
from rlbdd.cases.case import Case, CaseStep
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.reading.lists import from_text
from rlbdd.cases.running import run_steps
from rlbdd.cases.start import Start
from rlbdd.cases.tester import RuleTester
from tests.servers import Answer

DESK = Path(__file__).with_name("desk.html").read_text(encoding="utf-8")


@pytest.fixture
def desk(serve):
    return serve({"/": DESK, "/broken": Answer("no", 500), "*": "done"})


@pytest.fixture
def check(desk, recorded, monkeypatch):
    return _checking(desk, recorded, monkeypatch)


@pytest.fixture
def check_live(desk, chrome, monkeypatch):
    """For pages that take their time."""
    return _checking(desk, chrome, monkeypatch)


@pytest.fixture
def walk(recorded, monkeypatch):
    return _walking(recorded, monkeypatch)


@pytest.fixture
def walk_live(chrome, monkeypatch):
    return _walking(chrome, monkeypatch)


def _checking(desk, browser, monkeypatch):
    """Runs steps, given as `action => expectation` and parted by ` // `."""
    monkeypatch.setattr(trail, "_QUIET_SECONDS", 0.05)

    def run(steps, url=desk.url):
        numbered = (f"{n}. {each}" for n, each in enumerate(steps.split(" // "), 1))
        (case,) = from_text("\n".join(numbered).replace(" => ", " Expected: "))
        session, start = Session(browser), Start(url)
        browser.guards = guards = CaseGuards(url, agreed=False)
        start.enter(case, session)
        run.tester = RuleTester(case, session, guards, start)
        return list(run_steps(case, run.tester, session))

    return run


def _walking(browser, monkeypatch):
    """Does each action, and gives the trail after it, so that many claims can be judged there."""
    monkeypatch.setattr(trail, "_QUIET_SECONDS", 0.05)

    def run(actions, url):
        case = Case("visit", tuple(map(CaseStep, actions)))
        session, start = Session(browser), Start(url)
        browser.guards = guards = CaseGuards(url, agreed=False)
        start.enter(case, session)
        tester = RuleTester(case, session, guards, start)
        for step in case.steps:
            deed = tester.carry_out(step)
            assert deed.verdict == "pass", f"{step.action}: {deed.evidence}"
            yield tester.trail

    return run
