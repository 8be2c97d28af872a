"""The judge's last doubt: any form takes a name."""

import pytest

from rlbdd.browser.actions import Action
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.judging.odds import TOO_WEAK
from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Placement
from rlbdd.goal.task import Endpoint
from tests.pages import button, enter, link, named, page, textbox

MENU = "Home", "Reports", "Help", "About", "Calendar", "News"


def judged(sentence, field, menu):
    links = (link(each, f"/{each.lower()}", region="nav") for each in menu)
    form = page(*links, textbox(field, form=1), button("Save", form=1, submits=True))
    goal = parse(sentence)
    evidence = Evidence(goal, Endpoint(), Placement(goal), form)
    evidence.pass_by(enter(form, field, goal.texts[0]))
    return evidence.foresee(Action("press"), named(evidence.page, "Save"))


@pytest.mark.parametrize(
    ("field", "menu", "faults"),
    [("Text", MENU, [TOO_WEAK]), ("Text", MENU[:2], []), ("Supplier name", MENU, [])],
)
def test_a_form_that_says_nothing_of_the_goal_is_doubted_on_a_site_with_others(field, menu, faults):
    found = judged(
        'Add "Northgate Mills"' if field == "Text" else 'Set the supplier name to "Northgate"',
        field,
        menu,
    )
    assert found.judgement.faults == faults
    assert found.bearing is (Bearing.DOUBT if faults else Bearing.DEED)
