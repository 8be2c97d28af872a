"""Reads the log of a watched window as moves: each press, key or typing, and what came of it."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rlbdd.browser.access import Access
from rlbdd.browser.actions import ENTRIES, Kind
from rlbdd.browser.hiding import Hider
from rlbdd.browser.keys import combination
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element, Happenings, Page, Request
from rlbdd.browser.person.watching import Event
from rlbdd.browser.urls import path_of
from rlbdd.browser.windows import Window

Told = dict[str, Any]
MoveKind = Kind | Literal["nothing"]  # a press on no control, or one that was called off
_RIGHT_BUTTON = 2


@dataclass(eq=False)
class Move:
    kind: MoveKind
    before: Page
    element: Element | None = None
    texts: Sequence[str] = ()  # what the field holds; a key; an address; a window's title
    later: Page | None = None
    earliest: Page | None = None  # the first reading of that, before the pointer has moved on
    happenings: Happenings = field(default_factory=Happenings)
    reloaded: bool = False
    other: Element | None = None  # where a drag ends, or the option that a key takes
    is_pressed: bool = False  # by the pointer
    answer: str = ""  # to a prompt

    @property
    def after(self) -> Page:
        return self.later or self.before

    @property
    def text(self) -> str:
        return next(iter(self.texts), "")

    @property
    def writes(self) -> bool:
        return any(each.writes for each in self.happenings.requests)

    @property
    def leaves(self) -> bool:
        return self.reloaded or self.before.url != self.after.url

    def take_in(self, next_one: "Move") -> None:
        """What came of a move that is no step of its own."""
        self.later, self.reloaded = next_one.after, self.reloaded or next_one.reloaded
        self.happenings += next_one.happenings


def with_ref(page: Page, refs: Iterable[int]) -> Element | None:
    """The control of the first of them that is one."""
    known = {each.ref: each for each in (*page.grid_cells, *page.elements)}
    return next((known[each] for each in refs if each in known), None)


def moves_in(log: Sequence[Event], access: Access) -> list[Move]:
    """The first is the arrival. Pages and requests come without secrets, and typed texts with."""
    reader = _Reader(access, log[0].window)
    for event in log:
        getattr(reader, f"on_{event.kind.replace(' ', '_')}")(event.window, event.told)
    return reader.finished()


class _Reader:
    def __init__(self, access: Access, window: Window) -> None:
        self._hider = Hider(lambda *_: None)
        self._hider.access = access
        self._moves = [Move("open", Page("about:blank"), reloaded=True)]
        self._frame: Page | None = None  # of another origin, if the last move was in it
        self._unanswered: dict[tuple[str, str], deque[Request]] = defaultdict(deque)
        self._senders: dict[int, Move] = {}  # by the id of such a request
        self._windows = [window]  # as a replay would have them, the present one last
        while opener := self._windows[0].opener:
            self._windows.insert(0, opener)
        self._own_tabs: set[Window] = set()  # that the person has opened, and a replay has not
        self._in_front = window
        self._ahead: list[str] = []  # where "forward" leads
        self._is_by_the_page = False
        self._load: Told = {}  # that has begun

    @property
    def _last(self) -> Move:
        return self._moves[-1]

    def _page(self, told: Told) -> Page:
        read = self._hider.page(told["page"])
        return Page.from_script(read | {"has_opener": len(self._windows) > 1})

    def on_settled(self, window: Window, told: Told) -> None:
        if window is self._in_front:
            self._show(self._page(told))

    def _show(self, page: Page) -> None:
        """A notice that has come and gone still belongs to the last move."""
        last = self._last
        gone = (it for it in last.after.notices if it not in (*page.notices, *last.before.notices))
        is_another = not (last.earliest and last.after.url == page.url)
        last.later = replace(page, notices=(*page.notices, *gone))
        last.earliest = last.later if is_another else last.earliest

    def _begin(self, window: Window, told: Told) -> tuple[Page, Element | None]:
        """The page that a new move meets, and its control."""
        self._is_by_the_page, page, known = False, self._page(told), self._last.after
        self._frame = page if told["is_framed"] else None
        page = known if self._frame else _with_frames_of(known, page)
        if window is not self._in_front:
            page = self._turn_to(window, page)
        control = self._control(page, told["refs"])
        first = self._last.earliest
        if control and first and first.url == page.url:
            self._bring_up(control, first, page, told)
        if not self._frame:
            self._show(page)
        return page, control

    def _control(self, page: Page, refs: Sequence[int]) -> Element | None:
        """A frame of another origin has refs of its own."""
        if not self._frame or not (own := with_ref(self._frame, refs)):
            return None if self._frame else with_ref(page, refs)
        at = [*(it for it in self._frame.elements if _are_alike(it, own)), own].index(own)
        twins = [each for each in page.elements if each.frame and _are_alike(each, own)]
        return replace(twins[at], checked=own.checked) if twins[at:] else None

    def _bring_up(self, control: Element, known: Page, page: Page, told: Told) -> None:
        """If the page had settled without the control, the pointer or the wheel has shown it."""
        if any(_are_alike(control, each) for each in known.elements):
            return
        passed = (with_ref(known, [each]) for each in told["hovered"][::-1])
        rows = (it for it in known.elements if control.row and it.row == control.row)
        if trigger := next((it for it in (*passed, *rows) if it and it.hovers), None):
            self._moves.append(Move("hover", known, trigger, later=page))
        elif told["has_wheeled"] and (name := next(iter(control.row), control.name)):
            self._moves += [Move("find", known, texts=[name], later=page)] * (not control.floating)

    def _turn_to(self, window: Window, page: Page) -> Page:
        known, self._in_front = self._last.after, window
        if window in self._own_tabs or window is self._windows[-1]:
            self._moves.append(Move("open", known, texts=[page.url], reloaded=True))
        else:
            self._windows = [*(it for it in self._windows if it is not window), window]
            name = page.title if page.title not in ("", known.title) else path_of(page.url)
            self._moves.append(Move("switch", known, texts=[name], reloaded=True))
        return page

    def on_press(self, window: Window, told: Told) -> None:
        page, control = self._begin(window, told)
        move = Move(click_kind(control) if control else "nothing", page, control, is_pressed=True)
        if control and told["button"] >= _RIGHT_BUTTON:
            move.kind = "right-click" if told["button"] == _RIGHT_BUTTON else "nothing"
        self._moves.append(move)

    def on_release(self, _: Window, told: Told) -> None:
        move = self._last
        if not move.is_pressed:
            return
        control, earlier = move.element, self._moves[-2]
        if earlier.kind in ENTRIES and not (control and control.floating):
            # The press has taken the focus from a field that saves itself.
            earlier.happenings, move.happenings = earlier.happenings + move.happenings, Happenings()
            self._senders |= {key: earlier for key, it in self._senders.items() if it is move}
        if control and told["has_moved"]:
            onto = [it for ref in told["refs"] if (it := self._control(move.before, [ref]))]
            others = [each for each in onto if each != control]
            if control.drags and others:
                move.kind, move.other = "drag", max(others, key=lambda each: each.receives)
            elif control not in onto and not control.takes_value:
                move.kind = "nothing"
        focused = self._control(move.before, told["focused"])
        is_around = not control or (control.role == "clickable" and control.ref in told["focused"])
        if focused and focused.picks and is_around and focused.ref != _ref_of(earlier):
            move.kind, move.element = "click", focused  # what is drawn over its input

    def on_twice(self, *_: object) -> None:
        first, second = self._moves[-2:][0], self._last
        control = first.element
        if not (control and first.is_pressed and second.is_pressed):
            return
        if control.doubles:
            first.kind = "double-click"
        if control.doubles or ((control.href or control.submits) and not second.writes):
            first.take_in(self._moves.pop())

    def on_key(self, window: Window, told: Told) -> None:
        page, control = self._begin(window, told)
        key = combination(told["key"])
        self._moves.append(Move("hit" if key else "nothing", page, control, [key]))

    def on_marked(self, _: Window, told: Told) -> None:
        self._last.other = self._control(self._last.before, told["refs"])

    def on_activation(self, _: Window, told: Told) -> None:
        move = self._last
        page = move.before if move.kind == "hit" else move.after
        if not move.is_pressed and (control := self._control(page, told["refs"])):
            if move.kind == "hit":
                move.kind, move.element, move.texts = click_kind(control), control, ()
            elif control.ref != _ref_of(move):
                self._moves.append(Move(click_kind(control), page, control))

    def on_field(self, window: Window, told: Told) -> None:
        known, last = self._last.after, self._last
        page, control = self._begin(window, told)
        if control and told["is_entered"] and (was := with_ref(known, [control.ref])):
            elements = tuple(was if each == control else each for each in page.elements)
            page, control = replace(page, elements=elements), was
        if control and not control.takes_value:
            control = None
        is_its_key = last.kind == "hit" and control and control.ref == _ref_of(last)
        if is_its_key and last.text not in ("Enter", "Tab", "Escape") and not last.writes:
            last.kind = "nothing"  # it has pasted or cut
        if control and last.kind == "hit" and last.text.endswith("Tab"):
            self._open_by_a_click(control, last, page)
        kinds: dict[str, Kind] = {"select": "choose", "file": "attach"}
        kind = kinds.get(control.role, "fill") if control else "fill"
        self._moves.append(Move(kind, page, control, [control.value] if control else ()))

    def _open_by_a_click(self, field: Element, tab: Move, page: Page) -> None:
        """Tab has turned a cell into this field. A replay's focus is elsewhere, so it clicks."""
        shown = [] if with_ref(tab.before, [field.ref]) else list(tab.before.elements)
        at = shown.index(tab.element) if tab.element in shown else 0
        nearest = shown[:at][::-1] if tab.text.startswith("Shift") else shown[at + 1 :]
        cells = (it for it in nearest if field.name and field.name in (it.column, it.name))
        if cell := next((each for each in cells if not each.takes_value), None):
            self._moves.append(Move("click", tab.before, cell, later=page))

    def on_entry(self, _: Window, told: Told) -> None:
        if self._last.kind in ENTRIES:
            self._last.texts = [each or "" for each in told["texts"]]

    def on_answered(self, _: Window, told: Told) -> None:
        move = self._last
        move.answer = told["text"]
        if not told["agrees"] and not (move.writes or move.reloaded):
            move.kind = "nothing"  # a replay would agree

    def on_by_the_page(self, *_: object) -> None:
        """The browser's own word of the load may have come first."""
        self._is_by_the_page = True
        self._load |= {"is_by_the_page": True} if self._load else {}

    def on_leaving(self, _: Window, told: Told) -> None:
        is_the_same = self._load.get("url") == told["url"] and self._load["is_by_the_page"]
        self._load = told | {"is_by_the_page": self._is_by_the_page or is_the_same}
        self._is_by_the_page = False

    def on_arrived(self, window: Window, told: Told) -> None:
        if self._load and (told["is_new"] or "samedocument" in self._load["way"].lower()):
            load, self._load, self._is_by_the_page = self._load, {}, False
            self._note_load(window, self._hider.address(load["url"]), load)
        elif not self._load:
            self._is_by_the_page = False
        self._last.reloaded |= told["is_new"] and window is self._in_front

    def _note_load(self, window: Window, url: str, load: Told) -> None:
        """By the browser's buttons or its address bar, it is a move."""
        last, way = self._last, load["way"]
        is_back = way.startswith("history") and self._ahead[-1:] != [url]
        if way.startswith("history"):
            self._ahead = [*self._ahead, last.after.url] if is_back else self._ahead[:-1]
        elif not way.startswith("reload"):
            self._ahead = []
        if load["is_by_the_page"] or not url.startswith("http"):
            return
        kind: Kind = "back" if is_back else "reload" if way.startswith("reload") else "open"
        self._moves.append(Move(kind, last.after, texts=[url] * (kind == "open")))
        self._in_front, requests = window, last.happenings.requests
        if requests and (requests[-1].kind, requests[-1].method) == ("document", "GET"):
            self._last.happenings = Happenings(requests[-1:])
            last.happenings = replace(last.happenings, requests=requests[:-1])

    def on_opened(self, window: Window, told: Told) -> None:
        is_asked_for = told["is_by_the_page"] or (self._last.element and self._last.element.href)
        if told["is_by_the_page"]:
            self._windows.append(window)
        else:
            self._own_tabs.add(window)
        self._in_front, self._is_by_the_page = window, bool(is_asked_for and not self._last.later)

    def on_closed(self, window: Window, _: Told) -> None:
        is_present = window is self._windows[-1] is self._in_front and bool(self._windows[1:])
        self._windows = [each for each in self._windows if each is not window] or self._windows
        if is_present and not self._is_by_the_page and window.has_page:
            self._moves.append(Move("close", self._last.after))
        if is_present:
            self._last.reloaded, self._in_front = True, self._windows[-1]
        self._is_by_the_page = False

    def on_sent(self, _: Window, told: Told) -> None:
        request = told["request"]
        self._unanswered[request.method, request.url].append(request)
        self._senders[id(request)] = self._last

    def on_happened(self, _: Window, told: Told) -> None:
        """A write belongs to the move that sent it, however late its answer comes."""
        happened: Happenings = told["happenings"]
        for name in ("requests", "failed"):
            for request in getattr(happened, name):
                waiting = self._unanswered[request.method, request.url]
                sender = self._senders.pop(id(waiting.popleft())) if waiting else self._last
                self._add(sender, Happenings(**{name: (request,)}))
        self._add(self._last, replace(happened, requests=(), failed=()))

    def _add(self, move: Move, happened: Happenings) -> None:
        move = move if move in self._moves else self._last
        move.happenings += self._hider.happenings(happened)

    def finished(self) -> list[Move]:
        """A write that the window was closed upon may well have been stored."""
        for request in (each for waiting in self._unanswered.values() for each in waiting):
            self._add(self._senders[id(request)], Happenings((request,)))
        return self._moves


def _ref_of(move: Move) -> int:
    return move.element.ref if move.element else 0


def _are_alike(one: Element, other: Element) -> bool:
    return (one.role, one.name, one.row[:1]) == (other.role, other.name, other.row[:1])


def _with_frames_of(known: Page, page: Page) -> Page:
    """Frames of other origins cannot be read on the spot, so they stay as they last settled."""
    framed = [each for each in known.elements if each.frame and known.url == page.url]
    elements: list[Element] = []
    for each in page.elements:
        elements += framed if each.role == "frame" else [each]
        framed = [] if each.role == "frame" else framed
    return replace(page, elements=tuple(elements))
