"""What the walks for one goal can teach the maze of another."""

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.outcome import Route
from rlbdd.browser.page import Page
from rlbdd.browser.urls import place
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.fields import kind_of
from rlbdd.goal.judging.kinds import about_texts, topic_scores
from rlbdd.goal.values import Values
from rlbdd.language.words import folded
from rlbdd.maze.walk import Walk

_MOST_PAGES = 600  # each is kept whole, and is ranked anew for every goal


def _looks(page: Page) -> int:
    return hash((place(page.url), *(folded(each.name) for each in page.elements)))


def is_anothers_form(page: Page, evidence: Evidence) -> bool:
    """Any form takes a goal's values, so would draw the search, even of the wrong record."""
    records = [status for value, status in evidence.statuses.items() if value.identifies]
    is_its_kind = max(topic_scores(evidence.part, about_texts(page)), default=0) > 0
    is_its_own = is_its_kind and (evidence.part.creates or all(records))
    typed = (each for each in page.fields if each.role == "textbox" and each.editable)
    return not is_its_own and any(kind_of(each) != "search" for each in typed)


class Atlas:
    """The ways by clicks alone. What was typed belongs to its own goal."""

    def __init__(self) -> None:
        self.routes: list[tuple[str, Route]] = []  # each with its start point
        self.values: Values | None = None  # which fields are needed, and what they refuse
        self._seen: set[int] = set()

    def note(self, walk: Walk) -> None:
        end, is_new = 0, False
        for index, outcome in enumerate(walk.route):
            if index and (outcome.writes or outcome.action.kind in ENTRIES):
                break
            if (looks := _looks(outcome.after)) not in self._seen:
                self._seen.add(looks)
                end, is_new = index + 1, True
        has_room = sum(len(route) for _, route in self.routes) + end <= _MOST_PAGES
        if is_new and has_room and not walk.is_jump:
            self.routes.append((walk.start, walk.route[:end]))
