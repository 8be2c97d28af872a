"""Start, reset and stop a private copy of the CMS."""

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
from rlbdd.sites.wagtail.checks import RECORDS
from rlbdd.sites.wagtail.cms import ADMIN, DATABASE, UPLOADS

REQUIREMENTS = Path(__file__).with_name("requirements.lock")
CMS_SOURCE = Path(__file__).with_name("cms")
# The caller's PYTHONPATH and user packages must not shadow the pinned ones.
RUN_CMS = ("-E", "-s", "-m", "cms")


class WagtailSite(LocalSite):
    application = "wagtail"
    account = ADMIN

    def start(self) -> None:
        with self._listen() as listener:
            python = python_environment("wagtail", REQUIREMENTS)
            project = _seeded_project(python)
            self._make_data_folder()
            shutil.copyfile(project / DATABASE, self._data / DATABASE)
            env = {**os.environ, "RLBDD_PASSWORD": self.password}
            env["CMS_ADDRESS"] = self._address(listener)
            command: list[str | Path] = [python, *RUN_CMS, "serve", self._data]
            self._serve(command, listener, "/admin/login/", cwd=project, env=env)
        copy_database(self._data / DATABASE, self._data / "start.sqlite3")

    def reset(self) -> None:
        copy_database(self._data / "start.sqlite3", self._data / DATABASE)
        shutil.rmtree(self._data / UPLOADS, ignore_errors=True)

    def count(self, check: Mapping[str, Any]) -> int:
        with connect(self._data / DATABASE) as database:
            return count_records(database, RECORDS, check)


def _seeded_project(python: Path) -> Path:
    """A cached folder with the `cms` package and its database."""

    def seed(folder: Path) -> None:
        say(f"Creating Wagtail's database, once, in {folder}")
        copy_source(CMS_SOURCE, folder / "cms")
        command: list[str | Path] = [python, *RUN_CMS, "seed", folder]
        run_step(command, "Could not seed Wagtail", rebuild_remedy("wagtail"), cwd=folder)

    return cached("wagtail-cms", [os.fsencode(python), *folder_contents(CMS_SOURCE)], seed)
