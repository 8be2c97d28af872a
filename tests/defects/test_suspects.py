from rlbdd.bdd.phrases import SignIn
from tests.exploring import explore, maze_of
from tests.servers import Answer
from tests.shop import GOAL, PLACED, USER


def confirmed(maze, budget, sign_in=None):
    findings = explore(maze, budget, first=False)
    return findings.suspects.confirm(maze.entrance, sign_in, lambda: False)


def test_exceptions_and_5xx_are_reported_once_with_their_shortest_steps(chrome, shop):
    shop.faults |= {"help fails", "products throws"}
    found = confirmed(maze_of(chrome, shop.url, GOAL, PLACED, user=USER), 70, SignIn(USER))
    assert {(each["kind"], each["message"], *each["steps"][2:]) for each in found["defects"]} == {
        ("server_error", "GET /help answered 500", 'When I follow "Help"'),
        ("uncaught_exception", "ReferenceError: stock is not defined", 'When I follow "Products"'),
    }
    assert len(found["defects"]) == 2


def test_a_sound_site_has_none(chrome, shop):
    found = confirmed(maze_of(chrome, shop.url, GOAL, PLACED, user=USER), 30)
    assert found == {"defects": [], "notes": []}


def test_the_page_that_signing_in_leads_to_is_watched(chrome, shop):
    shop.pages["/"] = "<script>broken()</script>"
    (defect,) = confirmed(maze_of(chrome, shop.url, GOAL, PLACED, user=USER), 3)["defects"]
    assert defect["steps"] == ['Given I am on "/"']


def test_a_one_off_and_another_hosts_failure_are_notes(chrome, serve):
    other, answers = serve({"*": Answer("", 502)}), iter([Answer("<a href=/>Home</a>", 503)])
    home = f'<a href="/flaky">Flaky</a><iframe src="{other.url}/advert"></iframe>'
    site = serve({"/": home, "/flaky": lambda _: next(answers, "<a href=/>Home</a>")})
    found = confirmed(maze_of(chrome, site.url), 8)
    assert not found["defects"]
    assert {each["doubt"] for each in found["notes"]} == {
        "It comes from another host.",
        "It did not happen again in a fresh session.",
    }
