"""Trains adapters to the base model, for the tagger and the aligner alike."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from rlbdd.core.console import say
from rlbdd.core.packing import Arrays
from rlbdd.language.transformer import DENSE, Array, BaseModel, Floats, Network

_DECAY, _WARM_UP = 0.05, 0.06
_NOISE = 0.15  # on the word vectors, as a share of their spread
_STEPS_TOLD = 50


def drawn(rng: np.random.Generator, *shape: int) -> Floats:
    return rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)


def adapters(
    base: BaseModel, layers: range, dense: Sequence[str], rank: int, rng: np.random.Generator
) -> Arrays:
    """With these, the model is still the base model."""
    weights: Arrays = {}
    for name in (f"encoder.layer.{layer}.{each}" for layer in layers for each in dense):
        outputs, inputs = base.weights[f"{name}.weight"].shape
        weights |= {
            f"{name}.down": drawn(rng, inputs, rank),
            f"{name}.up": np.zeros((rank, outputs)),
        }
    return weights


def _halved(x: Array, weight: Array) -> Array:
    return jnp.matmul(x.astype(jnp.bfloat16), weight, preferred_element_type=jnp.float32)


@jax.custom_vjp
def _product(x: Array, both_ways: tuple[Array, Array]) -> Array:
    """At half precision, which is twice as quick. JAX's own gradient would be at full."""
    return _halved(x, both_ways[0])


_product.defvjp(lambda x, it: (_halved(x, it[0]), it[1]), lambda it, dy: (_halved(dy, it), None))


def adapted(
    base: BaseModel,
    weights: Arrays,
    losses: Callable[[Network, Array, Arrays], Array],
    batches: Iterable[Arrays],
    steps: int,
    rate: float,
) -> Arrays:
    """Lowers the sum of the `losses`, which are given a batch and its word vectors."""
    schedule = optax.warmup_cosine_decay_schedule(0, rate, int(_WARM_UP * steps), steps + 1)
    decaying = {name: each.ndim > 1 for name, each in weights.items()}
    optimiser = optax.chain(
        optax.clip_by_global_norm(1.0), optax.adamw(schedule, weight_decay=_DECAY, mask=decaying)
    )

    def step(weights: Any, state: Any, fixed: Any, tokens: Array, batch: Arrays) -> Any:
        def total(weights: Any) -> tuple[Array, Array]:
            return (
                each := losses(Network(jnp, fixed, weights, _product), tokens, batch)
            ).sum(), each

        gradients, each = jax.grad(total, has_aux=True)(weights)
        changes, state = optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, changes), state, each

    fixed, compiled = jax.device_put(base.weights), jax.jit(step, donate_argnums=(0, 1))
    for name in [it for it in fixed if it.removesuffix(".weight").endswith(DENSE)]:
        fixed[name] = fixed[name].T.astype(jnp.bfloat16), fixed[name].astype(jnp.bfloat16)
    fitted = {name: jnp.array(each, jnp.float32) for name, each in weights.items()}
    state, rng, recent = optimiser.init(fitted), np.random.default_rng(0), []
    for number, batch in enumerate(batches, 1):
        tokens = base.embedded(np.maximum(batch["ids"], 0))
        tokens += rng.standard_normal(tokens.shape, np.float32) * _NOISE * tokens.std()
        fitted, state, each = compiled(fitted, state, fixed, tokens, batch)
        recent.append(np.asarray(each))
        if len(recent) == _STEPS_TOLD:
            say(f"Step {number} of {steps}: losses {np.mean(recent, axis=0).round(2)}")
            recent.clear()
    return {name: np.asarray(each) for name, each in fitted.items()}
