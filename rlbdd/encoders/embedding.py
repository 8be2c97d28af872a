"""The table behind `WordsEncoder`."""

from itertools import accumulate

import jax
import jax.numpy as jnp
from flax import nnx

from rlbdd.encoders.layers import Layers
from rlbdd.encoders.words import BASE, LAST, OBJECT, REST, SUBJECT, VERB

_SIZE = 16
_GAIN = 3.0  # a row is trained only when its word occurs, so each step has to count
_PARTS = (VERB, OBJECT, REST, SUBJECT, LAST)


class Embedding(nnx.Module):
    page_size = len(_PARTS) * _SIZE
    candidate_size = 2 * _SIZE

    def __init__(self, layers: Layers) -> None:
        self.table = layers.blank_table(BASE**2, _SIZE)
        self.sought = layers.linear(3 * _SIZE, _SIZE)

    def _vectors(self, coded: jax.Array) -> jax.Array:
        """[..., 2W] gives [..., W, E]."""
        rows = jnp.round(coded[..., ::2] * BASE**2 + coded[..., 1::2] * BASE).astype(jnp.int32)
        return _GAIN * self.table(rows) * (rows > 0)[..., None]

    def __call__(self, page: jax.Array, candidates: jax.Array) -> tuple[jax.Array, jax.Array]:
        parts = jnp.split(self._vectors(page), list(accumulate(_PARTS))[:-1], axis=1)
        page = jnp.tanh(jnp.concatenate([each.sum(axis=1) for each in parts], axis=1))
        labels = jnp.tanh(self._vectors(candidates).sum(axis=2))
        sought = self.sought(page[:, : 3 * _SIZE])[:, None, :]
        return page, jnp.concatenate([labels, labels * sought], axis=2)
