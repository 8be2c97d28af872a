"""`rlbdd analyze`, from folder to files."""

import shutil
import subprocess
import sys

import pytest

from rlbdd.analysis import FIGURES, Study
from rlbdd.analysis.command import analyze
from rlbdd.core.errors import UsageError
from tests.analysis.made_up import write_arm, write_failure, write_run

SCRIPT = """
import pathlib, sys
from rlbdd.analysis.command import analyze
analyze(pathlib.Path(sys.argv[1]))
print("heavy:", [name for name in ("jax", "mlflow", "selenium", "hydra") if name in sys.modules])
"""


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    write_arm(folder, "dqn", [10, 20, 20, 30, 40])
    write_arm(folder, "random", [None] * 5)
    write_failure(folder / "lost", f"No driver in {folder}/bin", seed=5)
    return folder


@pytest.fixture(scope="module")
def said(runs):
    return subprocess.check_output([sys.executable, "-W", "error", "-c", SCRIPT, runs], text=True)


@pytest.fixture
def out(runs, said, tmp_path):
    return shutil.copytree(runs / "analysis", tmp_path / "out")


def test_it_says_the_main_results_and_loads_no_learner_or_browser(said):
    lines = said.splitlines()
    assert lines[0] == "11 runs of 2 arms on 1 task: 10 finished, 1 failed."
    assert "  dqn     reached 5 of 5, mean actions to the goal 24" in lines
    assert "Left out, failed: lost: No driver in .../bin" in lines
    assert lines[-1] == "heavy: []"


def test_it_writes_tables_statistics_figures_and_a_report(runs, out):
    written = files(out)
    assert {f"figures/{name}.{kind}" for name in FIGURES for kind in ("png", "pdf")} < set(written)
    assert {f"statistics/estimates.{kind}" for kind in ("csv", "md", "tex")} < set(written)
    assert all(text.startswith(b"format,") for name, text in written.items() if ".csv" in name)
    assert not any(bytes(runs) in text for text in written.values())
    report = written["report.md"].decode()
    assert "| dqn | 5 of 5 | 24.0 (9.84 to 38.2) |" in report
    assert "dqn takes 76.0 fewer than random (corrected p: Welch <0.001, rank 0.008)" in report
    assert "| lost | dqn | failed | No driver in .../bin |" in report


def test_runs_with_no_goal_are_compared_by_what_they_cover(tmp_path, capsys):
    for site in ("shop", "blog"):
        for seed in range(3):
            for agent, states in (("dqn", 60), ("crawler", 40)):
                stated = {"site": site, "agent": agent, "seed": seed, "states": states + seed}
                write_run(tmp_path / f"{site}-{agent}-{seed}", task="none", goal=None, **stated)
    analyze(tmp_path)
    said, report = capsys.readouterr().out, (tmp_path / "analysis/report.md").read_text()
    assert "  dqn      mean states 61.0, pages 10.0, defects 0.0" in said.splitlines()
    assert report.count("Arm dqn covers 20.0 more than crawler") == 2
    assert "States, as a share of the most in any run. More is better." in report
    assert "to the goal" not in said + report.partition("## All statistics")[0]


def test_a_task_with_no_goal_is_not_pooled_as_a_miss(tmp_path):
    for task, to_goal in (("order", [20, 20]), ("review", [20, 20]), ("none", [None, None])):
        write_arm(tmp_path, "dqn", to_goal, task=task)
    pooled = Study(tmp_path).table("across_tasks").set_index("measure")
    assert (pooled.tasks["actions_to_goal"], pooled.tasks["states"]) == (2, 3)
    assert pooled.iqm["actions_to_goal"] == pytest.approx(0.2)


def test_a_printed_table_holds_all_arms_of_one_task_and_measure(out):
    sections = (out / "statistics/estimates.md").read_text().split("\n## ")[1:]
    assert len(sections) == (out / "statistics/estimates.tex").read_text().count("\\caption") == 12
    title, _, _, _, dqn, random = sections[1].strip().split("\n")
    assert title == "shop: order: Actions to the goal"
    assert dqn.startswith("| dqn | 5 | 24.0 | 9.84 to 38.2 |")
    assert random.startswith("| random | 5 | 100 | n/a | n/a | 5 of 5 censored at 100 actions;")


def test_the_tables_alone_give_the_same_files_and_are_left_as_they_are(out):
    before = files(out)
    for name in ("statistics", "figures"):
        shutil.rmtree(out / name)
    (out / "runs.csv").write_bytes(before["runs.csv"].replace(b"\n", b"\r\n"))
    resaved = {"runs.csv": (out / "runs.csv").read_bytes()}
    assert analyze(out, out) == out
    assert files(out) == before | resaved


def test_a_new_analysis_replaces_the_old_and_nothing_else(out, tmp_path):
    shutil.copy(out / "figures/reward.png", out / "figures/chosen.png")
    (out / "notes.md").write_text("mine")
    before = files(out)
    write_failure(tmp_path / "other")
    after = files(analyze(tmp_path / "other", out))
    pooled = {name for name in before if "across" in name or "ratios" in name}  # empty in both
    unchanged = {name for name in before if before[name] == after[name]} - pooled
    assert unchanged == {"figures/chosen.png", "notes.md", "defects.csv"}
    assert b"No run finished." in after["report.md"]


@pytest.mark.parametrize("name", ["report.md", "runs.csv", "figures/routes.pdf"])
def test_a_file_that_is_not_ours_stops_it_before_any_change(runs, out, name):
    (out / name).write_text("mine")
    before = files(out)
    with pytest.raises(UsageError, match=f"{name} is not from an analysis"):
        analyze(runs, out)
    assert files(out) == before


def test_a_runs_own_episodes_are_not_overwritten(tmp_path):
    before = files(write_run(tmp_path))
    with pytest.raises(UsageError, match=r"episodes\.csv is not from an analysis"):
        analyze(tmp_path, tmp_path)
    assert files(tmp_path) == before


def test_bad_input_leaves_no_folder(runs, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UsageError, match=r"Cannot write to .*choose another output folder"):
        analyze(runs, tmp_path / "file")
    with pytest.raises(UsageError, match="choose among dqn, random"):
        analyze(runs, tmp_path / "out", ["crawler"])
    assert not (tmp_path / "out").exists()
