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

GRACE_SECONDS = 1.0


def end_group(group: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGTERM)
        deadline = time.monotonic() + GRACE_SECONDS
        while time.monotonic() < deadline:
            os.killpg(group, 0)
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
