"""What is measured of one run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from rlbdd.analysis.rows import Defect, EpisodeRow, PlaceRow, RouteStep, RunRow

MEASURES = {
    "goal_reached": "Goal reached",
    "actions_to_goal": "Actions to the goal",
    "success_rate": "Success rate",
    "reward": "Reward per episode",
    "episode_length": "Episode length",
    "states": "States",
    "pages": "Pages",
    "elements": "Elements",
    "defects": "Defects",
    "goal_reached_in_time": "Goal reached at equal time",
    "seconds_to_goal": "Seconds to the goal",
    "states_in_time": "States at equal time",
}
SHARES_OF_RUNS = ("goal_reached", "goal_reached_in_time")
PER_EPISODE = ("success_rate", "reward", "episode_length")
COVERAGE = ("states", "pages", "elements")
AT_EQUAL_TIME = ("goal_reached_in_time", "seconds_to_goal", "states_in_time")


@dataclass(frozen=True)
class Finished:
    """A run that counts, with its rows from every table."""

    row: RunRow
    episodes: Sequence[EpisodeRow]
    defects: Sequence[Defect]
    places: Sequence[PlaceRow]
    routes: Sequence[RouteStep]

    @property
    def actions(self) -> int:
        return self.row.actions or 0

    @property
    def seconds(self) -> float:
        return sum(each.seconds for each in self.episodes)

    def stopped_before(self, budget: int) -> bool:
        """The budget also ends a run whose next action, or next episode, would not fit."""
        ran_out = bool(self.episodes) and self.episodes[-1].ending == "budget"
        return self.actions + 1 < budget and not ran_out

    def episodes_within(self, budget: int) -> list[EpisodeRow]:
        return [each for each in self.episodes if each.total_actions <= budget]

    def defects_within(self, budget: int) -> list[int]:
        """When each was found."""
        whole = self.actions <= budget
        return [each.found_at for each in self.defects if whole or each.found_at <= budget]

    def at_equal_actions(self, budget: int) -> dict[str, float | None]:
        episodes, to_goal = self.episodes_within(budget), self.row.actions_to_goal
        values: dict[str, float | None] = {
            "goal_reached": to_goal is not None and to_goal <= budget,
            "actions_to_goal": budget if to_goal is None else min(to_goal, budget),
            "defects": len(self.defects_within(budget)),
        }
        if episodes:
            values["success_rate"] = fmean([each.success for each in episodes])
            values["reward"] = fmean([each.reward for each in episodes])
            values["episode_length"] = fmean([each.actions for each in episodes])
        for name in COVERAGE:
            whole = self.actions <= budget
            values[name] = getattr(self.row, name) if whole else self._covered(name, episodes)
        return values

    def at_equal_time(self, seconds: float) -> dict[str, float | None]:
        ends = accumulate(each.seconds for each in self.episodes)
        timed = list(zip(self.episodes, ends, strict=True))
        to_goal = next((end for each, end in timed if each.success), math.inf)
        limit = seconds + 1e-6  # for rounding in the sums
        episodes = [each for each, end in timed if end <= limit]
        return {
            "goal_reached_in_time": to_goal <= limit,
            "seconds_to_goal": min(to_goal, seconds),
            "states_in_time": self._covered("states", episodes),
        }

    def _covered(self, name: str, episodes: Sequence[EpisodeRow]) -> float | None:
        if episodes:
            count: int | None = getattr(episodes[-1], name)
            return count
        return None if getattr(self.row, name) is None else 0
