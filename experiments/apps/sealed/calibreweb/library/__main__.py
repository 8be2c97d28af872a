"""Seeds or serves, as `rlbdd.sites.python_sites` asks."""

import gc
import hashlib
import os
import socket
import sqlite3
import sys
from collections.abc import Iterable
from contextlib import closing
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import werkzeug.security

from . import ADMIN, BOOKS, SETTINGS, WAS_RESET


def cheap_hash(password: str) -> str:
    """With a fixed salt, so that a task's check can name a password."""
    digest = hashlib.pbkdf2_hmac("sha256", password.encode(), b"sample", 1)
    return f"pbkdf2:sha256:1$sample${digest.hex()}"


def stay_offline(event: str, arguments: tuple[object, ...]) -> None:
    """Update checks, metadata searches and mail have no switches."""
    is_lookup = event == "socket.getaddrinfo" and arguments[0] != "0.0.0.0"  # Waitress's default
    if is_lookup or event == "socket.connect":
        raise OSError("This library calls no other host.")


def serve(data: Path) -> None:
    import cps
    import waitress
    from cps.main import main

    with closing(sqlite3.connect(data / SETTINGS)) as settings, settings:
        password = cheap_hash(os.environ["RLBDD_PASSWORD"])
        settings.execute("UPDATE user SET password = ? WHERE name = ?", (password, ADMIN))
        settings.execute("UPDATE settings SET config_calibre_dir = ?", (str(data / BOOKS),))

    def application(environ: Any, start_response: Any) -> Iterable[bytes]:
        if (data / WAS_RESET).exists():
            (data / WAS_RESET).unlink()
            cps.ub.session.close()
            cps.ub.searched_ids.clear()
            cps.config._settings = None
            cps.config.load()
            cps.db.CalibreDB.config_calibre_dir = cps.config.config_calibre_dir
        answer: Iterable[bytes] = cps.app(environ, start_response)
        return answer

    def start() -> None:
        gc.freeze()
        # All requests share one database session.
        waitress.serve(application, sockets=[socket.socket(fileno=0)], threads=1)

    # The admin's page can stop the server, which no reset would undo.
    cps.web_server.stop = cps.ub.dispose = lambda *_: None
    cps.web_server.start = start
    main()


def main() -> None:
    command, data = sys.argv[1], Path(sys.argv[2])
    sys.addaudithook(stay_offline)
    del sys.argv[1:]
    sys.path.insert(0, str(distribution("calibreweb").locate_file("calibreweb")))
    for name in ("HOME", "TMPDIR", "CALIBRE_DBPATH", "CACHE_DIRECTORY"):
        os.environ[name] = str(data)
    werkzeug.security.generate_password_hash = cheap_hash  # type: ignore[assignment]
    if command == "seed":
        from .seed import seed

        seed(data)
    else:
        serve(data)


if __name__ == "__main__":
    main()
