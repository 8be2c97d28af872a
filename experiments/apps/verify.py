"""Plays the written route of each of an application's tasks, and holds it against the check.

A route is verified if its check fails before the last step and passes after it, and no request
has left the site. Run from a clone's root: python -m experiments.apps.verify SITE [TASK...]
"""

import argparse
import csv
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from experiments.apps.tasks import plans_of, split_of
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import UnknownStep, phrase
from rlbdd.browser.guards import OnlyTheOrigin
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.session import Session
from rlbdd.config.building import build
from rlbdd.config.compose import APPS
from rlbdd.core.errors import UsageError
from rlbdd.goal.task import Task
from rlbdd.maze.entrance import Entrance
from rlbdd.run.data_checks import DataCheck, watch_data
from rlbdd.run.preflight import build_access

TABLE = APPS.parents[1] / "results" / "benchmark" / "tasks.csv"
COLUMNS = ("site", "task", "split", "kind", "goal", "route_actions", "route_verified")
_STEP_PATIENCE = 15.0


def faults_of(task: Task, entrance: Entrance, route: list[Outcome]) -> Iterator[str]:
    """Plays the task's route into `route`."""
    session, site = entrance.session, entrance.site
    entrance.enter(next(iter(task.start), None))
    requests = list(session.happenings().requests)
    changes, verdict = watch_data(site, session), DataCheck(site, session, task.check or {}).begin()
    actions = read_route(task.route)
    for action in actions:
        if len(route) == len(actions) - 1 and verdict().has_deed:
            yield "The check passes before the last step."
        route.append(outcome := session.perform(action, _STEP_PATIENCE, strictly=True))
        requests += outcome.happenings.requests
        if outcome.error:
            yield f"{phrase(action)}: {outcome.error}"
            break
    else:
        session.await_writes(bool(task.check and task.check["changes"]))
    has_deed, others = verdict()
    if not has_deed:
        yield "\n    ".join(["The deed is not there. The changes:", *map(str, changes())])
    elif others:
        yield "\n    ".join(["There are other changes:", *map(str, others)])
    for request in requests:
        if urlsplit(request.url).netloc not in ("", urlsplit(site.url).netloc):
            yield f"A request left the site: {request.url}"


def _show(session: Session, picture: Path) -> None:
    picture.parent.mkdir(parents=True, exist_ok=True)
    picture.write_bytes(session.browser.screenshot())
    print(f"  At {session.page.url}, as in {picture}:")
    for each in session.page.elements:
        print(
            f'    {each.role} "{each.name}"', each.value, each.hint[:30], *each.row[:2], sep=" | "
        )


def verify(site: str, names: Sequence[str], pictures: Path | None) -> Iterator[dict[str, Any]]:
    split, plans = split_of(site), plans_of(site, names)
    with plans[0].site as started, closing(build("browser", plans[0].settings.browser)) as browser:
        browser.access = build_access(started, plans[0])
        browser.guards = OnlyTheOrigin(started.url)
        entrance = Entrance(Session(browser), started)
        for plan in plans:
            task, name, began = plan.task, plan.names["task"], time.monotonic()
            route: list[Outcome] = []
            faults = list(dict.fromkeys(faults_of(task, entrance, route)))
            said = "not verified" if faults else "verified"
            print(f"{name}: {said} ({time.monotonic() - began:.0f} s)", *faults, sep="\n  ")
            if faults and pictures:
                _show(entrance.session, pictures / f"{name}.jpg")
            cost = sum(each.cost for each in route)
            row = site, name, split, task.kind, task.goal, cost, int(not faults)
            yield dict(zip(COLUMNS, row, strict=True))


def save(site: str, rows: list[dict[str, Any]]) -> None:
    """In place of the site's earlier rows."""
    lines = TABLE.read_text(encoding="utf-8").splitlines() if TABLE.exists() else []
    rows = [*(each for each in csv.DictReader(lines) if each["site"] != site), *rows]
    TABLE.parent.mkdir(exist_ok=True)
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(rows, key=lambda each: each["site"]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("tasks", nargs="*", help="default: all that have a `kind`")
    parser.add_argument("--show", metavar="DIR", type=Path, help="list and picture a failed page")
    parser.add_argument(
        "--save", action="store_true", help=f"write the site's rows of {TABLE.name}"
    )
    options = parser.parse_args()
    if options.save and options.tasks:
        parser.error("--save takes all of a site's tasks: name none.")
    try:
        rows = list(verify(options.site, options.tasks, options.show))
    except (UsageError, UnknownStep) as error:
        parser.error(str(error))
    if options.save:
        save(options.site, rows)
    return int(not all(each["route_verified"] for each in rows))


if __name__ == "__main__":
    sys.exit(main())
