import re
from typing import get_args

import pytest
from hypothesis import given

from rlbdd.bdd.phrases import (
    _ACTIONS,
    _CHECKS,
    READERS,
    Check,
    CheckKind,
    SignIn,
    UnknownStep,
    phrase,
    read,
)
from rlbdd.browser.actions import UNIQUE, Action, Kind, Locator
from tests.bdd.any_step import SIGN_INS, STEPS
from tests.pages import seeded

WORDING = {
    'I am signed in as "ann" at "/login"': SignIn("ann", "/login"),
    'I choose "Acme" from "Client"': Action("choose", Locator("Client"), "Acme"),
    'I press "Edit" in the row "Acme"': Action("press", Locator("Edit", row="Acme")),
    'I press the 2nd "Edit"': Action("press", Locator("Edit", nth=2)),
    'I press the 11th "Edit"': Action("press", Locator("Edit", nth=11)),
    'I follow the 21st link to "/a"': Action("follow", Locator("/a", "href", nth=21)),
    'I fill in "Code" with "A{unique}"': Action("fill", Locator("Code"), f"A{UNIQUE}"),
    'I see a row with "a", "b" and "c"': Check("row", cells=("a", "b", "c")),
    'I see "$5" next to "Total"': Check("beside", "$5", caption="Total"),
    'the 2nd "Paid" is checked': Check("checked", target=Locator("Paid", nth=2)),
    r'I see "\{unique}"': Check("text", "{unique}"),
    r'I see "a \"b\"\nC:\\ 保存"': Check("text", 'a "b"\nC:\\ 保存'),
}


@pytest.mark.parametrize("text", WORDING)
def test_saved_scenarios_keep_their_wording(text):
    assert phrase(WORDING[text]) == text
    assert read(text) == [WORDING[text]]


def test_every_kind_of_step_has_a_phrase():
    assert {*_ACTIONS.values(), "scroll", "open"} == set(get_args(Kind))
    assert {*_CHECKS.values(), "note", "formula"} == set(get_args(CheckKind))


@seeded(300)
@given(STEPS | SIGN_INS)
def test_any_step_is_one_line_that_fits_one_pattern_and_reads_back(step):
    text = phrase(step)
    assert text.splitlines() == [text]
    assert sum(bool(re.fullmatch(pattern, text)) for pattern in READERS) == 1
    assert read(text) == [step]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("i PRESS  “Save”.", 'I press "Save"'),
        ("I fill in 'Name' with ‘O’Neil’", 'I fill in "Name" with "O’Neil"'),
        ('I see „a "b"“', r'I see "a \"b\""'),
        ('I Follow The Link To "/A"', 'I follow the link to "/A"'),
        ('I hit "enter"', 'I hit "Enter"'),
        ("I scroll Down", "I scroll down"),
        ('I see a row with "a","b", and "c"', 'I see a row with "a", "b" and "c"'),
    ],
)
def test_a_step_may_be_typed_loosely(typed, meant):
    assert [phrase(step) for step in read(typed)] == [meant]


def test_a_backslash_that_escapes_nothing_stands_for_itself():
    assert read(r'I see "C:\temp"') == [Check("text", r"C:\temp")]


@pytest.mark.parametrize(
    ("text", "table", "complaint"),
    [
        ("I dance", [], "there is no step I dance"),
        ("I press Save", [], 'nearest is I press "…"'),
        ('I should see "Saved"', [], "nearest is I"),
        ('I press "Save"', [["a", "b"]], "takes a table"),
        ('I press the 0th "Save"', [], "there is no step"),
        ('I hit "F13"', [], "the keys are one character, Enter"),
        ("I fill in:", [], "two columns"),
        ("I fill in:", [["a", "b", "c"]], "two columns"),
    ],
)
def test_a_step_outside_the_vocabulary_is_refused_with_the_reason(text, table, complaint):
    with pytest.raises(UnknownStep, match=complaint):
        read(text, table)
