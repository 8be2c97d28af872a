"""NaviQAte's ranking without its language model: the label most like the sentence goes first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.base import Agent, Backtrack, Brief, Observation, Share
from rlbdd.core.packing import Arrays, packed, unpacked
from rlbdd.encoders.base import Floats
from rlbdd.language.sentences import MINILM, Sentences

_LEAST_LIKENESS = 0.01  # halving a score below zero would raise it
_TIE_BREAK = 1e-3


def scores_of(vectors: Floats, uses: Sequence[int], used: float) -> NDArray[Any]:
    """How like the first vector each other is, times `used` for each of its uses."""
    likeness = np.maximum(vectors[1:] @ vectors[0], _LEAST_LIKENESS)
    return np.asarray(likeness * used ** np.array(uses))


class Similarity(Agent):
    reads_features = False

    def __init__(
        self, brief: Brief, *, backtrack: Backtrack = False, model: str = MINILM, used: Share = 0.5
    ) -> None:
        super().__init__(brief, backtrack)
        self._sentences = Sentences(model)
        self._used = used
        self._uses: Counter[str] = Counter()

    def act(self, observation: Observation, greedy: bool = False) -> int:
        if not (candidates := self.view.candidates):
            return 0
        vectors = self._sentences([self.view.goal.sentence, *(each.wording for each in candidates)])
        scores = scores_of(vectors, [self._uses[each.family] for each in candidates], self._used)
        self.last_scores = scores.tolist()
        chosen = int(np.argmax(scores * (1 + _TIE_BREAK * self.rng.random(len(scores)))))
        self._uses[candidates[chosen].family] += 1
        return chosen

    def memory(self) -> Arrays:
        return {"uses": packed(self._uses)}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self._uses = Counter(unpacked(memory["uses"]))
