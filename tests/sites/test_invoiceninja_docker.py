"""The Docker launcher, with a fake `docker` as the only program on PATH."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml

from rlbdd.core.errors import UsageError
from rlbdd.sites.invoiceninja import docker
from rlbdd.sites.invoiceninja.site import InvoiceNinja

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def calls(tmp_path, monkeypatch):
    program = tmp_path / "docker"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "{HERE}/fake_docker.py" "$@"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(HERE.parents[1]))
    monkeypatch.setenv("FAKE_DOCKER_FOLDER", str(tmp_path))
    monkeypatch.delenv("RLBDD_PASSWORD", raising=False)
    monkeypatch.setattr(docker, "POLL_SECONDS", 0.05)

    def logged(step):
        lines = (tmp_path / "calls").read_text().splitlines()
        return [call for call in map(json.loads, lines) if call["step"] == step]

    return logged


def test_it_starts_seeds_and_removes_a_project_of_its_own(calls):
    with InvoiceNinja(backend="docker", user="owner@example.com") as site:
        assert (site.name, site.resettable) == ("invoiceninja", True)
        assert site.count({"entity": "clients", "where": {"name": "Acme"}}) == 1
        assert not calls("down")
    (up,), (down,) = calls("up"), calls("down")
    assert re.fullmatch(r"compose --project-name rlbdd-\w{8}", " ".join(up["arguments"][:3]))
    assert up["arguments"][3:5] == ["--file", str(docker.COMPOSE_FILE)]
    assert down["arguments"][:5] == up["arguments"][:5]
    assert "--volumes" in down["arguments"]
    assert site.url == f"http://127.0.0.1:{up['settings']['NINJA_PORT']}"
    assert site.password not in " ".join(up["arguments"] + down["arguments"])
    assert set(up["settings"]) == set(re.findall(r"\$\{(\w+)", docker.COMPOSE_FILE.read_text()))


def test_the_project_is_removed_when_the_run_is_killed(calls):
    script = (
        "import os; from rlbdd.sites.invoiceninja.site import InvoiceNinja; "
        "InvoiceNinja(backend='docker').start(); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    deadline = time.monotonic() + 30
    while not calls("down") and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(calls("down")) == 1


@pytest.mark.parametrize(
    ("fault", "named", "removed"),
    [
        ("version", "install Compose v2", 0),
        ("info", "engine does not answer", 0),
        ("up", "up failed (port is already allocated)", 1),
        ("app", "The app container ended (app-1 | no account for ***)", 1),
        ("silence", "did not answer within", 1),
    ],
)
def test_a_failure_gets_one_line_and_leaves_no_project(calls, monkeypatch, fault, named, removed):
    monkeypatch.setenv("FAKE_DOCKER_FAULT", fault)
    monkeypatch.setattr(docker, "READY_SECONDS", 0)
    with pytest.raises(UsageError) as caught, InvoiceNinja(backend="docker"):
        pass
    assert named in str(caught.value)
    assert "\n" not in str(caught.value)
    assert len(calls("down")) == removed


def test_without_docker_the_other_ways_are_named(tmp_path):
    (tmp_path / "docker").unlink()
    with pytest.raises(UsageError, match=r"install Docker.*site\.url.*stand-in"):
        InvoiceNinja(backend="docker").start()


def test_the_compose_file_pins_the_image_and_listens_only_on_loopback():
    services = yaml.safe_load(docker.COMPOSE_FILE.read_text())["services"]
    assert services["app"]["image"] == "invoiceninja/invoiceninja-debian:5.11.61-d"
    assert services["app"]["environment"]["APP_ENV"] == "production"
    assert services["app"]["environment"]["MAIL_MAILER"] == "log"
    assert services["app"]["environment"]["SENTRY_LARAVEL_DSN"] == ""
    (published,) = [port for service in services.values() for port in service.get("ports", ())]
    assert published.startswith("127.0.0.1:")
    nginx_config = docker.COMPOSE_FILE.parent / services["nginx"]["volumes"][0].split(":")[0]
    assert "fastcgi_pass app:9000;" in nginx_config.read_text()
