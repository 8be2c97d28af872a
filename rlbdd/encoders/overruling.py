"""Lets a trained network do without the heuristic score, which it otherwise corrects."""

import jax
import jax.numpy as jnp
from flax import nnx

from rlbdd.encoders.meaning import SCORE_SCALE, MeaningEncoder

STANDS_ALONE = "stands_alone"


class Overruling(nnx.Module):
    def __init__(self, encoder: MeaningEncoder) -> None:
        self.page_size, self.candidate_size = encoder.page_size, encoder.candidate_size
        self.shows_score = encoder.shows_score
        self.stands_alone = nnx.Param(jnp.zeros(()))  # `rlbdd train` sets it to 1

    def __call__(self, page: jax.Array, candidates: jax.Array) -> tuple[jax.Array, jax.Array]:
        return page, candidates if self.shows_score else jnp.asarray(candidates).at[..., 0].set(0)

    def offset(self, candidates: jax.Array) -> jax.Array:
        """What takes the heuristic score out of the sum again: [B, N]."""
        return -jax.lax.stop_gradient(self.stands_alone[...]) * SCORE_SCALE * candidates[..., 0]
