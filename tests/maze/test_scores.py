"""What looks most promising on pages that have misled a search."""

import pytest

from tests.exploring import labels, maze_of, walk


def ranked(maze):
    promise = maze.observation["promise"]
    order = sorted(enumerate(maze.view.candidates), key=lambda each: -promise[each[0]])
    return [candidate.label for _, candidate in order]


@pytest.mark.parametrize(
    "menus",
    [
        "<button aria-expanded=true>Sidebar</button><button>Ada</button>"
        "<button aria-expanded=false>Setup</button>",
        "<details open><summary>Sidebar</summary></details><button>Ada</button>"
        "<details><summary>Setup</summary></details>",
    ],
)
def test_a_closed_menu_is_opened_before_an_open_one_is_closed(menus, recorded, serve):
    maze = maze_of(recorded, serve({"/": f"<nav>{menus}</nav>"}).url, "Create a tariff")
    walk(maze)
    assert ranked(maze) == ["Setup", "Ada", "Sidebar"]


def test_what_a_row_offers_is_for_its_own_record(recorded, serve):
    row = """<tr><td><a href="/f/{0}">{1}</a><td><a href="/f/{0}/add">Add a folder to {1}</a>"""
    table = f"<table>{row.format(2, 'Drafts')}{row.format(3, 'Scans')}</table>"
    page = f'<h1>Taxes</h1><nav><a href="/f/1/add">Add a subfolder or folder</a></nav>{table}'
    goal = 'Create a folder named "2027" in the folder "Taxes"'
    maze = maze_of(recorded, serve({"/": page}).url, goal)
    walk(maze)
    assert ranked(maze)[0] == "Add a subfolder or folder"


def test_the_last_breadcrumb_is_no_way_onward(recorded, serve):
    crumbs = '<ol><li><a href="/tariffs">Tariffs</a><li><a href="">New tariff</a></ol>'
    page = f"""<nav aria-label="Breadcrumb">{crumbs}</nav>
        <form><label>Name <input></label><button>Submit</button></form>"""
    maze = maze_of(recorded, serve({"/": page}).url, 'Create a tariff named "Night"')
    walk(maze)
    assert ranked(maze).index("New tariff") > ranked(maze).index("Name")
    traits = dict(zip((it.label for it in maze.view.candidates), maze.view.traits, strict=True))
    assert traits["New tariff"].is_heading


def test_a_record_is_picked_in_a_dialog_before_the_form_is_sent(recorded, serve):
    page = """<h1>New loan</h1><form><label>Note <input></label>
        <button type="button" onclick="d.showModal()">Choose a shelf</button>
        <button type="button" onclick="d.showModal()">Choose a book</button>
        <button>Submit</button></form>
        <dialog id="d"><a href="#1">Emma</a> <a href="#2">Dune</a><button>Next</button></dialog>"""
    maze = maze_of(recorded, serve({"/": page}).url, 'Create a loan of the book "Dune"')
    walk(maze, 'I fill in "Note" with "Soon"')
    assert ranked(maze)[0] == "Choose a book"
    walk(maze, 'I fill in "Note" with "Soon"', 'I press "Choose a book"')
    assert ranked(maze)[0] == "Dune"


ACCOUNTS = {
    "/": '<a href="/me">My account</a> <a href="/users/7">Owen</a>',
    "/me": """<h1>Account</h1><form method="post" action="/me/edit-email">
        <label>Email <input name="e" value="{mine}"></label><button>Save</button></form>""",
    "/me/edit-email": '<h1>Account</h1><a href="/users/7">Owen</a>',
    "/users/7": '<h1>Owen</h1><form><label>Email <input value="owen@example.org"></label></form>',
}
CHANGE = 'Change the email of the user "Owen" to "o@example.org"'


def accounts(mine):
    return {path: html.format(mine=mine) for path, html in ACCOUNTS.items()}


def entered(maze):
    return {entry.text for each in maze.view.candidates for entry in each.entries}


def test_a_new_value_is_not_written_over_another_records(recorded, serve):
    maze = maze_of(recorded, serve(accounts(mine="ada@example.org")).url, CHANGE)
    walk(maze, 'I follow "My account"')
    assert "o@example.org" not in entered(maze)
    walk(maze, 'I follow "Owen"')
    assert "o@example.org" in entered(maze)


def test_a_value_that_went_to_another_record_is_a_wrong_result(recorded, serve):
    maze = maze_of(recorded, serve(accounts(mine="")).url, CHANGE)
    saving = 'I fill in "Email" with "o@example.org"', 'I press "Save"'
    assert walk(maze, 'I follow "My account"', *saving) == "wrong result"


def test_a_value_is_changed_in_the_row_of_its_record(recorded, serve):
    page = '<table><tr><th>Thing<th>Quantity<tr><td>Kettle<td><input value="1"></table>'
    maze = maze_of(recorded, serve({"/": page}).url, 'Set the quantity of "Kettle" to 3')
    walk(maze)
    assert labels(maze, "type") == {"Quantity"}


@pytest.mark.parametrize("refusal", ["No, don't unpublish", "Do not unpublish the page", "No"])
def test_a_question_is_not_answered_with_no(refusal, recorded, serve):
    page = f"<h1>Sale</h1><button>{refusal}</button><button>Help</button><button>Yes</button>"
    maze = maze_of(recorded, serve({"/": page}).url, 'Unpublish the page "Sale"')
    walk(maze)
    assert ranked(maze)[-1] == refusal


def test_declining_to_cancel_is_no_cancelling(recorded, serve):
    page = "<button>No, don't cancel</button><button>Yes</button>"
    maze = maze_of(recorded, serve({"/": page}).url, "Cancel the booking")
    walk(maze)
    assert ranked(maze)[0] == "Yes"


def test_an_answer_that_the_sentence_gives_is_no_refusal(recorded, serve):
    page = "<button>Yes</button><button>No</button>"
    maze = maze_of(recorded, serve({"/": page}).url, 'Click on the "No" button')
    walk(maze)
    assert ranked(maze)[0] == "No" and not any(each.retreat for each in maze.view.traits)


def test_a_new_record_is_not_sought_among_those_with_the_same_value(recorded, serve):
    page = """<h1>Products</h1><a href="/add">New</a><table><tr><th>Name<th>Type
        <tr><td><a href="/p/1">Hosting</a><td><a href="/p/1?type">Service</a></table>"""
    maze = maze_of(recorded, serve({"/": page}).url, 'Create a product with type "Service"')
    walk(maze)
    assert ranked(maze)[0] == "New"


@pytest.mark.parametrize(("field", "is_early"), [("Postcode", False), ("Email", True)])
def test_the_next_step_is_due_where_this_one_takes_no_value(field, is_early, recorded, serve):
    page = f"<h1>New client</h1><form><label>{field} <input></label><button>Next</button></form>"
    maze = maze_of(recorded, serve({"/": page}).url, "Create a client with email a@example.org")
    walk(maze)
    assert any(each.sends_too_early for each in maze.view.traits) == is_early
