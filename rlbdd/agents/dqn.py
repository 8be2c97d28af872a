"""DQN (Mnih et al., 2015) over a page's candidates, double (van Hasselt et al., 2016) by default.

A run makes a few hundred decisions among thousands of candidates, so most are never tried. Their
values therefore come from the ranking that the maze and the network give together, and exploratory
actions follow that too. A margin loss (as in DQfD, Hester et al., 2018) keeps each action of the
agent's own best episode above the others on its page.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray
from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from rlbdd.agents.base import Backtrack, Brief, Observation, Share, Transition, offered
from rlbdd.agents.batches import PageBatch, alone, bucket, padded
from rlbdd.agents.learner import Learner
from rlbdd.agents.networks import MASKED, outputs
from rlbdd.agents.optimising import (
    UpdateOn,
    compiled,
    descend,
    first_moments,
    from_arrays,
    to_arrays,
)
from rlbdd.agents.replay import Replay, Stored
from rlbdd.core.packing import Arrays

_REHEARSALS = 12  # a new best route is rare, and worth going over before the next episode
_STEPS_OF_A_SHORT_RUN = 30  # in so few, trained weights hardly move before a success
_WORTH_OF_RANK = 0.1  # in reward, of one point of the ranking


class Weights(NamedTuple):
    online: Any
    target: Any
    moments: Any


class Rules(NamedTuple):
    double: bool
    dueling: bool
    uses_prior: bool
    learning_rate: float
    margin: float
    target_rate: float


class TransitionBatch(NamedTuple):
    seen: PageBatch
    action: Any  # [B]
    reward: Any  # [B], over n steps
    discount: Any  # [B], 0 where the task ended
    next: PageBatch
    weight: Any  # [B]
    best_weight: Any  # [B], for the margin loss: 0 but for steps of the best episode


def n_step_return(rewards: Sequence[float], gamma: float, terminated: bool) -> tuple[float, float]:
    """Their discounted sum, and the discount of what follows. Being cut short is no ending."""
    total = sum(reward * gamma**index for index, reward in enumerate(rewards))
    return total, 0.0 if terminated else gamma ** len(rewards)


def best_action(q: jax.Array, mask: jax.Array) -> jax.Array:
    return jnp.argmax(jnp.where(mask, q, MASKED), axis=1)


def q_target(
    reward: jax.Array, discount: jax.Array, picker: jax.Array, target: jax.Array, mask: jax.Array
) -> jax.Array:
    """`picker`, [B, N], picks the next action and `target` values it. They differ in double DQN."""
    value = _taken(target, best_action(picker, mask))
    return reward + discount * jnp.where(mask.any(axis=1), value, 0.0)


def td_loss(error: jax.Array, weight: jax.Array) -> jax.Array:
    loss: jax.Array = (weight * optax.huber_loss(error)).mean()
    return loss


def margin_loss(q: jax.Array, action: jax.Array, mask: jax.Array, margin: float) -> jax.Array:
    """For each row of [B, N]: zero once its action leads all others by the margin."""
    chosen = jax.nn.one_hot(action, q.shape[1], dtype=bool)
    rival = jnp.where(mask, q + jnp.where(chosen, 0.0, margin), MASKED).max(axis=1)
    return rival - _taken(q, action)


def _taken(q: jax.Array, action: jax.Array) -> jax.Array:
    return jnp.take_along_axis(q, action[:, None], axis=1)[:, 0]


def _scores(graph: Any, rules: Rules, params: Any, pages: PageBatch) -> jax.Array:
    """Dueling (Wang et al., 2016), the best candidate is worth what its page is."""
    correction, value = outputs(graph, params, pages)
    ranks: jax.Array = _WORTH_OF_RANK * (correction + rules.uses_prior * pages.prior)
    if not rules.dueling:
        return ranks
    return value[:, None] + ranks - _taken(ranks, best_action(ranks, pages.mask))[:, None]


def _update(
    graph: Any, rules: Rules, weights: Weights, batch: TransitionBatch, pace: Any = 1.0
) -> tuple[Weights, jax.Array, jax.Array]:
    """Also gives the loss, and each step's temporal-difference error."""
    q = partial(_scores, graph, rules)
    target = q(weights.target, batch.next)
    picker = q(weights.online, batch.next) if rules.double else target
    wanted = q_target(batch.reward, batch.discount, picker, target, batch.next.mask)

    def loss_of(params: Any) -> tuple[jax.Array, jax.Array]:
        scores = q(params, batch.seen)
        error = wanted - _taken(scores, batch.action)
        ranking = margin_loss(scores, batch.action, batch.seen.mask, rules.margin)
        return td_loss(error, batch.weight) + batch.best_weight @ ranking, error

    (loss, error), gradients = jax.value_and_grad(loss_of, has_aux=True)(weights.online)
    online, moments = descend(rules.learning_rate, weights.online, weights.moments, gradients, pace)
    target = optax.incremental_update(online, weights.target, rules.target_rate)
    return Weights(online, target, moments), loss, error


class DQN(Learner):
    """conf/agent/dqn.yaml says what each setting is for."""

    def __init__(
        self,
        brief: Brief,
        *,
        backtrack: Backtrack = True,
        update_on: UpdateOn = "always",
        double: bool = True,
        dueling: bool = True,
        n_step: PositiveInt = 1,
        prioritised: bool = False,
        priority_exponent: PositiveFloat = 0.6,
        priority_correction: Share = 0.6,
        hidden: PositiveInt = 64,
        learning_rate: PositiveFloat = 2e-3,
        tuning_rate: PositiveFloat = 3e-4,
        gamma: Share = 0.9,
        batch_size: PositiveInt = 16,
        capacity: PositiveInt = 2000,
        updates_per_step: NonNegativeInt = 1,
        target_rate: Share = 0.02,
        epsilon_start: Share = 0.9,
        epsilon_end: Share = 0.1,
        epsilon_decay: Share = 0.7,
        epsilon_falls_with: Literal["success", "episode"] = "success",
        temperature: NonNegativeFloat | None = 0.3,
        margin: NonNegativeFloat = 0.2,
        margin_weight: NonNegativeFloat = 2.0,
    ) -> None:
        super().__init__(brief, backtrack, hidden, temperature)
        self.epsilon = epsilon_start
        self._epsilon_end, self._epsilon_decay = epsilon_end, epsilon_decay
        self._epsilon_falls_with, self._update_on = epsilon_falls_with, update_on
        self._margin_weight = margin_weight
        self._gamma, self._n_step = gamma, n_step
        self._prioritised = prioritised
        self._batch_size, self._updates_per_step = batch_size, updates_per_step
        exponent = priority_exponent if prioritised else 0
        self._replay = Replay(capacity, self.rng, exponent, priority_correction)
        self._updates_owed = 0
        self._succeeded = False  # in this episode
        self._losses: list[jax.Array] = []
        self._errors: list[tuple[list[Stored], jax.Array]] = []

        self._target, self._moments = self.params, compiled(first_moments)(self.params)
        rules = Rules(double, dueling, temperature is not None, learning_rate, margin, target_rate)
        self._scores = compiled(_scores, self.graph, rules)
        self._update = compiled(_update, self.graph, rules)
        self._tuning_rules = rules._replace(learning_rate=tuning_rate)

    def act(self, observation: Observation, greedy: bool = False) -> int:
        may_exploit = self._replay.best or not self._stands_alone
        if greedy or (self.rng.random() >= self.epsilon and may_exploit):
            self.last_scores = self.q_values(observation)[: offered(observation)].tolist()
            action = int(np.argmax(self.last_scores))
        elif self.temperature is None:
            self.last_scores, action = (), int(self.rng.integers(offered(observation)))
        else:
            action = super().act(observation)
        # JAX returns at once, so these updates run while the browser does the action.
        self._learn()
        return action

    def q_values(self, observation: Observation) -> NDArray[np.float32]:
        return np.asarray(self._scores(self.params, alone(observation))).ravel()

    def observe(self, transition: Transition) -> None:
        best = self._replay.best
        if transition.observation["mask"][transition.action]:
            self._replay.add(transition)
            self._updates_owed += self._updates_per_step
        self._succeeded |= transition.succeeded
        if self._replay.best is not best:
            self._updates_owed += _REHEARSALS * self._updates_per_step * len(self._replay.best)

    def end_episode(self) -> dict[str, float]:
        self._replay.end_episode()
        if self._succeeded or self._epsilon_falls_with == "episode":
            self.epsilon = max(self._epsilon_end, self.epsilon * self._epsilon_decay)
        if self._update_on == "success":
            self._learn()  # these updates are this episode's, so their loss is waited for
        losses, self._losses = self._losses, []
        metrics = {"epsilon": self.epsilon} | ({"loss": float(np.mean(losses))} if losses else {})
        self._learn()
        self._succeeded = False
        return metrics

    @property
    def _may_be_in_vain(self) -> bool:
        """The updates stay owed, in case the run goes on."""
        is_early = self._stands_alone and len(self._replay) < _STEPS_OF_A_SHORT_RUN
        return self.stops_at_a_success and (self._succeeded or is_early)

    def _learn(self) -> None:
        if (self._update_on == "success" and not self._succeeded) or self._may_be_in_vain:
            return
        # Read a step late, or asking for them would wait for the update.
        for steps, errors in self._errors:
            self._replay.prioritise(steps, np.asarray(errors))
        self._errors = []
        for _ in range(self._updates_owed):
            steps, batch = self._batch()
            weights = Weights(self.params, self._target, self._moments)
            weights, loss, errors = self._update(weights, batch, self.pace(bool(self._replay.best)))
            self.params, self._target, self._moments = weights
            self._losses.append(loss)
            self._errors += [(steps, errors)] if self._prioritised else []
        self._updates_owed = 0

    def _batch(self) -> tuple[list[Stored], TransitionBatch]:
        from_best = self._batch_size // 4 if self._margin_weight else 0
        steps, weights = self._replay.sample(self._batch_size, from_best)
        width = bucket(self._replay.widest)
        stretches = [step.stretch(self._n_step) for step in steps]
        returns = [
            n_step_return([step.reward() for step in each], self._gamma, each[-1].terminated)
            for each in stretches
        ]
        reward, discount = np.array(returns, np.float32).T
        is_best = np.arange(len(steps)) < from_best * bool(self._replay.best)
        return steps, TransitionBatch(
            seen=padded([step.seen for step in steps], width),
            action=np.array([step.action for step in steps], np.int32),
            reward=reward,
            discount=discount,
            next=padded([each[-1].next_seen for each in stretches], width),
            weight=weights,
            best_weight=(is_best * self._margin_weight / max(from_best, 1)).astype(np.float32),
        )

    def start_from(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.load(weights)
        self._update = compiled(_update, self.graph, self._tuning_rules)

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        super().load(weights)
        self._target = self.params

    def memory(self) -> Arrays:
        schedule = np.array([self.epsilon, self._updates_owed])
        learner = to_arrays((self._target, self._moments), "learner/")
        return {"schedule": schedule, **learner, **self._replay.as_arrays()}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self.epsilon, self._updates_owed = float(memory["schedule"][0]), int(memory["schedule"][1])
        self._target, self._moments = from_arrays((self._target, self._moments), memory, "learner/")
        self._replay.restore(memory)
