"""Has Hydra call a job once, or for each run of a sweep, wherever its launcher puts that."""

import os
import platform
import re
import secrets
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from rlbdd.config import SweepStart
from rlbdd.config.compose import CONF, as_resolved, choices_of, plain_errors, search_path
from rlbdd.config.files import config_folders, import_from
from rlbdd.config.order import Order
from rlbdd.config.privacy import refuse_secret_arguments
from rlbdd.core.errors import BrowserFault, GoalMissed, RunsFailed, UsageError
from rlbdd.core.processes import end_with_parent
from rlbdd.sweeps.jobs import end_worker, folder_name
from rlbdd.sweeps.tally import tally
from rlbdd.sweeps.worker import ending_of

HydraJob = Callable[[Order], None]


def launch(
    job: HydraJob, arguments: Sequence[str], report: Callable[[Path, str], None] = tally
) -> None:
    """Call `job` once, or with `-m` for each run of a sweep, wherever its launcher puts that."""
    with plain_errors():
        folders = config_folders(arguments, CONF)
    if {"-m", "--multirun"} & set(arguments):
        refuse_secret_arguments(arguments)
    token = secrets.token_hex(4)
    launcher, failures = (platform.node(), os.getpid()), list[Exception]()

    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def task(config: DictConfig) -> None:
        import_from(folders)
        runs = HydraConfig.get()
        out, sweep = Path(runs.runtime.output_dir), None
        is_elsewhere = (platform.node(), os.getpid()) != launcher
        if runs.mode == RunMode.MULTIRUN:
            sweep = str(Path(runs.runtime.cwd, runs.sweep.dir).resolve())
            overrides = cast(list[str], OmegaConf.to_container(runs.overrides.task))
            out /= folder_name(overrides)
            if is_elsewhere and "joblib" in runs.launcher._target_:
                end_with_parent()
        try:
            resolved, choices = as_resolved(config), choices_of(runs)
            job(Order(config=resolved, choices=choices, out=str(out), sweep=sweep, launch=token))
        except (UsageError, GoalMissed, BrowserFault, OSError) as failure:
            if is_elsewhere:
                raise
            failures.append(failure)  # raised through Hydra, it would get a preamble
        finally:
            with suppress(OSError):
                if out != Path.cwd():
                    out.rmdir()  # Hydra made it; a job that saved nothing leaves nothing

    os.environ["HYDRA_FULL_ERROR"] = "1"  # or Hydra prints the error and exits with 1
    # Hydra takes its overrides in one stretch. Ours goes first, so that the user's own wins.
    if stretch := [at for at, each in enumerate(arguments) if re.match(r"[\w+~][\w+./@]*=", each)]:
        arguments = [*arguments[: stretch[0]], search_path(), *arguments[stretch[0] :]]
    earlier, sys.argv, SweepStart.folder = sys.argv, ["rlbdd run", *arguments], None
    try:
        with plain_errors():
            task()
    except Exception as error:
        if not SweepStart.folder or isinstance(error, UsageError):
            raise
        # A launcher raises when a job is lost, as to a cluster's time limit.
        failures.append(RunsFailed(f"The launcher gave up: {ending_of(error).error}"))
    finally:
        sys.argv = earlier
        end_worker()
    if SweepStart.folder:
        report(SweepStart.folder, token)
    if failures:
        with plain_errors():
            raise max(failures, key=lambda failure: isinstance(failure, UsageError))
