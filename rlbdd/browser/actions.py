"""Actions as data: the same objects are explored, shrunk, written as Gherkin and replayed."""

from dataclasses import dataclass
from typing import Literal

# Stands in a value for a token that is fresh in every session. No page text holds this character.
UNIQUE = "\ue000"

Kind = Literal[
    "follow", "press", "click", "check", "uncheck", "fill", "choose", "hit", "scroll", "back"
]
CLICKS = frozenset({"follow", "press", "click", "check", "uncheck"})
KEYS = {"Enter": 13, "Escape": 27, "Tab": 9, "Delete": 46}


@dataclass(frozen=True, slots=True)
class Locator:
    """A control as a person would point it out."""

    text: str
    # "after" is for a control with nothing to go by: `text` names the control before it.
    by: Literal["name", "test_id", "href", "after"] = "name"
    row: str = ""
    section: str = ""
    nth: int = 0  # from 1; 0 demands a single match


@dataclass(frozen=True, slots=True)
class Action:
    kind: Kind
    target: Locator | None = None
    text: str = ""  # the value, option, key or direction
    # For "fill": if the field suggests this very text, pick it, which makes the action a "choose".
    take_suggestion: bool = False
