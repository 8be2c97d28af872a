"""Runs rlbdd and behave as a user does."""

import json
import os
import signal
import subprocess
import sys
import time
import uuid

import psutil

from tests.shop import GOAL, PLACED, USER

QUICK = ("mlflow.enabled=false", "agent=random")


class Command:
    """Every process that it starts inherits a mark, by which leftovers are found."""

    def __init__(self, folder, *arguments, program=("-m", "rlbdd"), **options):
        self._mark = uuid.uuid4().hex
        environment = os.environ | {"TEST_MARK": self._mark, "COLUMNS": "200"}
        self.process = subprocess.Popen(
            [sys.executable, *program, *map(str, arguments)],
            cwd=folder,
            env=environment,
            text=True,
            # A test run in the background of a shell would pass on that SIGINT is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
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


def rlbdd(folder, *arguments):
    return Command(folder, *arguments).finish()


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


def read_json(folder, name="summary"):
    return json.loads((folder / f"{name}.json").read_text(encoding="utf-8"))
