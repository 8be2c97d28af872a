"""Fits the part of the text model that aligns a sentence with labels. The base model is fixed."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from rlbdd.core.console import say
from rlbdd.core.packing import Arrays
from rlbdd.language import aligning
from rlbdd.language.aligning import LETTER_ROWS, PHRASES, SIGNS, Texts
from rlbdd.language.requirements import DEEDS, QUESTIONS
from rlbdd.language.transformer import WIDTH, Array, Floats, Weights
from rlbdd.training.wording.questions import Answered

_BATCH = 128
_RIGHT, _WRONG, _OTHERS, _STRANGERS = 3, 4, 4, 16  # labels drawn for each question, or batch
_INNER, _SHARED, _SPELT, _KIND, _MIXES, _PAIR = 384, 192, 48, 64, 16, 32
_RATE, _DECAY, _DROPPED = 2e-3, 0.1, 0.2
_ALIKE = 0.8  # another goal's label that is this near a right one is not counted as wrong
_OUT = -1e4


def first_weights(rng: np.random.Generator) -> Arrays:
    def drawn(*shape: int) -> Floats:
        return rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)

    signed = np.array([each != "on" for each in QUESTIONS])
    inputs = {"labels": WIDTH + _SPELT, "asked": PHRASES * WIDTH + PHRASES * _SPELT + _KIND}
    weights: Arrays = {
        "letters": 0.1 * rng.normal(size=(LETTER_ROWS, _SPELT)),
        "question": 2 * rng.normal(size=(len(QUESTIONS), _KIND)),
        "deed": rng.normal(size=(len(DEEDS), _KIND)),
        "pairs.mix": rng.normal(size=(_SHARED, _MIXES)),
        "pairs.in": drawn(SIGNS + _MIXES, _PAIR),
        "pairs.question": np.zeros((len(QUESTIONS), _PAIR)),
        "pairs.out": np.zeros(_PAIR),
        "pairs.signs": np.full((len(QUESTIONS), SIGNS), 0.5) * signed[:, None],
        "pairs.bar": -1.0 * signed,
    }
    for name, size in inputs.items():
        weights |= {f"{name}.in": drawn(size, _INNER), f"{name}.bias": np.zeros(_INNER)}
        weights[f"{name}.out"] = drawn(_INNER, _SHARED)
    return {name: each.astype(np.float32) for name, each in weights.items()}


def loss(weights: Weights, vectors: Array, letters: Array, batch: Weights, key: Array) -> Array:
    """Pushes right labels above zero and wrong ones below it (Su et al., 2022, "ZLPR")."""
    keys = iter(jax.random.split(key, 4))

    def drop(x: Array) -> Array:  # the same units for a whole batch, which is far cheaper
        return x * jax.random.bernoulli(next(keys), 1 - _DROPPED, x.shape[-1:]) / (1 - _DROPPED)

    kinds, own, shared = batch["kinds"], batch["labels"], batch["strangers"]
    phrases = Texts(vectors[batch["phrases"]], letters[batch["phrases"]])
    every = jnp.concatenate([own.ravel(), shared])
    asked = aligning.question_side(jnp, weights, kinds, phrases, drop)
    sides = aligning.label_side(jnp, weights, Texts(vectors[every], letters[every]), drop)

    def for_each_question(x: Array) -> Array:
        rest = jnp.broadcast_to(x[own.size :], (len(own), *x[own.size :].shape))
        return jnp.concatenate([x[: own.size].reshape(*own.shape, *x.shape[1:]), rest], 1)

    labels = for_each_question(every)
    bases = vectors[labels]
    signs = aligning.signs_of(jnp, phrases, Texts(bases, letters[labels]))
    scores = aligning.pair_scores(jnp, weights, kinds, signs, asked, for_each_question(sides))
    places = jnp.arange(labels.shape[1])
    is_right = (places < _RIGHT) & (labels >= 0)
    alike = jnp.where(is_right[:, None, :_RIGHT], bases @ bases[:, :_RIGHT].transpose(0, 2, 1), 0)
    is_wrong = (labels >= 0) & (places >= _RIGHT)
    has_strangers = kinds[:, :1] != QUESTIONS.index("on")  # that is asked only of the right box
    is_wrong &= (places < _RIGHT + _WRONG) | ((alike.max(-1) < _ALIKE) & has_strangers)

    def above_zero(scores: Array, counts: Array) -> Array:
        return jnp.logaddexp(0, jax.nn.logsumexp(jnp.where(counts, scores, _OUT), axis=1))

    return (above_zero(-scores, is_right) + above_zero(scores, is_wrong)).mean()


def _batches(
    questions: Sequence[Answered], places: dict[str, int], rng: np.random.Generator
) -> Iterator[Arrays]:
    def drawn(labels: Sequence[str], count: int) -> list[int]:
        some = [places[labels[at]] for at in rng.permutation(len(labels))[:count]]
        return some + [-1] * (count - len(some))

    order = rng.permutation(len(questions))
    for start in range(0, len(order) - _BATCH + 1, _BATCH):
        some = [questions[at] for at in order[start : start + _BATCH]]
        labels = np.array(
            [
                drawn(it.right, _RIGHT) + drawn(it.wrong, _WRONG) + drawn(it.others, _OTHERS)
                for it in some
            ]
        )
        yield {
            "kinds": aligning.kinds_of([each.asked for each in some]),
            "phrases": np.array([[places[it] for it in each.asked.phrases] for each in some]),
            "labels": labels,
            "strangers": rng.choice(labels[labels >= 0], _STRANGERS),
        }


def fit_matching(
    questions: Sequence[Answered], vectors_of: Callable[[Sequence[str]], Floats], epochs: int
) -> Arrays:
    said = (it for each in questions for it in (*each.asked.phrases, *each.right, *each.wrong))
    places = {text: at for at, text in enumerate(dict.fromkeys(said))}
    say(f"Reading {len(places)} phrases and labels of {len(questions)} questions")
    vectors, letters = jax.device_put(
        (vectors_of(list(places)), aligning.letter_rows(list(places)))
    )
    rng, steps = np.random.default_rng(0), epochs * (len(questions) // _BATCH)
    rate = optax.warmup_cosine_decay_schedule(0, _RATE, steps // 20, steps + 1)
    decaying = lambda all: {it: it.endswith((".in", ".out", "letters")) for it in all}  # noqa: E731
    optimiser = optax.adamw(rate, weight_decay=_DECAY, mask=decaying)

    @jax.jit
    def step(weights: Any, state: Any, *given: Any) -> tuple[Any, Any, Array]:
        value, gradients = jax.value_and_grad(loss)(weights, *given)
        changes, state = optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, changes), state, value

    weights = first_weights(rng)
    state = optimiser.init(weights)
    for epoch in range(epochs):
        values = []
        for batch in _batches(questions, places, rng):
            key = jax.random.key(rng.integers(2**31))
            weights, state, value = step(weights, state, vectors, letters, batch, key)
            values.append(value)
        say(f"Pass {epoch + 1} of {epochs} over the questions: loss {np.mean(values):.3f}")
    return {name: np.asarray(each) for name, each in weights.items()}
