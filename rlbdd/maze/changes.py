"""What a step has changed, for the rewards to price."""

from collections.abc import Sequence

from rlbdd.browser.outcome import Outcome
from rlbdd.goal.endpoints import made_true
from rlbdd.goal.evidence import Verdict
from rlbdd.goal.task import Cue
from rlbdd.maze.graph import Graph
from rlbdd.maze.rewards import Change
from rlbdd.maze.view import View
from rlbdd.maze.walk import Walk


def change_of(
    walk: Walk,
    graph: Graph,
    views: tuple[View, View],
    outcomes: Sequence[Outcome],
    verdict: Verdict | None,
    cues: Sequence[Cue],
) -> Change:
    """The walk notes it, so that nothing is new twice."""
    before, after = views
    met = {
        index
        for index, cue in enumerate(cues)
        if any(made_true(cue.endpoint, each) for each in outcomes)
    }
    change = Change(
        verdict=verdict,
        cost=max(sum(outcome.cost for outcome in outcomes), 1),
        progress_before=before.progress,
        progress_after=after.progress,
        state=after.state,
        first_in_episode=after.state not in walk.states,
        visits=graph.visits,
        cues=len(met - walk.cues) / max(len(cues), 1),
        symptoms=(),  # the oracles listen to the run loop, and add them there
        symptom_counts=graph.symptoms,
        score=walk.evidence.score or 0.0,
    )
    walk.states.add(after.state)
    walk.cues |= met
    return change
