"""Agents that serve training alone: one follows a known route, and one takes a site's hints."""

from collections.abc import Sequence

import numpy as np

from rlbdd.agents.base import Agent, Brief, Observation, Stop, offered
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.evidence import Status
from rlbdd.maze.view import View

_HINT = 12.0
_UNFOLDING = 4.2  # less than the prior of entering a value in its own field
_NOISE = 0.3


class Follower(Agent):
    follows_route = True

    def __init__(self, keys: Sequence[str]) -> None:
        super().__init__(Brief(NoFeatures(), 0))
        self._keys = iter(keys)

    def act(self, observation: Observation, greedy: bool = False) -> int | Stop:
        index = self.view.index_of(next(self._keys, ""))
        return Stop.RUN if index is None else index


class Hinted(Agent):
    """`rlbdd.sites.generated.hints` says what the hints are. Beyond them it goes by the prior."""

    def __init__(
        self, stages: Sequence[Sequence[str]], unfolding: Sequence[str], seed: int
    ) -> None:
        super().__init__(Brief(NoFeatures(), seed))
        self._unfolding, *self._stages = (
            [each.replace("icon:", "icon ") for each in labels] for labels in (unfolding, *stages)
        )

    def see(self, view: View) -> None:
        super().see(view)
        if not view.last:
            self._left, self._taken = self._stages[:], set[str]()

    def act(self, observation: Observation, greedy: bool = False) -> int:
        count, stage = offered(observation), self._left[0] if self._left else []
        ranks = observation["prior"][:count] + self.rng.gumbel(0, _NOISE, count)
        labels = [
            each.element.name or each.element.hint if each.element and not each.entries else ""
            for each in self.view.candidates
        ]
        lacks_a_value = any(each < Status.IN_VIEW for each in self.view.statuses)
        for index, label in enumerate(labels):
            if label in stage and (label not in self._taken or label == stage[-1]):
                ranks[index] += _HINT * (1 + stage.index(label))
            elif label in self._unfolding and label not in self._taken and lacks_a_value:
                ranks[index] = _UNFOLDING
        choice = int(np.argmax(ranks))
        self._taken.update(labels[choice : choice + 1])
        if stage and labels[choice : choice + 1] == stage[-1:]:
            del self._left[0]
            self._taken.clear()
        return choice
