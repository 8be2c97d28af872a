"""Scores a label as the answer to a question about a sentence, for NumPy and JAX alike."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rlbdd.language.heads import letter_groups
from rlbdd.language.requirements import DEEDS, LITERAL, QUESTIONS, Part, Question, Requirement
from rlbdd.language.transformer import WIDTH, Array, Weights, gelu

PHRASES = 3  # of a question: its subject, what qualifies that, and the words around
LETTER_ROWS, MOST_LETTER_GROUPS = 2**14, 64
OF_A_LABEL = 24  # groups of letters that count
SIGNS = (
    3 * PHRASES
)  # for each phrase: its likeness to a label, and the letters that each has of the other
_AROUND = 5  # words on either side of a value


class Asked(NamedTuple):
    question: Question
    deed: str
    phrases: tuple[str, str, str]


class Texts(NamedTuple):
    vectors: Array  # the base model's
    letters: Array  # as `letter_rows` gives them


Dropout = Callable[[Array], Array]


def _keep(x: Array) -> Array:
    return x


def phrases_of(sentence: str, part: Part, requirement: Requirement | None) -> tuple[str, str, str]:
    """Names and values are left out of the words around, since they say nothing of a label."""
    literal = [it.span for it in part.requirements if it.kind in LITERAL]
    literal += [it.old for it in part.requirements if it.old]

    def between(start: int, end: int) -> list[str]:
        kept = (at for at in range(start, end) if not any(a <= at < b for a, b, _ in literal))
        return "".join(sentence[at] for at in kept if sentence[at] not in '"“”').split()

    def joined(spans: Sequence[Any]) -> str:
        return " ".join(each.text_in(sentence) for each in spans)

    start, end, _ = part.span
    if not requirement:
        return joined(part.verbs), joined(part.kinds), " ".join(between(start, end))
    own, roles = requirement.span, joined(requirement.roles)
    if requirement.kind not in LITERAL:
        return own.text_in(sentence), roles or joined(part.kinds), " ".join(between(start, end))
    before, after = between(start, own.start)[-_AROUND:], between(own.end, end)[: _AROUND // 2]
    return roles, own.text_in(sentence), " ".join([*before, "…", *after])


def letter_rows(texts: Sequence[str]) -> Array:
    """[texts, MOST_LETTER_GROUPS], padded with -1."""
    rows = np.full((len(texts), MOST_LETTER_GROUPS), -1, np.int32)
    for row, text in zip(rows, texts, strict=True):
        groups = [it for word in text.lower().split()[:16] for it in letter_groups(word, (4,))]
        row[: len(groups)] = [each % LETTER_ROWS for each in groups[:MOST_LETTER_GROUPS]]
    return rows


def _spelling(xp: Any, weights: Weights, letters: Array) -> Array:
    """The base model's vectors blur "Hide" and "Show"; their letters do not."""
    is_there = letters >= 0
    summed = (weights["letters"][xp.maximum(letters, 0)] * is_there[..., None]).sum(-2)
    return summed / xp.sqrt(is_there.sum(-1, keepdims=True) + 1.0)


def _tower(xp: Any, weights: Weights, name: str, x: Array, drop: Dropout) -> Array:
    inner = drop(gelu(xp, drop(x) @ weights[f"{name}.in"] + weights[f"{name}.bias"]))
    return inner @ weights[f"{name}.out"]


def label_side(xp: Any, weights: Weights, labels: Texts, drop: Dropout = _keep) -> Array:
    spelt = _spelling(xp, weights, labels.letters[..., :OF_A_LABEL])
    given = xp.concatenate([labels.vectors * WIDTH**0.5, spelt], -1)
    return _tower(xp, weights, "labels", given, drop)


def question_side(
    xp: Any, weights: Weights, kinds: Array, phrases: Texts, drop: Dropout = _keep
) -> Array:
    """`kinds` is [questions, 2], and `phrases` are [questions, PHRASES, ...]."""
    flat = phrases.vectors.reshape(len(kinds), -1) * WIDTH**0.5
    spelt = _spelling(xp, weights, phrases.letters).reshape(len(kinds), -1)
    kind = weights["question"][kinds[:, 0]] + weights["deed"][kinds[:, 1]]
    return _tower(xp, weights, "asked", xp.concatenate([flat, spelt, kind], -1), drop)


def signs_of(xp: Any, phrases: Texts, labels: Texts) -> Array:
    """[questions, labels, SIGNS] from labels that are [questions, labels, ...]."""
    alike = labels.vectors @ phrases.vectors.transpose(0, 2, 1)
    own, rows = labels.letters[..., :OF_A_LABEL], xp.arange(len(alike))[:, None, None]
    # For each question, a table of the groups that each phrase has.
    table = xp.zeros((len(alike), LETTER_ROWS + 1, PHRASES), bool)
    places = rows, phrases.letters, xp.arange(PHRASES)[None, :, None]
    if xp is np:
        table[places] = True
    else:
        table = table.at[places].set(True)
    shared = (table[rows, own] & (own >= 0)[..., None]).sum(2)
    of_label, of_phrase = (own >= 0).sum(-1)[..., None], (phrases.letters >= 0).sum(-1)[:, None]
    return xp.concatenate([alike, shared / (of_label + 0.5), shared / (of_phrase + 0.5)], -1)


def pair_scores(
    xp: Any, weights: Weights, kinds: Array, signs: Array, asked: Array, labels: Array
) -> Array:
    """[questions, labels], above zero where the label answers."""
    question = kinds[:, 0]
    learned = (labels * asked[:, None]) @ weights["pairs.mix"] / WIDTH**0.5
    inner = xp.concatenate([3 * signs, learned], -1) @ weights["pairs.in"]
    inner = gelu(xp, inner + weights["pairs.question"][question][:, None])
    direct = 4 * (signs * weights["pairs.signs"][question][:, None]).sum(-1) + learned.sum(-1) / 4
    return direct + inner @ weights["pairs.out"] + 4 * weights["pairs.bar"][question][:, None]


def kinds_of(asked: Sequence[Asked]) -> Array:
    return np.array(
        [(QUESTIONS.index(it.question), DEEDS.index(it.deed)) for it in asked], np.int32
    )
