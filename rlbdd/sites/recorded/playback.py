"""A back end that plays a recording, and the site that it stands for."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from rlbdd.browser.base import LoadFailed
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.simulated import SimulatedBrowser
from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.sites.base import Site
from rlbdd.sites.data import Data
from rlbdd.sites.recorded.entries import Entries, held_on
from rlbdd.sites.recorded.precedents import Precedent, Precedents
from rlbdd.sites.recorded.recording import (
    FRESH_DATA,
    HAPPENINGS,
    ORIGIN,
    PAGE,
    Gesture,
    Recording,
    read_recording,
    recording_of,
    with_texts,
)

_BLANK = Page("about:blank")


class RecordedSite(Site):
    """Its data is only the records that the recording's gestures change."""

    def __init__(self, name: str, recording: Recording) -> None:
        super().__init__(name, f"{ORIGIN}/")
        self.recording, self.bookkeeping, self.resettable = recording, recording.bookkeeping, True
        self.tally: Counter[str] = Counter()  # of the gestures, by how sure their effect is
        self.reset()

    def reset(self) -> None:
        self.world, self.stored = FRESH_DATA, list(self.recording.fresh_data)
        self.texts: dict[str, str] = {}  # see `Precedent.texts`

    def data(self) -> Data:
        data: dict[str, dict[tuple[Any, ...], Any]] = {}
        for (table, key), record in {each[:2]: each[2] for each in self.stored}.items():
            if record is not None:
                data.setdefault(table, {})[key] = record
        return data

    def stop(self) -> None:
        told = (f"{self.tally[each]} {each}" for each in ("recorded", "inferred", "unknown"))
        say(f"Playback    the effects of the gestures: {', '.join(told)}")


class RecordedBrowser(SimulatedBrowser):
    """A gesture that the recording tells nothing of does nothing."""

    documents = 0

    def __init__(self, file: str | None = None) -> None:
        super().__init__()
        self._file = file
        self._forget()

    def stand_in_for(self, name: str) -> RecordedSite:
        recording = read_recording(Path(self._file) if self._file else recording_of(name))
        self._site, self._precedents = RecordedSite(name, recording), Precedents(recording)
        return self._site

    def _forget(self) -> None:
        self._page, self._entries, self._happened = _BLANK, Entries(), Happenings()
        self._history: list[tuple[Page, Entries]] = []
        self._focus: Element | None = None
        self._due: tuple[str, Element | None, str] | None = None  # until the page is read

    close = _forget

    def _open(self, url: str) -> None:
        site, start = self._site, self._site.recording.start
        if not url.startswith("http"):
            self._page = _BLANK
        elif start and url == site.url and self._page is _BLANK:
            self._follow(Precedent(start, True, {}, {}))
        elif found := self._precedents.of_address(url, site.world):
            site.tally["recorded" if found.is_exact else "inferred"] += 1
            self._follow(found)
        else:
            site.tally["unknown"] += 1
            raise LoadFailed("the recording does not have this address")

    def click(self, x: float, y: float, times: int = 1) -> None:
        self._due = "click" if times == 1 else "double-click", self._focus, ""

    def hover(self, x: float, y: float) -> None:
        if not self._due:  # or it is a move of a drag
            self._due = "hover", self._focus, ""

    def right_click(self, x: float, y: float) -> None:
        self._due = "right-click", self._focus, ""

    def type(self, text: str) -> None:
        self._due = "enter", self._focus, text

    def hit(self, key: str) -> None:
        self._due = key, None if key == "Escape" else self._focus, ""

    def back(self) -> bool:
        if not self._history:
            return False
        self._page, self._entries = self._history.pop()
        return True

    def script(self, function: str, *arguments: Any) -> Any:
        if function in ("aim", "focus", "setValue", "selectOption", "attach") and arguments[0]:
            self._focus = next((it for it in self._page.elements if it.ref == arguments[0]), None)
        if function == "selectOption" and not (self._focus and arguments[1] in self._focus.options):
            return 0
        if function in ("setValue", "selectOption", "attach"):
            self.type(arguments[1])
        elif function in ("scroll", "scrollList"):
            self._due = f"{function} {arguments[0]}", None, ""
        elif function == "aimDrop":
            onto = next((it for it in self._page.elements if it.ref == arguments[0]), None)
            self._due = f"drag {self._focus and self._focus.ref}", onto, ""
        if function in ("aim", "aimDrop"):
            return self._focus and (0, 0)
        return (
            None
            if function in ("contentOf", "busy", "places", "pointOffSidebar", "sliderValue")
            else True
        )

    def read(self, selector: str | None) -> Page:
        if self._due:
            due, self._due = self._due, None
            self._do(*due)
        page, entries = self._page, self._entries
        entries.hold({ref: it for ref, it in held_on(page).items() if ref not in entries.held})
        if self._site.texts:
            page = PAGE.validate_python(self._retold(PAGE.dump_python(page)))

        def filled(element: Element) -> Element:
            held = entries.held.get(str(element.ref))
            if held is None or held == (element.checked if element.toggles else element.value):
                return element
            if isinstance(held, bool):
                return replace(element, checked=held)
            return replace(element, value=held)

        elements = tuple(map(filled, page.elements))
        return page if elements == page.elements else replace(page, elements=elements)

    def _do(self, kind: str, control: Element | None, text: str) -> None:
        entries, tally = self._entries, self._site.tally
        if control:
            entries.note_use(control)
        asked = Gesture(
            name=f"{kind} {control.ref}" if control else kind,
            text=self.access.hide(text),
            address=control.href if control and kind == "click" else "",
            world=self._site.world,
            entered=entries.entered,
        )
        if found := self._precedents.of(asked, self._page, control):
            tally["recorded" if found.is_exact else "inferred"] += 1
            self._follow(found)
        elif control and kind == "enter":
            tally["unknown" if control.role == "combobox" else "inferred"] += 1
            entries.hold({str(control.ref): asked.text})
        elif control and kind == "click" and control.toggles:
            tally["inferred"] += 1
            entries.hold({str(control.ref): not entries.held[str(control.ref)]})
        else:
            tally["unknown"] += 1

    def _follow(self, precedent: Precedent) -> None:
        site, gesture = self._site, precedent.gesture
        texts, site.texts = site.texts, {**site.texts, **precedent.texts}
        happened = HAPPENINGS.validate_python(self._retold(gesture.happened))
        is_agreed = all(self._accepts_dialog("confirm", each) for each in happened.dialogs)
        if not (is_agreed and all(self._admits(each, False, True) for each in happened.requests)):
            site.texts = texts
            self._happened += Happenings(dialogs=happened.dialogs)
            return
        self._happened += happened
        self.documents += gesture.documents
        after = site.recording.page(gesture.after)
        if gesture.is_new_page:
            if self._page is not _BLANK and after.url != self._page.url:
                self._history.append((self._page, self._entries))
            self._page, self._entries = after, Entries()
        else:
            self._page = _changed_alike(self._page, site.recording.page(gesture.before), after)
        self._entries.follow(gesture, self._retold(gesture.held))
        if gesture.stored:
            # What else was entered is harmless in a new record, and another change in an old one.
            extras = {f"entered {ref}": held for ref, held in precedent.extras.items()}
            site.world = gesture.next_world
            site.stored += [
                (table, key, record and self._retold(record) | extras)
                for table, key, record in gesture.stored
            ]

    def _retold(self, data: Any) -> Any:
        if not (texts := self._site.texts):
            return data
        then = re.compile("|".join(map(re.escape, sorted(texts, key=len, reverse=True))))
        return with_texts(data, lambda text: then.sub(lambda found: texts[found[0]], text))

    def _drain(self) -> Happenings:
        happened, self._happened = self._happened, Happenings()
        return happened

    def _screenshot(self) -> bytes:
        raise UsageError("A recording has no pixels: use another encoder, or a real browser.")


def _changed_alike(page: Page, before: Page, after: Page) -> Page:
    """The page with the controls that came and went between two others, as when a menu opens."""
    here, was, now = ({each.ref for each in it.elements} for it in (page, before, after))
    if here == was and page.url == before.url:
        return after
    kept = (each for each in page.elements if each.ref in now or each.ref not in was)
    new = (each for each in after.elements if each.ref not in was | here)
    return replace(page, elements=(*kept, *new), dialog=after.dialog)
