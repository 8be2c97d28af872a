"""A study file: variants of the settings, each on the same tasks and seeds."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from pydantic import Field, NonNegativeInt, field_validator

from rlbdd.config.compose import composed
from rlbdd.config.order import Order
from rlbdd.config.selections import Name, Tasks, last_of_each, read_selection_file, tasks_of
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, Format
from rlbdd.core.schemas import Strict
from rlbdd.run.folder import RunFolder
from rlbdd.run.plan import Plan

_OWN_KEYS = re.compile(r"(site|task|seed|variant|out)=.*")


class StudyFile(Strict):
    format: Format = FORMAT
    config_dir: str | None = None  # from the file's own folder
    sites: dict[Name, Tasks] = Field(default_factory=dict)
    benchmark: str | None = None  # in place of `sites`: a table of tasks, from the file's folder
    seeds: list[NonNegativeInt] = Field(min_length=1)
    settings: list[str] = Field(default_factory=list)
    variants: dict[Name, list[str]] = Field(min_length=1)

    @field_validator("seeds")
    @classmethod
    def _differ(cls, seeds: list[int]) -> list[int]:
        if len(set(seeds)) < len(seeds):
            raise ValueError("a seed is there twice")
        return seeds

    def only(self, seeds: str | None) -> "StudyFile":
        known = {str(each): each for each in self.seeds}
        wanted = known if seeds is None else dict.fromkeys(seeds.replace(" ", "").split(","))
        if not wanted.keys() <= known.keys():
            raise UsageError(f"--seeds takes some of {','.join(known)}, with commas between them.")
        return self.model_copy(update={"seeds": [known[each] for each in wanted]})


def read_study(path: Path) -> StudyFile:
    study = read_selection_file(path, StudyFile, "study", "`sites`, `seeds` and `variants`")
    if bool(study.sites) == bool(study.benchmark):
        raise UsageError(f"{path} must name its tasks once: give either `sites` or `benchmark`.")
    return study


def orders(
    study: StudyFile, name: str, sweep: Path, overrides: Sequence[str], config_dir: str | None
) -> Iterator[Order]:
    """Seed by seed, so that a study that is cut short is still balanced. Each is checked."""
    cells = []
    for (site, wanted), (variant, own) in product(study.sites.items(), study.variants.items()):
        stated = (each.replace("{site}", site) for each in (*study.settings, *own))
        settings = [f"site={site}", *last_of_each([*stated, *overrides])]
        if own_key := next(filter(None, map(_OWN_KEYS.match, settings[1:])), None):
            raise UsageError(
                f"Remove {own_key[0]} from the settings: the study itself sets {own_key[1]}."
            )
        resolve, choices = composed(settings, config_dir)
        cells += [
            (site, task, variant, resolve, choices)
            for task in tasks_of(wanted, resolve({})["site"])
        ]
    for seed, (site, task, variant, resolve, choices) in product(study.seeds, cells):
        labels = {"seed": seed, "variant": variant} | ({"task": task} if task else {})
        config = resolve(labels)
        config["study"] = config["study"] or name
        folder = f"{site}-{task or 'default'}-{variant}-{seed}"
        order = Order(config=config, choices=choices, out=str(sweep / folder), sweep=str(sweep))
        try:
            _check(order, wholly=seed == study.seeds[0])
        except UsageError as error:
            raise UsageError(f"Variant {variant} on {site}: {error}") from None
        yield order


def _check(order: Order, wholly: bool) -> None:
    plan = Plan.of(order)
    if wholly:
        plan.check_parts()
    if Path(order.out, "summary.json").exists() and not RunFolder(Path(order.out)).was_run_with(
        plan.recorded
    ):
        raise UsageError(f"{order.out} was run with other settings: give another --out.")
