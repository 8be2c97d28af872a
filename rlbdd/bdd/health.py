"""The steps that ask the oracles: about one kind of defect, or about all that is plainly broken."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile

from rlbdd.bdd.phrases import Check
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Request
from rlbdd.browser.session import Session
from rlbdd.browser.urls import origin
from rlbdd.defects import finding
from rlbdd.defects.base import Oracle, Symptom
from rlbdd.defects.oracles import KINDS
from rlbdd.goal.endpoints import errors_shown, is_error, tells_of_a_refusal

# None of these depends on how a page looks.
_EVENTS = ("uncaught_exception", "server_error", "failed_request", "broken_asset", "redirect_loop")
_SIGHTS = ("error_page", "soft_404", "leaked_value", "wrong_total", "wrong_order", "wrong_filter")
_ENDINGS = ("blank_page", "dead_end", "endless_spinner")


def symptom(
    oracle: Oracle, wanted: Callable[[Symptom], bool], route: Route, session: Session, wait: float
) -> Symptom | None:
    """On this page, or as an event on the way."""
    return finding.find_earlier(oracle, wanted, route) or finding.find_symptom(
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


def symptom_in_words(seen: Symptom) -> str:
    return " ".join([f"{seen.message}.", *seen.evidence])


class Health:
    """What went wrong on one scenario's way."""

    def __init__(self, session: Session, base_url: str) -> None:
        self._session, self._base_url = session, base_url
        self._expected: list[Outcome] = []  # those whose refusal a check has looked for

    def note_passed(self, check: Check, route: Route) -> None:
        last = replace(route[-1], after=self._session.page)
        is_told = check.kind in ("text", "more") and tells_of_a_refusal(check.text, last)
        if is_told or check.kind == "error":
            self._expected.append(route[-1])

    def fault(self, check: Check, route: Route, wait: float) -> str:
        """Why "the server reported no error" or "nothing broke on the way" fails; else empty."""
        session = self._session
        if any(each.action.kind != "open" for each in route):
            session.await_writes(is_a_write_due(route), wait)
        later = session.happenings()
        session.put_back(later)  # for the next step that asks
        whole = [*route[:-1], replace(route[-1], happenings=route[-1].happenings + later)]
        ours = {origin(self._base_url), origin(session.page.url)}
        for each in (request for outcome in whole for request in outcome.happenings.requests):
            if each.status >= 500 and (each.writes or origin(each.url) in ours):
                return each.in_words
        if check.kind != "sound":
            return ""
        for index, outcome in enumerate(whole):
            is_expected = any(each is route[index] for each in self._expected)
            if outcome.action.kind != "open" and not is_expected:
                for refused in _never_taken(outcome, whole[index + 1 :]):
                    return refused.in_words
        seen = breakage(route, session, wait)
        return symptom_in_words(seen) if seen else ""


def is_a_write_due(route: Route) -> bool:
    """Whether a notice has come since the last write."""
    since = takewhile(lambda each: not (each.has_written or each.reloaded), reversed(route))
    return any(not is_error(notice) for each in since for notice in each.new_notices)


def _never_taken(outcome: Outcome, later: Route) -> list[Request]:
    """A form that has said what is wrong may be put right and sent again."""
    mended = later if errors_shown(outcome.after) else ()
    taken = {(it.method, it.operation) for each in mended for it in each.accepted}
    return [each for each in outcome.refusals if (each.method, each.operation) not in taken]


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
