"""The steps that ask the oracles: about one kind of defect, or about all that is plainly broken."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rlbdd.browser.session import Session
from rlbdd.defects import finding
from rlbdd.defects.base import Oracle, Route, Symptom
from rlbdd.defects.oracles import KINDS

# None of these depends on how a page looks.
_EVENTS = ("uncaught_exception", "server_error", "failed_request", "broken_asset", "redirect_loop")
_SIGHTS = ("error_page", "soft_404", "leaked_value", "wrong_total", "wrong_order", "wrong_filter")
_ENDINGS = ("blank_page", "dead_end", "endless_spinner")


def symptom(
    oracle: Oracle, wanted: Callable[[Symptom], bool], route: Route, session: Session, wait: float
) -> Symptom | None:
    """On this page, or as an event on the way."""
    return finding.find_earlier(oracle, wanted, route) or finding.find(
        oracle, wanted, route, session, wait
    )


class _Breakage(Oracle):
    kinds = (*_EVENTS, *_SIGHTS, *_ENDINGS)

    def __init__(self) -> None:
        self._oracles = [build() for build in dict.fromkeys(KINDS[kind] for kind in self.kinds)]

    def watch(self, route: Route) -> Iterator[Symptom]:
        for seen in (each for oracle in self._oracles for each in oracle.watch(route)):
            if seen.kind in self.kinds and (seen.kind not in _EVENTS or seen.severity != "low"):
                yield seen


def breakage(route: Route, session: Session, wait: float) -> Symptom | None:
    return _sight_on_the_way(_Breakage(), route) or symptom(_Breakage(), bool, route, session, wait)


def _sight_on_the_way(oracle: Oracle, route: Route) -> Symptom | None:
    """Each page is judged as the next action met it, and not if it was still being drawn."""
    for index, later in enumerate(route[1:]):
        page = route[index].after if later.action.kind == "open" else later.before
        if not page.clues.spinners and not page.clues.pending:
            for seen in oracle.watch([*route[:index], replace(route[index], after=page)]):
                if seen.kind in _SIGHTS and not seen.doubt:
                    return seen
    return None
