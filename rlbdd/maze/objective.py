"""What the maze is walked for: `reach.ReachGoal` or `cover.CoverSite`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.placement import Placement
from rlbdd.goal.requirements import Goal
from rlbdd.goal.task import Task
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.graph import Graph
from rlbdd.maze.scores import Lead
from rlbdd.maze.traits import Traits
from rlbdd.maze.view import View
from rlbdd.maze.walk import Walk
from rlbdd.maze.ways import Way

Offers = Sequence[tuple[Candidate, Traits]]
Returns = Counter[str | float]  # how often an agent has gone back to each thing


class Arrival(NamedTuple):
    page: Page
    is_jump: bool = False  # at no start point of the task


class Objective:
    """How an episode begins and is judged, what a candidate is worth, and where to go back to."""

    judge = Evidence  # says when an episode ends
    leaves_out_refused = False  # whether a form is sent again without a field that it refused

    def __init__(self, task: Task, goal: Goal, graph: Graph) -> None:
        self.task, self.goal, self.graph = task, goal, graph
        self.placement = Placement(goal)

    def enter(self, entrance: Entrance, start: str | None, is_untouched: bool) -> Arrival:
        """Begin an episode. `is_untouched` says that the last one wrote nothing."""
        raise NotImplementedError

    def leads(self, offers: Offers, walk: Walk, page: Page, node: str) -> list[Lead]:
        """For each candidate of the page: its prior, and the names that its tries count under."""
        raise NotImplementedError

    def frontier(
        self, rng: np.random.Generator, returns: Returns, corrections: Mapping[str, float]
    ) -> Way | None:
        """The way to the known state that is best to go on from. It counts it in `returns`."""
        raise NotImplementedError

    def note_page(self, page: Page) -> None:
        """Called before the page's state is named."""

    def note_visit(self, view: View, leads: tuple[Lead, ...]) -> None:
        """Called once the graph has the view's node."""

    def note_effect(self, lead: Lead, traits: Traits, outcome: Outcome) -> None:
        """Called after a candidate that took one action."""

    def has_work(self, leads: Sequence[Lead]) -> bool | None:
        """Whether a page with these is worth staying on. None if only the agent can say."""
        return None

    @property
    def has_major_work(self) -> bool:
        """Whether exploring should go on before the audit's lesser trials."""
        return True

    @property
    def is_exhausted(self) -> bool:
        """Whether a further episode could add nothing."""
        return False
