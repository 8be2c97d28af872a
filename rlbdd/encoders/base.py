"""What an encoder is, and how several make one."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from rlbdd.browser.page import Element
from rlbdd.maze.candidate import Candidate, CandidateKind
from rlbdd.maze.observations import Encoder, Floats
from rlbdd.maze.view import View

__all__ = ["NO_ELEMENT", "Encoder", "Floats", "Joined", "NoFeatures"]

NO_ELEMENT = Element(0, "", "")  # stands in for a candidate that has none, such as going back
# These share another kind's feature, so that stored weights keep their shape.
_READ_AS = {"right-click": "hover", "drag": "click", "find": "click"}
KINDS = tuple(each for each in get_args(CandidateKind) if each not in _READ_AS)


def feature_kind(candidate: Candidate) -> str:
    return _READ_AS.get(candidate.kind, candidate.kind)


class Joined:
    """The features of several encoders, side by side."""

    def __init__(self, parts: Sequence[Encoder]) -> None:
        self.parts = parts
        self.page_size = sum(part.page_size for part in parts)
        self.candidate_size = sum(part.candidate_size for part in parts)

    def encode(self, view: View) -> tuple[Floats, Floats]:
        pages, candidates = zip(*(part.encode(view) for part in self.parts), strict=True)
        return np.concatenate(pages), np.concatenate(candidates, axis=1)


class NoFeatures:
    """For an agent that reads none: no screenshot is taken, and no model loaded."""

    page_size = candidate_size = 0

    def encode(self, view: View) -> tuple[Floats, Floats]:
        return np.zeros(0, np.float32), np.zeros((len(view.candidates), 0), np.float32)
