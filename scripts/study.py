"""Run a study from experiments/ and write its table to results/. It resumes where it stopped.

usage: python scripts/study.py experiments/NAME.yaml [--jobs N] [--runs FOLDER]
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf

from rlbdd.config import CONF
from rlbdd.run.settings import build
from rlbdd.sites import Site

ROOT = Path(__file__).resolve().parents[1]
FROM_SUMMARY = (
    "goal_reached", "verified", "actions_to_goal", "actions", "explore_seconds", "successes",
    "false_successes", "states", "scenarios", "unverified_scenarios", "defects",
)  # fmt: skip
Cell = dict[str, Any]


def site_config(name: str) -> dict[str, Any]:
    with initialize_config_dir(str(CONF), version_base=None):
        config: Any = OmegaConf.to_container(compose(overrides=[f"+site={name}"]).site)
    return dict(config)


def cells(study: dict[str, Any], sites: dict[str, Any]) -> Iterator[Cell]:
    """Seed by seed, so that a study that is cut short is still balanced."""
    for seed, name, variant in product(study["seeds"], study["sites"], study["variants"]):
        tasks = sites[name]["tasks"]
        unreserved = [task for task in tasks if not tasks[task].get("reserved")]
        for task in unreserved if study["tasks"] == "unreserved" else [sites[name]["default_task"]]:
            yield {"site": name, "task": task, "variant": variant, "seed": seed}


def replays_passed(config: dict[str, Any], folder: Path, times: int) -> int:
    """Under plain behave, against a newly started site that is reset before each."""
    settings = {key: value for key, value in config.items() if "task" not in key}
    site: Site = build("site", settings)
    passed = 0
    with site:
        behave = [sys.executable, "-m", "behave", "features", "-D", f"base_url={site.url}"]
        for attempt in range(times):
            site.reset()
            with (folder / f"replay-{attempt}.log").open("w") as log:
                environment = os.environ | {"RLBDD_PASSWORD": site.password or ""}
                done = subprocess.run(behave, cwd=folder, env=environment, stdout=log, stderr=log)
            passed += done.returncode == 0
    return passed


def measure(study: dict[str, Any], sites: dict[str, Any], runs: Path, cell: Cell) -> Cell:
    folder = runs / "{site}-{task}-{variant}-{seed}".format_map(cell)
    if (kept := folder / "row.json").exists():
        return dict(json.loads(kept.read_text()))
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "summary.json").exists():
        settings = [f"{key}={cell[key]}" for key in ("site", "task", "seed")]
        settings += [*study["settings"], *study["variants"][cell["variant"]], f"out='{folder}'"]
        with (folder / "log.txt").open("a") as log:
            command = [sys.executable, str(ROOT / "run.py"), *settings]
            subprocess.run(command, stdout=log, stderr=log)
    if not (folder / "summary.json").exists():
        print(f"failed: see {folder / 'log.txt'}", flush=True)
        return cell | {"failed": True}
    summary = json.loads((folder / "summary.json").read_text())
    with (folder / "episodes.csv").open() as episodes:
        stored = sum(row["stored"] == "1" for row in csv.DictReader(episodes))
    greedy, times = summary["greedy"] or {}, study.get("replays", 0) * bool(summary["scenarios"])
    row = cell | {key: summary[key] for key in FROM_SUMMARY}
    row |= {
        "episodes_that_stored": stored,
        "greedy_actions": greedy["actions"] if greedy.get("verified") else None,
        "replays": times,
        "replays_passed": times and replays_passed(sites[cell["site"]], folder, times),
        "failed": summary["interrupted"],
    }
    kept.write_text(json.dumps(row))
    print(*cell.values(), "->", row["actions_to_goal"], flush=True)
    return row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--runs", type=Path, default=ROOT / "runs")
    options = parser.parse_args()
    study = yaml.safe_load(options.study.read_text())
    sites = {name: site_config(name) for name in study["sites"]}
    work = partial(measure, study, sites, options.runs.resolve() / options.study.stem)
    with ThreadPoolExecutor(options.jobs) as pool:
        rows = list(pool.map(work, cells(study, sites)))
    rows.sort(key=lambda row: (row["site"], row["task"], row["variant"], row["seed"]))
    with (ROOT / "results" / f"{options.study.stem}.csv").open("w") as table:
        writer = csv.DictWriter(table, list(max(rows, key=len)), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
