"""Runs that miss their goal, are stopped, or meet faults."""

import csv
import os
import pty
import re
import signal
import threading
from contextlib import suppress

import pytest

from rlbdd.core.processes import free_port
from rlbdd.run.checkpoint import read_checkpoint
from tests.commands import QUICK, Command, adding, finishing, ordering, read_json, rlbdd

pytestmark = pytest.mark.browser

GUIDED = ("mlflow.enabled=false", "agent=heuristic")
ENDLESS = ("--budget", "100000", "enough=null", "routes=1", "--disposable")


def endings(folder):
    with (folder / "episodes.csv").open() as episodes:
        return [row["ending"] for row in csv.DictReader(episodes)]


def test_a_missed_goal_exits_1_with_no_scenario_and_says_how_far_it_got(shop, tmp_path):
    shop.faults.add("ordering fails")
    result = rlbdd(tmp_path, *ordering(shop, *GUIDED, "--budget", "40"))
    assert result.status == 1
    for told in (
        "Goal not reached",
        "The furthest it got",
        "Add to basket",
        "POST /orders answered 500",
    ):
        assert told in result.out
    assert not list((tmp_path / "out/features").rglob("*.feature"))
    summary = read_json(tmp_path / "out")
    assert (summary["goal_reached"], summary["actions_to_goal"], summary["scenarios"]) == (
        False,
        None,
        0,
    )
    report = (tmp_path / "out/report.html").read_text()
    assert "How far it got" in report
    (refusal,) = (each["text"] for each in summary["miss"] if each["kind"] == "refused")
    assert refusal == "The site refused a write: POST /orders answered 500."
    assert refusal in result.out
    assert refusal in report


def test_page_text_stays_text(serve, tmp_path):
    label = r"""=1+1 [red]<script>alert(1)<\/script> "a|b" \x1b[2J {{7*7}}"""
    page = f"""<title>&lt;img src=x></title><button id=b></button><script>
    b.append('{label}'); b.onclick = () => {{ done(); throw Error(b.textContent) }}</script>"""
    arguments = ("--goal", "Finish", "--until", "Done!", "--first", "--out", "out", *QUICK)
    result = rlbdd(tmp_path, "explore", serve({"/": page}).url, *arguments)
    assert result.status == 0
    assert "[red]<script>" in result.out
    assert "\x1b" not in result.out
    assert read_json(tmp_path / "out")["unverified_scenarios"] == 0
    report = (tmp_path / "out/report.html").read_text()
    assert "&lt;script&gt;" in report
    assert "<script" not in report
    assert "<img src=x" not in report
    assert "=1+1" not in (tmp_path / "out/episodes.csv").read_text()


@pytest.mark.parametrize("uri", ["sqlite:////dev/null/mlflow.db", "http://127.0.0.1:{port}"])
def test_a_tracking_failure_keeps_the_run_folder(uri, serve, tmp_path):
    tracking = ("mlflow.enabled=true", f"mlflow.uri={uri.format(port=free_port())}")
    result = rlbdd(tmp_path, *finishing(serve, *GUIDED, *tracking))
    assert result.status == 0
    assert "MLflow did not record this run" in result.err
    assert read_json(tmp_path / "out")["scenarios"]


def test_ctrl_c_at_a_terminal_keeps_what_was_found(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    arguments = adding(shop, *GUIDED, *ENDLESS)
    command = Command(tmp_path, *arguments, stdout=terminal, start_new_session=True)
    os.close(terminal)
    shown = bytearray()

    def watch():
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown.extend(chunk)

    threading.Thread(target=watch, daemon=True).start()
    command.wait_until(lambda: re.search(rb"successes ([2-9]|\d\d+)  at most", shown))
    os.killpg(command.process.pid, signal.SIGINT)
    assert command.finish().status == 0
    summary = read_json(tmp_path / "out")
    assert (summary["interrupted"], summary["scenarios"], summary["unverified_scenarios"]) == (
        True,
        1,
        0,
    )
    assert command.leaves_nothing_running()


def test_after_sigkill_nothing_runs_and_the_same_command_resumes(shop, tmp_path):
    shop.faults.add("products throws")
    arguments, out = adding(shop, "mlflow.enabled=false", *ENDLESS), tmp_path / "out"
    command = Command(tmp_path, *arguments)
    command.wait_until(lambda: (out / "episodes.csv").exists() and "goal" in endings(out))
    assert len(command.processes()) > 3
    command.process.kill()
    assert command.finish().leaves_nothing_running()
    before = read_checkpoint(out).progress
    spent = before["findings"]["rows"][-1]["total_actions"]
    assert read_json(out, "maze")["nodes"]

    result = rlbdd(tmp_path, *arguments, "--budget", spent + 3)
    assert result.status == 0
    assert f"Resuming the run in this folder after {spent} actions" in result.out
    summary, after = read_json(out), read_checkpoint(out)
    assert spent < summary["actions"] <= spent + 3
    assert (summary["scenarios"], summary["unverified_scenarios"], summary["defects"]) == (1, 0, 1)
    assert after.progress["graph"]["nodes"].keys() >= before["graph"]["nodes"].keys()
    assert after.memory["schedule"][0] < 0.9
    assert after.memory["best"][0] > 0
    traced = read_json(out / "trace", "trace")["episodes"]
    assert [each["number"] for each in traced] == list(range(1, summary["episodes"] + 1))
    assert f".picture-{traced[0]['steps'][0]['picture']} " in (out / "report.html").read_text()


def test_a_finished_run_in_the_folder_is_set_aside(serve, tmp_path):
    arguments = finishing(serve, *QUICK, "routes=0")
    for seed in (1, 2):
        rlbdd(tmp_path, *arguments, f"seed={seed}")
    assert [read_json(tmp_path / each)["seed"] for each in ("out/earlier/1", "out")] == [1, 2]


def test_a_killed_browser_or_driver_or_a_restart_costs_an_episode_at_most(shop, tmp_path):
    command = Command(tmp_path, *adding(shop, *GUIDED, *ENDLESS, "routes=0"))

    def carries_on():
        added = len(shop.basket)
        command.wait_until(lambda: len(shop.basket) > added + 1 or command.process.poll())
        assert command.process.poll() is None, command.finish().err

    for is_driver in (False, True):
        carries_on()
        for process in command.processes():
            name = process.info["name"]
            if "chrom" in name and ("driver" in name) == is_driver:
                with suppress(Exception):
                    process.kill()
    carries_on()
    shop.stop()
    shop.sessions.clear()
    threading.Timer(2, shop.start).start()
    carries_on()
    command.process.terminate()
    assert command.finish().status == 0
    assert endings(tmp_path / "out").count("fault") <= 3
    assert read_json(tmp_path / "out")["defects"] == 0
    assert command.leaves_nothing_running()


def test_a_control_that_hangs_the_page_costs_one_episode(serve, tmp_path):
    site = serve({"/": '<button onclick="for (;;);">Finish</button><button>Idle</button>'})
    arguments = ("--goal", "Finish", "--budget", "40", "--out", "out", "browser.timeout=1")
    result = rlbdd(tmp_path, "explore", site.url, *arguments, *GUIDED)
    assert result.status == 1
    assert "An episode was lost" in result.err
    assert endings(tmp_path / "out").count("fault") == 1
    assert read_json(tmp_path / "out")["actions"] >= 39
