"""What a run has found so far, gathered from its episodes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from rlbdd.agents.episode import ROUTE_FAILED
from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.phrases import Visit
from rlbdd.browser.urls import path_of, place
from rlbdd.goal.endpoints import errors_shown
from rlbdd.goal.evidence import Verdict
from rlbdd.maze.walk import Walk
from rlbdd.run.hunt.suspects import Suspects
from rlbdd.run.hunt.watcher import Sightings
from rlbdd.run.loop import Episode
from rlbdd.run.misses.notes import MissNotes
from rlbdd.run.scenarios.deeds import Deeds
from rlbdd.run.scenarios.successes import Successes


@dataclass
class Findings:
    rows: list[dict[str, Any]] = field(default_factory=list)  # those of episodes.csv
    successes: Successes = field(default_factory=Successes)
    deeds: Deeds = field(default_factory=Deeds)
    suspects: Suspects = field(default_factory=Suspects)
    actions: int = 0
    actions_to_goal: int | None = None
    claimed: int = 0
    succeeded: int = 0
    refuted: int = 0  # the page said so, and the site's data did not
    repeats: int = 0  # successes since the shortest one
    blocked: set[str] = field(default_factory=set)  # the kinds of request that guards stopped
    furthest: dict[str, Any] | None = None  # the episode that came nearest to the goal
    miss_notes: MissNotes = field(default_factory=MissNotes)
    _furthest_rank: Sequence[float] = ()
    _shortest: float = math.inf

    def stored(self) -> dict[str, Any]:
        return {
            "rows": self.rows,
            "successes": self.successes.stored(),
            "deeds": self.deeds.stored(),
            "suspects": self.suspects.stored(),
            "blocked": sorted(self.blocked),
            "furthest": self.furthest,
            "furthest_rank": self._furthest_rank,
            "miss_notes": asdict(self.miss_notes),
        }

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "Findings":
        findings = cls(blocked=set(stored["blocked"]), furthest=stored["furthest"])
        findings._furthest_rank = stored["furthest_rank"]
        findings.miss_notes = MissNotes(**stored.get("miss_notes", {}))
        findings.successes.restore(stored["successes"])
        findings.deeds.restore(stored["deeds"])
        findings.suspects.restore(stored["suspects"])
        for row in stored["rows"]:
            findings._count(row)
        return findings

    def _count(self, row: dict[str, Any]) -> None:
        self.rows.append(row)
        self.actions = row["total_actions"]
        self.claimed += row["ending"] == Verdict.GOAL.value
        self.refuted += row["verified"] == 0
        if row["success"]:
            self.succeeded += 1
            self.repeats = 0 if row["actions"] < self._shortest else self.repeats + 1
            self._shortest = min(self._shortest, row["actions"])
            self.actions_to_goal = self.actions_to_goal or self.actions

    def add(self, episode: Episode, sightings: Sightings) -> None:
        known = len(self.suspects)
        if walk := episode.walk:
            self.suspects.clear(sightings.alibis)
            for index, seen in sightings.at.items():
                route = walk.route[: index + 1]
                actions = episode.began_at + sum(each.cost for each in route)
                self.suspects.note(seen, route, walk.is_jump, actions)
            for outcome in walk.outcomes:
                stopped = [each for each in outcome.happenings.blocked if each.method != "GET"]
                self.blocked |= {f"{each.method} {place(each.url)}" for each in stopped}
            if not walk.evidence.goal.sentence:
                self.deeds.add(walk, sightings.at, self.suspects.trails)
            if episode.succeeded:
                self.successes.add(walk)
            if walk.evidence.goal.sentence and _rank(episode) > tuple(self._furthest_rank):
                self.furthest, self._furthest_rank = _how_far(episode, walk), _rank(episode)
        self._count(
            {
                "episode": episode.number,
                "total_actions": episode.ended_at,
                "actions": episode.actions,
                "steps": episode.steps,
                "ending": episode.ending,
                "success": int(episode.succeeded),
                "verified": None if episode.verified is None else int(episode.verified),
                "stored": None if episode.stored is None else int(episode.stored),
                **_other_changes(episode),
                "backtracked": int(episode.backtracked),
                "forced_steps": episode.forced,
                "progress": round(episode.progress, 4),
                **episode.covered._asdict(),
                "new_suspects": len(self.suspects) - known,
                "seconds": round(episode.seconds, 3),
                "reward": round(sum(episode.rewards.values()), 4),
                **{f"reward_{name}": round(total, 4) for name, total in episode.rewards.items()},
                **{name: round(value, 6) for name, value in episode.metrics.items()},
            }
        )


def _other_changes(episode: Episode) -> dict[str, int]:
    if not episode.data or episode.data.others is None:
        return {}
    return {"deed": int(episode.data.has_deed), "other_changes": len(episode.data.others)}


_NEAR_ENDINGS = {*(verdict.value for verdict in Verdict), ROUTE_FAILED, "route ended"}


def _rank(episode: Episode) -> tuple[bool, float, bool, int]:
    met_endpoint = episode.claimed or episode.ending == Verdict.WRONG_RESULT.value
    return (
        met_endpoint,
        round(episode.progress, 3),
        episode.ending == Verdict.ERROR.value,
        -episode.furthest,
    )


def _how_far(episode: Episode, walk: Walk) -> dict[str, Any]:
    whole = episode.ending in _NEAR_ENDINGS
    outcomes = walk.outcomes if whole else walk.outcomes[: episode.furthest]
    page = outcomes[-1].after if outcomes else None
    obstacles = list(errors_shown(page)) if page else []
    obstacles += [each.error for each in walk.outcomes if "does not take" in each.error]
    refusals = outcomes[-1].refusals if outcomes else ()
    obstacles += [f"{each.in_words}." for each in refusals]
    if episode.ending == ROUTE_FAILED:
        obstacles.append(outcomes[-1].error)
    elif episode.ending == Verdict.WRONG_RESULT.value:
        missing = ", ".join(f'"{value.text}"' for value in walk.evidence.missing)
        missing = missing or f'"{walk.evidence.goal.object}"'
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
