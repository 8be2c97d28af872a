from rlbdd.browser.page import Element
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.duds import Duds
from tests.pages import button, click, named, page

HEADINGS = [Element(0, "clickable", each, region="nav") for each in ("Sales", "Stock", "Staff")]
SHOWN = page(*HEADINGS, button("Print"), button("Save"))


def penalties(*outcomes):
    duds = Duds()
    for each in outcomes:
        duds.note(each)
    return [duds.penalty(Candidate("click", named(SHOWN, it)), SHOWN) for it in ("Staff", "Save")]


def test_a_guessed_control_that_does_nothing_counts_against_its_like_but_a_button_does_not():
    assert penalties(click(SHOWN, "Sales"), click(SHOWN, "Print")) == [2, 0]


def test_one_that_works_clears_them():
    assert penalties(click(SHOWN, "Sales"), click(SHOWN, "Stock", page(button("Count")))) == [0, 0]
