"""An agent, encoder, reward, oracle and site that were written for the release still work."""

import csv

import pytest

from tests.commands import read_json, rlbdd
from tests.releases.release import OWN

pytestmark = pytest.mark.browser

GUESTBOOK = (*OWN, "site=guestbook", "encoder=lengths", "routes=0", "out=own")


def last_episode(folder):
    return list(csv.DictReader((folder / "episodes.csv").read_text().splitlines()))[-1]


def test_the_releases_examples_reach_their_goal(project):
    parts = ("agent=wordy", "reward=[sparse,effort]", "oracles=none")
    rlbdd(project, *GUESTBOOK, *parts, "first=true")
    wanted = {"agent": "wordy", "reward": "sparse+effort", "goal_reached": True, "verified": True}
    assert read_json(project / "own").items() >= wanted.items()
    assert float(last_episode(project / "own")["reward_effort"]) < 0


def test_an_agent_and_an_oracle_find_each_documented_member(project):
    oracle = ("oracles=none", "+oracles.thanks._target_=thorough.Thanks")
    rlbdd(project, *GUESTBOOK, "agent=thorough", "budget=3", *oracle)
    summary, episode = read_json(project / "own"), last_episode(project / "own")
    assert (summary["verified"], summary["greedy"]["verified"]) == (True, True)
    assert (float(episode["episodes_seen"]), episode["steps_seen"]) == (1, episode["steps"])
    (defect,) = read_json(project / "own", "defects")["defects"]
    assert (defect["kind"], defect["message"]) == ("thanks", "It gives thanks")
