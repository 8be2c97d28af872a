from dataclasses import dataclass


@dataclass
class Effort:
    weight: float

    def __call__(self, change) -> float:
        return -self.weight * change.cost**2
