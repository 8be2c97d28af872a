"""Bases of the bundled applications' large editions, which add records to the small seeds."""

import inspect
import os
import shutil
from pathlib import Path

from rlbdd.sites.environments import FINISHED, cached, rebuild_remedy, run_step
from rlbdd.sites.local import LocalSite
from rlbdd.sites.python_sites import PythonSite


class LargeEdition(LocalSite):
    """`application` stays the small edition's, so that the two share an installation."""

    def __init__(self, name: str, port: int | None = None, reset: bool = True) -> None:
        super().__init__(name, port, reset)
        self.serve_command = f"rlbdd serve site={name}"
        self.password = os.environ.get("RLBDD_PASSWORD") or f"{name}-demo"


class LargeDjangoEdition(LargeEdition, PythonSite):
    """Calls `seed` of the seed.py beside the subclass, on a copy of the small edition's data."""

    data_variable: str  # that the project's settings read

    def _seeded(self, python: Path) -> Path:
        small = super()._seeded(python)
        source = Path(inspect.getfile(type(self))).with_name("seed.py").read_bytes()

        def enlarge(project: Path) -> None:
            unfinished = shutil.ignore_patterns(FINISHED)
            shutil.copytree(small, project, ignore=unfinished, dirs_exist_ok=True)
            (project / "larger.py").write_bytes(source)
            script = "import django; django.setup(); import larger; larger.seed()"
            variables = {
                "DJANGO_SETTINGS_MODULE": f"{self.package.name}.settings",
                self.data_variable: str(project / "data"),
            }
            run_step(
                [python, "-E", "-s", "-c", script],
                f"Could not seed {self.name}",
                rebuild_remedy(self.application),
                cwd=project,
                env={**os.environ, **variables},
            )

        self._project = cached(f"{self.application}-large", [bytes(small), source], enlarge)
        return self._project
