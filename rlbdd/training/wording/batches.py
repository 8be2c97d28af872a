"""Packs tagged goals into arrays of one shape, so that a training step is compiled once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from rlbdd.core.packing import Arrays
from rlbdd.language.heads import QUESTIONS, pooling
from rlbdd.language.requirements import DEEDS, KINDS
from rlbdd.language.tagging import marks_of
from rlbdd.language.transformer import BaseModel, Tokens
from rlbdd.training.wording.examples import TaggedGoal

ROWS, LENGTH = 5, 96  # a row holds several sentences, which do not see each other
_TOKENS = ROWS * LENGTH
_PARTS, _QUESTIONS, _RIGHT, _WRONG, _STRANGERS = 48, 160, 5, 10, 48
_WAITING = 12  # the sentences among which one is sought that fills a row


class _Batch:
    """-1 pads whatever is an index."""

    def __init__(self, labels: Mapping[str, int], rng: np.random.Generator) -> None:
        self._labels, self._rng = labels, rng
        self.words = self.parts = self.questions = 0
        indices = {
            "ids": _TOKENS, "places": _TOKENS, "sentence": _TOKENS, "edges": (_TOKENS, 2),
            "marks": _TOKENS, "owners": _TOKENS, "may_own": _TOKENS, "deeds": _PARTS,
            "questions": _QUESTIONS, "right": (_QUESTIONS, _RIGHT), "wrong": (_QUESTIONS, _WRONG),
        }  # fmt: skip
        self.arrays: Arrays = {
            **{name: np.full(shape, -1, np.int32) for name, shape in indices.items()},
            "part_pools": np.zeros((_PARTS, 3, _TOKENS), np.float32),
            "pools": np.zeros((_QUESTIONS, 3, _TOKENS), np.float32),
            "strangers": rng.integers(len(labels), size=_STRANGERS, dtype=np.int32),
        }

    def add(self, goal: TaggedGoal, tokens: Tokens, start: int) -> None:
        arrays, words = self.arrays, tokens.words
        own, own_words = (
            slice(start, start + len(tokens.ids)),
            slice(self.words, self.words + len(words)),
        )
        arrays["ids"][own], arrays["places"][own] = tokens.ids, np.arange(len(tokens.ids))
        arrays["sentence"][own] = start
        arrays["edges"][own_words] = np.array(tokens.edges) + start
        arrays["marks"][own_words] = marks_of(words, list(goal.numbers))
        first = {
            span: self.words + next(at for at, it in enumerate(words) if it.end > span.start)
            for span in goal.numbers
        }
        for span, at in first.items():
            arrays["owners"][at] = first[goal.owners[span]] if span in goal.owners else -1
            arrays["may_own"][at] = start if span.tag in KINDS and span not in goal.owners else -1
        self.words += len(words)
        for part, deed in list(zip(goal.parts, goal.deeds, strict=True))[: _PARTS - self.parts]:
            arrays["part_pools"][self.parts, :, own] = pooling(tokens, part)
            arrays["deeds"][self.parts] = DEEDS.index(deed)
            self.parts += 1
        for asked in list(goal.questions())[: _QUESTIONS - self.questions]:
            arrays["pools"][self.questions, :, own] = pooling(tokens, asked.part, asked.requirement)
            arrays["questions"][self.questions] = QUESTIONS.index(asked.question)
            self._put("right", asked.right)
            self._put("wrong", asked.wrong)
            self.questions += 1

    def _put(self, side: str, labels: Sequence[str]) -> None:
        row = self.arrays[side][self.questions]
        row[: len(labels)] = self._rng.permutation([self._labels[it] for it in labels])[: len(row)]


def batches(
    goals: Iterable[TaggedGoal],
    base: BaseModel,
    labels: Mapping[str, int],
    rng: np.random.Generator,
) -> Iterator[Arrays]:
    """`labels` has the index of each label's vector. A sentence longer than a row is left out."""
    encoded = ((goal, base.tokens(goal.sentence)) for goal in goals)
    left = [(goal, it) for goal, it in encoded if len(it.ids) <= LENGTH]
    while left:
        batch = _Batch(labels, rng)
        for start in range(0, _TOKENS, LENGTH):
            end = start + LENGTH
            while fitting := [
                at for at, it in enumerate(left[:_WAITING]) if start + len(it[1].ids) <= end
            ]:
                goal, tokens = left.pop(fitting[0])
                batch.add(goal, tokens, start)
                start += len(tokens.ids)
        yield batch.arrays
