"""What a reading of the page gathers for the oracles and the checks, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Spot:
    text: str
    caption: str
    ref: int


@dataclass(frozen=True, slots=True)
class Passage:
    """Text with a word or mark that programs leak."""

    own: str  # one text node
    text: str  # with what surrounds it in its block
    caption: str  # its column, or the term beside it
    quoted: bool  # set as code or as a quotation, or being edited
    ref: int


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    figures: list[str]
    is_item: bool  # unlike tax, shipping or a subtotal
    group: int  # the same for the lines of one table or list


@dataclass(frozen=True, slots=True)
class Total:
    label: str
    amount: str
    rest: str  # all that follows the label
    lines: tuple[Line, ...]  # those before it
    ref: int


@dataclass(frozen=True, slots=True)
class Column:
    header: str
    cells: list[str]
    ref: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class Layer:
    """A dialog, or something else with controls that floats over the page."""

    ref: int
    label: str
    lines: tuple[str, ...]
    controls: tuple[int, ...]
    # What it came with. "move" is a change of address, and "entry" any action but a press.
    cause: Literal["load", "move", "timer", "entry", "press", "unknown"]
    covers: bool  # it is a dialog over other controls, or takes nearly all of them out of reach
    is_alone: bool  # no other control can be reached
    is_in_the_way: bool  # of the control that was last aimed at
    is_an_error: bool


@dataclass(frozen=True, slots=True)
class Clues:
    is_html: bool = False
    prose: int = 0  # characters outside menus and code
    code: int = 0
    media: int = 0  # images, frames and the like, outside menus
    has_main: bool = False
    main_is_empty: bool = False
    ground: str = ""  # the colours of its body, which tell one theme from another
    headings: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = ()
    spinners: tuple[Spot, ...] = ()
    broken_images: tuple[Spot, ...] = ()  # the text of each is its address
    totals: tuple[Total, ...] = ()
    columns: tuple[Column, ...] = ()  # only after what may have sorted or filtered them
    dangling: tuple[str, ...] = ()  # links to anchors that this page lacks
    anchor_missing: bool = False  # its own address names one
    routes_by_hash: bool = False
    idle_click: bool = False  # the last click changed nothing in the page
    missed_click: bool = False  # its control moved from under the pointer, so it was swallowed
    bounces: int = 0  # how often a script has sent the address back since the last action
    pending: bool = False  # a request or timer is still to end
    lines: str = ""  # the page's text, with a line break between what stands apart
    unseen: str = ""  # text that is laid out, but transparent, clipped or off the screen
    unseen_controls: tuple[int, ...] = ()  # the refs of such controls, which a pointer may reveal
    text_is_whole: bool = False  # though the page may have more controls than were read
    has_undrawn_rows: bool = False  # a list draws only those that are scrolled to
    framed: str = ""  # the text of frames of other origins
    unread_frames: int = 0  # those that are shown, and did not answer
    layers: tuple[Layer, ...] = ()

    @classmethod
    def from_script(cls, read: dict[str, Any]) -> "Clues":
        for total in read["totals"]:
            total["lines"] = tuple(Line(**line) for line in total["lines"])
        for layer in read["layers"]:
            layer |= {key: tuple(layer[key]) for key in ("lines", "controls")}
        kinds = {"passages": Passage, "spinners": Spot, "broken_images": Spot}
        kinds |= {"totals": Total, "columns": Column, "layers": Layer}
        made = {key: tuple(kind(**each) for each in read[key]) for key, kind in kinds.items()}
        read |= made | {
            key: tuple(read[key]) for key in ("headings", "dangling", "unseen_controls")
        }
        return cls(**read)
