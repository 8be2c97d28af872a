"""Start, reset and stop a private copy of the sync server."""

import os
import shutil
import socket
import sqlite3
import subprocess
import time
from collections.abc import Mapping
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any

import requests

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.sites.actual.budget import load_budget
from rlbdd.sites.actual.checks import RECORDS
from rlbdd.sites.databases import connect, copy_database, count_records
from rlbdd.sites.environments import (
    cached,
    conda_program,
    copy_source,
    folder_contents,
    node_modules,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite

SOURCE = Path(__file__).with_name("server")
OLDEST_NODE = 22
CONDA_NODE = "nodejs=24.16.0"
ACCOUNTS = "server-files/account.sqlite"
BUDGETS = "user-files"
# The browser sends a change a second after making it.
SYNC_SECONDS = 5.0


class ActualSite(LocalSite):
    application = "actual"
    account = "owner"  # Actual asks only for a password

    def start(self) -> None:
        with self._listen() as listener:
            node = _node()
            modules = node_modules("actual", SOURCE, node)
            # The budget opens on this month, so that is where its transactions are.
            inputs = [f"{modules} {date.today():%Y-%m}".encode(), *folder_contents(SOURCE)]
            server = cached(
                "actual-server", inputs, lambda folder: ActualSite()._seed(node, modules, folder)
            )
            self._make_data_folder()
            shutil.copytree(server / "data", self._data, dirs_exist_ok=True)
            self._serve_budgets(node, server, listener)
        self._seeded = server / "data"
        self._counted: dict[str, int] = {}
        _sign_out(self._data)
        copy_database(self._data / ACCOUNTS, self._data / "start.db")

    def reset(self) -> None:
        # Signing out comes first, or a page that is still open would send its changes again.
        copy_database(self._data / "start.db", self._data / ACCOUNTS)
        shutil.rmtree(self._data / BUDGETS, ignore_errors=True)
        shutil.copytree(self._seeded / BUDGETS, self._data / BUDGETS, dirs_exist_ok=True)
        (self._data / "opened").unlink(missing_ok=True)
        self._counted.clear()

    def count(self, check: Mapping[str, Any]) -> int:
        """While a browser has the budget open, wait a little for the count to rise."""
        deadline = time.monotonic() + SYNC_SECONDS * (self._data / "opened").exists()
        earlier = self._counted.get(repr(check), 0)
        while (found := self._count_now(check)) <= earlier and time.monotonic() < deadline:
            time.sleep(0.1)
        self._counted[repr(check)] = found
        return found

    def _count_now(self, check: Mapping[str, Any]) -> int:
        with connect(self._data / ACCOUNTS) as accounts:
            query = "SELECT id, group_id FROM files WHERE NOT deleted AND encrypt_meta IS NULL"
            files = accounts.execute(query).fetchall()
        folder, found = self._data / BUDGETS, 0
        for file, group in files:
            with closing(sqlite3.connect(":memory:")) as budget:
                load_budget(budget, folder / f"file-{file}.blob", folder / f"group-{group}.sqlite")
                found += count_records(budget, RECORDS, check)
        return found

    def _seed(self, node: Path, modules: Path, folder: Path) -> None:
        say(f"Creating Actual's budget, once, in {folder}")
        copy_source(SOURCE, folder)
        (folder / "node_modules").symlink_to(modules)
        try:
            self._make_data_folder()
            self._serve_budgets(node, folder, self._listen())
            (self._data / "client").mkdir()
            run_step(
                [node, folder / "seed.mjs", self.url, self._data / "client"],
                "Could not seed Actual",
                rebuild_remedy("actual"),
                env={
                    "RLBDD_PASSWORD": self.password,
                    "TZ": os.environ.get("TZ", ":/etc/localtime"),
                },
            )
            _sign_out(self._data)
            with connect(self._data / ACCOUNTS) as accounts:
                accounts.execute("DELETE FROM auth")  # each start sets a password of its own
            skipped = shutil.ignore_patterns("client", "opened", "server.log")
            shutil.copytree(self._data, folder / "data", ignore=skipped)
        finally:
            self.stop()

    def _serve_budgets(self, node: Path, server: Path, listener: socket.socket) -> None:
        # None of the caller's ACTUAL_ or NODE_ variables applies.
        env = {"ACTUAL_DATA_DIR": str(self._data), "NODE_ENV": "production"}
        self._serve([node, server / "serve.mjs"], listener, "/health", cwd=self._data, env=env)
        with requests.Session() as api:
            api.trust_env = False
            fields = {"password": self.password}
            answer = api.post(f"{self.url}/account/bootstrap", json=fields, timeout=60)
        if not answer.ok:
            raise UsageError(
                f"Actual took no password ({answer.text[:200]}): {rebuild_remedy('actual')}."
            )


def _sign_out(data: Path) -> None:
    with connect(data / ACCOUNTS) as accounts:
        accounts.execute("DELETE FROM sessions")


def _node() -> Path:
    """The user's Node.js if it is new enough, else conda-forge's."""
    if own := shutil.which("node"):
        version = subprocess.run([own, "--version"], capture_output=True, text=True).stdout
        major = version.removeprefix("v").partition(".")[0]
        if major.isdigit() and int(major) >= OLDEST_NODE:
            return Path(own)
    return conda_program("node", CONDA_NODE, f"put Node.js {OLDEST_NODE} or later on PATH")
