"""Chrome, writing into a recording all that is done in it."""

import json
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from rlbdd.browser.chrome import Chrome
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.urls import origin
from rlbdd.sites.base import Site
from rlbdd.sites.data import Data, Record, changes_between
from rlbdd.sites.recorded.entries import Entries, held_on
from rlbdd.sites.recorded.recording import (
    FRESH_DATA,
    HAPPENINGS,
    ORIGIN,
    PAGE,
    Gesture,
    Recording,
    Stored,
    with_lasting_refs,
    with_texts,
)

_FILES = ("script", "stylesheet", "image", "font", "media")  # kept only where they fail


class Recorder(Chrome):
    """Whoever uses it resets the site after each `clear`, unless `world` was that of fresh data."""

    def __init__(self, site: Site) -> None:
        super().__init__()
        self.recording = Recording(list(site.bookkeeping))
        self.world, self.page_id = FRESH_DATA, ""
        self._site = site
        self._known: set[tuple[Any, ...]] = set()
        self._gesture: Gesture | None = None  # the latest, which further readings may add to
        self._is_read = True
        self._struck = ""  # a text that comes key by key is one gesture
        self._controls: dict[int, Element] = {}  # by the browser's ref, with the lasting one
        self._focus: Element | None = None
        self._entries, self._happened = Entries(), Happenings()
        self._data: Data | None = None  # as of the latest gesture's start

    def clear(self) -> None:
        self.finish()
        self.world, self._data, self._focus = FRESH_DATA, None, None
        with self.roaming():
            super().clear()

    def open(self, url: str) -> None:
        if url.startswith("http"):
            self._begin("open", address=self._portable(url))
        super().open(url)

    def click(self, x: float, y: float, times: int = 1) -> None:
        self._begin("click" if times == 1 else "double-click", self._focus)
        super().click(x, y, times)

    def hover(self, x: float, y: float) -> None:
        if not self._button:
            self._begin("hover", self._focus)
        super().hover(x, y)

    def right_click(self, x: float, y: float) -> None:
        self._begin("right-click", self._focus)
        super().right_click(x, y)

    def strike(self, text: str) -> None:
        goes_on = self._gesture and not self._is_read and self._gesture.name.startswith("enter")
        self._struck = self._struck + text if goes_on else text
        self._begin("enter", self._focus, self._struck)
        super().strike(text)

    def type(self, text: str) -> None:
        self._begin("enter", self._focus, text)
        super().type(text)

    def hit(self, key: str) -> None:
        self._begin(key, None if key == "Escape" else self._focus)
        super().hit(key)

    def back(self) -> bool:
        self._begin("back")
        return super().back()

    def script(self, function: str, *arguments: Any) -> Any:
        if function in ("aim", "focus", "setValue", "selectOption", "attach") and arguments[0]:
            self._focus = self._controls.get(arguments[0])
        if function in ("setValue", "selectOption", "attach"):
            self._begin("enter", self._focus, arguments[1])
        elif function == "aimDrop":
            self._begin(f"drag {self._focus and self._focus.ref}", self._controls.get(arguments[0]))
        elif function in ("scroll", "scrollList"):
            self._begin(f"{function} {arguments[0]}")
        return super().script(function, *arguments)

    def _begin(
        self, kind: str, control: Element | None = None, text: str = "", address: str = ""
    ) -> None:
        """Of several with no reading between them, as a click and then typing, the last counts."""
        if self._roaming:
            self.finish()
            return
        if self._is_read:
            self.finish()
            self._documents_before, self._is_read = self.documents, False
        if self._data is None:
            self._data = self._fresh_data = self._site.data()
        if control:
            self._entries.note_use(control)
        self._gesture = Gesture(
            name=f"{kind} {control.ref}" if control else kind,
            text=self.access.hide(text),
            address=control.href if control and kind == "click" else address,
            world=self.world,
            before=self.page_id,
            entered=self._entries.entered,
        )

    def read(self, selector: str | None) -> Page:
        live = super().read(selector)
        page = with_lasting_refs(PAGE.validate_python(self._portable(PAGE.dump_python(live))))
        self._controls = {it.ref: own for it, own in zip(live.elements, page.elements, strict=True)}
        self._held, self._is_read = held_on(page), True
        self.page_id = self.recording.add_page(page)
        if gesture := self._gesture:
            gesture.after, gesture.documents = self.page_id, self.documents - self._documents_before
            has_moved = page.url != self.recording.page(gesture.before).url
            gesture.is_new_page = has_moved or bool(gesture.documents)
        else:
            self._entries = Entries()
            self._entries.hold(self._held)
        return live

    def arrived(self) -> None:
        """Call where signing in has led."""
        self.recording.start = Gesture(
            "open", after=self.page_id, held=self._held, documents=1, is_new_page=True
        )

    def happenings(self) -> Happenings:
        happened = super().happenings()
        if self._gesture:
            self._happened += happened
        return happened

    def finish(self) -> None:
        """Ends the latest gesture."""
        gesture, happened = self._gesture, self._happened
        self._gesture, self._happened, self._is_read = None, Happenings(), True
        if not (gesture and gesture.after):
            return
        kept = tuple(it for it in happened.requests if it.kind not in _FILES or it.refused)
        plain = HAPPENINGS.dump_python(replace(happened, requests=kept), exclude_defaults=True)
        gesture.happened = self._portable(plain)
        gesture.stored = self._newly_stored()
        known = {} if gesture.is_new_page else self._entries.held
        gesture.held = {ref: held for ref, held in self._held.items() if known.get(ref) != held}
        self._entries.follow(gesture, gesture.held)
        self.world = gesture.next_world
        what = gesture.name, gesture.text, gesture.address, *sorted(gesture.entered.items())
        if (key := (gesture.world, gesture.before, what)) not in self._known:
            self._known.add(key)
            self.recording.gestures.append(gesture)

    def _newly_stored(self) -> list[Stored]:
        before, after, bookkeeping = self._data or {}, self._site.data(), self._site.bookkeeping
        if not changes_between(before, after, bookkeeping):
            return []
        self._data, stored = after, list[Stored]()
        for table in sorted({*before, *after}):
            old, new = before.get(table, {}), after.get(table, {})
            if any(fnmatchcase(table, glob) for glob in bookkeeping):
                continue
            for key in (key for key in {**old, **new} if old.get(key) != new.get(key)):
                lasting = tuple(map(str, key))
                stored.append((table, lasting, self._plain(new.get(key))))
                if (table, lasting) not in self._known:
                    self._known.add((table, lasting))
                    fresh = self._plain(self._fresh_data.get(table, {}).get(key))
                    self.recording.fresh_data.append((table, lasting, fresh))
        return stored

    def _plain(self, record: Record | None) -> Any:
        return self._portable(json.loads(json.dumps(record and dict(record), default=str)))

    def _portable(self, data: Any) -> Any:
        own = origin(self._site.url)
        return with_texts(data, lambda text: text.replace(own, ORIGIN))
