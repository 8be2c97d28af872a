"""Fits the aligner: the part of the text model that holds labels against a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import jax
import jax.numpy as jnp
import numpy as np

from rlbdd.core.packing import Arrays
from rlbdd.language.aligning import MARKS, SIGNS, TOGETHER, context_of, row_of, scores_of
from rlbdd.language.requirements import QUESTIONS, Part
from rlbdd.language.transformer import DENSE, WIDTH, Array, BaseModel, Network
from rlbdd.training.wording.adapting import adapted, adapters, drawn
from rlbdd.training.wording.examples import TaggedGoal
from rlbdd.training.wording.questions import Example, Questions

_ROWS, _TOKENS, _SUBJECTS, _LABELS = 12, 96, 8, 32  # of a batch, and of each of its rows
_LONGEST_SENTENCE = 64
_RANK, _KEY, _INNER = 64, 128, 256
_ADAPTED = (DENSE[0], DENSE[2], DENSE[5])  # the other three would make a step a third slower
_RATE = 1e-3
_MISREAD = 0.1  # the share of spans that lose their role, or get another tag, as the tagger's do
_MISTAKES = {"value": "ref", "ref": "value", "pick": "flag", "flag": "pick", "detail": "ref"}
_SAID = 0.3  # how often notices are asked about, since they take many tokens
_WORTH = {"way": 0.5, "topic": 0.3, "on": 1.5}  # much of a way cannot be known
_OUT = -1e4
_SHAPES = {
    **dict.fromkeys(("ids", "marks", "places", "texts", "ends"), (_TOKENS,)),
    "subjects": (_SUBJECTS, 2, _TOKENS),
    "labels": (_LABELS, _TOKENS),
    "signs": (_SUBJECTS, _LABELS, SIGNS),
    "answers": (_SUBJECTS, _LABELS, len(QUESTIONS)),
}


def first_weights(base: BaseModel, rng: np.random.Generator) -> Arrays:
    key, asked = drawn(rng, WIDTH, _KEY), np.array([each != "on" for each in QUESTIONS])
    return adapters(base, TOGETHER, _ADAPTED, _RANK, rng) | {
        "marks": np.zeros((len(MARKS), WIDTH)),
        "subjects.key": np.concatenate([key, key]) / 2,
        "labels.key": key,
        "subjects.in": drawn(rng, 2 * WIDTH, _INNER) / 2,
        "labels.in": drawn(rng, WIDTH, _INNER) / 2,
        "alike.in": drawn(rng, _KEY, _INNER) + rng.normal(0, 0.03, _INNER),
        "signs.in": drawn(rng, SIGNS, _INNER),
        "bias": np.zeros(_INNER),
        "out": np.zeros((_INNER, len(QUESTIONS))),
        "signs.out": np.full((SIGNS, len(QUESTIONS)), 0.8) * asked,
        "bar": -1.0 * asked,
    }


def losses(network: Network, tokens: Array, batch: Arrays) -> Array:
    """By question. Right labels go above zero, and wrong ones below (Su et al., 2022, "ZLPR")."""
    scores, answers = scores_of(network, tokens, batch), batch["answers"]

    def summed(scores: Array, counts: Array) -> Array:
        return jax.nn.logsumexp(jnp.where(counts, scores, _OUT), axis=2)

    # One of a deed's clicks says it, and the others only open a menu or confirm.
    the_best = jnp.where((answers > 0).any(2), -summed(scores, answers > 0), _OUT)
    right = jnp.where(np.array(QUESTIONS) == "does", the_best, summed(-scores, answers > 0))
    both = jax.nn.softplus(right) + jax.nn.softplus(summed(scores, answers < 0))
    return both.sum(1).mean(0) * np.array([_WORTH.get(each, 1) for each in QUESTIONS])


def _misread(part: Part, dice: Random) -> Part:
    requirements = (
        replace(
            it,
            span=it.span._replace(tag=_MISTAKES.get(it.kind, it.kind))
            if dice.random() < _MISREAD
            else it.span,
            roles=it.roles * (dice.random() > _MISREAD),
        )
        for it in part.requirements
    )
    kinds = part.kinds * (dice.random() > _MISREAD)
    return replace(part, kinds=kinds, requirements=tuple(requirements))


def _in_turn(examples: Sequence[Example], dice: Random) -> Iterator[str]:
    """The labels, those first that a row can least do without."""
    for each in examples:
        is_all = each.question in ("way", "does")
        yield from each.right if is_all else dice.sample(each.right, min(len(each.right), 1))
        yield from each.wrong[:1]
    for at in range(1, _LABELS):
        yield from (it for each in examples for it in each.wrong[at : at + 1])


def _row(
    base: BaseModel, goal: TaggedGoal, at: int, questions: Questions, dice: Random
) -> Arrays | None:
    tokens, part = base.tokens(goal.sentence, str.lower), goal.parts_as_read[at]
    room = _TOKENS - len(tokens.ids)
    if len(tokens.ids) > _LONGEST_SENTENCE or len(part.requirements) >= _SUBJECTS:
        return None
    examples = [
        it for it in questions.of(goal, at) if it.question != "said" or dice.random() < _SAID
    ]
    labels: dict[str, list[int]] = {}
    for label in dict.fromkeys(_in_turn(examples, dice)):
        if len(ids := base.label_ids(label)) <= room and len(labels) < _LABELS:
            labels[label], room = ids, room - len(ids)
    row = row_of(context_of(goal.sentence, tokens, _misread(part, dice)), list(labels.items()))
    row["answers"] = np.zeros(_SHAPES["answers"], np.int8)
    for question, subject, right, wrong in examples:
        answers = [(it in right) - (it in wrong) for it in labels]
        row["answers"][subject, : len(labels), QUESTIONS.index(question)] = answers
    return {
        name: np.pad(
            each,
            [(0, most - own) for most, own in zip(_SHAPES[name], each.shape, strict=True)],
            constant_values=-(name == "texts"),
        )
        for name, each in row.items()
    }


def fit_matching(
    base: BaseModel, goals: Sequence[TaggedGoal], questions: Questions, earlier: Arrays
) -> Arrays:
    """One pass over the goals. It begins with the `earlier` weights, where there are any."""
    parts = [(it, at) for it in goals if it.lines.get("way") for at in range(len(it.parts))]
    dice = Random(0)
    rows = filter(None, (_row(base, *each, questions, dice) for each in parts))
    batches = (
        {name: np.stack([row[name] for row in some]) for name in _SHAPES}
        for some in zip(*[rows] * _ROWS, strict=False)
    )
    first = first_weights(base, np.random.default_rng(0)) | earlier
    return adapted(base, first, losses, batches, len(parts) // _ROWS, _RATE)
