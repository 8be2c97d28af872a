from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from rlbdd.agents.dqn import DQN, Weights, margin_loss, n_step_return, q_target, td_loss
from tests.agents.corridor import ONWARD, STEP_COST, brief, episode, observation, transition

COMPILED_OR_NOT = pytest.mark.parametrize("run", [lambda f: f, jax.jit], ids=["eager", "compiled"])


@pytest.fixture(autouse=True)
def _no_rank_promotion():
    with jax.numpy_rank_promotion("raise"):
        yield


@pytest.fixture
def default():
    return partial(DQN, brief())


@pytest.fixture
def td_only():
    """No imitation of its best episode, and no prior."""
    return partial(DQN, brief(), margin_weight=0, temperature=None, epsilon_end=0.5)


def test_an_n_step_return_goes_on_after_a_cut_but_not_after_an_ending():
    assert n_step_return([1.0, 2.0, 4.0], 0.5, terminated=False) == (1 + 1 + 1, 0.125)
    assert n_step_return([1.0, 2.0], 0.5, terminated=True) == (2, 0)


@COMPILED_OR_NOT
def test_the_td_loss_is_the_weighted_mean_of_huber_losses(run):
    assert run(td_loss)(jnp.array([0.5, -3.0]), jnp.array([1.0, 0.5])) == (0.125 + 1.25) / 2


@COMPILED_OR_NOT
def test_the_online_network_picks_a_real_action_and_the_target_network_values_it(run):
    wanted = run(q_target)(
        reward=jnp.array([1.0, 1.0, 1.0, 1.0]),
        discount=jnp.array([0.5, 0.5, 0.0, 0.5]),
        picker=jnp.array([[1.0, 2.0, 0.0], [-3.0, -4.0, 9.0], [1.0, 2.0, 0.0], [1.0, 2.0, 0.0]]),
        target=jnp.tile(jnp.array([[30.0, 10.0, 50.0]]), (4, 1)),
        mask=jnp.array([[1, 1, 1], [1, 1, 0], [1, 1, 1], [0, 0, 0]], bool),
    )
    # Its own pick, not the target's best; not padding; the task ended; nothing left to do.
    assert wanted.tolist() == [1 + 0.5 * 10, 1 + 0.5 * 30, 1, 1]


@COMPILED_OR_NOT
def test_the_margin_loss_is_how_far_the_best_rival_is_within_the_margin(run):
    q = jnp.array([[2.0, 1.0, 0.0], [1.0, 0.75, 0.0], [-2.0, -1.0, 9.0], [-1.0, 5.0, 5.0]])
    mask = jnp.array([[1, 1, 1], [1, 1, 1], [1, 1, 0], [1, 0, 0]], bool)
    # Well ahead; ahead by too little; behind, with padding that scores high; alone.
    assert run(margin_loss)(q, jnp.zeros(4, int), mask, 0.5).tolist() == [0, 0.25, 1.5, 0]


def test_a_score_depends_on_neither_padding_nor_order(default):
    agent = default()
    scores = agent.q_values(observation(0))[:4]
    assert len(set(scores)) == 4
    assert agent.q_values(observation(0, width=32))[:4] == pytest.approx(scores, abs=1e-6)
    order = [3, 1, 0, 2]
    assert agent.q_values(observation(0, order))[:4] == pytest.approx(scores[order], abs=1e-6)


def test_the_loss_of_an_update_is_the_huber_loss_of_the_td_error(td_only):
    agent = td_only()
    here, there = agent.q_values(observation(0))[1], agent.q_values(observation(2))[:4].max()
    agent.observe(transition(0, 1, after=2, reward=3.0))
    _, loss, _ = agent._update(
        Weights(agent.params, agent._target, agent._moments), agent._batch()[1]
    )
    assert loss == pytest.approx(3 + 0.9 * there - here - 0.5, abs=1e-5)


def test_an_episode_that_is_cut_short_bootstraps_and_one_that_ended_does_not(td_only):
    agent = td_only()
    for _ in range(40):
        for step in [
            transition(0, 0, after=3, terminated=False),
            transition(0, 1, after=3, terminated=True),
            *(transition(3, door, reward=1.0, terminated=True) for door in range(4)),
        ]:
            agent.observe(step)
            agent.end_episode()
    assert agent.q_values(observation(0))[:2] == pytest.approx([0.9, 0.0], abs=0.05)


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("dueling", [False, True])
def test_the_error_of_an_update_is_that_of_the_options(td_only, double, dueling):
    agent, other = td_only(double=double, dueling=dueling, n_step=2), td_only(dueling=dueling)
    other.load(agent.weights() | {"advice/kernel": -agent.weights()["advice/kernel"]})
    agent._target = other.params
    online, target = (each.q_values(observation(2))[:4] for each in (agent, other))
    assert online.argmax() != target.argmax()
    agent.observe(transition(0, 1, after=1, reward=3.0))
    agent.observe(transition(1, 0, after=2, reward=2.0))
    steps, batch = agent._batch()
    errors = agent._update(Weights(agent.params, agent._target, agent._moments), batch)[2]
    ahead = target[online.argmax()] if double else target.max()
    wanted = 3 + 0.9 * 2 + 0.81 * ahead - agent.q_values(observation(0))[1]
    assert errors[[step.action for step in steps].index(1)] == pytest.approx(wanted, abs=1e-5)


def test_dueling_the_best_candidate_is_worth_its_page_and_the_rest_less_by_their_rank(default):
    agent, seen = default(), observation(0)
    flat = {f"{head}/kernel": 0 * agent.weights()[f"{head}/kernel"] for head in ("value", "advice")}
    agent.load(agent.weights() | flat | {"value/bias": np.array([7.0], "f")})
    seen["prior"][[1, 2, 7]] = 3, -2, 50  # 7 is padding
    assert agent.q_values(seen)[:4] == pytest.approx([6.7, 7, 6.5, 6.7])


def test_prioritised_replay_takes_up_the_errors_of_its_updates(td_only):
    agent = td_only(prioritised=True)
    agent.observe(transition(0, 0, reward=5.0, terminated=True))
    agent.observe(transition(0, 1, reward=0.0, terminated=True))
    for _ in range(2):
        agent.act(observation(0))
    assert [step.action for step in agent._replay.sample(100, 0)[0]].count(0) > 80


@pytest.mark.parametrize(
    "options", [{"double": False}, {"dueling": False, "n_step": 3, "prioritised": True}], ids=str
)
def test_it_learns_the_route_with_its_options(td_only, options):
    agent = td_only(**options)
    assert episode(agent, greedy=True) != ONWARD
    assert any(episode(agent) and episode(agent, greedy=True) == ONWARD for _ in range(400))


def test_the_td_loss_alone_learns_the_route_and_its_true_values(td_only):
    agent = td_only()
    assert episode(agent, greedy=True) != ONWARD
    for _ in range(400):
        episode(agent)
        if agent.epsilon == 0.5:  # it has found the way out twice
            break
    for _ in range(300):
        episode(agent)
    # Any one update can jolt the values, and which one does depends on the processor's rounding.
    walks, values = [], []
    for _ in range(100):
        episode(agent)
        walks.append(episode(agent, greedy=True))
        values.append([agent.q_values(observation(room))[door] for room, door in enumerate(ONWARD)])
    assert walks.count(ONWARD) >= 75
    true = [0.9**left - STEP_COST * sum(0.9**n for n in range(left + 1)) for left in (3, 2, 1, 0)]
    assert np.median(values, axis=0) == pytest.approx(true, abs=0.03)


def test_the_default_agent_repeats_a_route_that_it_has_been_led_along(default):
    agent = default()
    assert episode(agent, greedy=True) != ONWARD
    for _ in range(3):
        for room, door in enumerate(ONWARD):
            won = room == 3
            agent.observe(transition(room, door, (room + 1) % 4, won - STEP_COST, won, won))
        agent.end_episode()
    assert episode(agent, greedy=True) == ONWARD


def test_epsilon_falls_with_each_success_down_to_its_floor(default):
    agent, seen = default(), []
    for won in [False, True, False, *[True] * 7]:
        agent.observe(transition(3, 1, terminated=True, succeeded=won))
        seen.append(agent.end_episode()["epsilon"])
    assert seen[:4] == pytest.approx([0.9, 0.63, 0.63, 0.441])
    assert seen[-2:] == [0.1, 0.1]


def test_exploring_follows_the_promise_and_a_greedy_choice_does_not(default):
    agent, seen = default(), observation(0)
    agent.epsilon = 1.0
    worst = int(agent.q_values(seen)[:4].argmin())
    seen["promise"][[worst, 7]] = 20, 50  # 7 is padding
    assert {agent.act(seen) for _ in range(20)} == {worst}
    assert agent.act(seen, greedy=True) == agent.q_values(seen)[:4].argmax()


def test_a_page_with_nothing_to_do_teaches_nothing(default):
    agent, empty = default(), observation(0, doors=[])
    assert agent.act(empty) == agent.act(empty, greedy=True) == 0
    agent.observe(transition(0, 7))
    agent.act(empty)
    assert "loss" not in agent.end_episode()


def test_epsilon_can_fall_with_every_episode(default):
    agent = default(epsilon_falls_with="episode", epsilon_start=1.0, epsilon_decay=0.5)
    assert [agent.end_episode()["epsilon"] for _ in range(2)] == [0.5, 0.25]
