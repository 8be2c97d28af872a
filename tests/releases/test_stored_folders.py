"""Commands take up the folders and files that the release left."""

import csv
import shutil

import pytest

from rlbdd.analysis import Study
from rlbdd.browser.saved import read_session
from rlbdd.llm.bugs import Bugs
from rlbdd.run.hunt.known import read_known
from rlbdd.training.examples import read_examples
from tests.commands import read_json, rlbdd
from tests.llm.fake import DONE, Fake
from tests.releases.release import BOARD, OWN, PROJECT, contents, lines_of_steps

TABLES = ("runs", "episodes", "defects", "places", "routes")


def rows(file):
    return list(csv.DictReader(file.read_text().splitlines()))


@pytest.mark.parametrize("folder", ["study", "tables"])
def test_a_study_and_its_tables_give_the_releases_statistics(folder):
    study = Study(PROJECT / folder)
    runs = study.table("runs")
    assert list(runs["arm"]) == ["blind", "blind", "guided", "guided"]
    estimates = study.table("estimates")
    now = {(it.measure, it.arm): it.mean for it in estimates.itertuples()}
    stored = rows(PROJECT / "tables/statistics/estimates.csv")
    then = {(it["measure"], it["arm"]): float(it["mean"]) for it in stored}
    assert (then["actions_to_goal", "guided"], then["actions_to_goal", "blind"]) == (6, 20)
    assert {key: now[key] for key in then} == pytest.approx(then, rel=1e-3)


def test_an_analysis_replaces_the_releases_with_the_same_tables(project):
    assert rlbdd(project, "analyze", "study", "--out", "tables").status == 0
    for name in TABLES:
        now, then = (rows(it / f"tables/{name}.csv") for it in (project, PROJECT))
        assert [{key: new[key] for key in old} for new, old in zip(now, then, strict=True)] == then
    assert "4 finished" in (project / "tables/report.md").read_text()


def test_every_run_folder_is_collected_with_its_figures():
    study = Study(PROJECT)
    runs = study.table("runs").set_index("folder")
    assert sorted(runs.index[runs["status"] == "unfinished"]) == ["killed-dqn", "killed-hunt"]
    summaries = sorted(PROJECT.rglob("summary.json"))
    assert len(summaries) == len(runs) - 2 == 15
    for folder in (each.parent for each in summaries):
        row, stored = runs.loc[folder.relative_to(PROJECT).as_posix()], read_json(folder)
        keys = ("site", "agent", "seed", "actions", "episodes", "states", "scenarios", "defects")
        assert [row[key] for key in keys] == [stored[key] for key in keys]
    assert len(study.table("defects")) == 8


SWEEP = ("site=guestbook", "agent=wordy", "reward=[sparse,effort]", "budget=10", "routes=0")
SITES = ("sites.txt", "--user", "ada@example.com", "--budget", "5", "--out", "sites")
AGAIN = {
    "study": ("study", "study.yaml", "--out", "study"),
    "sweep": (*OWN, *SWEEP, "seed=0,1", "out=sweep", "-m"),
    "sites": ("explore", *SITES, "agent=heuristic", "mlflow.enabled=false", "writes=0"),
    "training": ("train", "training.yaml", "--out", "training"),
}


@pytest.mark.parametrize("folder", AGAIN)
def test_the_same_command_again_finds_its_work_done(project, folder):
    """These files are made anew, from the rest."""
    for name in ("sites/sites.json", "training/searches.csv", "training/weights.npz"):
        (project / name).unlink()
    done = rlbdd(project, *AGAIN[folder])
    assert done.status == 0, done.err
    now = contents(project / folder)
    now.pop("multirun.yaml", None)
    assert now == contents(PROJECT / folder)


def test_a_trainings_examples_are_read():
    read = [read_examples(each) for each in sorted(PROJECT.glob("training/lessons/*.npz"))]
    counts = [(len(examples), sum(each.steps for each in examples)) for examples, _ in read]
    assert counts == [(59, 323), (60, 329)]


@pytest.mark.browser
def test_a_study_that_was_cut_short_does_the_run_that_it_lacks(project):
    shutil.rmtree(project / "study/board-post-blind-1")
    before = contents(project / "study")
    assert rlbdd(project, *AGAIN["study"]).status == 0
    assert contents(project / "study").items() >= before.items()
    assert list(Study(project / "study").table("runs")["status"]) == ["finished"] * 4


def test_a_suite_keeps_the_goals_that_it_had_reached(project):
    settings = ("agent=heuristic", "first=true", "routes=1", "goals=goals.txt", "out=suite")
    assert rlbdd(project, *BOARD, *settings).status == 0
    for part in ("goals", "features"):
        assert contents(project / "suite" / part) == contents(PROJECT / "suite" / part)
    assert read_json(project / "suite", "suite") == read_json(PROJECT / "suite", "suite")
    assert "Ladder" in (project / "suite/report.html").read_text()


@pytest.mark.browser
def test_a_models_replies_are_used_again_and_the_earlier_run_moves_aside_whole(project, serve):
    """From the fifth question on, the form is described in other words, so the model is asked."""
    model = serve(kind=Fake)
    model.script = {"actor": [DONE]}
    shutil.copytree(project / "pinata/replies", project / "replies")
    settings = ("agent=pinata", "agent.attempts=1", *model.settings, "model.images=false")
    rlbdd(project, *BOARD, *settings, "routes=0", "model.cache=replies", "out=pinata")
    calls = read_json(project / "pinata", "model")["calls"][:4]
    stages = [each["stage"] for each in calls if each["cached"]]
    assert stages == ["orchestrator", "orchestrator", "actor", "actor"]
    assert read_json(project / "pinata")["pages"] == 3
    assert contents(project / "pinata/earlier/1") == contents(PROJECT / "pinata")


@pytest.mark.browser
def test_a_written_case_passes_again_and_the_earlier_result_moves_aside_whole(project, board):
    site = board()
    flags = ("--url", site.url, "--user", site.user, "--out", "checked")
    assert rlbdd(project, "check", "case.md", *flags).status == 0
    assert contents(project / "checked/earlier/1") == contents(PROJECT / "checked")
    now, then = (next(it.glob("checked/features/*.feature")) for it in (project, PROJECT))
    assert lines_of_steps(now) == lines_of_steps(then)


@pytest.mark.browser
def test_a_feature_heals_again_and_the_earlier_healing_moves_aside_whole(project, board):
    flags = ("--url", board(new_label="Add notice").url, "--out", "healed", "--timeout", "2")
    assert rlbdd(project, "heal", "reinforce/features", *flags).status == 0
    assert contents(project / "healed/earlier/1") == contents(PROJECT / "healed")
    assert contents(project / "healed/features") == contents(PROJECT / "healed/features")


@pytest.mark.parametrize(
    ("name", "known"),
    [
        ("known.txt", ["uncaught_exception", "filler"]),
        ("hunt/defects.json", ["uncaught_exception", "dead_control", "broken_link", "filler"]),
        ("webprober/defects.json", ["uncaught_exception"]),
    ],
)
def test_a_file_of_known_defects_names_the_same_ones(name, known):
    listed, defects = read_known(PROJECT / name), read_json(PROJECT / "hunt", "defects")["defects"]
    assert [each["kind"] for each in defects if listed.has(each["id"], each["message"])] == known


def test_a_saved_session_is_read_whole():
    assert read_session(PROJECT / "session.json").model_dump(exclude_unset=True) == read_json(
        PROJECT, "session"
    )


def test_the_bug_database_is_recalled_and_added_to(project):
    bugs, (stored,) = Bugs(project / "bugs.json"), read_json(PROJECT, "bugs")["bugs"]
    bugs.add("shop", "shop", [{"kind": "dead_end", "message": "No way on"}])
    assert [each.model_dump() for each in bugs.of("institution")] == [stored]
