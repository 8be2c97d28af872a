"""Start, reset and stop a private copy of the ERP."""

import os
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from rlbdd.console import say
from rlbdd.sites.databases import connect, copy_database, count_records
from rlbdd.sites.environments import (
    cached,
    copy_source,
    folder_contents,
    node_modules,
    python_environment,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite
from rlbdd.sites.tryton.checks import RECORDS
from rlbdd.sites.tryton.erp import DATABASE, USER, WAS_RESET

SOURCE = Path(__file__).parent
# The caller's PYTHONPATH and user packages must not shadow Tryton's pinned ones.
RUN_ERP = ("-E", "-s", "-m", "erp")


class TrytonSite(LocalSite):
    application = "tryton"
    account = USER

    def start(self) -> None:
        with self._listen() as listener:
            client = node_modules("tryton", SOURCE / "client")
            python = python_environment("tryton", SOURCE / "requirements.lock")
            erp = _seeded_erp(python, client)
            self._make_data_folder()
            copy_database(erp / DATABASE, self._data / DATABASE)
            env = {**os.environ, "RLBDD_PASSWORD": self.password}
            self._serve([python, *RUN_ERP, "serve", self._data], listener, "/", cwd=erp, env=env)
        copy_database(self._data / DATABASE, self._data / "start.db")

    def reset(self) -> None:
        copy_database(self._data / "start.db", self._data / DATABASE)
        (self._data / WAS_RESET).touch()

    def count(self, check: Mapping[str, Any]) -> int:
        with connect(self._data / DATABASE) as database:
            return count_records(database, RECORDS, check)


def _seeded_erp(python: Path, client: Path) -> Path:
    """A cached folder with the `erp` package, its database and, in `web`, the client."""

    def seed(folder: Path) -> None:
        say(f"Creating Tryton's database, once, in {folder}")
        copy_source(SOURCE / "erp", folder / "erp")
        command: list[str | Path] = [python, *RUN_ERP, "seed", folder]
        run_step(command, "Could not seed Tryton", rebuild_remedy("tryton"), cwd=folder)
        web = folder / "web"
        web.mkdir()
        for part in [client, *(client / "tryton-sao").iterdir()]:
            (web / part.name).symlink_to(part)
        for asked_for in ("custom.js", "custom.css"):
            (web / asked_for).touch()

    # Invoices can be posted only in a fiscal year that the books have.
    inputs = [f"{python} {client} {date.today().year}".encode(), *folder_contents(SOURCE / "erp")]
    return cached("tryton-erp", inputs, seed)
