"""The floor: every candidate is as likely as any other."""

from rlbdd.agents.base import Agent, Observation, offered


class RandomAgent(Agent):
    reads_features = False

    def act(self, observation: Observation, greedy: bool = False) -> int:
        return int(self.rng.integers(offered(observation)))
