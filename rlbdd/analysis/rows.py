"""The rows of the collected tables. docs/analysis.md says what each column means."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat

HINTS = " (hints)"
UNKNOWN = "unknown"
Count = Annotated[int, Field(ge=0, lt=2**63)]
RunStatus = Literal["finished", "failed", "unfinished", "interrupted", "duplicate"]


class Damaged(Exception):
    """A file cannot be what it should be. The message names the file and the fault."""


def application_of(site: str) -> str:
    """With defects planted, or redesigned, it is the same application."""
    return site.partition("+")[0]


class CollectedRow(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    run: Count


class RunRow(CollectedRow):
    folder: str
    status: RunStatus
    study: str | None = None
    site: str
    task: str
    arm: str
    agent: str
    variant: str | None = None
    encoder: str | None = None
    reward: str | None = None
    reward_id: str | None = None
    hints: bool = False
    trained_on: str | None = None  # sites, with a comma between them
    seed: Count | None = None
    budget: Count | None = None
    first: bool | None = None
    enough: Count | None = None
    goal_reached: bool | None = None
    verified: bool | None = None
    inferred: bool | None = None
    actions: Count | None = None
    actions_to_goal: Count | None = None
    explore_seconds: NonNegativeFloat | None = None
    seconds: NonNegativeFloat | None = None
    episodes: Count | None = None
    successes: Count | None = None
    false_successes: Count | None = None
    missed_successes: Count | None = None
    states: Count | None = None
    pages: Count | None = None
    elements: Count | None = None
    scenarios: Count | None = None
    unverified_scenarios: Count | None = None
    defects: Count | None = None
    greedy_goal_reached: bool | None = None
    greedy_verified: bool | None = None
    greedy_actions: Count | None = None
    instances: Count | None = None
    instances_solved: Count | None = None
    replays: Count | None = None
    replays_passed: Count | None = None
    replay_actions: Count | None = None
    model_calls: Count | None = None
    model_tokens: Count | None = None
    model_seconds: NonNegativeFloat | None = None
    opinions: Count | None = None
    interrupted: bool | None = None
    resumed: bool | None = None
    goal: str | None = None
    commit: str | None = None
    rlbdd: str | None = None
    error: str | None = None

    @property
    def was_trained_here(self) -> bool:
        sites = (each.strip() for each in (self.trained_on or "").split(","))
        return application_of(self.site) in map(application_of, sites)

    @property
    def problem(self) -> tuple[str, str]:
        """The site and the task. Tasks that have no name of their own differ by their goal."""
        named = self.task != "custom" or not self.goal
        return self.site, self.task if named else f"custom: {self.goal}"


class EpisodeRow(CollectedRow):
    episode: Count
    total_actions: Count
    actions: Count
    ending: str = ""
    success: bool
    verified: bool | None = None
    stored: bool | None = None
    backtracked: bool
    forced_steps: Count | None = None
    states: Count | None = None
    pages: Count | None = None
    elements: Count | None = None
    seconds: NonNegativeFloat
    reward: float


class Defect(CollectedRow):
    found_at: Count
    kind: str = ""
    severity: str = ""
    url: str = ""
    message: str = ""


class PlaceRow(CollectedRow):
    place: str
    reached_from: str | None = None
    visits: Count


class RouteStep(CollectedRow):
    route: Count
    step: Count
    place: str
