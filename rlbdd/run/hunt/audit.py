"""The audit: a close look at each state when it is first met, and a pass of trials afterwards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from rlbdd.agents.backtrack import Standing
from rlbdd.agents.base import Agent, Brief, Observation, Stop
from rlbdd.browser.actions import Action
from rlbdd.defects.probes.base import EpisodeView, Probe, Trial
from rlbdd.defects.trails import Trails
from rlbdd.encoders.base import NoFeatures
from rlbdd.maze.env import Maze
from rlbdd.maze.ways import Way
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Episode, Loop, Stepped

ENDING = "audit"
_FIRST_RANKS = 3
_RECORDS_OF_A_STATE, _STATES_OF_A_PAGE = 40, 25


def _view_of(maze: Maze, trails: Trails) -> EpisodeView:
    site, graph = maze.entrance.site, maze.graph
    return EpisodeView(
        route=maze.walk.route,
        read=lambda: maze.view.page,
        is_trial=maze.auditing,
        trails=trails,
        values=maze.values,
        guards=maze.guards,
        site_url=site.url,
        user=site.user,
        lists=graph.lists,
        page_at=graph.page_at,
    )


def _actions(trial: Trial, maze: Maze, trails: Trails) -> Iterator[Action]:
    """A generator, so that it looks at the maze only once the trial's episode has begun."""
    yield from trial.actions(_view_of(maze, trails))


class _Auditor(Agent):
    """Does one trial."""

    follows_route = True

    def __init__(self, trial: Trial, maze: Maze, trails: Trails) -> None:
        super().__init__(Brief(NoFeatures(), 0))
        self._start, self._actions = trial.trail.start, _actions(trial, maze, trails)

    def way_back(self, standing: Standing) -> Way:
        return Way(self._start, (), 0)

    def act(self, observation: Observation, greedy: bool = False) -> Action | Stop:
        return next(self._actions, Stop.EPISODE)


@dataclass
class Audit:
    probes: Sequence[Probe]
    trials: int = 0
    _inspected: set[tuple[str, str, str]] = field(default_factory=set)
    _inspections: Counter[str] = field(default_factory=Counter)
    _spent: Counter[int] = field(default_factory=Counter)  # actions, by probe

    def look(self, maze: Maze, watcher: Watcher) -> None:
        """Call after every reset and step. It does nothing that costs an action."""
        page, state = maze.view.page, maze.view.state
        # Records that share a state still differ in their text, and a theme in its colours.
        key = (state, page.url.partition("#")[0], page.clues.ground)
        is_due = (
            self._inspections[state] < _RECORDS_OF_A_STATE
            and self._inspections[key[1]] < _STATES_OF_A_PAGE
        )
        if is_due and key not in self._inspected:
            self._inspected.add(key)
            self._inspections.update(key[:2])
            watcher.inspect(maze)
        episode = _view_of(maze, watcher.trails)
        for probe in self.probes:
            probe.gather(episode)

    @property
    def left(self) -> int:
        return sum(probe.left for probe in self.probes)

    def _next(self, thorough: bool) -> tuple[int, Trial] | None:
        """Probes whose next trials rank alike share the budget evenly."""
        ranks = [(probe.rank, self._spent[n], n) for n, probe in enumerate(self.probes)]
        due = [it for it in ranks if it[0] is not None and (thorough or it[0] <= _FIRST_RANKS)]
        _, _, index = min(due, default=(0, 0, None))
        return None if index is None else (index, self.probes[index].next_trial())

    def trial_pass(
        self, loop: Loop, trails: Trails, thorough: bool, end: int
    ) -> Iterator[Stepped | Episode]:
        """Goes on from `loop`'s counts, and begins no trial once the run has `end` actions."""
        loop.maze.auditing = True
        try:
            while (
                loop.actions_before + 1 < end
                and not loop.stopped()
                and (due := self._next(thorough))
            ):
                self.trials += 1
                auditor = _Auditor(due[1], loop.maze, trails)
                for event in replace(loop, agent=auditor, check=None):
                    if isinstance(event, Episode):
                        self._spent[due[0]] += event.actions
                        event.ending = (
                            event.ending if event.ending in ("fault", "budget") else ENDING
                        )
                        loop = replace(
                            loop, episodes_before=event.number, actions_before=event.ended_at
                        )
                    yield event
        finally:
            loop.maze.auditing = False
