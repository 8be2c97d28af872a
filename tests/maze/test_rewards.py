from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.agents.base import Brief
from rlbdd.agents.scripted import ScriptedAgent
from rlbdd.bdd.feature import read_route
from rlbdd.defects.panel import Panel
from rlbdd.defects.trails import Trails
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.evidence import Verdict
from rlbdd.maze.rewards import (
    Change,
    CueReward,
    CuriosityReward,
    DefectReward,
    GoalReward,
    ProgressReward,
    Reward,
    StepCost,
)
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Loop, Stepped
from tests.exploring import LIMITS, maze_of
from tests.pages import seeded

SHAPED = Reward(
    {
        "goal": GoalReward(failure=-0.2),
        "progress": ProgressReward(),
        "curiosity": CuriosityReward(0.02),
        "step": StepCost(),
    }
)
FAILURES = [verdict for verdict in Verdict if verdict is not Verdict.GOAL]
PROGRESS = st.lists(st.floats(0, 1), min_size=5, max_size=5)  # of each of five states
WALKS = st.lists(st.integers(0, 4), min_size=1, max_size=12)


def change_of(*given):
    return Change(*given, cues=0, symptoms=(), symptom_counts={})


def changes(states, progress):
    visits = Counter([str(states[0])])
    for before, after in pairwise(states):
        visits[str(after)] += 1
        first = visits[str(after)] == 1
        yield change_of(None, 1, progress[before], progress[after], str(after), first, visits)


def test_the_terms_are_kept_apart_and_add_up():
    change = change_of(Verdict.GOAL, 3, 0.4, 0.1, "done", True, {"done": 4})
    parts = {"goal": 1, "progress": 0.5 * (1 - 0.4), "curiosity": 0.02 / 2, "step": -0.03}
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
    finish = change_of(Verdict.GOAL, 1, progress[loop[0]], 0, "done", False, {})
    assert sum(0.9**time * reward for time, reward in enumerate(earned)) < SHAPED(finish)


@seeded()
@given(WALKS, PROGRESS, st.sampled_from(FAILURES))
def test_a_failure_gives_back_all_the_progress_of_its_episode(walk, progress, verdict):
    *steps, last = changes([0, *walk], [0, *progress[1:]])
    earned = sum(map(ProgressReward(), [*steps, replace(last, verdict=verdict)]))
    assert earned == pytest.approx(0)


@pytest.mark.parametrize("verdict", FAILURES)
def test_every_ending_but_the_goal_is_a_failure(verdict):
    assert GoalReward(failure=-0.2)(change_of(verdict, 1, 0, 0, "here", False, {})) == -0.2


def test_the_novelty_of_a_stored_change_fades_as_visits_mount():
    visits = Counter(here=1)
    change = change_of(None, 1, 0, 0, "here", True, visits)
    assert CuriosityReward(1.0)(change) == 1
    visits["here"] = 16
    assert CuriosityReward(1.0)(change) == 0.25


ROUND = {
    "/": '<h1>Hall</h1><a href="/kettles">Kettles</a>',
    "/kettles": '<h1>Kettles</h1><a href="/broken">Onward</a>',
    "/broken": '<h1>Added</h1><script>stock.count()</script><a href="/">Hall</a>',
}
LAP = ['I follow "Kettles"', 'I follow "Onward"', 'I follow "Hall"']
CUES = [{"url": "/kettles"}, {"text": "Added"}, {"text": "Never shown"}, {"url": "/nowhere"}]


def earnings(maze, actions):
    """What each action of one episode earns, term by term, with the oracles listening."""
    agent, watcher = ScriptedAgent(Brief(NoFeatures(), 0, actions)), Watcher(Panel(), Trails())
    earned = []
    for event in Loop(maze, agent, 100, LIMITS, 0, None, bool, episodes_before=1):
        if isinstance(event, Stepped):
            watcher.step(event)
            earned += [maze.reward.parts(event.change)] if event.change else []
    assert len(earned) == len(actions) and event.rewards == summed(earned)
    return earned


def summed(earned):
    return {term: pytest.approx(sum(each[term] for each in earned)) for term in earned[0]}


def laps(maze, count):
    earned = earnings(maze, read_route(LAP) * count)
    return [summed(earned[at : at + len(LAP)]) for at in range(0, len(earned), len(LAP))]


def test_no_term_pays_for_a_second_lap_of_a_real_site(recorded, serve):
    terms = (GoalReward(), ProgressReward(), CueReward(), CuriosityReward(), DefectReward())
    maze = maze_of(recorded, serve(ROUND).url, "Buy a kettle", terms=terms, cues=CUES)
    first, *later = laps(maze, 3)
    paid = {"CueReward": 0.25, "CuriosityReward": 0.1, "DefectReward": 0.25}
    assert first == dict.fromkeys(first, 0) | paid
    assert [list(lap.values()) for lap in later] == [[0] * 5] * 2


def test_a_defect_pays_less_in_each_episode_that_meets_it_again(recorded, serve):
    maze = maze_of(recorded, serve(ROUND).url, terms=[DefectReward(1.0)])
    assert [laps(maze, 1)[0]["DefectReward"] for _ in range(3)] == [1, 1 / 2, 1 / 3]


def test_cues_reach_no_reward_that_does_not_own_up_to_hints(recorded, serve):
    def sly(change):
        return change.cues

    maze = maze_of(recorded, serve(ROUND).url, terms=[sly], cues=CUES)
    assert not maze.reward.uses_hints and laps(maze, 1) == [{"function": 0}]


@pytest.mark.parametrize(
    ("tail", "paid"), [("crypto.randomUUID()", 1), ("'x'.repeat(++button.tabIndex)", 3)]
)
def test_an_error_that_reads_differently_each_time_is_not_paid_for_ever(tail, paid, chrome, serve):
    page = f"""<button id="button" onclick="throw Error('Lost ' + {tail})">Go</button>"""
    maze = maze_of(chrome, serve({"/": page}).url, terms=[DefectReward(1.0)])
    presses = read_route(['I press "Go"'] * 6)
    assert summed(earnings(maze, presses)) == {"DefectReward": paid}
