import numpy as np
import pytest

from rlbdd.agents.batches import Features, padded
from rlbdd.agents.replay import Replay, importance
from tests.agents.corridor import observation, transition


def replay_of(*episodes, capacity=100, **priorities):
    """Each episode is its doors, the cost of each step, and whether it succeeded."""
    replay = Replay(capacity, np.random.default_rng(0), **priorities)
    for doors, cost, won in episodes:
        for number, door in enumerate(doors, 1):
            replay.add(transition(0, door, cost=cost, succeeded=won and number == len(doors)))
        replay.end_episode()
    return replay


def actions(steps):
    return [step.action for step in steps]


def test_padding_is_dropped_when_stored_and_masked_when_put_back():
    pages = padded([Features.of(observation(0, [2])), Features.of(observation(1, []))], width=2)
    assert pages.mask.tolist() == [[True, False], [False, False]]
    assert pages.candidates.tolist() == [[[0, 0, 1, 0], [0] * 4], [[0] * 4, [0] * 4]]


def test_the_best_episode_is_the_success_with_the_fewest_browser_actions():
    replay = replay_of(([0], 1, False), ([1], 5, True), ([2, 2], 1, True), ([3] * 3, 1, True))
    assert actions(replay.best) == [2, 2]


def test_the_oldest_steps_give_way_but_the_best_episode_stays():
    replay = replay_of(([1], 1, True), ([0, 2, 3], 1, False), capacity=2)
    sampled = actions(replay.sample(40, from_best=5)[0])
    assert (sampled[:5], set(sampled[5:]), len(sampled)) == ([1] * 5, {2, 3}, 40)


def test_before_any_success_all_steps_are_sampled_alike():
    assert set(actions(replay_of(([0, 1, 2], 1, False)).sample(30, from_best=30)[0])) == {0, 1, 2}


def stretches(replay):
    return {step.action: actions(step.stretch(2)) for step in replay.sample(60, 0)[0]}


def test_a_stretch_of_steps_stops_where_its_episode_does_also_after_a_checkpoint():
    replay, restored = replay_of(([0, 1, 2], 1, True), ([3], 1, False)), replay_of()
    restored.restore(replay.as_arrays())
    assert stretches(replay) == stretches(restored) == {0: [0, 1], 1: [1, 2], 2: [2], 3: [3]}


def test_importance_weights_undo_the_chances():
    chances, drawn = np.array([0.1, 0.4, 0.5]), np.array([0, 1, 1])
    assert importance(chances, drawn, 1.0) == pytest.approx([1, 0.25, 0.25])
    assert importance(chances, drawn, 0.5) == pytest.approx([1, 0.5, 0.5])


def test_steps_are_drawn_by_the_size_of_their_error_and_a_new_one_as_the_largest():
    replay = replay_of(([0, 1], 1, False), exponent=0.5, correction=1.0)
    steps = sorted(set(replay.sample(20, 0)[0]), key=lambda step: step.action)
    replay.prioritise(steps, np.array([1.0, -9.0]))
    replay.add(transition(0, 2))
    drawn, weights = replay.sample(7000, 0)
    assert np.bincount(actions(drawn)) / 7000 == pytest.approx([1 / 7, 3 / 7, 3 / 7], abs=0.02)
    assert np.bincount(actions(drawn), weights) == pytest.approx([1000] * 3, rel=0.1)
