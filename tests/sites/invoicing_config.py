"""The invoicing sites' settings, composed as a run composes them."""

from pathlib import Path

from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf

from rlbdd.goal.task import Task

CONF = Path(__file__).parents[2] / "conf"


def site_settings(name):
    with initialize_config_dir(str(CONF), version_base=None):
        return OmegaConf.to_container(compose(overrides=[f"+site={name}"]).site)


TASKS = {name: Task(**task) for name, task in site_settings("ledger")["tasks"].items()}
