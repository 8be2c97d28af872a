"""The base of applications that a run serves itself, on loopback, from a temporary folder."""

import os
import shlex
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from rlbdd.core.errors import UsageError
from rlbdd.core.processes import Tether
from rlbdd.sites.base import Site
from rlbdd.sites.environments import last_words, rebuild_remedy
from rlbdd.sites.planted.catalogue import DefectChoice, chosen
from rlbdd.sites.planted.changes import with_defects
from rlbdd.sites.planted.messages import Responder
from rlbdd.sites.planted.proxy import forward
from rlbdd.sites.planted.serving import ThreadServer

START_SECONDS = 120


class LocalSite(Site):
    """An application on a loopback `port` (None: a free one), with data of its own.

    With planted `defects`, a proxy that makes them has that port, and the application another.
    """

    application: str  # as in `site=`, and in the names of its cache folders
    account: str | None
    password: str

    def __init__(
        self,
        name: str | None = None,
        port: int | None = None,
        reset: bool = True,
        defects: DefectChoice = None,
    ) -> None:
        super().__init__(name or self.application, user=self.account)
        self.serve_command = f"rlbdd serve site={self.application}"
        if port is not None and (type(port) is not int or not 0 < port < 65536):
            raise UsageError(f"site.port={port} is not a port: give 1 to 65535, or null.")
        if not isinstance(reset, bool):
            raise UsageError(f"site.reset={reset} is not a switch: give true or false.")
        self.password = self.password or (f"{self.application}-demo" if self.account else "")
        self.resettable = reset
        self._port = port
        self._tethers: list[Tether] = []
        self._front: ThreadServer | None = None
        self._defects = chosen(self.application, defects)
        if self._defects:
            self.name += "+planted"
            names = ",".join(each.name for each in self._defects)
            choice = defects if isinstance(defects, str) else f"[{names}]"
            self.serve_command += " " + shlex.quote(f"site.defects={choice}")

    def stop(self) -> None:
        if self._front:
            self._front.stop()
            self._front = None
        while self._tethers:
            self._tethers.pop().cut()

    def _make_data_folder(self) -> None:
        self._data = Path(tempfile.mkdtemp(prefix=f"rlbdd-{self.application}-"))
        self._tethers.append(Tether(folder=self._data))

    def _listen(self) -> socket.socket:
        """A server that takes over this socket leaves no moment for another to take its port."""
        if not self._defects:
            return self._listen_in_front()
        front, behind = self._listen_in_front(), socket.create_server(("127.0.0.1", 0))
        self._answer_with(partial(forward, behind.getsockname()[1]), front)
        return behind

    def _answer_with(self, answer: Responder, listener: socket.socket) -> None:
        self._front = ThreadServer(listener, with_defects(answer, self.application, self._defects))

    def _address(self, listener: socket.socket) -> str:
        """Where a browser finds the application that listens on this socket."""
        front = self._front.socket if self._front else listener
        return f"http://127.0.0.1:{front.getsockname()[1]}"

    def _listen_in_front(self) -> socket.socket:
        try:
            return socket.create_server(("127.0.0.1", self._port or 0))
        except OSError as error:
            raise UsageError(
                f"{self.application.title()} cannot listen on port {self._port} "
                f"({os.strerror(error.errno or 0)}): "
                "set site.port to another, or to null for a free one."
            ) from error

    def _serve(
        self, command: Sequence[str | Path], listener: socket.socket, page: str, **options: Any
    ) -> None:
        """Start the server with the socket as its standard input; set `url` once `page` loads.

        `options` are those of `subprocess.Popen`.
        """
        port, address = listener.getsockname()[1], self._address(listener)
        log = self._data / "server.log"
        with listener, log.open("wb") as output:
            server = subprocess.Popen(
                command,
                stdin=listener.fileno(),
                stdout=output,
                stderr=output,
                start_new_session=True,
                **options,
            )
        self._tethers.append(Tether(server))
        deadline = time.monotonic() + START_SECONDS
        while not _loads(port, page):
            if server.poll() is not None or time.monotonic() > deadline:
                raise UsageError(
                    f"{self.application.title()} did not start ({last_words(log.read_bytes())}): "
                    f"{rebuild_remedy(self.application)}."
                )
            time.sleep(0.05)
        self.url = address


def _loads(port: int, page: str) -> bool:
    """The request waits in the socket's queue until the server is up, or has died."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=START_SECONDS)) as connection:
        try:
            connection.request("GET", page)
            response = connection.getresponse()
            response.read()
        except (OSError, HTTPException):
            return False
    return response.status == 200
