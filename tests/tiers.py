"""A pytest plugin that keeps each test in its tier: see the markers in pytest.ini.

A browser that a test's markers do not allow is replaced by a program that only leaves a note.
The replacement is named in the environment, so it holds for the test's child processes too.
"""

import tempfile
from pathlib import Path

import pytest

BROWSER_FIXTURES = {"_chrome", "_any_browser", "new_browser"}
# For each browser: the variables that name its programs, and the markers that allow it.
BROWSERS = {
    "Chrome": (("RLBDD_BROWSER", "RLBDD_DRIVER"), ("browser", "extended")),
    "Firefox": (("RLBDD_FIREFOX", "RLBDD_GECKODRIVER"), ("extended",)),
}
_FOLDER = pytest.StashKey[Path]()


def pytest_configure(config):
    scratch = tempfile.TemporaryDirectory(prefix="rlbdd-tiers-")
    config.add_cleanup(scratch.cleanup)
    config.stash[_FOLDER] = folder = Path(scratch.name)
    for name in BROWSERS:
        (folder / name).write_text('#!/bin/sh\n: > "$0.started"\nexit 1\n')
        (folder / name).chmod(0o755)


def pytest_itemcollected(item):
    if BROWSER_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.browser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with pytest.MonkeyPatch.context() as patch:
        for name, (variables, markers) in BROWSERS.items():
            if not any(map(item.get_closest_marker, markers)):
                for variable in variables:
                    patch.setenv(variable, str(item.config.stash[_FOLDER] / name))
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    for name, (_, markers) in BROWSERS.items():
        note = item.config.stash[_FOLDER] / f"{name}.started"
        if note.exists():
            note.unlink()
            report.outcome = "failed"
            report.longrepr = f"This test starts {name}: give it @pytest.mark.{markers[0]}."
    return report
