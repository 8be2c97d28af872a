"""Runs the official Invoice Ninja image with Docker Compose."""

import base64
import os
import secrets
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import requests

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.core.processes import Tether, free_port

COMPOSE_FILE = Path(__file__).with_name("compose.yaml")
ENGINE_SECONDS = 30
READY_SECONDS = 600  # the first start migrates and seeds the database
POLL_SECONDS = 1.0
_OTHER_WAYS = "or use site.url, or leave site.backend out for the stand-in"


class DockerLauncher:
    def __init__(self, port: int | None = None) -> None:
        self.default_password = secrets.token_hex(12)
        self._port = port
        self._tether: Tether | None = None

    def start(self, user: str, password: str) -> str:
        docker = _working_docker()
        project = f"rlbdd-{secrets.token_hex(4)}"
        port = self._port or free_port()
        url = f"http://127.0.0.1:{port}"
        settings = {
            "NINJA_PORT": str(port),
            "NINJA_KEY": "base64:" + base64.b64encode(secrets.token_bytes(32)).decode(),
            "NINJA_DB_PASSWORD": secrets.token_hex(12),
            "NINJA_USER": user,
            "NINJA_PASSWORD": password,
        }
        compose = [docker, "compose", "--project-name", project, "--file", str(COMPOSE_FILE)]
        say(f"Starting Invoice Ninja in Docker as {project}. The first time takes some minutes.")
        down = [*compose, "down", "--volumes", "--remove-orphans", "--timeout", "1"]
        self._tether = Tether(command=down)
        _bring_up(compose, os.environ | settings)
        _wait_until_ready(url, compose, os.environ | settings)
        return url

    def stop(self) -> None:
        if self._tether:
            self._tether.cut()


def _bring_up(compose: list[str], environment: dict[str, str]) -> None:
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        process = subprocess.Popen(
            [*compose, "up", "--detach"],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        # An interrupted `up` must end too, or it would go on creating what `down` removes.
        tether = Tether(process)
        try:
            failed = process.wait()
        finally:
            tether.cut()
        if failed:
            log.seek(0)
            cause = _last_line(log.read()).replace(environment["NINJA_PASSWORD"], "***")
            raise UsageError(f"docker compose up failed ({cause}): mend that, {_OTHER_WAYS}.")


def _working_docker() -> str:
    docker = shutil.which("docker")
    if not docker:
        raise UsageError(f"There is no docker on PATH: install Docker, {_OTHER_WAYS}.")
    if _output([docker, "compose", "version"]) is None:
        raise UsageError(f"Docker has no compose command: install Compose v2, {_OTHER_WAYS}.")
    if _output([docker, "info"]) is None:
        raise UsageError(
            "The Docker engine does not answer: "
            f"start it and check that `docker info` works, {_OTHER_WAYS}."
        )
    return docker


def _wait_until_ready(url: str, compose: list[str], environment: dict[str, str]) -> None:
    deadline = time.monotonic() + READY_SECONDS
    while not _answers(url):
        exited = _output([*compose, "ps", "--status", "exited", "--services"], environment)
        if service := _last_line(exited or ""):
            log = _output([*compose, "logs", "--no-color", "--tail", "5", service], environment)
            cause = _last_line(log or "no log").replace(environment["NINJA_PASSWORD"], "***")
            raise UsageError(f"The {service} container ended ({cause}): mend that, {_OTHER_WAYS}.")
        if time.monotonic() > deadline:
            raise UsageError(
                f"Invoice Ninja did not answer within {READY_SECONDS} s: "
                f"give Docker more memory and processors, {_OTHER_WAYS}."
            )
        time.sleep(POLL_SECONDS)


def _answers(url: str) -> bool:
    """PHP starts once the account exists, and then refuses a ping that has no token.

    The pinned version may lack /health, and trying to log in could cause a lock-out.
    """
    with requests.Session() as session:
        session.trust_env = False
        try:
            response = session.get(
                f"{url}/api/v1/ping",
                headers={"X-Requested-With": "XMLHttpRequest"},
                timeout=10,
                allow_redirects=False,
            )
            return response.status_code == 403 and isinstance(response.json(), dict)
        except requests.RequestException:
            return False


def _output(command: list[str], environment: dict[str, str] | None = None) -> str | None:
    """What a short command prints, or None if it fails."""
    try:
        return subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=ENGINE_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None


def _last_line(text: str) -> str:
    return (text.strip().splitlines() or [""])[-1].strip()
