from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rlbdd.core.errors import UsageError
from rlbdd.goal import tokens
from rlbdd.goal.parser import Value, parse
from rlbdd.language.words import stems
from tests.pages import seeded

_TEXT = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8")
_LINES = [line.strip() for line in _TEXT.splitlines() if line and not line.startswith("#")]
READINGS = dict(zip(_LINES[::2], _LINES[1::2], strict=True))


def reading(sentence):
    goal = parse(sentence)
    values = [f"{each.name}{'@' if each.refers else '='}{each.text}" for each in goal.values]
    return " | ".join([goal.verb, goal.object, *values]).strip()


@pytest.mark.parametrize("sentence", READINGS)
def test_a_sentence_gives_its_verb_object_and_values(sentence):
    assert reading(sentence) == READINGS[sentence]


def test_a_full_stop_and_loose_spacing_change_nothing():
    for sentence in READINGS:
        loose = "  " + sentence.rstrip(".").replace(" ", " \n ") + ". "
        assert reading(loose) == READINGS[sentence]


@pytest.mark.parametrize(
    ("sentence", "creates", "changes_data", "searches"),
    [
        ("Create an invoice", True, True, False),
        ("User adds a client", True, True, False),
        ("Open a new issue", True, True, False),
        ("Open the issue 3", False, False, False),
        ("Log in and archive the client Acme", False, True, False),
        ("Search for kettles", False, False, True),
    ],
)
def test_the_verb_tells_what_the_goal_does(sentence, creates, changes_data, searches):
    goal = parse(sentence)
    assert (goal.creates, goal.changes_data, goal.searches) == (creates, changes_data, searches)


def test_the_topic_is_the_object_and_its_kin_but_no_value_and_not_create():
    assert parse("Create a client named Invoice King").topic == stems("client customer")


@pytest.mark.parametrize(("sentence", "label"), [("Log out", "Logout"), ("Sign up", "Join")])
def test_a_verb_of_two_words_meets_its_one_word_label(sentence, label):
    assert stems(label) <= parse(sentence).topic


def test_the_goals_words_leave_out_values_units_and_filler():
    goal = parse("Create an invoice for Acme with 3 units of Design and discount 5")
    assert goal.words == stems("create invoice discount")


@pytest.mark.parametrize(
    ("value", "content", "held"),
    [
        (Value("3"), "3.00", True),
        (Value("3"), "3,00", True),
        (Value("3"), "3.50", False),
        (Value("2", "guests"), "2 guests", True),
        (Value("2", "guests"), "2 nights", False),
        (Value("4", "rating"), "4 stars", True),
        (Value("0001"), "1", False),
        (Value("42", refers=True), "Issue #42", True),
        (Value("Acme"), "ACME Ltd", True),
        (Value("Acme"), "Acmeville", False),
    ],
)
def test_a_field_holds_a_number_by_its_amount_and_text_by_its_words(value, content, held):
    assert value.is_held_as(content) is held


def test_only_a_counted_name_is_found_in_the_singular():
    assert parse("Add 2 Blue Kettles to the cart").values[1].is_in("Blue Kettle")
    assert not parse("Create an invoice for Williams").values[0].is_in("William")


@pytest.mark.parametrize("sentence", ["", "  ", "...", "?!", '""'])
def test_a_goal_without_words_is_bad_input(sentence):
    with pytest.raises(UsageError, match="no words"):
        parse(sentence)


_WORDS = {word for sentence in READINGS for word in sentence.split()} | tokens.STOPS
_SALAD = st.lists(st.sampled_from(sorted(_WORDS)) | st.text(max_size=3), max_size=10).map(" ".join)


@seeded(250)
@given(st.text() | _SALAD)
def test_any_text_is_read_or_refused_as_bad_input(sentence):
    try:
        goal = parse(sentence)
    except UsageError:
        assert not any(each.isascii() and each.isalnum() for each in sentence)
    else:
        assert all(value.text and value.is_held_as(value.text) for value in goal.values)


@seeded()
@given(st.text(st.characters(categories=["L", "Nd", "P", "S", "Zs"], exclude_characters='"')))
def test_whatever_is_in_quotes_is_one_value(text):
    assume(any(map(str.isalnum, text)))
    (value,) = parse(f'Create a note titled "{text}"').values
    assert value.name == "title"
    assert value.is_in(text) and Value(text).is_in(value.text)
