"""What the smoke tests of the real applications share."""

import socket
from pathlib import Path
from urllib.parse import urlsplit

from hydra.utils import instantiate
from omegaconf import OmegaConf

from rlbdd.goal.task import Task


def site_file(name):
    """The settings that build the site, and its tasks."""
    path = Path(__file__).parents[2] / f"conf/site/{name}.yaml"
    settings = OmegaConf.to_container(OmegaConf.load(path))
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
