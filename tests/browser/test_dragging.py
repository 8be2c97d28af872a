"""Drags and right clicks on pages whose markup does not tell of them."""

from pathlib import Path

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import Visit, phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from tests.exploring import explore, maze_of, scenarios, walk

BOARD = Path(__file__).with_name("widgets") / "drag_by_pointer.html"


@pytest.fixture
def play(chrome, serve):
    def play(page, *lines):
        player = Player(Session(chrome), serve({"/": page}).url, patience=0)
        for step in (Visit("/"), *(each for line in lines for each in read(line))):
            player.play(step)

    return play


def test_a_step_drags_what_only_its_text_names(play):
    unmarked = BOARD.read_text().replace("cursor: grab;", "")
    play(unmarked, 'I drag "Mend the gate" onto "Finished"', 'I see "Done!"')


def test_a_step_right_clicks_plain_text(play):
    page = "<p>Intro</p><p id=end>Closing words</p><script>onmouseup = (event) => "
    page += "event.button === 2 && event.target === end && done()</script>"
    play(page, 'I right-click "Closing words"', 'I see "Done!"')


@pytest.mark.parametrize(("card", "column"), [("Mend", "Finished"), ("Buy seed", "Finish")])
def test_part_of_a_name_drags_nothing(play, card, column):
    with pytest.raises(StepFailed, match=r'^"(Mend|Finish)" is not on /'):
        play(BOARD.read_text(), f'I drag "{card}" onto "{column}"')


FOLDERS = """<ul id=folders><li>Inbox<li>Archive</ul><p draggable=true>Plan<script>
folders.ondragover = () => false;
folders.ondrop = ({target}) => target.textContent === "Archive" && done()</script>"""
TILES = """<div><h3>Ideas</h3>Some</div><div><h3>Plan</h3>More</div>
<button id=pin hidden onclick=done()>Pin</button><script>
oncontextmenu = ({target}) => !!(pin.hidden = target.textContent !== "Plan")</script>"""
HANDLES = """<ul><li><i style="cursor: ns-resize">⠿</i> <b>Ideas</b>
<li><i id=grip style="cursor: ns-resize">⠿</i> <b>Plan</b></ul><script>let held;
onpointerdown = ({target}) => !(held = target);
onpointerup = ({target}) => held === grip && target.textContent === "Ideas" && done()</script>"""
CELLS = """<table><tr><th>Open<th>Finished<tr style="height: 99px"><td><p draggable=true>Plan</p>
<td ondragover="return false" ondrop="done()"></table>"""
UNMARKED = BOARD.read_text().replace("cursor: grab;", "")


@pytest.mark.parametrize(
    ("page", "goal", "step"),
    [
        (UNMARKED, 'Move "Mend the gate" to Finished', 'I drag "Mend the gate" onto "Finished"'),
        (FOLDERS, 'Move the file "Plan" to Archive', 'I drag "Plan" onto "Archive"'),
        (HANDLES, 'Drag "Plan" onto "Ideas"', 'I drag "Plan" onto "Ideas"'),
        (CELLS, 'Move "Plan" to Finished', 'I drag "Plan" onto "Finished"'),
        (TILES, 'Pin the note "Plan"', 'I right-click "Plan"'),
    ],
    ids=["board", "folders", "handles", "cells", "tiles"],
)
def test_exploring_tries_a_gesture_on_what_the_goal_names(page, goal, step, chrome, serve):
    maze = maze_of(chrome, serve({"/": page}).url, goal)
    (scenario,) = scenarios(maze, explore(maze, budget=10))
    assert step in map(phrase, scenario.steps) and not scenario.unverified


def test_a_card_that_moved_while_its_write_was_held_may_be_moved_again(chrome, serve):
    drop = "this.append(document.querySelector('p')); fetch('/move', {method: 'POST'}).then(done)"
    board = CELLS.replace("done()", drop).replace("</p>", "</p><p draggable=true>Ideas</p>")
    site = serve({"/": board, "/move": ""})
    maze = maze_of(chrome, site.url, 'Move the card "Plan" to Finished', disposable=False)
    step = 'I drag "Plan" onto "Finished"'
    maze.reset(seed=0)
    maze.steward.holds = True
    maze.step(*read_route([step]))
    assert maze.steward.has_held and "/move" not in site.paths()
    maze.steward.holds = False
    assert walk(maze, step) == "goal"
