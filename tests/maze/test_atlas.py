from types import SimpleNamespace

import pytest

from rlbdd.browser.actions import Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Happenings, Page, Request
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Placement
from rlbdd.goal.task import Endpoint
from rlbdd.maze.atlas import Atlas, is_anothers_form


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


@pytest.mark.parametrize(
    ("label", "method", "is_kept"),
    [
        ("Mark as sent", "POST", False),
        ("Archive", "PUT", False),
        ("Details", "PATCH", False),
        ("Next page", "POST", True),
    ],
)
def test_a_button_that_wrote_is_no_way_to_a_page(label, method, is_kept):
    button = Element(1, "button", label)
    before = Page("http://site/", elements=(button,))
    after = Page("http://site/", elements=(Element(2, "link", "Receipt", href="http://site/r"),))
    sent = Happenings(requests=(Request(method, "http://site/api", 200, kind="fetch"),))
    route = [
        Outcome(Action("open"), before, before),
        Outcome(Action("click"), before, after, button, happenings=sent),
    ]
    atlas = Atlas()
    atlas.note(SimpleNamespace(is_jump=False, start="/", route=route))
    assert [len(each) for _, each in atlas.routes] == [1 + is_kept]
