from rlbdd.agents.base import Agent, Brief, Observation


class Wordy(Agent):
    """Prefers long labels, now and then."""

    reads_features = False  # so no encoder is run for it

    def __init__(self, brief: Brief, chance: float) -> None:
        super().__init__(brief)
        self.chance = chance

    def act(self, observation: Observation, greedy: bool = False) -> int:
        labels = [candidate.label for candidate in self.view.candidates] or [""]
        if self.rng.random() < self.chance:
            return labels.index(max(labels, key=len))
        return int(self.rng.integers(len(labels)))
