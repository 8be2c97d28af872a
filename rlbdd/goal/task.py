"""A task as a site file states it."""

from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_lines(value: object) -> object:
    if isinstance(value, str):
        return [line for line in value.splitlines() if line.strip()]
    return value


def _as_tick(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


class Strict(BaseModel):
    """Settings in which a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Endpoint(Strict):
    """Where a route ends. Every condition that is set must hold."""

    text: Words | None = None
    url: Words | None = None  # a glob
    element: Words | None = None  # a CSS selector
    error: bool = False  # an error notice is shown
    dead_end: bool = False  # the page offers nothing to do

    def __bool__(self) -> bool:
        return bool(self.text or self.url or self.element or self.error or self.dead_end)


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


class Task(Strict):
    goal: Annotated[str, StringConstraints(strip_whitespace=True)]  # empty: cover the site
    until: Endpoint
    # Paths to start from. With none, the run starts where the site's URL leads.
    start: Annotated[list[Words], BeforeValidator(_as_list)] = Field(default_factory=list)
    data: dict[str, Annotated[str, BeforeValidator(_as_tick)]] = Field(default_factory=dict)
    # Hints; only `reward=cues` sees them.
    cues: list[Cue] = Field(default_factory=list)
    # Gherkin steps; only `agent=scripted` sees them.
    route: Annotated[list[Words], BeforeValidator(_as_lines)] = Field(default_factory=list)
    # Read by the site's `count`; no agent sees it.
    check: dict[str, Any] | None = None
    # Kept for a final study, so that nothing is tuned on it: only `agent=scripted` may run it.
    reserved: bool = False
