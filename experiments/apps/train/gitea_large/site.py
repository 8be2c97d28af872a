"""A private copy of the forge, with more records."""

import shutil
import socket
from pathlib import Path

from experiments.apps.train.editions import LargeEdition
from experiments.apps.train.gitea_large import seed
from rlbdd.sites.data import Data, Records
from rlbdd.sites.databases import connect, copy_database, data_in
from rlbdd.sites.environments import cached, folder_contents, rebuild_remedy, run_step
from rlbdd.sites.gitea.site import AVATARS, DATABASE, REPOSITORIES, SOURCE, VERSION, GiteaSite


class LargeGiteaSite(LargeEdition, GiteaSite):
    bookkeeping = (
        "*.updated_unix",
        "action",  # the activity feed
        "auth_token",
        "issue_content_history",
        "issue_user.is_read",
        "notification",
        "repo_indexer_status",
        "user.last_login_unix",
    )
    _large: Path | None = None  # None while it is being seeded

    def start(self) -> None:
        inputs = [VERSION.encode(), Path(seed.__file__).read_bytes(), *folder_contents(SOURCE)]
        self._large = cached("gitea-large", inputs, self._enlarge)
        super().start()

    def data(self) -> Data:
        with connect(self._data / DATABASE) as database:
            return {**data_in(database), "git_ref": _references(self._data / REPOSITORIES)}

    def _configure(self, program: Path, listener: socket.socket) -> None:
        # Gitea must find the repositories when it starts, to point their hooks at this copy.
        if self._large:
            shutil.rmtree(self._data / REPOSITORIES)
            shutil.copytree(self._large, self._data, dirs_exist_ok=True)
            self._set_password()
        super()._configure(program, listener)
        self._options["env"]["TZ"] = "UTC"  # due dates are stored as moments

    def _enlarge(self, folder: Path) -> None:
        def settle() -> None:
            command = [*self._command, "manager", "flush-queues"]
            run_step(command, "Could not seed Gitea", rebuild_remedy("gitea"), **self._options)

        self._large = None
        try:
            super().start()
            with connect(self._data / DATABASE) as database:
                seed.seed(self.url, self.password, database, settle)
            copy_database(self._data / DATABASE, folder / DATABASE)
            for part in (REPOSITORIES, AVATARS):
                shutil.copytree(self._data / part, folder / part)
        finally:
            self.stop()


def _references(folder: Path) -> Records:
    """Branches, tags and wikis. Each is a file, since nothing here runs `git gc`."""
    return {
        (name,): {"name": name, "commit": file.read_text().strip()}
        for file in folder.glob("*/*.git/refs/**/*")
        if file.suffix != ".lock" and file.is_file()
        for name in [file.relative_to(folder).as_posix()]
    }
