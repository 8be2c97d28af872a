"""Flax layers whose first weights NumPy draws: JAX takes a second to compile each sampler."""

from typing import Any

import jax
import numpy as np
from flax import nnx
from numpy.typing import NDArray


def _fixed(weights: NDArray[Any]) -> Any:
    return lambda *_: jax.device_put(weights.astype(np.float32))


class Layers:
    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._rngs = nnx.Rngs(0)  # Flax asks for one, and nothing is drawn from it

    def _drawn(self, shape: tuple[int, ...], deviation: float) -> dict[str, Any]:
        return {
            "kernel_init": _fixed(self._rng.normal(0, deviation, shape)),
            "bias_init": _fixed(np.zeros(shape[-1])),
            "rngs": self._rngs,
        }

    def linear(self, inputs: int, outputs: int, deviation: float | None = None) -> nnx.Linear:
        drawn = self._drawn((inputs, outputs), deviation or inputs**-0.5)
        return nnx.Linear(inputs, outputs, **drawn)

    def blank_table(self, rows: int, size: int) -> nnx.Embed:
        """A row says nothing until it has been trained."""
        return nnx.Embed(rows, size, embedding_init=_fixed(np.zeros((rows, size))), rngs=self._rngs)

    def conv(self, inputs: int, outputs: int, size: int, stride: int) -> nnx.Conv:
        drawn = self._drawn((size, size, inputs, outputs), (2 / (inputs * size**2)) ** 0.5)
        return nnx.Conv(inputs, outputs, (size, size), stride, padding="VALID", **drawn)
