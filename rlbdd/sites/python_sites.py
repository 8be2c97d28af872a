"""The base of applications that run as a package of ours, in a Python environment of their own.

`python -m PACKAGE seed DATA` fills the folder DATA, and `serve DATA` serves it. The listening
socket is the standard input.
"""

import os
import shutil
import socket
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rlbdd.core.console import say
from rlbdd.sites.data import Data
from rlbdd.sites.databases import connect, copy_database, count_records, data_in
from rlbdd.sites.environments import (
    cached,
    copy_source,
    folder_contents,
    python_environment,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite

_AT_THE_START = "start.sqlite3"


class PythonSite(LocalSite):
    package: Path  # its folder, beside a requirements.lock
    database: str  # the file's name in DATA
    records: Mapping[str, str] = {}  # the queries that a task's check may count
    first_page: str  # that loads once it is up

    def start(self) -> None:
        with self._listen() as listener:
            requirements = self.package.with_name("requirements.lock")
            python = python_environment(self.application, requirements)
            project = self._seeded(python)
            self._make_data_folder()
            shutil.copytree(project / "data", self._data, dirs_exist_ok=True)
            env = {**os.environ, "RLBDD_PASSWORD": self.password, **self._variables(listener)}
            command = self._command(python, "serve", self._data)
            self._serve(command, listener, self.first_page, cwd=project, env=env)
        copy_database(self._data / self.database, self._data / _AT_THE_START)

    def reset(self) -> None:
        copy_database(self._data / _AT_THE_START, self._data / self.database)

    def count(self, check: Mapping[str, Any]) -> int:
        with connect(self._data / self.database) as database:
            return count_records(database, self.records, check)

    def data(self) -> Data:
        with connect(self._data / self.database) as database:
            return data_in(database)

    def _variables(self, listener: socket.socket) -> dict[str, str]:
        """Of the server's environment."""
        return {}

    def _depends_on(self) -> str:
        """What else outdates the seeded folder when it changes."""
        return ""

    def _complete(self, project: Path) -> None:
        """Add to the seeded folder."""

    def _command(self, python: Path, verb: str, data: Path) -> list[str | Path]:
        # The caller's PYTHONPATH and user packages must not shadow the pinned ones.
        return [python, "-E", "-s", "-m", self.package.name, verb, data]

    def _seeded(self, python: Path) -> Path:
        """A cached folder with the package, and its `data`."""
        name = self.application

        def seed(project: Path) -> None:
            say(f"Creating {name.title()}'s database, once, in {project}")
            copy_source(self.package, project / self.package.name)
            (project / "data").mkdir()
            command = self._command(python, "seed", project / "data")
            run_step(command, f"Could not seed {name.title()}", rebuild_remedy(name), cwd=project)
            self._complete(project)

        inputs = [os.fsencode(f"{python} {self._depends_on()}"), *folder_contents(self.package)]
        return cached(f"{name}-{self.package.name}", inputs, seed)
