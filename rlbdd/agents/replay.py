"""Experience replay, uniform or prioritised (Schaul et al., 2016)."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.base import Observation, Transition
from rlbdd.agents.batches import Features
from rlbdd.core.packing import Arrays

_BYTES_SAVED = 12e6  # in a checkpoint, which is written every few seconds
_LEAST_PRIORITY = 1e-3


@dataclass(slots=True, eq=False)
class Stored:
    seen: Features
    action: int
    reward: Callable[[], float]
    next_seen: Features
    terminated: bool
    priority: float
    following: "Stored | None" = None  # the next step of its episode

    def stretch(self, most: int) -> list["Stored"]:
        """This step and those after it. It never runs on into another episode."""
        steps = [self]
        while len(steps) < most and (step := steps[-1].following):
            steps.append(step)
        return steps


def importance(chances: NDArray[Any], drawn: NDArray[Any], correction: float) -> NDArray[Any]:
    """Weights that undo the bias of drawing by `chances`, wholly at a correction of 1."""
    weights: NDArray[Any] = (chances[drawn] / chances[drawn].min()) ** -correction
    return weights


class Replay:
    def __init__(
        self, capacity: int, rng: np.random.Generator, exponent: float = 0, correction: float = 0
    ) -> None:
        """With an `exponent` of 0, priorities count for nothing."""
        self._steps: deque[Stored] = deque(maxlen=capacity)
        self._rng = rng
        self._exponent, self._correction = exponent, correction
        self._top_priority = 1.0
        self._episode: list[Stored] = []
        self._episode_cost = 0
        self._last_observation: Observation | None = None
        self.best: list[Stored] = []  # the cheapest successful episode
        self._best_cost = np.inf
        self.widest = 1  # the most candidates on any stored page

    def __len__(self) -> int:
        return len(self._steps)

    def add(self, transition: Transition) -> None:
        # A step begins where the last one ended, so the two share that page.
        follows = self._episode and transition.observation is self._last_observation
        seen = self._episode[-1].next_seen if follows else Features.of(transition.observation)
        self._last_observation = after = transition.next_observation
        step = Stored(
            seen,
            transition.action,
            transition.reward,
            Features.of(after),
            transition.terminated,
            self._top_priority,
        )
        if follows:
            self._episode[-1].following = step
        self._steps.append(step)
        self._episode.append(step)
        self._episode_cost += transition.cost
        self.widest = max(self.widest, len(step.seen.candidates), len(step.next_seen.candidates))
        if transition.succeeded and self._episode_cost < self._best_cost:
            self.best, self._best_cost = list(self._episode), self._episode_cost

    def end_episode(self) -> None:
        self._episode, self._episode_cost = [], 0

    def sample(self, count: int, from_best: int) -> tuple[list[Stored], NDArray[np.float32]]:
        """Steps with their weights. The first `from_best` are the best episode's, if any."""
        favoured = self.best or self._steps
        steps = [favoured[index] for index in self._rng.integers(len(favoured), size=from_best)]
        weights = np.ones(count, np.float32)
        if self._exponent:
            chances = np.array([step.priority for step in self._steps]) ** self._exponent
            chances /= chances.sum()
            drawn = self._rng.choice(len(self), count - from_best, p=chances)
            weights[from_best:] = importance(chances, drawn, self._correction)
        else:
            drawn = self._rng.integers(len(self), size=count - from_best)
        return [*steps, *(self._steps[index] for index in drawn)], weights

    def prioritise(self, steps: Sequence[Stored], errors: NDArray[Any]) -> None:
        for step, error in zip(steps, errors.tolist(), strict=True):
            step.priority = abs(error) + _LEAST_PRIORITY
            self._top_priority = max(self._top_priority, step.priority)

    def as_arrays(self) -> Arrays:
        """The best episode, then the latest steps, with their rewards as they are now."""
        sizes = (sum(each.nbytes for each in step.seen) for step in reversed(self._steps))
        kept = sum(total <= _BYTES_SAVED / 2 for total in accumulate(sizes))
        steps = [*self.best, *list(self._steps)[len(self) - kept :]]
        if not steps:
            return {}
        pages = [seen for step in steps for seen in (step.seen, step.next_seen)]
        rows = [
            (step.action, step.reward(), step.terminated, step.priority, bool(step.following))
            for step in steps
        ]
        return {
            "pages": np.stack([seen.page for seen in pages]),
            "candidates": np.concatenate([seen.candidates for seen in pages]),
            "priors": np.concatenate([seen.prior for seen in pages]),
            "widths": np.array([len(seen.candidates) for seen in pages]),
            "steps": np.array(rows),
            "best": np.array([len(self.best), self._best_cost]),
        }

    def restore(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        if "steps" not in arrays:
            return
        ends = np.cumsum(arrays["widths"])[:-1]
        candidates, priors = (np.split(arrays[each], ends) for each in ("candidates", "priors"))
        pages = list(map(Features, arrays["pages"], candidates, priors))
        steps = [
            Stored(seen, int(action), partial(float, reward), after, bool(ended), priority)
            for (action, reward, ended, priority, _), seen, after in zip(
                arrays["steps"], pages[::2], pages[1::2], strict=True
            )
        ]
        for (step, following), goes_on in zip(
            pairwise(steps), arrays["steps"][:, -1], strict=False
        ):
            step.following = following if goes_on else None
        length, self._best_cost = arrays["best"]
        self.best = steps[: int(length)]
        self._steps.extend(steps[int(length) :] or self.best)
        self._top_priority = max(1.0, *(step.priority for step in steps))
        self.widest = max(int(arrays["widths"].max()), 1)
