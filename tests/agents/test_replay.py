import numpy as np

from rlbdd.agents.replay import Replay, Seen, padded
from tests.agents.corridor import observation, transition


def replay_of(*episodes, capacity=100):
    """Each episode is its doors, the cost of each step, and whether it succeeded."""
    replay = Replay(capacity, np.random.default_rng(0))
    for doors, cost, won in episodes:
        for number, door in enumerate(doors, 1):
            replay.add(transition(0, door, cost=cost, succeeded=won and number == len(doors)))
        replay.end_episode()
    return replay


def actions(steps):
    return [step.action for step in steps]


def test_padding_is_dropped_when_stored_and_masked_when_put_back():
    pages = padded([Seen.of(observation(0, [2])), Seen.of(observation(1, []))], width=2)
    assert pages.mask.tolist() == [[True, False], [False, False]]
    assert pages.candidates.tolist() == [[[0, 0, 1, 0], [0] * 4], [[0] * 4, [0] * 4]]


def test_the_best_episode_is_the_success_with_the_fewest_browser_actions():
    replay = replay_of(([0], 1, False), ([1], 5, True), ([2, 2], 1, True), ([3] * 3, 1, True))
    assert actions(replay.best) == [2, 2]


def test_the_oldest_steps_give_way_but_the_best_episode_stays():
    replay = replay_of(([1], 1, True), ([0, 2, 3], 1, False), capacity=2)
    sampled = actions(replay.sample(40, from_best=5))
    assert (sampled[:5], set(sampled[5:]), len(sampled)) == ([1] * 5, {2, 3}, 40)


def test_before_any_success_all_steps_are_sampled_alike():
    assert set(actions(replay_of(([0, 1, 2], 1, False)).sample(30, from_best=30))) == {0, 1, 2}
