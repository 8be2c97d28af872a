"""Networks that score each of a page's candidates, and their weights as plain arrays."""

from collections.abc import Mapping
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from numpy.typing import NDArray

from rlbdd.errors import UsageError


def _fixed(weights: NDArray[Any]) -> Any:
    return lambda *_: jax.device_put(weights.astype(np.float32))


class Scorer(nnx.Module):
    """One score for each candidate, whatever their number and order."""

    def __init__(self, page_size: int, candidate_size: int, hidden: int, rngs: nnx.Rngs) -> None:
        # NumPy draws the weights: JAX would take a second to compile a sampler for each shape.
        rng = np.random.default_rng(np.asarray(jax.random.key_data(rngs.params())))

        def linear(inputs: int, outputs: int, deviation: float | None = None) -> nnx.Linear:
            kernel = rng.normal(0, deviation or inputs**-0.5, (inputs, outputs))
            return nnx.Linear(
                inputs,
                outputs,
                kernel_init=_fixed(kernel),
                bias_init=_fixed(np.zeros(outputs)),
                rngs=rngs,
            )

        self.page = linear(page_size, hidden)
        self.context = linear(hidden, 2 * hidden)
        self.candidate = linear(candidate_size, hidden)
        self.mix = linear(hidden, hidden)
        self.score = linear(hidden, 1, deviation=0.01)

    def __call__(self, page: jax.Array, candidates: jax.Array) -> jax.Array:
        """[B, P] and [B, N, C] give [B, N]."""
        context = self.context(nnx.relu(self.page(page.astype(jnp.float32))))  # [B, 2H]
        gain, shift = jnp.split(context[:, None, :], 2, axis=-1)  # [B, 1, H] each
        features = self.candidate(candidates.astype(jnp.float32))  # [B, N, H]
        hidden = nnx.relu(features * (1 + gain) + shift)
        return self.score(nnx.relu(self.mix(hidden)))[..., 0]


def to_arrays(params: Any) -> dict[str, NDArray[Any]]:
    leaves = jax.tree.leaves_with_path(nnx.to_pure_dict(params))
    return {
        jax.tree_util.keystr(path, simple=True, separator="/"): np.asarray(leaf)
        for path, leaf in leaves
    }


def from_arrays(like: Any, arrays: Mapping[str, NDArray[Any]]) -> Any:
    wanted = to_arrays(like)
    if {name: each.shape for name, each in wanted.items()} != {
        name: each.shape for name, each in arrays.items()
    }:
        raise UsageError(
            "The checkpoint does not fit this network: use the encoder and agent.hidden of its run."
        )
    return jax.tree.unflatten(
        jax.tree.structure(like), [jnp.asarray(arrays[name]) for name in wanted]
    )
