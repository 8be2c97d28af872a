"""Turns a survey and the goals that were worded for it into training examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rlbdd.agents.learner import Learner
from rlbdd.browser.guards import Guards
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.session import Session
from rlbdd.browser.urls import origin
from rlbdd.encoders.base import Encoder
from rlbdd.goal.parser import parse
from rlbdd.goal.task import Endpoint, Task
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import Reward
from rlbdd.sites import Site
from rlbdd.sites.recorded.playback import RecordedBrowser
from rlbdd.training.examples import Example
from rlbdd.training.hindsight.goals import WordedGoal
from rlbdd.training.hindsight.near_misses import Trial, trials_of, ways_to_pages
from rlbdd.training.hindsight.routes import Target, target_of
from rlbdd.training.hindsight.sheet import named_pages
from rlbdd.training.hindsight.survey import Survey
from rlbdd.training.hindsight.teacher import Teacher


@dataclass
class Hindsight:
    survey: Survey
    learner: Learner  # whose wrong turns are taken
    encoder: Encoder
    rng: np.random.Generator

    def teacher(self, sentence: str, url: str) -> Teacher:
        """On a site with no reset, where the judge holds most back."""
        entrance = Entrance(Session(RecordedBrowser()), Site("survey", origin(url)))
        task, guards = Task(goal=sentence, until=Endpoint()), Guards(url, sentence)
        maze = Maze(entrance, task, self.encoder, Reward({}), guards)
        return Teacher(maze, self.learner.scores, self.rng)

    def of_routes(self) -> Iterator[list[Example]]:
        for sentence, route in self.survey.routes:
            yield list(self.teacher(sentence, route[0].after.url).along(route))

    def targets(self, goals: Sequence[WordedGoal]) -> list[tuple[str, Target]]:
        """Each with its sentence. A goal whose page or controls the survey lacks is left out."""
        pages, found = named_pages(self.survey), []
        for goal in (each for each in goals if each.page in pages):
            if target := target_of(goal, pages[goal.page][0], self.survey, self.rng):
                found.append((goal.sentence, target))
        return found

    @cached_property
    def _ways(self) -> list[list[Outcome]]:
        return ways_to_pages(self.survey)

    def of_goal(self, sentence: str, target: Target) -> list[Example]:
        return list(self.teacher(sentence, self.survey.pages[0].url).toward(target, self.survey))

    def near_misses(self, sentence: str, target: Target) -> list[Trial]:
        return list(trials_of(parse(sentence), target, self._ways, self.rng))
