"""Networks that score each of a page's candidates, whatever their number and order.

Shapes: B pages, each of P features, with N candidates of C features; H hidden units.
"""

import jax
import jax.numpy as jnp
from flax import nnx

from rlbdd.encoders.base import Encoder
from rlbdd.encoders.trunk import Trunk
from rlbdd.layers import Layers

MASKED = -1e9  # -inf would give NaN in 0 * max, and in the entropy
_QUIET = 0.01  # an untrained head says next to nothing


class _Body(nnx.Module):
    def __init__(self, encoder: Encoder, hidden: int, layers: Layers) -> None:
        self.trunk = Trunk(encoder, layers)
        self.page = layers.linear(self.trunk.page_size, hidden)
        self.context = layers.linear(hidden, 2 * hidden)
        self.candidate = layers.linear(self.trunk.candidate_size, hidden)
        self.mix = layers.linear(hidden, hidden)

    def __call__(self, page: jax.Array, candidates: jax.Array) -> tuple[jax.Array, jax.Array]:
        """[B, P] and [B, N, C] give [B, H] and [B, N, H]."""
        page, candidates = self.trunk(page.astype(jnp.float32), candidates.astype(jnp.float32))
        page = nnx.relu(self.page(page))
        gain, shift = jnp.split(self.context(page)[:, None, :], 2, axis=-1)  # [B, 1, H] each
        return page, nnx.relu(self.mix(nnx.relu(self.candidate(candidates) * (1 + gain) + shift)))


def _mean(values: jax.Array, mask: jax.Array) -> jax.Array:
    """Over the real candidates: [B, N, X] gives [B, X]."""
    counts = jnp.maximum(mask.sum(axis=1, keepdims=True), 1)
    return jnp.where(mask[..., None], values, 0.0).sum(axis=1) / counts


def _summary(page: jax.Array, candidates: jax.Array, mask: jax.Array) -> jax.Array:
    """A page is worth what can be done on it, so its candidates have a say: [B, 2H]."""
    return jnp.concatenate([page, _mean(candidates, mask)], axis=1)


class QNetwork(nnx.Module):
    def __init__(self, encoder: Encoder, hidden: int, dueling: bool, seed: int) -> None:
        layers = Layers(seed)
        self.body = _Body(encoder, hidden, layers)
        self.score = layers.linear(hidden, 1, _QUIET)
        self.base = layers.linear(2 * hidden, 1, _QUIET) if dueling else None

    def __call__(self, page: jax.Array, candidates: jax.Array, mask: jax.Array) -> jax.Array:
        """[B, N]. Dueling (Wang et al., 2016), a score is the page's value plus an advantage."""
        page, candidates = self.body(page, candidates)
        scores = self.score(candidates)
        if self.base is None:
            return scores[..., 0]
        return self.base(_summary(page, candidates, mask)) + scores[..., 0] - _mean(scores, mask)


class PolicyNetwork(nnx.Module):
    def __init__(self, encoder: Encoder, hidden: int, seed: int) -> None:
        layers = Layers(seed)
        self.body = _Body(encoder, hidden, layers)
        self.logit = layers.linear(hidden, 1, _QUIET)
        self.value = layers.linear(2 * hidden, 1, _QUIET)

    def __call__(
        self, page: jax.Array, candidates: jax.Array, mask: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        """The logits, [B, N], and the page's value, [B]."""
        page, candidates = self.body(page, candidates)
        return self.logit(candidates)[..., 0], self.value(_summary(page, candidates, mask))[:, 0]
