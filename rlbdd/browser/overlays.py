"""Dismisses the banners and tours that a scenario names, or that exploring comes to know."""

import math
import re
from dataclasses import dataclass, replace
from textwrap import shorten
from typing import TYPE_CHECKING

from rlbdd.browser.actions import UNIQUE, Action, Locator
from rlbdd.browser.clues import Layer
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import target_of
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.refusals import carries, texts_sent_by
from rlbdd.language.words import plain

if TYPE_CHECKING:
    from rlbdd.browser.dismissals import Dismissals
    from rlbdd.browser.session import Session

_LONGEST_TITLE = 60
_MOST_PRESSES = 12  # in a row, as through the stages of a tour
_FADING_SECONDS = 1.5


@dataclass(frozen=True)
class Dismiss:
    """A step that holds for the rest of its scenario."""

    overlay: str
    control: Locator


@dataclass(frozen=True)
class Overlay:
    layer: Layer
    page: Page  # with its controls alone

    @property
    def text(self) -> str:
        return " ".join((self.layer.label, *self.layer.lines))

    @property
    def title(self) -> str:
        """Its label or heading, or else the start of what it says."""
        return self.layer.label or self._opening

    @property
    def _opening(self) -> str:
        names = {each.name for each in self.page.elements}
        said = [each for each in self.layer.lines if re.search(r"[^\W\d]{2}", each)]
        line = next(iter([each for each in said if each not in names] or said), "")
        sentence = re.split(r"\.(?: |$)|。", line)[0]
        return shorten(sentence, _LONGEST_TITLE, placeholder="") or sentence[:_LONGEST_TITLE]

    def is_called(self, name: str) -> bool:
        titles = (self.layer.label, self._opening, *self.layer.lines[:1])
        return plain(name).rstrip(".") in {plain(each).rstrip(".") for each in titles}

    def control(self, locator: Locator) -> Element | None:
        return target_of(Action("click", locator), self.page)


def overlays_on(page: Page) -> list[Overlay]:
    return [
        Overlay(
            layer,
            replace(page, elements=tuple(it for it in page.elements if it.ref in layer.controls)),
        )
        for layer in page.clues.layers
    ]


class Overlays:
    """One session's. It looks at each reading of the page, and so acts in the midst of a step."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self.allowed: list[Dismiss] = []
        self.learning: Dismissals | None = None  # never in a replay, but for signing in
        self.presses = 0
        self._most_presses = math.inf
        self._is_sweeping = False
        self._held = Happenings()  # what came before a press of ours
        self._action: Action | None = None  # the last one, unless a page was opened since
        self._has_written = False
        self._spared: set[object] = set()

    def forget(self) -> None:
        self.allowed, self.learning, self._held = [], None, Happenings()
        self._spared.clear()

    def learn(self, dismissals: "Dismissals | None") -> None:
        self.learning = dismissals
        self._spared.clear()
        self.sweep()

    def allow(self, step: Dismiss) -> None:
        self.allowed.append(step)
        self._spared.clear()
        self.sweep()

    def begin(self, action: Action | None, allowance: float = math.inf) -> int:
        """None for the opening of an address. Like `end`, it gives the presses so far."""
        self._action, self._has_written = action, False
        self._most_presses = self.presses + allowance
        return self.presses

    def end(self) -> int:
        self._most_presses = math.inf
        return self.presses

    def arrive(self) -> None:
        """Take the page as one that was just opened, whichever press has led to it."""
        page = self._session.page
        self.begin(None)
        self._spared.clear()
        if page.clues.layers:
            self._session.browser.script("noteArrival")
            self._session.read()

    def happenings(self) -> Happenings:
        """The browser's, less the accepted writes of our own presses, which belong to no step."""
        browser = self._session.browser
        happened, self._held = self._held + browser.happenings(), Happenings()
        self._has_written |= any(
            each.writes and browser.access.is_ours(each.url) for each in happened.requests
        )
        return happened

    def sweep(self) -> None:
        if self._is_sweeping or not (self.allowed or self.learning):
            return
        self._is_sweeping = True
        if self.learning:
            session = self._session
            visit = session.expand(UNIQUE), session.browser.documents, session.page.url
            self.learning.begin_sweep(visit)
        try:
            pressed: list[object] = []
            while len(pressed) < _MOST_PRESSES and self.presses < self._most_presses:
                if not any(self._dismiss(it, pressed) for it in overlays_on(self._session.page)):
                    break
        finally:
            self._is_sweeping = False

    def _dismiss(self, overlay: Overlay, pressed: list[object]) -> bool:
        """Whether anything was pressed."""
        layer, learning = overlay.layer, self.learning
        sighting = self._session.browser.documents, layer.ref, layer.lines, layer.is_in_the_way
        if layer.cause == "press" or layer.is_an_error or sighting in self._spared:
            return False
        for step in reversed(self.allowed):  # a later one is for a later stage
            control = overlay.control(self._session.target_as_shown(step.control))
            is_named = overlay.is_called(self._session.as_shown(step.overlay))
            if control and is_named and (layer.lines, step) not in pressed:
                pressed.append((layer.lines, step))
                if self._press(overlay, control) is not None and self._is_shown(overlay):
                    self._spared.add(sighting)
                return True
        if learning and (learning.knows(overlay) or self._is_unasked(overlay)):
            guards = learning.guards or self._session.browser.guards
            if (way := learning.way_past(overlay, guards)) and (control := overlay.control(way)):
                pressed.append(way)
                self._try(learning, overlay, way, control)
                return True
        self._spared.add(sighting)
        return False

    def _is_unasked(self, overlay: Overlay) -> bool:
        layer, action = overlay.layer, self._action
        self._held = self.happenings()
        if any(each.status >= 500 for each in self._held.requests) or (
            action and self._has_written
        ):
            return False
        if layer.cause != "entry":
            return layer.cause != "unknown" and (layer.covers or layer.is_in_the_way)
        # A choice or a tick may ask to be confirmed, and typing may bring suggestions.
        if not (action and action.kind in ("fill", "scroll") and layer.covers and layer.is_alone):
            return False
        typed = plain(self._session.expand(action.text)) if action.kind == "fill" else ""
        return len(typed) < 3 or typed not in plain(overlay.text)

    def _try(
        self, learning: "Dismissals", overlay: Overlay, way: Locator, control: Element
    ) -> None:
        """What a link has led to may be what it stands for, and must then not be answered."""
        session, browser, url = self._session, self._session.browser, overlay.page.url
        is_in_doubt = bool(self._action) and overlay.layer.cause in ("load", "move")
        may_be_a_deed = is_in_doubt and not learning.is_harmless(overlay, way)
        guards = browser.guards
        browser.guards = Guards(url, read_only=True) if may_be_a_deed else guards
        try:
            if (has_written := self._press(overlay, control)) is None:
                return
        finally:
            browser.guards = guards
        has_left = session.page.url != url and (session.page.url != f"{url}#")
        is_the_sites_own = (has_written and may_be_a_deed) or (
            has_left and (is_in_doubt or has_written)
        )
        if is_the_sites_own:
            learning.give_up(overlay)
        else:
            learning.note(overlay, way, not (has_left or self._is_shown(overlay)), has_written)
        if has_left or is_the_sites_own:
            session.load_anew(url)
            session.read()

    def _is_shown(self, overlay: Overlay) -> bool:
        return any(
            (each.label, each.lines) == (overlay.layer.label, overlay.layer.lines)
            for each in self._session.page.clues.layers
        )

    def _press(self, overlay: Overlay, control: Element) -> bool | None:
        """Whether that wrote anything. None if the control has gone."""
        session, browser = self._session, self._session.browser
        self._held = self.happenings()
        if not (point := browser.script("aim", control.ref, True)):
            session.read()
            return None
        self.presses += 1
        earlier = {(each.method, each.url) for each in browser.under_way()}
        browser.click(*point)
        session.read()
        session.wait_for(lambda _: not self._is_shown(overlay), _FADING_SECONDS)
        own = browser.happenings()
        # A step's late write may be among these: it was under way, or carries what was typed.
        texts = [it for field in session.page.fields for it in texts_sent_by(field, session.page)]
        writes = [
            each
            for each in (*own.requests, *own.blocked)
            if each.writes and (each.method, each.url) not in earlier and not carries(each, texts)
        ]
        taken = [each for each in own.requests if each in writes and not each.refused]
        self._held += replace(
            own,
            requests=tuple(each for each in own.requests if each not in taken),
            blocked=tuple(each for each in own.blocked if each not in writes),
        )
        for write in (each for each in taken if browser.access.is_ours(each.url)):
            if session.keeper:
                session.keeper.note_dismissal(control, overlay.title, write)
        return bool(writes)
