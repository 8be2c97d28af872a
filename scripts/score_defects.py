"""Match the reports of runs to the planted defects, and count the rest.

usage: python scripts/score_defects.py FOLDER [--csv FILE] [--details] [--early SECONDS]

It reads every run under FOLDER, also those of scripts/rivals. A report is true if it fits a defect
that was planted in its run. A second report of one defect is counted apart, and against precision.
`early` counts the found ones that were first met within so many seconds of exploring.
`opined` counts further planted defects that fit one of a model's `opinions`.
"""

import argparse
import csv
import json
from itertools import accumulate
from pathlib import Path
from typing import Any

from tables import write_table

from rlbdd.sites.planted.catalogue import chosen


def actions_within(folder: Path, seconds: float) -> int | None:
    """Those of the episodes that had ended by then. None for a tool that has no episodes."""
    if not (file := folder / "episodes.csv").exists():
        return None
    rows = list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))
    ends = zip(rows, accumulate(float(each["seconds"]) for each in rows), strict=True)
    return max((int(row["total_actions"]) for row, end in ends if end <= seconds), default=0)


def score(folder: Path, early: float = 60) -> dict[str, Any]:
    summary, found = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("summary", "defects")
    )
    config = folder / "config.json"
    site, _, is_planted = summary["site"].partition("+")
    stated = json.loads(config.read_bytes())["site"] if config.exists() else {"defects": "main"}
    planted = chosen(site, stated["defects"]) if is_planted else []
    matched: dict[str, str] = {}
    repeated, unmatched, found_at = [], [], []
    limit = actions_within(folder, early)
    for report in found["defects"]:
        fitting = [each.name for each in planted if each.is_reported_by(report)]
        # One report is the finding of one defect, however many it fits.
        if name := next((each for each in fitting if each not in matched), None):
            matched[name] = report["message"]
            found_at.append(report.get("found_at"))
        else:
            (repeated if fitting else unmatched).append(report["message"])
    opinions = [each | {"evidence": [each["quote"]]} for each in found.get("opinions", ())]
    missed = [each for each in planted if each.name not in matched]
    return {
        "site": site,
        "set": stated["defects"] if is_planted else "clean",
        "agent": summary.get("variant") or summary["agent"],
        "seed": summary["seed"],
        "actions": summary["actions"],
        "seconds": round(summary["seconds"]),
        "planted": len(planted),
        "found": len(matched),
        "early": None if limit is None else sum(each <= limit for each in found_at),
        "reports": len(found["defects"]),
        "opinions": len(opinions),
        "opined": sum(any(map(each.is_reported_by, opinions)) for each in missed),
        "repeated": repeated,
        "unmatched": unmatched,
        "missed": [each.name for each in missed],
        "matched": [f"{name}: {message}" for name, message in matched.items()],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--csv", type=Path)
    parser.add_argument("--details", action="store_true", help="list the reports and the misses")
    parser.add_argument("--early", type=float, default=60, metavar="SECONDS")
    options = parser.parse_args()
    summaries = sorted(each for each in options.folder.rglob("summary.json"))
    rows = [score(each.parent, options.early) for each in summaries if "earlier" not in each.parts]
    if not rows:
        parser.error(f"{options.folder} holds no finished run")
    for row in rows:
        print(
            "{site} {set} {agent} {seed}: {found} of {planted} found ({early} early) in {reports} "
            "reports, {actions} actions, {seconds} s".format(**row)
            + ", and {opined} more in {opinions} opinions".format(**row) * bool(row["opinions"])
        )
        for key in ("matched", "repeated", "unmatched", "missed") if options.details else ():
            print(*(f"    {key}: {each}\n" for each in row[key]), sep="", end="")
    if options.csv:
        lists = ("matched", "repeated", "unmatched", "missed")
        write_table(options.csv, [row | {it: " | ".join(row[it]) for it in lists} for row in rows])


if __name__ == "__main__":
    main()
