"""Child processes that never outlive this one, even when it is killed."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path


class Tether:
    """On `cut`, or when this process dies: end a process, run a command, remove a folder.

    `process` must lead its own group (`start_new_session=True`), which also keeps the
    terminal's Ctrl-C from reaching it while a run is still saving what it found.
    Every user of the machine can read `command`, so its secrets go in `variables`.
    """

    def __init__(
        self,
        process: subprocess.Popen[bytes] | None = None,
        command: Sequence[str] = (),
        folder: Path | None = None,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        self._process, self.folder = process, folder
        orders = {
            "group": process and process.pid,
            "command": list(command),
            "folder": folder and str(folder),
        }
        reaper = Path(__file__).with_name("reaper.py")
        self._reaper = subprocess.Popen(
            [sys.executable, "-I", "-S", str(reaper), json.dumps(orders)],
            env={**os.environ, **(variables or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def cut(self) -> None:
        """Clean up now and wait until it is done. Safe to call twice."""
        if self._reaper.returncode is not None:
            return
        if self._process:
            # An uncollected child would look alive to the reaper for its whole grace period.
            threading.Thread(target=self._process.wait, daemon=True).start()
        self._reaper.communicate()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@cache
def end_with_parent() -> None:
    """joblib's processes would go on with their runs after the sweep was killed."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
