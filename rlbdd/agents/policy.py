"""What the policy-gradient learners share: the policy, its loss, and a step of the optimiser.

The policy is a softmax over the network's logits plus the maze's `promise`. So it starts where
`heuristic` stands, and every action that it is trained on was drawn from it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from numpy.typing import NDArray

from rlbdd.agents.base import Agent, Arrays, Backtrack, Brief, Observation, Transition, offered
from rlbdd.agents.networks import MASKED, PolicyNetwork
from rlbdd.agents.pages import Pages, Seen, alone, padded
from rlbdd.agents.training import UpdateOn, compiled, descend, first_moments, from_arrays, to_arrays

_CHUNK = 8  # steps whose gradient is worked out at once: one shape to compile, for any episode


class Batch(NamedTuple):
    seen: Pages
    prior: Any  # [B, N]
    action: Any  # [B]
    advantage: Any  # [B]
    wanted_value: Any  # [B]
    share: Any  # [B], of the mean over all steps; 0 for padding


def log_policy(logits: jax.Array, mask: jax.Array) -> jax.Array:
    return jax.nn.log_softmax(jnp.where(mask, logits, MASKED))


def policy_loss(log_chances: jax.Array, action: jax.Array, advantage: jax.Array) -> jax.Array:
    """For each step, [B]. Its gradient is the policy gradient, turned round."""
    taken = jnp.take_along_axis(log_chances, action[:, None], axis=1)[:, 0]
    return -taken * jax.lax.stop_gradient(advantage)


def value_loss(value: jax.Array, wanted: jax.Array) -> jax.Array:
    return 0.5 * (value - jax.lax.stop_gradient(wanted)) ** 2


def entropy(log_chances: jax.Array) -> jax.Array:
    return -(jnp.exp(log_chances) * log_chances).sum(axis=1)


def _outputs(graph: Any, params: Any, pages: Pages) -> tuple[jax.Array, jax.Array]:
    logits, value = nnx.merge(graph, params)(*pages)
    return logits, value


def _gradients(
    graph: Any, value_weight: float, entropy_weight: float, params: Any, batch: Batch
) -> tuple[Any, dict[str, jax.Array]]:
    def loss_of(params: Any) -> tuple[jax.Array, dict[str, jax.Array]]:
        logits, value = _outputs(graph, params, batch.seen)
        log_chances = log_policy(logits + batch.prior, batch.seen.mask)
        acting = batch.share @ policy_loss(log_chances, batch.action, batch.advantage)
        valuing = batch.share @ value_loss(value, batch.wanted_value)
        spread = batch.share @ entropy(log_chances)
        loss = acting + value_weight * valuing - entropy_weight * spread
        return loss, {"loss": loss, "value_loss": valuing, "entropy": spread}

    gradients, metrics = jax.grad(loss_of, has_aux=True)(params)
    return gradients, metrics


def _sum(one: Any, other: Any) -> Any:
    return jax.tree.map(jnp.add, one, other)


class PolicyGradient(Agent):
    """A subclass says when to `learn`, and what the advantages are."""

    has_policy = True

    def __init__(
        self,
        brief: Brief,
        backtrack: Backtrack,
        update_on: UpdateOn,
        hidden: int,
        learning_rate: float,
        value_weight: float,
        entropy_weight: float,
        temperature: float | None,
    ) -> None:
        super().__init__(brief, backtrack)
        self.update_on = update_on
        self.steps: list[Transition] = []  # chosen since the last update, one after another
        self._prior_weight = 1 / temperature if temperature else 0.0
        self._metrics: list[dict[str, jax.Array]] = []
        graph, state = nnx.split(PolicyNetwork(brief.encoder, hidden, brief.seed))
        self._params = nnx.to_pure_dict(state)
        self._moments = compiled(first_moments)(self._params)
        self._outputs = compiled(_outputs, graph)
        self._gradients = compiled(_gradients, graph, value_weight, entropy_weight)
        self._descend = compiled(descend, learning_rate)

    def advantages(
        self, rewards: NDArray[Any], values: NDArray[Any], terminated: bool
    ) -> NDArray[Any]:
        """For T steps. `values` has T + 1: the last is that of the page where they ended."""
        raise NotImplementedError

    def logits(self, observation: Observation) -> NDArray[Any]:
        learned = np.asarray(self._outputs(self._params, alone(observation))[0])[0]
        logits: NDArray[Any] = learned + self._prior_weight * observation["promise"]
        return logits[: offered(observation)]

    def value(self, observation: Observation) -> float:
        return float(np.asarray(self._outputs(self._params, alone(observation))[1])[0])

    def act(self, observation: Observation, greedy: bool = False) -> int:
        logits = self.logits(observation)
        return int(np.argmax(logits + (0 if greedy else self.rng.gumbel(size=len(logits)))))

    def observe(self, transition: Transition) -> None:
        # The policy did not draw a forced step. Those come first in an episode, and leave no gap.
        if not transition.forced and transition.observation["mask"][transition.action]:
            self.steps.append(transition)

    def end_episode(self) -> dict[str, float]:
        if self.steps and (self.update_on == "always" or self.steps[-1].succeeded):
            self.learn()
        self.steps = []
        gathered = defaultdict(list)
        for metrics in self._metrics:
            for name, value in metrics.items():
                gathered[name].append(float(value))
        self._metrics = []
        return {name: float(np.mean(values)) for name, values in gathered.items()}

    def learn(self) -> None:
        steps, self.steps = self.steps, []
        pages = [*(step.observation for step in steps), steps[-1].next_observation]
        values = np.array([self.value(each) for each in pages])
        rewards = np.array([step.reward() for step in steps])
        advantages = self.advantages(rewards, values, steps[-1].terminated)
        total = None
        for first in range(0, len(steps), _CHUNK):
            part = self._gradients(self._params, self._batch(steps, advantages, values, first))
            total = compiled(_sum)(total, part) if total else part
        assert total
        self._params, self._moments = self._descend(self._params, self._moments, total[0])
        self._metrics.append(total[1])

    def _batch(
        self,
        steps: Sequence[Transition],
        advantages: NDArray[Any],
        values: NDArray[Any],
        first: int,
    ) -> Batch:
        wanted = np.arange(first, first + _CHUNK)
        rows = np.minimum(wanted, len(steps) - 1)
        pages = [steps[row].observation for row in rows]
        return Batch(
            seen=padded([Seen.of(each) for each in pages], len(pages[0]["mask"])),
            prior=self._prior_weight * np.stack([each["promise"] for each in pages]),
            action=np.array([steps[row].action for row in rows], np.int32),
            advantage=advantages[rows].astype(np.float32),
            wanted_value=(advantages[rows] + values[rows]).astype(np.float32),
            share=((wanted == rows) / len(steps)).astype(np.float32),
        )

    def weights(self) -> Arrays:
        return to_arrays(self._params)

    def load(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self._params = from_arrays(self._params, weights)

    def memory(self) -> Arrays:
        return to_arrays(self._moments, "moments/")

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self._moments = from_arrays(self._moments, memory, "moments/")
