"""A task as a site file states it."""

import re
from random import Random
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    model_validator,
)

from rlbdd.core.schemas import Strict

NO_TASK = "none"  # the name of exploring with no goal
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
TaskKind = Literal[
    "create", "change", "row", "delete", "setting", "described", "roles", "related", "two_parts",
    "find",
]  # fmt: skip


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_lines(value: object) -> object:
    if isinstance(value, str):
        return [line for line in value.splitlines() if line.strip()]
    return value


def _as_tick(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


class Endpoint(Strict):
    """Where a route ends. Every condition that is set must hold."""

    text: Words | None = None
    url: Words | None = None  # a glob
    element: Words | None = None  # a CSS selector
    download: Words | None = None  # a file's name, with `*` for any part
    error: bool = False  # an error notice is shown
    dead_end: bool = False  # the page offers nothing to do
    # The words before a score, on a site that judges its own episodes. A score of 1 is the goal.
    score: Words | None = None

    def __bool__(self) -> bool:
        shown = self.text or self.url or self.element or self.download or self.score
        return bool(shown or self.error or self.dead_end)


class Cue(Strict):
    """A sign of being on the way, such as a basket that was added to."""

    text: Words | None = None
    url: Words | None = None  # a glob

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text or self.url):
            raise ValueError("a cue needs a text or a url")
        return self

    @property
    def endpoint(self) -> Endpoint:
        return Endpoint(text=self.text, url=self.url)


class Instance(NamedTuple):
    """One draw of a task's sentence and values."""

    seed: int
    unseen: bool = False  # from those that training never draws


class Varied(Strict):
    """Other instances of a task: `{name}` in any of these stands for one of `values[name]`."""

    goals: list[Words] = Field(min_length=1)
    values: dict[str, Annotated[list[str | int | float], Field(min_length=2)]]
    until: dict[str, Any] | None = None  # None: the task's own
    check: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _has_each_value(self) -> Self:
        used = re.findall(r"\{(\w+)\}", str([self.goals, self.until, self.check]))
        if missing := set(used) - set(self.values):
            raise ValueError(f"`values` lacks {min(missing)}")
        return self

    def drawn(self, instance: Instance) -> dict[str, Any]:
        """The last third of each list of values is for unseen instances alone."""
        dice, values = Random(instance.seed), {}
        for name, options in self.values.items():
            cut = -max(len(options) // 3, 1)
            values[name] = dice.choice(options[cut:] if instance.unseen else options[:cut])

        def filled(stated: Any) -> Any:
            if isinstance(stated, dict):
                return {key: filled(each) for key, each in stated.items()}
            if isinstance(stated, list):
                return list(map(filled, stated))
            if not isinstance(stated, str):
                return stated
            whole = re.fullmatch(r"\{(\w+)\}", stated)
            return values[whole[1]] if whole else stated.format_map(values)

        drawn = {"goal": filled(dice.choice(self.goals)), "check": filled(self.check), "route": []}
        return drawn | ({"until": Endpoint(**filled(self.until))} if self.until else {})


class Task(Strict):
    goal: Annotated[str, StringConstraints(strip_whitespace=True)]  # empty: cover the site
    until: Endpoint
    # Paths to start from. With none, the run starts where the site's URL leads.
    start: Annotated[list[Words], BeforeValidator(_as_list)] = Field(default_factory=list)
    after: Words | None = None  # a scenario that comes first: FEATURE[:LINE or NAME]
    data: dict[str, Annotated[str, BeforeValidator(_as_tick)]] = Field(default_factory=dict)
    # Hints; only `reward=cues` sees them.
    cues: list[Cue] = Field(default_factory=list)
    # Gherkin steps; only `agent=scripted` sees them.
    route: Annotated[list[Words], BeforeValidator(_as_lines)] = Field(default_factory=list)
    # Read by the site's `count`, or by `sites.wanted` if it lists `changes`; no agent sees it.
    check: dict[str, Any] | None = None
    varied: Varied | None = None
    kind: TaskKind | None = None  # makes it a task of the benchmark
    # Kept for a final study, so that nothing is tuned on it: only `agent=scripted` may run it.
    reserved: bool = False
