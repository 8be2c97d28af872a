"""What is trained on top of the base model, for NumPy and JAX alike."""

import zlib
from collections.abc import Iterable
from typing import Any, Literal, get_args

import numpy as np

from rlbdd.language.requirements import TAGS, Part, Requirement, Span
from rlbdd.language.transformer import WIDTH, Array, Floats, Tokens, Weights, gelu, unit
from rlbdd.language.words import plain

# Of a word: outside any span, then the first and the later words of each kind of span.
MARKS = ("", *(f"{edge}{tag}" for tag in TAGS for edge in "<-"))
# What may be asked of a label. Is it this requirement's field, or its option? A box to turn on, or
# off? Is it on the way to this part's deed, does it do it, or does it say that it is done?
Question = Literal["field", "option", "on", "off", "way", "does", "said"]
QUESTIONS = get_args(Question)
FARTHEST_LINK = 12  # in words; all further distances count alike
LETTER_GROUPS = 2**14


def _layers(xp: Any, weights: Weights, name: str, x: Array, more: Array = 0) -> Array:
    inner = gelu(xp, x @ weights[f"{name}.in"] + weights[f"{name}.bias"] + more)
    return inner @ weights[f"{name}.out"]


def word_vectors(xp: Any, tokens: Array, edges: Array) -> Array:
    """[words, 2 x WIDTH]: each word's first and last token."""
    return (unit(xp, tokens) * WIDTH**0.5)[edges].reshape(len(edges), -1)


def mark_scores(xp: Any, weights: Weights, words: Array) -> Array:
    return _layers(xp, weights, "marks", words)


def link_scores(xp: Any, weights: Weights, words: Array) -> Array:
    """[words, words]: that the span which begins at the first belongs to that at the second."""
    places = xp.arange(len(words))
    distances = xp.clip(places[None] - places[:, None], -FARTHEST_LINK, FARTHEST_LINK)
    alike = (words @ weights["links.from"]) @ (words @ weights["links.to"]).T
    return alike / 8 + weights["links.distance"][distances + FARTHEST_LINK]


def deed_scores(xp: Any, weights: Weights, pools: Array) -> Array:
    return _layers(xp, weights, "deeds", _joined(xp, pools))


def _joined(xp: Any, pools: Array) -> Array:
    return (unit(xp, pools) * WIDTH**0.5).reshape(len(pools), -1)


def question_vectors(xp: Any, weights: Weights, pools: Array, questions: Array) -> Array:
    """[questions, WIDTH] from [questions, 3, WIDTH]. Untrained, it is the words' own meaning."""
    own = (unit(xp, pools) * weights["questions.mix"][questions][..., None]).sum(1)
    more = weights["questions.kind"][questions]
    return unit(xp, own + _layers(xp, weights, "questions", _joined(xp, pools), more) / 8)


def answer_vectors(xp: Any, weights: Weights, labels: Array) -> Array:
    return unit(xp, labels + _layers(xp, weights, "answers", labels * WIDTH**0.5) / 8)


def fit_scores(xp: Any, weights: Weights, likeness: Array, questions: Array) -> Array:
    """Above zero where the label answers the question."""
    scale, bar = (weights[f"questions.{each}"][questions][:, None] for each in ("scale", "bar"))
    return xp.exp(scale) * (likeness - bar)


def pooling(tokens: Tokens, part: Part, requirement: Requirement | None = None) -> Floats:
    """[3, tokens]: which tokens are the subject of a question, qualify it, and are its part's."""

    def within(spans: Iterable[Span]) -> Floats:
        inside = np.zeros(len(tokens.ids), np.float32)
        for span in spans:
            for word, (first, last) in zip(tokens.words, tokens.edges, strict=True):
                if word.end > span.start and word.start < span.end:
                    inside[first : last + 1] = 1
        return inside

    said = ([requirement.span], requirement.roles) if requirement else (part.verbs, part.kinds)
    return np.stack([*map(within, said), within([part.span])])


def letter_groups(text: str) -> list[int]:
    """Its runs of three to five letters, hashed: they tell "Delete" from "Deleted"."""
    padded = f"^{plain(text)}$"
    runs = {padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1)}
    return sorted(zlib.crc32(each.encode(errors="replace")) % LETTER_GROUPS for each in runs)
