"""The text model: it reads a sentence, aligns it with labels, and says what a label means."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from rlbdd.core.errors import UsageError
from rlbdd.core.packing import read_npz, unpacked
from rlbdd.language import heads
from rlbdd.language.heads import QUESTIONS, Question
from rlbdd.language.requirements import (
    ATTACHED,
    DEEDS,
    KINDS,
    Part,
    Requirement,
    Span,
    parts_of,
)
from rlbdd.language.tagging import likeliest_spans, marks_of
from rlbdd.language.transformer import WIDTH, Floats, Tokens, base_model, encoded, softmax

MOST_TOKENS = 256
_MOST_REMEMBERED = 20_000
_SURE = 0.6  # a word's mark is in doubt below this probability

Family = Literal["controls", "notices", "fields"]


@dataclass(frozen=True)
class Reading:
    sentence: str
    parts: tuple[Part, ...]  # as they are said
    deeds: tuple[str, ...]  # one for each part
    doubtful: tuple[Span, ...]  # the words that may ask for something else
    tokens: Tokens
    vectors: Floats  # [tokens, WIDTH]


class Language:
    def __init__(self, weights: Path, base: str | None = None) -> None:
        self._base, stored = base_model(base), read_npz(weights)[1]
        self._classes: dict[str, list[str]] = unpacked(stored.pop("classes"))
        self._weights = {name: each.astype(np.float32) for name, each in stored.items()}
        self._labels: dict[str, Floats] = {}

    def read(self, sentence: str) -> Reading:
        base, weights = self._base, self._weights
        tokens = base.tokens(sentence)
        words = tokens.words
        if not words or len(tokens.ids) > MOST_TOKENS:
            raise UsageError(
                "A goal has from one to about 150 words: give a long text with --data."
            )
        given = base.embedded(np.array([tokens.ids]))
        (vectors,) = encoded(np, base.weights, weights, given, np.arange(len(tokens.ids)))
        of_words = heads.word_vectors(np, vectors, np.array(tokens.edges))
        chances = softmax(np, heads.mark_scores(np, weights, of_words))
        spans = likeliest_spans(sentence, words, np.log(chances + 1e-9))
        parts = parts_of(sentence, spans, self._owners(words, spans, of_words))
        pools = np.stack([heads.pooling(tokens, each) for each in parts]) @ vectors
        deeds = tuple(DEEDS[each] for each in heads.deed_scores(np, weights, pools).argmax(1))
        marked = zip(words, chances, marks_of(words, spans), strict=True)
        doubtful = tuple(word for word, chance, mark in marked if chance[mark] < _SURE)
        return Reading(sentence, tuple(parts), deeds, doubtful, tokens, vectors)

    def _owners(self, words: list[Span], spans: list[Span], vectors: Floats) -> dict[Span, Span]:
        """A role belongs to a requirement, and an old value to a new one if there is any."""
        scores = heads.link_scores(np, self._weights, vectors)
        first = {word.start: at for at, word in enumerate(words)}
        owners: dict[Span, Span] = {}
        for span in sorted((it for it in spans if it.tag in ATTACHED), key=lambda it: it.tag):
            kinds = ("value", "ref", "pick", "it") if span.tag == "old" else KINDS
            others = [it for it in spans if it.tag in kinds and it not in owners]
            if others:
                row = scores[first[span.start]]
                owners[span] = others[np.argmax([row[first[it.start]] for it in others])]
        return owners

    def fits(
        self,
        question: Question,
        labels: Sequence[str],
        reading: Reading,
        part: Part,
        requirement: Requirement | None = None,
    ) -> Floats:
        """A score for each label: above zero where it answers the question."""
        weights, which = self._weights, np.array([QUESTIONS.index(question)])
        pools = heads.pooling(reading.tokens, part, requirement)[None] @ reading.vectors
        asked = heads.question_vectors(np, weights, pools, which)
        answers = heads.answer_vectors(np, weights, self.vectors(labels))
        scores: Floats = heads.fit_scores(np, weights, asked @ answers.T, which)[0]
        return scores

    def meanings(self, family: Family, texts: Sequence[str]) -> list[dict[str, float]]:
        """For each text, the probability of each of the family's classes."""
        of_letters = self._weights[f"{family}.letters"]
        scores = self.vectors(texts) @ self._weights[f"{family}.meaning"]
        for row, groups in zip(scores, map(heads.letter_groups, texts), strict=True):
            row += of_letters[groups].sum(0) / max(len(groups), 1) ** 0.5
        chances = softmax(np, scores + self._weights[f"{family}.bias"])
        return [dict(zip(self._classes[family], row.tolist(), strict=True)) for row in chances]

    def vectors(self, labels: Sequence[str]) -> Floats:
        """[labels, WIDTH], each worked out once."""
        if len(self._labels) > _MOST_REMEMBERED:
            self._labels.clear()
        new = [each for each in dict.fromkeys(labels) if each not in self._labels]
        self._labels |= zip(new, self._base.label_vectors(new), strict=True)
        return np.array([self._labels[each] for each in labels], np.float32).reshape(-1, WIDTH)
