"""The oracles, as a listener of the run loop."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rlbdd.defects.base import Symptom
from rlbdd.defects.panel import Panel
from rlbdd.defects.trails import Trails
from rlbdd.maze.env import Maze
from rlbdd.maze.walk import Walk
from rlbdd.run.hunt.sights import Sights
from rlbdd.run.loop import Episode, Stepped

_MOST_REWARDED = 3  # in an episode: a message with random letters is new every time


@dataclass
class Sightings:
    """What the oracles have seen in one episode."""

    at: dict[int, list[Symptom]] = field(default_factory=dict)  # by index in the walk's route
    alibis: set[str] = field(default_factory=set)


class Watcher:
    def __init__(self, panel: Panel, trails: Trails) -> None:
        self.panel, self.trails = panel, trails
        self.sights = Sights()  # of a hunt, to propose goals from
        self._begin()

    def _begin(self) -> None:
        self._seen, self._watched = Sightings(), 0
        self._causes: set[str] = set()
        self._rewarded = 0

    def step(self, event: Stepped) -> None:
        """Adds the causes that are new to the episode to the event's change, to be rewarded."""
        maze = event.maze
        self.trails.all_by_clicks = maze.entrance.has_a_lobby
        new = {f"{it.kind} {it.cause}" for it in self._watch(maze.walk) if not it.doubt}
        new -= self._causes
        self._causes |= new
        if event.change:  # what the start page does by itself is no action's doing
            symptoms = tuple(sorted(new)[: _MOST_REWARDED - self._rewarded])
            self._rewarded += len(symptoms)
            maze.graph.symptoms.update(symptoms)
            event.change = replace(event.change, symptoms=symptoms)

    def inspect(self, maze: Maze) -> None:
        """Have the oracles that cost much look at the page as it is now."""
        seen = self.panel.inspect(maze.entrance.session)
        self._seen.at.setdefault(len(maze.walk.route) - 1, []).extend(seen)

    def end(self, episode: Episode) -> Sightings:
        if episode.walk:  # a fault may have cut a decision short, after some of its actions
            self._watch(episode.walk)
            if not episode.walk.evidence.goal.sentence:
                self.sights.note(episode.walk.route)
        seen = self._seen
        self._begin()
        return seen

    def _watch(self, walk: Walk) -> Iterable[Symptom]:
        found = []
        for index in range(self._watched, len(walk.route)):
            route = walk.route[: index + 1]
            if seen := self.panel.watch(route):
                self._seen.at[index] = seen
                found += seen
            self._seen.alibis.update(self.panel.alibis(route))
            if not walk.evidence.goal.sentence:  # a goal's episodes reset the site's records
                self.trails.learn(route)
        self._watched = len(walk.route)
        return found
