"""What the policy-gradient learners share: the policy, its loss, and a step of the optimiser.

The policy is a softmax over the heuristic score plus the network's correction. Untrained, it stands
where `heuristic` does, and every action that it is trained on was drawn from it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray
from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from rlbdd.agents.base import Backtrack, Brief, Observation, Share, Transition, offered
from rlbdd.agents.batches import Features, PageBatch, padded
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
from rlbdd.core.packing import Arrays

_CHUNK = 8  # steps whose gradient is worked out at once: one shape to compile, for any episode


class RolloutBatch(NamedTuple):
    seen: PageBatch
    guide: Any  # [B, N], what the maze adds to the correction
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


def _gradients(
    graph: Any,
    temperature: float,
    value_weight: float,
    entropy_weight: float,
    params: Any,
    batch: RolloutBatch,
) -> tuple[Any, dict[str, jax.Array]]:
    def loss_of(params: Any) -> tuple[jax.Array, dict[str, jax.Array]]:
        correction, value = outputs(graph, params, batch.seen)
        log_chances = log_policy((correction + batch.guide) / temperature, batch.seen.mask)
        acting = batch.share @ policy_loss(log_chances, batch.action, batch.advantage)
        valuing = batch.share @ value_loss(value, batch.wanted_value)
        spread = batch.share @ entropy(log_chances)
        loss = acting + value_weight * valuing - entropy_weight * spread
        return loss, {"loss": loss, "value_loss": valuing, "entropy": spread}

    gradients, metrics = jax.grad(loss_of, has_aux=True)(params)
    return gradients, metrics


def _sum(one: Any, other: Any) -> Any:
    return jax.tree.map(jnp.add, one, other)


@dataclass(kw_only=True, eq=False, repr=False)
class PolicyGradient(Learner):
    """A subclass says what the advantages are. Its file in conf/agent explains the settings."""

    brief: Brief = field(kw_only=False)
    backtrack: Backtrack = True
    update_on: UpdateOn = "always"
    hidden: PositiveInt = 64
    learning_rate: PositiveFloat = 1e-3
    tuning_rate: PositiveFloat = 3e-4
    gamma: Share = 0.9
    value_weight: NonNegativeFloat = 0.5
    entropy_weight: NonNegativeFloat = 0.05
    temperature: PositiveFloat | None = 0.3

    def __post_init__(self) -> None:
        super().__init__(self.brief, self.backtrack, self.hidden, self.temperature)
        self.steps: list[Transition] = []  # chosen since the last update, one after another
        self._has_succeeded = self._is_succeeding = False
        self._metrics: list[dict[str, jax.Array]] = []
        self._moments = compiled(first_moments)(self.params)
        weights = self.temperature or 1.0, self.value_weight, self.entropy_weight
        self._gradients = compiled(_gradients, self.graph, *weights)
        self._descend = compiled(descend, self.learning_rate)

    def start_from(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.load(weights)
        self._descend = compiled(descend, self.tuning_rate)

    def advantages(
        self, rewards: NDArray[Any], values: NDArray[Any], terminated: bool
    ) -> NDArray[Any]:
        """For T steps. `values` has T + 1: the last is that of the page where they ended."""
        raise NotImplementedError

    def _guide(self, observation: Observation) -> NDArray[Any]:
        """Once there is a route, that its steps have often been taken is nothing against them."""
        ranking = observation["prior"] if self._has_succeeded else self.ranking(observation)
        return ranking * (self.temperature is not None)

    def logits(self, observation: Observation) -> NDArray[Any]:
        guide = self._guide(observation)[: offered(observation)]
        logits: NDArray[Any] = (self.prediction(observation).correction + guide) / (
            self.temperature or 1
        )
        return logits

    def act(self, observation: Observation, greedy: bool = False) -> int:
        logits = self.logits(observation)
        self.last_scores = logits.tolist()
        return int(np.argmax(logits + (0 if greedy else self.rng.gumbel(size=len(logits)))))

    def observe(self, transition: Transition) -> None:
        # The policy did not draw a forced step, so a rollout ends before one.
        if transition.forced and self.steps:
            if self.update_on == "always":
                self.learn()
            self.steps = []
        if not transition.forced and transition.observation["mask"][transition.action]:
            self.steps.append(transition)
        self._is_succeeding = transition.succeeded

    def end_episode(self) -> dict[str, float]:
        has_succeeded = self.steps and self.steps[-1].succeeded
        is_due = not self.stops_at_a_success if has_succeeded else self.update_on == "always"
        if self.steps and is_due:
            self.learn()
        self.steps = []
        self._has_succeeded |= self._is_succeeding
        gathered = defaultdict(list)
        for metrics in self._metrics:
            for name, value in metrics.items():
                gathered[name].append(float(value))
        self._metrics = []
        return {name: float(np.mean(values)) for name, values in gathered.items()}

    def learn(self) -> None:
        steps, self.steps = self.steps, []
        pages = [*(step.observation for step in steps), steps[-1].next_observation]
        values = np.array([self.prediction(each).value for each in pages])
        rewards = np.array([step.reward() for step in steps])
        advantages = self.advantages(rewards, values, steps[-1].terminated)
        total = None
        for first in range(0, len(steps), _CHUNK):
            part = self._gradients(self.params, self._batch(steps, advantages, values, first))
            total = compiled(_sum)(total, part) if total else part
        assert total
        pace = self.pace(self._has_succeeded or self._is_succeeding)
        self.params, self._moments = self._descend(self.params, self._moments, total[0], pace)
        self._metrics.append(total[1])

    def _batch(
        self,
        steps: Sequence[Transition],
        advantages: NDArray[Any],
        values: NDArray[Any],
        first: int,
    ) -> RolloutBatch:
        wanted = np.arange(first, first + _CHUNK)
        rows = np.minimum(wanted, len(steps) - 1)
        pages = [steps[row].observation for row in rows]
        return RolloutBatch(
            seen=padded([Features.of(each) for each in pages], len(pages[0]["mask"])),
            guide=np.stack([self._guide(each) for each in pages]),
            action=np.array([steps[row].action for row in rows], np.int32),
            advantage=advantages[rows].astype(np.float32),
            wanted_value=(advantages[rows] + values[rows]).astype(np.float32),
            share=((wanted == rows) / len(steps)).astype(np.float32),
        )

    def memory(self) -> Arrays:
        return {"succeeded": np.array(self._has_succeeded), **to_arrays(self._moments, "moments/")}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self._has_succeeded = bool(memory["succeeded"])
        self._moments = from_arrays(self._moments, memory, "moments/")
