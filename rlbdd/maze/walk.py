"""What one episode has done and met so far."""

from collections import Counter
from dataclasses import dataclass, field

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.goal.evidence import Evidence


@dataclass
class Walk:
    start: str  # a path on the site
    route: list[Outcome]  # the arrival there, then each action
    evidence: Evidence
    is_jump: bool = False  # it began at no start point of the task
    tried: Counter[tuple[str, str]] = field(default_factory=Counter)
    states: set[str] = field(default_factory=set)
    nodes: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # of the candidates that were taken
    cues: set[int] = field(default_factory=set)
    screenshots: list[bytes] = field(default_factory=list)  # if it cannot be made again
    edited: bool = False
    pages_left: int = 0  # how far "back" can go

    @property
    def start_page(self) -> Page:
        return self.route[0].after

    @property
    def outcomes(self) -> list[Outcome]:
        return self.route[1:]
