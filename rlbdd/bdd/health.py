"""The steps that ask the oracles: about one kind of defect, or about all that is plainly broken."""

from collections.abc import Callable
from dataclasses import replace

from rlbdd.browser.session import Session
from rlbdd.defects import finding
from rlbdd.defects.base import Oracle, Route, Symptom
from rlbdd.defects.oracles import KINDS

# None of these depends on how a page looks, or on what its controls are called.
_EVENTS = ("uncaught_exception", "server_error", "failed_request", "broken_asset", "redirect_loop")
_SIGHTS = ("error_page", "soft_404", "leaked_value", "wrong_total")
_ENDINGS = ("blank_page", "dead_end", "endless_spinner")


def symptom(
    oracle: Oracle, wanted: Callable[[Symptom], bool], route: Route, session: Session, wait: float
) -> Symptom | None:
    """On this page, or as an event on the way."""
    return finding.find_earlier(oracle, wanted, route) or finding.find(
        oracle, wanted, route, session, wait
    )


def breakage(route: Route, session: Session, wait: float) -> Symptom | None:
    kinds = (*_EVENTS, *_SIGHTS, *_ENDINGS)

    def is_wanted(seen: Symptom) -> bool:
        return seen.kind in kinds and (seen.kind not in _EVENTS or seen.severity != "low")

    for build in dict.fromkeys(KINDS[kind] for kind in kinds):
        if seen := _sight_on_the_way(build(), route) or symptom(
            build(), is_wanted, route, session, wait
        ):
            return seen
    return None


def _sight_on_the_way(oracle: Oracle, route: Route) -> Symptom | None:
    """Each page is judged as the next action met it, and not if it was still being drawn."""
    for index, later in enumerate(route[1:]):
        page = route[index].after if later.action.kind == "open" else later.before
        if not page.clues.spinners and not page.clues.pending:
            for seen in oracle.watch([*route[:index], replace(route[index], after=page)]):
                if seen.kind in _SIGHTS and not seen.doubt:
                    return seen
    return None
