import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.language.words import day, mentions, number, plain, spaced, stems
from tests.pages import seeded


def test_case_spacing_accents_and_apostrophes_are_evened_out():
    assert plain("  Cafe\u0301\u00a0O’Brien\nSTRASSE ") == plain("café o'brien straße")


@pytest.mark.parametrize(
    "forms",
    [
        "invoice invoices invoiced invoicing",
        "create creates created creating",
        "category categories",
        "cookie cookies",
        "address addresses",
        "status statuses",
        "menu menus",
        "box boxes",
        "book booking bookings",
        "meeting meetings",
    ],
)
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(stems(forms)) == 1


@pytest.mark.parametrize("pair", ["set settings", "red ring", "as a", "us use", "not notice"])
def test_different_words_keep_different_stems(pair):
    assert len(stems(pair)) == 2


@pytest.mark.parametrize("name", ["firstName", "first_name", "First  Name"])
def test_identifiers_are_read_as_words(name):
    assert spaced(name) == "first name"


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("3", 3),
        (" 3.00 ", 3),
        (".5", 0.5),
        ("$1,200.50", 1200.5),
        ("1,200", 1200),
        ("₹1,20,000", 120000),
        ("12,50 €", 12.5),
        ("1.200,50 €", 1200.5),
        ("-5", -5),
        ("-$5", -5),
        ("$-5", -5),
        ("15%", 15),
    ],
)
def test_an_amount_is_read_as_people_write_it(text, amount):
    assert number(text) == amount


@pytest.mark.parametrize("text", ["", "-", "INV-1", "3 units", "1,2,3", "1.2.3", "2027-03-01"])
def test_other_text_is_no_amount(text):
    assert number(text) is None


@seeded()
@given(st.integers(-(10**10), 10**10))
def test_any_sum_of_money_reads_back_in_either_notation(cents):
    english = f"{cents / 100:,.2f}"
    german = english.translate(str.maketrans(",.", ".,"))
    assert number(f"${english}") == number(f"{german} €") == cents / 100


@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("Invoice for ACME  Ltd.", "acme ltd", True),
        ("Acmeville", "Acme", False),
        ("INV-1020", "INV-102", False),
        ("Иванов", "Иван", False),
        ("客户张三已创建", "张三", True),
        ("Tags: C++, Go", "c++", True),
        ("anything", " ", False),
    ],
)
def test_a_phrase_is_mentioned_only_as_whole_words(text, phrase, found):
    assert mentions(text, phrase) is found


@pytest.mark.parametrize("text", ["2030-06-15", "15/06/2030", "6/15/2030", "June 15th, 2030"])
def test_a_date_is_read_in_any_common_form(text):
    assert str(day(text)) == "2030-06-15"


@pytest.mark.parametrize("text", ["01/02/2030", "31 June 2030", "2030"])
def test_an_ambiguous_or_impossible_date_is_not_guessed(text):
    assert day(text) is None
