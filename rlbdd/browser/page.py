"""What the browser shows and what it did, as plain data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rlbdd.words import plain

ENTRY_ROLES = frozenset({"textbox", "combobox", "select"})
TOGGLE_ROLES = frozenset({"checkbox", "radio", "switch"})


@dataclass(frozen=True, slots=True)
class Element:
    """A control that is shown and not covered."""

    ref: int  # the same for as long as the DOM node lives
    role: str  # an entry or toggle role, link, button, tab, option, menuitem or clickable
    name: str  # its text, label or caption
    hint: str = ""  # attribute and icon names
    href: str = ""
    test_id: str = ""
    row: tuple[str, ...] = ()  # the texts of its table row, list item or card
    column: str = ""
    section: str = ""  # the heading above it
    region: str = ""  # "nav", "dialog", or empty for the content
    form: int = 0  # 0 outside any form or dialog
    submits: bool = False
    disabled: bool = False
    floating: bool = False
    on_screen: bool = False
    # Fields only.
    input_type: str = ""
    autocomplete: str = ""
    value: str = ""
    checked: bool = False
    required: bool = False
    readonly: bool = False
    error: str = ""
    options: tuple[str, ...] = ()
    minimum: str = ""
    maximum: str = ""
    min_length: int = 0
    max_length: int = 0
    pattern: str = ""

    @property
    def takes_value(self) -> bool:
        return self.role in ENTRY_ROLES

    @property
    def toggles(self) -> bool:
        return self.role in TOGGLE_ROLES

    @property
    def editable(self) -> bool:
        return self.takes_value and not (self.disabled or (self.readonly and not self.picks))

    @property
    def picks(self) -> bool:
        return self.role in ("combobox", "select")


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    error: bool = False


@dataclass(frozen=True)
class Page:
    url: str
    title: str = ""
    subject: tuple[str, ...] = ()  # top headings, breadcrumbs and title
    text: str = ""
    elements: tuple[Element, ...] = ()
    notices: tuple[Notice, ...] = ()
    more_below: bool = False
    more_above: bool = False
    watched: bool = False  # an element that matches `Session.selector` is shown
    loading: bool = False

    @classmethod
    def from_script(cls, read: dict[str, Any]) -> "Page":
        for element in read["elements"]:
            for key in ("row", "options"):
                if key in element:
                    element[key] = tuple(element[key])
        read["elements"] = tuple(Element(**element) for element in read["elements"])
        read["notices"] = tuple(Notice(**notice) for notice in read["notices"])
        read["subject"] = tuple(read["subject"])
        return cls(**read)

    @cached_property
    def fields(self) -> tuple[Element, ...]:
        return tuple(element for element in self.elements if element.takes_value)

    @cached_property
    def plain_text(self) -> str:
        return plain(" ".join([self.text, *(notice.text for notice in self.notices)]))

    def shows(self, text: str) -> bool:
        """Whether the text is on the page, whatever its letter case and spacing."""
        return plain(text) in self.plain_text


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    url: str
    status: int
    body: str = ""

    @property
    def writes(self) -> bool:
        return self.method not in ("GET", "HEAD", "OPTIONS")


@dataclass(frozen=True, slots=True)
class Thrown:
    """An uncaught exception or unhandled rejection."""

    message: str
    script_url: str


@dataclass(frozen=True, slots=True)
class Happenings:
    """What the browser reported since it was last asked."""

    requests: tuple[Request, ...] = ()
    exceptions: tuple[Thrown, ...] = ()
    dialogs: tuple[str, ...] = ()

    def __add__(self, later: "Happenings") -> "Happenings":
        return Happenings(
            self.requests + later.requests,
            self.exceptions + later.exceptions,
            self.dialogs + later.dialogs,
        )
