"""Composes the settings with Hydra, checks them, and builds the objects that they name."""

from pathlib import Path
from typing import Any, ClassVar

from hydra.experimental.callback import Callback
from omegaconf import DictConfig

from rlbdd.config.privacy import hide_in_sweep_file
from rlbdd.core.console import say, short_path


class SweepStart(Callback):
    """Hydra tells the launching process a sweep's folder in no other way."""

    folder: ClassVar[Path | None] = None

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        SweepStart.folder = Path(config.hydra.sweep.dir).resolve()
        where = short_path(SweepStart.folder)
        say(f"Runs go to {where}; to resume, give the same command that folder as `out`.", "bold")
        hide_in_sweep_file(config)
