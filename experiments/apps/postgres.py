"""A private PostgreSQL server with one database: start, stop, reset, and list its data."""

import json
import os
import pwd
import stat
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from platformdirs import site_cache_path

from rlbdd.core.cache import cache_folder
from rlbdd.core.errors import UsageError
from rlbdd.core.processes import Tether
from rlbdd.sites.data import Data
from rlbdd.sites.environments import conda_program, last_words, run_step
from rlbdd.sites.local import START_SECONDS

PACKAGE = "postgresql=17.10"
USER = DATABASE = "postgres"
_SETTINGS = (
    "--listen_addresses=",  # only the socket in its private folder, so it needs no password
    "--fsync=off",
    "--full_page_writes=off",
    "--synchronous_commit=off",
    "--jit=off",
    "--shared_buffers=32MB",
    "--dynamic_shared_memory_type=mmap",  # goes with the folder, even after a kill
)
_KEYS_OF_TABLES = """
SELECT coalesce(json_object_agg(t.oid::regclass, ARRAY(
    SELECT attname FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY (indkey)
    WHERE indrelid = t.oid AND indisprimary ORDER BY attnum
)), '{}')
FROM pg_class t WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
"""


class Postgres:
    """Clients reach `DATABASE` as `USER`, with the folder `host` for a host name."""

    host: Path

    def __init__(self) -> None:
        self._tethers: list[Tether] = []

    def start(self, dump: Path | None = None) -> None:
        """Empty, or with what `dump` wrote. Call `stop` even if this fails."""
        self._bin = _programs()
        self.host = Path(tempfile.mkdtemp(prefix="rlbdd-postgres-"))
        self._tethers.append(Tether(folder=self.host))
        options: dict[str, Any] = {"cwd": self.host, "env": {"TZ": "UTC"}}
        if os.geteuid() == 0:  # PostgreSQL does not run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(self.host, nobody.pw_uid, nobody.pw_gid)
            options.update(user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[])
        remedy = f"delete {self._bin.parents[1]} and run again"
        cluster, log = self.host / "cluster", self.host / "server.log"
        plain = ["--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        run_step(
            [self._bin / "initdb", *plain, "--username", USER, cluster],
            "Could not create a PostgreSQL database",
            remedy,
            **options,
        )
        with log.open("wb") as output:
            server: subprocess.Popen[bytes] = subprocess.Popen(
                [self._bin / "postgres", "-D", cluster, "-k", self.host, *_SETTINGS],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **options,
            )
        self._tethers.append(Tether(server))
        deadline = time.monotonic() + START_SECONDS
        while self._run("pg_isready").returncode:
            if server.poll() is not None or time.monotonic() > deadline:
                raise UsageError(
                    f"PostgreSQL did not start ({last_words(log.read_bytes())}): {remedy}."
                )
            time.sleep(0.05)
        if dump:
            self.execute(dump.read_text(encoding="utf-8"))

    def stop(self) -> None:
        while self._tethers:
            self._tethers.pop().cut()

    def execute(self, statements: str) -> str:
        """As one transaction. Gives the bare values that they select."""
        quiet = ["--no-psqlrc", "--quiet", "--no-align", "--tuples-only"]
        whole = ["--single-transaction", "--set=ON_ERROR_STOP=1", "--file=-"]
        return self._output("psql", *quiet, *whole, given=statements)

    def dump(self, file: Path) -> None:
        file.write_text(self._output("pg_dump", "--no-owner"), encoding="utf-8")

    def remember(self) -> None:
        """Take the present records as those that `reset` puts back."""
        tables = self._keys_of_tables()
        self._restoring = "\n".join(
            [
                "SET session_replication_role = replica;",  # no triggers, so any order will do
                f"LOCK {', '.join(tables)} IN EXCLUSIVE MODE;",
                *(f"DELETE FROM {table};" for table in tables),
                self._output("pg_dump", "--data-only", "--schema=public"),
            ]
        )

    def reset(self) -> None:
        """Records and sequences. The application's connections stay open."""
        self.execute(self._restoring)

    def data(self) -> Data:
        """A table with no primary key has its whole rows for keys."""
        keys = self._keys_of_tables()
        rows = ", ".join(f"(SELECT json_agg(r.*) FROM {table} r)" for table in keys)
        listed = json.loads(self.execute(f"SELECT to_json(ARRAY[{rows}])"))
        return {
            table.strip('"'): {
                tuple(json.dumps(record[name]) for name in keys[table] or record): record
                for record in records or ()
            }
            for table, records in zip(keys, listed, strict=True)
        }

    def _keys_of_tables(self) -> dict[str, list[str]]:
        return dict(json.loads(self.execute(_KEYS_OF_TABLES)))

    def _output(self, program: str, *arguments: str, given: str = "") -> str:
        done = self._run(program, *arguments, given=given)
        if done.returncode:
            raise UsageError(
                f"PostgreSQL's {program} failed ({last_words(done.stderr)}): run again."
            )
        return done.stdout.decode()

    def _run(
        self, program: str, *arguments: str, given: str = ""
    ) -> subprocess.CompletedProcess[bytes]:
        # None of the caller's PG variables applies.
        env = {"PGHOST": str(self.host), "PGUSER": USER, "PGDATABASE": DATABASE}
        return subprocess.run(
            [self._bin / program, *arguments],
            input=given.encode(),
            capture_output=True,
            env={**env, "PGCLIENTENCODING": "UTF8"},
            start_new_session=True,
        )


def _programs() -> Path:
    """They cannot be moved, so if `nobody` cannot reach root's cache they go in the machine's."""
    cache = cache_folder()
    folders = (each for each in (cache, *cache.parents) if each.exists())
    if os.geteuid() == 0 and not all(each.stat().st_mode & stat.S_IXOTH for each in folders):
        cache = site_cache_path("rlbdd")
    with patch.dict(os.environ, RLBDD_CACHE=str(cache)):
        return conda_program("postgres", PACKAGE, "choose another site").parent
