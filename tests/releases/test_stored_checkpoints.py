"""The release's checkpoints give their weights, and its killed runs go on."""

import json

import numpy as np
import pytest

from rlbdd.agents.base import Brief
from rlbdd.config.building import build
from rlbdd.maze.graph import Graph
from rlbdd.run.checkpoint import read_checkpoint
from rlbdd.run.findings import Findings
from tests.commands import modules_from, read_json, rlbdd
from tests.releases.release import BOARD, HUNT, PROJECT, SMALL, lines_of_steps

DQN = (*BOARD, "agent=dqn", *SMALL, "enough=null", "out=killed-dqn")


def arrays(file, part):
    """Read by NumPy alone."""
    with np.load(file) as stored:
        return {name.removeprefix(part): stored[name] for name in stored if name.startswith(part)}


def assert_holds(held, stored):
    assert stored
    np.testing.assert_equal({name: held[name] for name in stored}, stored)


def agent_of(run):
    """Built from the `_target_` names that the release recorded."""
    config = read_json(PROJECT / run, "config")
    with modules_from(PROJECT / "mine"):
        return build("agent", config["agent"], Brief(build("encoder", config["encoder"]), 1))


@pytest.mark.parametrize("run", ["killed-dqn", "reinforce", "critic"])
def test_a_learner_takes_up_its_weights_and_memory(run):
    file, agent = PROJECT / run / "checkpoint.npz", agent_of(run)
    checkpoint = read_checkpoint(file)
    agent.load(checkpoint.weights)
    agent.recall(checkpoint.memory)
    assert_holds(agent.weights(), arrays(file, "weights/"))
    assert_holds(agent.memory(), arrays(file, "memory/"))


def test_a_learner_starts_from_trained_weights():
    file, agent = PROJECT / "training/weights.npz", agent_of("killed-dqn")
    checkpoint = read_checkpoint(file)
    agent.start_from(checkpoint.weights)
    assert_holds(agent.weights(), arrays(file, "weights/"))
    assert checkpoint.about["trained_on"] == ["generated"]


@pytest.mark.parametrize("run", ["killed-dqn", "killed-hunt", "hunt", "ledger"])
def test_findings_and_graph_are_restored_with_nothing_lost(run):
    stored, graph = read_checkpoint(PROJECT / run).progress, Graph()
    graph.restore(stored["graph"])
    again = {"graph": graph.stored(), "findings": Findings.restored(stored["findings"]).stored()}
    for part, now in json.loads(json.dumps(again)).items():  # later releases may store more
        assert {key: now[key] for key in stored[part]} == stored[part]


def resumed(project, out, *arguments):
    """Gives the summary. The episodes from before the kill stay as they were."""
    before = (project / out / "episodes.csv").read_text()
    done = rlbdd(project, *arguments)
    assert done.status == 0, done.err
    assert (project / out / "episodes.csv").read_text().startswith(before)
    assert not (project / out / "earlier").exists()
    summary = read_json(project / out)
    assert summary["resumed"] is True
    return summary


@pytest.mark.browser
def test_a_killed_learner_makes_its_scenario_from_the_stored_route_alone(project):
    summary = resumed(project, "killed-dqn", *DQN, "budget=54")
    wanted = {"actions": 54, "actions_to_goal": 6, "successes": 9, "states": 7, "scenarios": 1}
    assert summary.items() >= wanted.items()
    steps = lines_of_steps(project / "killed-dqn/features/post.feature")
    assert sorted(steps) == sorted(lines_of_steps(PROJECT / "reinforce/features/post.feature"))
    for part in ("weights/", "memory/"):
        now, then = (arrays(it / "killed-dqn/checkpoint.npz", part) for it in (project, PROJECT))
        assert_holds(now, then)


@pytest.mark.browser
def test_a_killed_learner_goes_on_learning(project):
    summary = resumed(project, "killed-dqn", *DQN, "budget=60")
    assert (summary["actions"], summary["actions_to_goal"], summary["verified"]) == (60, 6, True)
    assert summary["episodes"] > 9
    now, then = (read_checkpoint(it / "killed-dqn").weights for it in (project, PROJECT))
    assert not all(np.array_equal(now[name], then[name]) for name in then)


def defects_of(folder):
    return {each["id"]: each["kind"] for each in read_json(folder, "defects")["defects"]}


@pytest.mark.browser
def test_a_killed_hunt_goes_on_and_confirms_the_suspects_that_it_had(project):
    summary = resumed(project, "killed-hunt", *HUNT, "budget=60", "out=killed-hunt")
    assert defects_of(project / "killed-hunt") == {
        "40a0777b": "uncaught_exception",
        "a3e0f238": "filler",
        "2350dbbc": "dead_control",
        "f39b4960": "broken_link",
    }
    found_at = [it["found_at"] for it in read_json(project / "killed-hunt", "defects")["defects"]]
    assert max(found_at) <= 18 < summary["actions"]  # it was killed after 18
    assert (summary["scenarios"], summary["coverage"]["complete"]) == (1, True)
