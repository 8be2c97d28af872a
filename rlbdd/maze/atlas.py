"""What the walks for one goal can teach the maze of another."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.urls import place
from rlbdd.core.packing import Arrays
from rlbdd.defects.trails import Trail
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import ENTERING, Way
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.commits import commits, only_looks
from rlbdd.goal.judging.kinds import about_texts, topic_scores
from rlbdd.goal.values import Values
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import folded
from rlbdd.maze.walk import Walk

_MOST_PAGES = 200  # each is kept whole, and is ranked anew for every goal
_OF_ONE_GOAL = 0.1  # of what it has changed in the weights; all of it would fit them to that goal


def looks_of(page: Page) -> int:
    return hash((place(page.url), *(folded(each.name) for each in page.elements)))


def is_anothers_form(page: Page, evidence: Evidence) -> bool:
    """Any form takes a goal's values, so would draw the search, even of the wrong record."""
    records = [status for value, status in evidence.statuses.items() if value.identifies]
    is_its_kind = max(topic_scores(evidence.part, about_texts(page)), default=0) > 0
    is_its_own = is_its_kind and (evidence.part.creates or all(records))
    typed = (each for each in page.fields if each.role == "textbox" and each.editable)
    return not is_its_own and any(kind_of(each) != "search" for each in typed)


def is_a_deed(effect: Effect) -> bool:
    """It has stored something, or would have. The POST of a control that only looks does not."""
    is_a_question = only_looks(effect) and all(it.method == "POST" for it in effect.writes)
    return bool(effect.dropped) or (commits(effect) and not is_a_question)


def _by_clicks_alone(route: Route) -> Iterator[Outcome]:
    """Without what was entered, and what that has brought up, as far as a link leads on."""
    yield (last := replace(route[0], happenings=Happenings()))
    is_entering, way = False, Way()
    for outcome in (each for each in route[1:] if not each.error):
        control, effect, way = outcome.element, Effect(way, outcome), way.then(outcome)
        is_a_link = control and control.href and outcome.moved
        is_entering |= outcome.action.kind in (*ENTERING, "find", "hit")
        if is_a_deed(effect) or (is_entering and commits(effect)):
            return
        if not is_entering or (is_a_link and twin_on(last.after, control)):
            is_entering = False
            yield (last := replace(outcome, before=last.after, happenings=Happenings()))


def twin_on(page: Page, control: Element | None) -> Element | None:
    """The same control on another visit."""
    own = control and (control.role, control.name, control.href, control.row[:1])
    return next(
        (it for it in page.elements if (it.role, it.name, it.href, it.row[:1]) == own), None
    )


def _still_true(route: Route, today: Mapping[str, Page]) -> Route:
    """As far as each page that has been seen again still has the control that leads on."""
    for at, outcome in enumerate(route[1:], 1):
        is_as_opened = at == 1 or route[at - 1].moved
        page, control = today.get(outcome.before.url), outcome.element
        if page and is_as_opened and control and not twin_on(page, control):
            return route[:at]
    return route


class Atlas:
    """The ways by clicks alone. What was typed belongs to its own goal."""

    def __init__(self) -> None:
        self.routes: list[tuple[str, Route]] = []  # each with its start point, the newest first
        self.values: Values | None = None  # which fields are needed, and what they refuse
        self.weights: Arrays = {}
        self.known_routes: dict[str, Trail] = {}  # whole, with their entries, by their sentences

    def note(self, walk: Walk) -> None:
        if walk.is_jump:
            return
        walked = list(_by_clicks_alone(walk.route))
        today = {each.after.url: each.after for each in walked if each.moved}
        older = ((start, _still_true(route, today)) for start, route in self.routes)
        self._keep([(walk.start, walked), *older])

    def add(self, routes: Iterable[Route]) -> None:
        """Each is by clicks alone, and begins with its arrival."""
        self._keep([*((each[0].action.text, each) for each in routes), *self.routes])

    def _keep(self, routes: Iterable[tuple[str, Route]]) -> None:
        """Each as far as it shows a page that no earlier one has."""
        seen, kept = set[int](), list[tuple[str, Route]]()
        for start, route in routes:
            pages = [looks_of(each.after) for each in route]
            end = max(
                (at + 1 for at, it in enumerate(pages) if it not in {*seen, *pages[:at]}), default=0
            )
            seen.update(pages)
            kept += [(start, route[:end])] * (end > 0 and len(seen) <= _MOST_PAGES)
        self.routes = kept

    def learn(self, before: Arrays, after: Arrays) -> None:
        """From a run that has reached its goal: its first weights, and its last."""
        moved = {it: before[it] + _OF_ONE_GOAL * (after[it] - before[it]) for it in before}
        self.weights = moved or self.weights
