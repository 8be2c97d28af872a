"""What sharing a maze saves: actions to each goal in a suite, and with the goal alone.

usage: python scripts/suite_cost.py SITE... [--seeds N...] [--out DIR] [--csv FILE]

The goals are a site's unreserved tasks, in an order drawn from the seed, and the agent is the
default. Finished runs are kept.
"""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tables import write_table

from rlbdd.config.compose import composed

BUDGET = 150
SETTINGS = (
    "first=true",
    "routes=1",
    "mlflow.enabled=false",
    "trace.enabled=false",
    f"budget={BUDGET}",
)


def run(out: Path, mark: str, *settings: str) -> None:
    if not (out / mark).exists():
        command = [sys.executable, "-m", "rlbdd", "run", *SETTINGS, *settings, f"out={out}"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=False)


def actions(folder: Path) -> int:
    """A miss counts as the whole budget."""
    return json.loads((folder / "summary.json").read_bytes())["actions_to_goal"] or BUDGET


def measured(site: str, seed: int, out: Path) -> Iterator[dict[str, Any]]:
    tasks = composed([f"site={site}"], None)[0]({})["site"]["tasks"]
    names = [name for name, task in tasks.items() if not task.get("reserved")]
    random.Random(seed).shuffle(names)
    out.mkdir(parents=True, exist_ok=True)
    (goals := out / "goals.txt").write_text("\n".join(names), encoding="utf-8")
    common = (f"site={site}", f"seed={seed}")
    run(out / "suite", "suite.json", *common, f"goals={goals}")
    for position, name in enumerate(names, 1):
        run(out / name, "summary.json", *common, f"task={name}")
        costs = {"alone": actions(out / name), "in_suite": actions(out / "suite/goals" / name)}
        yield {"site": site, "seed": seed, "position": position, "task": name, **costs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="+")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--out", type=Path, default=Path("runs/suite_cost"))
    parser.add_argument("--csv", type=Path)
    options, rows = parser.parse_args(), []
    for site in options.sites:
        for seed in options.seeds:
            rows += measured(site, seed, options.out / site / str(seed))
        later = [each for each in rows if each["site"] == site and each["position"] > 1]
        alone, shared = (sum(each[key] for each in later) for key in ("alone", "in_suite"))
        print(f"{site}: {len(later)} later goals took {alone} actions alone, {shared} in a suite")
    if options.csv:
        write_table(options.csv, rows)


if __name__ == "__main__":
    main()
