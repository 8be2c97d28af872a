"""One run of `rlbdd explore` with DQN and MLflow, and all that it leaves."""

import csv
import re
import sqlite3
from types import SimpleNamespace

import numpy as np
import pytest
from gherkin import Parser

from rlbdd.browser.session import Session
from tests.commands import Command, behave, ordering, read_json, rlbdd
from tests.shop import GOAL, PASSWORD, Shop

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, shop = tmp_path_factory.mktemp("run"), Shop()
    shop.faults.add("products throws")
    secrets = ("--header", "X-Token: t0psecret", "--data", f"Voucher={PASSWORD}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RLBDD_PASSWORD", PASSWORD)
        patch.delenv("MLFLOW_TRACKING_URI", raising=False)
        arguments = ordering(shop, "--data", "City=Zürich", *secrets, "enough=3", "--budget", "200")
        arguments += ("--disposable",)
        command = Command(folder, *arguments).finish()
        assert command.status == 0, command.err
        yield SimpleNamespace(command=command, folder=folder, out=folder / "out", shop=shop)
    shop.stop()


def test_the_summary_has_the_fixed_keys(run):
    summary = read_json(run.out)
    fixed = {"format": 1, "site": "127.0.0.1", "task": "custom", "agent": "dqn", "seed": 0}
    assert (
        summary.items() >= (fixed | {"goal_reached": True, "verified": None, "defects": 1}).items()
    )
    assert 0 < summary["actions_to_goal"] <= summary["actions"] <= 200
    assert min(summary["states"], summary["scenarios"], summary["explore_seconds"]) > 0
    assert summary["greedy"]["goal_reached"]
    with (run.out / "episodes.csv").open() as episodes:
        assert sum(int(row["actions"]) for row in csv.DictReader(episodes)) == summary["actions"]
    assert read_json(run.out, "defects")["defects"][0].keys() >= {
        "kind",
        "severity",
        "url",
        "message",
        "steps",
    }
    assert read_json(run.out, "maze")["nodes"]


def test_it_shows_the_scenario_and_where_things_are(run):
    for told in (
        "successes",
        '"Add to basket" in the row "Teapot"',
        "out/report.html",
        "mlflow ui",
    ):
        assert told in run.command.out
    assert run.command.err == ""
    assert run.command.leaves_nothing_running()


def test_the_feature_parses_and_passes_under_plain_behave(run):
    (feature,) = run.out.glob("features/*.feature")
    text = feature.read_text(encoding="utf-8")
    assert Parser().parse(text)["feature"]["name"] == GOAL
    assert '"City" with "Zürich"' in text
    run.shop.reset()
    result = behave(run.out, run.shop.url)
    assert result.status == 0, result.out
    assert run.shop.orders[0] == ["Teapot"]


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("ordering fails", "on /orders: expected"),
        ("adding does nothing", '"City" is not on /basket'),
        ("thanks with a 500", "POST /orders answered 500"),
    ],
)
def test_the_scenario_fails_when_the_site_is_broken(run, fault, told, monkeypatch):
    run.shop.reset()
    monkeypatch.setattr(run.shop, "faults", {fault})
    result = behave(run.out, run.shop.url)
    assert result.status == 1
    assert told in result.out


def test_mlflow_has_the_config_the_episodes_and_the_files(run):
    with sqlite3.connect(run.folder / "mlflow.db") as store:
        params = dict(store.execute("select key, value from params"))
        rewards = store.execute("select step from metrics where key = 'episode/reward'").fetchall()
        assert store.execute("select status from runs").fetchall() == [("FINISHED",)]
    assert (params["goal"], params["agent.gamma"]) == (GOAL, "0.9")
    assert len(rewards) == read_json(run.out)["episodes"]
    kept = {each.suffix for each in (run.folder / "mlartifacts").rglob("*")}
    assert {".feature", ".html"} <= kept


def test_no_secret_is_in_any_file_or_output(run):
    contents = [each.read_bytes() for each in run.folder.rglob("*") if each.is_file()]
    with np.load(run.out / "checkpoint.npz") as checkpoint:
        contents += [checkpoint[name].tobytes() for name in checkpoint]
    contents.append(run.command.out.encode())
    assert len(contents) > 15
    assert not [each[:40] for each in contents if re.search(rb"w0rd|t0psecret", each)]


def test_the_report_stands_alone_and_has_a_picture_for_each_step(run, chrome, serve):
    html = (run.out / "report.html").read_text(encoding="utf-8")
    site, session = serve({"/": html}), Session(chrome)
    session.clear()
    page = session.open(site.url)
    assert site.paths() == ["/"]
    assert not re.search(r'(src|href)="(?!data:|#)', html)
    assert all(map(page.shows, ("Learning curve", "Site map", "stock is not defined")))
    assert html.count('alt="The page after step') == html.count("<li>") >= 6
    assert html.count('class="route"') == read_json(run.out)["scenarios"]


def test_its_checkpoint_starts_another_run_at_the_goal(run):
    run.shop.reset()
    again = ("checkpoint=out", "agent.epsilon_start=0", "mlflow.enabled=false", "--first")
    arguments = ordering(run.shop, "--data", "City=Zürich", *again, "--out", "again")
    assert rlbdd(run.folder, *arguments, "routes=0", "evaluate=false").status == 0
    assert read_json(run.folder / "again")["episodes"] == 1
