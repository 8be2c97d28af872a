"""Composes the configuration with Hydra, and turns Hydra's complaints into one line each."""

import json
import os
import platform
import re
import secrets
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, cast

import hydra
import yaml
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from hydra.experimental.callback import Callback
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf, open_dict
from omegaconf.errors import OmegaConfBaseException

from rlbdd.config_files import config_folders, import_from
from rlbdd.errors import BrowserFault, GoalMissed, RunsFailed, UsageError
from rlbdd.run.order import Order
from rlbdd.sweeps.jobs import end_with_parent, end_worker, folder_name
from rlbdd.sweeps.privacy import hide_in_sweep_file, refuse_secret_arguments
from rlbdd.sweeps.tally import say_start, tally
from rlbdd.sweeps.worker import ending_of

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds conf/ inside the package; a checkout has it beside the package.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"

Job = Callable[[Order], None]
Resolve = Callable[[Mapping[str, Any]], dict[str, Any]]


class SweepStart(Callback):
    """Hydra tells the launching process a sweep's folder in no other way."""

    folder: ClassVar[Path | None] = None

    def on_multirun_start(self, config: DictConfig, **kwargs: Any) -> None:
        SweepStart.folder = Path(config.hydra.sweep.dir).resolve()
        say_start(SweepStart.folder)
        hide_in_sweep_file(config)


def launch(job: Job, arguments: Sequence[str]) -> None:
    """Call `job` once, or with `-m` for each run of a sweep, wherever its launcher puts that."""
    with _plain_errors():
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
            resolved, choices = _resolved(config), _choices(runs)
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
    earlier, sys.argv, SweepStart.folder = sys.argv, ["rlbdd run", *arguments], None
    try:
        with _plain_errors():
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
        tally(SweepStart.folder, token)
    if failures:
        with _plain_errors():
            raise max(failures, key=lambda failure: isinstance(failure, UsageError))


def composed(overrides: Sequence[str], config_dir: str | None) -> tuple[Resolve, dict[str, str]]:
    """Composing is slow, so this gives a function that sets top-level keys and resolves."""
    with _plain_errors(), hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        folders = config_folders(
            ["--config-dir", config_dir, *overrides] if config_dir else [], CONF
        )
        import_from(folders)
        search = [f"hydra.searchpath=[{json.dumps(f'file://{each}')}]" for each in folders]
        config = hydra.compose("config", [*search, *overrides], return_hydra_config=True)
    with open_dict(config):
        choices = _choices(config.pop("hydra"))
    return lambda keys: _resolved(OmegaConf.merge(config, keys)), choices


def _resolved(config: Any) -> dict[str, Any]:
    with _plain_errors():
        resolved = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    return cast(dict[str, Any], resolved)


def _choices(runs: Any) -> dict[str, str]:
    """Several rewards, as in reward=[shaped,curiosity], are one name."""
    chosen: Any = OmegaConf.to_container(runs.runtime.choices)
    names = {group: chosen.get(group) for group in ("site", "agent", "encoder", "reward")}
    for each in cast(list[str], OmegaConf.to_container(runs.overrides.task)):
        if listed := re.fullmatch(r"reward=\[(.*)\]", each):
            names["reward"] = "+".join(re.findall(r"[^,\s'\"]+", listed[1]))
    return {group: str(name) for group, name in names.items()}


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        group, _, name = (error.missing_cfg_file or "").rpartition("/")
        options = ", ".join(error.options or [])
        remedy = f"choose one of {options}" if options else "correct the name"
        raise UsageError(
            f"There is no {group or 'config'} {name}: {remedy}, or add your own with --config-dir."
        ) from None
    except OverrideParseException as error:
        raise UsageError(
            f"Cannot read {error.override}: write KEY=VALUE, and quote a value with punctuation "
            "twice, as in 'goal=\"Add milk, then pay\"'."
        ) from None
    except (HydraException, OmegaConfBaseException) as error:
        raise UsageError(_reworded(error)) from None
    except (yaml.YAMLError, UnicodeDecodeError) as error:
        raise UsageError(f"A settings file is not YAML in UTF-8 ({error}): correct it.") from None
    except (NotADirectoryError, FileExistsError, PermissionError) as error:
        raise UsageError(
            f"Cannot write to {error.filename} ({error.strerror}): choose another folder."
        ) from None


def _reworded(error: Exception) -> str:
    message = str(error)
    if unknown := re.match(r"Could not override '(.+?)'", message):
        key = unknown[1]
        return f"There is no setting {key}: correct its name, or add it with +{key}=VALUE."
    if "Ambiguous value" in message:
        return (
            f"{message.splitlines()[0]}: sweep with -m, or quote it twice, as in 'goal=\"a, b\"'."
        )
    cause = f" ({str(error.__cause__).splitlines()[0]})" if str(error.__cause__ or "") else ""
    return f"{message.splitlines()[0]}{cause}: correct the setting."
