"""Time experiments/throughput.yaml with one job and with two.

usage: python scripts/throughput.py      Run it on an idle machine.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

STUDY = Path(__file__).resolve().parents[1] / "experiments/throughput.yaml"


def measure(jobs: int) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rlbdd", "study", STUDY, "--jobs", str(jobs)]
        began = time.monotonic()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        seconds = time.monotonic() - began
        runs = [json.loads(each.read_text()) for each in Path(folder).glob("runs/*/*/summary.json")]
    rates, outside = defaultdict(list), defaultdict(list)
    for run in runs:
        rates[run["variant"]].append(run["actions"] / run["explore_seconds"])
        kind = "with a scenario to shrink" if run["scenarios"] else "with none"
        outside[kind].append(run["seconds"] - run["explore_seconds"])
    return {
        "jobs": jobs,
        "actions a second, whole study": round(sum(run["actions"] for run in runs) / seconds, 1),
        "in the loop": {name: round(median(each), 1) for name, each in rates.items()},
        "seconds outside it": {
            name: [round(one, 1) for one in each] for name, each in outside.items()
        },
    }


if __name__ == "__main__":
    for count in (1, 2):
        print(json.dumps(measure(count)), flush=True)
