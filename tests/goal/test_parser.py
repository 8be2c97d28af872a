from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rlbdd.core.errors import UsageError
from rlbdd.goal.parser import parse
from rlbdd.ground.values import Value
from tests.pages import seeded

_TEXT = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8")
_LINES = [line.strip() for line in _TEXT.splitlines() if line and not line.startswith("#")]
TEXTS = {
    sentence: texts.split(" | ") * (texts != "-")
    for sentence, texts in zip(_LINES[::2], _LINES[1::2], strict=True)
}


def texts_in(sentence):
    return [each.text for each in parse(sentence).values if each.tag not in ("flag", "not")]


@pytest.mark.parametrize("sentence", TEXTS)
def test_the_sentences_of_the_docs_and_the_sites_give_their_texts(sentence):
    assert set(texts_in(sentence)) >= set(TEXTS[sentence]) >= set(parse(sentence).texts)


def test_loose_spacing_changes_nothing():
    for sentence in TEXTS:
        assert texts_in("  " + sentence.replace(" ", " \n ") + " ") == texts_in(sentence)


@pytest.mark.parametrize(
    ("sentence", "deeds"),
    [
        ("Create an invoice", ["create"]),
        ("Open a new issue", ["create"]),
        ("Open the pricing page", ["find"]),
        ("Get rid of the client Acme", ["delete"]),
        ("Turn off the weekly digest", ["switch"]),
        ("Download the sales report", ["download"]),
        ('Create a tag named "Sale", then delete the tag "Old"', ["create", "delete"]),
        ('Delete the tag "Old", but first create a tag named "Sale"', ["create", "delete"]),
    ],
)
def test_each_part_has_its_deed_in_the_order_of_doing(sentence, deeds):
    assert [each.deed for each in parse(sentence).parts] == deeds


@pytest.mark.parametrize(
    "sentence", ["Transfer 500 from Savings to Checking", "Transfer 500 to Checking from Savings"]
)
def test_a_value_has_its_role(sentence):
    roles = {each.text: each.name for each in parse(sentence).values}
    assert (roles["Savings"], roles["Checking"]) == ("from", "to")


def test_it_is_the_record_that_the_first_part_has_made():
    _, second = parse('Create a client named "Contoso", then archive it').parts
    assert second.record.text == "Contoso"


@pytest.mark.parametrize(
    ("sentence", "is_on"),
    [("Turn on email notifications", True), ("Turn off email notifications", False)],
)
def test_opposites_are_told_apart(sentence, is_on):
    (flag,) = parse(sentence).values
    scores = flag.fits("on", ["Email notifications", "Disable email notifications"])
    assert [each > 0 for each in scores] == [is_on, not is_on]


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("$1,200.50", "1200.50"),
        ("three", "3"),
        ("15 April 2035", "2035-04-15"),
        ('"three"', "three"),
    ],
)
def test_a_figure_or_a_day_is_as_a_form_takes_it_unless_it_is_quoted(said, typed):
    assert parse(f"Change the limit of the plan Basic to {said}").texts == ("Basic", typed)


@pytest.mark.parametrize(
    ("value", "content", "held"),
    [
        (Value("3"), "3.00", True),
        (Value("3"), "3,00", True),
        (Value("3"), "3.50", False),
        (Value("2", "guests"), "2 guests", True),
        (Value("0001"), "1", False),
        (Value("42", tag="name"), "Issue #42", True),
        (Value("Acme"), "ACME Ltd", True),
        (Value("Acme"), "Acmeville", False),
        (Value("Blue Kettles", tag="ref"), "Blue Kettle", True),
    ],
)
def test_a_field_holds_a_number_by_its_amount_and_text_by_its_words(value, content, held):
    assert value.is_held_as(content) is held


@pytest.mark.parametrize("sentence", ["", "  ", "...", "?!", '""'])
def test_a_goal_without_words_is_bad_input(sentence):
    with pytest.raises(UsageError, match="no words"):
        parse(sentence)


def test_a_goal_past_the_limit_is_bad_input():
    with pytest.raises(UsageError, match="150 words"):
        parse("Post " + "word " * 300)


_WORDS = sorted({word for sentence in TEXTS for word in sentence.split()})
_SALAD = st.lists(st.sampled_from(_WORDS) | st.text(max_size=3), max_size=10).map(" ".join)


@seeded(60)
@given(st.text(max_size=40) | _SALAD)
def test_any_text_is_read_or_refused_as_bad_input(sentence):
    try:
        goal = parse(sentence)
    except UsageError:
        assert not any(each.isascii() and each.isalnum() for each in sentence)
    else:
        assert goal.parts
        assert all(value.text and value.is_held_as(value.text) for value in goal.values)


@seeded(40)
@given(
    st.text(
        st.characters(categories=["L", "Nd", "P", "S", "Zs"], exclude_characters='"“”„«»{'),
        max_size=30,
    )
)
def test_whatever_is_in_quotes_is_one_text(text):
    assume(any(map(str.isalnum, text)))
    (read,) = parse(f'Create a note titled "{text}"').texts
    assert Value(read).is_in(text) and Value(text).is_in(read)
