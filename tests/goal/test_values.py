import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.browser.actions import UNIQUE
from rlbdd.goal.invented_dates import expanded
from rlbdd.goal.values import Values
from tests.pages import button, changed, click, named, page, seeded, select, textbox

LABELS = ["Name", "Email", "Username", "Title", "Notes", "Phone", "Zip", "Code", "Price", "Foo"]
POSTCODES = {
    "United States": r"\d{5}",
    "United Kingdom": r"[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}",
    "Canada": r"[A-Z]\d[A-Z] ?\d[A-Z]\d",
    "Nederland": r"\d{4} ?[A-Z]{2}",
    "Australia": r"\d{4}",
    "GB": r"[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}",
}


def typed(text):
    return text.replace(UNIQUE, "48151623")


def value_for(field, *others, data=None, seed=0):
    shown = page(field, *others)
    return expanded(Values(data or {}, seed).value_for(shown, shown.fields[0]), field)


def refuse(values, shown, text, message):
    """Send the page's first field with this text, have it refused, and give the next value."""
    field = shown.fields[0]
    values.supply(shown, field, text)
    sent = changed(shown, field.name, value=typed(text))
    after = changed(sent, field.name, error=message)
    values.learn(click(sent, "Save", after))
    return expanded(values.value_for(after, after.fields[0]), field)


def form(field):
    return page(field, button("Save", submits=True))


def corrected(field, text, message):
    return refuse(Values({}, 0), form(field), text, message)


def test_the_users_data_is_used_as_it_is_whatever_the_limits():
    assert value_for(textbox("Email", max_length=3), data={"email": "me@a.test"}) == "me@a.test"


def test_the_users_data_may_give_a_day_from_today():
    assert (
        value_for(textbox("Due"), data={"Due": r"\{today} {today}"}) == f"{{today}} {date.today()}"
    )


def test_the_users_data_may_ask_for_a_unique_part():
    assert value_for(textbox("Login"), data={"Login": "u{unique}"}) == f"u{UNIQUE}"


@pytest.mark.parametrize(
    ("field", "data", "given"),
    [
        (textbox("Email address"), {"Email": "a"}, "a"),
        (textbox("Confirm password"), {"Password": "a"}, "a"),
        (textbox("Your VAT", hint="vat_no id_vat"), {"vat_no": "a"}, "a"),
        (textbox("Billing email"), {"Email": "z", "Billing email": "a"}, "a"),
        (textbox("Address 1"), {"Address 1": "a", "Address 2": "z"}, "a"),
        (textbox("Address 3"), {"Address 1": "a"}, None),
        (textbox("First name"), {"Name": "a"}, None),
        (textbox("First name", hint="fn Your first name"), {"Name": "a"}, None),
        (textbox("Email address"), {"Address": "a"}, None),
    ],
)
def test_the_users_data_goes_to_the_field_that_it_names_and_no_other(field, data, given):
    assert Values(data, 0).given(field) == given


def test_a_field_holds_the_users_value_in_another_form_only_once_it_was_typed():
    values, shown = Values({"Price": "10"}, 0), page(textbox("Price", value="10.00"))
    assert not values.holds_given(shown, shown.fields[0])
    values.supply(shown, shown.fields[0], "10")
    assert values.holds_given(shown, shown.fields[0])
    values.begin_episode()
    assert not values.holds_given(shown, shown.fields[0])


def test_the_seed_decides_the_invented_person():
    names = [value_for(textbox("Name"), seed=seed) for seed in (0, 0, 1)]
    assert names[0] == names[1] != names[2]


@seeded(200)
@given(st.sampled_from(LABELS), st.integers(0, 70), st.integers(0, 20))
def test_a_value_is_as_long_as_the_field_demands(label, least, slack):
    most = max(least + slack, 1)
    text = typed(value_for(textbox(label, min_length=least, max_length=most)))
    assert max(least, 1) <= len(text.strip()) <= most


@seeded()
@given(st.integers(0, 60), st.integers(0, 20))
def test_an_email_is_still_one_when_it_is_fitted(least, slack):
    field = textbox("Email", "email", min_length=least, max_length=max(least + slack, 13))
    assert re.fullmatch(r"\w+@example\.com", typed(value_for(field)))


def test_a_value_stays_unique_when_it_is_shortened():
    assert value_for(textbox("Username", max_length=10)) == f"us{UNIQUE}"


@seeded(200)
@given(st.sampled_from(LABELS), st.integers(-(10**9), 10**9), st.integers(0, 10**4))
def test_a_number_field_gets_plain_digits_within_its_range(label, low, span):
    text = value_for(textbox(label, "number", minimum=str(low), maximum=str(low + span)))
    assert re.fullmatch(r"-?\d+", text)
    assert low <= int(text) <= low + span


@seeded(50)
@given(
    st.lists(st.dates(date(1900, 1, 1), date(2100, 1, 1)), min_size=2, max_size=2),
    st.sampled_from([("date", "%Y-%m-%d"), ("month", "%Y-%m"), ("datetime-local", "%FT08:00")]),
)
def test_a_date_is_within_the_fields_range(days, kind):
    low, high = (f"{day:{kind[1]}}" for day in sorted(days))
    text = value_for(textbox("When", kind[0], minimum=low, maximum=high))
    assert low <= text <= high and len(text) == len(low)


@pytest.mark.parametrize("input_type", ["date", "text"])
def test_a_birthday_is_past_and_other_dates_are_ahead(input_type):
    birth, due = (value_for(textbox(name, input_type)) for name in ("Birth date", "Due date"))
    assert birth < str(date.today()) < due


@pytest.mark.parametrize("label", ["Code", "Phone", "Name"])
@pytest.mark.parametrize(
    "pattern", [r"\d{6}", r"^[0-9]{3}-[0-9]{4}$", r"[A-Z]{2}\d{2,4}", r"[a-z]+(-x)?", r"(?:yes|no)"]
)
def test_a_value_follows_the_fields_pattern(label, pattern):
    assert re.fullmatch(pattern, typed(value_for(textbox(label, pattern=pattern))))


@pytest.mark.parametrize("pattern", [r"[\p{L} ]+", r"([a-zA-Z]+\s?)*"])
def test_a_pattern_that_python_cannot_read_or_would_hang_on_is_passed_over(pattern):
    assert value_for(textbox("Notes", pattern=pattern)) == value_for(textbox("Notes"))


@pytest.mark.parametrize(
    ("message", "least", "most"),
    [
        ("Ensure this value has at most 5 characters (it has 12).", 1, 5),
        ("Please shorten this text to 5 characters or less", 1, 5),
        ("The title may not be greater than 5 characters.", 1, 5),
        ("Must be between 3 and 8 characters", 3, 8),
        ("is too short (minimum is 30 characters)", 30, 99),
        ("Must not be less than 30 characters", 30, 99),
        ("Must be exactly 20 characters", 20, 20),
    ],
)
def test_a_refused_length_is_corrected_at_the_first_try(message, least, most):
    assert least <= len(corrected(textbox("Title"), "A short test", message)) <= most


@pytest.mark.parametrize(
    ("label", "text", "message", "wanted"),
    [
        ("Name", "Ann Lee", "That name is already taken", f"Ann Lee {UNIQUE}"),
        ("Email", "a@b.test", "Email is in use", f"a{UNIQUE}@b.test"),
        ("Username", "ann", "Username exists", f"ann{UNIQUE}"),
        ("Phone", "+12025550143", "Enter 10 digits", "1234567890"),
        ("Price", "10", "Must be at least 1,500,000", "1500000"),
        ("Quantity", "1", "Must be -2 or less", "-2"),
    ],
)
def test_a_refusal_is_answered_with_what_it_asks_for(label, text, message, wanted):
    assert corrected(textbox(label), text, message) == wanted


def test_a_bound_that_is_itself_refused_is_stepped_over():
    values, shown = Values({}, 0), form(textbox("Price"))
    first = refuse(values, shown, "10", "Must be greater than 50")
    assert (first, refuse(values, shown, first, "Must be greater than 50")) == ("50", "51")


def test_a_refused_value_is_not_offered_again_while_there_are_others():
    values, shown = Values({}, 0), form(textbox("Phone"))
    tried = [values.value_for(shown, shown.fields[0])]
    for _ in range(3):
        tried.append(refuse(values, shown, tried[-1], "Invalid"))
    assert len(set(tried)) == 4


def test_a_refused_date_field_gets_another_date_that_the_browser_takes():
    first = value_for(textbox("Start", "date"))
    second = corrected(textbox("Start", "date"), first, "Too far ahead")
    assert date.today() <= date.fromisoformat(second) < date.fromisoformat(first)


def test_a_field_that_was_missed_is_needed_from_then_on():
    values, shown = Values({}, 0), form(textbox("City"))
    assert not values.needs(shown, named(shown, "City"))
    values.learn(click(shown, "Save", changed(shown, "City", error="Required")))
    values.begin_episode()
    assert values.needs(shown, named(shown, "City"))


def test_an_old_message_does_not_condemn_a_value_that_was_not_sent():
    values, first = Values({}, 0), value_for(textbox("Phone"))
    shown = page(textbox("Phone", value=first, error="Required"), button("Help"))
    values.learn(click(shown, "Help"))
    assert values.value_for(shown, shown.fields[0]) == first


@pytest.mark.parametrize("country", POSTCODES)
def test_the_postcode_is_of_the_forms_country(country):
    text = value_for(textbox("Postcode"), select("Country", country, value=country))
    assert re.fullmatch(POSTCODES[country], text)


def test_the_postcode_is_of_the_country_that_will_be_entered():
    chosen = value_for(textbox("Zip"), select("Country", "---", "Chad", "Canada"))
    given = value_for(textbox("Zip"), textbox("Country"), data={"Country": "Canada"})
    assert chosen == given and re.fullmatch(POSTCODES["Canada"], given)


def test_the_postcode_is_of_a_country_that_a_refusal_names():
    text = corrected(textbox("Postcode"), "12345", "Not a valid postcode for United Kingdom")
    assert re.fullmatch(POSTCODES["United Kingdom"], text)


@pytest.mark.parametrize("prompt", ["", "---------", "Select one", "-- Choose a size --"])
def test_a_list_gets_its_first_real_option(prompt):
    assert value_for(select("Size", prompt, "Small", "Large")) == "Small"


def test_a_country_is_not_taken_for_its_territories():
    field = select("Country", "United States Minor Outlying Islands", "United States of America")
    assert value_for(field) == "United States of America"


@pytest.mark.parametrize(
    ("postcode", "country"),
    [("LS1 5HD", "United Kingdom"), ("K1A 0B1", "Canada"), ("47042", "United States")],
)
def test_the_country_fits_the_postcode_that_the_sentence_gives(postcode, country):
    shown = page(select("Country", "Canada", "United States", "United Kingdom"))
    assert Values({}, 0, ["Leeds", postcode]).value_for(shown, shown.fields[0]) == country
