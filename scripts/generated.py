"""Actions to the goal on generated sites of the themes that no training has seen."""

import argparse
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tables import write_table

from rlbdd.agents.base import Brief
from rlbdd.agents.heuristic import Heuristic
from rlbdd.goal.task import Instance
from rlbdd.run.checkpoint import PRETRAINED
from rlbdd.run.loop import Episode
from rlbdd.run.plan import Plan
from rlbdd.training.gathering import learner_for, staged
from rlbdd.training.training_file import TrainingFile

BUDGET = 100
FIRST_SEED = 1000  # those below were used for tuning


def searches(agent_name: str, weights: Path, count: int) -> Iterator[dict[str, Any]]:
    training_file = TrainingFile(rounds=[{"generated": 1}], settings=[f"budget={BUDGET}"])
    plan = Plan.of(next(training_file.orders("generated", None)))
    learner, encoder = learner_for(plan.settings, weights)
    with staged(plan, encoder) as stage:
        for seed in range(FIRST_SEED, FIRST_SEED + count):
            learner.begin_search(seed)
            agent = learner if agent_name == "learner" else Heuristic(Brief(encoder, seed))
            loop = stage.loop(stage.instance_of(plan.task, Instance(seed, unseen=True)), agent)
            episodes = (each for each in loop if isinstance(each, Episode))
            to_goal = next((each.ended_at for each in episodes if each.succeeded), None)
            about = {"format": 1, "agent": agent_name, "instance": seed, "budget": BUDGET}
            yield about | {"actions_to_goal": to_goal}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=PRETRAINED)
    parser.add_argument("--instances", type=int, default=100)
    parser.add_argument("--csv", type=Path)
    options, rows = parser.parse_args(), []
    for agent in ("heuristic", "learner"):
        began = time.perf_counter()
        own = list(searches(agent, options.weights, options.instances))
        actions = [each["actions_to_goal"] or BUDGET for each in own]
        reached = sum(each["actions_to_goal"] is not None for each in own)
        print(
            f"{agent}: reached {reached} of {len(own)}, mean {statistics.mean(actions):.1f}, "
            f"median {statistics.median(actions):.0f}, "
            f"{sum(actions) / (time.perf_counter() - began):.0f} actions a second"
        )
        rows += own
    if options.csv:
        write_table(options.csv, rows)


if __name__ == "__main__":
    main()
