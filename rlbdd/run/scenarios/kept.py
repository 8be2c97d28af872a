"""The scenarios that a run keeps, and their names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rlbdd.bdd.feature import Scenario
from rlbdd.browser.outcome import Outcome
from rlbdd.goal.deletions import deletes
from rlbdd.run.scenarios.successes import Found
from rlbdd.sites import Site


@dataclass(frozen=True)
class KeptScenario:
    scenario: Scenario
    found: Found
    screenshots: tuple[bytes, ...] = ()  # one after each of the scenario's steps


def may_be_replayed(kept: Sequence[KeptScenario], site: Site) -> bool:
    """Whether the finished feature can be run again without deleting another record."""
    works_once = any(deletes(it.found.route) or "once" in it.scenario.tags for it in kept)
    return site.resettable or not works_once


def _landmark(outcome: Outcome) -> str:
    named = outcome.element.name if outcome.element else ""
    return named or next(iter(outcome.after.subject), "")


def with_names(kept: list[KeptScenario], goal: str) -> list[KeptScenario]:
    """Each is named for what it tests, and a further one also for the controls on its way."""
    named: list[KeptScenario] = []
    for each in kept:
        ways = [step for step in each.found.route[:-1] if step.action.kind in ("follow", "press")]
        moves = [step for step in ways if step.moved] or ways
        marks = list(dict.fromkeys(filter(None, map(_landmark, moves))))
        taken = {other.scenario.name for other in named}
        through = (f"{goal} (through {', '.join(marks[:count])})" for count in range(2, 5) if marks)
        names = [goal, *through]
        name = next((name for name in names if name not in taken), f"{names[0]} ({len(named) + 1})")
        named.append(replace(each, scenario=replace(each.scenario, name=name)))
    return named
