import pytest

from rlbdd.goal.parser import parse
from rlbdd.goal.placement import Fit, Placement
from tests.pages import combobox, enter, page, select, textbox


def homes_on(shown, placement, goal, index=0):
    return {field.name: fit for fit, field in placement.homes(goal.values[index], shown)}


def homes(sentence, *fields, index=0):
    goal, shown = parse(sentence), page(*fields)
    placement = Placement(goal)
    placement.notice(shown)
    return homes_on(shown, placement, goal, index)


def best(found):
    name, fit = next(iter(found.items()))
    return name if fit >= Fit.LIKELY else None


@pytest.mark.parametrize(
    ("sentence", "labels", "home"),
    [
        ("Create a client with city Leeds", ["Name", "City", "Notes"], "City"),
        ("Create a client with zip 01234", ["Name", "Postal code"], "Postal code"),
        ("Create a product with price 40", ["Quantity", "Unit cost"], "Unit cost"),
        ("Create a product with price 40", ["Cost", "Sale price", "Price"], "Price"),
        ("Create a product with price 40", ["Shipping fee", "Sale price"], "Sale price"),
        ("Invite sam@example.com", ["Name", "Email address"], "Email address"),
        ("Create a client named Acme", ["First name", "Name"], "Name"),
        ("Create a task due 1 March 2027", ["Title", "Start date", "Due date"], "Due date"),
        ("Book a room on 2027-05-01", ["Guest", "Arrival date"], "Arrival date"),
        ('Add a comment "Thanks"', ["Name", "Your message"], "Your message"),
        ('Create an alias from "old" to "new"', ["Alias to", "Alias from"], "Alias from"),
        ("Send a parcel to Acme", ["Name", "Ship to", "Valid to date"], "Ship to"),
    ],
)
def test_a_value_goes_to_the_field_of_its_role(sentence, labels, home):
    assert best(homes(sentence, *map(textbox, labels))) == home


def test_a_date_and_a_time_do_not_take_each_others_fields():
    sentence = "Book a table on 2027-05-01 at 19:30"
    fields = textbox("Day", "date"), textbox("At", "time")
    assert homes(sentence, *fields) == {"Day": Fit.SURE}
    assert homes(sentence, *fields, index=1) == {"At": Fit.SURE}


def test_a_things_details_are_no_place_for_its_name():
    fields = map(textbox, ["Invoice date", "Invoice amount", "Invoice notes"])
    assert homes('Pay the invoice "INV-1"', *fields) == {}


def test_a_list_is_a_home_only_if_it_offers_the_value():
    fields = select("Client", "Globex"), select("Account", "Globex", "Acme")
    assert homes("Create an invoice for Acme", *fields) == {"Account": Fit.SURE}


def test_a_count_is_found_among_options_that_name_its_unit():
    fields = select("Guests", "1 guest", "2 guests"), select("Stay", "1 night", "2 nights")
    assert homes("Book a room for 2 guests", *fields) == {"Guests": Fit.SURE}


def test_a_reference_prefers_an_empty_picker():
    fields = combobox("Client"), textbox("Label"), textbox("Notes"), textbox("Price")
    found = homes("Create an invoice for Acme", *fields)
    assert best(found) == "Client"


def test_new_text_prefers_the_field_that_leads_the_form():
    found = homes('Add "Buy milk"', textbox("Title"), textbox("Notes"), textbox("Phone"))
    assert best(found) == "Title"


@pytest.mark.parametrize(
    ("sentence", "found"),
    [
        ("Search for kettles", {"Search": Fit.LIKELY}),
        ("Archive the client Acme", {"Search": Fit.POSSIBLE}),
        ('Add "Kettle" to the basket', {"Search": Fit.POSSIBLE}),
        ("Create a client named Acme", {}),
        ("Create a product with price 40", {}),
    ],
)
def test_only_what_may_exist_is_searched_for(sentence, found):
    assert homes(sentence, textbox("Search")) == found


@pytest.mark.parametrize(("error", "found"), [("", "Client"), ("no such option", "Project")])
def test_a_picker_is_remembered_for_offering_the_value_or_not(error, found):
    goal, shown = parse("Create an invoice for Acme"), page(combobox("Client"), combobox("Project"))
    placement = Placement(goal)
    placement.learn(enter(shown, "Client", "Acme", "choose", error))
    assert list(homes_on(shown, placement, goal)) == [found]


def test_a_whole_name_goes_into_a_first_and_a_last_name():
    goal = parse("Create a customer named Nora Whitfield")
    shown = page(textbox("First name"), textbox("Last name"), textbox("Email"))
    placement, (name,) = Placement(goal), goal.values
    texts = {it.name: placement.text_for(name, it, shown) for _, it in placement.homes(name, shown)}
    assert texts == {"First name": "Nora", "Last name": "Whitfield"}


@pytest.mark.parametrize("new", ["Export", "Export orders as CSV or PDF", "Downloads"])
@pytest.mark.parametrize("label", ["title", "Name", "Heading", ""])
def test_a_new_name_goes_where_the_old_one_is(label, new):
    old = "Export orders as CSV"
    goal = parse(f'Rename the issue "{old}" to "{new}"')
    shown = page(textbox(label, value=old), textbox("Leave a comment"))
    assert homes_on(shown, Placement(goal), goal, index=1) == {label: Fit.SURE}
    assert not goal.values[1].is_held_as(old)
    assert goal.values[1].is_held_as(new)
