"""`rlbdd study` on a table of tasks, from the sentences to the totals."""

import csv
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest

from rlbdd.sweeps.totals import resampled, totals_of, wilson
from tests.commands import rlbdd

STUDY = """
benchmark: tasks.csv
config_dir: .
seeds: [0]
settings: [budget=12, first=claim, routes=0, oracles=none, mlflow.enabled=false]
variants: {heuristic: [agent=heuristic]}
"""


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(Path(__file__).with_name("pantry"), tmp_path, dirs_exist_ok=True)
    (tmp_path / "study.yaml").write_text(STUDY)
    return tmp_path


def rows_of(file):
    return list(csv.DictReader(file.read_text().splitlines()))


@pytest.mark.browser
def test_a_first_claim_is_verified_only_if_the_data_shows_the_deed_and_no_other(folder):
    ran = rlbdd(folder, "study", "study.yaml")
    assert ran.status == 0, ran.err
    scores = rows_of(folder / "runs/study/dev/scores.csv")
    measures = ("verified", "false_claim", "other_changes")
    assert {each["task"]: "".join(map(each.get, measures)) for each in scores} == {
        "add": "100",
        "add_more": "011",  # the site adds another thing as well
        "add_other": "011",  # the check wants another name
    }
    assert [each["over_route"] for each in scores] == ["1.0", "", ""]
    assert {each["actions"] for each in scores} == {"3"}  # a false claim ends the run too
    assert "all        3      33 (0 to 100)" in ran.out
    again = rlbdd(folder, "study", "study.yaml", "budget=13")
    assert again.status == 2 and "other settings" in again.err


@pytest.mark.browser
def test_a_sealed_split_prints_and_keeps_nothing_of_its_tasks_but_scores(folder):
    arguments = ("study", "study.yaml", "--split", "sealed")
    ran, out = rlbdd(folder, *arguments), folder / "runs/study/sealed"
    assert ran.status == 0, ran.err
    assert "create" in ran.out and "pantry" in ran.out
    assert "hidden" not in ran.out + ran.err
    files = [each for each in out.rglob("*") if each.is_file()]
    assert {each.name for each in files} == {"multirun.yaml", "score.json", "totals.csv"}
    assert not any("Saffron" in each.read_text() for each in files)
    assert [each["verified"] for each in rows_of(out / "totals.csv")] == ["1.0"] * 3
    written = next(out.glob("*/score.json")).stat().st_mtime_ns
    assert rlbdd(folder, *arguments).out == ran.out
    assert next(out.glob("*/score.json")).stat().st_mtime_ns == written
    assert "other settings" in rlbdd(folder, *arguments, "budget=13").err


def test_a_sealed_run_that_fails_is_a_miss_and_does_not_say_why(folder):
    ran = rlbdd(folder, "study", "study.yaml", "--split", "sealed", "+site.broken=true")
    assert ran.status == 1 and "1 run failed" in ran.err
    assert "Saffron" not in ran.out + ran.err and "hidden" not in ran.out + ran.err
    total = rows_of(folder / "runs/study/sealed/totals.csv")[0]
    assert (total["runs"], total["failed"], total["verified"]) == ("1", "1", "0.0")


@pytest.mark.parametrize(
    ("study", "split", "said"),
    [
        (STUDY, "train", "no verified task in the split train"),
        (STUDY + "sites: {ledger: default}", "dev", "either `sites` or `benchmark`"),
        (STUDY.replace("benchmark: tasks.csv", "sites: {ledger: default}"), "dev", "drop --split"),
        (STUDY.replace("tasks.csv", "none.csv"), "dev", "none.csv"),
    ],
)
def test_a_study_without_tasks_is_refused(study, split, said, folder):
    (folder / "study.yaml").write_text(study)
    ran = rlbdd(folder, "study", "study.yaml", "--split", split)
    assert ran.status == 2 and said in ran.err


@pytest.mark.parametrize(("hits", "count"), [(0, 15), (4, 15), (60, 60)])
def test_wilsons_interval_is_scipys(hits, count):
    theirs = binomtest(hits, count).proportion_ci(method="wilson")
    assert wilson(hits / count, count) == pytest.approx(tuple(theirs), abs=1e-4)


def test_applications_that_differ_widen_the_interval():
    alike, apart = resampled([[0, 1] * 8] * 4), resampled([[0] * 16, [1] * 16] * 2)
    assert alike == pytest.approx((0.38, 0.62), abs=0.02) and apart == (0, 1)


def test_a_task_weighs_the_same_however_many_seeds_it_has():
    def score(task, verified):
        names = {"variant": "v", "site": "s", "kind": "k", "task": task, "failed": 0}
        return names | {"verified": verified, "over_route": 2 if verified else None}

    total = totals_of([score("a", 1), *[score("b", 0)] * 3])[0]
    assert (total["tasks"], total["runs"], total["verified"]) == (2, 4, 0.5)
    assert total["over_route"] == 2 and total["seconds"] is None
    assert np.allclose([total["verified_low"], total["verified_high"]], [0, 1])
