"""What this run has seen come of each candidate, so that a learner can learn how to search."""

import numpy as np

from rlbdd.encoders.base import Floats
from rlbdd.maze.recall import Recollection
from rlbdd.maze.view import View


class MemoryEncoder:
    page_size = 0
    candidate_size = len(Recollection._fields)

    def encode(self, view: View) -> tuple[Floats, Floats]:
        rows = np.array(view.recollect(), np.float32).reshape(-1, self.candidate_size)
        return np.zeros(0, np.float32), rows
