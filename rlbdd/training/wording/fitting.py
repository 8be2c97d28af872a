"""Fits the adapters and the heads to tagged goals, and a linear model to each family of labels."""

from collections.abc import Mapping, Sequence

import jax.numpy as jnp
import numpy as np
import optax
from scipy import optimize, sparse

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
    Network,
    softmax,
)
from rlbdd.training.wording.adapting import adapted, adapters, drawn
from rlbdd.training.wording.batches import LENGTH, ROWS, batches
from rlbdd.training.wording.examples import TaggedGoal

_RANK, _INNER = 24, 256
_RATE = 1.5e-3
_SHARES = np.array([3.0, 0.3, 0.4])  # of the losses
_OUT = -1e4
_LABEL_WEIGHT, _LABEL_PENALTY = 4.0, 0.15  # of the meaning beside the letters; of large weights


def first_weights(base: BaseModel, rng: np.random.Generator) -> Arrays:
    weights = adapters(base, range(DEPTH), DENSE, _RANK, rng)
    sizes = {"marks": (2, len(heads.MARKS)), "deeds": (3, len(DEEDS))}
    for name, (vectors, outputs) in sizes.items():
        weights[f"{name}.in"], weights[f"{name}.bias"] = (
            drawn(rng, vectors * WIDTH, _INNER),
            np.zeros(_INNER),
        )
        weights[f"{name}.out"] = np.zeros((_INNER, outputs))
    return weights | {
        "shapes": np.zeros((heads.SHAPES, WIDTH)),
        "links.from": drawn(rng, 2 * WIDTH, 32),
        "links.to": drawn(rng, 2 * WIDTH, 32),
        "links.distance": -0.3 * abs(np.arange(-heads.FARTHEST_LINK, heads.FARTHEST_LINK + 1)),
    }


def _cross_entropy(scores: Array, right: Array) -> Array:
    """The mean over the rows that have an answer."""
    losses = optax.softmax_cross_entropy_with_integer_labels(scores, jnp.maximum(right, 0))
    return (losses * (right >= 0)).sum() / jnp.maximum((right >= 0).sum(), 1)


def losses(network: Network, tokens: Array, batch: Arrays) -> Array:
    """Of the marks, the links and the deeds."""
    weights = network.adapters
    sentence, places = (batch[each].reshape(ROWS, LENGTH) for each in ("sentence", "places"))
    unseen = jnp.where(sentence[:, None, :, None] == sentence[:, None, None, :], 0, _OUT)
    tokens = (tokens + weights["shapes"][batch["shapes"]]).reshape(ROWS, LENGTH, WIDTH)
    vectors = network.encoded(tokens, jnp.maximum(places, 0), unseen).reshape(-1, WIDTH)
    words = heads.word_vectors(jnp, vectors, batch["edges"])
    may_own = batch["may_own"][None] == batch["sentence"][batch["edges"][:, 1]][:, None]
    links = jnp.where(may_own, heads.link_scores(jnp, weights, words), _OUT)
    deeds = heads.deed_scores(jnp, weights, batch["part_pools"] @ vectors)
    return _SHARES * jnp.stack(
        [
            _cross_entropy(heads.mark_scores(jnp, weights, words), batch["marks"]),
            _cross_entropy(links, batch["owners"]),
            _cross_entropy(deeds, batch["deeds"]),
        ]
    )


def fit_goals(base: BaseModel, goals: Sequence[TaggedGoal], earlier: Arrays) -> Arrays:
    """One pass over the goals. It begins with the `earlier` weights, where there are any."""
    first = first_weights(base, np.random.default_rng(0))
    weights = {name: earlier.get(name, each) for name, each in first.items()}
    steps = sum(1 for _ in batches(goals, base))
    return adapted(base, weights, losses, batches(goals, base), steps, _RATE / (1 + bool(earlier)))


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
