"""Run the written cases on their clean sites and against their planted defects, and score them.

usage: python scripts/check_cases.py [PATTERN...] [--out DIR] [--csv FILE] [--with=ARGUMENT]...

The cases are listed in experiments/cases/index.yaml; a pattern picks by file or by set.
The same command resumes: it keeps the runs that are in DIR. `--with` is for `rlbdd check`.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import yaml
from tables import write_table

from rlbdd.sites.gitea import GiteaSite
from rlbdd.sites.ledger.site import Ledger
from rlbdd.sites.oscar import OscarSite

CASES = Path(__file__).parents[1] / "experiments" / "cases"
SITES = {"ledger": Ledger, "oscar": OscarSite, "gitea": GiteaSite}


def result_of(file: str, defect: str | None, folder: Path, more: list[str]) -> dict[str, Any]:
    """Through the command, as a user runs it. A clean site is reset before the replay."""
    if not (folder / "output.txt").exists():
        with SITES[Path(file).parts[0]](defects=[defect] if defect else None) as site:
            command = [sys.executable, "-m", "rlbdd", "check", str(CASES / file), "--url", site.url]
            command += ["--user", site.user, "--out", str(folder), "--no-replay", *more]
            environment = os.environ | {"RLBDD_PASSWORD": site.password}
            done = subprocess.run(command, env=environment, capture_output=True, text=True)
            if done.returncode == 2 or "Traceback" in done.stderr:
                sys.exit(f"{file}: {done.stderr}")
            if not defect and done.returncode == 0:
                site.reset()
                command = [*command[:3], "replay", str(folder / "features"), "--url", site.url]
                replay = subprocess.run(command, env=environment, capture_output=True, cwd=folder)
                name = "replay-failed.txt" if replay.returncode else "replay-passed.txt"
                (folder / name).write_bytes(replay.stdout + replay.stderr)
        (folder / "output.txt").write_text(done.stdout, encoding="utf-8")
    return dict(json.loads((folder / "check.json").read_bytes())["cases"][0])


def score(case: dict[str, Any], fails_at: int | None) -> Counter[str]:
    """Up to the step that should fail. A step that was skipped is neither grounded nor decided."""
    counts: Counter[str] = Counter()
    for step in case["steps"][:fails_at]:
        truth = "fail" if step["number"] == fails_at else "pass"
        done = (step.get("done") or {}).get("verdict")
        counts.update(steps=1, grounded=done == "pass" or done == truth)
        counts.update(timed="seconds" in step, milliseconds=round(1000 * step.get("seconds", 0)))
        if step["expectation"] or step.get("judged") or truth == "fail":
            verdict = step["verdict"]
            counts.update(expected=1, decided=verdict in ("pass", "fail"), right=verdict == truth)
    last = case["steps"][(fails_at or 0) - 1]["verdict"]
    counts["cases_right"] = int(last == "fail" if fails_at else case["verdict"] == "pass")
    return counts


def summary(rows: list[dict[str, Any]]) -> str:
    def share(part: str, whole: str) -> str:
        some, every = (sum(row[key] for row in rows) for key in (part, whole))
        return f"{some} of {every} ({some / max(every, 1):.0%})"

    clean = [row for row in rows if not row["defect"]]
    seconds = sum(row["milliseconds"] for row in rows) / 1000 / sum(row["timed"] for row in rows)
    return (
        f"grounded {share('grounded', 'steps')}, decided {share('decided', 'expected')}, "
        f"right {share('right', 'decided')}, {seconds:.2f} s a step; of {len(clean)} cases, "
        f"{sum(row['cases_right'] for row in clean)} pass when clean, "
        f"{sum(row['replays'] for row in clean)} replay, and "
        f"{sum(row['cases_right'] for row in rows if row['defect'])} fail at the planted step"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=[""])
    parser.add_argument("--out", type=Path, default=Path("runs/cases"))
    parser.add_argument("--csv", type=Path)
    parser.add_argument("--with", dest="more", action="append", default=[], metavar="ARGUMENT")
    options = parser.parse_args()
    rows = []
    for file, about in yaml.safe_load((CASES / "index.yaml").read_bytes()).items():
        if not any(each in file or each == about["set"] for each in options.patterns):
            continue
        for defect in (None, about["defect"]):
            folder = (options.out / Path(file).with_suffix("") / (defect or "clean")).resolve()
            case = result_of(file, defect, folder, options.more)
            counts = score(case, defect and about["fails_at"])
            keys = "steps grounded expected decided right timed milliseconds cases_right"
            row = {"set": about["set"], "case": file, "defect": defect, "verdict": case["verdict"]}
            row |= {key: int(counts[key]) for key in keys.split()}
            rows.append(row | {"replays": int((folder / "replay-passed.txt").exists())})
            marks = " ".join(step["verdict"] for step in case["steps"])
            print(f"{file}, {defect or 'clean'}: {marks}", flush=True)
    if not rows:
        parser.error("no case fits")
    groups: dict[str, list[dict[str, Any]]] = {}
    for row in rows:  # the bundled site is never pooled with real applications
        where = "ledger" if row["case"].startswith("ledger") else "real applications"
        groups.setdefault(f"{row['set']}, {where}", []).append(row)
    for name, group in groups.items():
        print(f"{name}: {summary(group)}")
    if options.csv:
        write_table(options.csv, rows)


if __name__ == "__main__":
    main()
