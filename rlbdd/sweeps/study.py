"""A study file: variants of the settings, each on the same tasks and seeds."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, StringConstraints, field_validator

from rlbdd.config import composed
from rlbdd.documents import naming, value_of, yaml_document
from rlbdd.errors import UsageError
from rlbdd.goal.task import Strict
from rlbdd.run.folder import RunFolder
from rlbdd.run.order import Order
from rlbdd.run.plan import Plan
from rlbdd.run.settings import Model, checked
from rlbdd.text_files import read_text

FORMAT = 1
_OWN_KEYS = re.compile(r"(site|task|seed|variant|out)=.*")
Name = Annotated[str, StringConstraints(pattern=r"^[\w.+ -]+$")]
Tasks = Literal["default", "unreserved", "reserved"] | Annotated[list[Name], Field(min_length=1)]


class Study(Strict):
    format: int = FORMAT
    config_dir: str | None = None  # from the file's own folder
    sites: dict[Name, Tasks] = Field(min_length=1)
    seeds: list[NonNegativeInt] = Field(min_length=1)
    settings: list[str] = Field(default_factory=list)
    variants: dict[Name, list[str]] = Field(min_length=1)

    @field_validator("seeds")
    @classmethod
    def _differ(cls, seeds: list[int]) -> list[int]:
        if len(set(seeds)) < len(seeds):
            raise ValueError("a seed is there twice")
        return seeds

    def only(self, seeds: str | None) -> "Study":
        known = {str(each): each for each in self.seeds}
        wanted = known if seeds is None else dict.fromkeys(seeds.replace(" ", "").split(","))
        if not wanted.keys() <= known.keys():
            raise UsageError(f"--seeds takes some of {','.join(known)}, with commas between them.")
        return self.model_copy(update={"seeds": [known[each] for each in wanted]})


def read_study(path: Path) -> Study:
    return read_file(path, Study, "study", "`sites`, `seeds` and `variants`")


def read_file(path: Path, model: type[Model], kind: str, keys: str) -> Model:
    with naming(path):
        stated = value_of(yaml_document(read_text(path), lambda keys: False))
    if not isinstance(stated, dict):
        raise UsageError(f"{path} is no {kind}: it needs {keys}.")
    if stated.get("format", FORMAT) != FORMAT:
        raise UsageError(f"{path} is of format {stated['format']}, from a later rlbdd: upgrade.")
    try:
        return checked(model, stated)
    except UsageError as error:
        raise UsageError(f"{path}: {error}") from None


def tasks_of(wanted: Tasks, site: dict[str, Any]) -> Sequence[str | None]:
    if isinstance(wanted, list):
        return wanted
    if wanted == "default":
        return [None]
    tasks = site.get("tasks") or {}
    found = [name for name in tasks if bool(tasks[name].get("reserved")) == (wanted == "reserved")]
    if not found:
        raise UsageError(f"A site of the study has no {wanted} tasks: name those that it has.")
    return found


def last_of_each(overrides: Sequence[str]) -> list[str]:
    return list({each.partition("=")[0]: each for each in overrides}.values())


def orders(
    study: Study, name: str, sweep: Path, overrides: Sequence[str], config_dir: str | None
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
