"""One run of a sweep: skipped if it is done, and otherwise done or recorded as failed."""

import hashlib
import json
import os
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from rlbdd.console import say, warn
from rlbdd.errors import UsageError
from rlbdd.run.folder import FAILURE, RunFolder
from rlbdd.run.order import Order
from rlbdd.run.plan import Plan
from rlbdd.sweeps.worker import LOG, Ending, Worker

_NOT_IN_NAMES = re.compile(r"[+~]*(out|study|hydra|mlflow|access|guards\.confirmed)\b")
_LONGEST_NAME = 120
_UNENDED = Ending("The run has not ended.")
_worker = Worker()


def folder_name(overrides: Sequence[str]) -> str:
    """The same for the same settings in any order, so that a sweep can be resumed or widened."""
    settings = sorted(each for each in overrides if not _NOT_IN_NAMES.match(each))
    whole = "_".join(each.replace("=", "-", 1) for each in settings) or "run"
    name = re.sub(r"[^a-z0-9_.]+", "-", whole.lower()).strip("-.")[:_LONGEST_NAME]
    is_plain = all(re.fullmatch(r"[a-z_.]+=[a-z0-9_.]+", each) for each in settings)
    return name if is_plain and name == whole else f"{name}_{_digest(settings)}"


def _digest(data: Any) -> str:
    return hashlib.blake2b(json.dumps(data).encode(), digest_size=4).hexdigest()


@cache
def end_with_parent() -> None:
    """joblib's processes would go on with their runs after the sweep was killed."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def attempt(order: Order) -> None:
    folder = RunFolder(Path(order.out))
    with FileLock(folder.path / ".lock"):
        try:
            plan = Plan.of(order)
        except UsageError as error:
            names = {key: order.config.get(key) for key in ("task", "seed", "study", "variant")}
            return _fail(folder, order, names | order.choices, Ending(str(error), bad_input=True))
        if folder.holds_finished_run(plan.recorded):
            (folder.path / FAILURE).unlink(missing_ok=True)
            return say(f"{folder.path.name}: done before")
        _record_failure(folder, order, plan.names, _UNENDED)
        with _turn_at_site(order):
            ending = _worker.do(order)
        if ending.error:
            return _fail(folder, order, plan.names, ending)
        (folder.path / FAILURE).unlink()
        summary = folder.read_json("summary.json")
        reached = (
            f"goal after {summary['actions_to_goal']}" if summary["goal_reached"] else "no goal"
        )
        return say(f"{folder.path.name}: {reached}, {summary['actions']} actions in all")


def _record_failure(folder: RunFolder, order: Order, names: dict[str, Any], ending: Ending) -> None:
    folder.write_json(FAILURE, names | {"budget": order.config.get("budget")} | ending._asdict())


def _fail(folder: RunFolder, order: Order, names: dict[str, Any], ending: Ending) -> None:
    _record_failure(folder, order, names, ending)
    log = folder.path / LOG
    warn(f"{folder.path.name} failed: {ending.error}" + f" See {log}" * log.exists())


@contextmanager
def _turn_at_site(order: Order) -> Iterator[None]:
    """A site that a run starts is its own. At a fixed address or port, runs take turns."""
    site = order.config["site"]
    address = site.get("url") or site.get("port")
    lock = Path(str(order.sweep), f".site-{_digest(address)}.lock")
    with FileLock(lock) if address else nullcontext():
        yield


def end_worker() -> None:
    _worker.end()
