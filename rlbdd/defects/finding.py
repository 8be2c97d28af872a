"""Asks one oracle about a route that was just played. Confirming and replaying both do this."""

import time
from collections.abc import Callable
from dataclasses import replace

from rlbdd.browser.outcome import Route
from rlbdd.browser.session import Session
from rlbdd.defects.base import Oracle, Symptom

# These may only be early: the page has yet to draw, or to fill in its values.
_PASSING = frozenset(
    {
        "blank_page", "dead_end", "endless_spinner", "dead_control", "leaked_value", "wrong_total",
        "soft_404", "error_page", "broken_anchor", "misleading_link", "lost_write", "broken_search",
        "blocked_control", "unreadable_text", "clipped_text", "overlapping_text", "wrong_order",
        "wrong_filter",
    }
)  # fmt: skip
_GLANCE_MS = 100
_GLANCES_AT_A_QUIET_PAGE = 3


def find_symptom(
    oracle: Oracle, wanted: Callable[[Symptom], bool], route: Route, session: Session, wait: float
) -> Symptom | None:
    """A wanted symptom of the last outcome, or of the page that it led to.

    One that may pass is given `wait` seconds to, for as long as the page has work to do.
    """
    deadline, glances = time.monotonic() + wait, 0
    while True:
        seen = [*oracle.watch(route), *oracle.inspect(session)]
        found = next((each for each in seen if wanted(each) and not each.doubt), None)
        is_working = session.page.clues.pending or (found and found.kind == "endless_spinner")
        glances += 1
        has_settled = glances > _GLANCES_AT_A_QUIET_PAGE and not is_working
        if found and (found.kind not in _PASSING or has_settled):
            return found
        if (not found and (glances > 1 or not is_working)) or time.monotonic() >= deadline:
            return found
        session.browser.script("nextChange", _GLANCE_MS)
        session.read()
        route = _with_later(route, session)


def find_earlier(oracle: Oracle, wanted: Callable[[Symptom], bool], route: Route) -> Symptom | None:
    """One that happened on the way, such as an exception, and that no waiting can undo."""
    seen = (each for end in range(1, len(route)) for each in oracle.watch(route[:end]))
    lasting = (each for each in seen if each.kind not in _PASSING and not each.doubt)
    return next(filter(wanted, lasting), None)


def _with_later(route: Route, session: Session) -> Route:
    """What has happened since the last action is put down to that action."""
    last, later = route[-1], session.happenings()
    reloaded = last.reloaded or any(each.kind == "document" for each in later.requests)
    happenings = last.happenings + later
    return [
        *route[:-1],
        replace(last, after=session.page, happenings=happenings, reloaded=reloaded),
    ]
