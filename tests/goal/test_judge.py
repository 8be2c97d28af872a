"""The judge on routes that are right, and on those that differ from them in one way."""

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import phrase
from tests.exploring import explore, maze_of, walk
from tests.office import Office

CONTACTS, INVOICES, SAVE = 'I follow "Contacts"', 'I follow "Invoices"', 'I press "Save"'
TRANSFER, SETTINGS = 'I follow "New transfer"', 'I follow "Settings"'
NEW = (CONTACTS, 'I follow "New contact"')
PHONE, AMOUNT = 'I fill in "Phone" with "555 0142"', 'I fill in "Amount" with "500"'


def edit(name):
    return CONTACTS, f'I follow "Edit" in the row "{name}"'


def press(label, row):
    return f'I press "{label}" in the row "{row}"'


def ends(source, target):
    return TRANSFER, f'I choose "{source}" from "From"', f'I choose "{target}" from "To"'


# For each goal: the right route, and then wrong ones.
ROUTES = {
    "Transfer 500 from Savings to Checking": (
        (*ends("Savings", "Checking"), AMOUNT, SAVE),
        (*ends("Checking", "Savings"), AMOUNT, SAVE),
        (*ends("Savings", "Holiday"), AMOUNT, SAVE),
        (*ends("Savings", "Checking"), 'I fill in "Amount" with "50"', SAVE),
    ),
    "Mark the invoice for Acme as paid": (
        (INVOICES, press("Mark paid", "Acme")),
        (INVOICES, press("Mark paid", "Acme Holdings")),
        (INVOICES, press("Write off", "Acme")),
    ),
    "Get rid of the declined invoice": (
        (INVOICES, press("Delete", "Globex")),
        (INVOICES, press("Delete", "Acme")),
    ),
    'Delete the contact "Ann Lee"': (
        (CONTACTS, press("Delete", "Ann Lee")),
        (CONTACTS, press("Delete", "Ann Lee-Smith")),
        (*edit("Ann Lee"), SAVE),
    ),
    "Bob Ray has a new phone number, 555 0142, so update his contact": (
        (*edit("Bob Ray"), PHONE, SAVE),
        (*edit("Ann Lee"), PHONE, SAVE),
        (*edit("Bob Ray"), 'I fill in "Fax" with "555 0142"', SAVE),
        (*edit("Bob Ray"), PHONE, 'I fill in "Fax" with "9"', SAVE),
        (*NEW, 'I fill in "Name" with "Bob Ray"', PHONE, SAVE),
    ),
    'Create a contact named "Cy Dunn"': (
        (*NEW, 'I fill in "Name" with "Cy Dunn"', SAVE),
        (*edit("Bob Ray"), 'I fill in "Name" with "Cy Dunn"', SAVE),
        (SETTINGS, 'I fill in "Your name" with "Cy Dunn"', SAVE),
    ),
    "Stop sending me the weekly digest": (
        (SETTINGS, 'I uncheck "Weekly digest"', SAVE),
        (SETTINGS, SAVE),
        (SETTINGS, 'I uncheck "Weekly digest"', 'I check "Close my account"', SAVE),
    ),
}
CASES = [(goal, at) for goal, routes in ROUTES.items() for at in range(len(routes))]


@pytest.mark.parametrize(("goal", "at"), CASES)
def test_only_the_right_route_is_a_success(goal, at, recorded, serve):
    maze = maze_of(recorded, serve(kind=Office).url, goal, until={})
    assert walk(maze, *ROUTES[goal][at]) in (("wrong result", "unsure") if at else ("goal",))


@pytest.mark.parametrize("at", range(3))
def test_an_endpoint_waives_no_requirement(at, recorded, serve):
    goal = "Mark the invoice for Acme as paid"
    maze = maze_of(recorded, serve(kind=Office).url, goal, "Invoice updated")
    assert walk(maze, *ROUTES[goal][at]) == ("wrong result" if at else "goal")


@pytest.mark.parametrize(("second", "verdict"), [("Cy Dunn", "goal"), ("Bob Ray", "wrong result")])
def test_the_second_part_is_done_on_the_firsts_record(second, verdict, recorded, serve):
    goal = 'Create a contact named "Cy Dunn", then delete it'
    maze = maze_of(recorded, serve(kind=Office).url, goal, until={})
    making = (*NEW, 'I fill in "Name" with "Cy Dunn"', SAVE)
    assert walk(maze, *making, press("Delete", second)) == verdict


@pytest.mark.parametrize(("box", "verdict"), [("Dark mode", "goal"), ("Sounds", "wrong result")])
def test_a_switch_that_saves_itself_is_a_deed(box, verdict, recorded, serve):
    saving = "onchange=\"fetch('/prefs', {method: 'PUT', body: this.name})\""
    boxes = (
        f"<label><input type=checkbox {saving}> {it}</label>" for it in ("Dark mode", "Sounds")
    )
    site = serve({"/": "<h1>Preferences</h1>" + "".join(boxes), "/prefs": "ok"})
    maze = maze_of(recorded, site.url, "Turn on dark mode", until={})
    assert walk(maze, f'I check "{box}"') == verdict


def test_a_deed_on_two_rows_is_not_one_on_the_named_row(recorded, serve):
    rows = "".join(f"<tr><td><input type=checkbox><td>{it}<td>Open" for it in ("Ida", "Max", "Uma"))
    form = f"<form method=post action=/x><table>{rows}</table><button>Deny</button></form>"
    site = serve(
        {
            "/": f"<h1>Requests</h1>{form}",
            "/x": "<p role=status>Request denied</p><a href=/>Back</a>",
        }
    )
    maze = maze_of(recorded, site.url, "Deny the request from Max", until={})
    ticks = [f'I check the checkbox in the row "{each}"' for each in ("Max", "Uma")]
    assert walk(maze, ticks[0], 'I press "Deny"') == "goal"
    assert walk(maze, *ticks, 'I press "Deny"') == "wrong result"


@pytest.mark.parametrize(
    ("goal", "step"),
    [
        ("Turn off Dark Mode", 'I uncheck "Dark Mode"'),
        ('Disable "Dark Mode"', 'I uncheck "Dark Mode"'),
        ("Set Auto Renew to on", 'I check "Auto Renew"'),
        ('Turn on "Auto Renew"', 'I check "Auto Renew"'),
    ],
)
def test_a_setting_that_is_named_like_a_record_is_switched_as_asked(goal, step, recorded, serve):
    boxes = (("Dark Mode", "checked"), ("Auto Renew", ""), ("Sounds", "checked"))
    form = "".join(f"<p><label><input type=checkbox {on}>{name}</label>" for name, on in boxes)
    page = f"<h1>Settings</h1><form method=post action=/x>{form}<p><button>Save</button></form>"
    site = serve({"/": page, "/x": "<p role=status>Settings saved</p><a href=/>Back</a>"})
    maze = maze_of(recorded, site.url, goal, until={})
    assert walk(maze, 'I uncheck "Sounds"', 'I press "Save"') == "wrong result"
    assert walk(maze, step, 'I press "Save"') == "goal"
    (found,) = explore(maze, budget=5).successes.shortest_first()
    assert [phrase(each.action) for each in found.route] == [step, 'I press "Save"']


def test_a_form_that_is_refused_twice_in_the_same_words_is_no_success(recorded, serve):
    form = "<h1>New contact</h1><form method=post action=/x><label>Name <input name=n></label>"
    form += "<button>Save</button></form>"
    site = serve({"/": form, "/x": f"<p class='alert alert-danger'>That is not allowed</p>{form}"})
    maze = maze_of(recorded, site.url, 'Create a contact named "Cy Dunn"', until={})
    maze.reset(seed=0)
    steps = ('I fill in "Name" with "Cy Dunn"', SAVE) * 2
    assert "goal" not in [maze.step(each)[-1]["verdict"] for each in read_route(steps)]
