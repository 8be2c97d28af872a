"""What every learner is: `heuristic`, with a network's correction added to each score.

The sum orders its exploring, and says when to give a page up and where to go back to.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from flax import nnx
from numpy.typing import NDArray

from rlbdd.agents.base import Agent, Backtrack, Brief, Observation, offered
from rlbdd.agents.batches import alone
from rlbdd.agents.networks import Network, outputs
from rlbdd.agents.optimising import compiled, from_arrays, to_arrays
from rlbdd.core.packing import Arrays


class Prediction(NamedTuple):
    correction: NDArray[np.float32]  # for each candidate
    value: float


class Learner(Agent):
    """By itself it keeps its weights as they are."""

    has_policy = True

    def __init__(
        self,
        brief: Brief,
        backtrack: Backtrack = True,
        hidden: int = 64,
        temperature: float | None = 0.3,
    ) -> None:
        super().__init__(brief, backtrack)
        self.temperature = temperature
        self.graph, state = nnx.split(Network(brief.encoder, hidden, brief.seed))
        self.params = nnx.to_pure_dict(state)
        self._outputs = compiled(outputs, self.graph)
        self._last: tuple[object, object, Prediction] | None = None

    def prediction(self, observation: Observation) -> Prediction:
        if not (self._last and self._last[0] is observation and self._last[1] is self.params):
            correction, value = map(np.asarray, self._outputs(self.params, alone(observation)))
            prediction = Prediction(correction[0, : offered(observation)], float(value[0]))
            self._last = observation, self.params, prediction
        return self._last[2]

    def _corrected_scores(self, observation: Observation) -> NDArray[Any]:
        correction = self.prediction(observation).correction
        scores: NDArray[Any] = observation["promise"][: len(correction)] + correction
        return scores

    def appraise(self, observation: Observation) -> float:
        view = self.view
        if view.goal.sentence:
            correction = self.prediction(observation).correction.tolist()
            for candidate, own in zip(view.candidates, correction, strict=False):
                self.backtracker.corrections.setdefault(f"{view.node} {candidate.key}", own)
        return float(self._corrected_scores(observation).max())

    def act(self, observation: Observation, greedy: bool = False) -> int:
        scores = self._corrected_scores(observation)
        noise = 0 if greedy else self.rng.gumbel(0, self.temperature or 0, len(scores))
        return int(np.argmax(scores + noise))

    def weights(self) -> Arrays:
        return to_arrays(self.params)

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.params = from_arrays(self.params, weights)
