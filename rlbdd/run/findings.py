"""What a run has found so far, gathered from its episodes."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from rlbdd.agents.episode import ROUTE_FAILED
from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.phrases import Visit
from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import path_of, place
from rlbdd.goal.endpoints import errors_shown
from rlbdd.goal.evidence import Verdict
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.maze.walk import Walk
from rlbdd.run.hunt.suspects import Suspects
from rlbdd.run.hunt.watcher import Sightings
from rlbdd.run.loop import HELD, Episode
from rlbdd.run.misses.notes import MissNotes
from rlbdd.run.scenarios.deeds import Deeds
from rlbdd.run.scenarios.successes import Found, Successes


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
    unsure: dict[str, Any] | None = None  # the route with the fewest doubts, and then steps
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
            "unsure": self.unsure,
            "furthest_rank": self._furthest_rank,
            "miss_notes": asdict(self.miss_notes),
        }

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> "Findings":
        findings = cls(blocked=set(stored["blocked"]), furthest=stored["furthest"])
        findings.unsure = stored.get("unsure")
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

    def retract(self, found: Found, why: str) -> None:
        """What passed for a success has not been stored."""
        self.succeeded, self.actions_to_goal, self.unsure = 0, None, None
        self._doubt(found.start, found.route, [why])

    def _doubt(self, start: str, route: Route, doubts: list[str]) -> None:
        steps = lines_of([each.action for each in route if not each.error])
        known = self.unsure
        if not known or (len(doubts), len(steps)) < (len(known["doubts"]), len(known["steps"])):
            self.unsure = {"start": start, "steps": steps, "doubts": doubts}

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
                stopped *= not outcome.was_withheld
                self.blocked |= {f"{each.method} {place(each.url)}" for each in stopped}
            if not walk.evidence.goal.sentence:
                self.deeds.add(walk, sightings.at, self.suspects.trails)
            if episode.succeeded:
                self.successes.add(walk)
            last, has_doubts = walk.evidence.last, episode.ending == Verdict.UNSURE.value
            if last and (has_doubts or last.bearing is Bearing.DOUBT) and episode.ending != HELD:
                ends = (
                    at
                    for at, it in enumerate(walk.route)
                    if it.action is last.effect.outcome.action
                )
                route = walk.route[1 : max(ends, default=len(walk.route)) + 1]
                self._doubt(walk.start, route, [each.in_words for each in last.judgement.faults])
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
    others = episode.data.others
    damage = sum(each.kind != "added" for each in others)
    return {"deed": int(episode.data.has_deed), "other_changes": len(others), "damage": damage}


_NEAR_ENDINGS = {*(verdict.value for verdict in Verdict), HELD, ROUTE_FAILED, "route ended"}


def _rank(episode: Episode) -> tuple[bool, float, bool, int]:
    """Any stray write is a wrong result, so that only settles a tie."""
    return (
        episode.claimed or episode.ending == Verdict.UNSURE.value,
        round(episode.progress, 3),
        episode.ending in (Verdict.ERROR.value, Verdict.WRONG_RESULT.value, Verdict.DROPPED.value),
        -episode.furthest,
    )


def nearest_outcomes(episode: Episode, walk: Walk) -> Route:
    """Up to where it ended with a verdict, or else to where it came nearest."""
    return walk.outcomes if episode.ending in _NEAR_ENDINGS else walk.outcomes[: episode.furthest]


def _how_far(episode: Episode, walk: Walk) -> dict[str, Any]:
    outcomes = nearest_outcomes(episode, walk)
    page = outcomes[-1].after if outcomes else None
    obstacles = list(errors_shown(page)) if page else []
    obstacles += [each.error for each in walk.outcomes if "does not take" in each.error]
    refusals = outcomes[-1].refusals if outcomes else ()
    obstacles += [f"{each.in_words}." for each in refusals]
    if episode.ending == ROUTE_FAILED:
        obstacles.append(outcomes[-1].error)
    elif episode.ending in (Verdict.WRONG_RESULT.value, Verdict.DROPPED.value):
        faults = walk.evidence.last.judgement.faults if walk.evidence.last else []
        obstacles += [f"It is not what the goal says. {each.in_words}." for each in faults[:2]]
    elif episode.verified is False:
        obstacles.append("The endpoint appeared, but the site's data fails the task's check.")
    return {
        "episode": episode.number,
        "path": path_of(page.url) if page else walk.start,
        "progress": round(episode.progress, 3),
        "steps": lines_of(
            [Visit(walk.start), *(each.action for each in outcomes if not each.error)]
        ),
        "obstacles": list(dict.fromkeys(obstacles)),
    }
