"""Waits for its parent to let go or die, then ends what the parent started.

Run as a script by `rlbdd.core.processes.Tether`; it imports only the standard library.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

GRACE_SECONDS = 1.0


def is_running(group: int) -> bool:
    """Dead processes do not count, where /proc tells: a container may never collect them."""
    os.killpg(group, 0)
    if sys.platform != "linux":
        return True
    for path in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):
            fields = (path / "stat").read_bytes().rpartition(b")")[2].split()
            state, its_group, threads = fields[0], int(fields[2]), int(fields[17])
            if its_group == group and (state != b"Z" or threads > 1):
                return True
    return False


def end_group(group: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGTERM)
        deadline = time.monotonic() + GRACE_SECONDS
        while time.monotonic() < deadline and is_running(group):
            time.sleep(0.01)
        os.killpg(group, signal.SIGKILL)


def main() -> None:
    orders = json.loads(sys.argv[1])
    sys.stdin.read()  # returns when the parent closes the pipe, or is killed
    if orders["group"]:
        end_group(orders["group"])
    if orders["command"]:
        subprocess.run(orders["command"], check=False)
    if orders["folder"]:
        shutil.rmtree(orders["folder"], ignore_errors=True)


if __name__ == "__main__":
    main()
