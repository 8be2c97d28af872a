"""What every learner is: a network that scores a page's candidates.

Trained weights stand alone. They also say when to give a page up, and where to go back to. From
scratch, the network only corrects the heuristic score, and the search is that of `heuristic`.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from flax import nnx
from numpy.typing import NDArray

from rlbdd.agents.backtrack import Backtracker, Standing
from rlbdd.agents.base import Agent, Backtrack, Brief, Observation, offered
from rlbdd.agents.batches import Features, padded
from rlbdd.agents.networks import Network, outputs
from rlbdd.agents.optimising import compiled, from_arrays, keep_compiled_code, to_arrays
from rlbdd.agents.outlook import OF_A_TRY, Outlook
from rlbdd.core.packing import Arrays
from rlbdd.encoders.overruling import STANDS_ALONE
from rlbdd.maze.ways import Way

if TYPE_CHECKING:
    from rlbdd.maze.graph import Graph
    from rlbdd.maze.view import View

_PACE_BEFORE_A_SUCCESS = 0.02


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
        keep_compiled_code()
        self.begin_search(brief.seed)
        self.temperature, self._stands_alone, self._width = temperature, False, 0
        self.graph, state = nnx.split(Network(brief.encoder, hidden, brief.seed))
        self.params = nnx.to_pure_dict(state)
        self._outputs = compiled(outputs, self.graph)
        self._last: tuple[object, object, Prediction] | None = None

    def begin_search(self, seed: int) -> None:
        """For another goal, with the same weights."""
        self.rng = np.random.default_rng(seed)
        self.backtracker, self._outlook = Backtracker(self.rng), Outlook(self._first_scores)
        self._way: Way | None = None
        self._in_view: Observation | None = None

    def prediction(self, observation: Observation) -> Prediction:
        if not (self._last and self._last[0] is observation and self._last[1] is self.params):
            self._width = max(self._width, len(observation["mask"]))  # each is compiled anew
            pages = padded([Features.of(observation)], self._width)
            correction, value = map(np.asarray, self._outputs(self.params, pages))
            prediction = Prediction(correction[0, : offered(observation)], float(value[0]))
            self._last = observation, self.params, prediction
        return self._last[2]

    def ranking(self, observation: Observation) -> NDArray[Any]:
        """What the correction is added to: the prior, less for each try."""
        prior, promise = observation["prior"], observation["promise"]
        if not self._stands_alone:
            return promise
        ranks: NDArray[Any] = prior + OF_A_TRY * (promise - prior)
        if observation is self._in_view:
            doubts = self._outlook.doubts(self.view.node)
            ranks[: len(doubts)] -= doubts
        return ranks

    def _first_scores(self, observation: Observation) -> NDArray[Any]:
        correction = self.prediction(observation).correction
        scores: NDArray[Any] = observation["prior"][: len(correction)] + correction
        return scores

    def scores(self, observation: Observation) -> NDArray[Any]:
        correction = self.prediction(observation).correction
        scores: NDArray[Any] = self.ranking(observation)[: len(correction)] + correction
        return scores

    def hear_of(self, view: "View", observe: Callable[["View"], Observation]) -> None:
        if view.goal.sentence and self._stands_alone:
            self._outlook.note(view, observe(view))

    def appraise(self, observation: Observation) -> float:
        view = self.view
        if view.goal.sentence and self._stands_alone:
            self._outlook.note(view, observation)
            self._in_view = observation
            return 0.0  # no page is worn but by comparison with another
        if view.goal.sentence:
            correction = self.prediction(observation).correction.tolist()
            for candidate, own in zip(view.candidates, correction, strict=False):
                self.backtracker.corrections.setdefault(f"{view.node} {candidate.key}", own)
        return float(self.scores(observation).max())

    def better_way(self, observation: Observation, graph: "Graph") -> Way | None:
        best = float(self.scores(observation).max())
        self._way = self._outlook.better_than(best, self.view, graph)
        return self._way

    def _frontier(self, standing: Standing) -> Way | None:
        way, self._way = self._way, None
        self._outlook.review(standing.graph)
        way = way if way and way.start else self._outlook.from_the_start(standing.graph)
        return way or super()._frontier(standing)

    def pace(self, has_succeeded: bool) -> float:
        """Of learning. Until a success, rewards say little, and would blur trained scores."""
        return _PACE_BEFORE_A_SUCCESS if self._stands_alone and not has_succeeded else 1.0

    def act(self, observation: Observation, greedy: bool = False) -> int:
        scores = self.scores(observation)
        self.last_scores = scores.tolist()
        noise = 0 if greedy else self.rng.gumbel(0, self.temperature or 0, len(scores))
        return int(np.argmax(scores + noise))

    def weights(self) -> Arrays:
        return to_arrays(self.params)

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.params = from_arrays(self.params, weights)
        self._stands_alone = any(weights[each] for each in weights if each.endswith(STANDS_ALONE))
