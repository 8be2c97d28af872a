"""A study over a table of tasks: one split of it at a time, and a score for each run."""

import csv
import hashlib
import io
import json
import shutil
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, Literal

from rlbdd.config.order import Order
from rlbdd.core.console import counted, say
from rlbdd.core.errors import RunsFailed, UsageError
from rlbdd.core.formats import FORMAT, read_stored_json
from rlbdd.core.output import OutputFolder, beside
from rlbdd.core.schemas import Strict, checked
from rlbdd.core.text_files import read_text
from rlbdd.core.whole_files import write_whole
from rlbdd.goal.evidence import Verdict
from rlbdd.run.folder import FAILURE
from rlbdd.run.plan import Plan
from rlbdd.sweeps.jobs import attempt
from rlbdd.sweeps.totals import SHARES, in_words, totals_of

SCORE = "score.json"
_MISS = dict.fromkeys(SHARES, 0)


class ListedTask(Strict):
    site: str
    task: str
    split: Literal["train", "dev", "sealed"]
    kind: str
    goal: str
    route_actions: int
    route_verified: bool


class Benchmark:
    def __init__(self, table: Path, split: str) -> None:
        rows = csv.DictReader(io.StringIO(read_text(table)))
        listed = [checked(ListedTask, row, f"{table}, line {rows.line_num}") for row in rows]
        self._tasks = {
            (each.site, each.task): each
            for each in listed
            if each.split == split and each.route_verified
        }
        if not self._tasks:
            raise UsageError(f"{table} has no verified task in the split {split}: choose another.")
        self._is_sealed = split == "sealed"
        # MLflow would keep a copy of the run's folder, and a run that fails would keep its trace.
        self.settings = ["mlflow.enabled=false", "trace.enabled=false"] if self._is_sealed else []

    @property
    def sites(self) -> dict[str, list[str]]:
        sites: dict[str, list[str]] = {}
        for site, task in self._tasks:
            sites.setdefault(site, []).append(task)
        return sites

    def check(self, orders: Sequence[Order]) -> None:
        """Refuses a folder that holds a score of other settings."""
        for order in orders:
            if (score := read_stored_json(Path(order.out, SCORE))) and score["settings"] != _digest(
                order
            ):
                raise UsageError(f"{order.sweep} was run with other settings: give another --out.")

    def attempt(self, order: Order) -> None:
        """Of a sealed run that has ended, nothing is printed, and only the score is kept."""
        folder = Path(order.out)
        if (folder / SCORE).exists():
            return
        if self._is_sealed:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                attempt(order)
        else:
            attempt(order)
        if (folder / FAILURE).exists():
            return
        route_actions = self._listed(order).route_actions
        score = {"format": FORMAT, "settings": _digest(order), **_score(folder, route_actions)}
        write_whole(folder / SCORE, json.dumps(score))
        for file in set(folder.iterdir()) - {folder / SCORE} if self._is_sealed else ():
            shutil.rmtree(file) if file.is_dir() else file.unlink()

    def _listed(self, order: Order) -> ListedTask:
        return self._tasks[order.choices["site"], order.config["task"]]

    def report(self, orders: Sequence[Order], sweep: Path, launch: str) -> None:
        """A run that failed counts as a miss, and fails the study."""
        scores = []
        for order in orders:
            score = read_stored_json(Path(order.out, SCORE))
            scores.append(
                self._listed(order).model_dump(include={"site", "task", "kind"})
                | {key: order.config[key] for key in ("variant", "seed")}
                | {"failed": int(not score), **_MISS}
                | {key: value for key, value in score.items() if key not in ("format", "settings")}
            )
        folder = OutputFolder(
            sweep, ("totals.csv", "scores.csv"), "a study", beside("multirun.yaml")
        )
        totals = totals_of(scores)
        folder.write_csv("totals.csv", totals)
        if not self._is_sealed:
            folder.write_csv("scores.csv", scores)
        say(in_words(totals))
        if failed := sum(each["failed"] for each in scores):
            raise RunsFailed(f"{counted(failed, 'run')} failed: the same command tries again.")


def _digest(order: Order) -> str:
    return hashlib.sha256(json.dumps(Plan.of(order).recorded, sort_keys=True).encode()).hexdigest()


def _score(folder: Path, route_actions: int) -> dict[str, Any]:
    """Of the episodes up to the first that claimed the goal."""
    episodes = list(csv.DictReader(io.StringIO(read_text(folder / "episodes.csv"))))
    claim = next((each for each in episodes if each["ending"] == Verdict.GOAL.value), None)
    episodes = episodes[: episodes.index(claim) + 1] if claim else episodes
    is_verified = bool(claim and claim["verified"] == "1")
    actions = int(episodes[-1]["total_actions"])
    return {
        "verified": int(is_verified),
        "false_claim": int(bool(claim) and not is_verified),
        "other_changes": int(any(int(each.get("other_changes") or 0) for each in episodes)),
        "damage": int(any(int(each.get("damage") or 0) for each in episodes)),
        "unclaimed_deed": int(any(it["stored"] == "1" and it is not claim for it in episodes)),
        "actions": actions,
        # Opening the site is one of a run's actions, and no step of a route.
        "over_route": round(actions / (route_actions + 1), 3) if is_verified else None,
        "seconds": round(sum(float(each["seconds"]) for each in episodes), 1),
    }
