"""The pages in widgets/: see widget_pages.py."""

import re
from pathlib import Path

import pytest

from tests.browser.widget_pages import assert_explored, assert_steps_work
from tests.exploring import labels, maze_of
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


@pytest.mark.parametrize("widget", WIDGETS)
def test_written_steps_work_it_without_waiting_twice(widget, browser, url):
    assert_steps_work(FOLDER / f"{widget}.html", browser, url)


@pytest.mark.parametrize("widget", [each for each in WIDGETS if not LIVE.search(each)])
def test_exploring_works_it_and_the_scenario_replays(widget, recorded, url):
    assert_explored(FOLDER / f"{widget}.html", recorded, url)


@pytest.mark.parametrize("widget", [each for each in WIDGETS if LIVE.search(each)])
def test_exploring_works_one_that_cannot_be_recorded(widget, chrome, url):
    assert_explored(FOLDER / f"{widget}.html", chrome, url)


@pytest.mark.parametrize(
    ("widget", "offered"), [("cookie_wall", {"Go"}), ("twins", {"Open"}), ("hover_row", set())]
)
def test_what_is_covered_or_hidden_is_no_candidate(widget, offered, browser, url):
    maze = maze_of(browser, f"{url}/{widget}.html")
    maze.reset(seed=0)
    assert labels(maze) == offered
