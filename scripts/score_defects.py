"""Match the reports of runs to the planted defects, and count the rest.

usage: python scripts/score_defects.py FOLDER [--csv FILE] [--details]

It reads every run under FOLDER, also those of scripts/rivals. A report is true if it fits a defect
that was planted in its run. A second report of one defect is counted apart, and against precision.
"""

import argparse
import csv
import json
from pathlib import Path
from typing import Any

from rlbdd.sites.planted.catalogue import chosen


def score(folder: Path) -> dict[str, Any]:
    summary, found = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("summary", "defects")
    )
    config = folder / "config.json"
    site, _, is_planted = summary["site"].partition("+")
    stated = json.loads(config.read_bytes())["site"] if config.exists() else {"defects": "main"}
    planted = chosen(site, stated["defects"]) if is_planted else []
    matched: dict[str, str] = {}
    repeated, unmatched = [], []
    for report in found["defects"]:
        fitting = [each.name for each in planted if each.is_reported_by(report)]
        # One report is the finding of one defect, however many it fits.
        if name := next((each for each in fitting if each not in matched), None):
            matched[name] = report["message"]
        else:
            (repeated if fitting else unmatched).append(report["message"])
    return {
        "site": site,
        "set": stated["defects"] if is_planted else "clean",
        "agent": summary["agent"],
        "seed": summary["seed"],
        "actions": summary["actions"],
        "seconds": round(summary["seconds"]),
        "planted": len(planted),
        "found": len(matched),
        "reports": len(found["defects"]),
        "repeated": repeated,
        "unmatched": unmatched,
        "missed": [each.name for each in planted if each.name not in matched],
        "matched": [f"{name}: {message}" for name, message in matched.items()],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--csv", type=Path)
    parser.add_argument("--details", action="store_true", help="list the reports and the misses")
    options = parser.parse_args()
    summaries = sorted(each for each in options.folder.rglob("summary.json"))
    rows = [score(each.parent) for each in summaries if "earlier" not in each.parts]
    if not rows:
        parser.error(f"{options.folder} holds no finished run")
    for row in rows:
        print(
            "{site} {set} {agent} {seed}: {found} of {planted} found in {reports} reports, "
            "{actions} actions, {seconds} s".format(**row)
        )
        for key in ("matched", "repeated", "unmatched", "missed") if options.details else ():
            print(*(f"    {key}: {each}\n" for each in row[key]), sep="", end="")
    if options.csv:
        with options.csv.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            for row in rows:
                lists = {
                    key: " | ".join(each) for key, each in row.items() if isinstance(each, list)
                }
                writer.writerow(row | lists)


if __name__ == "__main__":
    main()
