from dataclasses import replace
from math import log

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.agents.actor_critic import ActorCritic, generalised_advantages
from rlbdd.agents.policy_gradient import entropy, log_policy, policy_loss, value_loss
from rlbdd.agents.reinforce import Reinforce, discounted_returns
from tests.agents.corridor import brief, observation, transition
from tests.pages import seeded

BOTH = pytest.mark.parametrize("learner", [Reinforce, ActorCritic])
COMPILED_OR_NOT = pytest.mark.parametrize("run", [lambda f: f, jax.jit], ids=["eager", "compiled"])
LOGITS = jnp.array([[0.0, log(3), 9.0], [2.0, 2.0, 2.0]])
MASK = jnp.array([[1, 1, 0], [1, 1, 1]], bool)


@pytest.fixture(autouse=True)
def _no_rank_promotion():
    with jax.numpy_rank_promotion("raise"):
        yield


def test_returns_bootstrap_after_a_cut_but_not_after_an_ending():
    rewards = np.array([1.0, 0.0, 4.0])
    assert discounted_returns(rewards, 0.5, True, last_value=8).tolist() == [2, 2, 4]
    assert discounted_returns(rewards, 0.5, False, last_value=8).tolist() == [3, 4, 8]


def test_advantages_bootstrap_after_a_cut_but_not_after_an_ending():
    rewards, values = np.array([1.0, 2.0]), np.array([1.0, 2.0, 8.0])
    # The errors are 1 + 1 - 1, and then 2 + 0 - 2 or 2 + 4 - 2.
    assert generalised_advantages(rewards, values, True, 0.5, 0.5).tolist() == [1, 0]
    assert generalised_advantages(rewards, values, False, 0.5, 0.5).tolist() == [1 + 4 / 4, 4]


@seeded()
@given(st.lists(st.tuples(st.floats(-1, 1), st.floats(-1, 1)), min_size=2), st.booleans())
def test_at_a_lambda_of_one_an_advantage_is_the_return_less_the_value(steps, terminated):
    rewards, values = np.array(steps).T
    returns = discounted_returns(rewards[:-1], 0.9, terminated, values[-1])
    advantages = generalised_advantages(rewards[:-1], values, terminated, 0.9, 1.0)
    assert advantages == pytest.approx(returns - values[:-1], abs=1e-9)


@COMPILED_OR_NOT
def test_the_policy_loss_and_its_gradient(run):
    def losses(logits):
        return policy_loss(log_policy(logits, MASK), jnp.array([0, 2]), jnp.array([2.0, -3.0]))

    assert run(losses)(LOGITS).tolist() == pytest.approx([2 * log(4), -3 * log(3)])
    # The advantage times each chance, less the advantage for the action taken.
    gradient = run(jax.grad(lambda logits: losses(logits).sum()))(LOGITS)
    assert np.asarray(gradient) == pytest.approx(np.array([[-1.5, 1.5, 0], [-1, -1, 2]]))


@COMPILED_OR_NOT
def test_the_entropy_leaves_padding_out(run):
    spread = run(entropy)(log_policy(LOGITS, MASK))
    assert spread.tolist() == pytest.approx([log(4) / 4 + 3 * log(4 / 3) / 4, log(3)])


@COMPILED_OR_NOT
def test_the_value_loss_moves_the_value_and_not_its_target(run):
    assert run(jax.value_and_grad(value_loss, (0, 1)))(1.0, 4.0) == (4.5, (-3, 0))


@pytest.mark.parametrize("length", [1, 8, 11])
def test_the_loss_of_an_update_is_the_mean_over_its_steps_whatever_the_padding(length):
    agent = Reinforce(brief(), gamma=0.0, entropy_weight=0.0)
    logits, advantage = agent.logits(observation(0)), 2 - agent.prediction(observation(0)).value
    for _ in range(length):
        agent.observe(transition(0, 1, reward=2.0))
    wanted = -jax.nn.log_softmax(logits)[1] * advantage + 0.5 * 0.5 * advantage**2
    assert agent.end_episode()["loss"] == pytest.approx(float(wanted), rel=1e-5)


@BOTH
def test_the_value_of_a_cut_episode_bootstraps_and_that_of_an_ended_one_does_not(learner):
    # One door to a room, so that each step is one that the policy would have drawn.
    agent, rooms = learner(brief()), {room: observation(room, [0]) for room in (0, 1, 3)}
    for _ in range(150):
        for room, reward, ended in [(0, 0, False), (1, 0, True), (3, 1, True)]:
            step = transition(room, 0, reward=reward, terminated=ended)
            agent.observe(replace(step, observation=rooms[room], next_observation=rooms[3]))
            agent.end_episode()
    values = [agent.prediction(each).value for each in rooms.values()]
    assert values == pytest.approx([0.9, 0, 1], abs=0.1)


@BOTH
def test_a_forced_step_is_not_learned_from(learner):
    agent = learner(brief())
    before = agent.logits(observation(0))
    agent.observe(transition(0, 1, reward=1.0, terminated=True, forced=True))
    assert agent.end_episode() == {}
    assert np.array_equal(agent.logits(observation(0)), before)


@BOTH
def test_actions_are_drawn_by_the_softmax_of_the_promise_until_it_has_learned(learner):
    seen = observation(0)
    seen["promise"][[0, 7]] = 0.5 * log(7), 50  # 7 is padding
    for temperature, share in [(0.5, 0.7), (None, 0.25)]:
        agent = learner(brief(), temperature=temperature)
        drawn = np.bincount([agent.act(seen) for _ in range(1500)]) / 1500
        assert len(drawn) == 4 and drawn[0] == pytest.approx(share, abs=0.04)


def test_the_critic_updates_within_an_episode_and_reinforce_waits_for_its_end():
    for agent, has_learned in [
        (ActorCritic(brief(), rollout=2), True),
        (Reinforce(brief()), False),
    ]:
        before = agent.prediction(observation(0)).value
        for _ in range(2):
            agent.observe(transition(0, 1, reward=1.0))
        assert (agent.prediction(observation(0)).value != before) == has_learned


def test_the_entropy_bonus_keeps_the_policy_from_collapsing():
    def final_entropy(weight):
        agent = ActorCritic(brief(), entropy_weight=weight)
        for _ in range(150):
            door = agent.act(observation(0))
            agent.observe(transition(0, door, reward=float(door == 0), terminated=True))
            metrics = agent.end_episode()
        return metrics["entropy"]

    assert final_entropy(0.01) < 0.3 < 1.0 < final_entropy(1.0)


@BOTH
def test_once_it_has_a_route_wear_is_nothing_against_a_step(learner):
    agent, worn = learner(brief(), learning_rate=1e-9), observation(0)
    worn["prior"][2], worn["promise"][2] = 5, -5
    assert agent.act(worn, greedy=True) != 2
    agent.observe(transition(3, 1, terminated=True, succeeded=True))
    agent.end_episode()
    assert agent.act(worn, greedy=True) == 2
