"""Start, reset and stop a private copy of the shop."""

import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from rlbdd.console import say
from rlbdd.errors import UsageError
from rlbdd.processes import Tether
from rlbdd.sites.base import Site
from rlbdd.sites.environments import (
    cache_folder,
    cached,
    folder_contents,
    last_words,
    python_environment,
    run_step,
)
from rlbdd.sites.oscar.checks import count_records
from rlbdd.sites.oscar.shop import DATABASE, DEMO_PASSWORD, SHOPPER_EMAIL

REQUIREMENTS = Path(__file__).with_name("requirements.lock")
SHOP_SOURCE = Path(__file__).with_name("shop")
START_SECONDS = 120
# The caller's PYTHONPATH and user packages must not shadow the shop's pinned ones.
RUN_SHOP = ("-E", "-s", "-m", "shop")


class OscarSite(Site):
    """The shop on a loopback `port` (None: a free one), with its data in a temporary folder."""

    def __init__(self, name: str = "oscar", port: int | None = None, reset: bool = True) -> None:
        super().__init__(name, user=SHOPPER_EMAIL)
        self.serve_command = "rlbdd serve site=oscar"
        if port is not None and (type(port) is not int or not 0 < port < 65536):
            raise UsageError(f"site.port={port} is not a port: give 1 to 65535, or null.")
        if not isinstance(reset, bool):
            raise UsageError(f"site.reset={reset} is not a switch: give true or false.")
        self.password = self.password or DEMO_PASSWORD
        self.resettable = reset
        self._port = port
        self._tethers: list[Tether] = []

    def start(self) -> None:
        # Binding here, not in the server, leaves no moment for another run to take the port.
        with self._listen() as listener:
            port = listener.getsockname()[1]
            python = python_environment("oscar", REQUIREMENTS)
            shop = _seeded_shop(python)
            self._data = Path(tempfile.mkdtemp(prefix="rlbdd-oscar-"))
            self._tethers.append(Tether(folder=self._data))
            shutil.copytree(shop / "data", self._data, dirs_exist_ok=True)
            with (self._data / "server.log").open("wb") as log:
                server = subprocess.Popen(
                    [python, *RUN_SHOP, "serve", str(self._data), str(listener.fileno())],
                    cwd=shop,
                    env={**os.environ, "RLBDD_PASSWORD": self.password or DEMO_PASSWORD},
                    pass_fds=[listener.fileno()],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
            self._tethers.append(Tether(server))
        self._await_first_page(port)
        _copy_database(self._data / DATABASE, self._data / "start.sqlite3")
        self.url = f"http://127.0.0.1:{port}"

    def stop(self) -> None:
        while self._tethers:
            self._tethers.pop().cut()

    def reset(self) -> None:
        _copy_database(self._data / "start.sqlite3", self._data / DATABASE)

    def count(self, check: Mapping[str, Any]) -> int:
        with closing(sqlite3.connect(self._data / DATABASE, timeout=30)) as database:
            return count_records(database, check)

    def _listen(self) -> socket.socket:
        try:
            return socket.create_server(("127.0.0.1", self._port or 0))
        except OSError as error:
            raise UsageError(
                f"Oscar cannot listen on port {self._port} ({os.strerror(error.errno or 0)}): "
                "set site.port to another, or to null for a free one."
            ) from error

    def _await_first_page(self, port: int) -> None:
        """The request waits in the socket's queue until the server is up, or has died."""
        with closing(HTTPConnection("127.0.0.1", port, timeout=START_SECONDS)) as connection:
            try:
                connection.request("GET", "/catalogue/")
                response = connection.getresponse()
                response.read()
                if response.status == 200:
                    return
            except (OSError, HTTPException):
                pass
        raise UsageError(
            f"Oscar did not start ({last_words((self._data / 'server.log').read_bytes())}): "
            f"{_rebuild_remedy()}."
        )


def _seeded_shop(python: Path) -> Path:
    """A cached folder with the `shop` package and, in `data`, its database and search index."""

    def seed(folder: Path) -> None:
        say(f"Creating Oscar's database and search index, once, in {folder}")
        # File by file, so that a read-only installation does not make a read-only cache.
        for source in SHOP_SOURCE.rglob("*"):
            if source.suffix in (".py", ".html"):
                copy = folder / "shop" / source.relative_to(SHOP_SOURCE)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, copy)
        (folder / "data").mkdir()
        command: list[str | Path] = [python, *RUN_SHOP, "seed", folder / "data"]
        run_step(command, "Could not seed Oscar", _rebuild_remedy(), cwd=folder)

    return cached("oscar-shop", [os.fsencode(python), *folder_contents(SHOP_SOURCE)], seed)


def _rebuild_remedy() -> str:
    return f"delete {cache_folder()}/oscar-* and run again"


def _copy_database(source: Path, target: Path) -> None:
    """Unlike a file copy, a backup takes SQLite's locks, so the server may be mid-request."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        new.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY")
        old.backup(new, sleep=0.005)
