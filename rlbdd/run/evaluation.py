"""Unaided tries: from an empty maze, with no backtracking and no learning."""

from dataclasses import replace
from typing import Any

from rlbdd.core.console import counted, say, warn
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.goal.task import Instance
from rlbdd.run.exploring import Exploration
from rlbdd.run.loop import Episode, Loop
from rlbdd.run.stage import Stage

_INSTANCES_OF_A_SEED = 100_000


def _tried(loop: Loop) -> Episode | None:
    budget = 10 * loop.limits.limit
    greedy = replace(loop, greedy=True, budget=budget, episodes_before=0, actions_before=0)
    try:
        episodes = [event for event in greedy if isinstance(event, Episode)]
    except (BrowserFault, UsageError) as error:
        warn(f"The greedy policy could not be evaluated: {error}")
        return None
    return episodes[-1] if episodes else None


def greedy_try(run: Exploration) -> dict[str, Any] | None:
    settings, loop = run.settings, run.loop
    wanted = settings.evaluate and loop.maze.task.goal and not (settings.first or settings.greedy)
    if not (wanted and loop.agent.has_policy) or loop.stopped():
        return None
    if not loop.maze.steward.is_free and any(each.changes_data for each in loop.maze.goal.parts):
        return None  # it would do the deed once more
    if not (episode := _tried(replace(loop, maze=loop.maze.blank()))):
        return None
    if episode.succeeded and episode.walk and run.findings.succeeded:
        run.findings.successes.add(episode.walk)
    return {
        "goal_reached": episode.succeeded,
        "verified": episode.verified,
        "actions": episode.actions,
    }


def tries_of_instances(run: Exploration, stage: Stage) -> list[dict[str, Any]]:
    """One on each of `instances` unseen ones. The run's own maze is of no use afterwards."""
    settings, loop, tries = run.settings, run.loop, []
    if settings.instances:
        say(f"Trying {counted(settings.instances, 'new instance')} of the task...")
    for number in range(settings.instances):
        if loop.stopped():
            break
        instance = Instance(settings.seed * _INSTANCES_OF_A_SEED + number, unseen=True)
        task = stage.instance_of(loop.maze.task, instance)
        episode = _tried(stage.loop(task, loop.agent, stopped=loop.stopped))
        solved, actions = bool(episode and episode.succeeded), episode and episode.actions
        tries.append({"goal": task.goal, "solved": solved, "actions": actions})
    return tries
