"""Weights fit only their own encoder, so a run that names none takes that of its weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from rlbdd.config.compose import CONF
from rlbdd.config.order import Order
from rlbdd.core.errors import UsageError
from rlbdd.run.checkpoint import CHECKPOINT, read_checkpoint
from rlbdd.run.folder import RunFolder

_DEFAULT = "meaning"  # as in conf/config.yaml


def _weights_of(order: Order, recorded: Mapping[str, Any]) -> Path | None:
    """Those that it is given, or those of the same run, which it is to go on with."""
    if given := order.config["checkpoint"]:
        return Path(given)
    out = Path(order.out)
    goes_on = order.out and (order.sweep or not (out / "summary.json").exists())
    is_there = goes_on and (out / CHECKPOINT).is_file()
    return out if is_there and RunFolder(out).was_run_with(recorded, "budget", "encoder") else None


def with_stored_encoder(order: Order, recorded: Mapping[str, Any]) -> Order | None:
    """None if the order's own encoder stands."""
    if order.choices["encoder"] != _DEFAULT or not (weights := _weights_of(order, recorded)):
        return None
    try:
        name = read_checkpoint(weights).about.get("encoder", _DEFAULT)
    except UsageError:
        return None  # whoever loads it says so
    file = CONF / "encoder" / f"{name}.yaml"
    if name == _DEFAULT or not file.is_file():
        return None
    config = order.config | {"encoder": yaml.safe_load(file.read_bytes())}
    return order.model_copy(update={"config": config, "choices": order.choices | {"encoder": name}})
