"""A known way through the maze, as plain data."""

from dataclasses import dataclass, field

GOAL = "goal"  # the node at which a success ends


@dataclass(frozen=True)
class Way:
    start: str  # the address of its start point
    keys: tuple[str, ...]  # of the candidates to take
    cost: int
    end: str = field(default="", compare=False)  # the node that it is known to lead to

    def then(self, key: str) -> "Way":
        return Way(self.start, (*self.keys, key), self.cost + 1)
