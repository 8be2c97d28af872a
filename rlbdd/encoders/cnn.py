"""The convolutional network of the `vision` encoder."""

import jax
import jax.numpy as jnp
from flax import nnx

from rlbdd.encoders.layers import Layers

_FEATURES = 32


class _Tower(nnx.Module):
    """From flat RGB images, [..., height * width * 3], to [..., _FEATURES]."""

    def __init__(self, width: int, height: int, channels: int, layers: Layers) -> None:
        self.shape = (height, width, 3)
        self.first = layers.conv(3, channels, size=4, stride=4)
        self.second = layers.conv(channels, channels, size=2, stride=2)
        self.dense = layers.linear((height // 8) * (width // 8) * channels, _FEATURES)

    def __call__(self, pixels: jax.Array) -> jax.Array:
        images = pixels.reshape(-1, *self.shape)
        maps = nnx.relu(self.second(nnx.relu(self.first(images))))
        return jnp.tanh(self.dense(maps.reshape(*pixels.shape[:-1], -1)))


class Cnn(nnx.Module):
    def __init__(
        self, size: tuple[int, int], patch: int, extras: int, channels: int, layers: Layers
    ) -> None:
        """A candidate's last `extras` features are no pixels, and pass through."""
        self.screen = _Tower(*size, channels, layers)
        self.patch = _Tower(patch, patch, channels, layers)
        self.extras = extras
        self.page_size, self.candidate_size = _FEATURES, _FEATURES + extras

    def __call__(self, page: jax.Array, candidates: jax.Array) -> tuple[jax.Array, jax.Array]:
        patches, extras = candidates[..., : -self.extras], candidates[..., -self.extras :]
        return self.screen(page), jnp.concatenate([self.patch(patches), extras], axis=-1)
