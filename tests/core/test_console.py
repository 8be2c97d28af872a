"""What reaches a terminal, a log and a pipe."""

import os
import pty
import subprocess
import sys

import pytest

from rlbdd.core.console import say

PLAIN, STYLED = "[b]Saved[2J", "\x1b[1;32m[b]Saved[2J\x1b[0m"


@pytest.mark.parametrize(
    ("at_a_terminal", "variables", "expected"),
    [
        (True, {}, STYLED),
        (True, {"NO_COLOR": "1"}, PLAIN),
        (True, {"TERM": "dumb"}, PLAIN),
        (False, {}, PLAIN),
        (False, {"FORCE_COLOR": "1"}, STYLED),
    ],
)
def test_styles_go_only_where_they_are_wanted(at_a_terminal, variables, expected, monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "TERM"):
        monkeypatch.setenv(name, variables.get(name, ""))
    reader, writer = pty.openpty() if at_a_terminal else os.pipe()
    with (
        os.fdopen(reader) as shown,
        os.fdopen(writer, "w") as stream,
        monkeypatch.context() as patch,
    ):
        patch.setattr(sys, "stdout", stream)
        say("[b]Saved\x1b[2J", "bold green")
        assert shown.readline() == expected + "\n"


def test_a_reader_that_leaves_causes_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    code = "from rlbdd.core.console import say; say('passed')"
    done = subprocess.run([sys.executable, "-c", code], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
