"""Sends each action to the gesture that does it, and points at controls."""

import base64
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rlbdd.browser import uploads
from rlbdd.browser.actions import CLICKS, Action, Refused
from rlbdd.browser.cells import CellEditing
from rlbdd.browser.choosing import Choosing
from rlbdd.browser.dragging import drag
from rlbdd.browser.filling import Filling
from rlbdd.browser.finding import Finding
from rlbdd.browser.page import Element, Page

if TYPE_CHECKING:
    from rlbdd.browser.session import Session

_AIMS = 3


class Gestures:
    def __init__(self, session: "Session", allowance: float = math.inf) -> None:
        self.session = session
        self._browser = session.browser
        self._documents = 0  # when the action began
        self.cost = 1  # things done to the browser
        self.allowance = allowance  # the cost at which a gesture of many moves gives up
        self.filling, self.choosing = Filling(self), Choosing(self)

    def do(
        self, action: Action, element: Element | None, patience: float, strictly: bool
    ) -> Action:
        text, self._documents = self.session.expand(action.text), self._browser.documents
        if action.kind != "opener":  # only straight after a return is that step already done
            self._browser.windows.has_returned = False
        if element and element.widget == "cell" and action.kind in ("fill", "choose"):
            return CellEditing(self, element).enter(action, patience, strictly)
        if element and element.role == "select" and action.kind in ("fill", "choose"):
            return self.choosing.select(
                element, replace(action, take_suggestion=False), patience, strictly
            )
        if action.kind == "find":
            return Finding(self, action, strictly).find(patience)
        if element and self.choosing.is_for(element, action):
            return self.choosing.choose(element, action, patience, strictly)
        if element and action.kind == "fill":
            return self.filling.fill(element, action, strictly)
        if element and action.kind in (*CLICKS, "double-click"):
            if action.kind == ("check" if element.checked else "uncheck"):
                self.session.read()
            else:
                twice = partial(self._browser.click, times=2)
                self.click(element, twice if action.kind == "double-click" else None)
            if strictly and action.kind in ("check", "uncheck"):
                self._demand_state(element, action.kind == "check", patience)
            return action
        if element and action.kind == "hover":
            self._browser.hover(*self.aim(element))
        elif element and action.kind == "right-click":
            self.click(element, self._browser.right_click)
            return action
        elif element and action.onto:
            self._drag(element, self.session.locate(Action("drag", action.onto), patience))
        elif element and action.kind == "attach":
            self._attach(element, text)
        elif action.kind == "hit":
            if not self._browser.script("focus", element and element.ref) and element:
                raise Refused(f'"{element.name}" has gone')
            self._browser.hit(text)
        elif action.kind == "scroll":
            self._browser.script("scroll", 1 if text == "down" else -1)
        elif action.kind == "reload":
            self.session.load_anew(self.session.page.url)
        elif action.kind in ("switch", "opener"):
            self._switch(text, patience)
        elif action.kind == "close" or not self._browser.back():
            self._close_window(action)
            action = action if strictly else Action("close")
        self.session.read()
        return action

    def _switch(self, name: str, patience: float) -> None:
        fault = ""

        def has_switched(_: Page) -> bool:
            nonlocal fault
            return not (fault := self._browser.switch(name and self.session.as_shown(name)))

        if not self.session.wait_for(has_switched, patience if name else 0):
            raise Refused(fault)

    def _close_window(self, action: Action) -> None:
        """Also what going back does on a new window's first page."""
        if self.session.page.has_opener:
            return self._browser.close_window()
        if action.kind == "close":
            raise Refused("this is the first window, which stays open: switch to another first")
        raise Refused("there is no page to go back to")

    def content(self, field: Element) -> dict[str, Any]:
        """What it, or the one that was drawn in its place, holds now. Empty if there is none."""
        if self._browser.documents != self._documents:
            return {}
        page = self.session.page
        elements = page.unjoined if field.widget == "part" else page.elements
        same = [each for each in elements if each.ref == field.ref] or [
            each
            for each in elements
            if (each.role, each.name, each.row, each.section, each.hint)
            == (field.role, field.name, field.row, field.section, field.hint)
        ]
        content = self._browser.script("contentOf", same[0].ref) if len(same) == 1 else None
        return content if content and content.get("held") is not None else {}

    def _demand_state(self, box: Element, is_on: bool, patience: float) -> None:
        def is_set(page: Page) -> bool:
            has_asked = page.dialog and box.region != "dialog"
            return bool(has_asked) or self.content(box).get("held", is_on) == is_on

        if not self.session.wait_for(is_set, patience):
            raise Refused(f'"{box.name}" is still {"unchecked" if is_on else "checked"}')

    def click(self, element: Element, click: Callable[[float, float], None] | None = None) -> None:
        """And read the page."""
        for _ in range(_AIMS):
            (click or self._browser.click)(*self.aim(element))
            if not self.session.read().clues.missed_click:
                return
        raise Refused(f'"{element.name}" keeps moving from under the pointer')

    def _drag(self, element: Element, onto: Element | None) -> None:
        assert onto
        aim_at_end = partial(self._browser.script, "aimDrop", onto.ref)
        start = self.aim(element)
        if isinstance(grip := self._browser.script("aimGrip", element.ref), list):
            start = grip[0], grip[1]
        if not drag(self._browser, start, aim_at_end):
            raise Refused(f'"{onto.name}" is covered or has gone')

    def aim(self, element: Element) -> tuple[float, float]:
        point = self._browser.script("aim", element.ref)
        if not point:
            if aside := self._browser.script("pointOffSidebar"):
                self.cost += 1
                self._browser.hover(*aside)
            # The page may have drawn the control anew since it was read.
            twins = [
                each
                for each in self.session.read().elements
                if (aside and each.ref == element.ref) or replace(each, ref=element.ref) == element
            ]
            point = self._browser.script("aim", twins[0].ref) if len(twins) == 1 else None
        if not point:
            raise Refused(f'"{element.name}" is covered or has gone')
        return point[0], point[1]

    def _attach(self, field: Element, name: str) -> None:
        try:
            content = base64.b64encode(uploads.content_of(name)).decode()
        except OSError as error:
            raise Refused(f"cannot read {name} ({error.strerror})") from None
        file = (Path(name).name, uploads.media_type(name), content)
        if not self._browser.script("attach", field.ref, *file):
            raise Refused(f'"{field.name}" has gone')
