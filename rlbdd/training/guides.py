"""Agents that serve training alone: one follows a known route, and one takes a site's hints."""

from collections.abc import Sequence

import numpy as np

from rlbdd.agents.base import Agent, Brief, Observation, Stop, offered
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.progress import Status
from rlbdd.maze.view import View

_HINT = 12.0
_UNFOLDING = 4.2  # less than the prior of entering a value in its own field
_TOO_EARLY = 4.0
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
        elif element := view.last.element:
            self._taken.add(label := element.name or element.hint)
            # A group of the menu may have the name of one of its entries.
            new = (each for each in view.page.elements if each.ref in view.last.appeared)
            twins = sum(each.name == label for each in view.page.elements)
            is_a_group = twins > 1 and not view.last.moved and any(new)
            if self._left and label == self._left[0][-1] and not is_a_group:
                del self._left[0]
                self._taken.clear()

    def act(self, observation: Observation, greedy: bool = False) -> int:
        view, count, stage = self.view, offered(observation), self._left[0] if self._left else []
        ranks = observation["prior"][:count] + self.rng.gumbel(0, _NOISE, count)
        lacks_a_value = any(each < Status.IN_VIEW for each in view.statuses)
        for index, (candidate, traits) in enumerate(zip(view.candidates, view.traits, strict=True)):
            element = None if candidate.entries else candidate.element
            label = element.name or element.hint if element else ""
            if label in stage and (label not in self._taken or label == stage[-1]):
                ranks[index] += _HINT * (1 + stage.index(label))
            elif label in self._unfolding and label not in self._taken and lacks_a_value:
                ranks[index] = _UNFOLDING
            else:
                ranks[index] -= _TOO_EARLY * traits.sends_too_early
        return int(np.argmax(ranks))
