"""What the smoke tests of the real applications share."""

import csv
import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hydra.utils import instantiate
from omegaconf import OmegaConf

from rlbdd.goal.task import Task

ROOT = Path(__file__).parents[2]


def needs(*programs):
    """Skips a test if none of the programs is on PATH."""
    found = any(map(shutil.which, programs))
    return pytest.mark.skipif(not found, reason=f"needs {' or '.join(programs)}")


def site_file(name):
    """The settings that build the site, and its tasks."""
    settings = OmegaConf.to_container(OmegaConf.load(ROOT / f"conf/site/{name}.yaml"))
    tasks = {name: Task(**task) for name, task in settings.pop("tasks").items()}
    assert not tasks[settings.pop("default_task")].reserved
    return settings, tasks


def configured(name):
    """The site, and a function that names the tasks whose checks its data meets."""
    settings, tasks = site_file(name)
    site = instantiate(settings, _convert_="all")
    return site, lambda: [name for name, task in tasks.items() if site.count(task.check)]


def is_listening(site):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(site.url).port)) == 0


def each_task(name):
    return pytest.mark.parametrize("task", site_file(name)[1])


def route_is_verified(name, task, out):
    """Whether the task's written route, in a browser, makes the record that its check asks for.

    It must pass each of the task's cues on the way.
    """
    settings = [f"site={name}", f"task={task}", "agent=scripted", "reward=cues", f"out={out}"]
    subprocess.run([sys.executable, ROOT / "run.py", *settings, "mlflow.enabled=false"], check=True)
    (episode,) = csv.DictReader((out / "episodes.csv").read_text().splitlines())
    assert float(episode["reward_cues"]) == 0.5
    return json.loads((out / "summary.json").read_text())["verified"]
