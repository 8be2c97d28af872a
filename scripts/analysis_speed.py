"""Time `rlbdd analyze` on 1,000 made-up runs: 10 arms, 10 tasks and 10 seeds.

usage: python scripts/analysis_speed.py [--seeds N] [--keep DIR]      Run it on an idle machine.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.analysis.made_up import SKILLS, write_study

TARGET_SECONDS = 30
TASKS = [("shop", f"task_{'abcdefghij'[: n + 1]}") for n in range(10)]
ARMS = [agent for agent in SKILLS if agent != "scripted"] + [("cues", "dqn", 0.95)]
EDGES = 800  # as in the maze of a run that spends 1,500 actions
ANALYZE = (
    "import sys, pathlib; from rlbdd.analysis.command import analyze; "
    "analyze(pathlib.Path(sys.argv[1]))"
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--keep", type=Path, help="write the runs here, and leave them")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_study(
            arguments.keep or Path(scratch), ARMS, TASKS, arguments.seeds, edges=EDGES
        )
        began = time.perf_counter()
        # A process of its own, so that the imports are timed too.
        said = subprocess.check_output([sys.executable, "-c", ANALYZE, folder], text=True)
        seconds = time.perf_counter() - began
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(said.splitlines()[0])  # the runs must have finished, or there was little to analyse
    cpu = used.ru_utime + used.ru_stime
    print(f"{seconds:.1f} s, and {cpu:.1f} s of CPU. The target is {TARGET_SECONDS} s.")
    return int(seconds > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
