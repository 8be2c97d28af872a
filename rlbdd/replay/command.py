"""`rlbdd replay`."""

import argparse
import os
import signal
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from textwrap import indent

from rlbdd.bdd.failures import SCREENSHOTS
from rlbdd.bdd.files import read_features
from rlbdd.bdd.phrases import SignIn, phrase
from rlbdd.browser.setup import Setup
from rlbdd.browser.urls import checked_url
from rlbdd.core.console import counted, say
from rlbdd.core.errors import SiteDown, UsageError
from rlbdd.replay.junit import junit_xml
from rlbdd.replay.runner import ReplayResult, Runner
from rlbdd.replay.selection import Test, selected

_WORDS = {"passed": "passed", "failed": "failed", "broken": "not finished", "down": "not finished"}


def run(options: argparse.Namespace) -> int:
    began = time.monotonic()
    if options.jobs < 1:
        raise UsageError(f"--jobs {options.jobs} would run nothing: give 1 or more.")
    setup = Setup.from_flags(checked_url(options.url), options)
    tests = selected(read_features(options.features, strict=False), options.tags, options.name)
    _demand_a_password(tests)
    results = {test: ReplayResult(test, "skipped", cause="the run ended first") for test in tests}
    jobs, folder = min(options.jobs, len(tests)), options.screenshots or SCREENSHOTS
    runner = Runner(setup, jobs, folder, traces=not options.no_trace)
    _write_junit(options.junit, b"")  # no report of an earlier run may stand for this one
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled CI job
    try:
        with closing(runner):
            for result in runner.results(tests):
                results[result.test] = result
                _show(result)
    except UsageError as error:
        unrun = [test for test in tests if results[test].status == "skipped"]
        results |= {test: ReplayResult(test, "down", cause=str(error)) for test in unrun}
        raise
    finally:
        signal.signal(signal.SIGTERM, earlier)
        _write_junit(options.junit, junit_xml(list(results.values())))
    return _conclude(list(results.values()), time.monotonic() - began)


def _demand_a_password(tests: Sequence[Test]) -> None:
    for test in () if os.environ.get("RLBDD_PASSWORD") else tests:
        for written in test.scenario.steps:
            for step in written.steps:
                if isinstance(step, SignIn) or "{password}" in phrase(step).replace("\\{", ""):
                    where = f"{test.file.path}:{written.line}"
                    raise UsageError(f"{where} needs a password: set RLBDD_PASSWORD.")


def _write_junit(path: Path | None, content: bytes) -> None:
    if not path:
        return
    if path.suffix.lower() == ".feature":
        raise UsageError(f"--junit would overwrite {path}: name an .xml file.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)  # in place: it may be a link, or /dev/stdout
    except OSError as error:
        raise UsageError(
            f"{path} cannot be written ({error.strerror}): give --junit another file."
        ) from None


def _show(result: ReplayResult) -> None:
    test, passed = result.test, result.status == "passed"
    word = "passed" if passed else "FAILED" if result.status == "failed" else "ERROR "
    title = ": ".join(dict.fromkeys([test.file.title, test.name]))  # both may be the goal
    say(
        f"{word} {title} ({result.seconds:.1f} s)",
        "green" if passed else "red",
    )
    if result.report:
        say(indent(result.report, "  "))


def _conclude(results: Sequence[ReplayResult], seconds: float) -> int:
    counts = Counter(_WORDS[each.status] for each in results)
    tally = ", ".join(
        f"{counts[word]} {word}" for word in dict.fromkeys(_WORDS.values()) if counts[word]
    )
    say(f"{counted(len(results), 'scenario')} in {seconds:.1f} s: {tally}")
    faults = [each for each in results if each.status != "passed"]
    if faults and all(each.status == "down" for each in faults):
        raise SiteDown(f"{faults[0].cause}: it stopped during the run, so start it again.")
    return 1 if faults else 0
