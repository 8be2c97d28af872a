"""Records a run in MLflow, on a thread of its own: a slow or broken store costs the run nothing."""

import hashlib
import logging
import os
import queue
import shlex
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock

from rlbdd.run.folder import CALLS
from rlbdd.run.order import Order
from rlbdd.run.plan import Plan
from rlbdd.run.provenance import commit, versions

_DEFAULT_STORE = "mlflow.db"
_SQLITE = "sqlite:///"
_ARTIFACTS = ("report.html", "summary.json", "defects.json", "episodes.csv", "config.json")
_LEADING = ("agent", "encoder", "reward", "seed", "site", "task", "variant")
_MAX_BATCH = 1000  # MLflow's limit
_FLUSH_SECONDS = 5.0
_CLOSING_SECONDS = 60.0


def _flattened(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in config.items():
        name = prefix + "".join(
            each if each.isalnum() or each in "_- " else "_" for each in str(key)
        )
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{name}.")
        else:
            yield name[:250], str(value)[:6000]


def _numbers(values: Mapping[str, Any]) -> dict[str, float]:
    return {key: float(value) for key, value in values.items() if isinstance(value, int | float)}


def _mark(folder: str) -> str:
    """Stands for a folder in a search, whose syntax has no way to quote every path."""
    return hashlib.blake2b(os.fsencode(Path(folder).resolve()), digest_size=8).hexdigest()


def _find(client: Any, experiment: str, tag: str, value: str) -> Any:
    return client.search_runs([experiment], f"tags.{tag} = '{value}'")


class Tracker:
    def __init__(self, plan: Plan, order: Order) -> None:
        settings = plan.settings.mlflow
        self.uri = settings.uri or os.environ.get("MLFLOW_TRACKING_URI") or _SQLITE + _DEFAULT_STORE
        if self.uri.startswith(_SQLITE):
            self.uri = _SQLITE + str(Path(self.uri.removeprefix(_SQLITE)).resolve())
        self.failure = ""
        self._experiment = settings.experiment
        self._plan, self._order = plan, order
        self._points: queue.SimpleQueue[tuple[str, float, int, int]] = queue.SimpleQueue()
        self.log({"successes": 0}, 0, "")  # the first metric is the one that the compare view plots
        self._closing = threading.Event()
        self._last_job: Callable[[Any, str], None] = lambda *_: None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def how_to_open(self) -> str:
        parts = urlsplit(self.uri)
        safe = self.uri.replace(f":{parts.password}@", ":PASSWORD@") if parts.password else self.uri
        return (
            safe
            if parts.scheme in ("http", "https")
            else f"mlflow ui --backend-store-uri {shlex.quote(safe)}"
        )

    def log(self, values: Mapping[str, Any], step: int, prefix: str) -> None:
        for key, value in _numbers(values).items():
            self._points.put((prefix + key, value, int(time.time() * 1000), step))

    def close(self, folder: Path, status: str) -> None:
        def upload(client: Any, run: str) -> None:
            for name in _ARTIFACTS:
                client.log_artifact(run, str(folder / name))
            if (folder / CALLS).exists():
                client.log_artifact(run, str(folder / CALLS))
            for name in ("features", "defects"):
                if (folder / name).exists():
                    client.log_artifacts(run, str(folder / name), name)
            client.set_terminated(run, status)

        self._last_job = upload
        self._closing.set()
        self._thread.join(_CLOSING_SECONDS)
        if self._thread.is_alive():
            self.failure = f"no answer within {_CLOSING_SECONDS:.0f} s"

    def _work(self) -> None:
        try:
            client, run = self._open()
            while not self._closing.wait(_FLUSH_SECONDS):
                self._flush(client, run)
            self._flush(client, run)
            self._last_job(client, run)
        except Exception as error:  # whatever the store does, the run folder stands
            cause = f"{type(error).__name__}: {error}"
            password = urlsplit(self.uri).password
            self.failure = (cause.replace(password, "PASSWORD") if password else cause)[:200]

    def _open(self) -> tuple[Any, str]:
        # The defaults retry a dead server for minutes.
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "1")
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_TIMEOUT", "20")
        os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
        os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")
        from mlflow import MlflowClient
        from mlflow.entities import Param

        logging.getLogger("alembic").setLevel(logging.ERROR)
        lock, artifacts = self._order.sweep and f"{self._order.sweep}/.mlflow.lock", None
        if self.uri.startswith(_SQLITE):
            store = Path(self.uri.removeprefix(_SQLITE))
            store.parent.mkdir(parents=True, exist_ok=True)
            store.open("ab").close()  # MLflow retries for minutes what it cannot open
            lock, artifacts = f"{store}.lock", (store.parent / "mlartifacts").as_uri()
        # Two processes that create the tables at once corrupt the store.
        with FileLock(lock) if lock else nullcontext():
            client = MlflowClient(self.uri)
            experiment = self._experiment_id(client, artifacts)
            tags = self._tags() | self._parent(client, experiment)
        for earlier in _find(client, experiment, "folder", tags["folder"]):
            if earlier.info.status == "RUNNING":  # it was killed, and this run takes it up
                client.set_terminated(earlier.info.run_id, "KILLED")
        names = self._plan.names
        name = (
            f"{names['site']} {names['task']} {names['variant'] or names['agent']} {names['seed']}"
        )
        run = client.create_run(experiment, tags=tags, run_name=name).info.run_id
        # The compare view plots the first parameters that differ, in alphabetical order.
        leading = {f"_{key}": str(names[key]) for key in _LEADING}
        params = dict(_flattened(self._plan.recorded)) | leading
        client.log_batch(run, params=[Param(*each) for each in params.items()])
        return client, run

    def _tags(self) -> dict[str, str]:
        tags = {
            **self._plan.names,
            **{f"version.{name}": version for name, version in versions().items()},
            "mlflow.source.name": "rlbdd",
            "mlflow.source.git.commit": commit(),
            "folder": _mark(self._order.out),
        }
        return {key: str(value) for key, value in tags.items() if value is not None}

    def _parent(self, client: Any, experiment: str) -> dict[str, str]:
        """A sweep's runs are the children of one run, also when it is resumed."""
        if not (sweep := self._order.sweep):
            return {}
        parent = next(iter(_find(client, experiment, "sweep", _mark(sweep))), None)
        if not parent:
            shared = {key: value for key, value in self._tags().items() if "." in key}
            tags, name = shared | {"sweep": _mark(sweep)}, self._plan.names["study"]
            parent = client.create_run(experiment, tags=tags, run_name=name)
            client.set_terminated(parent.info.run_id)
        return {"mlflow.parentRunId": parent.info.run_id}

    def _experiment_id(self, client: Any, artifacts: str | None) -> str:
        known = client.get_experiment_by_name(self._experiment)
        if known:
            return str(known.experiment_id)
        kind = {"mlflow.experimentKind": "custom_model_development"}  # or the UI opens on traces
        return str(client.create_experiment(self._experiment, artifacts, kind))

    def _flush(self, client: Any, run: str) -> None:
        from mlflow.entities import Metric

        while size := min(self._points.qsize(), _MAX_BATCH):
            client.log_batch(run, metrics=[Metric(*self._points.get()) for _ in range(size)])
