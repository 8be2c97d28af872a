"""The part of a learner's network that belongs to the encoder, and is trained with the rest."""

from collections.abc import Iterator
from typing import Any

import jax
import jax.numpy as jnp
from flax import nnx

from rlbdd.encoders.base import Encoder, Joined
from rlbdd.encoders.layers import Layers


def parts_of(encoder: Encoder) -> Iterator[Any]:
    if isinstance(encoder, Joined):
        for part in encoder.parts:
            yield from parts_of(part)
    else:
        yield encoder


class Trunk(nnx.Module):
    """Passes each encoder's features on: through its `network`, if it has one.

    Such a network maps [B, P] and [B, N, C] to arrays of its own `page_size` and `candidate_size`.
    """

    def __init__(self, encoder: Encoder, layers: Layers) -> None:
        parts = list(parts_of(encoder))
        networks = [part.network(layers) if hasattr(part, "network") else None for part in parts]
        results = [network or part for network, part in zip(networks, parts, strict=True)]
        self.networks = nnx.List(networks)
        self.sizes = tuple((part.page_size, part.candidate_size) for part in parts)
        self.page_size = sum(each.page_size for each in results)
        self.candidate_size = sum(each.candidate_size for each in results)

    def __call__(
        self, page: jax.Array, candidates: jax.Array
    ) -> tuple[jax.Array, jax.Array, jax.Array | float]:
        """Also gives the sum of the networks' `offset`s, [B, N], which is added to the scores."""
        if not any(self.networks):
            return page, candidates, 0.0
        results, offset = [], 0.0
        for network, (page_size, size) in zip(self.networks, self.sizes, strict=True):
            own = page[:, :page_size], candidates[..., :size]
            page, candidates = page[:, page_size:], candidates[..., size:]
            results.append(network(*own) if network else own)
            offset += network.offset(own[1]) if network and hasattr(network, "offset") else 0.0
        pages, rows = zip(*results, strict=True)
        return jnp.concatenate(pages, axis=-1), jnp.concatenate(rows, axis=-1), offset
