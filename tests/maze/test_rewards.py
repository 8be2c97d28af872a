from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.goal.evidence import Verdict
from rlbdd.maze.rewards import Change, GoalReward, NoveltyReward, ProgressReward, Reward, StepCost
from tests.pages import seeded

SHAPED = Reward(
    {
        "goal": GoalReward(),
        "progress": ProgressReward(),
        "novelty": NoveltyReward(),
        "step": StepCost(),
    }
)
FAILURES = [verdict for verdict in Verdict if verdict is not Verdict.GOAL]
PROGRESS = st.lists(st.floats(0, 1), min_size=5, max_size=5)  # of each of five states
WALKS = st.lists(st.integers(0, 4), min_size=1, max_size=12)


def changes(states, progress):
    visits = Counter([str(states[0])])
    for before, after in pairwise(states):
        visits[str(after)] += 1
        first = visits[str(after)] == 1
        yield Change(None, 1, progress[before], progress[after], str(after), first, visits)


def test_the_terms_are_kept_apart_and_add_up():
    change = Change(Verdict.GOAL, 3, 0.4, 0.1, "done", True, {"done": 4})
    parts = {"goal": 1, "progress": 0.5 * (1 - 0.4), "novelty": 0.02 / 2, "step": -0.03}
    assert SHAPED.parts(change) == pytest.approx(parts)
    assert SHAPED(change) == pytest.approx(1.28)


@seeded()
@given(WALKS, PROGRESS)
def test_going_round_a_loop_again_only_costs(loop, progress):
    earned = [SHAPED(change) for change in changes([*loop, *loop, loop[0]], progress)]
    assert sum(earned[len(loop) :]) == pytest.approx(-0.01 * len(loop))


@seeded()
@given(WALKS, PROGRESS)
def test_looping_for_ever_is_worth_less_than_finishing_even_when_discounted(loop, progress):
    earned = [SHAPED(change) for change in changes(loop * 40, progress)]
    finish = Change(Verdict.GOAL, 1, progress[loop[0]], 0, "done", False, {})
    assert sum(0.9**time * reward for time, reward in enumerate(earned)) < SHAPED(finish)


@seeded()
@given(WALKS, PROGRESS, st.sampled_from(FAILURES))
def test_a_failure_gives_back_all_the_progress_of_its_episode(walk, progress, verdict):
    *steps, last = changes([0, *walk], [0, *progress[1:]])
    earned = sum(map(ProgressReward(), [*steps, replace(last, verdict=verdict)]))
    assert earned == pytest.approx(0)


@pytest.mark.parametrize("verdict", FAILURES)
def test_every_ending_but_the_goal_is_a_failure(verdict):
    assert GoalReward()(Change(verdict, 1, 0, 0, "here", False, {})) == -0.2


def test_the_novelty_of_a_stored_change_fades_as_visits_mount():
    visits = Counter(here=1)
    change = Change(None, 1, 0, 0, "here", True, visits)
    assert NoveltyReward(1.0)(change) == 1
    visits["here"] = 16
    assert NoveltyReward(1.0)(change) == 0.25
