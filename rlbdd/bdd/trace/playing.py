"""Follows a scenario as it is played, and writes its trace if it fails."""

from collections.abc import Sequence
from pathlib import Path

from rlbdd.bdd.trace.content import Trace, TraceEpisode, TraceStep, discreet, step_of
from rlbdd.bdd.trace.pictures import Camera, looks_of, small
from rlbdd.browser.outcome import Route
from rlbdd.browser.page import Happenings
from rlbdd.browser.session import Session
from rlbdd.core.errors import BrowserFault
from rlbdd.core.whole_files import write_whole

_MOST_PICTURES = 100  # the latest
_AT_THE_FAILURE = "failure"


class ScenarioTracer:
    def __init__(self, session: Session, route: Route) -> None:
        """`route` is the player's, which grows."""
        self._session, self._route, self._camera = session, route, Camera()
        self._steps: list[TraceStep] = []
        self._pictures: dict[str, bytes] = {}
        self._outcomes = 0  # that have been noted
        self._early = Happenings()  # noted before they became part of an outcome

    def passed(self, line: int, text: str) -> None:
        step = self._note(line, text)
        step.picture = looks = looks_of(self._session.page)
        known = self._pictures.pop(looks, None)
        self._pictures[looks] = known or self._camera.picture(self._session.browser)
        if len(self._pictures) > _MOST_PICTURES:
            del self._pictures[next(iter(self._pictures))]

    def failed(self, line: int, text: str, cause: str, screenshot: Path | None) -> None:
        step = self._note(line, text)
        step.picture = _AT_THE_FAILURE
        step.troubles.insert(0, discreet(cause, self._session.browser.access))
        if screenshot:
            self._pictures[_AT_THE_FAILURE] = screenshot.read_bytes()

    def _note(self, line: int, text: str) -> TraceStep:
        session, outcomes = self._session, self._route[self._outcomes :]
        self._outcomes = len(self._route)
        happened = sum((each.happenings for each in outcomes), Happenings())
        earlier, self._early = self._early, Happenings()
        if not outcomes:  # signing in and checking leave their requests to the next action
            happened = self._early = self._pending()
        happened = _without(earlier, happened)
        step = step_of(line, [text], session.page, outcomes, happened, session.browser.access)
        self._steps.append(step)
        return step

    def _pending(self) -> Happenings:
        try:
            self._session.put_back(happened := self._session.happenings())
        except BrowserFault:
            return Happenings()
        return happened

    def write(self, path: Path, title: str, rest: Sequence[tuple[int, str]]) -> Path | None:
        """After `failed`. `rest` are the steps that were not run. None if the folder takes none."""
        from rlbdd.bdd.trace.page import template  # a replay that passes does without Jinja

        access = self._session.browser.access
        unrun = [TraceStep(line, [discreet(text, access)], was_run=False) for line, text in rest]
        episode = TraceEpisode(1, "", self._steps + unrun, len(self._steps) - 1)
        pictures = {key: it for key, whole in self._pictures.items() if (it := small(whole))}
        page = template("replay").render(
            title=access.hide(title), trace=Trace([episode], pictures=pictures)
        )
        try:
            return write_whole(path, page)
        except OSError:
            return None


def _without(earlier: Happenings, happened: Happenings) -> Happenings:
    """By identity, since a page may well send the same request twice."""
    known = {id(each) for each in (*earlier.requests, *earlier.exceptions, *earlier.failed)}
    return Happenings(
        requests=tuple(each for each in happened.requests if id(each) not in known),
        exceptions=tuple(each for each in happened.exceptions if id(each) not in known),
        blocked=happened.blocked,
        failed=tuple(each for each in happened.failed if id(each) not in known),
        downloads=happened.downloads,
    )
