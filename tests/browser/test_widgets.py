"""Each page in widgets/ shows "Done!" once its widget has been worked.

Its first comment holds a goal sentence, then the steps that a person would write.
"""

import re
from pathlib import Path

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import Check, Visit
from rlbdd.bdd.player import Player
from rlbdd.browser.session import Session
from tests.exploring import explore, labels, maze_of, scenarios
from tests.servers import Answer

FOLDER = Path(__file__).with_name("widgets")
WIDGETS = sorted(each.stem for each in FOLDER.glob("*.html"))
# What these give depends on the machine's pace, its fonts, or the bytes of a generated file.
LIVE = re.compile("restless|late_|frame|download|scrolling|file")


@pytest.fixture
def url(serve):
    own, other = serve(), serve(host="localhost")
    for page in FOLDER.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        html = html.replace("{own}", own.url).replace("{other}", other.url)
        own.pages[f"/{page.relative_to(FOLDER)}"] = other.pages[f"/parts/{page.name}"] = html
    download = {"Content-Type": "text/csv", "Content-Disposition": "attachment"}
    own.pages["/download"] = Answer("a,b", headers=download)
    return own.url


def header(widget):
    comment = (FOLDER / f"{widget}.html").read_text(encoding="utf-8").partition("-->")[0]
    goal, *steps = comment.removeprefix("<!--").strip().splitlines()
    return goal, steps


@pytest.mark.parametrize("widget", WIDGETS)
def test_written_steps_work_it_without_waiting_twice(widget, browser, url):
    """With no patience, a step passes only if the step before it waited for the page."""
    session = Session(browser)
    player = Player(session, url, patience=0)
    player.play(Visit(f"/{widget}.html"))
    for action in read_route(header(widget)[1]):
        assert not session.page.shows("Done!")
        player.play(action)
    player.play(Check("text", "Done!"))


@pytest.mark.parametrize("widget", [each for each in WIDGETS if not LIVE.search(each)])
def test_exploring_works_it_and_the_scenario_replays(widget, recorded, url):
    assert_explored(widget, recorded, url)


@pytest.mark.parametrize("widget", [each for each in WIDGETS if LIVE.search(each)])
def test_exploring_works_one_that_cannot_be_recorded(widget, chrome, url):
    assert_explored(widget, chrome, url)


def assert_explored(widget, browser, url):
    maze = maze_of(browser, f"{url}/{widget}.html", header(widget)[0])
    (scenario,) = scenarios(maze, explore(maze))
    assert not scenario.unverified


@pytest.mark.parametrize(
    ("widget", "offered"), [("cookie_wall", {"Accept"}), ("twins", {"Open"}), ("hover_row", set())]
)
def test_what_is_covered_or_hidden_is_no_candidate(widget, offered, browser, url):
    maze = maze_of(browser, f"{url}/{widget}.html")
    maze.reset(seed=0)
    assert labels(maze) == offered
