"""The baselines that search, each on a small site."""

from functools import partial

import pytest

from rlbdd.agents.base import Brief
from rlbdd.agents.crawler import Crawler
from rlbdd.agents.heuristic import Heuristic
from rlbdd.agents.qlearning import QLearning
from rlbdd.agents.similarity import Similarity
from rlbdd.encoders.base import NoFeatures
from tests.agents.links import LinkBrowser
from tests.exploring import explore, maze_of
from tests.shop import GOAL, PLACED, USER


def tree(path):
    """Two links on each page, three levels deep."""
    here = path.strip("/")
    below = [here + turn for turn in "xy"] if len(here) < 3 else []
    return {f"Room {name}": f"/{name}" for name in below}


def found_in_order(site):
    return list(dict.fromkeys(path.strip("/") for path in site.paths))[1:]


def crawled(order):
    site = LinkBrowser(tree)
    explore(maze_of(site, site.url), 62, agent=partial(Crawler, order=order))
    return found_in_order(site)


def test_the_crawler_can_go_breadth_first():
    rooms = crawled("breadth")
    assert [len(room) for room in rooms] == [1] * 2 + [2] * 4 + [3] * 8


def test_the_crawler_can_go_depth_first():
    rooms = crawled("depth")
    assert [len(room) for room in rooms] == [1, 2, 3, 3, 2, 3, 3] * 2


def test_the_crawler_fills_a_form_before_it_sends_it(chrome, serve):
    form = '<form action="/done"><input aria-label="City" required><button>Go</button></form>'
    findings = explore(maze_of(chrome, serve({"/": form, "/done": "Done!"}).url), agent=Crawler)
    assert findings.actions_to_goal <= 4


def test_curiosity_finds_every_room_and_returns_to_rare_transitions():
    site = LinkBrowser(tree)
    findings = explore(maze_of(site, site.url), 110, agent=QLearning)
    assert len(found_in_order(site)) == 14
    for before, row in zip(findings.rows[1:], findings.rows[2:], strict=False):
        earlier = findings.rows[before["episode"] - 2]
        assert row["backtracked"] == (before["states"] == earlier["states"])
    assert any(row["backtracked"] for row in findings.rows)


def test_a_q_value_is_the_curiosity_of_its_transition_plus_what_lies_ahead(chrome, serve):
    maze = maze_of(chrome, serve({"/": "<button>Nothing</button>"}).url)
    agent = QLearning(Brief(NoFeatures(), 0), gamma=0.5, reward_weight=0)
    explore(maze, 3, agent=lambda _: agent)
    assert agent.values(maze.view) == pytest.approx([3**-0.5 + 0.5 * (2**-0.5 + 0.5 * 2)])


def test_q_learning_comes_to_shun_an_error_and_not_the_goal(chrome, serve):
    buttons = """<p id="said" role="alert"></p><button onclick="said.append('Done!')">One</button>
      <button onclick="said.append('It failed')">Other</button>"""
    agent = partial(QLearning, backtrack=False)  # which would go back to the error, as rare
    findings = explore(maze_of(chrome, serve({"/": buttons}).url), 24, False, agent=agent)
    assert [row["ending"] for row in findings.rows].count("error notice") <= 1 < findings.succeeded


def test_similarity_goes_by_meaning_and_then_gives_the_others_their_turn():
    names = {"w": "Weather", "b": "New bill", "h": "Holiday photos"}
    site = LinkBrowser(lambda _: {name: f"/{path}" for path, name in names.items()})
    explore(maze_of(site, site.url, "Create an invoice"), 20, agent=Similarity)
    assert found_in_order(site)[0] == "b" and set(found_in_order(site)) == set(names)


def test_the_heuristic_replays_its_cheapest_way_once_it_has_one(chrome, shop):
    def rows(**settings):
        maze = maze_of(chrome, shop.url, GOAL, PLACED, USER)
        return explore(maze, 45, first=False, agent=partial(Heuristic, **settings)).rows

    *_, late, _ = rows(repeat=1.0)
    assert late["success"] and late["forced_steps"] == late["steps"]
    assert not any(row["forced_steps"] for row in rows(backtrack=False))


def test_backtracking_to_the_latest_state_tries_another_action_there():
    site = LinkBrowser(tree)
    explore(maze_of(site, site.url), 8, agent=partial(Heuristic, backtrack="latest"))
    _, one, two, three, _, *again = site.paths
    assert again[:2] == [one, two] and again[2] != three


@pytest.mark.parametrize("kind", [Crawler, QLearning, Similarity])
def test_what_a_search_has_learned_survives_a_checkpoint(kind):
    agent, resumed = (kind(Brief(NoFeatures(), 0)) for _ in range(2))
    site = LinkBrowser(tree)
    explore(maze_of(site, site.url), 10, agent=lambda _: agent)

    def contents(each):
        return [array.tobytes() for array in each.memory().values()]

    assert contents(resumed) != contents(agent)
    resumed.recall(agent.memory())
    assert contents(resumed) == contents(agent)
