"""Start, reset and read a private copy of Vendure, whose database is in its server's memory."""

import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

import requests

from rlbdd.core.console import say
from rlbdd.sites.actual.site import CONDA_NODE
from rlbdd.sites.data import Data
from rlbdd.sites.databases import data_in
from rlbdd.sites.environments import (
    cached,
    conda_program,
    folder_contents,
    node_modules,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite

SOURCE = Path(__file__).with_name("server")
LISTEN_ON_STDIN = Path(__file__).parents[2] / "listen_on_stdin.cjs"


class VendureSite(LocalSite):
    application, account = "vendure", "manager"
    bookkeeping = (
        "session",
        "history_entry",
        "search_index_item",
        "user.lastLogin",
        "*.createdAt",
        "*.updatedAt",
    )

    def start(self) -> None:
        with self._listen() as listener:
            node = conda_program("node", CONDA_NODE, "choose another application")
            modules = node_modules(self.application, SOURCE, node)
            self._secret = secrets.token_hex(16)
            env = {
                "NODE_ENV": "production",
                "NODE_PATH": str(modules),
                "TZ": "UTC",
                "VENDURE_DISABLE_TELEMETRY": "true",
                "RLBDD_PASSWORD": self.password,
                "SHOP_SECRET": self._secret,
            }

            def seed(folder: Path) -> None:
                say(f"Creating Vendure's database, once, in {folder}")
                command = [node, SOURCE / "seed.cjs", folder / "shop.sqlite"]
                remedy = rebuild_remedy(self.application)
                run_step(command, "Could not seed Vendure", remedy, cwd=folder, env=env)

            seeded = cached("vendure-shop", [os.fsencode(modules), *folder_contents(SOURCE)], seed)
            self._make_data_folder()
            server = ["--require", str(LISTEN_ON_STDIN), str(SOURCE / "serve.cjs")]
            database = seeded / "shop.sqlite"
            self._serve([node, *server, database], listener, "/admin/", cwd=self._data, env=env)
        self._controls = f"{self.url}/{self._secret}"
        self.url += "/admin/"

    def reset(self) -> None:
        self._ask("reset")

    def data(self) -> Data:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
            database.deserialize(self._ask("export"))
            data = dict(data_in(database))
        # Notes share a table with the audit trail, which is bookkeeping.
        data["note"] = {
            key: entry for key, entry in data["history_entry"].items() if "NOTE" in entry["type"]
        }
        return data

    def _ask(self, verb: str) -> bytes:
        with requests.Session() as api:
            api.trust_env = False
            answer = api.post(f"{self._controls}/{verb}", timeout=60)
        answer.raise_for_status()
        return answer.content
