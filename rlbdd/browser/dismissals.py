"""Finds, by trying, the control that makes an overlay go and does nothing else."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from rlbdd.browser.actions import Locator
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import locator_for
from rlbdd.browser.overlays import Dismiss, Overlay
from rlbdd.browser.page import Element
from rlbdd.language.words import plain

# These are tried first. In another language, the same controls are found a few presses later.
DISMISSES = re.compile(
    r"^\W*(dismiss|skip|got it|ok(ay)?|no,? thanks?|not now|(maybe|remind me|ask me) later|later|"
    r"understood|i understand|continue)\b|^\W*close( (dialog|banner|notice))?\W*$|^[×✕✖x]$"
)
ANSWERS = re.compile(r"^\W*((i )?(accept|agree)|allow|reject|decline|(only )?necessary)")
_MOST_GUESSES = 4  # with more buttons than these, it is a page of the site's own

_Key = tuple[str, ...]  # an overlay's title and buttons
_Stage = tuple[_Key, tuple[str, ...]]  # with what it says


class _Flaw(IntEnum):
    NONE = 0
    LEADS_ON = 1  # to another overlay
    WRITES = 2
    FAILS = 3


@dataclass
class _Tried:
    flaws: dict[Locator, _Flaw] = field(default_factory=dict)
    plain_ways: set[Locator] = field(default_factory=set)  # their names say that they dismiss
    after: set[tuple[_Key, Locator] | None] = field(default_factory=set)  # the press before it

    @property
    def best(self) -> Locator | None:
        working = [way for way, flaw in self.flaws.items() if flaw < _Flaw.FAILS]
        return min(working, key=self.flaws.__getitem__, default=None)


class Dismissals:
    """An overlay comes in every clean session, and each time a better control may be tried."""

    def __init__(self, spares: Callable[[Overlay], bool]) -> None:
        """`spares` says which overlays the work at hand needs."""
        self.spares = spares
        self.guards: Guards | None = None  # for a browser that has none of its own
        self._tried: dict[_Key, _Tried] = {}
        self._given_up: set[_Key] = set()
        self._visit: object = None
        self._presses: list[tuple[_Stage, Locator]] = []  # in that visit, that made something go
        self._is_in_a_row = False  # nothing else was done since the last of those

    @property
    def steps(self) -> list[Dismiss]:
        ways = {key: way for key, each in self._tried.items() if (way := each.best)}
        reached = [key for key in ways if self._tried[key].after & {None, *ways.items()}]
        return list(dict.fromkeys(Dismiss(key[0], ways[key]) for key in reached))

    def knows(self, overlay: Overlay) -> bool:
        return _key(overlay) in self._tried

    def is_harmless(self, overlay: Overlay, way: Locator) -> bool:
        """It has worked before, or says that it dismisses and answers no question."""
        tried = self._tried[_key(overlay)]
        return way == tried.best or (way in tried.plain_ways and "?" not in overlay.text)

    def way_past(self, overlay: Overlay, guards: Guards | None) -> Locator | None:
        key, page = _key(overlay), overlay.page
        is_spared = not self.knows(overlay) and self.spares(overlay)
        if is_spared or key in self._given_up or not overlay.title:
            return None
        controls = [
            each
            for each in _likeliest_first(overlay)
            if not guards or guards.allows(each, page, lambda: False)
        ]
        if not controls:
            return None
        tried = self._tried.setdefault(key, _Tried())
        self._note_the_way_here(overlay, tried)
        ways = {locator_for(page, "click", each): each for each in controls}
        tried.plain_ways |= {way for way, each in ways.items() if _says_so(each)}
        best = tried.best
        if best and (best in tried.plain_ways or tried.flaws[best] is _Flaw.NONE):
            return best
        return next((each for each in ways if each not in tried.flaws), best)

    def _note_the_way_here(self, overlay: Overlay, tried: _Tried) -> None:
        stages = [stage for stage, _ in self._presses]
        if not stages or stages[-1] == _stage(overlay):
            tried.after.add(None)
            return
        (key, _), way = self._presses[-1]
        flaws = self._tried.get(key, _Tried()).flaws
        if _stage(overlay) in stages:  # that press has led back
            flaws[way] = _Flaw.FAILS
            del self._presses[stages.index(_stage(overlay)) :]
        elif self._is_in_a_row and flaws is not tried.flaws:
            tried.after.add((key, way))
            flaws[way] = max(flaws.get(way, _Flaw.NONE), _Flaw.LEADS_ON)
        else:
            tried.after.add(None)

    def note(self, overlay: Overlay, way: Locator, has_gone: bool, has_written: bool) -> None:
        flaw = _Flaw.FAILS if not has_gone else _Flaw.WRITES if has_written else _Flaw.NONE
        self._tried[_key(overlay)].flaws[way] = flaw
        if has_gone:
            self._presses.append((_stage(overlay), way))
            self._is_in_a_row = True

    def begin_sweep(self, visit: object) -> None:
        """`visit` tells one showing of a page from another."""
        if visit != self._visit:
            self._visit, self._presses = visit, []
        self._is_in_a_row = False

    def give_up(self, overlay: Overlay) -> None:
        self._given_up.add(_key(overlay))
        del self._tried[_key(overlay)]


def _key(overlay: Overlay) -> _Key:
    return overlay.title, *(each.name for each in overlay.page.elements if not each.toggles)


def _stage(overlay: Overlay) -> _Stage:
    return _key(overlay), overlay.layer.lines


def _says_so(control: Element) -> bool:
    name = plain(control.name)
    return bool(DISMISSES.search(name) or ANSWERS.search(name) or "close" in control.hint.split())


def _likeliest_first(overlay: Overlay) -> list[Element]:
    controls, here = overlay.page.elements, overlay.page.url.partition("#")[0]
    if any(each.takes_value or each.role in ("option", "menuitem") for each in controls):
        return []
    usable = [
        it for it in controls if it.role in ("button", "clickable", "link") and not it.disabled
    ]
    staying = [each for each in usable if each.href.partition("#")[0] in ("", here)]
    guesses = sorted(staying, key=lambda each: (each.folded, each.role != "button"))
    return [*filter(_says_so, usable), *guesses * (len(guesses) <= _MOST_GUESSES)]
