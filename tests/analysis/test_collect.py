"""From run folders to rows."""

import json
import shutil

import pytest

from rlbdd.analysis.collect import collect
from rlbdd.core.errors import UsageError
from rlbdd.run.checkpoint import CHECKPOINT, Checkpoint
from tests.analysis.made_up import episode, maze, write_failure, write_json, write_run


def column(folder, name):
    return [getattr(run, name) for run in collect(folder).runs]


def test_runs_are_found_at_any_depth_and_copies_are_not(tmp_path):
    write_run(tmp_path / "a", seed=1)
    write_run(tmp_path / "deep/er/b", seed=2)
    for copy in ("a/earlier/1", f"mlartifacts/{'0a' * 16}/artifacts", ".trash/c"):
        write_run(tmp_path / copy, seed=3)
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    assert column(tmp_path, "folder") == ["a", "deep/er/b"]
    assert column(tmp_path / "a", "folder") == ["."]


def test_the_summarys_scalars_are_carried(tmp_path):
    greedy = {"goal_reached": True, "verified": False, "actions": 9}
    write_run(tmp_path, greedy=greedy, replays=3, replays_passed=2, endpoint={"inferred": True})
    (run,) = collect(tmp_path).runs
    assert (run.greedy_goal_reached, run.greedy_verified, run.greedy_actions) == (True, False, 9)
    assert (run.replays, run.replays_passed, run.inferred, run.pages) == (3, 2, True, 10)


def test_a_failure_outweighs_a_summary_and_names_no_folder(tmp_path):
    write_run(tmp_path, [episode(success=True)])
    write_failure(tmp_path, f"Cannot write to {tmp_path}/site.db: see /invoices/create")
    tables = collect(tmp_path)
    (run,) = tables.runs
    assert (run.status, run.goal_reached, tables.episodes) == ("failed", None, [])
    assert run.error == "Cannot write to .../site.db: see /invoices/create"


def test_an_unfinished_run_is_named_from_its_checkpoint(tmp_path):
    (write_run(tmp_path, seed=4) / "summary.json").unlink()
    about = {"site": "shop", "task": "order", "agent": "reinforce"}
    (tmp_path / CHECKPOINT).write_bytes(Checkpoint(about, {}, {}, {}).as_bytes())
    (run,) = collect(tmp_path).runs
    assert (run.status, run.site, run.arm, run.seed) == ("unfinished", "shop", "reinforce", 4)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("summary.json", '{"site": ', "summary.json is not JSON"),
        ("summary.json", "[]", "summary.json is not a JSON object"),
        ("summary.json", '{"site": "shop"}', "summary.json has no task"),
        ("config.json", "\0", "config.json is not JSON"),
        ("episodes.csv", None, "episodes.csv cannot be read"),
        ("episodes.csv", "format\n", "has 0 of the run's 10 episodes"),
        ("episodes.csv", "format,episode\n1,x\n", "Row 2 of episodes.csv has episode='x'"),
        ("maze.json", '{"nodes": [7]}', "maze.json is not as a run writes it"),
        ("defects.json", '{"defects": [{"found_at": 3}]}', "1 of the run's 0 defects"),
    ],
)
def test_a_damaged_run_is_named_and_counted_as_failed(tmp_path, name, content, said):
    write_run(tmp_path / "good", seed=1)
    path = write_run(tmp_path / "bad") / name
    path.unlink() if content is None else path.write_text(content)
    bad, good = collect(tmp_path).runs
    assert (bad.folder, bad.status, good.status) == ("bad", "failed", "finished")
    assert said in bad.error


@pytest.mark.parametrize("name", ["summary.json", "maze.json", "failure.json"])
def test_a_later_format_is_refused(tmp_path, name):
    write_json(write_run(tmp_path) / name, {"format": 2})
    with pytest.raises(UsageError, match=rf"{name} is of format 2.*upgrade"):
        collect(tmp_path)


def test_a_folder_without_runs_is_refused(tmp_path):
    with pytest.raises(UsageError, match="does not exist"):
        collect(tmp_path / "absent")
    with pytest.raises(UsageError, match="holds no run folders"):
        collect(tmp_path)
    (tmp_path / "agents").mkdir()
    (tmp_path / "agents/runs.csv").touch()
    with pytest.raises(UsageError, match=r"name one study, such as .*agents"):
        collect(tmp_path)
    with pytest.raises(UsageError, match="is a file"):
        collect(tmp_path / "agents/runs.csv")


def test_visits_count_once_for_each_state(tmp_path):
    graph = maze([["/", "/a", "/b"]], {"/": 5, "/a": 3, "/b": 1, "/island": 2}, [("/", "/b")])
    graph["nodes"] += [
        {"id": "same", "state": "/a", "place": "/a", "visits": 3},
        {"id": "other", "state": "other", "place": "/a", "visits": 4},
    ]
    graph["edges"].append({"from": "/b", "to": "goal"})
    tables = collect(write_run(tmp_path, graph=graph))
    assert [(each.place, each.reached_from, each.visits) for each in tables.places] == [
        ("/", "/", 5), ("/a", "/", 7), ("/b", "/", 1), ("/island", None, 2),
    ]  # fmt: skip
    assert [each.place for each in tables.routes] == ["/", "/a", "/b"]


def test_an_arm_is_the_agent_and_only_what_differs_on_its_task(tmp_path):
    for name, gamma, encoder in (("a", 0.9, "dom"), ("b", 0.5, "dom"), ("c", 0.9, "text")):
        parts = {"_target_": encoder} | ({"size": 48} if encoder == "text" else {})
        config = {"agent": {"gamma": gamma, "hidden": 64}, "encoder": parts}
        write_run(tmp_path / name, encoder=encoder, config=config)
    write_run(tmp_path / "d", agent="random", encoder="text")
    write_run(tmp_path / "e", task="review", config={"agent": {"gamma": 0.1}})
    assert column(tmp_path, "arm") == [
        "dqn encoder=dom agent.gamma=0.9",
        "dqn encoder=dom agent.gamma=0.5",
        "dqn encoder=text agent.gamma=0.9",
        "random",
        "dqn",
    ]


def test_incidental_settings_and_a_missing_config_split_no_arm(tmp_path):
    for seed in range(3):
        config = {"site": {"port": 8000 + seed}, "routes": seed, "rate": [1, 1.0, 1][seed]}
        write_run(tmp_path / str(seed), seed=seed, budget=100 + seed, config=config)
    (tmp_path / "2/config.json").unlink()
    assert column(tmp_path, "arm") == ["dqn"] * 3


def test_a_variant_names_its_arm_unless_its_runs_are_unlike(tmp_path):
    for seed in (0, 1):
        config = {"checkpoint": f"runs/{seed}"}
        write_run(tmp_path / f"a{seed}", variant="warm", seed=seed, config=config)
        write_run(tmp_path / f"b{seed}", variant="mixed", config={"first": bool(seed)})
    assert column(tmp_path, "arm") == ["warm", "warm", "mixed first=false", "mixed first=true"]


def test_paths_in_settings_are_hidden_and_kept_apart(tmp_path):
    for name in "ab":
        write_run(tmp_path / name, config={"checkpoint": f"{tmp_path}/{name}/run"})
    first, second = column(tmp_path, "arm")
    assert first != second
    assert first.startswith("dqn checkpoint=.../run~")


def test_a_failed_run_joins_its_arm_hints_and_all(tmp_path):
    write_run(tmp_path / "a", reward="cues", hints=True)
    write_run(tmp_path / "b")
    write_failure(tmp_path / "c", reward="cues", seed=1)
    cues = "dqn reward=cues (hints)"
    assert column(tmp_path, "arm") == [cues, "dqn reward=shaped", cues]


def test_a_seed_counts_once_with_its_largest_budget(tmp_path):
    write_run(tmp_path / "a", budget=200)
    shutil.copytree(write_run(tmp_path / "b"), tmp_path / "c")
    write_run(tmp_path / "d", budget=300, interrupted=True)
    assert column(tmp_path, "status") == ["finished", "duplicate", "duplicate", "interrupted"]
    assert column(tmp_path, "error")[1] == "It has the seed of a"


def test_custom_tasks_differ_by_their_goal(tmp_path):
    write_run(tmp_path / "a", task="custom", goal="Pay")
    write_run(tmp_path / "b", task="custom", goal="Post a review")
    assert column(tmp_path, "problem") == [
        ("shop", "custom: Pay"),
        ("shop", "custom: Post a review"),
    ]
    assert column(tmp_path, "status") == ["finished"] * 2


def test_a_run_from_before_the_optional_keys_is_read(tmp_path):
    path = write_run(tmp_path, graph={"starts": [], "nodes": [], "edges": []}) / "summary.json"
    newer = ("study", "variant", "hints", "commit", "pages", "elements")
    write_json(path, {k: v for k, v in json.loads(path.read_text()).items() if k not in newer})
    (run,) = collect(tmp_path).runs
    assert (run.status, run.arm, run.pages) == ("finished", "dqn", None)
