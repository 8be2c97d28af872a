"""Records a run in MLflow, on a thread of its own: a slow or broken store costs the run nothing."""

import hashlib
import itertools
import logging
import math
import os
import re
import shlex
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from numbers import Real
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from filelock import FileLock

from rlbdd.config.order import Order
from rlbdd.core.model_usage import CALLS
from rlbdd.core.privacy import NAMES_A_SECRET, PARAMETER, hide
from rlbdd.run.empty_store import from_the_cache
from rlbdd.run.plan import Plan
from rlbdd.run.provenance import commit, versions

_DEFAULT_STORE = "mlflow.db"
_SQLITE = "sqlite:///"
_ARTIFACTS = ("report.html", "summary.json", "defects.json", "episodes.csv", "config.json")
_LEADING = ("agent", "encoder", "reward", "seed", "site", "task", "variant")
_MAX_BATCH = 1000  # MLflow's limit
_FLUSH_SECONDS = 5.0
_CLOSING_SECONDS = 60.0
_LONGEST_NAME, _LONGEST_VALUE = 240, 6000  # MLflow's limits, with room to number a name


class _Names:
    """Names that MLflow takes. Two that would come out alike are kept apart by a number."""

    def __init__(self) -> None:
        self._given: dict[object, str] = {}

    def of(self, name: str, source: object) -> str:
        if source not in self._given:
            parts = re.sub(r"[^/\w.: -]", "_", name)[:_LONGEST_NAME].split("/")
            # It must also be a path that stays inside its folder.
            safe = free = "/".join(re.sub(r"^(\.\.|\.?$)", "_", part) for part in parts)
            numbers = itertools.count(2)
            while free in self._given.values():
                free = f"{safe} {next(numbers)}"
            self._given[source] = free
        return self._given[source]


def _text(value: object, longest: int = _LONGEST_VALUE) -> str:
    """As any database stores it."""
    return hide(str(value)).replace("\0", " ").encode(errors="replace").decode()[:longest]


def _as_float(number: Real) -> float:
    try:
        return float(number)
    except OverflowError:
        return -math.inf if number < 0 else math.inf


def _leaves(config: Mapping[Any, Any], *path: str) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, *path, str(key))
        else:
            yield (*path, str(key)), value


def _parameters(config: Mapping[str, Any]) -> dict[str, str]:
    names = _Names()
    return {
        names.of(".".join(re.sub(r"[^\w -]", "_", key) for key in path), path): _text(value)
        for path, value in _leaves(config)
    }


def _without_secrets(text: str, uri: str) -> str:
    """A store's address may hold one before its host, or in its query."""
    user, _, password = "".join(re.findall(r"^[^/]*//(.*)@", uri)).partition(":")
    found = [password or user * uri.startswith("http")]  # a token can stand for both
    found += [value for key, value in PARAMETER.findall(uri) if NAMES_A_SECRET.search(key)]
    for secret in filter(None, found):
        either = "|".join(map(re.escape, (secret, unquote(secret))))
        text = re.sub(rf"(?<![^\W_])(?:{either})(?![^\W_]|:)", "PASSWORD", text)
    return text


def _mark(folder: str) -> str:
    """Stands for a folder in a search, whose syntax has no way to quote every path."""
    return hashlib.blake2b(os.fsencode(Path(folder).resolve()), digest_size=8).hexdigest()


def _find(client: Any, experiment: str, tag: str, value: str) -> Any:
    return client.search_runs([experiment], f"tags.{tag} = '{value}'")


class Tracker:
    def __init__(self, plan: Plan, order: Order) -> None:
        settings = plan.settings.mlflow
        self.uri = settings.uri or os.environ.get("MLFLOW_TRACKING_URI") or _SQLITE + _DEFAULT_STORE
        self._file: Path | None = None
        if self.uri.startswith(_SQLITE):
            self._file = Path(self.uri.removeprefix(_SQLITE)).resolve()
            self.uri = f"{_SQLITE}{self._file}"
        self.failure = ""
        self._experiment = settings.experiment
        self._plan, self._order = plan, order
        self._metrics = _Names()
        self._points: list[tuple[str, float, int, int]] = []
        self._run, self._sent = "", 0  # MLflow's run, and how many of the points it has
        self.log({"successes": 0}, 0, "")  # the first metric is the one that the compare view plots
        self._closing = threading.Event()
        self._last_job: Callable[[Any, str], None] = lambda *_: None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def how_to_open(self) -> str:
        safe = _without_secrets(self.uri, self.uri)
        is_served = safe.startswith(("http://", "https://"))
        return safe if is_served else f"mlflow ui --backend-store-uri {shlex.quote(safe)}"

    def log(self, values: Mapping[str, Any], step: int, prefix: str) -> None:
        now = int(time.time() * 1000)
        for key, value in values.items():
            if isinstance(value, Real):
                name, number = f"{prefix}{key}", _as_float(value)
                self._points.append((self._metrics.of(name, name), number, now, step))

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
            client = self._connect()
            self._begin(client)
            while not self._closing.wait(_FLUSH_SECONDS):
                with suppress(Exception):  # the points wait for the next try
                    self._flush(client)
            self._flush(client)
            self._last_job(client, self._run)
        except Exception as error:  # whatever the store does, the run folder stands
            self.failure = _without_secrets(f"{type(error).__name__}: {error}", self.uri)[:200]

    def _connect(self) -> Any:
        # The defaults retry a dead server for minutes.
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "1")
        os.environ.setdefault("MLFLOW_HTTP_REQUEST_TIMEOUT", "20")
        os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
        os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")
        from mlflow import MlflowClient

        logging.getLogger("alembic").setLevel(logging.ERROR)
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.open("ab").close()  # MLflow retries for minutes what it cannot open
        with self._alone(), from_the_cache(self._file) if self._file else nullcontext():
            return MlflowClient(self.uri)

    def _alone(self) -> AbstractContextManager[object]:
        """Two processes that create the tables at once corrupt the store."""
        if self._file:
            return FileLock(f"{self._file}.lock")
        sweep = self._order.sweep
        return FileLock(f"{sweep}/.mlflow.lock") if sweep else nullcontext()

    def _begin(self, client: Any) -> None:
        from mlflow.entities import Param

        with self._alone():
            experiment = self._experiment_id(client)
            tags = self._tags() | self._parent(client, experiment)
        for earlier in _find(client, experiment, "folder", tags["folder"]):
            if earlier.info.status == "RUNNING":  # it was killed, and this run takes it up
                client.set_terminated(earlier.info.run_id, "KILLED")
        names = self._plan.names
        name = (
            f"{names['site']} {names['task']} {names['variant'] or names['agent']} {names['seed']}"
        )
        run = client.create_run(
            experiment, tags=tags, run_name=_text(name, _LONGEST_NAME)
        ).info.run_id
        # The compare view plots the first parameters that differ, in alphabetical order.
        leading = {f"_{key}": names[key] for key in _LEADING}
        params = _parameters(self._plan.recorded | leading)
        client.log_batch(run, params=[Param(*each) for each in params.items()])
        self._run, self._sent = run, 0

    def _tags(self) -> dict[str, str]:
        tags = {
            **self._plan.names,
            **{f"version.{name}": version for name, version in versions().items()},
            "mlflow.source.name": "rlbdd",
            "mlflow.source.git.commit": commit(),
            "folder": _mark(self._order.out),
        }
        return {key: _text(value) for key, value in tags.items() if value is not None}

    def _parent(self, client: Any, experiment: str) -> dict[str, str]:
        """A sweep's runs are the children of one run, also when it is resumed."""
        if not (sweep := self._order.sweep):
            return {}
        parent = next(iter(_find(client, experiment, "sweep", _mark(sweep))), None)
        if not parent:
            shared = {key: value for key, value in self._tags().items() if "." in key}
            tags = shared | {"sweep": _mark(sweep)}
            name = _text(self._plan.names["study"], _LONGEST_NAME)
            parent = client.create_run(experiment, tags=tags, run_name=name)
            client.set_terminated(parent.info.run_id)
        return {"mlflow.parentRunId": parent.info.run_id}

    def _experiment_id(self, client: Any) -> str:
        known = client.get_experiment_by_name(self._experiment)
        if known and known.lifecycle_stage == "active":
            return str(known.experiment_id)
        if known:
            # A deleted one keeps its name until `mlflow gc`, and only an active one is renamed.
            old = known.experiment_id
            client.restore_experiment(old)
            try:
                client.rename_experiment(old, f"{self._experiment} (deleted {old})")
            finally:
                client.delete_experiment(old)
        kind = {"mlflow.experimentKind": "custom_model_development"}  # or the UI opens on traces
        artifacts = self._file and (self._file.parent / "mlartifacts").as_uri()
        return str(client.create_experiment(self._experiment, artifacts, kind))

    def _flush(self, client: Any) -> None:
        """A run that has been deleted meanwhile is recorded anew, from its first point."""
        from mlflow.entities import Metric

        if client.get_run(self._run).info.lifecycle_stage != "active":
            self._begin(client)
        while points := self._points[self._sent : self._sent + _MAX_BATCH]:
            client.log_batch(self._run, metrics=[Metric(*each) for each in points])
            self._sent += len(points)
