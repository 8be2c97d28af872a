"""Takes a tester through the steps of a case."""

import time
from collections.abc import Callable, Iterator

from rlbdd.browser.session import Session
from rlbdd.cases.case import Case, Finding, StepResult, Tester
from rlbdd.core.errors import PageHung


def run_steps(case: Case, tester: Tester, session: Session) -> Iterator[StepResult]:
    """It stops at a failure, and at an action that was not done, since the rest builds on it."""
    for step in case.steps:
        began = time.monotonic()
        picture: Callable[[], bytes] = session.browser.screenshot
        try:
            deed = tester.carry_out(step)
            judgement = tester.judge(step) if deed.verdict == "pass" else None
        except PageHung as error:
            session.browser.close()
            deed, judgement, picture = (
                Finding("undecided", f"the page hangs ({error})"),
                None,
                bytes,
            )
        seconds = time.monotonic() - began
        has_passed = (judgement or deed).verdict == "pass"
        result = StepResult(
            step, deed, judgement, session.page.url, seconds, b"" if has_passed else picture()
        )
        yield result
        if deed.verdict != "pass" or result.verdict == "fail":
            return
