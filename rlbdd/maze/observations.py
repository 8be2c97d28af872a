"""What an agent is shown of a page, as arrays."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from rlbdd.maze.view import View

Floats = NDArray[np.float32]


class Encoder(Protocol):
    """One that learns also has `network(layers)`: see `rlbdd.encoders.trunk`."""

    page_size: int
    candidate_size: int

    def encode(self, view: View) -> tuple[Floats, Floats]:
        """Arrays of [page_size] and [len(view.candidates), candidate_size], within -1 to 1."""
