"""From the scores of each word's marks to the spans of a sentence."""

import re
from collections.abc import Sequence

import numpy as np

from rlbdd.language.heads import MARKS
from rlbdd.language.requirements import Span
from rlbdd.language.transformer import Floats

_QUOTED = re.compile(r'"([^"]+)"|[“„]([^“”]+)[”“]|«([^»]+)»')
_UNBROKEN = re.compile(
    r"""https?://\S*[^\s.,;)"”]|[\w.+-]+@[\w-]+(\.[\w-]+)+|"""
    r"(\+\d|\(\d+\) ?)[\d ()-]{5,}\d|\b\d+(st|nd|rd|th)\b|\b(?=\w*\d)(?=\w*[A-Z])[A-Z\d]{3,}\b"
)
_NEVER = -1e4
_GOES_ON = np.array([each.startswith("-") for each in MARKS])
# [mark, next mark]: a span goes on only after a word of its own kind.
_FOLLOWS = np.array(
    [[_NEVER * (then[:1] == "-" and then[1:] != now[1:]) for then in MARKS] for now in MARKS]
)


def marks_of(words: Sequence[Span], spans: Sequence[Span]) -> list[int]:
    marks = [0] * len(words)
    for span in spans:
        inside = [at for at, it in enumerate(words) if it.end > span.start and it.start < span.end]
        for at in inside:
            marks[at] = MARKS.index(("-" if at > inside[0] else "<") + span.tag)
    return marks


def tag_chances(words: Sequence[Span], span: Span, chances: Floats) -> Floats:
    """The probability of each tag for the span, from those of its words' marks."""
    inside = [at for at, it in enumerate(words) if span.start <= it.start < span.end]
    shares: Floats = chances[inside, 1:].reshape(len(inside), -1, 2).sum((0, 2))
    return shares / np.float32(shares.sum() + 1e-9)


def likeliest_spans(sentence: str, words: Sequence[Span], scores: Floats) -> list[Span]:
    """By Viterbi's algorithm. What stands in double quotes is one span, as is a code."""
    scores = scores.astype(float)
    scores[0, _GOES_ON] += _NEVER
    for found in _QUOTED.finditer(sentence):
        inside = [at for at, it in enumerate(words) if found.start() <= it.start < found.end()]
        scores[[inside[0], inside[-1]], 1:] += _NEVER
        scores[inside[1:-1], 0] += _NEVER
        scores[inside[2:-1]] += _NEVER * ~_GOES_ON
    for found in _UNBROKEN.finditer(sentence):
        inside = [at for at, it in enumerate(words) if found.start() <= it.start < found.end()]
        scores[inside[1:]] += _NEVER * ~_GOES_ON
    totals, earlier = scores[0], []
    for row in scores[1:]:
        ways = totals[:, None] + _FOLLOWS
        earlier.append(ways.argmax(0))
        totals = ways.max(0) + row
    path = [int(totals.argmax())]
    for best in reversed(earlier):
        path.insert(0, int(best[path[0]]))
    spans: list[Span] = []
    for word, mark in zip(words, (MARKS[each] for each in path), strict=True):
        if mark.startswith("<"):
            spans.append(word._replace(tag=mark[1:]))
        elif mark:
            spans[-1] = spans[-1]._replace(end=word.end)
    return spans
