"""Plain data as an array, so that a checkpoint needs no pickle."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray


def packed(data: Any) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(data).encode(), np.uint8)


def unpacked(array: NDArray[Any]) -> Any:
    return json.loads(array.tobytes())
