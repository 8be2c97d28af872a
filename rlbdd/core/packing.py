"""Arrays and plain data in one .npz file, which needs no pickle."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.core.formats import FORMAT, refuse_later_format

Arrays = dict[str, NDArray[Any]]


def packed(data: Any) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(data).encode(), np.uint8)


def unpacked(array: NDArray[Any]) -> Any:
    return json.loads(array.tobytes())


def npz_bytes(about: Mapping[str, Any], arrays: Arrays) -> bytes:
    content = io.BytesIO()
    named: dict[str, Any] = {"about": packed({"format": FORMAT, **about}), **arrays}
    np.savez_compressed(content, **named)
    return content.getvalue()


def read_npz(path: Path) -> tuple[dict[str, Any], Arrays]:
    """What `npz_bytes` was given."""
    with np.load(path, allow_pickle=False) as stored:
        about = unpacked(stored["about"])
        refuse_later_format(about["format"], path)
        return about, {name: stored[name] for name in stored if name != "about"}
