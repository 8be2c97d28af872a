"""Fits the learners' network to examples."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from rlbdd.agents.batches import PageBatch, bucket, padded
from rlbdd.agents.learner import Learner
from rlbdd.agents.networks import MASKED, outputs
from rlbdd.agents.policy_gradient import log_policy
from rlbdd.encoders.base import Encoder
from rlbdd.encoders.meaning import MeaningEncoder
from rlbdd.encoders.overruling import STANDS_ALONE
from rlbdd.encoders.trunk import parts_of
from rlbdd.training.examples import Example

_BATCH_SIZE = 48
_LEARNING_RATE, _WEIGHT_DECAY = 4e-3, 1.0
_GAMMA = 0.9
_EVEN_ODDS = 3.0  # the score of a candidate that is as likely right as not
_DROPPED, _DROPPED_OF_A_PAGE = 0.2, 0.3
_ODDS_WEIGHT, _VALUE_WEIGHT = 0.5, 5.0


class ExampleBatch(NamedTuple):
    pages: PageBatch
    right: Any  # [B, N]
    value: Any  # [B]
    kept: Any  # what each feature is multiplied by: [B, P] and [B, C]


def surprise(ranks: jax.Array, right: jax.Array, mask: jax.Array) -> jax.Array:
    """Minus the log of the chance that a softmax picks a right one, [B]; 0 where none is."""
    chances = log_policy(ranks, mask)
    return -jax.nn.logsumexp(jnp.where(right, chances, MASKED), axis=1) * right.any(axis=1)


def _loss(graph: Any, params: Any, batch: ExampleBatch) -> jax.Array:
    """The odds make ranks comparable between pages, which choosing where to go back to needs."""
    pages, (of_page, of_candidates) = batch.pages, batch.kept
    candidates = pages.candidates * of_candidates[:, None]
    seen = pages._replace(page=pages.page * of_page, candidates=candidates)
    correction, value = outputs(graph, params, seen)
    ranks, mask = batch.pages.prior + correction, batch.pages.mask
    odds = optax.sigmoid_binary_cross_entropy(ranks - _EVEN_ODDS, batch.right)
    losses = (
        surprise(ranks, batch.right, mask)
        + _ODDS_WEIGHT * jnp.where(mask, odds, 0.0).sum(axis=1)
        + _VALUE_WEIGHT * (value - batch.value) ** 2
    )
    return jnp.mean(losses)


def batch_of(examples: Sequence[Example], width: int) -> ExampleBatch:
    right = np.zeros((len(examples), width), bool)
    for row, example in zip(right, examples, strict=True):
        row[: len(example.right)] = example.right
    value = np.array([_GAMMA ** (each.steps - 1) for each in examples], np.float32)
    return ExampleBatch(padded([each.seen for each in examples], width), right, value, None)


def _batches(
    sites: Sequence[tuple[float, Sequence[Example]]], encoder: Encoder, rng: np.random.Generator
) -> Iterator[ExampleBatch]:
    """Each is of pages that pad to one width."""
    examples, weights = defaultdict(list), defaultdict(list)
    for share, own in sites:
        for example in own:
            width = 32 if len(example.right) <= 32 else bucket(len(example.right))
            examples[width].append(example)
            weights[width].append(share / len(own))
    totals = {width: np.cumsum(each) for width, each in weights.items()}
    chances = np.array([each[-1] for each in totals.values()])
    while True:
        width = int(rng.choice(list(totals), p=chances / chances.sum()))
        drawn = np.searchsorted(totals[width], rng.random(_BATCH_SIZE) * totals[width][-1])
        batch = batch_of([examples[width][each] for each in drawn], width)
        yield _with_dropout(batch, encoder, rng)


def _with_dropout(batch: ExampleBatch, encoder: Encoder, rng: np.random.Generator) -> ExampleBatch:
    """So that no one feature decides: another site may not have it."""
    page, candidates = batch.pages.page, batch.pages.candidates
    of_pages, of_candidates = [], []
    for part in parts_of(encoder):
        rates = _DROPPED_OF_A_PAGE, _DROPPED
        if hasattr(part, "blur"):
            part.blur(page[:, : part.page_size], candidates[..., : part.candidate_size], rng)
            rates = 0.0, 0.0
        of_pages += [rates[0]] * part.page_size
        whole = int(isinstance(part, MeaningEncoder))  # the score, which the network takes away
        of_candidates += [0.0] * whole + [rates[1]] * (part.candidate_size - whole)
        page, candidates = page[:, part.page_size :], candidates[..., part.candidate_size :]
    kept = (
        ((rng.random((len(page), len(each))) >= each) / (1 - each)).astype(np.float32)
        for each in map(np.array, (of_pages, of_candidates))
    )
    return batch._replace(kept=tuple(kept))


def _decaying(params: Any) -> Any:
    return jax.tree.map(lambda each: each.ndim > 1, params)


def fit(
    learner: Learner,
    encoder: Encoder,
    sites: Sequence[tuple[float, Sequence[Example]]],
    updates: int,
) -> float:
    """`sites` are each one's share of the batches, and its examples. Gives the last mean loss."""
    rate = optax.warmup_cosine_decay_schedule(0, _LEARNING_RATE, updates // 20, updates + 1)
    optimiser = optax.chain(
        optax.clip_by_global_norm(1.0),
        optax.adamw(rate, weight_decay=_WEIGHT_DECAY, mask=_decaying),
    )

    @partial(jax.jit, donate_argnums=1)
    def update(params: Any, moments: Any, batch: ExampleBatch) -> tuple[Any, Any, jax.Array]:
        loss, gradients = jax.value_and_grad(partial(_loss, learner.graph))(params, batch)
        steps, moments = optimiser.update(gradients, moments, params)
        return optax.apply_updates(params, steps), moments, loss

    alone = {it: np.ones((), np.float32) for it in learner.weights() if it.endswith(STANDS_ALONE)}
    learner.load(learner.weights() | alone)
    moments, losses = optimiser.init(learner.params), []
    for _, batch in zip(range(updates), _batches(sites, encoder, learner.rng), strict=False):
        learner.params, moments, loss = update(learner.params, moments, batch)
        losses.append(loss)
    return float(np.mean(losses[-100:]))
