"""Experience replay over pages that offer different numbers of candidates."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.base import Observation, Transition

_STEPS_SAVED = 500  # in a checkpoint, which is written every few seconds


class Seen(NamedTuple):
    """An observation without its padding, at half precision."""

    page: NDArray[np.float16]  # [P]
    candidates: NDArray[np.float16]  # [n, C]

    @classmethod
    def of(cls, observation: Observation) -> "Seen":
        count = int(observation["mask"].sum())
        return cls(
            observation["page"].astype(np.float16),
            observation["candidates"][:count].astype(np.float16),
        )


class Stored(NamedTuple):
    seen: Seen
    action: int
    reward: Callable[[], float]
    next_seen: Seen
    terminated: bool


class Pages(NamedTuple):
    page: Any  # [B, P]
    candidates: Any  # [B, N, C]
    mask: Any  # [B, N]


def padded(pages: Sequence[Seen], width: int) -> Pages:
    candidates = np.zeros((len(pages), width, pages[0].candidates.shape[1]), np.float16)
    mask = np.zeros((len(pages), width), bool)
    for row, seen in enumerate(pages):
        candidates[row, : len(seen.candidates)] = seen.candidates
        mask[row, : len(seen.candidates)] = True
    return Pages(np.stack([seen.page for seen in pages]), candidates, mask)


class Replay:
    def __init__(self, capacity: int, rng: np.random.Generator) -> None:
        self._steps: deque[Stored] = deque(maxlen=capacity)
        self._rng = rng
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
        seen = self._episode[-1].next_seen if follows else Seen.of(transition.observation)
        self._last_observation = after = transition.next_observation
        step = Stored(
            seen, transition.action, transition.reward, Seen.of(after), transition.terminated
        )
        self._steps.append(step)
        self._episode.append(step)
        self._episode_cost += transition.cost
        self.widest = max(self.widest, len(step.seen.candidates), len(step.next_seen.candidates))
        if transition.succeeded and self._episode_cost < self._best_cost:
            self.best, self._best_cost = list(self._episode), self._episode_cost

    def end_episode(self) -> None:
        self._episode, self._episode_cost = [], 0

    def sample(self, count: int, from_best: int) -> list[Stored]:
        """The first `from_best` come from the best episode, once there is one."""
        favoured = self.best or self._steps
        return [
            *(favoured[index] for index in self._rng.integers(len(favoured), size=from_best)),
            *(
                self._steps[index]
                for index in self._rng.integers(len(self), size=count - from_best)
            ),
        ]

    def as_arrays(self) -> dict[str, NDArray[Any]]:
        """The best episode, then the latest steps, with their rewards as they are now."""
        steps = [*self.best, *list(self._steps)[-_STEPS_SAVED:]]
        if not steps:
            return {}
        pages = [seen for step in steps for seen in (step.seen, step.next_seen)]
        return {
            "pages": np.stack([seen.page for seen in pages]),
            "candidates": np.concatenate([seen.candidates for seen in pages]),
            "widths": np.array([len(seen.candidates) for seen in pages]),
            "steps": np.array([(step.action, step.reward(), step.terminated) for step in steps]),
            "best": np.array([len(self.best), self._best_cost]),
        }

    def restore(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        if "steps" not in arrays:
            return
        candidates = np.split(arrays["candidates"], np.cumsum(arrays["widths"])[:-1])
        pages = list(map(Seen, arrays["pages"], candidates))
        steps = [
            Stored(seen, int(action), partial(float, reward), after, bool(ended))
            for (action, reward, ended), seen, after in zip(
                arrays["steps"], pages[::2], pages[1::2], strict=True
            )
        ]
        length, self._best_cost = arrays["best"]
        self.best = steps[: int(length)]
        self._steps.extend(steps[int(length) :])
        self.widest = max(int(arrays["widths"].max()), 1)
