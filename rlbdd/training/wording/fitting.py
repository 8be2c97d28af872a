"""Fits the adapters and the heads to tagged goals, and a linear model to each family of labels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from scipy import optimize, sparse

from rlbdd.core.console import say
from rlbdd.core.packing import Arrays
from rlbdd.language import heads
from rlbdd.language.requirements import DEEDS
from rlbdd.language.transformer import (
    DENSE,
    DEPTH,
    WIDTH,
    Array,
    BaseModel,
    Floats,
    Weights,
    encoded,
    softmax,
)
from rlbdd.training.wording.batches import LENGTH, ROWS

_RANK, _INNER = 24, 256
_RATE, _DECAY, _WARM_UP = 1.5e-3, 0.05, 0.06
_NOISE = 0.15  # on the word vectors, as a share of their spread
_STEPS_TOLD = 50
_OUT = -1e4
_DENSE_WEIGHTS = tuple(f"{each}.weight" for each in DENSE)
_LABEL_WEIGHT, _LABEL_PENALTY = 4.0, 0.15  # of the meaning beside the letters; of large weights


def first_weights(base: BaseModel, rng: np.random.Generator) -> Arrays:
    """With these, the model is the base model."""

    def drawn(*shape: int) -> Floats:
        return rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)

    weights: Arrays = {}
    for name in (f"encoder.layer.{layer}.{each}" for layer in range(DEPTH) for each in DENSE):
        outputs, inputs = base.weights[f"{name}.weight"].shape
        weights |= {f"{name}.down": drawn(inputs, _RANK), f"{name}.up": np.zeros((_RANK, outputs))}
    sizes = {"marks": (2, len(heads.MARKS)), "deeds": (3, len(DEEDS))}
    for name, (vectors, outputs) in sizes.items():
        weights[f"{name}.in"], weights[f"{name}.bias"] = (
            drawn(vectors * WIDTH, _INNER),
            np.zeros(_INNER),
        )
        weights[f"{name}.out"] = np.zeros((_INNER, outputs))
    weights |= {
        "shapes": np.zeros((heads.SHAPES, WIDTH)),
        "links.from": drawn(2 * WIDTH, 32),
        "links.to": drawn(2 * WIDTH, 32),
        "links.distance": -0.3 * abs(np.arange(-heads.FARTHEST_LINK, heads.FARTHEST_LINK + 1)),
    }
    return {name: each.astype(np.float32) for name, each in weights.items()}


def _cross_entropy(scores: Array, right: Array) -> Array:
    """The mean over the rows that have an answer."""
    losses = optax.softmax_cross_entropy_with_integer_labels(scores, jnp.maximum(right, 0))
    return (losses * (right >= 0)).sum() / jnp.maximum((right >= 0).sum(), 1)


def losses(weights: Weights, base: Weights, batch: Weights) -> Array:
    """Of the marks, the links and the deeds."""
    sentence, places = (batch[each].reshape(ROWS, LENGTH) for each in ("sentence", "places"))
    unseen = jnp.where(sentence[:, None, :, None] == sentence[:, None, None, :], 0, _OUT)
    tokens = (batch["tokens"] + weights["shapes"][batch["shapes"]]).reshape(ROWS, LENGTH, WIDTH)
    vectors = encoded(jnp, base, weights, tokens, jnp.maximum(places, 0), unseen).reshape(-1, WIDTH)
    words = heads.word_vectors(jnp, vectors, batch["edges"])
    may_own = batch["may_own"][None] == batch["sentence"][batch["edges"][:, 1]][:, None]
    links = jnp.where(may_own, heads.link_scores(jnp, weights, words), _OUT)
    deeds = heads.deed_scores(jnp, weights, batch["part_pools"] @ vectors)
    return jnp.stack(
        [
            _cross_entropy(heads.mark_scores(jnp, weights, words), batch["marks"]),
            _cross_entropy(links, batch["owners"]),
            _cross_entropy(deeds, batch["deeds"]),
        ]
    )


_SHARES = np.array([3.0, 0.3, 0.4])  # of the losses


def fit_goals(
    base: BaseModel,
    batches: Callable[[], Iterable[Arrays]],
    rng: np.random.Generator,
    earlier: Arrays,
) -> Arrays:
    """It begins with the `earlier` weights, where there are any."""
    steps, recent = sum(1 for _ in batches()), []
    rate = optax.warmup_cosine_decay_schedule(0, _RATE, int(_WARM_UP * steps), steps + 1)
    optimiser = optax.chain(
        optax.clip_by_global_norm(1.0),
        optax.adamw(
            rate, weight_decay=_DECAY, mask=lambda all: {it: all[it].ndim > 1 for it in all}
        ),
    )

    @jax.jit
    def step(weights: Any, state: Any, fixed: Weights, batch: Weights) -> tuple[Any, Any, Array]:
        def total(weights: Weights) -> tuple[Array, Array]:
            return (each := losses(weights, fixed, batch)) @ _SHARES, each

        gradients, each = jax.grad(total, has_aux=True)(weights)
        changes, state = optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, changes), state, each

    first, fixed = first_weights(base, rng), jax.device_put(base.weights)
    weights = {name: earlier.get(name, each).astype(np.float32) for name, each in first.items()}
    fixed |= {it: fixed[it].astype(jnp.bfloat16) for it in fixed if it.endswith(_DENSE_WEIGHTS)}
    state = optimiser.init(weights)
    for number, batch in enumerate(batches(), 1):
        tokens = base.embedded(np.maximum(batch["ids"], 0))
        batch["tokens"] = (
            tokens + rng.standard_normal(tokens.shape, np.float32) * _NOISE * tokens.std()
        )
        weights, state, each = step(weights, state, fixed, batch)
        recent.append(np.asarray(each))
        if len(recent) == _STEPS_TOLD:
            say(f"Step {number} of {steps}: losses {np.mean(recent, axis=0).round(3)}")
            recent.clear()
    return {name: np.asarray(each) for name, each in weights.items()}


def fit_meanings(texts: Mapping[str, str], classes: Sequence[str], vectors: Floats) -> Arrays:
    """Logistic regression on each text's vector and groups of letters."""
    groups = [heads.letter_groups(each) for each in texts]
    rows = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    shares = np.concatenate([np.full(len(each), len(each) ** -0.5) for each in groups])
    letters = sparse.csr_array(
        (shares, (rows, np.concatenate(groups))), (len(texts), heads.LETTER_GROUPS)
    )
    dense = np.column_stack([vectors * _LABEL_WEIGHT, np.ones(len(texts))])
    right = np.array(list(texts.values()))[:, None] == np.array(classes)

    def loss(flat: Array) -> tuple[float, Array]:
        of_dense, of_letters = np.split(flat.reshape(-1, len(classes)), [WIDTH + 1])
        chances = softmax(np, dense @ of_dense + letters @ of_letters)
        gradient = np.concatenate([dense.T @ (chances - right), letters.T @ (chances - right)])
        value = -np.log(chances[right] + 1e-12).sum() + _LABEL_PENALTY / 2 * flat @ flat
        return value, gradient.ravel() + _LABEL_PENALTY * flat

    start = np.zeros((WIDTH + 1 + heads.LETTER_GROUPS) * len(classes))
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100})
    meaning, bias, of_letters = np.split(found.x.reshape(-1, len(classes)), [WIDTH, WIDTH + 1])
    return {"meaning": meaning * _LABEL_WEIGHT, "bias": bias[0], "letters": of_letters}
