"""A trained learner goes where its own scores are best, on a site of links."""

import numpy as np
import pytest

from rlbdd.agents.base import Brief, offered
from rlbdd.agents.batches import alone
from rlbdd.agents.learner import Learner, Prediction
from rlbdd.agents.networks import outputs
from rlbdd.config.building import build
from rlbdd.config.compose import composed
from rlbdd.maze.atlas import Atlas
from rlbdd.run.checkpoint import PRETRAINED, read_checkpoint
from rlbdd.run.loop import Episode, Loop
from tests.agents.links import LinkBrowser
from tests.exploring import LIMITS, maze_of

ROOMS = {
    "/": {"Attic": "/attic", "Barn": "/barn", "Cellar": "/cellar"},
    "/attic": {"Trunk": "/trunk"},
    "/barn": {"Hay": "/hay", "Loft": "/loft"},
    "/loft": {"Done!": "/end"},
}
SCORES = {"Attic": 3, "Barn": 1, "Cellar": -6, "Trunk": -8, "Hay": -7, "Loft": 2}


class ByLabel:
    page_size = candidate_size = 1

    def encode(self, view):
        scores = [SCORES.get(each.label, -20) / 32 for each in view.candidates]
        return np.zeros(1, np.float32), np.array(scores, np.float32).reshape(-1, 1)


class Told(Learner):
    def __init__(self):
        super().__init__(Brief(ByLabel(), 0), temperature=0)
        self._stands_alone = True

    def prediction(self, observation):
        count = offered(observation)
        return Prediction(
            32 * observation["candidates"][:count, 0] - observation["prior"][:count], 0
        )


def paths_to_the_goal(rooms, atlas=None):
    site = LinkBrowser(lambda path: rooms.get(path, {"Mat": "/mat"}))
    maze = maze_of(site, site.url, encoder=ByLabel())
    maze.atlas = atlas
    for event in Loop(maze, Told(), 40, LIMITS, 0, None, lambda: False):
        if isinstance(event, Episode):
            if atlas:
                atlas.note(event.walk)
            if event.succeeded:
                return site.paths
    return None


def test_it_leaves_a_poor_page_for_the_best_candidate_that_it_has_seen():
    assert paths_to_the_goal(ROOMS) == ["/", "/attic", "/", "/barn", "/loft"]


def test_a_link_that_this_page_has_too_is_taken_here():
    rooms = ROOMS | {"/attic": {"Trunk": "/trunk", "Barn": "/barn"}}
    assert paths_to_the_goal(rooms) == ["/", "/attic", "/barn", "/loft"]


def test_with_a_memory_it_skips_a_page_that_it_knows_to_be_poor():
    atlas = Atlas()
    paths_to_the_goal(ROOMS, atlas)
    assert paths_to_the_goal(ROOMS, atlas) == ["/", "/barn", "/loft"]


def test_a_memory_gives_way_to_a_site_that_has_changed():
    atlas = Atlas()
    paths_to_the_goal(ROOMS, atlas)
    moved = ROOMS | {"/barn": {"Hay": "/hay"}, "/cellar": {"Loft": "/loft"}}
    assert paths_to_the_goal(moved, atlas)[-2:] == ["/cellar", "/loft"]
    steps = {
        (it.before.url[-5:], it.element.name) for _, own in atlas.routes for it in own if it.element
    }
    assert ("ellar", "Loft") in steps and ("/barn", "Loft") not in steps


@pytest.mark.parametrize("shows_score", [True, False])
def test_trained_weights_see_the_heuristic_score_only_as_a_feature(shows_score):
    settings = composed([f"encoder.parts.2.score={shows_score}"], None)[0]({})
    encoder, site = build("encoder", settings["encoder"]), LinkBrowser(ROOMS.get)
    learner = Learner(Brief(encoder, 0))
    learner.load(read_checkpoint(PRETRAINED).weights)
    seen, _ = maze_of(site, site.url, encoder=encoder).reset(seed=0)
    higher = seen | {"candidates": seen["candidates"].copy(), "prior": seen["prior"] + 8}
    higher["candidates"][:, -encoder.parts[-1].candidate_size] += 8 / 32
    before, after = (
        it["prior"][:3] + outputs(learner.graph, learner.params, alone(it))[0][0, :3]
        for it in (seen, higher)
    )
    assert (np.abs(after - before).max() < 0.05) != shows_score
