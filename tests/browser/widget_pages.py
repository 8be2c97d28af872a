"""A widget's page shows "Done!" once its widget has been worked.

Its first comment holds a goal sentence, then the steps that a person would write.
"""

import mimetypes
from pathlib import Path

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import Check, Visit
from rlbdd.bdd.player import Player
from rlbdd.browser.session import Session
from rlbdd.sites.environments import node_modules
from tests.exploring import explore, maze_of, scenarios
from tests.servers import Answer, Server

NPM_FOLDER = Path(__file__).with_name("npm_widgets")


class NpmServer(Server):
    """Serves the pages in npm_widgets/, and the packages that it pins under /node_modules/."""

    def __init__(self, pages=None):
        self._root = node_modules("widgets", NPM_FOLDER).parent
        own = {f"/{it.name}": it.read_text(encoding="utf-8") for it in NPM_FOLDER.glob("*.html")}
        super().__init__(own | (pages or {}))

    def answer(self, asked):
        file = self._root / asked.path.lstrip("/")
        if ".." in file.parts or not file.is_file():
            return super().answer(asked)
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        return Answer(file.read_bytes(), headers={"Content-Type": kind})


def header(page):
    comment = page.read_text(encoding="utf-8").partition("-->")[0]
    goal, *steps = comment.removeprefix("<!--").strip().splitlines()
    return goal, steps


def assert_steps_work(page, browser, url):
    """With no patience, a step passes only if the step before it waited for the page."""
    session = Session(browser)
    player = Player(session, url, patience=0)
    player.play(Visit(f"/{page.name}"))
    for action in read_route(header(page)[1]):
        assert not session.page.shows("Done!")
        player.play(action)
    player.play(Check("text", "Done!"))


def assert_explored(page, browser, url):
    maze = maze_of(browser, f"{url}/{page.name}", header(page)[0])
    (scenario,) = scenarios(maze, explore(maze))
    assert not scenario.unverified
