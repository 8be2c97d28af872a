"""Measure the share of planted functional defects on a scenario's route that turn it red.

usage: python scripts/bite.py [SITE...] [--scenarios tasks|routes] [--only NAME] [--csv FILE]

Scenarios are generated on the clean site, and replayed with one defect of the main set planted.

tasks:  those that `agent=scripted` writes for the site's unreserved tasks. A defect is on the route
        if the scenario uses the control, or opens the page, that the defect's own route ends with,
        and the site then differs from the clean one: in its text, its fields, a failed request or
        an exception, or at the end in its stored data. No check is run to decide this.
routes: one for each defect, from that defect's own route, with no sentence and no endpoint. Where
        the route needs a control that only the planted site has, there can be no scenario.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf
from tables import write_table

from rlbdd.bdd.feature import Scenario, read_route
from rlbdd.bdd.files import read_features
from rlbdd.bdd.phrases import Check, SignIn, Step, Visit, phrase
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.browser.urls import path_of, place
from rlbdd.run.scenarios.rehearsal import Rehearsal
from rlbdd.sites import Site
from rlbdd.sites.ledger.site import Ledger
from rlbdd.sites.oscar import OscarSite
from rlbdd.sites.planted.catalogue import Planted, chosen

SITES: dict[str, Any] = {"ledger": Ledger, "oscar": OscarSite}
STARTS = {"ledger": "/dashboard", "oscar": "/catalogue/"}
PATIENCE = 2.0


@dataclass
class Stage:
    session: Session
    site: Site

    def played(self, steps: Sequence[Step]) -> tuple[list[Outcome], str]:
        """The route, and the failure that ended it, if one did."""
        player = Player(self.session, self.site.url, PATIENCE)
        self.site.reset()
        for step in steps:
            try:
                player.play(step)
            except StepFailed as failure:
                return player.route, f"{phrase(step)}: {failure}"
        return player.route, ""

    def trace(self, task: "Task") -> tuple[list[Outcome], list[object], int]:
        """With no check: the route, what each step led to, and how many right records there are."""
        route, _ = self.played([step for step in task.steps if not isinstance(step, Check)])
        return route, [self._sight(each) for each in route], self.site.count(task.check)

    def _sight(self, outcome: Outcome) -> object:
        page, happened = outcome.after, outcome.happenings
        text = " ".join([page.text, *(each.value for each in page.fields)])
        text = re.sub(rf"{self.session.expand(UNIQUE)}|\d\d?:\d\d|\d\d? [ap]\.m\.", "", text)
        failed = {
            (place(each.url), each.status) for each in happened.requests if each.status >= 400
        }
        return place(page.url), text, failed, len(happened.exceptions), bool(outcome.error)


@dataclass
class Task:
    name: str
    steps: list[Step]
    check: dict[str, Any]
    clean: Any = None  # its trace on the clean site


@contextmanager
def staged(session: Session, name: str, defect: str | None = None) -> Iterator[Stage]:
    with SITES[name](defects=defect) as site:
        yield Stage(session, site)


def tasks_of(name: str) -> dict[str, Any]:
    """The site's unreserved ones."""
    with initialize_config_dir(
        str(Path(__file__).resolve().parents[1] / "conf"), version_base=None
    ):
        tasks: Any = OmegaConf.to_object(compose("config", [f"site={name}"]).site.tasks)
    return {task: stated for task, stated in tasks.items() if not stated.get("reserved")}


def generate(name: str, task: str, out: Path) -> None:
    settings = f"site={name} task={task} agent=scripted first=true evaluate=false"
    command = [sys.executable, "-m", "rlbdd", "run", *settings.split(), f"out={out}"]
    subprocess.run(
        [*command, "mlflow.enabled=false", "trace.enabled=false"], check=True, capture_output=True
    )


def generated_tasks(name: str) -> Iterator[Task]:
    for task, stated in tasks_of(name).items():
        with tempfile.TemporaryDirectory() as out:
            generate(name, task, Path(out))
            written = read_features([out])[0].scenarios[0].steps
        yield Task(task, [step for each in written for step in each.steps], stated["check"])


def own_route(name: str, site: Site, defect: Planted) -> list[Step]:
    return [SignIn(site.user or ""), Visit(STARTS[name]), *read_route(defect.route.splitlines())]


def is_trigger(outcome: Outcome, own: Outcome, defect: Planted) -> bool:
    """Whether the outcome does what the last step of the defect's own route does."""
    if own.action.kind in ("open", "follow") and place(outcome.after.url) == place(own.after.url):
        return True
    names = [each.element and each.element.name for each in (outcome, own)]
    paths = [path_of(page.url) for page in (outcome.before, outcome.after)]
    return bool(names[0]) and names[0] == names[1] and any(map(defect.where.search, paths))


def is_on_route(stage: Stage, task: Task, own: Outcome, defect: Planted) -> bool:
    route, sights, stored = task.clean
    triggers = [index for index, each in enumerate(route) if is_trigger(each, own, defect)]
    if not triggers:
        return False
    _, planted, planted_stored = stage.trace(task)
    return stored != planted_stored or any(
        sights[n : n + 1] != planted[n : n + 1] for n in triggers
    )


def measured(
    session: Session, name: str, families: Sequence[str], only: Sequence[str]
) -> Iterator[dict[str, str]]:
    defects = [each for each in chosen(name, "main") if each.kind != "visual"]
    defects = [each for each in defects if not only or each.name in only]
    tasks = list(generated_tasks(name)) if "tasks" in families else []
    from_routes: dict[str, list[Step]] = {}
    with staged(session, name) as stage:
        for task in tasks:
            task.clean = stage.trace(task)
            if failure := stage.played(task.steps)[1]:
                raise SystemExit(f"{task.name} fails on the clean site: {failure}")
        for defect in defects if "routes" in families else ():
            sign_in, *steps = own_route(name, stage.site, defect)
            assert isinstance(sign_in, SignIn)
            with suppress(StepFailed):
                draft = Scenario(defect.name, tuple(steps))
                scenario, _ = Rehearsal(session, stage.site, sign_in).completed(draft)
                from_routes[defect.name] = [sign_in, *scenario.steps]
    for defect in defects:
        row = {"site": name, "defect": defect.name, "kind": defect.kind}
        with staged(session, name, defect.name) as stage:
            own = stage.played(own_route(name, stage.site, defect))[0][-1] if tasks else None
            scenarios = {
                each.name: each.steps
                for each in tasks
                if own and is_on_route(stage, each, own, defect)
            }
            if "routes" in families:
                scenarios["its own route"] = from_routes.get(defect.name, [])
            for scenario, steps in scenarios.items():
                failure = stage.played(steps)[1] if steps else ""
                verdict = "red" if failure else "green" if steps else "no scenario"
                yield row | {"scenario": scenario, "verdict": verdict, "failure": failure[:120]}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sites", nargs="*", default=list(SITES))
    parser.add_argument("--scenarios", choices=("tasks", "routes"))
    parser.add_argument("--only", action="append", default=[], help="a defect's name")
    parser.add_argument("--csv", type=Path)
    options = parser.parse_args()
    families = [options.scenarios] if options.scenarios else ["tasks", "routes"]
    os.environ["RLBDD_PASSWORD"] = "bite-benchmark"
    session, rows = Setup("").session(), []
    with closing(session.browser):
        for name in options.sites:
            for row in measured(session, name, families, options.only):
                print(*row.values(), sep=" | ", flush=True)
                rows.append(row)
    for name in options.sites:
        for family in families:
            ours = [each for each in rows if each["site"] == name]
            ours = [
                each
                for each in ours
                if (each["scenario"] == "its own route") == (family == "routes")
            ]
            tried = [each for each in ours if each["verdict"] != "no scenario"]
            red = [each for each in tried if each["verdict"] == "red"]
            defects = [len({each["defect"] for each in group}) for group in (red, tried)]
            share = f"{defects[0]} of {defects[1]} defects"
            print(f"{name}, {family}: {share}, in {len(red)} of {len(tried)} replays")
    if options.csv and rows:
        write_table(options.csv, rows)


if __name__ == "__main__":
    main()
