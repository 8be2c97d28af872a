import numpy as np
import pytest

from experiments.shapes.shapes import Shapes
from rlbdd.agents.base import Brief
from rlbdd.agents.dqn import DQN
from rlbdd.encoders.base import Joined
from rlbdd.encoders.dom import DomEncoder
from rlbdd.encoders.text import TextEncoder
from rlbdd.encoders.vision import VisionEncoder
from tests.exploring import explore, maze_of


def swatch(name, colour, style=""):
    style += f";width:80px;height:40px;border:0;background:{colour}"
    return f'<button aria-label="{name}" style="{style}"></button>'


def test_each_candidate_gets_its_own_patch_of_the_screenshot(browser, serve):
    other = serve({"/": swatch("Foreign", "#00f")}, host="localhost")
    far = swatch("Far", "#000", "display:block;margin-top:3000px")
    page = f"""{swatch("Own", "#f00")}<iframe src="/inner" style="margin:90px"></iframe>
      <iframe src="{other.url}"></iframe>{far}"""
    site, encoder = serve({"/": page, "/inner": swatch("Inner", "#0f0")}), VisionEncoder(patch=8)
    maze = maze_of(browser, site.url, encoder=encoder, guards={"allow": [other.url]})
    observation, _ = maze.reset(seed=0)
    assert maze.observation_space.contains(observation)
    patches = observation["candidates"][:, : 8 * 8 * 3].reshape(-1, 64, 3).mean(axis=1)
    colours = {each.label: patches[row] for row, each in enumerate(maze.view.candidates)}
    wanted = {"Own": [1, -1, -1], "Inner": [-1, 1, -1], "Foreign": [-1, -1, 1], "Far": [0, 0, 0]}
    for name, colour in wanted.items():
        assert colours[name] == pytest.approx(colour, abs=0.25), name
    assert observation["page"].mean() > 0.9  # mostly white


def test_no_screenshot_is_taken_unless_the_encoder_uses_it(chrome, serve, monkeypatch):
    taken, take = [], chrome.screenshot
    monkeypatch.setattr(chrome, "screenshot", lambda: taken.append(1) or take())
    url = serve({"/": "<button>Nothing</button>"}).url
    explore(maze_of(chrome, url, encoder=Joined([DomEncoder(), TextEncoder()])), 4)
    assert not taken
    explore(maze_of(chrome, url, encoder=VisionEncoder()), 4)
    assert len(taken) == 4


def test_joined_with_others_the_cnn_is_trained_and_their_features_still_count(chrome, serve):
    encoder = Joined([DomEncoder(), VisionEncoder(16, 16, 8), TextEncoder()])
    maze = maze_of(chrome, serve({"/": swatch("Own", "#f00")}).url, encoder=encoder)
    agent = DQN(Brief(encoder, 0))
    untrained = agent.weights()
    explore(maze, 5, agent=lambda _: agent)
    kernels = [name for name in untrained if "first/kernel" in name]
    assert len(kernels) == 2
    assert not any(np.array_equal(untrained[name], agent.weights()[name]) for name in kernels)
    seen, _ = maze.reset()
    for column in (0, -1):
        changed = seen["candidates"].copy()
        changed[0, column] += 1
        assert agent.q_values(seen | {"candidates": changed})[0] != agent.q_values(seen)[0]


@pytest.mark.extended
def test_vision_learns_a_task_that_only_pixels_can_solve(chrome):
    encoder = VisionEncoder()
    agent = DQN(Brief(encoder, 0), backtrack=False, margin_weight=0)
    with Shapes() as site:
        maze = maze_of(chrome, site.url, "Pick the right tile", "Well chosen", encoder=encoder)
        explore(maze, 200, first=False, agent=lambda _: agent)
        blind, right, others_see = Joined([DomEncoder(), TextEncoder()]), 0, set()
        for _ in range(20):
            observation, _ = maze.reset()
            others_see.add(b"".join(each.tobytes() for each in blind.encode(maze.view)))
            right += maze.step(agent.act(observation, greedy=True))[-1]["verdict"] == "goal"
    assert len(others_see) == 1  # so they can only guess, and be right 3 times
    assert right >= 17
