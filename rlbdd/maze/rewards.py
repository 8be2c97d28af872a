"""Rewards are terms that add up. None can be farmed by going round a loop."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol

from rlbdd.goal.evidence import Verdict


@dataclass(frozen=True)
class Change:
    """What one decision did."""

    verdict: Verdict | None
    cost: int
    progress_before: float
    progress_after: float
    state: str
    first_in_episode: bool  # the episode had not been in this state yet
    visits: Mapping[str, int]  # live: it goes on counting after this change
    cues: float  # the share of the task's cues that it met, for the first time in the episode
    symptoms: tuple[str, ...]  # of defects, by cause, likewise new to the episode
    symptom_counts: Mapping[str, int]  # live: the episodes that have met each
    score: float = 0.0  # that the site itself gave, as `until.score` reads it


class Term(Protocol):
    """One that reads `Change.cues` says so with `uses_hints = True`; otherwise those stay 0."""

    def __call__(self, change: Change) -> float: ...


@dataclass(frozen=True)
class GoalReward:
    success: float = 1.0
    failure: float = 0.0

    def __call__(self, change: Change) -> float:
        if change.verdict is None:
            return 0.0
        return self.success if change.verdict is Verdict.GOAL else self.failure


@dataclass(frozen=True)
class ScoreReward:
    weight: float = 1.0

    def __call__(self, change: Change) -> float:
        return self.weight * change.score


@dataclass(frozen=True)
class ProgressReward:
    """A difference of potentials, so a round trip earns nothing.

    A failure gives back what its episode gained; reaching the goal is full progress.
    """

    weight: float = 0.5

    def __call__(self, change: Change) -> float:
        after = change.progress_after if change.verdict is None else change.verdict is Verdict.GOAL
        return self.weight * (after - change.progress_before)


@dataclass(frozen=True)
class CueReward:
    """Paid once an episode for each of the task's cues; all of them together pay `weight`."""

    uses_hints: ClassVar[bool] = True
    weight: float = 0.5

    def __call__(self, change: Change) -> float:
        return self.weight * change.cues


@dataclass(frozen=True)
class CuriosityReward:
    """Paid once an episode for a state, and less as the run's visits to it mount up."""

    weight: float = 0.05

    def __call__(self, change: Change) -> float:
        if not change.first_in_episode:
            return 0.0
        return float(self.weight / max(change.visits[change.state], 1) ** 0.5)


@dataclass(frozen=True)
class DefectReward:
    """Paid once an episode for a cause, and less the more episodes have met it."""

    weight: float = 0.25

    def __call__(self, change: Change) -> float:
        return self.weight * sum(1 / change.symptom_counts[cause] for cause in change.symptoms)


@dataclass(frozen=True)
class StepCost:
    weight: float = 0.01

    def __call__(self, change: Change) -> float:
        return -self.weight * change.cost


@dataclass(frozen=True)
class Reward:
    terms: Mapping[str, Term]

    @property
    def uses_hints(self) -> bool:
        return any(getattr(term, "uses_hints", False) for term in self.terms.values())

    def parts(self, change: Change) -> dict[str, float]:
        return {name: term(change) for name, term in self.terms.items()}

    def __call__(self, change: Change) -> float:
        """The sum as of now: ask again when a transition is sampled, and novelty is not stale."""
        return sum(term(change) for term in self.terms.values())
