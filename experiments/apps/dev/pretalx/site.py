"""A private copy of pretalx, entered on the organisers' side."""

import os
import shutil
import socket
from pathlib import Path

from experiments.apps.dev.pretalx.conference import DATABASE, ORGANISER, UPLOADS
from rlbdd.core.console import say
from rlbdd.sites.environments import (
    cached,
    copy_source,
    node_modules,
    python_environment,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.python_sites import PythonSite


class PretalxSite(PythonSite):
    application, account = "pretalx", ORGANISER
    package = Path(__file__).with_name("conference")
    database = DATABASE
    first_page = "/orga/login/"
    bookkeeping = (
        "django_session",
        "common_activitylog",
        "person_user.last_login",
        "person_usereventpreferences",  # how each list was last sorted
        "*.created",
        "*.updated",
    )

    def start(self) -> None:
        super().start()
        self.url += "/orga/"

    def reset(self) -> None:
        super().reset()
        shutil.rmtree(self._data / UPLOADS, ignore_errors=True)

    def _variables(self, listener: socket.socket) -> dict[str, str]:
        return {
            "CONFERENCE_ADDRESS": self._address(listener),
            "CONFERENCE_EDITOR": str(self._schedule_editor()),
        }

    def _schedule_editor(self) -> Path:
        """The one part of its pages that the package has only as source, with a lock file."""
        python = python_environment(self.application, self.package.with_name("requirements.lock"))
        source = next(python.parents[1].glob("lib/*/site-packages/pretalx/frontend/schedule-*"))

        def build(folder: Path) -> None:
            modules = node_modules(self.application, source)
            say(f"Building pretalx's schedule editor, once, in {folder}")
            copy_source(source, folder)
            (folder / "node_modules").symlink_to(modules)
            run_step(
                ["node", modules / "vite" / "bin" / "vite.js", "build"],
                "Could not build pretalx's schedule editor",
                rebuild_remedy(self.application),
                cwd=folder,
                env={**os.environ, "OUT_DIR": str(folder / "static"), "BASE_URL": "/static/"},
            )

        return cached("pretalx-editor", [os.fsencode(source)], build) / "static"
