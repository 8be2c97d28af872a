"""Start, reset and stop a private copy of the forge."""

import hashlib
import os
import pwd
import secrets
import shutil
import socket
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any

import requests

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.sites.databases import connect, copy_database, count_records
from rlbdd.sites.environments import (
    cached,
    conda_program,
    folder_contents,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.gitea.checks import RECORDS
from rlbdd.sites.gitea.seed import COLLEAGUE, OWNER, seed
from rlbdd.sites.local import LocalSite

VERSION = "1.25.5"
SOURCE = Path(__file__).parent
DATABASE = "gitea.db"
REPOSITORIES = "repositories"
AVATARS = "data/avatars"
# Gitea serves on a socket that it inherits only as descriptor 3, where systemd would put it.
ON_SOCKET = 'exec 3<&0 </dev/null; LISTEN_FDS=1 exec "$@"'


class GiteaSite(LocalSite):
    application = "gitea"
    account = OWNER

    def start(self) -> None:
        with self._listen() as listener:
            program = _program()
            built = program.stat()
            inputs = [f"{program} {built.st_size}".encode(), *folder_contents(SOURCE)]
            seeded = cached("gitea-data", inputs, lambda folder: GiteaSite()._seed(program, folder))
            self._make_data_folder()
            shutil.copytree(seeded, self._data, dirs_exist_ok=True)
            self._set_password()
            self._configure(program, listener)
            self._serve_forge(listener)
        copy_database(self._data / DATABASE, self._data / "start.db")
        shutil.copytree(self._data / REPOSITORIES, self._data / "start")
        self._files = _stamps(self._data / REPOSITORIES)

    def reset(self) -> None:
        copy_database(self._data / "start.db", self._data / DATABASE)
        repositories = self._data / REPOSITORIES
        if _stamps(repositories) != self._files:
            shutil.rmtree(repositories, ignore_errors=True)
            shutil.copytree(self._data / "start", repositories, dirs_exist_ok=True)
            _hand_over(repositories)
            self._files = _stamps(repositories)

    def count(self, check: Mapping[str, Any]) -> int:
        with connect(self._data / DATABASE) as database:
            return count_records(database, RECORDS, check)

    def _seed(self, program: Path, folder: Path) -> None:
        say(f"Creating Gitea's database and repository, once, in {folder}")
        failure, remedy = "Could not seed Gitea", rebuild_remedy("gitea")
        try:
            self._make_data_folder()
            listener = self._listen()
            self._configure(program, listener)
            run_step([*self._command, "migrate"], failure, remedy, **self._options)
            for user in (OWNER, COLLEAGUE):
                create = f"admin user create --username {user} --email {user}@example.com"
                create += " --random-password --must-change-password=false"
                run_step([*self._command, *create.split()], failure, remedy, **self._options)
            self._set_password()
            self._serve_forge(listener)
            seed(self.url, self.password)
            copy_database(self._data / DATABASE, folder / DATABASE)
            for part in (REPOSITORIES, AVATARS):
                shutil.copytree(self._data / part, folder / part)
        except requests.RequestException as error:
            raise UsageError(f"{failure} ({error}): use Gitea {VERSION}.") from error
        finally:
            self.stop()

    def _configure(self, program: Path, listener: socket.socket) -> None:
        user = _system_user()
        settings = Template((SOURCE / "app.ini").read_text()).substitute(
            system_user=user.pw_name,
            data=self._data,
            port=listener.getsockname()[1],
            address=self._address(listener),
            secret=secrets.token_hex(),
        )
        (self._data / "app.ini").write_text(settings)
        _hand_over(self._data)
        # None of the caller's GITEA_ or GIT_ variables, nor their git configuration, applies.
        path = os.pathsep.join([str(program.parent), os.environ.get("PATH", os.defpath)])
        env = {"PATH": path, "HOME": str(self._data), "USER": user.pw_name}
        self._options: dict[str, Any] = {"cwd": self._data, "env": env}
        if os.geteuid() == 0:
            self._options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            # Root's cache is usually closed to other users.
            program = Path(shutil.copy(program, self._data / "gitea"))
        self._command: list[str | Path] = [program, "--config", self._data / "app.ini"]

    def _serve_forge(self, listener: socket.socket) -> None:
        command = ["/bin/sh", "-c", ON_SOCKET, "sh", *self._command, "web"]
        self._serve(command, listener, "/user/login", **self._options)

    def _set_password(self) -> None:
        """Gitea's own command would show the password to anyone who lists processes."""
        salt = secrets.token_bytes(16)
        hashed = hashlib.pbkdf2_hmac("sha256", self.password.encode(), salt, 10_000, 50)
        with connect(self._data / DATABASE) as database:
            database.execute(
                "UPDATE user SET passwd = ?, salt = ?, passwd_hash_algo = ? WHERE name = ?",
                (hashed.hex(), salt.hex(), "pbkdf2$10000$50", OWNER),
            )


def _program() -> Path:
    """The pinned version if it can be installed, else whichever the user has."""
    if os.geteuid() == 0 and not shutil.which("git"):
        raise UsageError("Gitea, when started by root, needs git on PATH: install git.")
    if not shutil.which("micromamba") and (own := shutil.which("gitea")):
        return Path(own)
    return conda_program("gitea", f"gitea={VERSION}", f"put Gitea {VERSION} on PATH")


def _system_user() -> pwd.struct_passwd:
    """Gitea refuses to run as root."""
    return pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")


def _hand_over(folder: Path) -> None:
    if os.geteuid() == 0:
        user = _system_user()
        for path in (folder, *folder.rglob("*")):
            os.lchown(path, user.pw_uid, user.pw_gid)


def _stamps(folder: Path) -> dict[str, int]:
    """Git writes by renaming, so every change shows in the time of some folder."""
    try:
        return {inner: Path(inner).stat().st_mtime_ns for inner, _, _ in os.walk(folder)}
    except FileNotFoundError:  # git is still at work
        return {}
