"""Runs scenarios, each in a clean session, on as many browsers as there are jobs."""

import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from queue import SimpleQueue
from typing import Literal

from rlbdd.bdd.failures import failure_text, saved_screenshot, screenshot_path
from rlbdd.bdd.files import WrittenStep
from rlbdd.bdd.phrases import Step, phrase
from rlbdd.bdd.player import Player, StepFailed, Unreachable
from rlbdd.bdd.trace.playing import ScenarioTracer
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.core.errors import BrowserFault, SiteDown
from rlbdd.replay.selection import Test

# "broken": the browser died or hung. "down": the site was not there.
ReplayStatus = Literal["passed", "failed", "broken", "down", "skipped"]

_SERIAL = "serial"
_GATEWAY_STATUSES = (502, 503, 504)


@dataclass(frozen=True)
class ReplayResult:
    test: Test
    status: ReplayStatus
    seconds: float = 0.0
    cause: str = ""
    report: str = ""  # the cause, with its step, screenshot and trace
    screenshot: Path | None = None
    trace: Path | None = None


def _one_by_one(steps: Sequence[WrittenStep]) -> Iterator[tuple[WrittenStep, Step]]:
    """Each row of a table is a step of its own line."""
    for written in steps:
        for row, step in enumerate(written.steps):
            yield (
                replace(written, line=written.row_lines[row]) if written.row_lines else written,
                step,
            )


def _as_traced(written: WrittenStep, step: Step) -> tuple[int, str]:
    return written.line, f"{written.keyword} {phrase(step) if written.row_lines else written.text}"


class Runner:
    def __init__(self, setup: Setup, jobs: int, screenshots: Path, traces: bool) -> None:
        self._setup = setup
        self._screenshots, self._traces = screenshots, traces
        share = replace(setup, rate=setup.rate and setup.rate / jobs)
        self._sessions = [share.session(guarded=False) for _ in range(jobs)]
        self._pictures = {each: dict[str, bytes]() for each in self._sessions}
        self._stopping = False
        self._site_answered = False

    def close(self) -> None:
        self._stopping = True
        for session in self._sessions:
            session.browser.close()

    def results(self, tests: Sequence[Test]) -> Iterator[ReplayResult]:
        """As they come. Those tagged @serial run last, with no other beside them."""
        shared = len(self._sessions) > 1
        alone = [test for test in tests if shared and _SERIAL in map(str.lower, test.scenario.tags)]
        yield from self._spread([test for test in tests if test not in alone], self._sessions)
        yield from self._spread(alone, self._sessions[:1])

    def _spread(self, tests: Sequence[Test], sessions: Sequence[Session]) -> Iterator[ReplayResult]:
        waiting, done = deque(tests), SimpleQueue[ReplayResult | Exception]()

        def work(session: Session) -> None:
            while not self._stopping:
                try:
                    test = waiting.popleft()
                except IndexError:
                    return
                try:
                    done.put(self._run(test, session))
                except Exception as error:
                    done.put(error)
                    return

        for session in sessions:
            threading.Thread(target=work, args=(session,), daemon=True).start()
        for _ in tests:
            if isinstance(result := done.get(), Exception):
                raise result
            yield result

    def _run(self, test: Test, session: Session) -> ReplayResult:
        began, due, tracer = time.monotonic(), deque(_one_by_one(test.scenario.steps)), None
        try:
            player = Player(session, self._setup.url, self._setup.timeout)
            if self._traces:
                tracer = ScenarioTracer(session, player.route, self._pictures[session])
            while due:
                player.play(due[0][1])
                if tracer:
                    tracer.passed(*_as_traced(*due[0]))
                due.popleft()
        except (StepFailed, BrowserFault) as failure:
            return self._failed(test, session, due, tracer, failure, time.monotonic() - began)
        self._site_answered = True
        return ReplayResult(test, "passed", time.monotonic() - began)

    def _failed(
        self,
        test: Test,
        session: Session,
        due: Sequence[tuple[WrittenStep, Step]],
        tracer: ScenarioTracer | None,
        failure: Exception,
        seconds: float,
    ) -> ReplayResult:
        """At the first of the steps that are `due`."""
        status: ReplayStatus = "broken" if isinstance(failure, BrowserFault) else "failed"
        cause = f"the browser failed: {failure}" if status == "broken" else str(failure)
        hide = session.browser.access.hide
        cause = hide(cause)
        unanswered = isinstance(failure, Unreachable) or not session.page.loaded
        picture = trace = None
        if not unanswered or self._site_answered:
            path = screenshot_path(self._screenshots, test.file.path, test.line)
            picture = saved_screenshot(session, path)
            if tracer:
                steps = [_as_traced(*each) for each in due]
                trace = tracer.failed(test.name, steps, cause, picture, path)
        doubtful = unanswered or status == "broken" or session.status in _GATEWAY_STATUSES
        if doubtful and not self._stopping and (outage := self._outage(session)):
            status, cause = "down", hide(f"{self._setup.url} does not answer ({outage})")
            if not self._site_answered:
                raise SiteDown(f"{cause}: start the site, or correct --url.")
        self._site_answered |= status == "failed"
        step = due[0][0]
        report = failure_text(f"{test.file.path}:{step.line}", str(step), cause, picture, trace)
        return ReplayResult(test, status, seconds, cause, hide(report), picture, trace)

    def _outage(self, session: Session) -> str:
        """Why the base address gives no page; empty if it does, and so the fault lies elsewhere."""
        try:
            session.clear()
        except BrowserFault:
            return ""
        try:
            session.open(self._setup.url)
        except (LoadFailed, BrowserFault) as error:
            session.browser.close()
            return str(error)
        return f"status {session.status}" if session.status in _GATEWAY_STATUSES else ""
