"""From successes to scenarios, on a shop that is never reset."""

import pytest

from rlbdd.bdd.feature import lines_of
from rlbdd.run.findings import Findings
from tests.exploring import explore, maze_of, scenarios, walk
from tests.servers import Answer
from tests.shop import GOAL, PLACED, USER

ADD = ('I follow "Products"', 'I press "Add to basket" in the row "Teapot"')
ORDER = ('I follow "Basket"', 'I fill in "City" with "Leeds"', 'I press "Place order"')


def kept(maze, *routes, most=1):
    findings = Findings()
    for route in routes:
        assert walk(maze, *route) == "goal"
        findings.successes.add(maze.walk)
    return scenarios(maze, findings, most)


def actions(scenario):
    lines = lines_of([each for each in scenario.steps if hasattr(each, "take_suggestion")])
    return tuple(line.partition(" ")[2] for line in lines)


def test_detours_are_cut(recorded, shop):
    maze = maze_of(recorded, shop.url, GOAL, PLACED, user=USER)
    (scenario,) = kept(
        maze, ('I follow "Help"', 'I follow "Home"', *ADD, 'I follow "Help"', *ORDER)
    )
    assert actions(scenario) == (*ADD, *ORDER)


def test_shrinking_keeps_add_to_basket_when_earlier_episodes_left_it_full(recorded, shop):
    shop.faults.add("basket stays full")
    shop.basket += ["Teapot"] * 3
    # The sentence names no product, so nothing but the rule on writes protects the step.
    maze = maze_of(recorded, shop.url, "Place an order", PLACED, user=USER)
    assert walk(maze, *ORDER) == "goal"
    (scenario,) = kept(maze, ('I follow "Help"', *ADD, *ORDER))
    assert actions(scenario) == (*ADD, *ORDER)


def test_a_route_that_lives_off_a_left_over_basket_is_not_kept(recorded, shop):
    shop.basket.append("Teapot")
    maze = maze_of(recorded, shop.url, "Place an order", PLACED, user=USER)
    assert [actions(each) for each in kept(maze, ORDER, (*ADD, *ORDER), most=3)] == [(*ADD, *ORDER)]


def test_only_really_different_routes_are_kept(recorded, shop):
    shop.pages["/"] = (
        '<form method="post" action="/add?product=Teapot"><button>Buy the Teapot</button></form>'
    )
    maze = maze_of(recorded, shop.url, GOAL, PLACED, user=USER)
    direct = ('I press "Buy the Teapot"', *ORDER)
    found = kept(maze, (*ADD, *ORDER), ('I follow "Help"', *ADD, *ORDER), direct, most=3)
    assert [actions(each) for each in found] == [direct, (*ADD, *ORDER)]
    assert len({each.name for each in found}) == 2


def test_a_goal_that_works_only_once_is_written_whole_and_tagged(recorded, shop):
    shop.faults.add("one order only")
    route = ('I follow "Help"', *ADD, *ORDER)
    (scenario,) = kept(maze_of(recorded, shop.url, GOAL, PLACED, user=USER), route)
    assert actions(scenario) == route
    assert "reset_command" in scenario.unverified


@pytest.mark.parametrize("goal", ["Join", 'Create a team named "Blues"'])
def test_a_value_that_must_be_unique_is_fresh_in_every_replay(goal, recorded, serve):
    taken = {"Test"}

    def join(asked):
        name = asked.form.get("n")
        if name and name not in taken:
            return taken.add(name) or "<script>done()</script>"
        return f"""<form method="post"><div>
        <label>Team <input name="n" value="{name or ""}" required></label>
        {'<p class="error">That is already taken</p>' if name else ""}</div>
        <button>Join</button></form>"""

    maze = maze_of(recorded, serve({"/": join}).url, goal)
    (scenario,) = scenarios(maze, explore(maze))
    assert not scenario.unverified
    assert "{unique}" in " ".join(actions(scenario))


DEALS = """<button onclick="this.remove()">Hide tips</button>
<input id="v" placeholder="Title"><button onclick="save()">Save</button><ul id="list">ROWS</ul>
<script>async function save() {
  list.innerHTML = await (await fetch("/deals", {method: "POST", body: v.value})).text();
  v.value = "";
  done();
}</script>"""


def test_a_new_record_is_asserted_as_one_more_and_idle_clicks_are_cut(recorded, serve):
    rows = []

    def save(asked):
        rows.append(f"<li>{asked.body}")
        return Answer("".join(rows), headers={"Content-Type": "text/plain"})

    site = serve({"/": lambda _: DEALS.replace("ROWS", "".join(rows)), "/deals": save, "*": "ok"})
    creating = ('I fill in "Title" with "Boiler"', 'I press "Save"')
    maze = maze_of(recorded, site.url, 'Create a deal titled "Boiler"')
    (scenario,) = kept(maze, ('I press "Hide tips"', *creating))
    assert actions(scenario) == (*creating, "I reload the page")
    assert 'Then I see one more row with "Boiler"' in lines_of(scenario.steps)


def test_an_address_that_works_only_once_is_made_fresh_in_any_language(recorded, serve):
    known = set()

    def join(asked):
        address = asked.form["e"]
        return "Bereits vergeben" if address in known else known.add(address) or "Done!"

    form = (
        '<form method="post" action="/neu"><input name="e" type="email"><button>Los</button></form>'
    )
    maze = maze_of(recorded, serve({"/": form, "/neu": join}).url, "Add a member with email a@b.de")
    (scenario,) = kept(maze, ('I fill in "e" with "a@b.de"', 'I press "Los"'))
    assert (actions(scenario)[0], scenario.unverified) == (
        'I fill in "e" with "a{unique}@b.de"',
        "",
    )
