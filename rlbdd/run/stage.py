"""A started site and its browser, on which one task after another may be run."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urljoin

from rlbdd.agents.base import Agent
from rlbdd.browser.guards import Guards
from rlbdd.config.settings import Settings
from rlbdd.encoders.base import Encoder
from rlbdd.goal.task import Instance, Task
from rlbdd.maze.atlas import Atlas
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import Reward
from rlbdd.run.data_checks import CommandCheck, DataCheck
from rlbdd.run.loop import Loop


@dataclass
class Stage:
    entrance: Entrance
    settings: Settings
    encoder: Encoder
    reward: Reward

    def instance_of(self, task: Task, instance: Instance) -> Task:
        site, session = self.entrance.site, self.entrance.session

        def read(path: str) -> str:
            session.clear()
            return session.open(urljoin(site.url, path)).text

        session.browser.guards = session.browser.guards or self._guards(task)
        return site.instance_of(task, instance, read)

    def _guards(self, task: Task) -> Guards:
        url, limits = self.entrance.site.url, self.settings.guards
        return Guards(url, task.goal, limits.allow, limits.avoid, limits.read_only, limits.requests)

    def loop(
        self,
        task: Task,
        agent: Agent,
        atlas: Atlas | None = None,
        stopped: Callable[[], bool] = lambda: False,
    ) -> Loop:
        """In a new maze. The browser now serves this task, and no earlier loop's."""
        settings, entrance = self.settings, self.entrance
        parts = self.encoder, self.reward, self._guards(task), settings.max_candidates
        check = (
            None if task.check is None else DataCheck(entrance.site, entrance.session, task.check)
        )
        if settings.verify:
            check = CommandCheck(entrance.site, entrance.session, settings.verify)
        # A written route is the user's own word on what may be changed.
        entrance.is_disposable = settings.guards.disposable or agent.follows_route
        entrance.is_verified = bool(settings.verify)
        return Loop(
            maze=Maze(entrance, task, *parts, atlas),
            agent=agent,
            budget=settings.budget,
            limits=settings.episode,
            seed=settings.seed,
            check=check,
            stopped=stopped,
            greedy=settings.greedy,
        )
