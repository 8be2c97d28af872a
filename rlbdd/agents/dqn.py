"""Double DQN (van Hasselt et al., 2016) over a page's candidates.

A run makes a few hundred decisions among thousands of candidates, so most are never tried and
their values mean nothing. Two things make up for that. Exploratory actions follow the maze's
`promise`. And a margin loss (as in DQfD, Hester et al., 2018) keeps each action of the agent's
own best episode above the others on its page.
"""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from flax import nnx
from numpy.typing import NDArray

from rlbdd.agents.base import Agent, Brief, Observation, Transition
from rlbdd.agents.networks import Scorer, from_arrays, to_arrays
from rlbdd.agents.replay import Pages, Replay, Seen, padded

_MASKED = -1e9  # -inf would give NaN in 0 * max
_BUCKET = 64  # each width of padding is compiled anew, so there are few


class Learner(NamedTuple):
    online: Any
    target: Any
    optimiser: Any


class Batch(NamedTuple):
    page: Any  # [B, P]
    taken: Any  # [B, 1, C]
    reward: Any  # [B]
    discount: Any  # [B], 0 where the task ended
    next: Pages
    best: Pages  # [D, ...], from the best episode
    best_action: Any  # [D]
    best_weight: Any  # 0 until there is one


def double_q_target(
    reward: jax.Array, discount: jax.Array, online: jax.Array, target: jax.Array, mask: jax.Array
) -> jax.Array:
    """The online network picks the next action, [B, N], and the target network values it."""
    picked = jnp.argmax(jnp.where(mask, online, _MASKED), axis=1)
    value = jnp.take_along_axis(target, picked[:, None], axis=1)[:, 0]
    return reward + discount * jnp.where(mask.any(axis=1), value, 0.0)


def margin_loss(q: jax.Array, action: jax.Array, mask: jax.Array, margin: float) -> jax.Array:
    """Zero once each row's action leads all others, [D, N], by the margin."""
    chosen = jax.nn.one_hot(action, q.shape[1], dtype=bool)
    rival = jnp.where(mask, q + jnp.where(chosen, 0.0, margin), _MASKED).max(axis=1)
    return (rival - jnp.where(chosen, q, 0.0).sum(axis=1)).mean()


def _scores(graph: Any, params: Any, page: jax.Array, candidates: jax.Array) -> jax.Array:
    scores: jax.Array = nnx.merge(graph, params)(page, candidates)
    return scores


def _update(
    graph: Any, optimiser: Any, margin: float, tau: float, learner: Learner, batch: Batch
) -> tuple[Learner, jax.Array]:
    q = partial(_scores, graph)
    after, best = batch.next, batch.best
    wanted = double_q_target(
        batch.reward,
        batch.discount,
        q(learner.online, after.page, after.candidates),
        q(learner.target, after.page, after.candidates),
        after.mask,
    )

    def loss_of(params: Any) -> Any:
        error = optax.huber_loss(q(params, batch.page, batch.taken)[:, 0], wanted).mean()
        ranking = margin_loss(
            q(params, best.page, best.candidates), batch.best_action, best.mask, margin
        )
        return error + batch.best_weight * ranking

    loss, gradients = jax.value_and_grad(loss_of)(learner.online)
    steps, state = optimiser.update(gradients, learner.optimiser, learner.online)
    online = optax.apply_updates(learner.online, steps)
    return Learner(online, optax.incremental_update(online, learner.target, tau), state), loss


@cache
def _quick_compiling() -> dict[str, Any]:
    """Compiling outweighs running in a short run, and this option halves it, where XLA has it."""
    options = {"xla_cpu_use_fusion_emitters": False}
    try:
        jax.jit(lambda: None, compiler_options=options)()
    except jax.errors.JaxRuntimeError:
        return {}
    return options


class DQN(Agent):
    learns = True

    def __init__(
        self,
        brief: Brief,
        *,
        backtrack: bool = True,
        hidden: int = 64,
        learning_rate: float = 2e-3,
        gamma: float = 0.9,
        batch_size: int = 32,
        capacity: int = 2000,
        updates_per_step: int = 2,
        target_rate: float = 0.02,
        epsilon_start: float = 0.9,
        epsilon_end: float = 0.1,
        epsilon_decay: float = 0.7,
        temperature: float | None = 0.7,
        margin: float = 0.2,
        margin_weight: float = 0.5,
    ) -> None:
        super().__init__(brief, backtrack)
        self.epsilon = epsilon_start
        self._epsilon_end, self._epsilon_decay = epsilon_end, epsilon_decay
        self._temperature = temperature
        self._gamma, self._margin_weight = gamma, margin_weight
        self._batch_size, self._updates_per_step = batch_size, updates_per_step
        self._replay = Replay(capacity, self.rng)
        self._updates_owed = 0
        self._losses: list[jax.Array] = []

        network = Scorer(brief.page_size, brief.candidate_size, hidden, nnx.Rngs(brief.seed))
        graph, params = nnx.split(network)
        # Over one flat vector the optimiser is the same, and far less to compile.
        optimiser = optax.flatten(
            optax.chain(optax.clip_by_global_norm(1.0), optax.adam(learning_rate))
        )
        jit = partial(jax.jit, compiler_options=_quick_compiling())
        self._learner = Learner(params, params, jit(optimiser.init)(params))
        self._scores = jit(partial(_scores, graph))
        self._update = jit(partial(_update, graph, optimiser, margin, target_rate))

    def act(self, observation: Observation, greedy: bool = False) -> int:
        count = max(int(observation["mask"].sum()), 1)
        if greedy:
            self._learn()
        scores: NDArray[Any]
        if greedy or self.rng.random() >= self.epsilon:
            scores = self.q_values(observation)[:count]
        elif self._temperature is None:
            scores = self.rng.random(count)
        else:
            scores = observation["promise"][:count] + self.rng.gumbel(0, self._temperature, count)
        # JAX returns at once, so these updates run while the browser does the action.
        self._learn()
        return int(np.argmax(scores))

    def q_values(self, observation: Observation) -> NDArray[np.float32]:
        pages = padded([Seen.of(observation)], len(observation["mask"]))
        return np.asarray(self._scores(self._learner.online, pages.page, pages.candidates)).ravel()

    def observe(self, transition: Transition) -> None:
        if transition.observation["mask"][transition.action]:
            self._replay.add(transition)
            self._updates_owed += self._updates_per_step
        if transition.succeeded:
            # Epsilon falls with each success: before the first there is little to exploit.
            self.epsilon = max(self._epsilon_end, self.epsilon * self._epsilon_decay)
            # A success is rare, and worth going over before the next episode.
            self._updates_owed += self._updates_per_step * len(self._replay.best)

    def end_episode(self) -> dict[str, float]:
        self._replay.end_episode()
        losses, self._losses = self._losses, []
        metrics = {"epsilon": self.epsilon} | ({"loss": float(np.mean(losses))} if losses else {})
        self._learn()
        return metrics

    def _learn(self) -> None:
        for _ in range(self._updates_owed):
            self._learner, loss = self._update(self._learner, self._batch())
            self._losses.append(loss)
        self._updates_owed = 0

    def _batch(self) -> Batch:
        from_best = max(self._batch_size // 4, 1)
        steps = self._replay.sample(self._batch_size, from_best)
        width = -(-self._replay.widest // _BUCKET) * _BUCKET
        return Batch(
            page=np.stack([step.seen.page for step in steps]),
            taken=np.stack([step.seen.candidates[step.action] for step in steps])[:, None],
            reward=np.array([step.reward() for step in steps], np.float32),
            discount=np.array([self._gamma * (not step.terminated) for step in steps], np.float32),
            next=padded([step.next_seen for step in steps], width),
            best=padded([step.seen for step in steps[:from_best]], width),
            best_action=np.array([step.action for step in steps[:from_best]], np.int32),
            best_weight=np.float32(self._margin_weight * bool(self._replay.best)),
        )

    def weights(self) -> dict[str, NDArray[Any]]:
        return to_arrays(self._learner.online)

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        params = from_arrays(self._learner.online, weights)
        self._learner = self._learner._replace(online=params, target=params)

    def memory(self) -> dict[str, NDArray[Any]]:
        """The optimiser's moments and the target network are left to form anew."""
        return {"epsilon": np.array(self.epsilon), **self._replay.as_arrays()}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self.epsilon = float(memory["epsilon"])
        self._replay.restore(memory)
