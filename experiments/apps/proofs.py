"""Makes a scenario of each task's route, and plays it again with one value altered or dropped.

The site then stores what it would if the fault were its own, and the scenario must fail.
Run from a clone's root: python -m experiments.apps.proofs SITE...
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from experiments.apps.offered import maze_for
from experiments.apps.tasks import is_sealed, plans_of
from rlbdd.bdd.feature import Scenario, read_route, write_feature
from rlbdd.bdd.phrases import Step, phrase
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.actions import Action
from rlbdd.browser.session import Session
from rlbdd.config.building import build
from rlbdd.core.errors import UsageError
from rlbdd.goal.requirements import Goal
from rlbdd.ground.field_kinds import kind_of_words
from rlbdd.language.words import number
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.run.preflight import build_access
from rlbdd.run.results import sign_in_of
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.run.scenarios.successes import Successes

_PATIENCE = 3.0


def _altered(text: str) -> str:
    """Of the same form, so that the site takes it."""
    at = next((at for at, it in enumerate(text) if it.isalnum()), 0)
    if number(text) is not None or text[at].isdigit():
        at = max(at for at, it in enumerate(text) if it.isdigit())
        return f"{text[:at]}{int(text[at]) % 9 + 1}{text[at + 1 :]}"
    return f"{text[:at]}{'x' if text[at].lower() != 'x' else 'y'}{text[at + 1 :]}"


def faults_of(steps: Sequence[Step], goal: Goal) -> Iterator[tuple[str, list[Step]]]:
    """A typed value is altered. A choice or a tick is dropped."""
    last = max(at for at, it in enumerate(steps) if isinstance(it, Action))
    for at, step in enumerate(steps[: last + 1]):
        if not (isinstance(step, Action) and step.target):
            continue
        is_new = any(it.tag == "value" and it.is_held_as(step.text) for it in goal.values)
        if step.kind == "fill" and is_new and kind_of_words(step.target.text) != "search":
            wrong = replace(step, text=_altered(step.text))
            yield phrase(step), [*steps[:at], wrong, *steps[at + 1 :]]
        elif step.kind in ("choose", "check", "uncheck"):
            yield phrase(step), [*steps[:at], *steps[at + 1 :]]


def scenario_of(
    maze: Maze, route: Sequence[str], finishing: type[Finisher] = Finisher
) -> Scenario | None:
    """None if the judge does not recognise the route."""
    maze.reset(seed=0, options={"start": next(iter(maze.task.start), None)})
    verdicts = (maze.step(each)[-1]["verdict"] for each in read_route(route))
    if next(filter(None, verdicts), "") != "goal":
        return None
    successes = Successes()
    successes.add(maze.walk)
    finisher = finishing(maze, sign_in_of(maze.entrance.site), None, bool)
    return next((each.scenario for each in finisher.scenarios(successes, 1)), None)


def passes(entrance: Entrance, steps: Sequence[Step]) -> bool:
    site, session = entrance.site, entrance.session
    player = Player(session, site.url, _PATIENCE)
    site.reset()
    try:
        with session.browser.roaming():
            for step in [*filter(None, [sign_in_of(site)]), *steps]:
                player.play(step)
    except StepFailed:
        return False
    return True


def measure(name: str, tasks: Sequence[str], config_dir: str | None) -> Counter[str]:
    plans, totals = plans_of(name, tasks, config_dir), Counter[str]()
    with plans[0].site as site, closing(build("browser", plans[0].settings.browser)) as browser:
        browser.access = build_access(site, plans[0])
        entrance = Entrance(Session(browser), site)
        for plan in plans:
            maze = maze_for(entrance, plan)
            scenario = scenario_of(maze, plan.task.route)
            if not scenario or scenario.unverified or not passes(entrance, scenario.steps):
                totals["tasks with no scenario that passes"] += 1
                print(f"{plan.names['task']}: no scenario", scenario and scenario.unverified)
                continue
            print(write_feature(plan.task.goal, None, [scenario]), flush=True)
            faults = list(faults_of(scenario.steps, maze.goal))
            unseen = [said for said, steps in faults if passes(entrance, steps)]
            for said in unseen:
                print(f"It passes with a fault in: {said}", flush=True)
            totals["scenarios with a value"] += bool(faults)
            totals["of those, failing on every fault"] += bool(faults and not unseen)
    return totals


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", metavar="SITE", nargs="+")
    parser.add_argument("--task", action="append", default=[], help="only this; may be repeated")
    parser.add_argument("--config-dir", help="a folder with your own site/NAME.yaml")
    options, totals = parser.parse_args(arguments), Counter[str]()
    if any(map(is_sealed, options.sites)):
        parser.error("It prints a site's steps, so a sealed one cannot be measured.")
    try:
        for site in options.sites:
            totals.update(measure(site, options.task, options.config_dir))
    except UsageError as error:
        parser.error(str(error))
    for measure_name, count in totals.items():
        print(f"{measure_name}: {count}")


if __name__ == "__main__":
    main()
