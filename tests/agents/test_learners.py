"""What holds for every learner."""

import numpy as np
import pytest

from rlbdd.agents.actor_critic import ActorCritic
from rlbdd.agents.dqn import DQN
from rlbdd.agents.reinforce import Reinforce
from rlbdd.core.errors import UsageError
from rlbdd.run.checkpoint import Checkpoint, read_checkpoint
from tests.agents.corridor import DOORS, ONWARD, ROOMS, brief, episode, observation, transition

pytestmark = pytest.mark.parametrize("learner", [DQN, Reinforce, ActorCritic])


def same(one, other):
    return one.keys() == other.keys() and all(np.array_equal(one[key], other[key]) for key in one)


def through_a_file(agent, folder):
    (folder / "saved").write_bytes(Checkpoint({}, agent.weights(), agent.memory(), {}).as_bytes())
    return read_checkpoint(folder / "saved")


def flawless(agent, episodes):
    """Train for that many episodes, and count those that took the shortest route."""
    return sum(episode(agent) == ONWARD for _ in range(episodes))


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.extended)])
def test_it_learns_the_corridor_from_its_rewards_alone(learner, seed):
    agent = learner(brief(seed))
    assert episode(agent, greedy=True) != ONWARD
    assert any(flawless(agent, 100) >= 30 for _ in range(40))  # by chance, 1 in 256 is
    # Staying in a room costs little, so a policy that goes on learning prefers it now and then.
    greedy_walks = []
    for _ in range(20):
        flawless(agent, 10)
        greedy_walks.append(episode(agent, greedy=True))
    assert greedy_walks.count(ONWARD) >= 15


def test_the_same_seed_gives_the_same_actions_and_weights(learner):
    one, twin, other = (learner(brief(seed)) for seed in (0, 0, 1))
    walks = [[episode(agent) for _ in range(8)] for agent in (one, twin, other)]
    assert walks[0] == walks[1] != walks[2]
    assert same(one.weights(), twin.weights()) and not same(one.weights(), other.weights())


def test_a_resumed_learner_goes_on_as_if_it_had_never_stopped(learner, tmp_path):
    agent, resumed = learner(brief(0)), learner(brief(1))
    for _ in range(6):
        episode(agent)
    saved = through_a_file(agent, tmp_path)
    resumed.load(saved.weights)
    resumed.recall(saved.memory)
    resumed.rng.bit_generator.state = agent.rng.bit_generator.state
    assert [episode(agent) for _ in range(6)] == [episode(resumed) for _ in range(6)]
    assert same(agent.weights(), resumed.weights()) and not same(agent.weights(), saved.weights)


def test_weights_of_another_network_are_bad_input(learner):
    with pytest.raises(UsageError, match="does not fit"):
        learner(brief()).load(learner(brief(), hidden=8).weights())


def test_one_learners_weights_give_any_other_the_same_opinions(learner):
    agent, other = learner(brief(0)), DQN(brief(1))
    agent.load(other.weights())
    mine, theirs = (each.prediction(transition(0, 0).observation) for each in (agent, other))
    assert np.array_equal(mine.correction, theirs.correction) and mine.value == theirs.value != 0


def test_it_can_update_on_success_alone(learner):
    agent = learner(brief(), update_on="success")
    untrained = agent.weights()
    for won in (False, True):
        assert same(agent.weights(), untrained)
        for _ in range(10):
            agent.observe(transition(0, 0, reward=-0.1))
            agent.act(transition(0, 0).observation)
        agent.observe(transition(0, 1, reward=won, terminated=True, succeeded=won))
        agent.end_episode()
    assert not same(agent.weights(), untrained)


def test_it_takes_smaller_steps_from_weights_that_were_trained_elsewhere(learner):
    moved = []
    for take_up in (learner.load, learner.start_from):
        agent = learner(brief(), learning_rate=1e-2, tuning_rate=1e-4)
        take_up(agent, first := agent.weights())
        agent.observe(transition(0, 1, reward=1.0, terminated=True))
        agent.end_episode()
        moved.append(max(abs(agent.weights()[name] - first[name]).max() for name in first))
    assert moved == pytest.approx([1e-2, 1e-4], rel=0.05)


def test_it_does_not_learn_from_the_success_that_ends_its_run(learner):
    agent = learner(brief())
    agent.stops_at_a_success, untrained = True, agent.weights()
    agent.observe(transition(0, 1, reward=1.0, terminated=True, succeeded=True))
    agent.end_episode()
    assert same(agent.weights(), untrained)
    agent.observe(transition(0, 1, reward=-1.0, terminated=True))  # the site's data refuted it
    agent.end_episode()
    assert not same(agent.weights(), untrained)


def test_it_gives_the_trace_the_scores_that_it_acted_on(learner):
    agent = learner(brief())
    for room in range(ROOMS):
        door = agent.act(observation(room), greedy=True)
        assert len(agent.last_scores) == DOORS and door == np.argmax(agent.last_scores)
