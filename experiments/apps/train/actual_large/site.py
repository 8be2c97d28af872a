"""The bundled Actual, with more records on top of its seed."""

import os
import shutil
import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing
from datetime import date
from pathlib import Path

from rlbdd.sites.actual.budget import load_budget
from rlbdd.sites.actual.site import ACCOUNTS, BUDGETS, ActualSite, _node
from rlbdd.sites.data import Data, Record
from rlbdd.sites.databases import connect, data_in
from rlbdd.sites.environments import cached, rebuild_remedy, run_step

SEED = Path(__file__).with_name("seed.mjs")
# The browser sends a change a second after making it.
SENT_SECONDS = 2.0


class LargeActualSite(ActualSite):
    bookkeeping = ("kvcache*", "messages_*")

    def start(self) -> None:
        super().start()
        # The small budget gets a new id whenever it is made again.
        inputs = [*map(bytes, sorted((self._seeded / BUDGETS).iterdir())), SEED.read_bytes()]
        self._seeded = cached("actual-large", inputs, self._enlarge)
        group = (self._seeded / "group").read_text()
        with connect(self._data / "start.db") as accounts:
            accounts.execute("UPDATE files SET group_id = ?", [group])
        self.reset()

    def data(self) -> Data:
        """Actual only marks what is deleted; here it is left out."""
        if (self._data / "opened").exists():
            time.sleep(SENT_SECONDS)
        tables: dict[str, dict[tuple[str, ...], Record]] = {"files": {}}
        folder = self._data / BUDGETS
        for file, group, name in self._files():
            tables["files"][file,] = {"id": file, "name": name}
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as budget:
                load_budget(budget, folder / f"file-{file}.blob", folder / f"group-{group}.sqlite")
                stored = data_in(budget)
            names = {each["id"]: each["name"] for each in stored["categories"].values()}
            for table, records in stored.items():
                tables.setdefault(table, {}).update(
                    ((file, *key), _nameable(each, names))
                    for key, each in records.items()
                    if not each.get("tombstone")
                )
        return tables

    def _files(self) -> list[tuple[str, str, str]]:
        query = "SELECT id, group_id, name FROM files WHERE NOT deleted AND encrypt_meta IS NULL"
        with connect(self._data / ACCOUNTS) as accounts:
            return accounts.execute(query).fetchall()

    def _enlarge(self, folder: Path) -> None:
        shutil.copyfile(SEED, folder / SEED.name)
        (folder / "node_modules").symlink_to(self._seeded.with_name("node_modules"))
        (client := self._data / "client").mkdir()
        run_step(
            [_node(), folder / SEED.name, self.url, client],
            "Could not add to Actual's seed",
            rebuild_remedy(self.application),
            env={"RLBDD_PASSWORD": self.password, "TZ": os.environ.get("TZ", ":/etc/localtime")},
        )
        shutil.copytree(self._data / BUDGETS, folder / BUDGETS)
        ((_, group, _),) = self._files()
        (folder / "group").write_text(group)


def _nameable(record: Record, categories: Mapping[str, str]) -> Record:
    """A check can name neither this month nor the random ids of the small seed's categories."""
    record = dict(record)
    if record.get("category") in categories:
        record["category"] = categories[record["category"]]
    if isinstance(record.get("month"), int):
        (year, month), today = divmod(record["month"], 100), date.today()
        record["months_ahead"] = (year - today.year) * 12 + month - today.month
    return record
