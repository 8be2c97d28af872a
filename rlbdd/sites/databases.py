"""Restoring and querying the SQLite files of applications while they run."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from rlbdd.core.errors import UsageError
from rlbdd.sites.data import Data


def connect(database: Path) -> closing[sqlite3.Connection]:
    """A connection that commits each statement, and waits for the application's locks."""
    return closing(sqlite3.connect(database, timeout=30, isolation_level=None))


def copy_database(source: Path, target: Path) -> None:
    """Unlike a file copy, a backup takes SQLite's locks, so the server may be mid-request."""
    with connect(source) as old, connect(target) as new:
        new.execute("PRAGMA synchronous=OFF")
        old.backup(new, sleep=0.005)


def data_in(database: sqlite3.Connection) -> Data:
    """A table with no primary key has its whole rows for keys."""
    database.execute("BEGIN")  # all tables as of one moment
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%'"
    data = {}
    for (table,) in database.execute(f"{query} AND name NOT LIKE 'sqlite_%'").fetchall():
        keys = database.execute("SELECT name FROM pragma_table_info(?) WHERE pk", (table,))
        rows = database.execute(f'SELECT * FROM "{table}"')
        columns = [column[0] for column in rows.description]
        key = [name for (name,) in keys] or columns
        records = (dict(zip(columns, row, strict=True)) for row in rows)
        data[table] = {tuple(each[name] for name in key): each for each in records}
    database.rollback()
    return data


def count_records(
    database: sqlite3.Connection, records: Mapping[str, str], check: Mapping[str, Any]
) -> int:
    """How many records of the kind `check["record"]` have all of the check's other values.

    Each of `records` is a query that gives `id` and the columns that a check may name. A record
    may have several rows, one for each of its lines, say; one row must hold all the values.
    """
    wanted = dict(check)
    kind = str(wanted.pop("record", None))
    if kind not in records:
        raise UsageError(
            f"The site cannot check {dict(check)}: give `record` ({', '.join(records)})."
        )
    rows = database.execute(records[kind])
    columns = [column[0] for column in rows.description]
    if not set(wanted) <= set(columns):
        raise UsageError(
            f"The site cannot check {dict(check)}: record {kind} has only {', '.join(columns)}."
        )
    found = [dict(zip(columns, row, strict=True)) for row in rows]
    return len({row["id"] for row in found if all(_same(row[key], wanted[key]) for key in wanted)})


def _same(stored: object, wanted: object) -> bool:
    """A task file's 42 may be stored as a number or as text."""
    return stored == wanted or (isinstance(stored, str) and stored == str(wanted))
