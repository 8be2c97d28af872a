"""What an encoder is, and how several make one."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from rlbdd.maze.view import View

Floats = NDArray[np.float32]


class Encoder(Protocol):
    page_size: int
    candidate_size: int

    def encode(self, view: View) -> tuple[Floats, Floats]:
        """Arrays of [page_size] and [len(view.candidates), candidate_size], within -1 to 1."""


class Joined:
    """The features of several encoders, side by side."""

    def __init__(self, parts: Sequence[Encoder]) -> None:
        self._parts = parts
        self.page_size = sum(part.page_size for part in parts)
        self.candidate_size = sum(part.candidate_size for part in parts)

    def encode(self, view: View) -> tuple[Floats, Floats]:
        pages, candidates = zip(*(part.encode(view) for part in self._parts), strict=True)
        return np.concatenate(pages), np.concatenate(candidates, axis=1)
