"""Exploring and healing on Firefox, with one page of each kind that the Chrome tests have."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from tests.backends import started
from tests.browser import test_downloads, test_finding, test_pickers, test_widgets
from tests.browser.widget_pages import header
from tests.exploring import explore, maze_of, scenarios
from tests.heal import test_windows_and_downloads

pytestmark = pytest.mark.extended

WIDGETS = """drag_native drag_by_pointer right_click key_combination code_in_boxes grid_cells
anchor_dialog icon_buttons late_suggestions split_button"""
FILES = [
    *(test_widgets.FOLDER / f"{name}.html" for name in WIDGETS.split()),
    *(test_pickers.FOLDER / f"{name}.html" for name in ("range", "lookup_dialog", "long_select")),
]
POPUP = """<button onclick="window.open('/consent')">Connect calendar</button>"""
PAGES = {
    **test_pickers.pages(),
    **test_windows_and_downloads.PAGES,
    **{f"/{each.name}": each.read_text(encoding="utf-8") for each in FILES},
    "/popup": POPUP + test_windows_and_downloads.LISTENS,
    "/download": test_downloads.REPORTS,
    "/virtual": test_finding.LISTS["virtual"][0].replace("Invite", "Remind"),
}
GOALS = {
    **{f"/{each.name}": header(each)[0] for each in FILES},
    "/popup": "Connect the calendar",
    "/download": "Download the sales report",
    "/virtual": 'Remind the member "Ines Holm"',
}
# A page's own steps, with one word as it was before a redesign.
RENAMED = {
    "drag_native": ("Finished", "Finish"),
    "right_click": ("Star", "Add star"),
    "key_combination": ("Message", "Your message"),
    "code_in_boxes": ("Code", "Your code"),
    "grid_cells": ("Price", "Unit price"),
    "anchor_dialog": ("Add note", "New note"),
    "late_suggestions": ("Destination", "Your destination"),
    "range": ("Dates", "Period"),
    "lookup_dialog": ("Client", "Customer"),
}
OLD_STEPS = {
    **{
        f"/{each.name}": "When " + "\nAnd ".join(header(each)[1]).replace(*RENAMED[each.stem])
        for each in FILES
        if each.stem in RENAMED
    },
    "/popup": 'When I press "Connect"\nAnd I press "Allow"',
    "/virtual": 'When I press "Remind" in the row "Ines Holm"',
    "/download": 'When I press "Download sales"\nThen I have downloaded "sales.csv"',
}


@pytest.fixture(scope="module")
def firefox():
    with started("firefox", timeout=3) as browser:
        yield browser


@pytest.mark.parametrize("path", GOALS)
def test_exploring_on_firefox_leaves_a_scenario_that_replays(path, firefox, serve):
    until = {} if path == "/download" else "Done!"
    maze = maze_of(firefox, serve(PAGES).url + path, GOALS[path], until)
    (scenario,) = scenarios(maze, explore(maze, budget=60))
    assert not scenario.unverified


@pytest.mark.parametrize("path", OLD_STEPS)
def test_healing_on_firefox(path, firefox, serve, tmp_path):
    check = "" if path == "/download" else 'Then I see "Done!"'
    text = f'Feature: A\nScenario: B\nGiven I am on "{path}"\n{OLD_STEPS[path]}\n{check}'
    (file := tmp_path / "a.feature").write_text(text, encoding="utf-8")
    stage = HealingSite(Session(firefox), Site("web", serve(PAGES).url), 100)
    healing = FileHealing(stage, PastRepairs(), *read_features([file]))
    (result,) = [healing.results[number] for number in healing]
    assert result.status == "healed", result.cause
