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
    walk(maze, NEW, ACME, ADD, ITEM)
    begun = maze.view.progress
    walk(maze, 'I follow "Invoices"', 'I follow "INV-104"', ITEM, THREE, SAVE)
    assert maze.view.progress < begun
    assert ledger.count(check) == 1
    assert ledger.count(check | {"where": check["where"] | {"new": True}}) == 0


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
def test_the_way_to_the_endpoint_must_lead_through_the_value(verdict, steps, chrome, serve):
    maze = maze_of(chrome, serve(BASKET).url, "Order a Teapot", "Order placed")
    assert walk(maze, *steps) == verdict
