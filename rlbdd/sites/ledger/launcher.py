"""Runs the ledger in a process of its own."""

import os
import select
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import rlbdd
from rlbdd.core.errors import UsageError
from rlbdd.core.processes import Tether
from rlbdd.sites.ledger.api import DEMO_PASSWORD

START_SECONDS = 30


class LedgerLauncher:
    default_password = DEMO_PASSWORD

    def __init__(self, port: int | None = None, changes: Sequence[str] = ()) -> None:
        """`changes` are the names of planted defects and of redesigns."""
        self._port = port
        self._program = (
            ["rlbdd.sites.planted.ledger", ",".join(changes)] if changes else ["rlbdd.sites.ledger"]
        )
        self._tether: Tether | None = None

    def start(self, user: str, password: str) -> str:
        folder = Path(tempfile.mkdtemp(prefix="rlbdd-ledger-"))
        log = folder / "server.log"
        command = [sys.executable, "-P", "-m", *self._program, f"--user={user}"]
        command += [f"--port={self._port or 0}", f"--database={folder / 'ledger.sqlite'}"]
        settings = {"RLBDD_PASSWORD": password, "PYTHONPATH": str(Path(rlbdd.__file__).parents[1])}
        with log.open("wb") as errors:
            process = subprocess.Popen(
                command,
                env=os.environ | settings,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
                start_new_session=True,
            )
        self._tether = Tether(process, folder=folder)
        assert process.stdout
        with process.stdout as output:
            ready, _, _ = select.select([output], [], [], START_SECONDS)
            url = output.readline().decode().strip() if ready else ""
        if not url:
            cause = (log.read_text(errors="replace").splitlines() or ["no answer"])[-1]
            remedy = "choose another site.port, or set it to null" if self._port else "try again"
            raise UsageError(f"The ledger did not start ({cause}): {remedy}.")
        return url

    def stop(self) -> None:
        if self._tether:
            self._tether.cut()
