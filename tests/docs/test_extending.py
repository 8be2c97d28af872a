"""Runs the parts that docs/extending.md has its reader write, by the commands that it gives."""

import re
import shlex

import pytest

from tests.commands import read_json, rlbdd
from tests.docs.command_lines import ROOT
from tests.docs.manual import save_own_files

pytestmark = pytest.mark.browser

QUIET = ("mlflow.enabled=false", "routes=1")


def test_the_manuals_agent_encoder_reward_and_site_work(tmp_path):
    save_own_files(tmp_path)
    manual = (ROOT / "docs/extending.md").read_text()
    own, learner = map(shlex.split, re.findall(r"^rlbdd (.*)", manual, re.M))

    assert rlbdd(tmp_path, *own, *QUIET, "out=own").status == 0
    wanted = {"agent": "wordy", "reward": "sparse+effort", "site": "guestbook", "verified": True}
    assert read_json(tmp_path / "own").items() >= wanted.items()
    assert "reward_goal,reward_effort" in (tmp_path / "own/episodes.csv").read_text()

    assert rlbdd(tmp_path, *learner, *QUIET, "out=learned").status == 0
    evaluating = ("checkpoint=learned", "greedy=true", "out=greedy")
    assert rlbdd(tmp_path, *learner, *QUIET, *evaluating).status == 0
    summary = read_json(tmp_path / "greedy")
    assert (summary["encoder"], summary["episodes"], summary["verified"]) == ("lengths", 1, True)
