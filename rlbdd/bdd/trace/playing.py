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
    def __init__(self, session: Session, route: Route, pictures: dict[str, bytes]) -> None:
        """`route` is the player's, which grows. One browser's scenarios share their `pictures`."""
        self._session, self._route, self._camera = session, route, Camera()
        self._steps: list[TraceStep] = []
        self._pictures = pictures
        self._outcomes = 0  # that have been noted
        self._early = Happenings()  # noted before they became part of an outcome

    def passed(self, line: int, text: str) -> None:
        step = self._note(line, text)
        step.picture = looks = looks_of(self._session.page)
        known = self._pictures.pop(looks, None)
        self._pictures[looks] = known or self._camera.picture(self._session.browser)
        if len(self._pictures) > _MOST_PICTURES:
            del self._pictures[next(iter(self._pictures))]

    def failed(
        self, title: str, due: Sequence[tuple[int, str]], cause: str, picture: Path | None, to: Path
    ) -> Path | None:
        """Writes the trace, and gives its file. None if the folder takes no file.

        `due` has the line and text of the step that failed, and of those after it.
        """
        from rlbdd.bdd.trace.page import template  # a replay that passes does without Jinja

        access, step = self._session.browser.access, self._note(*due[0])
        step.picture = _AT_THE_FAILURE
        step.troubles.insert(0, discreet(cause, access))
        unrun = [TraceStep(line, [discreet(it, access)], was_run=False) for line, it in due[1:]]
        episode = TraceEpisode(1, "", self._steps + unrun, len(self._steps) - 1)
        try:
            taken = {it.picture: self._pictures.get(it.picture, b"") for it in self._steps}
            taken[_AT_THE_FAILURE] = picture.read_bytes() if picture else b""
            pictures = {key: it for key, whole in taken.items() if (it := small(whole))}
            trace = Trace([episode], pictures=pictures)
            page = template("replay").render(title=discreet(title, access), trace=trace)
            return write_whole(to.with_suffix(".html"), page)
        except OSError:
            return None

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
