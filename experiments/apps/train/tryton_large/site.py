"""The bundled Tryton, with more records on top of its seed."""

import re
import shutil
from pathlib import Path

from rlbdd.sites.data import Data, Record
from rlbdd.sites.environments import cached, rebuild_remedy, run_step
from rlbdd.sites.tryton import TrytonSite
from rlbdd.sites.tryton.erp import NAME

SEED = Path(__file__).with_name("seed.py")


class LargeTrytonSite(TrytonSite):
    bookkeeping = (
        "*.create_date",
        "*.create_uid",
        "*.write_date",
        "*.write_uid",
        "ir_cache",
        "ir_model_log",
        "ir_queue",
        "ir_session*",
        "ir_ui_view_tree_state",  # which rows were open or selected
        "res_user_device",
        "res_user_login_attempt",
    )

    def data(self) -> Data:
        return {
            table: {key: _readable(each) for key, each in records.items()}
            for table, records in super().data().items()
        }

    def _seeded(self, python: Path) -> Path:
        small = super()._seeded(python)

        def enlarge(project: Path) -> None:
            skipped = shutil.ignore_patterns(".*")  # the mark of a finished folder
            shutil.copytree(small, project, symlinks=True, ignore=skipped, dirs_exist_ok=True)
            run_step(
                [python, "-I", SEED, NAME],
                "Could not add to Tryton's seed",
                rebuild_remedy(self.application),
                env={"TRYTOND_DATABASE__PATH": str(project / "data")},
            )

        return cached("tryton-large", [bytes(small), SEED.read_bytes()], enlarge)


def _readable(record: Record) -> Record:
    """On SQLite, Tryton stores decimals as the bytes of their digits."""
    return {
        name: float(it) if isinstance(it, bytes) and re.fullmatch(rb"-?\d+(\.\d+)?", it) else it
        for name, it in record.items()
    }
