"""Generated sites, and the examples that a search draws from them."""

from dataclasses import replace

import numpy as np
import pytest

from rlbdd.agents.base import Brief
from rlbdd.agents.heuristic import Heuristic
from rlbdd.agents.random import RandomAgent
from rlbdd.goal.task import Instance
from rlbdd.run.checkpoint import PRETRAINED
from rlbdd.run.loop import Episode
from rlbdd.run.plan import Plan
from rlbdd.sites.generated import lexicon
from rlbdd.training.backups import examples_of
from rlbdd.training.examples import read_examples, write_examples
from rlbdd.training.gathering import helper_on, learner_for, staged
from rlbdd.training.guides import Follower
from rlbdd.training.search import InstanceSearch
from rlbdd.training.training_file import TrainingFile


@pytest.fixture(scope="module")
def plan():
    training_file = TrainingFile(rounds=[{"generated": 1}], settings=["budget=30"])
    return Plan.of(next(training_file.orders("generated", None)))


@pytest.fixture(scope="module")
def stage(plan):
    with staged(plan, learner_for(plan.settings, None)[1]) as stage:
        yield stage


def loop_of(stage, plan, instance, agent):
    return stage.loop(stage.instance_of(plan.task, instance), agent)


def search(stage, plan, seed):
    loop = loop_of(stage, plan, Instance(seed), Heuristic(Brief(stage.encoder, seed)))
    return InstanceSearch(loop).run(helper_on(plan.site, Brief(stage.encoder, seed)))


def test_a_seed_gives_one_site_and_task_and_unseen_ones_have_other_themes(stage, plan):
    def drawn(*instance):
        goal = stage.instance_of(plan.task, Instance(*instance)).goal
        return goal, tuple(plan.site.app.design.kinds)

    seen, unseen = ({drawn(seed, flag) for seed in range(150)} for flag in (False, True))
    assert drawn(7) in seen and len(seen) == 150
    assert not {kinds for _, kinds in seen} & {kinds for _, kinds in unseen}
    assert len({kinds for _, kinds in seen | unseen}) > len(lexicon.themes()) - 3


def test_any_action_on_any_site_can_be_taken_and_seldom_does_the_task(stage, plan):
    done = 0
    for seed in range(25):
        loop = loop_of(stage, plan, Instance(seed), RandomAgent(Brief(stage.encoder, seed)))
        episodes = [each for each in loop if isinstance(each, Episode)]
        assert episodes and not any(each.fault for each in episodes)
        done += any(each.stored for each in episodes)
    assert done <= 2


def test_with_hints_most_goals_are_reached_and_each_shrunk_route_does_its_task(stage, plan):
    routes, shrunk, unaided = 0, 0, 0
    for seed in range(20):
        found = search(stage, plan, seed)
        routes += bool(found.route)
        unaided += found.actions_to_goal is not None
        if 0 < len(found.route) < len(found.found):
            follower = Follower([each.key for each in found.route])
            again = replace(found.loop, agent=follower, episodes_before=1, budget=99)
            assert next(each for each in again if isinstance(each, Episode)).verified
            shrunk += 1
    assert routes >= 15 and shrunk >= 3 and unaided < routes - 3


def test_examples_count_down_the_route_and_put_other_pages_further_off(stage, plan, tmp_path):
    found = next(it for seed in range(20) if (it := search(stage, plan, seed)).route and it.failed)
    examples, length = examples_of(found, np.random.default_rng(0)), len(found.route)
    for example, (met, key), steps in zip(
        examples, found.route, range(length, 0, -1), strict=False
    ):
        fresh = [each for each, is_fresh in zip(met.keys, met.is_fresh, strict=True) if is_fresh]
        assert example.steps == steps and example.right[fresh.index(key)]
    assert len(examples) > length
    assert all(each.steps <= length for each in examples if each.right.any())
    write_examples(tmp_path / "file.npz", examples, {"site": "generated"})
    read, about = read_examples(tmp_path / "file.npz")
    assert about == {"format": 1, "site": "generated"}
    np.testing.assert_equal(read, examples)


def test_the_shipped_weights_beat_the_heuristic_on_themes_that_they_have_not_seen(stage, plan):
    def reached(agent_for):
        loops = (loop_of(stage, plan, Instance(seed, True), agent_for(seed)) for seed in range(25))
        return sum(any(getattr(each, "succeeded", 0) for each in loop) for loop in loops)

    learned = reached(lambda _: learner_for(plan.settings, PRETRAINED)[0])
    assert learned >= reached(lambda seed: Heuristic(Brief(stage.encoder, seed))) + 5
    assert PRETRAINED.stat().st_size < 5e6
