"""What one replay of a route showed, kept so that checks can be tried on it afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from rlbdd.bdd import checks
from rlbdd.bdd.layout import TextLayout
from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import UNIQUE, Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page


@dataclass(frozen=True)
class Snapshot:
    page: Page
    layout: TextLayout
    earlier: TextLayout | None  # the same page, as the last action on it met it
    first: TextLayout | None  # and as the first one did
    token: str  # what {unique} stood for

    def expand(self, text: str) -> str:
        return text.replace(UNIQUE, self.token)

    def holds(self, check: Check) -> bool:
        check = checks.expanded(check, self.expand)
        if check.kind in checks.NEED_LAYOUT:
            return not checks.fault_of_layout(check, self.layout, self.earlier, self.page)
        return not checks.fault_of_page(check, self.page)


@dataclass(frozen=True)
class Playback:
    route: Sequence[Outcome]
    views: dict[Action | None, Snapshot]  # at the route's end (None), and after each further look
    start: TextLayout  # the page that the first action met
    is_sound: bool  # nothing broke on the way
