"""Heal scenarios on the redesigned ledger, and on the broken one.

usage: python scripts/heal_benchmark.py FOLDER [--csv FILE] [--only GLOB]...

A case is named PART/SCENARIO/CHANGE, and the same command resumes. Healing gets no reset command.
  redesign  A task's scenario against each change, and against all. It is healed if the new text
            passes on fresh data, and the ledger's data then passes the task's check.
  broken    A scenario of heal_regressions.feature against its defect, alone and with all changes.
  control   The same scenario with no defect.
  goal      A task's scenario with its When taken out, and only its first Then.
"""

import argparse
import atexit
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml
from tables import write_table

from rlbdd.bdd.feature import read_feature
from rlbdd.bdd.files import read_features
from rlbdd.browser.access import Access
from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.heal.flags import BUDGET
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from rlbdd.sites.ledger.site import Ledger
from rlbdd.sites.planted.ledger.redesigns import changes_by_redesign

HERE = Path(__file__).parent
TASKS = yaml.safe_load((HERE.parent / "conf/site/tasks/invoicing.yaml").read_bytes())["tasks"]
TIMEOUT = 2


@dataclass(frozen=True)
class Case:
    part: str
    scenario: str
    redesign: str
    text: str

    @property
    def name(self) -> str:
        return f"{self.part}/{self.scenario}/{self.redesign or 'none'}"


def written(folder: Path, task: str) -> str:
    out = folder / "written" / task
    if not any(out.glob("features/*.feature")):
        command = [sys.executable, "-m", "rlbdd", "run", "site=ledger", "agent=scripted"]
        command += ["mlflow.enabled=false", "trace.enabled=false", f"task={task}", f"out={out}"]
        subprocess.run(command, capture_output=True, check=True)
    return next(out.glob("features/*.feature")).read_text(encoding="utf-8")


def cases(folder: Path) -> Iterator[Case]:
    for task in (name for name, stated in TASKS.items() if not stated.get("reserved")):
        text = written(folder, task)
        for change in (*changes_by_redesign(), "all"):
            yield Case("redesign", task, change, text)
        yield Case("goal", task, "", re.sub(r"(?s) +When .*?( +Then [^\n]*\n).*", r"\1", text))
    head, *scenarios = (HERE / "heal_regressions.feature").read_text("utf-8").split("  Scenario: ")
    for scenario in scenarios:
        for part in ("control", "broken"):
            for change in ("", "all"):
                yield Case(part, scenario.split()[0], change, f"{head}  Scenario: {scenario}")


def stored(folder: Path, name: str) -> dict[str, Any]:
    path = folder / name / "row.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def measure(case: Case, folder: Path, session: Session) -> dict[str, Any]:
    """As `rlbdd heal` would, but in one browser for all cases."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "old.feature").write_text(case.text, encoding="utf-8")
    (file,) = read_features([folder / "old.feature"])
    defects = [case.scenario] if case.part == "broken" else None
    with Ledger(defects=defects, redesign=case.redesign) as site:
        session.browser.access = Access(site.url, password=site.password)
        healing = FileHealing(
            HealingSite(session, Site("web", site.url), BUDGET), PastRepairs(), file
        )
        (result,) = (healing.results[number] for number in healing)
        is_right: bool | None = None
        if (text := healing.file.text) != case.text:
            (folder / "new.feature").write_text(text, encoding="utf-8")
            check = TASKS.get(case.scenario, {}).get("check")
            _, failure = HealingSite(session, site, 0).replay(read_feature(text)[0])
            is_right = not failure and (not check or site.count(check) == 1)
    return {
        "part": case.part,
        "scenario": case.scenario,
        "redesign": case.redesign,
        "status": result.status,
        "verified": is_right,
        "actions": result.actions,
        "changes": len(result.changes),
        "cause": result.cause if result.failed else "",
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--csv", type=Path)
    parser.add_argument("--only", metavar="GLOB", action="append", help="such as 'redesign/*/all'")
    options = parser.parse_args()
    session, rows = Setup("http://127.0.0.1", timeout=TIMEOUT).session(), []
    atexit.register(session.browser.close)
    for case in cases(options.folder):
        if not any(fnmatchcase(case.name, glob) for glob in options.only or "*"):
            continue
        if not (row := stored(options.folder, case.name)):
            row = measure(case, options.folder / case.name, session)
            (options.folder / case.name / "row.json").write_text(json.dumps(row))
            print(case.name, *list(row.values())[3:], flush=True)
        rows.append(row)
    for (part, status, verified), count in sorted(
        Counter((row["part"], row["status"], str(row["verified"])) for row in rows).items()
    ):
        print(f"{count:4} {part}: {status}, verified: {verified}")
    if options.csv and rows:
        write_table(options.csv, rows)


if __name__ == "__main__":
    main()
