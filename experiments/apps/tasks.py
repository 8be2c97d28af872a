"""Finds an application's split and its tasks."""

from collections.abc import Sequence

from rlbdd.config.compose import APPS, composed
from rlbdd.config.order import Order
from rlbdd.core.errors import UsageError
from rlbdd.run.plan import Plan


def split_of(site: str) -> str:
    if not (file := next(APPS.glob(f"*/site/{site}.yaml"), None)):
        raise UsageError(f"There is no application {site} in {APPS}: correct the name.")
    return file.parents[1].name


def is_sealed(site: str) -> bool:
    return (APPS / "sealed" / "site" / f"{site}.yaml").exists()


def plans_of(site: str, names: Sequence[str] = (), config_dir: str | None = None) -> list[Plan]:
    """Of the named tasks, or else of all that have a `kind`; failing those, a `route`."""
    resolve, choices = composed([f"site={site}"], config_dir)
    stated = resolve({})["site"].get("tasks") or {}
    kinds, routes = ([it for it in stated if key in stated[it]] for key in ("kind", "route"))
    if not (names := names or kinds or routes):
        raise UsageError(f"{site} has no task with a route: write one, or name another site.")
    return [
        Plan.of(Order(config=resolve({"task": name}), choices=choices, out="")) for name in names
    ]
