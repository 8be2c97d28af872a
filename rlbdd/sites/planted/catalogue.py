"""The list of a site's planted defects, and how a report is matched to one."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import PositiveInt

from rlbdd.browser.urls import path_of
from rlbdd.core.errors import UsageError
from rlbdd.core.schemas import Strict

DefectChoice = str | Sequence[str] | None  # `site.defects`: a set's name, or names of defects
SETS = ("main", "held_out")


class Planted(Strict):
    name: str
    about: str
    # WebTestPilot's four kinds, and failures that the browser itself reports.
    kind: Literal["wrong result", "visual", "dead control", "wrong navigation", "crash"]
    depth: PositiveInt  # actions on the shortest known way to it, opening the start page included
    route: str  # that way, as Gherkin actions from the start page
    where: re.Pattern[str]  # fits the path of a report's `url`, or one of its `pages`
    says: re.Pattern[str]  # fits its `message`, or a line of its `evidence`
    set: Literal["main", "held_out"] = "main"
    source: str = ""  # the public bug report that it is modelled on

    def is_reported_by(self, report: Mapping[str, Any]) -> bool:
        paths = [path_of(report["url"]), *report.get("pages", ())]
        texts = [report["message"], *report.get("evidence", ())]
        return any(map(self.where.search, paths)) and any(map(self.says.search, texts))


@cache
def catalogue(site: str) -> tuple[Planted, ...]:
    """Those of `SITE.yaml` and `SITE.held_out.yaml` beside this file."""
    files = sorted(Path(__file__).parent.glob(f"{site}.*yaml"))
    listed = [each for file in files for each in yaml.safe_load(file.read_bytes()).items()]
    return tuple(Planted(name=name, **stated) for name, stated in listed)


def chosen(site: str, choice: DefectChoice) -> list[Planted]:
    known = {each.name: each for each in catalogue(site)}
    if in_set := [each for each in known.values() if each.set == choice]:
        return in_set
    names = [choice] if isinstance(choice, str) else list(choice or ())
    if unknown := [name for name in names if name not in known]:
        raise UsageError(
            f"Site {site} has no planted defect {unknown[0]}: "
            f"set site.defects to main, or to a list out of {', '.join(known) or 'none'}."
        )
    return [known[name] for name in dict.fromkeys(names)]
