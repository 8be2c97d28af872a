"""Actions as data: the same objects are explored, shrunk, written as Gherkin and replayed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, get_args

# These stand in a value until it is typed. No page text holds such characters.
UNIQUE = "\ue000"  # digits that are fresh in every session
PASSWORD = "\ue001"

Kind = Literal[
    "follow", "press", "click", "check", "uncheck", "fill", "choose", "attach", "hover", "hit",
    "double-click", "right-click", "drag", "find", "scroll", "back", "reload",
    "switch", "opener", "close",  # of windows
    "open",  # stands for the arrival at a start point, and is never performed
]  # fmt: skip
ENTRIES = frozenset({"fill", "choose", "attach"})
CLICKS = frozenset({"follow", "press", "click", "check", "uncheck"})


class Refused(Exception):
    """The control is there, but the action could not be done to it."""


Handle = Literal[
    "name", "icon", "test_id", "href",
    "after",  # the text names the control before one that shows no name
    # For a control with no name. The text, if there is one, stands next to it.
    "button", "link", "checkbox", "radio button", "switch", "field", "control",
]  # fmt: skip
NOUNS: tuple[Handle, ...] = get_args(Handle)[get_args(Handle).index("button") :]


@dataclass(frozen=True, slots=True)
class Locator:
    """A control as a person would point it out."""

    text: str
    by: Handle = "name"
    row: str = ""
    section: str = ""
    nth: int = 0  # from 1; 0 demands a single match

    def expanded(self, expand: Callable[[str], str]) -> "Locator":
        return replace(
            self, text=expand(self.text), row=expand(self.row), section=expand(self.section)
        )


@dataclass(frozen=True, slots=True)
class Action:
    kind: Kind
    target: Locator | None = None
    text: str = ""  # the value, option, file, key or direction
    # For "fill": if the field suggests this very text, pick it, which makes the action a "choose".
    take_suggestion: bool = False
    # For "choose": which of the options that fit, from 1; 0 demands that only one does.
    nth_option: int = 0
    in_part: bool = False  # an option fits if it has the text among other words
    onto: Locator | None = None  # where a "drag" ends
