"""The ceiling: follows the task's written route, once."""

from rlbdd.agents.base import Agent, Brief, Observation, Stop
from rlbdd.browser.actions import Action
from rlbdd.core.errors import UsageError


class ScriptedAgent(Agent):
    reads_features = False
    follows_route = True

    def __init__(self, brief: Brief) -> None:
        if not brief.route:
            raise UsageError("The task has no written route: add a `route`, or use agent=dqn.")
        super().__init__(brief)
        self._steps = iter(brief.route)

    def act(self, observation: Observation, greedy: bool = False) -> Action | Stop:
        return next(self._steps, Stop.RUN)
