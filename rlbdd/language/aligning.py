"""Reads labels in the light of a sentence, and scores them as answers. For NumPy and JAX alike.

A row holds the sentence and then many labels. Each label attends to itself and to the sentence, so
one pass answers every question about it (after Cao et al., 2020, "DeFormer").
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rlbdd.core.packing import Arrays
from rlbdd.language.heads import within
from rlbdd.language.requirements import LITERAL, TAGS, Part, Span
from rlbdd.language.transformer import WIDTH, Array, Floats, Network, Tokens, gelu, unit
from rlbdd.language.words import FILLER, stems

APART, TOGETHER = (
    range(4),
    range(4, 10),
)  # the layers in which labels do not and do see the sentence
SIGNS = 5
# A token of the sentence has its tag, or one of the first two. A label's has one of the others.
MARKS = (*TAGS, "", "of another part", "label", "label, as in a name", "label, as in other words")
_LABEL, _AS_IN_A_NAME, _AS_IN_WORDS = range(len(MARKS) - 3, len(MARKS))
_OUT = -1e4


class Context(NamedTuple):
    """A part of a sentence. Its *subjects* are the part itself, and then each requirement."""

    ids: list[int]
    marks: list[int]
    pools: Floats  # [subjects, 2, tokens]: each subject's own words, and those that qualify them
    stems: list[tuple[frozenset[str], ...]]  # of the same words, and of the whole part


def context_of(sentence: str, tokens: Tokens, part: Part) -> Context:
    def words(spans: Sequence[Span]) -> frozenset[str]:
        return stems(" ".join(each.text_in(sentence) for each in spans)) - FILLER

    subjects = [(part.verbs, part.kinds)]
    subjects += [((each.span,), each.roles or part.verbs) for each in part.requirements]
    marks = np.where(within(tokens, [part.span]), MARKS.index(""), MARKS.index("of another part"))
    olds = [each.old for each in part.requirements if each.old]
    spans = [*(it for own in subjects for each in own for it in each), *olds]
    for span in sorted(spans, key=lambda it: it.end - it.start):  # a flag may take in a name
        marks[within(tokens, [span]) > 0] = MARKS.index(span.tag)
    return Context(
        tokens.ids,
        marks.tolist(),
        np.array([[within(tokens, each) for each in own] for own in subjects]),
        [(*map(words, own), words([part.span])) for own in subjects],
    )


def _signs(subject: Sequence[frozenset[str]], label: frozenset[str]) -> list[float]:
    """The words that they share: the base model has no sure sense of that."""
    shared = [len(each & label) for each in subject]
    of_its_own = (count / (len(it) + 0.1) for count, it in zip(shared, subject[:2], strict=False))
    return [*(each / (len(label) + 0.1) for each in shared), *of_its_own]


def row_of(context: Context, labels: Sequence[tuple[str, Sequence[int]]]) -> Arrays:
    """Each label comes with its tokens."""
    said = dict(zip(context.ids, context.marks, strict=True))
    is_literal = [each in LITERAL for each in MARKS]
    ids = [it for _, own in labels for it in own]
    marks = (
        _LABEL if it not in said else _AS_IN_A_NAME if is_literal[said[it]] else _AS_IN_WORDS
        for it in ids
    )
    lengths = [len(context.ids), *(len(own) for _, own in labels)]
    texts = np.repeat(np.arange(len(lengths)), lengths)
    places = np.concatenate([np.arange(it) + (at > 0) for at, it in enumerate(lengths)])
    words = [stems(text) - FILLER for text, _ in labels]
    return {
        "ids": np.array([*context.ids, *ids]),
        "marks": np.array([*context.marks, *marks]),
        "places": places,
        "texts": texts,  # 0 for the sentence, and then each label's number
        "ends": np.isin(np.arange(len(texts)), [0, lengths[0] - 1]),
        "subjects": np.pad(context.pools, [(0, 0), (0, 0), (0, len(ids))]),
        "labels": (texts == np.arange(1, len(lengths))[:, None]).astype(np.float32),
        "signs": np.array([[_signs(own, it) for it in words] for own in context.stems], np.float32),
    }


def scores_of(network: Network, tokens: Array, rows: Arrays) -> Array:
    """[rows, subjects, labels, QUESTIONS], above zero where the label answers."""
    xp, weights, texts = network.xp, network.adapters, rows["texts"]

    def unseen(is_seen: Array) -> Array:
        is_its_own = texts[:, None, :, None] == texts[:, None, None, :]
        return xp.where(is_its_own | is_seen[:, None, None, :], 0, _OUT).astype(np.float32)

    x = network.through(APART, network.placed(tokens, rows["places"]), unseen(rows["ends"]))
    x = network.through(TOGETHER, x + weights["marks"][rows["marks"]], unseen(texts == 0))
    count, subjects, _, length = rows["subjects"].shape
    asked = unit(xp, rows["subjects"].reshape(count, -1, length) @ x) * WIDTH**0.5
    asked = asked.reshape(count, subjects, 1, 2 * WIDTH)
    labels = (unit(xp, rows["labels"] @ x) * WIDTH**0.5)[:, None]
    alike = (asked @ weights["subjects.key"]) * (labels @ weights["labels.key"])
    inner = asked @ weights["subjects.in"] + labels @ weights["labels.in"] + weights["bias"]
    inner += alike @ weights["alike.in"] + rows["signs"] @ weights["signs.in"]
    return gelu(xp, inner) @ weights["out"] + rows["signs"] @ weights["signs.out"] + weights["bar"]
