"""The budget as the sync server holds it: an uploaded database, and the changes sent since."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from rlbdd.sites.databases import connect


def load_budget(budget: sqlite3.Connection, upload: Path, changes: Path) -> None:
    """Fill an empty database the way a client that opens the budget would."""
    with ZipFile(upload) as archive:
        image = bytearray(archive.read("db.sqlite"))
    image[18:20] = b"\1\1"  # a database in memory cannot be in WAL mode
    budget.deserialize(image)
    if not changes.exists():
        return
    with connect(changes) as log:
        query = "SELECT content FROM messages_binary WHERE NOT is_encrypted ORDER BY timestamp"
        messages = log.execute(query).fetchall()
    tables = {name for (name,) in budget.execute("SELECT name FROM sqlite_master")}
    for (message,) in messages:
        table, row, column, value = _strings(message)
        if table in tables:  # some preferences are synced too, and kept elsewhere
            budget.execute(f'INSERT OR IGNORE INTO "{table}" (id) VALUES (?)', (row,))
            budget.execute(
                f'UPDATE "{table}" SET "{column}" = ? WHERE id = ?', (_value(value), row)
            )


def _strings(message: bytes) -> Iterator[str]:
    """The fields of a Protocol Buffers message of strings: each a tag, a length and the text."""
    at = 0
    while at < len(message):
        at, length, shift = at + 1, 0, 0
        while message[at] & 0x80:
            length |= (message[at] & 0x7F) << shift
            at, shift = at + 1, shift + 7
        length |= message[at] << shift
        yield message[at + 1 : at + 1 + length].decode()
        at += 1 + length


def _value(tagged: str) -> str | float | None:
    kind, _, text = tagged.partition(":")
    return float(text) if kind == "N" else text if kind == "S" else None
