"""The steps that ask the oracles: about one kind of defect, or about all that is plainly broken."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.browser.session import Session
from rlbdd.browser.urls import origin, path_of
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


def told(seen: Symptom) -> str:
    return " ".join([f"{seen.message}.", *seen.evidence])


class Health:
    """What went wrong on one scenario's way. `route` is the list that its player adds to."""

    def __init__(self, session: Session, base_url: str) -> None:
        self._session, self._base_url = session, base_url

    def note_passed(self, check: Check, route: Route) -> None:
        pass

    def fault(self, check: Check, route: Route, wait: float) -> str:
        """Why "the server reported no error" or "nothing broke on the way" fails; else empty."""
        session = self._session
        later = session.happenings()
        session.put_back(later)  # for the next step that asks
        requests = [each for outcome in route for each in outcome.happenings.requests]
        ours = {origin(self._base_url), origin(session.page.url)}
        for each in (*requests, *later.requests):
            if each.status >= 500 and (each.writes or origin(each.url) in ours):
                return f"{each.method} {path_of(each.url)} answered {each.status}"
        seen = breakage(route, session, wait) if check.kind == "sound" else None
        return told(seen) if seen else ""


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
