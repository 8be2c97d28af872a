"""Packs tagged goals into arrays of one shape, so that a training step is compiled once."""

from collections.abc import Iterable, Iterator

import numpy as np

from rlbdd.core.packing import Arrays
from rlbdd.language.heads import pooling, shapes_of
from rlbdd.language.requirements import DEEDS, KINDS
from rlbdd.language.tagging import marks_of
from rlbdd.language.transformer import BaseModel, Tokens
from rlbdd.training.wording.examples import TaggedGoal

ROWS, LENGTH = 8, 80  # a row holds several sentences, which do not see each other
_TOKENS = ROWS * LENGTH
_PARTS = 64
_WAITING = 12  # the sentences among which one is sought that fills a row


class _Batch:
    """-1 pads whatever is an index."""

    def __init__(self) -> None:
        self.words = self.parts = 0
        indices = {
            "ids": _TOKENS, "shapes": _TOKENS, "places": _TOKENS, "sentence": _TOKENS,
            "edges": (_TOKENS, 2), "marks": _TOKENS, "owners": _TOKENS, "may_own": _TOKENS,
            "deeds": _PARTS,
        }  # fmt: skip
        self.arrays: Arrays = {
            **{name: np.full(shape, -1, np.int32) for name, shape in indices.items()},
            "part_pools": np.zeros((_PARTS, 3, _TOKENS), np.float32),
        }

    def add(self, goal: TaggedGoal, tokens: Tokens, start: int) -> None:
        arrays, words = self.arrays, tokens.words
        own, own_words = (
            slice(start, start + len(tokens.ids)),
            slice(self.words, self.words + len(words)),
        )
        arrays["ids"][own], arrays["places"][own] = tokens.ids, np.arange(len(tokens.ids))
        arrays["sentence"][own], arrays["shapes"][own] = start, shapes_of(goal.sentence, tokens)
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


def batches(goals: Iterable[TaggedGoal], base: BaseModel) -> Iterator[Arrays]:
    """A sentence longer than a row is left out."""
    encoded = ((goal, base.tokens(goal.sentence)) for goal in goals)
    left = [(goal, it) for goal, it in encoded if len(it.ids) <= LENGTH]
    while left:
        batch = _Batch()
        for start in range(0, _TOKENS, LENGTH):
            end = start + LENGTH
            while fitting := [
                at for at, it in enumerate(left[:_WAITING]) if start + len(it[1].ids) <= end
            ]:
                goal, tokens = left.pop(fitting[0])
                batch.add(goal, tokens, start)
                start += len(tokens.ids)
        yield batch.arrays
