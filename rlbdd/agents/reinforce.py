"""REINFORCE (Williams, 1992) with a learned baseline: one update from each whole episode."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from rlbdd.agents.base import Backtrack, Brief, Share
from rlbdd.agents.optimising import UpdateOn
from rlbdd.agents.policy_gradient import PolicyGradient


def discounted_returns(
    rewards: NDArray[Any], gamma: float, terminated: bool, last_value: float
) -> NDArray[Any]:
    """An episode that was cut short would have gone on, so the baseline stands in for the rest."""
    returns, ahead = np.zeros(len(rewards)), 0.0 if terminated else last_value
    for step in reversed(range(len(rewards))):
        returns[step] = ahead = rewards[step] + gamma * ahead
    return returns


class Reinforce(PolicyGradient):
    """conf/agent/reinforce.yaml says what each setting is for."""

    def __init__(
        self,
        brief: Brief,
        *,
        backtrack: Backtrack = True,
        update_on: UpdateOn = "always",
        hidden: PositiveInt = 64,
        learning_rate: PositiveFloat = 1e-3,
        tuning_rate: PositiveFloat = 3e-4,
        gamma: Share = 0.9,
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
        self._gamma = gamma

    def advantages(
        self, rewards: NDArray[Any], values: NDArray[Any], terminated: bool
    ) -> NDArray[Any]:
        returns = discounted_returns(rewards, self._gamma, terminated, values[-1])
        advantages: NDArray[Any] = returns - values[:-1]
        return advantages
