"""With no endpoint given: what is success, and what only looks like it."""

import pytest

from rlbdd.bdd.feature import write_feature
from rlbdd.goal.signs import inference_from
from tests.exploring import explore, maze_of, scenarios, walk
from tests.servers import Answer, redirect

MENU = '<nav><a href="/clients">Clients</a> <a href="/former">Former clients</a></nav>'
CREATE = 'Create a client named "Contoso"'


def form(action, heading="", button="Save", field="Name", method="post"):
    return f"""{MENU}<h1>{heading}</h1><form method="{method}" action="{action}">
    <label>{field} <input name="v"></label><button>{button}</button></form>"""


def notice(text, kind="success"):
    return f'{MENU}<div class="alert {kind}">{text}</div>'


def listing(heading):
    return f'{MENU}<h1>{heading}</h1><ul><li><a href="/records/1">Contoso</a></ul>'


IN_PAGE = (
    """<input placeholder="Name" id="v"><button onclick="{}">Save</button><ul id="list"></ul>"""
)
APPEND = "list.innerHTML += `<li>${v.value}`; v.value = ''"

# The goal, the form, what answers it, and the endpoint that should be inferred.
CASES = {
    "a notice": (CREATE, form("/x"), notice("Client 17 was created."), {"text": "was created"}),
    "a new record": (
        CREATE, form("/clients"), listing("All"), {"text": "Contoso", "url": "/clients"},
    ),
    "a synonym": (CREATE, form("/x"), notice("Customer saved"), {"text": "Customer saved"}),
    "plain words on the next page": (
        CREATE, form("/x"), MENU + "<p>Your client has been added to our books.",
        {"text": "Your client has been added to our books"},
    ),
    "another language": (
        'Create a member named "Contoso"', form("/neu", "Mitglied", "Speichern"),
        listing("Mitglieder"), {"text": "Contoso", "url": "/neu"},
    ),
    "no server": ('Add a todo "Contoso"', IN_PAGE.format(APPEND), "", {"text": "Contoso"}),
    "a change": (
        'Rename the client to "Contoso"', form("/clients/3", "Edit client"),
        notice("Changes saved"), {"text": "Changes saved"},
    ),
    "a search that was asked for": (
        'Search for "Contoso"', form("/find", field="Search", method="get"), listing("Results"),
        {"text": "Contoso", "url": "/find"},
    ),
    "a search that echoes": (
        CREATE, form("/find", field="Search", method="get"), listing("Client created"), None,
    ),
    "a search by POST": (CREATE, form("/clients", field="Search"), listing("Clients"), None),
    "a help page": (
        CREATE, form("/x", button="Ask"), listing("Help: create a client named Contoso"), None,
    ),
    "an error notice": (CREATE, form("/clients"), notice("Client Contoso?", "error"), None),
    "a refusal in plain words": (
        CREATE, form("/clients"), notice("Client Contoso was not created", "info"), None,
    ),
    "a 500": (CREATE, form("/clients"), Answer(notice("Client created"), 500), None),
    "another kind by its notice": (CREATE, form("/x"), notice("Created product Contoso"), None),
    "another kind by its form": (CREATE, form("/x", "New supplier"), listing("All"), None),
    "another kind by its address": (CREATE, form("/clients/3/notes"), listing("All"), None),
    "another kind by its heading": (CREATE, form("/x", "Suppliers"), listing("Suppliers"), None),
    "another job on the right page": (
        CREATE, form("/x", "Clients", "Add to mailing"), notice("Contoso was added"), None,
    ),
    "a near kind": (CREATE, form("/former_clients"), notice("Former client created"), None),
    "a change to an old record": (CREATE, form("/clients/3"), notice("Client updated"), None),
    "a step that asks to confirm": (CREATE, form("/clients"), listing("Confirm the client"), None),
    "a new record in place of a change": (
        'Rename the client to "Contoso"', form("/clients"), notice("Client created"), None,
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_sending_a_form(case, recorded, serve):
    goal, start, answer, endpoint = CASES[case]
    maze = maze_of(recorded, serve({"/": start, "*": answer}).url, goal, until={})
    walk(maze)
    field, button = maze.view.page.fields[0], maze.view.page.elements[-1]
    verdict = walk(maze, f'I fill in "{field.name}" with "Contoso"', f'I press "{button.name}"')
    done = maze.walk.evidence.done
    inference = inference_from(done[0]) if done else None
    assert (verdict == "goal") == bool(endpoint)
    assert (inference and inference.endpoint.model_dump(exclude_defaults=True)) == endpoint


ROWS = "<table>" + "".join(
    f"""<tr><td>{name}<td><form method="post" action="/x">
    <button name="did" value="archived">Archive</button>
    <button name="did" value="starred">Star</button></form>"""
    for name in ("Acme", "Globex")
)


@pytest.mark.parametrize(
    ("button", "row", "verdict"),
    [
        ("Archive", "Acme", "goal"),
        ("Archive", "Globex", "wrong result"),
        ("Star", "Acme", "wrong result"),
    ],
)
def test_the_deed_and_the_record_must_be_the_sentences(button, row, verdict, recorded, serve):
    site = serve({"/": ROWS, "/x": lambda asked: notice(f"Client {asked.form['did']}")})
    maze = maze_of(recorded, site.url, "Archive the client Acme", until={})
    assert walk(maze, f'I press "{button}" in the row "{row}"') == verdict


@pytest.mark.parametrize(("link", "verdict"), [("Plans", "goal"), ("About", ""), ("Learn", "")])
def test_a_goal_that_only_looks_is_reached_by_arriving(link, verdict, recorded, serve):
    pages = {
        "/": '<a href="/a">Plans</a> <a href="/b">About</a> <a href="/help">Learn</a>',
        "/a": MENU + "<h1>Pricing</h1>",
        "/b": MENU + "<h1>About</h1>Our pricing is fair.",
        "/help": MENU + "<h1>Pricing explained</h1>",
    }
    maze = maze_of(recorded, serve(pages).url, "Open the pricing page", until={})
    assert walk(maze, f'I follow "{link}"') == verdict


def test_the_scenario_is_marked_and_gives_its_evidence(recorded, serve):
    pages = {"/": form("/clients"), "/clients": redirect("/new"), "*": notice("Client created")}
    maze = maze_of(recorded, serve(pages).url, CREATE, until={})
    text = write_feature(CREATE, None, scenarios(maze, explore(maze)))
    assert (
        'POST /clients answered 303; "Name" = "Contoso"; its form is sent.\n  @inferred\n' in text
    )
    assert 'Then I see "Client created"' in text


@pytest.mark.parametrize(
    ("goal", "button", "verdict"),
    [
        ("Place an order", "Add to basket", ""),
        ("Place an order", "Buy", ""),
        ("Add a product to the basket", "Add to basket", "goal"),
    ],
)
def test_filling_the_basket_is_no_order(goal, button, verdict, recorded, serve):
    told = notice("The product has been added to your basket. Checkout now")
    pages = {"/": f'<form method="post" action="/basket"><button>{button}</button>', "*": told}
    maze = maze_of(recorded, serve(pages).url, goal, until={})
    assert walk(maze, f'I press "{button}"') == verdict
