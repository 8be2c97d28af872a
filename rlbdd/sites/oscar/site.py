"""Start, reset and stop a private copy of the shop."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rlbdd.console import say
from rlbdd.sites.databases import connect, copy_database, count_records
from rlbdd.sites.environments import (
    cached,
    copy_source,
    folder_contents,
    python_environment,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite
from rlbdd.sites.oscar.checks import RECORDS
from rlbdd.sites.oscar.shop import DATABASE, SHOPPER_EMAIL

REQUIREMENTS = Path(__file__).with_name("requirements.lock")
SHOP_SOURCE = Path(__file__).with_name("shop")
# The caller's PYTHONPATH and user packages must not shadow the shop's pinned ones.
RUN_SHOP = ("-E", "-s", "-m", "shop")


class OscarSite(LocalSite):
    application = "oscar"
    account = SHOPPER_EMAIL

    def start(self) -> None:
        with self._listen() as listener:
            python = python_environment("oscar", REQUIREMENTS)
            shop = _seeded_shop(python)
            self._make_data_folder()
            shutil.copytree(shop / "data", self._data, dirs_exist_ok=True)
            env = {**os.environ, "RLBDD_PASSWORD": self.password}
            command: list[str | Path] = [python, *RUN_SHOP, "serve", self._data]
            self._serve(command, listener, "/catalogue/", cwd=shop, env=env)
        copy_database(self._data / DATABASE, self._data / "start.sqlite3")

    def reset(self) -> None:
        copy_database(self._data / "start.sqlite3", self._data / DATABASE)

    def count(self, check: Mapping[str, Any]) -> int:
        with connect(self._data / DATABASE) as database:
            return count_records(database, RECORDS, check)


def _seeded_shop(python: Path) -> Path:
    """A cached folder with the `shop` package and, in `data`, its database and search index."""

    def seed(folder: Path) -> None:
        say(f"Creating Oscar's database and search index, once, in {folder}")
        copy_source(SHOP_SOURCE, folder / "shop")
        (folder / "data").mkdir()
        command: list[str | Path] = [python, *RUN_SHOP, "seed", folder / "data"]
        run_step(command, "Could not seed Oscar", rebuild_remedy("oscar"), cwd=folder)

    return cached("oscar-shop", [os.fsencode(python), *folder_contents(SHOP_SOURCE)], seed)
