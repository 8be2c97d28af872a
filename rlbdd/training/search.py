"""One instance of a task: search until the goal is reached, then shrink the route."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rlbdd.agents.base import Agent
from rlbdd.agents.batches import Features
from rlbdd.browser.urls import place
from rlbdd.core.shrinking import cut_stretches
from rlbdd.goal.progress import Status
from rlbdd.maze.env import Maze
from rlbdd.maze.scores import Tries
from rlbdd.run.loop import Episode, Loop
from rlbdd.training.guides import Follower


class Visited(NamedTuple):
    """A page, as the agent was shown it."""

    node: str
    place: str
    seen: Features  # with the heuristic score for a prior: a search corrects that
    keys: tuple[str, ...]
    leads_to: tuple[str, ...]  # for each candidate, the address that it opens, if any
    is_fresh: tuple[bool, ...]  # and whether the episode has yet to take it on this page
    statuses: tuple[Status, ...]
    has_begun: bool  # something has been entered or written
    looks_right: bool  # it is on topic, and has the sentence's fields or work in hand

    @classmethod
    def of(cls, maze: Maze) -> "Visited":
        view, observation = maze.view, maze.observation
        has_begun = view.edited or bool(maze.walk.evidence.writes)
        has_fields = any(each.leaves_goal_form or each.extends_form for each in view.traits)
        return cls(
            view.node,
            place(view.page.url),
            Features.of(observation | {"prior": observation["promise"]}),
            tuple(each.key for each in view.candidates),
            tuple("" if it.address.endswith("#") else it.address for it in view.candidates),
            tuple(not (each.tried_here or each.tried_on_page) for each in view.traits),
            view.statuses,
            has_begun,
            view.on_topic and (view.edited or has_fields),
        )


class Decision(NamedTuple):
    met: Visited
    key: str  # of the candidate that was taken


@dataclass
class InstanceSearch:
    loop: Loop
    failed: list[Visited] = field(default_factory=list)  # where the agent chose, in failed episodes
    found: list[Decision] = field(default_factory=list)  # the episode that succeeded
    route: list[Decision] = field(default_factory=list)  # the same, shrunk
    actions: int = 0  # shrinking included
    actions_to_goal: int | None = None  # None unless the first agent reached it

    def run(self, helper: Agent) -> "InstanceSearch":
        self.found = self._until_success(self.loop, self.failed)
        if self.found:
            self.actions_to_goal = self.actions
        else:
            self.found = self._until_success(self._going_on(helper), [])
        self.route = self._shrunk()
        return self

    def _going_on(self, agent: Agent) -> Loop:
        """A first episode would forget the graph, and what the forms have taught."""
        return replace(self.loop, agent=agent, episodes_before=1)

    def _until_success(self, loop: Loop, failed: list[Visited]) -> list[Decision]:
        pages: list[Visited] = []
        for event in loop:
            if not isinstance(event, Episode):
                pages.append(Visited.of(loop.maze))
                continue
            self.actions += event.actions
            if event.succeeded and event.walk:
                return list(map(Decision, pages, event.walk.keys))
            failed += pages[event.forced :]
            pages = []
        return []

    def _shrunk(self) -> list[Decision]:
        """Empty if the budget runs out, since what is left may still be full of detours."""
        most = self.actions + 2 * self.loop.budget

        def trial(keys: Sequence[str]) -> list[Decision]:
            self.loop.maze.graph.tries = Tries()  # as on a first visit
            loop = replace(self._going_on(Follower(keys)), greedy=True, budget=most)
            return self._until_success(loop, [])

        route, is_finished = cut_stretches(
            self.found, lambda each: each.key, _cuts, trial, lambda _: self.actions > most
        )
        return route if is_finished else []


def _cuts(route: list[Decision], start: int) -> Iterator[int]:
    """Where a cut from `start` might end, the farthest first: that step was on offer before it."""
    here = route[start].met
    for end in range(len(route) - 1, start, -1):
        there, key = route[end]
        pairs = zip(here.statuses, there.statuses, strict=True)
        enters_a_value = any(early < Status.HELD <= late for early, late in pairs)
        if key in here.keys and not (enters_a_value and here.place == there.place):
            yield end
