"""What one episode has done and met so far."""

from collections import Counter
from dataclasses import dataclass, field

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.defects.base import Symptom
from rlbdd.goal.evidence import Evidence


@dataclass
class Walk:
    start: str  # a path on the site
    route: list[Outcome]  # the arrival there, then each action
    evidence: Evidence
    is_jump: bool = False  # it began at no start point of the task
    sightings: dict[int, list[Symptom]] = field(default_factory=dict)  # by index in the route
    alibis: set[str] = field(default_factory=set)
    tried: Counter[tuple[str, str]] = field(default_factory=Counter)
    states: set[str] = field(default_factory=set)
    nodes: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # of the candidates that were taken
    cues: set[int] = field(default_factory=set)
    symptoms: set[str] = field(default_factory=set)
    symptoms_left: int = 3  # to be rewarded: a message with random letters is new every time
    edited: bool = False
    pages_left: int = 0  # how far "back" can go

    @property
    def start_page(self) -> Page:
        return self.route[0].after

    @property
    def outcomes(self) -> list[Outcome]:
        return self.route[1:]

    def causes_from(self, index: int) -> set[str]:
        seen = (each for at, found in self.sightings.items() if at >= index for each in found)
        return {f"{each.kind} {each.cause}" for each in seen if not each.doubt}
