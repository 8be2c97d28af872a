"""Which arms are tested against which."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from rlbdd.analysis.contests import BASELINE_AGENTS, CEILING, without_hints
from rlbdd.core.errors import UsageError

Pair = tuple[str, str]  # an arm and a baseline


@dataclass(frozen=True)
class Baselines:
    arms: list[str]
    challengers: list[str]
    reason: str

    def families(self, present: Collection[str]) -> list[list[Pair]]:
        """Pairs of baselines are a family apart, so that they cost the main tests no power."""
        baselines = [arm for arm in self.arms if arm in present]
        challengers = [arm for arm in self.challengers if arm in present]
        return [list(product(challengers, baselines)), list(combinations(baselines, 2))]

    def __str__(self) -> str:
        if not self.arms:
            return "There is no pair of arms to compare."
        return f"Baselines: {', '.join(self.arms)} ({self.reason})."


def choose_baselines(agents: Mapping[str, str], names: Sequence[str]) -> Baselines:
    """`agents` gives the agent of each arm that has a finished run."""
    tested = [arm for arm in agents if agents[arm] != CEILING]
    if names:
        named = {arm for name in names for arm in _named(name, agents)}
        arms, reason = [arm for arm in agents if arm in named], "as asked"
    elif len(tested) < 2:
        arms, reason = [], ""
    elif arms := [arm for arm in tested if agents[arm] in BASELINE_AGENTS]:
        reason = "the arms of baseline agents"
    elif arms := [arm for arm in tested if without_hints(arm) == "default"]:
        reason = "no baseline agent ran"
    else:
        arms = tested[:1]
        reason = "the first arm, for want of a baseline agent or a default; --baseline sets another"
    return Baselines(arms, [arm for arm in tested if arm not in arms], reason)


def _named(name: str, agents: Mapping[str, str]) -> list[str]:
    arms = (
        [arm for arm in agents if arm == name]
        or [arm for arm in agents if without_hints(arm) == name]
        or [arm for arm in agents if agents[arm] == name]
    )
    if not arms:
        remedy = f"choose among {', '.join(agents)}" if agents else "leave --baseline out"
        raise UsageError(f"No finished run has the arm or agent {name}: {remedy}.")
    return arms
