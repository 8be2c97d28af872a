"""Site files, the bundled tasks' routes, and the installed package."""

import os
import subprocess
import sys
import zipfile

import pytest
import yaml

from rlbdd.bdd.feature import read_route
from rlbdd.config.compose import CONF
from rlbdd.goal.signs import inference_from
from rlbdd.sites.ledger.site import Ledger
from tests.commands import Command, behave, read_json, rlbdd
from tests.exploring import maze_of
from tests.shop import USER

INVOICING = yaml.safe_load((CONF / "site/tasks/invoicing.yaml").read_text())["tasks"]


@pytest.fixture(scope="module")
def ledger():
    with Ledger() as site:
        yield site


@pytest.mark.parametrize("name", INVOICING)
def test_a_written_route_stores_the_record_and_is_recognised_unaided(
    name, chrome, ledger, monkeypatch
):
    monkeypatch.setenv("RLBDD_PASSWORD", ledger.password)
    task = INVOICING[name]
    maze = maze_of(chrome, ledger.url, task["goal"], {}, ledger.user, start=task["start"])
    ledger.reset()
    maze.reset(seed=0)
    before = ledger.count(task["check"])
    *early, last = [maze.step(each)[-1] for each in read_route(task["route"].splitlines())]
    assert not any(each["error"] or each["verdict"] for each in early)
    assert last["verdict"] == "goal", [
        it.in_words for it in maze.walk.evidence.last.judgement.faults
    ]
    assert task["until"]["text"] in inference_from(maze.walk.evidence.done[-1]).endpoint.text
    assert ledger.count(task["check"]) == before + 1


@pytest.mark.browser
def test_a_users_own_site_file_with_a_reset_command(shop, tmp_path):
    (tmp_path / "mine/site").mkdir(parents=True)
    (tmp_path / "mine/site/teashop.yaml").write_text(f"""
url: {shop.url}
user: {USER}
reset_command: {sys.executable} -c "import urllib.request as u; u.urlopen('{shop.url}/reset')"
tasks:
  order:
    goal: Order a Teapot
    until: has been placed
    route: |
      When I follow "Products"
      And I press "Add to basket" in the row "Teapot"
      And I follow "Basket"
      And I fill in "City" with "Leeds"
      And I press "Place order"
""")
    shop.faults.add("one order only")
    settings = ("site=teashop", "agent=scripted", "mlflow.enabled=false", "out=out")
    assert rlbdd(tmp_path, "run", "--config-dir", "mine", *settings).status == 0
    summary = read_json(tmp_path / "out")
    assert (summary["site"], summary["task"], summary["unverified_scenarios"]) == (
        "teashop",
        "order",
        0,
    )


@pytest.mark.browser
def test_the_wheel_runs_the_stand_in_from_any_folder_and_serves_it_for_behave(
    tmp_path, pytestconfig, monkeypatch
):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, pytestconfig.rootpath]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    monkeypatch.setenv("RLBDD_PASSWORD", "from-the-test-1")
    where = Command(
        tmp_path, program=("-c", "from rlbdd.config.compose import CONF; print(CONF)")
    ).finish()
    assert where.out.strip() == str(tmp_path / "installed/rlbdd/conf")

    settings = ("site=invoiceninja", "agent=scripted", "mlflow.enabled=false", "out=out")
    result = Command(tmp_path, "run", *settings, "task=create_product").finish()
    assert result.status == 0
    assert all(told in result.out for told in ("stand-in", "site.url=", "site.backend=docker"))
    assert read_json(tmp_path / "out").items() >= {"site": "ledger", "verified": True}.items()

    server = Command(tmp_path, "serve", "site=ledger")
    url = next(word for word in server.process.stdout.readline().split() if "://" in word)
    assert behave(tmp_path / "out", url.rstrip(",")).status == 0
    server.process.terminate()
    assert server.finish().leaves_nothing_running()


def test_help_and_replay_import_nothing_heavy():
    heavy = "{'jax', 'mlflow', 'hydra', 'matplotlib', 'numpy'} & set(sys.modules)"
    code = f"import sys, rlbdd.cli.main, rlbdd.bdd.steps; print({heavy})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_telemetry_is_off_once_the_package_is_imported():
    code = "import rlbdd, mlflow.telemetry.utils as it; print(it.is_telemetry_disabled())"
    bare = {"PATH": os.environ["PATH"], "DO_NOT_TRACK": "false"}
    assert subprocess.check_output([sys.executable, "-c", code], env=bare, text=True) == "True\n"
