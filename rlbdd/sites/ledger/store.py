"""Records as JSON documents in SQLite."""

import contextlib
import json
import secrets
import sqlite3
import string
import threading
import time
from collections.abc import Iterator
from typing import Any

Record = dict[str, Any]

_ID_ALPHABET = string.ascii_letters + string.digits


class Store:
    """Every call belongs inside `transaction`."""

    def __init__(self, database: str) -> None:
        self._lock = threading.Lock()
        self._db = sqlite3.connect(database, check_same_thread=False)
        # The data is thrown away with the run, so no write waits for the disk.
        self._db.executescript(
            """
            PRAGMA journal_mode = MEMORY;
            PRAGMA synchronous = OFF;
            CREATE TABLE IF NOT EXISTS records (
                id TEXT PRIMARY KEY, entity TEXT NOT NULL, body TEXT NOT NULL
            );
            CREATE INDEX IF NOT EXISTS by_entity ON records (entity);
            """
        )

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """One request at a time; one that is refused leaves nothing behind."""
        with self._lock, self._db:
            yield

    def all(self, entity: str) -> list[Record]:
        """Oldest first, archived and deleted ones included."""
        rows = self._db.execute(
            "SELECT body FROM records WHERE entity = ? ORDER BY rowid", (entity,)
        )
        return [json.loads(body) for (body,) in rows]

    def find(self, entity: str, record_id: str) -> Record | None:
        row = self._db.execute(
            "SELECT body FROM records WHERE entity = ? AND id = ?", (entity, record_id)
        ).fetchone()
        return json.loads(row[0]) if row else None

    def save(self, entity: str, record: Record) -> Record:
        """Insert or update. A new record gains an opaque id that no reset brings back."""
        now = int(time.time())
        if "id" not in record:
            record_id = "".join(secrets.choice(_ID_ALPHABET) for _ in range(10))
            record.update(id=record_id, created_at=now, archived_at=0, is_deleted=False)
        record["updated_at"] = now
        self._db.execute(
            "INSERT INTO records VALUES (?, ?, ?) "
            "ON CONFLICT (id) DO UPDATE SET body = excluded.body",
            (record["id"], entity, json.dumps(record)),
        )
        return record

    def remove(self, record_id: str) -> None:
        self._db.execute("DELETE FROM records WHERE id = ?", (record_id,))

    def clear(self, entity: str) -> None:
        self._db.execute("DELETE FROM records WHERE entity = ?", (entity,))
