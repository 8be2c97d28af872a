"""Meaning: labels and headings through a sentence model, with their likeness to the goal."""

import numpy as np
from pydantic import PositiveInt

from rlbdd.browser.urls import place
from rlbdd.encoders.base import Floats
from rlbdd.language.sentences import MINILM, Sentences
from rlbdd.maze.view import View

_SPREAD = 0.25  # of each feature, about that of the other encoders'


class MiniLMEncoder:
    def __init__(self, model: str = MINILM, size: PositiveInt = 64) -> None:
        self._sentences = Sentences(model)
        # A fixed random projection keeps angles roughly, and a learner's update cheap.
        shape = (self._sentences.size, size)
        self._projection = np.random.default_rng(0).normal(0, _SPREAD, shape).astype(np.float32)
        self.page_size = self.candidate_size = size + 1

    def encode(self, view: View) -> tuple[Floats, Floats]:
        about = next(iter(view.page.subject), place(view.page.url))
        labels = [each.wording for each in view.candidates]
        vectors = self._sentences([view.goal.sentence, about, *labels])
        goal, texts = vectors[0], vectors[1:]
        rows = np.clip(np.column_stack([texts @ self._projection, texts @ goal]), -1, 1)
        return rows[0], rows[1:]
