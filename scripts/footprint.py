"""Run a command, and report its wall time and the memory of all its processes together.

usage: python scripts/footprint.py COMMAND...      Linux only. Run it on an idle machine.
Memory is the proportional set size, so pages that processes share count once.
"""

import subprocess
import sys
import time
from contextlib import suppress

import psutil

SAMPLE_SECONDS = 2.0
PARTS = 10


def megabytes(root: psutil.Process) -> float:
    total = 0
    with suppress(psutil.Error):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
    return total / 1e6


def main() -> None:
    began, samples = time.monotonic(), []
    command = subprocess.Popen(sys.argv[1:])
    while command.returncode is None:
        samples.append(megabytes(psutil.Process(command.pid)))
        with suppress(subprocess.TimeoutExpired):
            command.wait(SAMPLE_SECONDS)
    seconds, size = time.monotonic() - began, max(len(samples) // PARTS, 1)
    peaks = [round(max(samples[at : at + size])) for at in range(0, len(samples), size)]
    print(f"status {command.returncode}, {seconds:.1f} s, peak {max(peaks)} MB; over time: {peaks}")


if __name__ == "__main__":
    main()
