"""Drags and right clicks on pages whose markup does not tell of them."""

from pathlib import Path

import pytest

from rlbdd.bdd.phrases import Visit, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session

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
