"""The pages in pickers/, whose forms want the right values: see widget_pages.py."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from rlbdd.bdd.choices import with_one_more_choice
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import Visit, phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from tests.browser.widget_pages import assert_explored, assert_steps_work, header
from tests.exploring import explore, maze_of
from tests.servers import Answer

FOLDER = Path(__file__).with_name("pickers")
PAGES = sorted(each.stem for each in FOLDER.glob("*.html"))


def pages():
    own = {f"/{it.name}": it.read_text(encoding="utf-8") for it in FOLDER.glob("*.html")}
    script = (FOLDER / "calendar.js").read_text(encoding="utf-8")
    kind = {"Content-Type": "text/javascript; charset=utf-8"}
    return own | {"/calendar.js": Answer(script, headers=kind)}


@pytest.fixture
def url(serve):
    return serve(pages()).url


def played(browser, url, page, *steps):
    player = Player(Session(browser), url, patience=0)
    for step in (Visit(f"/{page}.html"), *read_route(steps)):
        player.play(step)
    return player


@pytest.mark.parametrize("page", PAGES)
def test_one_written_step_works_it(page, browser, url):
    assert_steps_work(FOLDER / f"{page}.html", browser, url)


@pytest.mark.parametrize("page", [each for each in PAGES if each != "required_day"])
def test_exploring_sets_it_in_one_decision_and_writes_that_step(page, chrome, url):
    goal, steps = header(FOLDER / f"{page}.html")
    maze = maze_of(chrome, f"{url}/{page}.html", goal)
    explore(maze)
    assert [phrase(each.action) for each in maze.walk.outcomes] == steps


@pytest.mark.extended
@pytest.mark.parametrize("page", PAGES)
def test_the_scenario_replays(page, chrome, url):
    assert_explored(FOLDER / f"{page}.html", chrome, url)


def test_a_required_calendar_gets_a_day_that_it_allows(chrome, url):
    maze = maze_of(chrome, f"{url}/required_day.html", header(FOLDER / "required_day.html")[0])
    explore(maze)
    assert maze.walk.outcomes[-1].after.shows("Done!")
    assert 'I fill in "Day" with "{earliest+7}"' in [phrase(it.action) for it in maze.walk.outcomes]


def test_a_day_from_the_earliest_moves_past_those_that_are_not_allowed(chrome, url):
    saturday = 12 - date.today().weekday()
    played(chrome, url, "required_day", f'I fill in "Day" with "{{earliest+{saturday}}}"')
    assert chrome.evaluate("day.days") == str(date.today() + timedelta(saturday + 2))


def test_the_cost_counts_each_click(chrome, url):
    player = played(chrome, url, "chooser_button", 'I choose "Team" from "Target"')
    assert player.outcomes[0].cost == 4  # open, two pages on, select


@pytest.mark.parametrize(
    ("page", "step", "cause"),
    [
        ("required_day", 'I fill in "Day" with "2031-04-12"', "does not allow 2031-04-12"),
        ("required_day", 'I fill in "Day" with "soon"', "give a day, as in"),
        ("range", 'I fill in "Dates" with "2031-04-31"', "give a day, as in"),
        (
            "lookup_dialog",
            'I choose "Holdings" from "Client"',
            '"Acme Holdings", which is a longer',
        ),
        ("no_roles", 'I choose "night" from "Priority"', 'does not offer "night"'),
    ],
)
def test_a_step_that_cannot_be_done_says_why(page, step, cause, chrome, url):
    with pytest.raises(StepFailed, match=cause):
        played(chrome, url, page, step)


@pytest.mark.parametrize(
    ("page", "clicks"),
    [
        ("no_label", ['I click "Select a client"', 'I click "Acme"']),
        (
            "lookup_dialog",
            [
                'I press "🔍"',
                'I fill in "Search" with "Acme"',
                'I press "Search"',
                'I check "one" in the row "C-4"',
                'I press "OK"',
            ],
        ),
    ],
)
def test_the_clicks_of_a_choice_become_one_step(page, clicks, chrome, url):
    route = played(chrome, url, page, *clicks).outcomes
    assert next(with_one_more_choice(route)) == read(header(FOLDER / f"{page}.html")[1][0])
