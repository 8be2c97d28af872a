"""The text model: it reads a sentence, aligns it with labels, and says what a label means."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Literal

import numpy as np

from rlbdd.core.errors import UsageError
from rlbdd.core.packing import read_npz, unpacked
from rlbdd.language import heads
from rlbdd.language.aligning import Context, context_of, row_of, scores_of
from rlbdd.language.requirements import (
    ATTACHED,
    DEEDS,
    KINDS,
    QUESTIONS,
    TAGS,
    Part,
    Question,
    Requirement,
    Span,
    are_adjacent,
    are_listed_apart,
    parts_of,
    with_whole_flags,
)
from rlbdd.language.tagging import likeliest_spans, tag_chances
from rlbdd.language.transformer import WIDTH, Floats, Network, base_model, softmax

SHIPPED = Path(__file__).with_name("model.npz")
ALIGNER = "aligner."  # begins the names of its weights
MOST_TOKENS = 256
_ROW_TOKENS = 120  # of labels; attention costs the square of a row's length
_POSSIBLE = 0.1  # the least probability of a reading that is kept beside the best
# Merely arriving somewhere is soon claimed, so a sentence must be sure to ask for no more.
_DEED_ODDS = np.array([0.2 if each in ("find", "download") else 1.0 for each in DEEDS])
_MOST_REMEMBERED, _MOST_PARTS = 20_000, 16
_FIGURES = re.compile(r"\d+")  # so that a list's thousand rows are read once

Family = Literal["controls", "notices", "fields"]
Answers = list[list[float]]  # a label's scores, by subject and question


@dataclass(frozen=True)
class Reading:
    sentence: str
    parts: tuple[Part, ...]  # as they are said
    deeds: tuple[str, ...]  # one for each part
    # For a span or a part, each tag or deed that it may well have. A page can settle which.
    possible: Mapping[Span | Part, frozenset[str]]


def _possible(names: Sequence[str], chances: Floats) -> frozenset[str]:
    return frozenset(it for it, chance in zip(names, chances, strict=True) if chance > _POSSIBLE)


class Language:
    def __init__(self, weights: Path, base: str | None = None) -> None:
        self._base, stored = base_model(base), read_npz(weights)[1]
        self._classes: dict[str, list[str]] = unpacked(stored.pop("classes"))
        self._weights = {name: each.astype(np.float32) for name, each in stored.items()}
        self._labels: dict[str, Floats] = {}
        own = {it.removeprefix(ALIGNER): self._weights[it] for it in stored if ALIGNER in it}
        self._aligner = Network(np, self._base.weights, own)
        self._context = lru_cache(_MOST_PARTS)(self._context_of)
        self.meaning = lru_cache(_MOST_REMEMBERED)(self._meaning)

    def read(self, sentence: str) -> Reading:
        base, weights = self._base, self._weights
        tokens = base.tokens(sentence)
        words = tokens.words
        if not words or len(tokens.ids) > MOST_TOKENS:
            raise UsageError(
                "A goal has from one to about 150 words: give a long text with --data."
            )
        given = (
            base.embedded(np.array([tokens.ids]))
            + weights["shapes"][heads.shapes_of(sentence, tokens)]
        )
        (vectors,) = Network(np, base.weights, weights).encoded(given, np.arange(len(tokens.ids)))
        of_words = heads.word_vectors(np, vectors, np.array(tokens.edges))
        chances = softmax(np, heads.mark_scores(np, weights, of_words))
        spans = likeliest_spans(sentence, words, np.log(chances + 1e-9))
        parts = parts_of(sentence, spans, self._owners(sentence, words, spans, of_words))
        parts = [with_whole_flags(sentence, each) for each in parts]
        pools = np.stack([heads.pooling(tokens, each) for each in parts]) @ vectors
        of_deeds = softmax(np, heads.deed_scores(np, weights, pools))
        possible: dict[Span | Part, frozenset[str]] = {
            **{it: _possible(TAGS, tag_chances(words, it, chances)) for it in spans},
            **{it: _possible(DEEDS, row) for it, row in zip(parts, of_deeds, strict=True)},
        }
        deeds = tuple(DEEDS[it.argmax()] for it in (*of_deeds[:-1], of_deeds[-1] * _DEED_ODDS))
        return Reading(sentence, tuple(parts), deeds, possible)

    def _owners(
        self, sentence: str, words: list[Span], spans: list[Span], vectors: Floats
    ) -> dict[Span, Span]:
        """A role belongs to a requirement, and an old value to a new one if there is any."""
        scores = heads.link_scores(np, self._weights, vectors)
        first = {word.start: at for at, word in enumerate(words)}
        owners: dict[Span, Span] = {}
        for span in sorted((it for it in spans if it.tag in ATTACHED), key=lambda it: it.tag):
            kinds = ("value", "ref", "pick", "it") if span.tag == "old" else KINDS
            others = [it for it in spans if it.tag in kinds and it not in owners]
            if span.tag == "role" and any(are_adjacent(sentence, span, it) for it in others):
                others = [it for it in others if not are_listed_apart(sentence, span, it)]
            if others:
                row = scores[first[span.start]]
                owners[span] = others[np.argmax([row[first[it.start]] for it in others])]
        return owners

    def asking(
        self, sentence: str, part: Part, requirement: Requirement | None = None
    ) -> Callable[[Question, Sequence[str]], list[float]]:
        """Gives a score for each label: above zero where it answers the question."""
        subject = part.requirements.index(requirement) + 1 if requirement else 0
        context, known = self._context(sentence, part)

        def fits(question: Question, labels: Sequence[str]) -> list[float]:
            if len(known) > _MOST_REMEMBERED:
                known.clear()
            if new := [each for each in dict.fromkeys(labels) if each not in known]:
                known.update(zip(new, self._answers(context, new), strict=True))
            at = QUESTIONS.index(question)
            return [known[each][subject][at] for each in labels]

        return fits

    def _context_of(self, sentence: str, part: Part) -> tuple[Context, dict[str, Answers]]:
        return context_of(sentence, self._base.tokens(sentence, str.lower), part), {}

    def _answers(self, context: Context, labels: Sequence[str]) -> Iterator[Answers]:
        base, room = self._base, max(_ROW_TOKENS, 2 * len(context.ids))
        tokens = [(each, base.label_ids(each)) for each in labels]
        rows = np.cumsum([len(ids) for _, ids in tokens]) // room
        for _, own in groupby(zip(rows, tokens, strict=True), key=itemgetter(0)):
            row = {key: it[None] for key, it in row_of(context, [it for _, it in own]).items()}
            (scores,) = scores_of(self._aligner, base.embedded(row["ids"]), row)
            yield from scores.transpose(1, 0, 2).tolist()

    def likeness(self, text: str, labels: Sequence[str]) -> list[float]:
        """From -1 to 1, as the base model has it."""
        return list((self.vectors(labels) @ self.vectors([text])[0]).tolist())

    def _meaning(self, family: Family, text: str) -> dict[str, float]:
        """The probability of each of the family's classes."""
        weights, groups = self._weights, heads.letter_groups(text)
        scores = self.vectors([text])[0] @ weights[f"{family}.meaning"] + weights[f"{family}.bias"]
        scores += weights[f"{family}.letters"][groups].sum(0) / max(len(groups), 1) ** 0.5
        return dict(zip(self._classes[family], softmax(np, scores).tolist(), strict=True))

    def chance(self, family: Family, text: str, classes: Sequence[str]) -> float:
        chances = self.meaning(family, text)
        return sum(chances[each] for each in classes)

    def vectors(self, labels: Sequence[str]) -> Floats:
        """[labels, WIDTH], each worked out once."""
        if len(self._labels) > _MOST_REMEMBERED:
            self._labels.clear()
        keys = [_FIGURES.sub("2", each) for each in labels]
        if new := [each for each in dict.fromkeys(keys) if each not in self._labels]:
            self._labels |= zip(new, self._base.label_vectors(new), strict=True)
        return np.array([self._labels[each] for each in keys], np.float32).reshape(-1, WIDTH)


@cache
def language() -> Language:
    """With the shipped weights, unless the environment names others."""
    weights = os.environ.get("RLBDD_TEXT_WEIGHTS")
    return Language(Path(weights) if weights else SHIPPED, os.environ.get("RLBDD_TEXT_BASE"))
