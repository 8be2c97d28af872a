"""Finds the recorded gesture that tells what a new one would do."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rlbdd.browser.page import Element, Page
from rlbdd.sites.recorded.entries import ROW
from rlbdd.sites.recorded.recording import FRESH_DATA, Gesture, Held, Recording, layout_of

_WORDS = re.compile(r"[^\W\d_]{3}")  # a figure or a date may be stored in any form


class Precedent(NamedTuple):
    gesture: Gesture
    is_exact: bool
    texts: Mapping[str, str]  # what has now been typed in place of what was typed then
    extras: Mapping[str, Held]  # what has now been entered besides


class Precedents:
    def __init__(self, recording: Recording) -> None:
        self._page = recording.page
        self._layout = cache(lambda name: layout_of(recording.page(name)))
        self._named: defaultdict[tuple[str, str], list[Gesture]] = defaultdict(list)
        self._opened: dict[tuple[str, str], Gesture] = {}
        for each in recording.gestures:
            self._named[each.name, each.text].append(each)
            if each.address and each.is_new_page and not each.stored:
                self._opened.setdefault((each.world, each.address), each)

    def of_address(self, address: str, world: str) -> Precedent | None:
        found = self._opened.get((world, address)) or self._opened.get((FRESH_DATA, address))
        return Precedent(found, found.world == world, {}, {}) if found else None

    def of(self, asked: Gesture, page: Page, control: Element | None) -> Precedent | None:
        """A write must have been made on this very page. Looking around is alike on many."""
        layout, ranked = layout_of(page), []
        for each in self._named.get((asked.name, asked.text), ()):
            is_here, is_now = self._layout(each.before) == layout, each.world == asked.world
            is_near = self._page(each.before).url == page.url or (
                control is not None and control.region == "nav"
            )
            if not (is_now or each.world == FRESH_DATA):
                continue
            if each.stored or (control and control.submits):
                found = _adapted(each, asked.entered) if is_here else None
            else:
                found = Precedent(each, True, {}, {}) if is_here or is_near else None
            if found:
                same = len(each.entered.items() & asked.entered.items())
                rank = is_here, is_now, each.entered == asked.entered, same, len(each.entered)
                ranked.append(
                    (rank, found._replace(is_exact=found.is_exact and is_here and is_now))
                )
        best = max(ranked, key=lambda each: each[0], default=None)
        if (not best or not best[0][0]) and (opened := self.of_address(asked.address, asked.world)):
            return opened
        return best[1] if best else None


def _adapted(gesture: Gesture, entered: Mapping[str, Held]) -> Precedent | None:
    """None unless all that was entered then is entered now, or differs only as free text."""
    texts, stored = {}, json.dumps(gesture.stored, ensure_ascii=False)
    for ref, then in gesture.entered.items():
        if (now := entered.get(ref)) == then:
            continue
        if not (isinstance(then, str) and isinstance(now, str) and now) or ref == ROW:
            return None
        if not (_WORDS.search(then) and then in stored):
            return None
        texts[then] = now
    extras = {ref: held for ref, held in entered.items() if ref not in gesture.entered}
    if extras and not gesture.stored:  # with these, it might have stored something
        return None
    return Precedent(gesture, not (texts or extras), texts, extras)
