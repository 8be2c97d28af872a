"""A private copy of the feature flag server, with a PostgreSQL server of its own."""

from pathlib import Path

from experiments.apps.postgres import DATABASE, USER, Postgres
from rlbdd.core.console import say
from rlbdd.sites.data import Data
from rlbdd.sites.environments import (
    cached,
    conda_program,
    copy_source,
    folder_contents,
    node_modules,
    rebuild_remedy,
    run_step,
)
from rlbdd.sites.local import LocalSite

SOURCE = Path(__file__).with_name("server")
LISTEN_ON_STDIN = Path(__file__).parents[2] / "listen_on_stdin.cjs"
NODE = "nodejs=24.16.0"
DUMP = "seeded.sql"


class UnleashSite(LocalSite):
    application, account = "unleash", "admin"
    bookkeeping = (
        "unleash_session",
        "events",
        "login_history",
        "stat_*",
        "onboarding_events_*",
        "user_splash",  # announcements that were seen
        "*.created_at",
        "*.updated_at",
        "*.seen_at",
        "*.first_seen_at",
        "users.login_attempts",
    )
    _database: Postgres | None = None

    def start(self) -> None:
        with self._listen() as listener:
            node = conda_program("node", NODE, "choose another site")
            project = _seeded(node)
            self._make_data_folder()
            self._database = Postgres()
            self._database.start(project / DUMP)
            env = {
                **_variables(self._database),
                "UNLEASH_URL": self._address(listener),
                "RLBDD_PASSWORD": self.password,
            }
            command = (node, "--require", LISTEN_ON_STDIN, project / "serve.mjs")
            self._serve(command, listener, "/health", cwd=project, env=env)
        self._database.remember()

    def stop(self) -> None:
        super().stop()
        if self._database:
            self._database.stop()

    def reset(self) -> None:
        assert self._database
        self._database.reset()

    def data(self) -> Data:
        assert self._database
        return self._database.data()


def _variables(database: Postgres) -> dict[str, str]:
    """The server's whole environment."""
    return {
        "DATABASE_HOST": str(database.host),
        "DATABASE_NAME": DATABASE,
        "DATABASE_USERNAME": USER,
        "DATABASE_PASSWORD": "unused",
        "DATABASE_SSL": "false",
        "CHECK_VERSION": "false",
        "SEND_TELEMETRY": "false",
        "NODE_ENV": "production",
        "TZ": "UTC",
    }


def _seeded(node: Path) -> Path:
    """A cached folder with the scripts, and a dump of the seeded database."""
    modules = node_modules("unleash", SOURCE, node)

    def seed(project: Path) -> None:
        say(f"Creating Unleash's database, once, in {project}")
        copy_source(SOURCE, project)
        (project / "node_modules").symlink_to(modules)
        database = Postgres()
        try:
            database.start()
            failure, env = "Could not seed Unleash", _variables(database)
            run_step([node, "seed.mjs"], failure, rebuild_remedy("unleash"), cwd=project, env=env)
            database.dump(project / DUMP)
        finally:
            database.stop()

    return cached("unleash-server", [bytes(modules), *folder_contents(SOURCE)], seed)
