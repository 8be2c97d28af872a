"""The network of every learner. It scores a page's candidates, whatever their number and order.

Shapes: B pages, each of P features, with N candidates of C features; H hidden units.
"""

from typing import Any

import jax
import jax.numpy as jnp
from flax import nnx

from rlbdd.agents.batches import PageBatch
from rlbdd.encoders.base import Encoder
from rlbdd.encoders.layers import Layers
from rlbdd.encoders.trunk import Trunk

MASKED = -1e9  # -inf would give NaN in 0 * max, and in the entropy
_QUIET = 0.01  # an untrained head says next to nothing


def _most(values: jax.Array, mask: jax.Array) -> jax.Array:
    """Over the real candidates: [B, N, H], none negative, gives [B, H]."""
    return jnp.where(mask[..., None], values, 0.0).max(axis=1)


class Network(nnx.Module):
    def __init__(self, encoder: Encoder, hidden: int, seed: int) -> None:
        layers = Layers(seed)
        self.trunk = Trunk(encoder, layers)
        self.candidate = layers.linear(self.trunk.candidate_size, hidden)
        self.page = layers.linear(self.trunk.page_size + hidden, hidden)
        self.context = layers.linear(hidden, 2 * hidden)
        self.mix = layers.linear(hidden, hidden)
        self.advice = layers.linear(hidden, 1, _QUIET)  # the correction, as checkpoints name it
        self.value = layers.linear(hidden, 1, _QUIET)

    def __call__(
        self, page: jax.Array, candidates: jax.Array, mask: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        """The correction of each candidate's score, [B, N], and the page's value, [B]."""
        page, candidates = page.astype(jnp.float32), candidates.astype(jnp.float32)
        page, candidates, offset = self.trunk(page, candidates)
        own = self.candidate(candidates)
        # Whether "Save" is due depends on what else there is to do.
        page = nnx.relu(self.page(jnp.concatenate([page, _most(nnx.relu(own), mask)], axis=1)))
        gain, shift = jnp.split(self.context(page)[:, None, :], 2, axis=-1)  # [B, 1, H] each
        mixed = nnx.relu(self.mix(nnx.relu(own * (1 + gain) + shift)))
        return self.advice(mixed)[..., 0] + offset, self.value(page)[:, 0]


def outputs(graph: Any, params: Any, pages: PageBatch) -> tuple[jax.Array, jax.Array]:
    correction, value = nnx.merge(graph, params)(pages.page, pages.candidates, pages.mask)
    return correction, value
