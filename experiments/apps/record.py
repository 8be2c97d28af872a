"""Records an application: its tasks' routes, near misses of them, and a crawl of all the rest.

Run from a clone's root: python -m experiments.apps.record SITE
"""

import argparse
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from experiments.apps.near_misses import near_misses
from experiments.apps.tasks import plans_of, split_of
from rlbdd.agents.base import Brief
from rlbdd.agents.heuristic import Heuristic
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import phrase
from rlbdd.browser.actions import Action
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.guards import OnlyTheOrigin
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.session import Session
from rlbdd.core.console import counted, say
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.task import Endpoint, Task
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import Reward
from rlbdd.run.data_checks import DataCheck
from rlbdd.run.loop import Episode, Loop
from rlbdd.run.plan import Plan
from rlbdd.run.preflight import build_access
from rlbdd.sites.recorded.recorder import Recorder
from rlbdd.sites.recorded.recording import FRESH_DATA, Attempt, Recording, recording_of

_PATIENCE, _PATIENCE_OFF_THE_ROUTE = 15.0, 1.0


@dataclass
class Tour:
    browser: Recorder
    entrance: Entrance

    def attempts(self, plans: Sequence[Plan]) -> None:
        for plan in plans:
            name, task = plan.names["task"], plan.task
            route = self._attempt(name, task, "route", read_route(task.route))
            if not route or not self.browser.recording.attempts[-1].passes:
                raise UsageError(f"The route of {name} fails: see experiments.apps.verify.")
            makers = (each.task for each in plans if _tables(each.task, "added") & _tables(task))
            making = next((read_route(each.route) for each in makers), [])
            for manner, actions in near_misses(route, making):
                self._attempt(name, task, manner, actions)

    def _attempt(self, name: str, task: Task, manner: str, actions: Sequence[Action]) -> Route:
        """One that breaks off is no attempt, though its pages are kept."""
        self.entrance.enter(None)
        self.browser.arrived()
        verdict = DataCheck(self.entrance.site, self.entrance.session, task.check or {}).begin()
        route = self._play(actions, _PATIENCE if manner == "route" else _PATIENCE_OFF_THE_ROUTE)
        if route:
            found, steps = verdict(), [phrase(each.action) for each in route]
            self.browser.recording.attempts.append(
                Attempt(name, manner, steps, found.has_deed, found.passes)
            )
            self._reload()
        return route

    def _play(self, actions: Sequence[Action], patience: float) -> Route:
        session, route = self.entrance.session, list[Outcome]()
        for action in actions:
            route.append(session.perform(action, patience, strictly=True))
            if route[-1].error:
                return []
        session.await_writes(not any(each.writes for each in route[-1:]))
        session.happenings()
        return route

    def _reload(self) -> None:
        self.browser.finish()
        if self.browser.world != FRESH_DATA:
            self.entrance.session.perform(Action("reload"))

    def crawl(self, plan: Plan, budget: int) -> None:
        """Each episode begins on fresh data. Each write is then made again, with a reload."""
        browser, site = self.browser, self.entrance.site
        task, guards = Task(goal="", until=Endpoint()), OnlyTheOrigin(site.url)
        maze = Maze(self.entrance, task, NoFeatures(), Reward({}), guards)
        agent, writes = Heuristic(Brief(NoFeatures(), 0)), list[tuple[str, list[Action]]]()
        for event in Loop(maze, agent, budget, plan.settings.episode, 0, None, lambda: False):
            if not isinstance(event, Episode):
                keys = [each.key for each in maze.view.candidates]
                browser.recording.candidates.setdefault(browser.page_id, keys)
                world = browser.world
                browser.finish()
                if browser.world != world:
                    done = [each.action for each in maze.walk.outcomes if not each.error]
                    writes.append((maze.walk.start, done))
            elif browser.world != FRESH_DATA or event.fault:
                self.entrance.session.clear()
                site.reset()
        for start, actions in writes:
            try:
                self.entrance.enter(None)
                self.entrance.session.visit(urljoin(site.url, start))
                if self._play(actions, _PATIENCE_OFF_THE_ROUTE):
                    self._reload()
            except (BrowserFault, LoadFailed):
                browser.close()


def _tables(task: Task, kind: str = "changed") -> set[str]:
    """That of the first change that its check asks for, if it is of this kind."""
    return {each[kind] for each in (task.check or {})["changes"][:1] if kind in each}


def record(plans: Sequence[Plan], budget: int) -> Recording:
    with plans[0].site as site, closing(Recorder(site)) as browser:
        browser.access, browser.guards = build_access(site, plans[0]), OnlyTheOrigin(site.url)
        tour = Tour(browser, Entrance(Session(browser), site))
        tour.attempts(plans)
        tour.entrance.enter(None)
        tour.crawl(plans[0], budget)
        browser.finish()
    return browser.recording


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("--budget", type=int, default=1500, help="actions for the crawl")
    parser.add_argument("--out", type=Path, help="default: the cache folder")
    options = parser.parse_args()
    try:
        if split_of(options.site) == "sealed":
            raise UsageError(f"{options.site} is sealed: record one of train or dev.")
        recording = record(plans_of(options.site), options.budget)
        recording.save(out := options.out or recording_of(options.site))
    except UsageError as error:
        parser.error(str(error))
    counts = {
        "page": len(recording.pages),
        "gesture": len(recording.gestures),
        "write": sum(bool(each.stored) for each in recording.gestures),
        "attempt": len(recording.attempts),
    }
    say(f"{out}: {', '.join(counted(count, noun) for noun, count in counts.items())}")


if __name__ == "__main__":
    main()
