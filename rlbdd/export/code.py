"""An export as data, in no language yet. Names are written as Python writes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import takewhile


@dataclass(frozen=True)
class Call:
    """Of a method of `app`. Its `options` go by name."""

    method: str
    arguments: tuple["Value", ...] = ()
    options: Mapping[str, "Value"] = field(default_factory=dict)


@dataclass(frozen=True)
class Property:
    """Of `app`."""

    name: str


@dataclass(frozen=True)
class Joined:
    """A text with parts that are known only when the test runs."""

    parts: tuple[str | Call | Property, ...]


Value = str | int | bool | Call | Property | Joined


@dataclass(frozen=True)
class Expectation:
    matcher: str
    arguments: tuple[Value, ...] = ()
    is_negated: bool = False
    subject: Call | None = None  # a locator, or else `app`


Statement = Call | Expectation


@dataclass(frozen=True)
class Block:
    """What one line of Gherkin does."""

    line: str
    statements: tuple[Statement, ...]
    in_background: bool = False


@dataclass(frozen=True)
class Case:
    title: str
    tags: tuple[str, ...]
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Suite:
    """One feature."""

    name: str  # of its file, without the ending
    title: str
    cases: tuple[Case, ...]

    @property
    def background(self) -> tuple[Block, ...]:
        """What all its cases begin with. A Rule's own background stays in its cases."""
        columns = zip(*(each.blocks for each in self.cases), strict=False)
        shared = takewhile(lambda it: it[0].in_background and it.count(it[0]) == len(it), columns)
        return tuple(column[0] for column in shared)
