"""What MLflow refuses does not stop the recording. The store is a real one."""

import math
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from mlflow import MlflowClient

from rlbdd.config.order import Order
from rlbdd.config.settings import Tracking
from rlbdd.run import tracking
from rlbdd.run.tracking import Tracker


@pytest.fixture(scope="module")
def uri(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('store')}/mlflow.db"


@pytest.fixture
def begin(uri, tmp_path, monkeypatch):
    monkeypatch.setattr(tracking, "_FLUSH_SECONDS", 0.02)
    for name in tracking._ARTIFACTS:
        (tmp_path / name).write_text("{}")

    def tracker(recorded=None, uri=uri, **names):
        settings = Tracking(enabled=True, uri=uri, experiment=tmp_path.name)
        plan = SimpleNamespace(
            settings=SimpleNamespace(mlflow=settings),
            names=dict.fromkeys(tracking._LEADING, "x") | names,
            recorded=recorded or {},
        )
        return Tracker(plan, Order(config={}, choices={}, out=str(tmp_path)))

    return tracker


def finished(tracker, folder):
    tracker.close(folder, "FINISHED")
    assert not tracker.failure
    client = MlflowClient(tracker.uri)
    (run,) = client.search_runs([client.get_experiment_by_name(folder.name).experiment_id])
    assert run.info.status == "FINISHED"
    return client, run


def test_every_name_and_value_is_recorded(begin, tmp_path):
    odd = ["loss (td)", "loss [td]", "hit@5", "", ".", "../up", "a//b/", "損失\n", "\ud800", 7]
    odd += ["x" * 300 + end for end in "ab"]
    recorded = {"data": dict.fromkeys(odd, "é\0\ud800" * 3000), "": 1, "seed": 3}
    recorded["many"] = dict.fromkeys(range(150), 1)
    tracker = begin(recorded, task="t\ud800" * 5000)
    tracker.log({name: number for number, name in enumerate(odd, 1)}, 1, "")
    values = {"nan": math.nan, "inf": math.inf, "huge": -(10**400), "small": np.float32(0.5)}
    for _ in range(2):
        tracker.log(values | {"yes": True, "words": "no"}, 1, "train/")
    _, run = finished(tracker, tmp_path)
    metrics = run.data.metrics
    own = {name[6:]: metrics.pop(name) for name in list(metrics) if name.startswith("train/")}
    assert sorted(metrics.values()) == list(range(len(odd) + 1))
    assert (metrics["loss _td_"], metrics["loss _td_ 2"]) == (1, 2)
    assert math.isnan(own.pop("nan")) and own.pop("inf") > 1e308 and own.pop("huge") < -1e308
    assert own == {"small": 0.5, "yes": 1}
    assert sum(name.startswith("data.") for name in run.data.params) == len(odd)
    assert (run.data.params["seed"], run.data.params["many.149"]) == ("3", "1")


def test_a_deleted_experiment_stays_deleted_and_its_name_is_used_again(begin, tmp_path):
    deleted = []
    for _ in range(3):
        client, run = finished(begin(), tmp_path)
        assert {client.get_run(each).info.lifecycle_stage for each in deleted} <= {"deleted"}
        client.delete_experiment(run.info.experiment_id)
        deleted.append(run.info.run_id)


@pytest.mark.parametrize("what", ["experiment", "run"])
def test_a_deletion_during_the_run_loses_no_point(begin, tmp_path, what):
    tracker = begin()
    tracker.log({"reward": 1}, 1, "")
    while tracker._sent < 2 and not tracker.failure:
        threading.Event().wait(0.02)
    client = MlflowClient(tracker.uri)
    first = client.get_run(tracker._run).info
    getattr(client, f"delete_{what}")(getattr(first, f"{what}_id"))
    tracker.log({"reward": 2}, 2, "")
    client, run = finished(tracker, tmp_path)
    assert [each.value for each in client.get_metric_history(run.info.run_id, "reward")] == [1, 2]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("nodb://ml:ml@host/db", "nodb://ml:PASSWORD@host/db"),
        ("nodb://ml:s3%2Fcret@[host/db", "nodb://ml:PASSWORD@[host/db"),
        ("nodb://host/db?password=s3cret&ssl=on", "nodb://host/db?password=PASSWORD&ssl=on"),
    ],
)
def test_a_stores_password_is_not_shown(begin, tmp_path, given, shown):
    tracker = begin(uri=given)
    tracker.close(tmp_path, "FINISHED")
    assert shown in tracker.how_to_open
    assert tracker.failure and "cret" not in tracker.failure
