import json

from rlbdd.maze.graph import Edge, Graph
from rlbdd.maze.ways import GOAL, Way
from tests.pages import page, view


def graph_of(*steps):
    """Each step is (from, key, to), then perhaps a cost and whether it writes."""
    graph = Graph()
    graph.start_at("/", "home")
    for step in steps:
        connect(graph, *step)
    return graph


def connect(graph, source, key, target, cost=1, writes=False):
    graph.connect(source, key, target, Edge(key, cost, writes))


def test_an_empty_graph_has_no_ways():
    assert Graph().ways() == {}


def test_the_way_to_a_start_is_to_do_nothing():
    assert graph_of().ways() == {"home": Way("/", (), 0)}


def test_the_cheapest_way_counts_browser_actions_not_decisions():
    graph = graph_of(("home", "form", GOAL, 5), ("home", "a", "list"), ("list", "b", GOAL, 2))
    assert graph.ways()[GOAL] == Way("/", ("a", "b"), 3)


def test_of_two_ways_as_long_the_one_without_a_write_is_taken():
    steps = [("home", "save", "list", 1, True), ("home", "link", "list")]
    assert graph_of(*steps).ways()["list"].keys == ("link",)
    assert graph_of(*steps[::-1]).ways()["list"].keys == ("link",)


def test_a_sure_detour_beats_an_edge_that_often_leads_elsewhere():
    graph = graph_of(("home", "pay", "card"), ("home", "a", "cart"), ("cart", "b", "card"))
    assert graph.ways()["card"].keys == ("pay",)
    connect(graph, "home", "pay", "empty cart")
    assert graph.ways()["card"].keys == ("a", "b")
    for _ in range(8):
        connect(graph, "home", "pay", "card")
    assert graph.ways()["card"].keys == ("pay",)


def test_a_failure_counts_against_an_edge_and_leads_nowhere():
    graph = graph_of(("home", "x", "list"), ("home", "x", None), ("home", "y", "list", 2))
    assert graph.ways() == {
        "home": Way("/", (), 0),
        "list": Way("/", ("y",), 2),
    }


def test_an_uncertain_edge_still_serves_at_its_true_cost_if_there_is_no_other():
    graph = graph_of(("home", "x", "list"), ("home", "x", "other"))
    assert graph.ways()["list"].cost == 1


def test_a_way_begins_at_the_nearest_start():
    graph = graph_of(("home", "a", "list"), ("list", "b", "form"))
    graph.start_at("/list", "list")
    assert graph.ways()["form"] == Way("/list", ("b",), 1)


def test_ways_from_where_a_start_no_longer_leads_are_dropped():
    graph = graph_of(("home", "a", "list"))
    graph.start_at("/", "new home")
    assert list(graph.ways()) == ["new home"]


def test_nodes_of_one_state_share_its_visits_in_the_saved_map():
    graph = graph_of(("home", "add", "home-1"), ("home", "add", "home-1"))
    shown = page(path="/shop/42", subject=("Kettle",))
    graph.visit(view("home", shown), ())
    graph.visit(view("home-1", shown, state="home"), ())
    data = json.loads(json.dumps(graph.as_data()))
    nodes = [(each["id"], each["place"], each["title"], each["visits"]) for each in data["nodes"]]
    assert nodes == [("home", "/shop/*", "Kettle", 2), ("home-1", "/shop/*", "Kettle", 2)]
    assert data["edges"] == [
        {"from": "home", "to": "home-1", "action": "add", "cost": 1, "times": 2}
    ]
