"""Runs each goal of a file into a folder of its own, and gathers their features."""

from contextlib import closing
from pathlib import Path
from typing import Any

from rlbdd.config.building import build
from rlbdd.config.order import Order
from rlbdd.config.settings import Settings
from rlbdd.core.console import counted, say, short_path, warn
from rlbdd.core.errors import BadEndpoint, UsageError
from rlbdd.core.schemas import checked
from rlbdd.maze.atlas import Atlas
from rlbdd.run import preflight
from rlbdd.run.closing import behave_command
from rlbdd.run.folder import RunFolder
from rlbdd.run.plan import Plan
from rlbdd.run.runner import Run
from rlbdd.run.scenarios.set_up import SetUp
from rlbdd.suite.gathering import GOALS, gather_suite
from rlbdd.suite.goals import read_goals


def run_suite(order: Order) -> bool:
    """Whether every goal was reached, with no defect to fail on."""
    orders, tags = _orders(order)
    first = Plan.of(next(iter(orders.values())))
    site, browser = first.site, build("browser", first.settings.browser)
    folder, atlas = RunFolder(Path(order.out), mark=GOALS), Atlas()
    (folder.path / GOALS).mkdir(exist_ok=True)
    preflight.ask_consent(site, first.settings)
    errors, passed, done = dict[str, str](), True, list[str]()
    set_ups: dict[str, SetUp] = {}
    with site, closing(browser):
        try:
            for number, (name, each) in enumerate(orders.items(), 1):
                say(f"\nGoal {number} of {len(orders)}", "bold")
                run = Run(each)
                if run.is_done:
                    say(f"{name} was reached before, with these settings, and is kept.")
                    done.append(name)
                    continue
                try:
                    passed &= run.on(site, browser, atlas, set_ups).passed
                    done.append(name)
                except BadEndpoint as error:
                    warn(errors.setdefault(name, str(error)))
                if run.was_stopped:
                    break
        finally:
            goals = {
                name: each.config["site"]["tasks"][name]["goal"] for name, each in orders.items()
            }
            suite = gather_suite(folder, goals, tags, done, errors) if done or errors else {}
    _say_suite(suite, folder.path, behave_command(folder.path / "features", site, bool(site.user)))
    if errors:
        raise UsageError(f"{counted(len(errors), 'goal')} could not be run: {', '.join(errors)}.")
    return passed and len(done) == len(orders)


def _orders(order: Order) -> tuple[dict[str, Order], dict[str, tuple[str, ...]]]:
    """Checked, all of them, before the first begins; and each one's tags."""
    settings = checked(Settings, order.config)
    if order.sweep:
        raise UsageError("A suite is no part of a sweep: sweep over task=A,B, or drop -m.")
    if settings.goal is not None or settings.task or any(settings.until.values()):
        raise UsageError("A file of goals takes the place of --goal, --until and task: drop those.")
    path, known = Path(str(settings.goals)), settings.site.get("tasks") or {}
    orders, entries = {}, read_goals(path, known)
    for entry in entries:
        site = {**settings.site, "tasks": {entry.name: entry.task or known[entry.name]}}
        config = order.config | {"goals": None, "task": entry.name, "site": site}
        out = str(Path(order.out, GOALS, entry.name))
        orders[entry.name] = order.model_copy(update={"config": config, "out": out})
        try:
            plan = Plan.of(orders[entry.name])
            plan.check_goal()
            plan.check_parts()
        except UsageError as error:
            cause = str(error).replace(f"site.tasks.{entry.name}.", "")
            raise UsageError(f"{path}:{entry.line}: {cause}") from None
    return orders, {each.name: each.tags for each in entries}


def _say_suite(suite: dict[str, Any], folder: Path, replay: str) -> None:
    goals, reached = suite["goals"], sum(each["goal_reached"] for each in suite["goals"])
    say(f"\n{reached} of {counted(len(goals), 'goal')} reached:", "bold")
    for each in goals:
        if each["goal_reached"]:
            say(f"  yes  {each['goal']} ({counted(each['actions_to_goal'], 'action')})", "green")
        else:
            say(f"  no   {each['goal']}", "red")
    say(f"Report      {short_path(folder / 'report.html')}")
    say(f"Defects     {suite['defects']}")
    say(f"Replay      {replay}")
