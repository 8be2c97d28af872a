"""Which of the overlays that nobody asked for are still a part of the work."""

from collections.abc import Collection

from rlbdd.browser.dismissals import Dismissals
from rlbdd.browser.overlays import Overlay
from rlbdd.browser.page import Notice
from rlbdd.goal.endpoints import is_error
from rlbdd.goal.parser import parse
from rlbdd.language.words import FILLER, mentions, plain, stems

_LONGEST_ERROR = 200  # a banner's small print may speak of errors too


def dismissals_for(
    sentence: str = "", expected: Collection[str] = (), controls: Collection[str] = ()
) -> Dismissals:
    """They spare errors, and what shows an `expected` text, has a control, or serves the goal."""
    goal = parse(sentence) if sentence.strip() else None

    def spares(overlay: Overlay) -> bool:
        text, names = overlay.text, [each.name for each in overlay.page.elements]
        if len(text) < _LONGEST_ERROR and is_error(Notice(text)):
            return True
        if any(mentions(text, each) for each in expected):
            return True
        if {*map(plain, names)} & {*map(plain, controls)}:
            return True
        if not goal:
            return False
        # A tour tells of the deed but has no button for it, and "Accept" may be just for cookies.
        return any(
            stems(" ".join(names)) & part.words and stems(text) & (stems(part.object) - FILLER)
            for part in goal.parts
        ) or any(mentions(text, each) for each in goal.texts)

    return Dismissals(spares)
