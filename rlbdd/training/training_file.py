"""A training file: round by round, how many instances of each site's tasks are searched."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from rlbdd.config.compose import composed
from rlbdd.config.order import Order
from rlbdd.config.selections import Name, Tasks, last_of_each, read_selection_file, tasks_of
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, Format
from rlbdd.core.schemas import Strict
from rlbdd.run.plan import Plan
from rlbdd.sites.generated.site import GENERATED, GeneratedSite

_GENERATED = {
    "_target_": f"{GeneratedSite.__module__}.{GeneratedSite.__name__}",
    "tasks": {"any": {"goal": "Do what the site asks"}},
}


class Hindsight(Strict):
    surveys: dict[Name, NonNegativeInt] = Field(min_length=1)  # the browser actions of each
    goals: str | None = None  # a folder with SITE.txt, from the training file's own
    passes: PositiveInt = 2  # each takes the wrong turns of the last one's weights


class TrainingFile(Strict):
    format: Format = FORMAT
    hindsight: Hindsight | None = None  # before the rounds
    rounds: list[dict[Name, PositiveInt]] = Field(default_factory=list)
    tasks: dict[Name, Tasks] = Field(default_factory=dict)  # else all that are not reserved
    updates: PositiveInt = 3000  # of the network, after each round
    shares: dict[Name, PositiveFloat] = Field(default_factory=dict)  # of those; else 1
    settings: list[str] = Field(default_factory=list)
    settings_of: dict[Name, list[str]] = Field(default_factory=dict)  # one site's own

    @property
    def sites(self) -> list[str]:
        surveyed = self.hindsight.surveys if self.hindsight else {}
        return list(dict.fromkeys(site for each in (surveyed, *self.rounds) for site in each))

    def orders(self, site: str, config_dir: str | None) -> Iterator[Order]:
        """One for each of its tasks. Each is checked."""
        named = f"site={'web' if site == GENERATED else site}"
        settings = last_of_each([*self.settings, *self.settings_of.get(site, ())])
        resolve, choices = composed([named, *settings], config_dir)
        own = {"site": _GENERATED} if site == GENERATED else {}
        for task in tasks_of(self.tasks.get(site, "unreserved"), (resolve({}) | own)["site"]):
            order = Order(config=resolve({"task": task}) | own, choices=choices, out="")
            Plan.of(order).check_parts()
            if "hidden" not in order.config["agent"]:
                raise UsageError(f"agent={choices['agent']} has no network to train: drop it.")
            yield order


def read_training_file(path: Path) -> TrainingFile:
    file = read_selection_file(path, TrainingFile, "training", "`rounds` or `hindsight`")
    if not (file.rounds or file.hindsight):
        raise UsageError(f"{path} is no training: it needs `rounds` or `hindsight`.")
    if unknown := {*file.shares, *file.tasks, *file.settings_of} - set(file.sites):
        raise UsageError(f"{path}: {min(unknown)} is in no round: remove it.")
    if not all(file.rounds):
        raise UsageError(f"{path}: a round names no site: remove it.")
    return file
