"""Words, hashed into a fixed number of signed buckets. Nothing is downloaded."""

import zlib
from functools import lru_cache

import numpy as np
from pydantic import PositiveInt

from rlbdd.browser.urls import place
from rlbdd.encoders.base import Floats
from rlbdd.language.words import folded, stems
from rlbdd.maze.view import View

_BUCKETS_PER_WORD = 3  # so that two words seldom collide in all


@lru_cache(maxsize=20_000)
def _hashed(texts: tuple[str, ...], size: int) -> Floats:
    """Each text counts as its words, and once more as a whole."""
    vector = np.zeros(size, np.float32)
    for token in [token for text in texts if text for token in (f"={text}", *stems(text))]:
        data = token.encode(errors="replace")  # a label may be cut in the middle of an emoji
        for salt in range(_BUCKETS_PER_WORD):
            code = zlib.crc32(data * (salt + 1))
            vector[code % size] += 1 if code >> 20 & 1 else -1
    scaled: Floats = np.clip(2 * vector / max(float(np.linalg.norm(vector)), 1.0), -1, 1)
    return scaled


class TextEncoder:
    def __init__(self, size: PositiveInt = 48) -> None:
        self.page_size = self.candidate_size = size

    def encode(self, view: View) -> tuple[Floats, Floats]:
        page = view.page
        about = (place(page.url), *map(folded, page.subject[:1]))
        candidates = np.zeros((len(view.candidates), self.candidate_size), np.float32)
        for row, candidate in zip(candidates, view.candidates, strict=True):
            texts = (candidate.kind, folded(candidate.label), candidate.key)
            row[:] = _hashed(texts, self.candidate_size)
        return _hashed(about, self.page_size).copy(), candidates
