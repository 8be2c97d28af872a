"""The launcher of the outside tools, with the real tools."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import Answer, Server

LAUNCHER = Path(__file__).parents[2] / "scripts/rivals/run.py"
# Gremlins click at random points, so the controls fill the window.
PAGE = """<style>a, button {{ display: block; width: 100%; height: 45vh }}</style>
<img src="{other}/pixel"><button onclick="basket.add()">Add</button>
<a href="/orders/1">Order</a><script>document.links[0].href += Date.now()</script>"""
FAILURE = Answer('<a href="/" style="display: block; height: 95vh">Home</a>', 500)


@pytest.mark.extended
@pytest.mark.parametrize("tool", ["gremlins", "bombadil"])
def test_a_rival_finds_failures_and_reaches_only_the_site(tool, tmp_path):
    other = Server()
    site = Server({"/": PAGE.format(other=other.url), "*": FAILURE})
    where = ["site=web", f"site.url={site.url}"]
    try:
        command = [sys.executable, LAUNCHER, tool, "--seconds=8", "--seed=1", f"--out={tmp_path}"]
        subprocess.run([*command, *where], check=True, timeout=300)
    finally:
        other.stop()
        site.stop()
    defects = json.loads((tmp_path / "defects.json").read_text())["defects"]
    messages = [each["message"] for each in defects]
    assert "ReferenceError: basket is not defined" in messages
    assert messages.count("GET /orders/* answered 500") == 1
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert summary["agent"] == tool and summary["actions"] > 0
    assert not other.asked
