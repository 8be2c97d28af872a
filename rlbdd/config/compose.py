"""Composes the configuration with Hydra, and turns Hydra's complaints into one line each."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

import hydra
import yaml
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf import OmegaConf, open_dict
from omegaconf.errors import OmegaConfBaseException

from rlbdd.config.files import config_folders, import_from
from rlbdd.core.errors import UsageError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds conf/ inside the package; a checkout has it beside the package.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"
APPS = _PACKAGE.parent / "experiments" / "apps"  # only a checkout has them

Resolve = Callable[[Mapping[str, Any]], dict[str, Any]]


def composed(overrides: Sequence[str], config_dir: str | None) -> tuple[Resolve, dict[str, str]]:
    """Composing is slow, so this gives a function that sets top-level keys and resolves."""
    with plain_errors(), hydra.initialize_config_dir(str(CONF), version_base="1.3"):
        folders = config_folders(
            ["--config-dir", config_dir, *overrides] if config_dir else [], CONF
        )
        import_from(folders)
        config = hydra.compose(
            "config", [search_path(folders), *overrides], return_hydra_config=True
        )
    with open_dict(config):
        choices = choices_of(config.pop("hydra"))
    return lambda keys: as_resolved(OmegaConf.merge(config, keys)), choices


def search_path(folders: Sequence[str] = ()) -> str:
    """An override that finds config files in these folders, and then among the benchmark's."""
    splits = sorted(each.parent for each in APPS.glob("*/site"))
    addresses = [f"file://{each}" for each in (*folders, *splits)]
    return f"hydra.searchpath={json.dumps(addresses, ensure_ascii=False)}"


def as_resolved(config: Any) -> dict[str, Any]:
    with plain_errors():
        resolved = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    return cast(dict[str, Any], resolved)


def choices_of(runs: Any) -> dict[str, str]:
    """Several rewards, as in reward=[shaped,curiosity], are one name."""
    chosen: Any = OmegaConf.to_container(runs.runtime.choices)
    names = {group: chosen.get(group) for group in ("site", "agent", "encoder", "reward")}
    for each in cast(list[str], OmegaConf.to_container(runs.overrides.task)):
        if listed := re.fullmatch(r"reward=\[(.*)\]", each):
            names["reward"] = "+".join(re.findall(r"[^,\s'\"]+", listed[1]))
    return {group: str(name) for group, name in names.items()}


@contextmanager
def plain_errors() -> Iterator[None]:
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
