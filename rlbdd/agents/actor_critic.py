"""Advantage actor-critic (Mnih et al., 2016), with GAE (Schulman et al., 2016) and entropy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from rlbdd.agents.base import Backtrack, Brief, Share, Transition
from rlbdd.agents.optimising import UpdateOn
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


class ActorCritic(PolicyGradient):
    """conf/agent/actor_critic.yaml says what each setting is for."""

    def __init__(
        self,
        brief: Brief,
        *,
        backtrack: Backtrack = True,
        update_on: UpdateOn = "always",
        rollout: PositiveInt = 8,
        hidden: PositiveInt = 64,
        learning_rate: PositiveFloat = 1e-3,
        tuning_rate: PositiveFloat = 3e-4,
        gamma: Share = 0.9,
        gae_lambda: Share = 0.9,
        value_weight: NonNegativeFloat = 0.5,
        entropy_weight: NonNegativeFloat = 0.05,
        temperature: PositiveFloat | None = 0.3,
    ) -> None:
        super().__init__(
            brief,
            backtrack,
            update_on,
            hidden,
            learning_rate,
            tuning_rate,
            value_weight,
            entropy_weight,
            temperature,
        )
        self._rollout, self._gamma, self._gae_lambda = rollout, gamma, gae_lambda

    def observe(self, transition: Transition) -> None:
        super().observe(transition)
        if self.update_on == "always" and len(self.steps) == self._rollout:
            self.learn()

    def advantages(
        self, rewards: NDArray[Any], values: NDArray[Any], terminated: bool
    ) -> NDArray[Any]:
        return generalised_advantages(rewards, values, terminated, self._gamma, self._gae_lambda)
