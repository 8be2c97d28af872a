"""What a recording holds: a site's pages, and the steps that led from one to another."""

import gzip
import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.core.cache import cache_folder
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, of_known_format
from rlbdd.core.whole_files import write_whole

ORIGIN = "http://127.0.0.1:9"  # stands for the site's, whose port differs between copies
FRESH_DATA = ""  # the world in which nothing has been written
PAGE, HAPPENINGS = TypeAdapter(Page), TypeAdapter(Happenings)

Held = str | bool  # by a field or a toggle
Stored = tuple[str, tuple[Any, ...], dict[str, Any] | None]  # table, key, and the record if any


@dataclass
class Gesture:
    """One use of the pointer or the keys, and all that came of it."""

    name: str  # its kind, and its control's ref or its key
    text: str = ""  # that was typed or chosen
    address: str = ""  # that was opened, or that its link names
    world: str = FRESH_DATA  # names the writes that came before it
    before: str = ""  # a page's id
    entered: dict[str, Held] = field(default_factory=dict)  # see `Entries.entered`
    after: str = ""
    held: dict[str, Held] = field(default_factory=dict)  # by ref, where it changed or brought them
    documents: int = 0
    is_new_page: bool = False
    happened: dict[str, Any] = field(default_factory=dict)
    stored: list[Stored] = field(default_factory=list)

    @property
    def next_world(self) -> str:
        if not self.stored:
            return self.world
        return digest([self.world, self.before, self.name, self.text, sorted(self.entered.items())])


@dataclass
class Attempt:
    """A task's written route, or a near miss of it, with what the site's data said of it."""

    task: str
    manner: str  # "route", or how it departs from that
    steps: list[str]
    has_deed: bool
    passes: bool


@dataclass
class Recording:
    bookkeeping: list[str]
    start: Gesture | None = None  # arriving where signing in leads
    pages: dict[str, dict[str, Any]] = field(default_factory=dict)  # `page` reads them when asked
    candidates: dict[str, list[str]] = field(default_factory=dict)  # by page, with no goal
    gestures: list[Gesture] = field(default_factory=list)
    fresh_data: list[Stored] = field(default_factory=list)  # the records that a gesture changes
    attempts: list[Attempt] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._read: dict[str, Page] = {}

    def add_page(self, page: Page) -> str:
        """Gives its id, which what the fields hold has no part in."""
        name = digest([layout_of(page), page.text, repr(page.notices), page.more_below])
        if name not in self.pages:
            self.pages[name] = PAGE.dump_python(page, mode="json", exclude_defaults=True)
        return name

    def page(self, name: str) -> Page:
        if name not in self._read:
            self._read[name] = PAGE.validate_python(self.pages[name])
        return self._read[name]

    def save(self, path: Path) -> None:
        content = _RECORDING.dump_python(self, mode="json", exclude_defaults=True)
        write_whole(
            path, gzip.compress(json.dumps({"format": FORMAT, **content}).encode(), mtime=0)
        )


_RECORDING = TypeAdapter(Recording)


def recording_of(site: str) -> Path:
    return cache_folder() / "recordings" / f"{site}.json.gz"


def read_recording(path: Path) -> Recording:
    try:
        content = of_known_format(json.loads(gzip.decompress(path.read_bytes())), path)
        return _RECORDING.validate_python(content)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise UsageError(
            f"{path} is missing, or no recording: "
            "make one with `python -m experiments.apps.record SITE`."
        ) from error


def digest(data: object) -> str:
    return hashlib.blake2b(json.dumps(data).encode(), digest_size=8).hexdigest()


def layout_of(page: Page) -> str:
    """The same for two pages with the same controls."""
    return digest([page.url, page.dialog, [(each.ref, each.disabled) for each in page.elements]])


def with_lasting_refs(page: Page) -> Page:
    """A browser's refs last for one document. These are the same for a control on every visit."""
    twins, forms, lines = Counter[str](), {0: 0}, {0: 0}

    def lasting(element: Element) -> Element:
        where = ("", "") if element.region == "nav" else (element.section, element.column)
        row = () if element.takes_value or element.region == "nav" else element.row
        key = json.dumps([element.role, element.name, element.href, element.test_id, row, where])
        twins[key] += 1
        return replace(
            element,
            ref=zlib.crc32(f"{key} {twins[key]}".encode()),
            form=forms.setdefault(element.form, len(forms)),
            line=lines.setdefault(element.line, len(lines)),
        )

    elements = tuple(map(lasting, page.elements))
    refs = {old.ref: new.ref for old, new in zip(page.elements, elements, strict=True)}
    unseen = tuple(refs[each] for each in page.clues.unseen_controls if each in refs)
    # An overlay is recorded as it is met, and is left to the agent.
    clues = replace(page.clues, unseen_controls=unseen, layers=())
    renewed = dict(zip(page.elements, elements, strict=True))
    unjoined = tuple(renewed.get(each, each) for each in page.unjoined)
    return replace(page, elements=elements, unjoined=unjoined, clues=clues)


def with_texts(data: Any, change: Callable[[str], str]) -> Any:
    """JSON data with each of its texts changed."""
    if isinstance(data, dict):
        return {key: with_texts(each, change) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(with_texts(each, change) for each in data)
    return change(data) if isinstance(data, str) else data
