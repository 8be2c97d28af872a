import pytest

from rlbdd.goal.persona import COUNTRIES, persona
from rlbdd.ground.field_kinds import field_key, kind_of
from tests.pages import SITE, combobox, textbox

KINDS = {
    "E-mail address": "email",
    "Email subject": "title",
    "Confirm password": "password",
    "Name on card": "card_name",
    "Card number": "card_number",
    "Security code": "card_code",
    "Expiry date": "expiry",
    "Phone number": "phone",
    "Web address": "url",
    "Post/Zip-code": "postcode",
    "Date of birth": "date",
    "User name": "username",
    "firstName": "first_name",
    "Surname": "last_name",
    "Company name": "company",
    "Town / City": "city",
    "address1": "street",
    "Number of guests": "quantity",
    "No. of rooms": "quantity",
    "Unit cost": "amount",
    "Discount": "number",
    "Discount code": "code",
    "Tax ID": "code",
    "PO #": "code",
    "Public notes": "prose",
    "Product name": "name",
    "Status": "",
    "Hotel": "",
    "Capacity": "",
}


@pytest.mark.parametrize("label", KINDS)
def test_a_label_tells_the_kind_by_its_narrowest_whole_words(label):
    assert kind_of(textbox(label)) == KINDS[label]


@pytest.mark.parametrize(
    ("field", "kind"),
    [
        (textbox("Name", "email", autocomplete="shipping postal-code"), "postcode"),
        (textbox("Name", "email"), "email"),
        (textbox("Name", hint="email"), "name"),
        (textbox("Ort", hint="billing_city"), "city"),
    ],
)
def test_autocomplete_outranks_the_type_then_the_label_then_the_hint(field, kind):
    assert kind_of(field) == kind


def test_the_control_tells_the_kind_where_its_label_does_not():
    assert kind_of(textbox("Anything else?", "textarea")) == "prose"
    assert kind_of(textbox("Seats", "number")) == "number"


def test_a_labelled_picker_is_no_search_box_whatever_its_placeholder():
    assert kind_of(combobox("Client", hint="Search")) == ""
    assert kind_of(combobox("", hint="Search")) == "search"


def test_a_field_keeps_its_key_across_records_but_not_across_forms():
    key = field_key(f"{SITE}/clients/1/edit", textbox("Name"))
    assert key == field_key(f"{SITE}/clients/22/edit", textbox("NAME"))
    assert key != field_key(f"{SITE}/products/1/edit", textbox("Name"))


@pytest.mark.parametrize("locale", COUNTRIES)
def test_every_persona_has_a_value_for_every_kind(locale):
    assert all(persona(locale, 0)[kind][0] for kind in {*KINDS.values()} - {"date"})
