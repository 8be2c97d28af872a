"""What one run leaves in the cache folder to let the next start sooner."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from mlflow import MlflowClient

from rlbdd.run.empty_store import from_the_cache

ACTING = """
import jax.monitoring
from rlbdd.agents.dqn import DQN
from tests.agents.corridor import brief, observation
jax.monitoring.register_event_listener(lambda event, **_: print(event))
DQN(brief()).act(observation(0))
"""


def opened(folder, monkeypatch):
    """Whether the store had its tables before MLflow came to it, and a client of it."""
    folder.mkdir(exist_ok=True)
    monkeypatch.chdir(folder)
    (store := folder / "mlflow.db").touch()
    with from_the_cache(store):
        return bool(store.stat().st_size), MlflowClient(f"sqlite:///{store}")


def test_a_second_store_is_copied_and_has_nothing_of_the_first(tmp_path, monkeypatch):
    monkeypatch.setenv("RLBDD_CACHE", str(tmp_path / "cache"))
    was_copied, first = opened(tmp_path / "one-project", monkeypatch)
    assert not was_copied
    first.create_experiment("private")
    was_copied, second = opened(tmp_path / "another", monkeypatch)
    assert was_copied and [each.name for each in second.search_experiments()] == ["Default"]
    second.create_run(second.create_experiment("mine"))
    assert b"one-project" not in (tmp_path / "another/mlflow.db").read_bytes()
    assert opened(tmp_path / "one-project", monkeypatch)[1].get_experiment_by_name("private")

    (cached,) = (tmp_path / "cache").iterdir()
    cached.write_bytes(cached.read_bytes()[:5000])
    (store := tmp_path / "third.db").touch()
    with from_the_cache(store), closing(sqlite3.connect(store)) as untouched:
        assert not untouched.execute("select * from sqlite_master").fetchall()


@pytest.mark.extended
def test_a_second_process_compiles_nothing_and_a_cache_that_cannot_be_made_is_no_fault(tmp_path):
    def act(cache):
        plain = {name: it for name, it in os.environ.items() if not name.startswith("JAX_")}
        done = subprocess.run(
            [sys.executable, "-c", ACTING],
            env=plain | {"RLBDD_CACHE": str(cache)},
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return "cache_hits" in done.stdout, "cache_misses" in done.stdout

    assert [act(tmp_path), act(tmp_path)] == [(False, True), (True, False)]
    (tmp_path / "file").touch()
    assert not act(tmp_path / "file")[0]
