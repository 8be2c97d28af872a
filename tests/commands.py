"""Runs rlbdd and behave as a user does."""

import importlib
import io
import json
import os
import signal
import subprocess
import sys
import time
import uuid
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from unittest.mock import patch

import psutil

from rlbdd.cli.main import main
from rlbdd.core import privacy
from tests.shop import GOAL, PLACED, USER

QUICK = ("mlflow.enabled=false", "agent=random")

# A test run in the background of a shell would pass on to its commands that SIGINT is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)


class _Marked:
    """Every process that it starts inherits a mark, by which leftovers are found."""

    def __init__(self):
        self._mark = uuid.uuid4().hex
        self._environment = {"TEST_MARK": self._mark, "COLUMNS": "200"}

    def processes(self):
        found = psutil.process_iter(["environ", "name"])
        return [
            each for each in found if (each.info["environ"] or {}).get("TEST_MARK") == self._mark
        ]

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def leaves_nothing_running(self):
        self.wait_until(lambda: not self.processes())
        return True


class Command(_Marked):
    """In a process of its own: for signals, launchers, and what a new interpreter loads."""

    def __init__(self, folder, *arguments, program=("-m", "rlbdd"), **options):
        super().__init__()
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments)],
            cwd=folder,
            env=os.environ | self._environment,
            text=True,
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            | options,
        )

    def finish(self):
        try:
            self.out, self.err = self.process.communicate(timeout=300)
        finally:
            self.process.kill()
        self.status = self.process.returncode
        return self


def rlbdd(folder, *arguments):
    """`python -m rlbdd` in this process, which saves seconds of imports."""
    command, out, err = _Marked(), io.StringIO(), io.StringIO()
    with (
        chdir(folder),
        modules_from(folder),
        patch.dict(os.environ, command._environment),
        patch.dict(privacy._known, clear=True),  # a command must find its own secrets
        patch("sys.stdin", io.StringIO()),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        command.status = main(list(map(str, arguments)))
    command.out, command.err = out.getvalue(), err.getvalue()
    return command


def analyze_without_figures(folder, *arguments):
    """Drawing takes seconds, and tests/analysis tests it."""
    with patch("rlbdd.analysis.command.FIGURES", ()):
        return rlbdd(folder, "analyze", *arguments)


@contextmanager
def modules_from(folder):
    """They are forgotten afterwards, since another test may use their names."""
    earlier = set(sys.modules)
    importlib.invalidate_caches()
    with patch("sys.path", [str(folder), *sys.path]):
        try:
            yield
        finally:
            for name in sys.modules.keys() - earlier:
                if str(getattr(sys.modules[name], "__file__", "")).startswith(f"{folder}/"):
                    del sys.modules[name]


def behave(folder, url, *more):
    arguments = ("features", "-D", f"base_url={url}", "-D", "timeout=2", *more)
    return Command(folder, *arguments, program=("-m", "behave")).finish()


def ordering(shop, *more, until=PLACED):
    """The arguments that explore the test shop into `out`."""
    return (
        "explore",
        shop.url,
        "--user",
        USER,
        "--goal",
        GOAL,
        "--until",
        until,
        "--out",
        "out",
        *more,
    )


def adding(shop, *more):
    """The arguments that explore the shop for a goal two steps away."""
    return ordering(shop, "--goal", "Add a Teapot to the basket", *more, until="Teapot was added")


def finishing(serve, *more):
    """The arguments of the shortest run that keeps a scenario: one button, explored into `out`."""
    site = serve({"/": '<button onclick="done()">Finish</button>'})
    goal = ("--goal", "Finish", "--until", "Done!", "--first")
    return ("explore", site.url, *goal, "--out", "out", *more)


def read_json(folder, name="summary"):
    return json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
