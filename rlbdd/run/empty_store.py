"""MLflow takes seconds to make the tables of a new SQLite store, so an empty one is cached."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib import metadata
from pathlib import Path

from rlbdd.core.cache import cache_folder
from rlbdd.core.whole_files import write_whole


@contextmanager
def from_the_cache(store: Path) -> Iterator[None]:
    """Let MLflow open the store within this, and hold its lock. The cache is only ever a help."""
    cached = cache_folder() / f"empty-mlflow-{metadata.version('mlflow')}.db"
    is_to_be_made = not store.stat().st_size and not _filled(store, cached)
    yield
    if is_to_be_made:
        with suppress(OSError, sqlite3.Error):
            write_whole(cached, _emptied(store), str(os.getpid()))


def _filled(store: Path, cached: Path) -> bool:
    with suppress(OSError, sqlite3.Error), closing(sqlite3.connect(":memory:")) as empty:
        if content := cached.read_bytes():
            empty.deserialize(content)
            empty.execute("select count(*) from alembic_version")  # fails if it is damaged
            with closing(sqlite3.connect(store)) as new:
                empty.backup(new)
            return True
    return False


def _emptied(store: Path) -> bytes:
    """The default experiment names this folder, and MLflow makes it anew."""
    with closing(sqlite3.connect(store)) as new, closing(sqlite3.connect(":memory:")) as copy:
        new.backup(copy)
        copy.executescript("delete from experiments; vacuum")
        return copy.serialize()
