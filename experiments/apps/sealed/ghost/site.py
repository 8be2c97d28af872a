"""A private copy of the publishing platform."""

import shutil
from pathlib import Path

from experiments.apps.sealed.ghost.install import installed, offline_admin
from rlbdd.core.console import say
from rlbdd.sites.data import Data
from rlbdd.sites.databases import connect, copy_database, data_in
from rlbdd.sites.environments import (
    cached,
    conda_program,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite

SERVER = Path(__file__).with_name("server")
LISTEN = Path(__file__).parents[2] / "listen_on_stdin.cjs"
NODE = "nodejs=22.22.3"
DATABASE, AT_THE_START = "ghost.db", "start.db"
FOLDERS = ("files", "images", "media", "settings", "themes")  # that the admin writes in


class GhostSite(LocalSite):
    application, account = "ghost", "admin@example.com"
    bookkeeping = (
        "actions",
        "brute",
        "jobs",
        "sessions",
        "*_revisions",
        "members_*_events",
        "*.updated_at",
        "users.last_seen",
        # What the admin notes by itself: news seen, menus unfolded, a checklist's state.
        "users.accessibility.whatsNew.*",
        "users.accessibility.navigation.*",
        "users.accessibility.onboarding.*",
    )

    def start(self) -> None:
        with self._listen() as listener:
            node = conda_program("node", NODE, "leave Ghost out")
            self._package = installed(node)
            command: list[str | Path] = [node, "--require", SERVER / "offline.cjs"]
            url = self._address(listener)

            def seed(folder: Path) -> None:
                say(f"Creating Ghost's database, once, in {folder}")
                shutil.copytree(self._package / "content", folder, dirs_exist_ok=True)
                for name in FOLDERS:
                    (folder / name).mkdir(exist_ok=True)
                run_step(
                    [*command, SERVER / "seed.cjs"],
                    "Could not seed Ghost",
                    rebuild_remedy("ghost"),
                    cwd=self._package,
                    env=self._variables(folder, url),
                )

            inputs = [bytes(self._package), (SERVER / "seed.cjs").read_bytes()]
            self._seeded = cached("ghost-content", inputs, seed)
            self._make_data_folder()
            shutil.copytree(self._seeded, self._data, dirs_exist_ok=True)
            command += ["--require", LISTEN, SERVER / "serve.cjs"]
            env = self._variables(self._data, url)
            self._serve(command, listener, "/ghost/", cwd=self._package, env=env)
        self.url += "/ghost/"
        copy_database(self._data / DATABASE, self._data / AT_THE_START)

    def reset(self) -> None:
        copy_database(self._data / AT_THE_START, self._data / DATABASE)
        for name in FOLDERS:
            shutil.rmtree(self._data / name)
            shutil.copytree(self._seeded / name, self._data / name)
        (self._data / "was-reset").touch()

    def data(self) -> Data:
        with connect(self._data / DATABASE) as database:
            return data_in(database)

    def _variables(self, data: Path, url: str) -> dict[str, str]:
        """Ghost would take any of the caller's variables for a setting."""
        return {
            "GHOST_ADMIN": str(offline_admin(self._package)),
            "GHOST_DATA": str(data),
            "GHOST_URL": url,
            "NODE_COMPILE_CACHE": str(self._package.with_name("compiled")),
            "NODE_ENV": "production",
            "RLBDD_PASSWORD": self.password,
        }
