"""Weighs signs by a file that `rlbdd train` has fitted."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path


@cache
def _weights(path: Path) -> dict[str, float]:
    return dict(json.loads(path.read_bytes()))


def summed(signs: Mapping[str, float], path: Path) -> float:
    return sum(weight * signs[name] for name, weight in _weights(path).items())
