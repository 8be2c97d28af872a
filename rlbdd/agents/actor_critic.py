"""Advantage actor-critic (Mnih et al., 2016), with GAE (Schulman et al., 2016) and entropy."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import PositiveInt

from rlbdd.agents.base import Share, Transition
from rlbdd.agents.policy_gradient import PolicyGradient


def generalised_advantages(
    rewards: NDArray[Any], values: NDArray[Any], terminated: bool, gamma: float, gae_lambda: float
) -> NDArray[Any]:
    """[T] from rewards [T] and values [T + 1]. The last value counts unless the task ended."""
    next_values = np.append(values[1:-1], 0.0 if terminated else values[-1])
    errors = rewards + gamma * next_values - values[:-1]
    advantages, ahead = np.zeros(len(rewards)), 0.0
    for step in reversed(range(len(rewards))):
        advantages[step] = ahead = errors[step] + gamma * gae_lambda * ahead
    return advantages


@dataclass(kw_only=True, eq=False, repr=False)
class ActorCritic(PolicyGradient):
    rollout: PositiveInt = 8
    gae_lambda: Share = 0.9

    def observe(self, transition: Transition) -> None:
        super().observe(transition)
        if self.update_on == "always" and len(self.steps) == self.rollout:
            self.learn()

    def advantages(
        self, rewards: NDArray[Any], values: NDArray[Any], terminated: bool
    ) -> NDArray[Any]:
        return generalised_advantages(rewards, values, terminated, self.gamma, self.gae_lambda)
