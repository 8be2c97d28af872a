import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.defects.oracles.leaks import leak_in
from tests.pages import seeded

LEAKS = """undefined
$NaN
NaN%
Price: NaN
Welcome back, undefined!
Hello, None
undefined undefined
Posted by null on 3 May
You have undefined new messages
NaN items in your basket
Page 1 of NaN
Order undefined
Your order number is undefined.
Write notes (null)
Due: Invalid Date
Shipping to [object Object]
Dear {{ customer.name }},
Total ${amount}
CafÃ© Rouge
Itâ€™s open
Baker&#39;s Yard
Tides in rivers. Estuary Notes, null, 2024.
Room 4 · undefined · 10:00
Delivery in NaN days""".splitlines()
PROSE = """We could not reject the null hypothesis.
This contract is null and void.
Division by zero is undefined.
Avoid undefined behaviour
The function returns null when nothing is found.
Handling NaN in tables
Missing readings are stored as NaN, never as zero.
The field defaults to null.
Why null is a mistake
Both null, undefined and NaN are falsy.
Seeing "[object Object]" means that an object was printed.
Use {{ name }} to insert the name of the customer.
Allergies: None
The annulled vote
SÃO PAULO
Nancy and Noneya
Fix NaN in the report
Fixed: crash on null
Null Island""".splitlines()


@pytest.mark.parametrize("text", LEAKS)
def test_a_leak_is_one(text):
    assert leak_in(text, "")


@pytest.mark.parametrize("text", PROSE)
def test_prose_is_none(text):
    assert not leak_in(text, "")


@seeded(200)
@given(st.lists(st.sampled_from(["null", "NaN", "{{", "}}", " ", ":", "$"]) | st.text(max_size=3)))
def test_what_is_found_is_where_it_is_said_to_be(parts):
    text = "".join(parts)
    found = leak_in(text, "")
    assert not found or text.startswith(found[1], found[2])


@seeded(100)
@given(st.text("àáâçèéêëíñóöúüß", min_size=1, max_size=3))
def test_accents_are_fine_until_they_are_read_in_the_wrong_encoding(letters):
    word = f"Caf{letters}s"
    assert not leak_in(word, "")
    assert leak_in(word.encode().decode("latin-1"), "")
