"""One moment of an episode, with all that encoders and rewards may know of it."""

from collections.abc import Callable
from dataclasses import dataclass

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page, Screen
from rlbdd.goal.progress import Status
from rlbdd.goal.requirements import Part
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.scores import Lead
from rlbdd.maze.traits import Traits


@dataclass(frozen=True)
class View:
    page: Page
    goal: Part  # the one that is due
    state: str
    node: str
    statuses: tuple[Status, ...]  # of the sentence's values, in order
    progress: float
    deeds: int  # writes that had to do with the goal
    edited: bool  # something was entered on this page and not sent yet
    candidates: tuple[Candidate, ...]
    traits: tuple[Traits, ...]  # one for each candidate
    screen: Callable[[], Screen]  # takes a screenshot, so call it before the next step
    on_topic: bool = False
    last: Outcome | None = None  # what led here, if this is not the start
    came_from: str = ""  # the node before this one
    came_by: str = ""  # the key of the candidate that was taken there
    parts_done: int = 0
    leads: tuple[Lead, ...] = ()  # one for each candidate

    def index_of(self, key: str) -> int | None:
        return next((i for i, each in enumerate(self.candidates) if each.key == key), None)
