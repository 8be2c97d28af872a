"""Sweeps as a researcher runs them, with each of Hydra's launchers."""

import csv
import json
import re
import signal
import sqlite3
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.sweeps.jobs import folder_name
from tests.commands import Command, analyze_without_figures, read_json, rlbdd
from tests.pages import seeded

BRIEF = ("budget=2", "routes=1", "evaluate=false", "out=out")
LEDGER = ("site=ledger", "task=create_product", *BRIEF)
JOBLIB = ("hydra/launcher=joblib", "hydra.launcher.n_jobs=2")
UNRULY = """
import os, signal
from rlbdd.agents.random import RandomAgent

class Unruly(RandomAgent):
    def __init__(self, brief, how: str):
        super().__init__(brief)
        self.how = "" if os.path.exists("mended") else how

    def act(self, observation, greedy=False):
        if self.how == "raises":
            raise ZeroDivisionError("on purpose")
        if self.how == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.how == "stopped":
            os.kill(os.getpid(), signal.SIGTERM)
        return super().act(observation)
"""


def unruly_agent(folder):
    (folder / "mine/agent").mkdir(parents=True)
    (folder / "mine/unruly.py").write_text(UNRULY)
    (folder / "mine/agent/unruly.yaml").write_text("_target_: unruly.Unruly\nhow: well\n")


def summaries(folder):
    return [read_json(each.parent) for each in sorted(folder.glob("out/*/summary.json"))]


def stamps(folder):
    return {each: each.stat().st_mtime_ns for each in folder.glob("out/*/summary.json")}


@pytest.fixture
def small(serve):
    site = serve({"/": '<a href="/">Again</a>'})
    return ("site=web", f"site.url={site.url}", "goal=Finish", "until.text=Done", *BRIEF)


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    """Four runs, two at a time, on an empty MLflow store. Two of them fail."""
    folder = tmp_path_factory.mktemp("sweep")
    unruly_agent(folder)
    hows = "agent.how=well,dies,raises,nicely"
    arguments = ("run", "-m", "--config-dir", "mine", "agent=unruly", hows, *LEDGER)
    first = Command(folder, *arguments, *JOBLIB).finish()
    failures = [json.loads(each.read_text()) for each in sorted(folder.glob("out/*/failure.json"))]
    done = stamps(folder)
    analysis = analyze_without_figures(folder, "out", "--out", "analysis")
    (folder / "mended").touch()
    second = rlbdd(folder, *arguments)
    return SimpleNamespace(**locals())


@pytest.mark.browser
def test_a_run_that_raises_or_dies_fails_alone(sweep):
    assert sweep.first.status == 1 and "2 runs failed" in sweep.first.err
    errors = [each["error"] for each in sweep.failures]
    assert errors == ["Its process ended by SIGKILL.", "ZeroDivisionError: on purpose"]
    assert sweep.first.leaves_nothing_running()
    assert "2 runs done" in sweep.first.out


@pytest.mark.browser
def test_failed_runs_show_in_the_tables(sweep):
    assert sweep.analysis.status == 0
    with (sweep.folder / "analysis/runs.csv").open() as table:
        rows = [" ".join(row.values()) for row in csv.DictReader(table)]
    assert len(rows) == 4 and sum("SIGKILL" in row or "on purpose" in row for row in rows) == 2


@pytest.mark.browser
def test_the_same_command_tries_the_failed_runs_again_and_no_other(sweep):
    assert sweep.second.status == 0 and sweep.second.out.count("done before") == 2
    well = {path: stamp for path, stamp in sweep.done.items() if "raises" not in str(path)}
    assert len(well) == 2 and well.items() < stamps(sweep.folder).items()
    assert len(summaries(sweep.folder)) == 4 and not list(sweep.folder.glob("out/*/failure.json"))


@pytest.mark.browser
def test_each_run_has_a_site_of_its_own(sweep):
    logs = [each.read_text() for each in sweep.folder.glob("out/*/log.txt")]
    assert len({re.findall(r"ledger at (\S+),", log)[-1] for log in logs}) == 4


@pytest.mark.browser
def test_mlflow_has_the_runs_under_one_parent_with_where_they_came_from(sweep):
    with sqlite3.connect(sweep.folder / "mlflow.db") as store:

        def tag(key):
            return dict(store.execute("select run_uuid, value from tags where key = ?", [key]))

        statuses = dict(store.execute("select run_uuid, status from runs"))
        params = store.execute("select value from params where key = 'agent.how'").fetchall()
        parents, (parent,) = tag("mlflow.parentRunId"), tag("sweep")
        assert set(parents.values()) == {parent} and len(parents) == len(statuses) - 1
        assert tag("version.jax").keys() == statuses.keys()
        commit = summaries(sweep.folder)[0]["commit"]
        assert set(tag("mlflow.source.git.commit").values()) == {commit} - {None}
    assert set(params) == {("well",), ("dies",), ("raises",), ("nicely",)}
    ended = [statuses[run] for run in parents]
    assert (ended.count("FINISHED"), ended.count("FAILED"), ended.count("RUNNING")) == (4, 1, 0)


@pytest.mark.browser
def test_submitit_runs_a_sweep(small, tmp_path):
    settings = ("agent=random", "seed=0,1", "mlflow.enabled=false", "hydra/launcher=submitit_local")
    result = Command(tmp_path, "run", "-m", *small, *settings).finish()
    assert result.status == 0 and "2 runs done" in result.out
    assert [(each["seed"], each["study"]) for each in summaries(tmp_path)] == [
        (0, "out"),
        (1, "out"),
    ]


@pytest.mark.browser
@pytest.mark.parametrize(("launcher", "stop"), [((), signal.SIGINT), (JOBLIB, signal.SIGKILL)])
def test_a_stopped_sweep_leaves_nothing_running_and_resumes(launcher, stop, tmp_path, serve):
    def page(_):
        if len(stamps(tmp_path)) == 1 and not site.stopping.is_set():
            held.append(1)
            site.stopping.wait(8)
        return '<a href="/">Again</a>'

    held, site = [], serve({"/": page})
    settings = (f"site.url={site.url}", "goal=Finish", "until.text=Done", "mlflow.enabled=false")
    arguments = ("run", "-m", "site=web", "agent=random", "seed=0,1", "budget=4", "out=out")
    command = Command(tmp_path, *arguments, *settings, *launcher)
    command.wait_until(lambda: held)
    command.process.send_signal(stop)
    assert command.finish().status in (130, -signal.SIGKILL) and command.leaves_nothing_running()
    done = stamps(tmp_path)
    assert len(done) == 1  # at one address, even parallel runs take turns
    site.stopping.set()
    assert Command(tmp_path, *arguments, *settings, *launcher).finish().status == 0
    assert done.items() < stamps(tmp_path).items()


@pytest.mark.browser
def test_bad_settings_fail_their_own_run_before_a_browser_starts(small, tmp_path):
    settings = ("agent=random", "mlflow.enabled=false", "greedy=true,false")
    result = rlbdd(tmp_path, "run", "-m", *small, *settings)
    assert result.status == 2 and "has no greedy policy" in result.err
    assert len(summaries(tmp_path)) == 1
    corrected = rlbdd(tmp_path, "run", "-m", *small, *settings[:2], "greedy=false", "--yes")
    assert corrected.status == 0
    assert "done before" in corrected.out and "failed under an earlier command" in corrected.out


@pytest.mark.browser
def test_a_run_that_was_told_to_stop_is_not_done_and_resumes(small, tmp_path):
    unruly_agent(tmp_path)
    settings = (
        "--config-dir",
        "mine",
        "agent=unruly",
        "agent.how=stopped",
        "mlflow.uri=sqlite:////dev/null/db",
    )
    result = rlbdd(tmp_path, "run", "-m", *settings, *small)
    assert result.status == 1 and "stopped before its end" in result.err
    (tmp_path / "mended").touch()
    result = rlbdd(tmp_path, "run", "-m", *settings, *small)
    assert result.status == 0 and "MLflow did not record" in result.err
    (summary,) = summaries(tmp_path)
    assert summary["resumed"] and not summary["interrupted"]


@pytest.mark.browser
def test_the_same_seed_gives_the_same_actions_in_another_process(tmp_path, serve):
    def room(asked):
        here = asked.path.strip("/")
        doors = "".join(f'<a href="/{here[-1:]}{door}">Door {door}</a> ' for door in "abc")
        return "Done!" if here == "cb" else f'{doors}<input aria-label="City"><button>Go</button>'

    site = serve({"*": room})
    settings = (f"site.url={site.url}", "goal=Finish", "until.text=Done", "mlflow.enabled=false")
    sweeping = ("agent=dqn,actor_critic", "seed=3", "budget=30", "routes=0", "enough=null")

    def walked(out):
        site.asked.clear()
        assert (
            rlbdd(tmp_path, "run", "-m", "site=web", *settings, *sweeping, f"out={out}").status == 0
        )
        return site.paths(), [
            each.read_text() for each in sorted(tmp_path.glob(f"{out}/*/maze.json"))
        ]

    paths, mazes = walked("one")
    assert (paths, mazes) == walked("other") and "/cb" in paths and mazes[0] != mazes[1]


SETTINGS = st.lists(
    st.tuples(st.sampled_from(["goal", "seed"]), st.text(max_size=150)).map("=".join)
)


@seeded()
@given(SETTINGS, SETTINGS)
def test_a_folder_name_is_plain_and_stands_for_its_settings_in_any_order(one, other):
    name = folder_name(one)
    assert re.fullmatch(r"\w[\w.-]{0,130}", name, re.ASCII)
    assert folder_name([*one[::-1], "out=elsewhere", "guards.confirmed=true"]) == name
    private = folder_name([*one, "access.session=clerk.json"])
    assert private != name and "clerk" not in private
    assert (folder_name(other) == name) == (sorted(one) == sorted(other))
