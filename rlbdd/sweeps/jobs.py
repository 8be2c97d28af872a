"""One run of a sweep: skipped if it is done, and otherwise done or recorded as failed."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from filelock import FileLock

from rlbdd.config.order import Order
from rlbdd.core.console import counted, say, warn
from rlbdd.core.ids import short_id
from rlbdd.core.output import claimed
from rlbdd.core.privacy import without_tokens
from rlbdd.run.folder import FAILURE, RunFolder
from rlbdd.run.plan import Plan
from rlbdd.sweeps.worker import LOG, RunEnding, Worker, ending_of

_NOT_IN_NAMES = re.compile(r"[+~]*(out|study|hydra|mlflow|guards\.confirmed)\b")
_PRIVATE = re.compile(r"[+~]*(access|browser\.capabilities)\b")
_LONGEST_NAME = 120
_UNENDED = RunEnding("The run has not ended.")
_worker = Worker()


def folder_name(overrides: Sequence[str]) -> str:
    """The same for the same settings in any order, so that a sweep can be resumed or widened."""
    settings = sorted(each for each in overrides if not _NOT_IN_NAMES.match(each))
    shown = [without_tokens(each) for each in settings if not _PRIVATE.match(each)]
    whole = "_".join(each.replace("=", "-", 1) for each in shown) or "run"
    name = re.sub(r"[^a-z0-9_.]+", "-", whole.lower()).strip("-.")[:_LONGEST_NAME]
    is_plain = shown == settings and all(
        re.fullmatch(r"[a-z_.]+=[a-z0-9_.]+", each) for each in settings
    )
    return name if is_plain and name == whole else f"{name}_{_digest(settings)}"


def _digest(data: Any) -> str:
    return short_id(json.dumps(data))


def attempt(order: Order) -> None:
    folder = RunFolder(Path(order.out))
    with claimed(folder.path, wait=True):
        names = {key: order.config.get(key) for key in ("task", "seed", "study", "variant")}
        try:
            plan = Plan.of(order)
        except Exception as error:  # a class of the user's own may raise anything
            names, ending = names | order.choices, ending_of(error)
        else:
            names, ending = plan.names, _run_if_due(order, plan, folder)
        if ending.error:
            _record_failure(folder, order, names, ending)
            log = folder.path / LOG
            warn(f"{folder.path.name} failed: {ending.error}" + f" See {log}" * log.exists())
        else:
            (folder.path / FAILURE).unlink(missing_ok=True)


def _run_if_due(order: Order, plan: Plan, folder: RunFolder) -> RunEnding:
    if folder.holds_finished_run(plan.recorded):
        say(f"{folder.path.name}: done before")
        return RunEnding()
    _record_failure(folder, order, plan.names, _UNENDED)
    if folder.read_json("summary.json").get("interrupted"):
        (folder.path / "summary.json").unlink()  # without it, the run resumes
    with _turn_at_site(order):
        ending = _worker.do(order)
    summary = folder.read_json("summary.json")
    if ending.error or summary["interrupted"]:
        return ending if ending.error else RunEnding("It was stopped before its end.")
    reached = f"goal after {summary['actions_to_goal']}" if summary["goal_reached"] else "no goal"
    reached = reached if summary["goal"] else counted(summary["defects"], "defect")
    say(f"{folder.path.name}: {reached}, {summary['actions']} actions in all")
    if ending.unrecorded:
        warn(f"MLflow did not record {folder.path.name} ({ending.unrecorded}): check mlflow.uri.")
    return ending


def _record_failure(
    folder: RunFolder, order: Order, names: dict[str, Any], ending: RunEnding
) -> None:
    about = {"budget": order.config.get("budget"), "launch": order.launch}
    folder.write_json(
        FAILURE, names | about | {"error": ending.error, "bad_input": ending.bad_input}
    )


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
