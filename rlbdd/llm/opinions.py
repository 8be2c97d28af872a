"""What a model suspects goes to the oracles. The rest stays its opinion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.phrases import SignIn, Step, Visit
from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import path_of
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.core.ids import short_id
from rlbdd.defects.base import Symptom
from rlbdd.defects.panel import Panel
from rlbdd.defects.trails import Trail
from rlbdd.language.words import plain
from rlbdd.llm.review import BugClaim, BugKind, ReviewedPage
from rlbdd.maze.entrance import Entrance
from rlbdd.run.folder import OPINIONS
from rlbdd.run.hunt.known import Known
from rlbdd.run.hunt.reports import DefectEntry, Reports
from rlbdd.run.hunt.suspects import ALSO, Suspects

_FAILURES = ("server_error", "failed_request", "error_page", "blank_page", "uncaught_exception")
_OF_LINKS = ("broken_link", "soft_404", "broken_anchor", "redirect_loop", "misleading_link")
_ORACLES: dict[BugKind, tuple[str, ...]] = {
    "broken link": (*_OF_LINKS, *_FAILURES),
    "wrong link": _OF_LINKS,
    "dead control": ("dead_control", "blocked_control", "endless_spinner", *_FAILURES),
    "error": (*_FAILURES, "endless_spinner", "dead_end", "lost_write"),
    "leaked value": ("leaked_value",),
    "unreadable": ("unreadable_text", "clipped_text", "overlapping_text"),
    "broken image": ("broken_image", "broken_asset"),
    "search": ("broken_search", "wrong_filter", "wrong_order", *_FAILURES),
    "wrong figure": ("wrong_total", "leaked_value"),
}
_OF_A_CONTROL = ("broken link", "wrong link", "dead control", "error")
_STEP_PATIENCE = 1.0


@dataclass
class Suspicion:
    claim: BugClaim
    moment: ReviewedPage
    symptoms: Sequence[Symptom] = ()  # what the oracles made of it
    doubt: str = "No oracle can judge this."


class Opinions:
    def __init__(self, entrance: Entrance, panel: Panel, hurried: Callable[[], bool]) -> None:
        self._entrance, self._panel, self._hurried = entrance, panel, hurried
        self._all: dict[str, Suspicion] = {}
        self.actions = 0

    def examine(self, claims: Sequence[tuple[BugClaim, ReviewedPage]], suspects: Suspects) -> None:
        """Plays each again before the oracles. What they see joins the suspects to confirm."""
        for claim, moment in claims:
            about = claim.quote or claim.control or claim.summary
            name = f"{claim.kind} {path_of(moment.page.url)} {plain(about)}"
            key = short_id(name)
            if key in self._all:
                continue
            self._all[key] = suspicion = Suspicion(claim, moment)
            if claim.kind in _ORACLES:
                self._examine(suspicion, suspects)

    def _examine(self, suspicion: Suspicion, suspects: Suspects) -> None:
        session, moment = self._entrance.session, suspicion.moment
        suspicion.doubt = "It could not be tried again."
        for trail in moment.trails if not self._hurried() else ():
            try:
                if not (route := self._played(trail, _use_of_control(suspicion))):
                    continue
                seen = [*self._panel.watch(route), *self._panel.inspect(session)]
            except (BrowserFault, UsageError):
                session.browser.close()
                continue
            kinds = _ORACLES[suspicion.claim.kind]
            suspicion.doubt = "The oracles looked, and did not bear it out."
            suspicion.symptoms = [each for each in seen if each.kind in kinds and not each.doubt]
            suspects.note(suspicion.symptoms, route, True, moment.found_at)
            return

    def _played(self, trail: Trail, further: Action | None) -> Route | None:
        """None if it broke off. Its last action may fail, as on a control that is blocked."""
        session = self._entrance.session
        self._entrance.enter(trail.start, keep_data=True)
        route = [session.arrival(trail.start)]
        for action in (*trail.actions, *filter(None, [further])):
            if route[-1].error:
                return None
            route.append(session.perform(action, _STEP_PATIENCE))
        self.actions += sum(each.cost for each in route)
        return route

    def add_to(self, reports: Reports, sign_in: SignIn | None, known: Known) -> None:
        for key, suspicion in self._all.items():
            claim, moment = suspicion.claim, suspicion.moment
            reported = [*reports.defects, *reports.known]
            if defect := next((each for each in reported if _is_about(each, suspicion)), None):
                defect.setdefault("suspected", []).append(claim.summary)
            elif not known.has(key, claim.summary):
                trail, picture = (
                    moment.trails[0],
                    f"{OPINIONS}/{key}.jpg" if moment.images else None,
                )
                steps: list[Step] = [*filter(None, [sign_in]), Visit(trail.start)]
                is_shown = bool(claim.quote) and moment.page.shows(claim.quote)
                lost = "It did not happen again in a fresh session."
                reports.opinions.append(
                    {
                        "id": key,
                        "kind": claim.kind,
                        "url": moment.page.url,
                        "message": claim.summary,
                        "quote": claim.quote,
                        "quote_is_shown": is_shown,
                        "doubt": lost if suspicion.symptoms else suspicion.doubt,
                        "steps": lines_of([*steps, *trail.actions]),
                        "found_at": moment.found_at,
                        "screenshot": picture,
                    }
                )
                if picture:
                    reports.files[picture] = moment.images[0]
        reports.opinions.sort(key=lambda each: not each["quote_is_shown"])


def _use_of_control(suspicion: Suspicion) -> Action | None:
    claim, moment = suspicion.claim, suspicion.moment
    named = [each for each in moment.controls if plain(each.name) == plain(claim.control)]
    if not (claim.control and named and claim.kind in _OF_A_CONTROL):
        return None
    kind = click_kind(named[0])
    return Action(kind, locator_for(moment.page, kind, named[0], ()))


def _is_about(defect: DefectEntry, suspicion: Suspicion) -> bool:
    """Grouping may have made it part of another defect, and confirming met it on another record."""
    said = {defect["message"], *(each.removeprefix(ALSO) for each in defect["evidence"])}
    is_here = path_of(suspicion.moment.page.url) in defect["pages"]
    return any(
        each.message in said or (is_here and each.kind == defect["kind"])
        for each in suspicion.symptoms
    )
