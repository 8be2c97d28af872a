"""Compares the verdict of a replay with those of both exports, on a scenario of each task's route.

Each is also played with one fault, as `proofs` makes them, which stands for a broken site.
Run from a clone's root: python -m experiments.apps.exports SITE...
"""

import argparse
import shutil
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from os import environ
from pathlib import Path

from experiments import exported
from experiments.apps.offered import maze_for
from experiments.apps.proofs import faults_of, scenario_of
from experiments.apps.tasks import is_sealed, plans_of
from rlbdd.bdd.feature import Scenario, write_feature
from rlbdd.bdd.files import read_features
from rlbdd.bdd.phrases import Step, Visit
from rlbdd.browser.actions import Action
from rlbdd.browser.session import Session
from rlbdd.cli.main import main as rlbdd
from rlbdd.config.building import build
from rlbdd.core.errors import UsageError
from rlbdd.core.whole_files import write_whole
from rlbdd.export.project import PRINTERS
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.run.plan import Plan
from rlbdd.run.preflight import build_access
from rlbdd.run.results import sign_in_of
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.run.scenarios.successes import Found
from rlbdd.sites import Site

_OUT = Path("runs/exports")
_PATIENCE = "4"
_STATES = ("sound", "broken")


class _WithoutShrinking(Finisher):
    """A written route is short already."""

    def _shrunk(self, found: Found) -> Found:
        return found


def _broken(steps: Sequence[Step], maze: Maze) -> tuple[Step, ...]:
    """A route with no value to spoil loses its last step on a control."""
    actions = [at for at, it in enumerate(steps) if isinstance(it, Action) and it.target]
    dropped = [*steps[: actions[-1]], *steps[actions[-1] + 1 :]]
    return tuple(next((faulty for _, faulty in faults_of(steps, maze.goal)), dropped))


def write_scenarios(site: Site, plans: Sequence[Plan], folder: Path) -> list[Path]:
    """A feature for each task that the judge recognises. One that is there already is kept."""
    files = [folder / f"{each.names['task']}.feature" for each in plans]
    with closing(build("browser", plans[0].settings.browser)) as browser:
        browser.access = build_access(site, plans[0])
        entrance = Entrance(Session(browser), site)
        for plan, file in zip(plans, files, strict=True):
            maze = None if file.exists() else maze_for(entrance, plan)
            if maze and (made := scenario_of(maze, plan.task.route, _WithoutShrinking)):
                both = [made, replace(made, steps=_broken(made.steps, maze))]
                named = [replace(it, name=name) for it, name in zip(both, _STATES, strict=True)]
                write_whole(file, write_feature(file.stem, sign_in_of(site), named))
    return [each for each in files if each.exists()]


@contextmanager
def resetting(site: Site) -> Iterator[Visit]:
    """Gives a step that restores the site's data, which any of the three runners can take."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path == "/reset":
                site.reset()
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<p>The data is restored.")

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Visit(f"http://127.0.0.1:{server.server_port}/reset")
        server.shutdown()


def measure(name: str, tasks: Sequence[str]) -> Counter[str]:
    plans, totals, work = plans_of(name, tasks), Counter[str](), _OUT / name / "work"
    with plans[0].site as site, resetting(site) as reset:
        files = write_scenarios(site, plans, _OUT / name)
        totals["tasks with no scenario"] = len(plans) - len(files)
        scenarios = [
            Scenario(
                f"{file.title}, {each.name}",
                (reset, *(step for written in each.steps for step in written.steps)),
            )
            for file in read_features(files)
            for each in file.scenarios
        ]
        if not scenarios:
            return totals
        shutil.rmtree(work, ignore_errors=True)
        feature = write_whole(work / "all.feature", write_feature(name, None, scenarios))
        environ["RLBDD_PASSWORD"] = site.password or ""
        runs = {"replay": exported.of_replay(feature, site.url, "--timeout", _PATIENCE)}
        for kind in PRINTERS:
            rlbdd(["export", str(feature), "--to", kind, "--out", str(work / kind)])
            runs[kind] = exported.of_export(work / kind, site.url, STEP_TIMEOUT=_PATIENCE)
        del environ["RLBDD_PASSWORD"]
    for runner, run in runs.items():
        write_whole(work / f"{runner}.txt", run.output)
    columns = zip(scenarios, *(each.faults for each in runs.values()), strict=True)
    for scenario, *faults in columns:
        state, is_agreed = scenario.name.rpartition(" ")[2], len(set(map(bool, faults))) == 1
        totals[f"{state}: scenarios"] += 1
        totals[f"{state}: passed in replay"] += not faults[0]
        totals[f"{state}: the same verdict in all three"] += is_agreed
        for runner, fault in () if is_agreed else zip(runs, faults, strict=True):
            print(f"{name}, {scenario.name}, {runner}: {fault or 'passed'}", flush=True)
    return totals


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", metavar="SITE", nargs="+")
    parser.add_argument("--task", action="append", default=[], help="only this; may be repeated")
    options = parser.parse_args(arguments)
    if any(map(is_sealed, options.sites)):
        parser.error("It prints a site's steps, so a sealed one cannot be measured.")
    try:
        for site in options.sites:
            for measure_name, count in measure(site, options.task).items():
                print(f"{site}, {measure_name}: {count}", flush=True)
    except UsageError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
