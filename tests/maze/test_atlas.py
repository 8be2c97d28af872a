import pytest

from rlbdd.browser.page import Element, Page
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Placement
from rlbdd.goal.task import Endpoint
from rlbdd.maze.atlas import is_anothers_form


@pytest.mark.parametrize(
    ("sentence", "heading", "is_anothers"),
    [
        ("Update the product Hosting with price 35", "Edit Product Hosting", False),
        ("Update the product Hosting with price 35", "Edit Product Design", True),
        ("Update the product Hosting with price 35", "Edit Invoice for Hosting", True),
        ('Mark invoice "INV-102" as sent', "New Invoice", True),
        ("Create an invoice for Acme", "New Invoice", False),
        ("Create an invoice for Acme", "New Client", True),
    ],
)
def test_a_later_goal_is_not_led_into_another_records_form(sentence, heading, is_anothers):
    goal = parse(sentence)
    page = Page("http://site/", subject=(heading,), elements=(Element(1, "textbox", "Price"),))
    evidence = Evidence(goal, Endpoint(text="Saved"), Placement(goal), page)
    assert is_anothers_form(page, evidence) == is_anothers
