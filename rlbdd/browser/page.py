"""What the browser shows and what it did, as plain data."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rlbdd.browser.clues import Clues
from rlbdd.browser.downloads import Download
from rlbdd.browser.icons import name_by_icons
from rlbdd.browser.urls import path_of, place
from rlbdd.language.words import plain

ENTRY_ROLES = frozenset({"textbox", "combobox", "select", "file"})
TOGGLE_ROLES = frozenset({"checkbox", "radio", "switch"})
_MOST_OPTIONS_READ = 300  # as in describe.js
Box = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the window

_PROCEDURE = re.compile(r'"method": ?"(\w+(?:\.\w+)+)"|"query": ?"\s*mutation[ {]+(\w+)')
_GRAPHQL_MUTATION = re.compile(r'"query"\s*:\s*"(?:\s|\\n)*mutation\b')
_GRAPHQL_QUERY = re.compile(r'"query": ?"(\\n|\s)*(query\b|\{)')
_READING_PROCEDURE = re.compile(
    r"(^|\.)(web_|name_|pre_|global_)?(read|search|get|list|count|fetch|find|load|fields|view|default|"
    r"on_?change|autocomplete|validate)[^.]*$|\.[a-z]*[^s_]s$"  # or a plural noun alone
)
_READING_PATH = re.compile(
    r"[/_-](search|filter|preview|validate|autocomplete|suggest|collect|beacon|telemetry|"
    r"analytics|heartbeat|ping)(\.\w+)?$"
)


@dataclass(frozen=True, slots=True)
class Element:
    """A control that is shown and not covered."""

    ref: int  # the same for as long as the DOM node lives
    role: str  # an entry or toggle role, link, button, tab, option, menuitem, clickable, hoverable
    name: str  # its text, label or caption, or what its icon means
    lead: str = ""  # its name without a count or further lines, if it has any
    hint: str = ""  # attribute and icon names
    href: str = ""
    test_id: str = ""
    row: tuple[str, ...] = ()  # the texts of its table row, list item or card
    column: str = ""
    section: str = ""  # the heading above it
    region: str = ""  # "nav", "dialog", or empty for the content
    form: int = 0  # 0 outside any form or dialog
    frame: str = ""  # the address of its frame, if that is of another origin
    submits: bool = False
    sends_to: str = ""  # the action of the form that it submits
    hovers: bool = False  # the pointer on it may show more controls
    doubles: bool = False  # it reacts to a double click
    has_menu: bool = False  # it may open one on a right click
    drags: bool = False
    receives: bool = False  # what is dragged can be dropped on it
    turns: bool = False  # its markup says that it leads to a list's next page
    folded: bool = False  # it says that it has more to show
    unfolded: bool = False  # it says that it shows it, so a click would only hide that
    disabled: bool = False
    floating: bool = False
    on_screen: bool = False
    # Fields only.
    line: int = 0  # the same for the fields of one row
    input_type: str = ""
    widget: str = ""  # boxes, segments, code, rich text, a "part" of one of those, or a grid's cell
    autocomplete: str = ""
    value: str = ""
    checked: bool = False
    required: bool = False
    readonly: bool = False
    opens: bool = False  # it takes no typing, and may open a calendar, a list or a dialog
    button: int = 0  # the ref of the button that it is as well
    error: str = ""
    options: tuple[str, ...] = ()  # of a long select, the first and those that are sought
    accept: str = ""  # file types
    minimum: str = ""
    maximum: str = ""
    min_length: int = 0
    max_length: int = 0
    pattern: str = ""
    # A name and a lead as they stand on the page, if they differ: "🗑", "Capacity Optional".
    shown: tuple[str, ...] = ()
    beside: str = ""  # the nearest text, if it has no name
    anchor: str = ""  # in place of `href`, for a link that acts on this page
    implied: bool = False  # only what is around it says that it is a control
    behind: bool = False  # a panel lies over it, and has a control of the same name
    unfolds: tuple[str, ...] = ()  # the submit buttons in its menu, which is shut

    @property
    def label(self) -> str:
        return self.shown[0] if self.shown else self.name

    @property
    def address(self) -> str:
        return self.href or self.anchor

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
        return self.opens or self.role in ("combobox", "select")

    @property
    def has_more_options(self) -> bool:
        return len(self.options) >= _MOST_OPTIONS_READ

    @property
    def with_row(self) -> str:
        """Its name and its row's texts, where the record that it stands for is named."""
        return " ".join((self.name, *self.row))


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
    # If a field has parts: the elements, with the parts in its place. Only a step can name those.
    unjoined: tuple[Element, ...] = ()
    grid_cells: tuple[Element, ...] = ()
    notices: tuple[Notice, ...] = ()
    dialog: str = ""  # the text of the last one that is open
    truncated: bool = False  # the page is beyond the limits, and was read in part
    more_below: bool = False
    more_above: bool = False
    watched: bool = False  # an element that matches `Session.selector` is shown
    loading: bool = False
    has_opener: bool = False  # it is in a popup or a new tab
    clues: Clues = field(default_factory=Clues, compare=False)

    @classmethod
    def from_script(cls, read: dict[str, Any]) -> "Page":
        for element in read["elements"]:
            if "icons" in element:
                name_by_icons(element)
            for key in ("row", "shown", "unfolds", "options"):
                if key in element:
                    element[key] = tuple(element[key])
        found = [Element(**element) for element in read["elements"]]
        read["elements"] = tuple(each for each in found if each.widget not in ("part", "cell"))
        read["grid_cells"] = tuple(each for each in found if each.widget == "cell")
        if any(each.widget == "part" for each in found):
            read["unjoined"] = tuple(each for each in found if each.widget in ("", "part"))
        read["notices"] = tuple(Notice(**notice) for notice in read["notices"])
        read["subject"] = tuple(read["subject"])
        read["clues"] = Clues.from_script(read["clues"])
        return cls(**read)

    @cached_property
    def worked_out(self) -> dict[Any, Any]:
        """For answers about the page that are asked for again at every later step."""
        return {}

    @cached_property
    def fields(self) -> tuple[Element, ...]:
        return tuple(element for element in self.elements if element.takes_value)

    @cached_property
    def toggles(self) -> tuple[Element, ...]:
        return tuple(element for element in self.elements if element.toggles)

    @cached_property
    def cells(self) -> tuple[Element, ...]:
        """As fields that are named by their columns. Only trying tells whether one opens."""
        columns = {each.name for each in self.grid_cells}
        return self.grid_cells + tuple(
            replace(
                each,
                role="textbox",
                widget="cell",
                name=each.column,
                lead="",
                value=each.name * (each.name != each.column),
            )
            for each in self.elements
            if each.role == "clickable" and each.row and each.column and each.column not in columns
        )

    @property
    def loaded(self) -> bool:
        """False for the browser's own error page."""
        return not self.url.startswith(("chrome-error:", "about:neterror", "about:certerror"))

    @cached_property
    def plain_text(self) -> str:
        return plain(" ".join([self.text, *(notice.text for notice in self.notices)]))

    @cached_property
    def lines(self) -> str:
        """Its text and notices, with a line break between what stands apart."""
        return "\n".join([self.clues.lines or self.text, *(each.text for each in self.notices)])

    def shows(self, text: str) -> bool:
        """Whether the text is on the page, whatever its letter case and spacing."""
        return plain(text) in self.plain_text


@dataclass(frozen=True)
class Screen:
    jpeg: bytes
    boxes: dict[int, Box]  # by ref, for the controls that are in sight


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    url: str
    status: int
    body: str = ""
    retry_after: str = ""  # the response's header
    kind: str = ""  # document, frame, script, stylesheet, image, font, media or fetch
    failure: str = ""  # why it got no answer
    error: str = ""  # what its answer says went wrong, whatever the status
    meant: tuple[str, ...] = ()  # the methods that a `_method` field or a header names

    @property
    def refused(self) -> bool:
        return self.status >= 400 or bool(self.error)

    @property
    def ending(self) -> str:
        """How it ended, in words."""
        if self.failure:
            return f"failed ({self.failure})"
        return f"answered {self.status}" + f' with the error "{self.error}"' * bool(self.error)

    @property
    def in_words(self) -> str:
        return f"{self.method} {path_of(self.url)} {self.ending}"

    @property
    def operation(self) -> str:
        """Its path, or the procedure that its body calls."""
        called = _PROCEDURE.search(self.body)
        return next(filter(None, called.groups())) if called else place(self.url)

    @property
    def is_a_mutation(self) -> bool:
        """GraphQL says so itself."""
        return bool(_GRAPHQL_MUTATION.search(self.body))

    @property
    def writes(self) -> bool:
        """Many a POST only asks something, and does not count."""
        if self.method != "POST" or self.status in (201, 302, 303):
            return self.method not in ("GET", "HEAD", "OPTIONS")
        if _GRAPHQL_QUERY.search(self.body) and "mutation" not in self.body:
            return False
        reading = _READING_PROCEDURE if _PROCEDURE.search(self.body) else _READING_PATH
        return not reading.search(self.operation)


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
    blocked: tuple[Request, ...] = ()  # by our guards
    failed: tuple[Request, ...] = ()  # unanswered, though neither we nor the page cancelled them
    downloads: tuple[Download, ...] = ()

    def __add__(self, later: "Happenings") -> "Happenings":
        return Happenings(
            self.requests + later.requests,
            self.exceptions + later.exceptions,
            self.dialogs + later.dialogs,
            self.blocked + later.blocked,
            self.failed + later.failed,
            self.downloads + later.downloads,
        )
