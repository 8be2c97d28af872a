"""The composed configuration, checked and turned into objects."""

from typing import Annotated, Any, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from rlbdd.config.model_settings import ModelSettings, ReviewSettings
from rlbdd.core.schemas import Strict

TASK_KEYS = ("tasks", "default_task")


class EpisodeLimits(Strict):
    patience: PositiveInt
    limit: PositiveInt
    outage: NonNegativeFloat


class GuardSettings(Strict):
    allow: list[str]
    avoid: list[str]
    read_only: bool
    requests: list[str]
    rate: PositiveFloat | None
    confirmed: bool
    disposable: bool


class AccessSettings(Strict):
    session: str | None
    insecure: bool
    headers: dict[
        Annotated[str, Field(pattern=r"^[\w-]+$")], Annotated[str, Field(pattern=r"^[ -~]*$")]
    ]


class DefectSettings(Strict):
    audit: bool | None
    share: float = Field(ge=0, lt=1)
    outside_links: bool
    known: str | None
    fail_on: Literal["low", "medium", "high"] | None


class TraceSettings(Strict):
    enabled: bool | None
    pictures: NonNegativeInt


class Tracking(Strict):
    enabled: bool
    uri: str | None
    experiment: str


class Settings(Strict):
    """conf/config.yaml, which says what each key is for."""

    site: dict[str, Any]
    agent: dict[str, Any]
    encoder: dict[str, Any]
    reward: dict[str, Any]
    browser: dict[str, Any]
    oracles: dict[str, dict[str, Any] | None]
    task: str | None
    goal: str | None
    goals: str | None
    sites: str | None
    until: dict[str, Any]
    infer: bool
    verify: str | None
    use_reserved: bool
    out: str
    start: str | list[str] | None
    after: str | None
    data: dict[str, Any]
    seed: NonNegativeInt
    budget: PositiveInt
    first: bool | Literal["claim"]
    enough: PositiveInt | None
    routes: NonNegativeInt
    writes: NonNegativeInt
    evaluate: bool
    greedy: bool
    instances: NonNegativeInt
    replays: NonNegativeInt
    checkpoint: str | None
    memory: str | None
    pretrained: bool
    study: str | None
    variant: str | None
    max_candidates: int = Field(ge=8)
    defects: DefectSettings
    episode: EpisodeLimits
    guards: GuardSettings
    access: AccessSettings
    assistant: dict[str, Any]
    model: ModelSettings
    review: ReviewSettings
    trace: TraceSettings
    mlflow: Tracking
