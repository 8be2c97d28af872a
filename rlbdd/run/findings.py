"""What a run has found so far, gathered from its episodes."""

import math
from dataclasses import dataclass, field
from typing import Any

from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.phrases import Visit
from rlbdd.browser.urls import path_of
from rlbdd.defects.suspects import Suspects
from rlbdd.goal.endpoints import errors_shown
from rlbdd.goal.evidence import Verdict
from rlbdd.run.loop import Episode
from rlbdd.run.routes import Successes


@dataclass
class Findings:
    rows: list[dict[str, Any]] = field(default_factory=list)  # those of episodes.csv
    successes: Successes = field(default_factory=Successes)
    suspects: Suspects = field(default_factory=Suspects)
    actions: int = 0
    actions_to_goal: int | None = None
    succeeded: int = 0
    refuted: int = 0  # the page said so, and the site's data did not
    repeats: int = 0  # successes since the shortest one
    _shortest: float = math.inf
    _furthest: Episode | None = None

    def add(self, episode: Episode) -> None:
        self.actions = episode.ended_at
        walk, known = episode.walk, len(self.suspects)
        if walk:
            self.suspects.watch(
                walk.start, walk.start_url, walk.arrival, walk.outcomes, episode.began_at + 1
            )
            if episode.succeeded:
                self.successes.add(walk)
                self.succeeded += 1
                self.repeats = 0 if episode.actions < self._shortest else self.repeats + 1
                self._shortest = min(self._shortest, episode.actions)
                self.actions_to_goal = self.actions_to_goal or episode.ended_at
            if not self._furthest or _rank(episode) > _rank(self._furthest):
                self._furthest = episode
        self.refuted += episode.verified is False
        self.rows.append(
            {
                "episode": episode.number,
                "total_actions": episode.ended_at,
                "actions": episode.actions,
                "steps": episode.steps,
                "ending": episode.ending,
                "success": int(episode.succeeded),
                "verified": None if episode.verified is None else int(episode.verified),
                "backtracked": int(episode.backtracked),
                "forced_steps": episode.forced,
                "progress": round(episode.progress, 4),
                "states": episode.states,
                "new_suspects": len(self.suspects) - known,
                "seconds": round(episode.seconds, 3),
                "reward": round(sum(episode.rewards.values()), 4),
                **{f"reward_{name}": round(total, 4) for name, total in episode.rewards.items()},
                **{name: round(value, 6) for name, value in episode.metrics.items()},
            }
        )

    def how_far(self) -> dict[str, Any] | None:
        """The episode that came nearest, for a run that missed its goal."""
        episode = self._furthest
        if not episode or not episode.walk:
            return None
        walk = episode.walk
        whole = episode.ending in _NEAR_ENDINGS
        outcomes = walk.outcomes if whole else walk.outcomes[: episode.furthest]
        page = outcomes[-1].after if outcomes else None
        obstacles = list(errors_shown(page)) if page else []
        if episode.ending == "route failed":
            obstacles.append(outcomes[-1].error)
        elif episode.ending == Verdict.WRONG_RESULT.value:
            missing = ", ".join(f'"{value.text}"' for value in walk.evidence.missing)
            obstacles.append(f"The endpoint appeared, but {missing} had no part in it.")
        elif episode.verified is False:
            obstacles.append("The endpoint appeared, but the site's data fails the task's check.")
        return {
            "path": path_of(page.url) if page else walk.start,
            "progress": round(episode.progress, 3),
            "steps": lines_of(
                [Visit(walk.start), *(each.action for each in outcomes if not each.error)]
            ),
            "obstacles": list(dict.fromkeys(obstacles)),
        }


_NEAR_ENDINGS = {*(verdict.value for verdict in Verdict), "route failed", "route ended"}


def _rank(episode: Episode) -> tuple[bool, float, bool, int]:
    met_endpoint = episode.claimed or episode.ending == Verdict.WRONG_RESULT.value
    return (
        met_endpoint,
        round(episode.progress, 3),
        episode.ending == Verdict.ERROR.value,
        -episode.furthest,
    )
