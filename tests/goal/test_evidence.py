"""The endpoint alone is not success. Each case is a gap that a learner has found, on the ledger."""

import pytest

from rlbdd.sites.ledger.site import Ledger
from tests.exploring import maze_of, walk

GOAL = "Create an invoice for Acme with 3 units of Consulting"
NEW, ADD, SAVE = 'I follow the link to "/invoices/create"', 'I press "Add Item"', 'I press "Save"'
ACME, ITEM = 'I choose "Acme" from "Client"', 'I choose "Consulting" from "Item"'
THREE = 'I fill in "Quantity" with "3"'
ROUTES = {
    "as asked": ("goal", NEW, ACME, ADD, ITEM, THREE),
    "another client": ("wrong result", NEW, 'I choose "Globex" from "Client"', ADD, ITEM, THREE),
    "another quantity": ("wrong result", NEW, ACME, ADD, ITEM),
    "the client's name typed in another field": (
        "wrong result", NEW, 'I choose "Globex" from "Client"', 'I fill in "PO #" with "Acme"',
        ADD, ITEM, THREE,
    ),
    "the quantity changed again": (
        "wrong result", NEW, ACME, ADD, ITEM, THREE, 'I fill in "Quantity" with "4"',
    ),
    "the quantity on another line": (
        "wrong result", NEW, ACME, ADD, 'I choose "Design" from "Item"', THREE, ADD,
        'I choose "Consulting" from the 2nd "Item"',
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def ledger():
    with Ledger() as site:
        yield site


@pytest.mark.parametrize("route", ROUTES)
def test_the_sentences_values_must_be_in_what_was_saved(route, chrome, ledger, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", ledger.password)
    maze = maze_of(chrome, ledger.url, GOAL, "Successfully created invoice", user=ledger.user)
    verdict, *steps = ROUTES[route]
    assert walk(maze, *steps, SAVE) == verdict


def test_saving_a_record_does_not_make_it_the_one_archived_next(chrome, ledger, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", ledger.password)
    goal, until = "Archive the client Northwind", "Successfully archived client"
    maze = maze_of(chrome, ledger.url, goal, until, user=ledger.user)
    saving = ('I follow "Clients"', 'I follow "Northwind"', 'I follow "Edit"', SAVE)
    archiving = ('I follow "Clients"', 'I press "Actions" in the row "Globex"', 'I press "Archive"')
    assert walk(maze, *saving, *archiving) == "wrong result"


def test_editing_an_old_record_is_no_way_to_create_one(chrome, ledger, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", ledger.password)
    maze = maze_of(chrome, ledger.url, GOAL, "Successfully created invoice", user=ledger.user)
    check = {"entity": "invoices", "where": {"line_items": [{"quantity": 3}]}}
    ledger.reset()
    editing = 'I follow "Invoices"', 'I follow "INV-104"', ITEM, THREE, SAVE
    assert walk(maze, *editing) == "wrong result"
    assert ledger.count(check) == 1
    assert ledger.count(check | {"where": check["where"] | {"new": True}}) == 0


def test_a_records_own_menu_keeps_it_in_view_and_the_sites_menu_does_not(recorded, serve):
    menu = '<nav><a href="/pay?for=4711">Pay this</a> <a href="/pay">Pay</a></nav>'
    pages = {"/": '<a href="/bills/4711">Rent</a>', "/bills/4711": menu, "/done": "Done!"}
    site = serve(pages | {"/pay": '<form method="post" action="/done"><button>OK</button></form>'})
    maze = maze_of(recorded, site.url, "Pay the bill Rent")
    assert walk(maze, 'I follow "Rent"', 'I follow "Pay this"', 'I press "OK"') == "goal"
    assert walk(maze, 'I follow "Rent"', 'I follow "Pay"', 'I press "OK"') == "wrong result"


@pytest.mark.parametrize(("held", "verdict"), [("Acme", "goal"), ("", "wrong result")])
@pytest.mark.parametrize("label", ["Name", "Client name"])
def test_a_new_record_with_the_new_name_is_not_the_old_one_renamed(
    held, verdict, label, recorded, serve
):
    form = f'<form method="post" action="/done"><input aria-label="{label}" value="{held}">'
    site = serve({"/": f"{form}<button>Save</button>", "/done": "Done!"})
    maze = maze_of(recorded, site.url, 'Rename the client Acme to "Acme Group"')
    assert walk(maze, f'I fill in "{label}" with "Acme Group"', SAVE) == verdict


def test_a_toolbar_opens_the_record_that_was_picked(recorded, serve):
    rows = """<nav><button onclick="location = '/bills/7'">Open</button></nav>
      <table><tr><td onclick="">Rent<td>1<tr><td onclick="">Water<td>2</table>"""
    form = '<form method="post" action="/done"><button>OK</button></form>'
    site = serve({"/bills": rows, "/bills/7": form, "/done": "Done!"})
    maze = maze_of(recorded, f"{site.url}/bills", "Pay the bill Rent")
    assert walk(maze, 'I click "Rent"', 'I press "Open"', 'I press "OK"') == "goal"


def typed(maze):
    return {
        (entry.field.name, entry.text) for each in maze.view.candidates for entry in each.entries
    }


def test_another_record_is_not_renamed_into_the_one_that_is_named(recorded, serve):
    form = '<form><input aria-label="Product" value="Support"><input aria-label="Price"></form>'
    maze = maze_of(recorded, serve({"/": form}).url, "Update the product Hosting with price 35")
    maze.reset(seed=0)
    assert ("Price", "35") in typed(maze) and ("Product", "Hosting") not in typed(maze)


def test_a_value_that_went_with_one_form_is_still_due_in_another(recorded, serve):
    form = '<form method="post" action="/address/{}"><input aria-label="City"><button>Save</button>'
    site = serve({"/": form.format("second"), "*": form.format("third")})
    maze = maze_of(recorded, site.url, 'Add an address with city "Leeds"')
    walk(maze, 'I fill in "City" with "Leeds"', SAVE)
    assert ("City", "Leeds") in typed(maze)


def test_a_quantity_waits_for_the_line_of_its_own_item(chrome, ledger, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", ledger.password)
    goal = "Create an invoice with 2 units of Consulting and 5 units of Support"
    maze = maze_of(chrome, ledger.url, goal, user=ledger.user)
    walk(maze, NEW, ADD, ITEM)
    assert {text for name, text in typed(maze) if name == "Quantity"} == {"2"}


BASKET = {
    "/": """<table>
      <tr><td>Kettle<td><form method="post" action="/basket"><button>Add to basket</button></form>
      <tr><td>Teapot<td><form method="post" action="/basket"><button>Add to basket</button></form>
      <td><form method="post" action="/wishlist"><button>Add to wish list</button></form></table>
      <table><tr><td>Teapot Cosy<td><form method="post" action="/basket"><button>Add to basket
      </button></form></table><a href="/help">Help</a>
      <nav><ul><li><button>Browse</button><div><a href="/help">Teapot</a></div></ul></nav>""",
    "/help": 'You will see "Order placed". <a href="/">Home</a>',
    "/order": '<p role="status">Order placed</p><a href="/">Home</a>',
    "*": """<form method="post" action="/order"><button>Pay</button></form>
      <form method="post" action="/later"><button>Save for later</button></form>""",
}
TEAPOT, PAY = 'I press "Add to basket" in the row "Teapot"', 'I press "Pay"'


@pytest.mark.parametrize(
    ("goal", "button"),
    [('Add "Teapot" to a wish list', "Add to wish list"), ('Post a review of "Teapot"', "Post")],
)
def test_putting_a_thing_in_the_basket_does_nothing_else_to_it(goal, button, recorded, serve):
    wish = f'<form method="post" action="/wished"><button>{button}</button></form>'
    pages = {"/basket": '<a href="/cap">Cap</a>', "/cap": wish, "/wished": "Done!"}
    maze = maze_of(recorded, serve(BASKET | pages).url, goal)
    assert walk(maze, TEAPOT, 'I follow "Cap"', f'I press "{button}"') == "wrong result"


@pytest.mark.parametrize(
    ("verdict", "steps"),
    [
        ("goal", [TEAPOT, PAY]),
        ("wrong result", ['I press "Add to basket" in the row "Kettle"', PAY]),
        ("wrong result", [TEAPOT, 'I press "Save for later"', PAY]),
        ("wrong result", ['I press "Browse"', 'I press "Add to basket" in the row "Kettle"', PAY]),
        ("wrong result", ['I press "Add to basket" in the row "Teapot Cosy"', PAY]),
        ("", ['I follow "Help"']),
    ],
)
def test_the_way_to_the_endpoint_must_lead_through_the_value(verdict, steps, recorded, serve):
    maze = maze_of(recorded, serve(BASKET).url, "Order a Teapot", "Order placed")
    assert walk(maze, *steps) == verdict


BOOKS = {
    "/": """<h1>Books</h1><a href="/new">Add book</a><table>
        <tr><td><input type="checkbox" aria-label="Pick"><td><a href="/1">Emma</a></table>""",
    "*": """<h1>Book</h1><form method="post" action="/saved">
        <label>Price <input name="price"></label>
        <label><input type="checkbox" name="stocked"> In print</label>
        <button>Save</button></form>""",
    "/saved": '<p role="status">Saved</p><a href="/">Books</a>',
}
PRICED = ('I fill in "Price" with "15"', SAVE)


def test_a_new_record_is_not_the_one_that_was_ticked_before(recorded, serve):
    maze = maze_of(recorded, serve(BOOKS).url, 'Change the price of book "Emma" to 15', "Saved")
    assert walk(maze, 'I follow "Emma"', *PRICED) == "goal"
    assert walk(maze, 'I check "Pick"', 'I follow "Add book"', *PRICED) == "wrong result"


def test_a_box_that_the_sentence_has_checked_must_be(recorded, serve):
    maze = maze_of(
        recorded, serve(BOOKS).url, "Add a book with price 15 and in print checked", "Saved"
    )
    assert walk(maze, 'I follow "Add book"', *PRICED) == "wrong result"
    assert walk(maze, 'I follow "Add book"', 'I check "In print"', *PRICED) == "goal"


def test_a_password_of_the_sentence_is_typed_twice_and_counts(recorded, serve):
    fields = [
        f'<input type="password" aria-label="{it}">' for it in ("Password", "Repeat password")
    ]
    form = f'<form method="post" action="/done">{"".join(fields)}<button>Save</button></form>'
    site = serve({"/": form, "/done": "Done!"})
    maze = maze_of(recorded, site.url, 'Create a user with password "x7Rt-q"')
    maze.reset(seed=0)
    maze.step([each.kind for each in maze.view.candidates].index("form"))
    assert [each.action.text for each in maze.walk.outcomes] == ["x7Rt-q"] * 2
    assert maze.step([each.label for each in maze.view.candidates].index("Save"))[2]
    assert maze.change.verdict.value == "goal"


@pytest.mark.parametrize(("ticked", "verdict"), [("A1", "wrong result"), ("A1 C3", "goal")])
def test_ticking_one_box_does_not_choose_those_beside_it(ticked, verdict, recorded, serve):
    boxes = "".join(f"<label><input type=checkbox>{it}</label>" for it in ("A1", "B2", "C3"))
    form = f'<form method="post" action="/done"><ul><li>{boxes}</ul><button>Save</button></form>'
    maze = maze_of(
        recorded, serve({"/": form, "/done": "Done!"}).url, 'Book the seats "A1" and "C3"'
    )
    assert walk(maze, *(f'I check "{each}"' for each in ticked.split()), SAVE) == verdict
