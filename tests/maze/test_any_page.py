"""Whatever a page holds, offering candidates and judging an action never fail."""

from collections import Counter
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from rlbdd.browser.actions import Action, Locator
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import click_kind, find
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Happenings, Notice, Request
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Placement
from rlbdd.goal.task import Endpoint
from rlbdd.goal.values import Values
from rlbdd.maze.candidates import Candidates
from rlbdd.maze.state import state_of
from rlbdd.maze.traits import Moment, traits_of
from tests.pages import SITE, page, seeded

GOALS = st.sampled_from(
    [
        "Create a private invoice for Acme with 3 units of Tea",
        "Delete the client Acme",
        'Search for "Tea"',
        "Open the settings",
        "Register",
    ]
)
WORDS = st.sampled_from(
    ["", "Client", "Acme", "Tea", "3", "Country", "Save", "Delete", "Search", "名"]
)
SOME = st.lists(WORDS.filter(bool), max_size=2).map(tuple)
ROLES = ["textbox", "select", "select", "combobox", "file", "checkbox", "radio", "link", "button"]
ELEMENTS = st.builds(
    Element,
    ref=st.just(0),
    role=st.sampled_from([*ROLES, "option", "clickable", "hoverable"]),
    name=WORDS,
    value=WORDS,
    column=WORDS,
    error=st.sampled_from(["", "", "Already taken"]),
    row=SOME,
    options=SOME,
    href=st.sampled_from(["", "", SITE + "/a/1", "http://[broken"]),
    region=st.sampled_from(["", "nav", "dialog"]),
    form=st.integers(0, 1),
    **dict.fromkeys(["required", "checked", "submits", "hovers"], st.booleans()),
)
PAGES = st.builds(
    lambda elements, **more: page(*elements, **more),
    st.lists(ELEMENTS, min_size=1, max_size=6),
    subject=SOME,
    text=WORDS,
    notices=st.sampled_from([(), (Notice("Invoice created"),), (Notice("Failed", True),)]),
)


@seeded(300)
@given(GOALS, st.lists(PAGES, min_size=2, max_size=4), st.booleans())
def test_every_candidate_can_be_told_apart_and_found_again(sentence, pages, writes):
    goal = parse(sentence)
    placement = Placement(goal)
    evidence = Evidence(goal, Endpoint(), placement, pages[0])
    candidates = Candidates(Guards(SITE, sentence), placement, Values({}, 0))
    happened = Happenings((Request("POST", SITE + "/invoices", 200),) * writes)
    for before, after in pairwise(pages):
        offered = candidates.on(before, evidence, can_go_back=True)
        assert len({each.key for each in offered}) == len(offered)
        node = state_of(before, evidence, ())
        moment = Moment(
            before, evidence, node, frozenset(), True, True, False, writes, writes, Counter()
        )
        for each in offered:
            assert all(0 <= trait <= 1 for trait in traits_of(each, moment))
            if each.kind in ("click", "hover"):
                action = each.action(before, ())
                found = find(before, action.kind, action.target)
                assert found is each.element or found.href == each.element.href != ""
        used = before.elements[0]
        action = Action(
            "fill" if used.takes_value else click_kind(used), Locator(used.name), "Acme"
        )
        evidence.update(Outcome(action, before, after, used, happened))
        assert 0 <= evidence.progress <= 1
