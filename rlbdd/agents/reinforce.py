"""REINFORCE (Williams, 1992) with a learned baseline: one update from each whole episode."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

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
    def advantages(
        self, rewards: NDArray[Any], values: NDArray[Any], terminated: bool
    ) -> NDArray[Any]:
        returns = discounted_returns(rewards, self.gamma, terminated, values[-1])
        advantages: NDArray[Any] = returns - values[:-1]
        return advantages
