"""Composes the configuration with Hydra, and turns Hydra's complaints into one line each."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

import hydra
import yaml
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from rlbdd.config_files import check_config_folders
from rlbdd.errors import GoalMissed, UsageError

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds conf/ inside the package; a checkout has it beside the package.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"

Job = Callable[[dict[str, Any], dict[str, str], Path], None]


def launch(job: Job, arguments: Sequence[str]) -> None:
    """Call `job(config, choices, run folder)` once, or with `-m` for each run of a sweep."""
    with _plain_errors():
        check_config_folders(arguments, CONF)
    launcher, failures = os.getpid(), list[Exception]()

    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def task(config: DictConfig) -> None:
        runtime = HydraConfig.get().runtime
        out = Path(runtime.output_dir)
        try:
            with _plain_errors():
                resolved = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
            job(cast(dict[str, Any], resolved), dict(runtime.choices), out)
        except (UsageError, GoalMissed) as failure:
            if os.getpid() != launcher:
                raise
            failures.append(failure)  # raised through Hydra, it would get a preamble
        finally:
            with suppress(OSError):
                if out != Path.cwd():
                    out.rmdir()  # Hydra made it; a job that saved nothing leaves nothing

    os.environ["HYDRA_FULL_ERROR"] = "1"  # or Hydra prints the error and exits with 1
    earlier, sys.argv = sys.argv, ["rlbdd run", *arguments]
    try:
        with _plain_errors():
            task()
    finally:
        sys.argv = earlier
    if failures:
        raise max(failures, key=lambda failure: isinstance(failure, UsageError))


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
