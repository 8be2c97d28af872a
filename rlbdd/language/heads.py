"""What is trained on top of the base model, for NumPy and JAX alike."""

import zlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from rlbdd.language.requirements import TAGS, Part, Span
from rlbdd.language.transformer import WIDTH, Array, Floats, Tokens, Weights, gelu, unit
from rlbdd.language.words import plain

# Of a word: outside any span, then the first and the later words of each kind of span.
MARKS = ("", *(f"{edge}{tag}" for tag in TAGS for edge in "<-"))
FARTHEST_LINK = 12  # in words; all further distances count alike
LETTER_GROUPS = 2**14
SHAPES = 13


def _layers(xp: Any, weights: Weights, name: str, x: Array) -> Array:
    inner = gelu(xp, x @ weights[f"{name}.in"] + weights[f"{name}.bias"])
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


def within(tokens: Tokens, spans: Iterable[Span]) -> Floats:
    """1 for each token that is in one of the spans."""
    inside = np.zeros(len(tokens.ids), np.float32)
    for span in spans:
        for word, (first, last) in zip(tokens.words, tokens.edges, strict=True):
            if word.end > span.start and word.start < span.end:
                inside[first : last + 1] = 1
    return inside


def pooling(tokens: Tokens, part: Part) -> Floats:
    """[3, tokens]: which tokens are the part's verbs, its kinds of record, and any of its own."""
    return np.stack([within(tokens, each) for each in (part.verbs, part.kinds, [part.span])])


def shapes_of(sentence: str, tokens: Tokens) -> list[int]:
    """For each token, how its word is written. The base model was taught to ignore that."""
    shapes = [0] * len(tokens.ids)
    for word, (first, last) in zip(tokens.words, tokens.edges, strict=True):
        text, before = word.text_in(sentence), sentence[: word.start].rstrip()
        opens = not before or before[-1] in ".!?"
        tests = (
            text.isdigit(),
            text.isupper() and len(text) > 1,
            text[0].isupper() and opens,
            text[0].isupper(),
            text.isalpha(),
            True,
        )
        is_glued = bool(before) and not sentence[word.start - 1].isspace()
        shapes[first : last + 1] = [2 * tests.index(True) + is_glued + 1] * (last + 1 - first)
    return shapes


def letter_groups(text: str, sizes: Iterable[int] = (3, 4, 5)) -> list[int]:
    """Its runs of letters, hashed: they tell "Delete" from "Deleted"."""
    padded = f"^{plain(text)}$"
    runs = {padded[at : at + size] for size in sizes for at in range(len(padded) - size + 1)}
    return sorted(zlib.crc32(each.encode(errors="replace")) % LETTER_GROUPS for each in runs)
