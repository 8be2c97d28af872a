"""The floor: every candidate is as likely as any other."""

from rlbdd.agents.base import Agent, Observation


class RandomAgent(Agent):
    def act(self, observation: Observation, greedy: bool = False) -> int:
        return int(self.rng.integers(max(observation["mask"].sum(), 1)))
