from collections import Counter

import numpy as np
import pytest

from rlbdd.agents.backtrack import Backtracker
from rlbdd.agents.episode import Return
from rlbdd.goal.task import Task
from rlbdd.maze.graph import Edge, Graph
from rlbdd.maze.reach import ReachGoal
from rlbdd.maze.scores import Lead
from rlbdd.maze.ways import GOAL
from tests.exploring import maze_of
from tests.pages import view


def frontier(chooser, graph):
    objective = ReachGoal(Task(goal="Finish", until={}))
    objective.graph = graph
    return chooser.frontier(objective)


def home():
    graph = Graph()
    graph.visit(view("home"), ())
    graph.start_at("/", "home")
    return graph


def add(graph, name, progress=0.0, prior=0.0, cost=1, source="home"):
    """A state with one untried action, which is returned."""
    lead = Lead(prior, f"site {name}", f"stage {name}", f"node {name}")
    graph.visit(view(name, progress=progress), (lead,))
    graph.connect(source, f"to {name}", name, Edge(name, cost, False))
    return lead


def backtracker(seed=0):
    return Backtracker(np.random.default_rng(seed))


def first_choices(graph):
    return Counter(
        frontier(backtracker(seed), graph).keys[-1].removeprefix("to ") for seed in range(40)
    )


@pytest.mark.parametrize("edge", [{"progress": 0.4}, {"prior": 2.0}, {"cost": 1}], ids=str)
def test_a_state_that_is_further_along_more_promising_or_nearer_is_preferred(edge):
    graph = home()
    add(graph, "plain", cost=25)
    add(graph, "better", **{"cost": 25} | edge)
    assert first_choices(graph)["better"] >= 36


def test_equal_states_are_chosen_by_chance():
    graph = home()
    add(graph, "one")
    add(graph, "other")
    assert 10 <= first_choices(graph)["one"] <= 30


def test_a_state_with_nothing_untried_or_no_way_to_it_is_never_chosen():
    graph = home()
    graph.tries.add(add(graph, "spent", progress=1))
    add(graph, "island", progress=1, source="nowhere")
    assert frontier(backtracker(), graph) is None
    add(graph, "open")
    assert first_choices(graph) == {"open": 40}


def test_returning_to_a_state_wears_it_out():
    graph, chooser = home(), backtracker()
    add(graph, "far", progress=0.8)
    add(graph, "near")
    choices = [frontier(chooser, graph).keys[-1].removeprefix("to ") for _ in range(20)]
    assert choices[:4] == ["far"] * 4 and "near" in choices


def test_a_shortcut_is_tried_once_and_only_if_it_beats_the_best_episode():
    graph, chooser = home(), backtracker()
    add(graph, "form", cost=2)
    assert chooser.shortcut(graph, best_cost=9) is None
    graph.connect("form", "save", GOAL, Edge("save", 1, True))
    assert chooser.shortcut(graph, best_cost=3) is None
    assert chooser.shortcut(graph, best_cost=4).keys == ("to form", "save")
    assert chooser.shortcut(graph, best_cost=4) is None


TREE = """<nav><table><tr><td onclick="books.hidden ^= 1">Accounts</td><td>+
  <tr id="books" hidden><td onclick="bills.hidden ^= 1">Books</td><td>+
  <tr id="bills" hidden><td onclick="location = '/bills'">Bills</td><td>+</table></nav>"""


def test_a_return_opens_the_branches_of_a_menu_that_its_way_leads_through(chrome, serve):
    maze = maze_of(chrome, serve({"/": TREE, "/bills": "<button>New</button>"}).url)
    maze.reset(seed=0)
    for label in ("Accounts", "Books", "Bills"):
        maze.step([each.label for each in maze.view.candidates].index(label))
    way = maze.graph.ways()[wanted := maze.view.node]
    assert len(way.keys) == 1
    maze.reset()
    returning = Return(way, maze.graph)
    while (index := returning.next_step(maze.view)) is not None:
        maze.step(index)
    assert maze.view.node == wanted
