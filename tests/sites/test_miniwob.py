import csv

import pytest
import requests

from rlbdd.core.errors import UsageError
from rlbdd.goal.task import Instance, Task
from rlbdd.sites.miniwob import MiniWoBSite
from tests.commands import read_json, rlbdd
from tests.exploring import maze_of

pytestmark = pytest.mark.extended

UNTIL = {"score": "Raw reward:"}


@pytest.fixture(scope="module")
def site():
    with MiniWoBSite() as site:
        yield site


def test_a_run_takes_its_sentence_and_its_reward_from_the_page(tmp_path):
    settings = ("site=miniwob", "task=enter-text", "budget=40", "instances=3", "out=out")
    assert rlbdd(tmp_path, "run", *settings, "mlflow.enabled=false").status == 0
    summary = read_json(tmp_path / "out")
    assert summary["goal"].startswith('Enter "') and summary["reward"] == "raw"
    assert len({summary["goal"], *(each["goal"] for each in summary["instances"])}) > 2
    with (tmp_path / "out/episodes.csv").open() as table:
        rewards = {row["ending"]: float(row["reward"]) for row in csv.DictReader(table)}
    assert rewards["goal"] == 1 and rewards.get("wrong result", -1) == -1
    assert 'I see "Raw reward: 1"' in next(tmp_path.glob("out/features/*.feature")).read_text()


def test_part_of_the_reward_is_no_success(site, chrome):
    start = "/miniwob/click-checkboxes.html?seed=train-1"  # one of four boxes is asked for
    maze = maze_of(chrome, site.url, "Select T3mIz", UNTIL, start=start)
    for labels, verdict, score in [
        (["Submit"], "wrong result", 0.5),
        (["T3mIz", "Submit"], "goal", 1),
    ]:
        maze.reset(seed=0)
        for label in labels:
            info = maze.step([each.label for each in maze.view.candidates].index(label))[-1]
        assert (info["verdict"], maze.change.score) == (verdict, score)


def test_unseen_instances_have_seeds_of_their_own(site):
    task = Task(goal="Any", until=UNTIL, start="/miniwob/enter-text.html")
    seen, unseen = (site.instance_of(task, Instance(4, flag), str) for flag in (False, True))
    assert seen.start != unseen.start
    with pytest.raises(UsageError, match="has no page"):
        site.instance_of(Task(goal="Any", until=UNTIL, start="/nothing.html"), Instance(0), str)


def test_only_its_pages_are_served(site):
    assert requests.get(f"{site.url}/core/core.js", timeout=9).ok
    assert not site._file_at("/../__init__.py")
