"""A step acts on the record that it names, or on none."""

import pytest

from rlbdd.bdd.feature import lines_of
from rlbdd.cases.case import Case, CaseStep
from rlbdd.cases.start import signs_in_itself
from tests.cases.test_command import check as run_check
from tests.cases.test_command import feature
from tests.servers import redirect

DELETE = """<button onclick="fetch('/gone', {method: 'POST'})">Delete</button>"""
TABLE = f"<h1>Clients</h1><table><tr><th>Name<th>City<th><tr><td>NAME<td>Oslo<td>{DELETE}</table>"
CARDS = f"""<div class="cards"><div class="card"><h3>NAME</h3><p>Oslo</p>{DELETE}</div></div>"""
ITEMS = f"<ul><li><input type=checkbox aria-label='Select NAME'> NAME {DELETE}</ul>"
LINKS = "<h1>Clients</h1><table><tr><th>Name<th>City<tr><td><a href=/1>NAME</a><td>Oslo</table>"
OWN_PAGE = f"<h1>NAME</h1><p>Oslo</p>{DELETE}"
OPTIONS = "<label>Client <select><option>None<option>NAME</select></label>"
RADIOS = "<label><input type=radio name=client> NAME</label>"
SUGGESTED = """<label>Client <input role=combobox oninput="offer.hidden = false"></label>
<div id=offer role=listbox hidden><div role=option onclick="offer.hidden = true">NAME</div></div>"""
NAMES = [
    ("Vega", "Vega Labs"),
    ("Mia Holm", "Mia Holm-Berg"),
    ("B-1", "B-1-2"),
    ("Vega", "Vega (old)"),
    ("Vega", "Old Vega"),
    ("Buy milk", "Buy milk and eggs"),
]


@pytest.mark.parametrize(
    ("page", "step"),
    [
        (TABLE, 'Click "Delete" in the row of NAME'),
        (TABLE, "Delete NAME"),
        (TABLE, 'Click the "NAME" delete button'),
        (TABLE, "Click Delete next to NAME"),
        (CARDS, "Click Delete for NAME"),
        (CARDS, 'Click Delete under "NAME"'),
        (ITEMS, "Tick NAME"),
        (LINKS, "Click NAME"),
        (LINKS, 'Open the client "NAME"'),
        (OWN_PAGE, 'Click Delete for "NAME"'),
        (OPTIONS, "Select NAME from Client"),
        (RADIOS, "Select NAME"),
        (SUGGESTED, 'Select "NAME" from Client'),
    ],
    ids=lambda each: each if "<" not in each else "",
)
def test_a_longer_name_is_never_taken(check, serve, page, step):
    site, wrong = serve({"*": "done"}), []
    for at, (name, longer) in enumerate(NAMES):
        for shown in (longer, name)[: 2 if at == 1 else 1]:
            site.pages["/"] = page.replace("NAME", shown)
            (result,) = check(step.replace("NAME", name), site.url)
            if (result.deed.verdict == "pass") != (shown == name):
                wrong.append(f"{name} / {shown}: {result.deed.evidence}")
    assert not wrong


@pytest.mark.parametrize(
    ("page", "step"),
    [
        (TABLE.replace("NAME", "<a href=/1>Vega</a> Labs"), "Click Delete in the row of Vega"),
        (TABLE.replace("NAME", "Vega | West"), "Click Delete in the row of Vega"),
        (TABLE.replace("NAME", "Lyra<br>Parent: <a href=/1>Vega</a>"), "Click Delete for Vega"),
        (TABLE.replace("NAME", "Vega"), "Delete Oslo"),
        (CARDS.replace("NAME", "Vega"), 'Remove the client "Oslo"'),
        ("<div><a href=/d/gone>Vega (2)</a></div><div><a href=/d/b>Lyra</a></div>", "Click Vega"),
    ],
    ids=lambda each: each if "<" not in each else "",
)
def test_a_record_is_not_chosen_by_what_it_only_mentions(check, serve, page, step):
    site = serve({"/": page, "*": "done"})
    assert check(step, site.url)[0].verdict != "pass"
    assert "/gone" not in site.paths()


def test_an_avatar_is_no_part_of_a_name(check, serve):
    name = '<span style="display: inline-block; background: pink">MH</span> Mia Holm'
    site = serve({"/": TABLE.replace("NAME", name), "*": "done"})
    assert check("Reload => Mia Holm is listed // Delete Mia Holm", site.url)[1].verdict == "pass"


def test_a_record_goes_by_its_name_in_any_column(check, serve):
    row = f"<tr><td>Late<td>Vega<td>v@x.org<td>{DELETE}"
    site = serve({"/": f"<table><tr><th>State<th>Name<th>Email<th>{row}</table>", "*": "done"})
    for step in ("Delete Vega", 'Delete "v@x.org"', "Click Delete in the row of Late"):
        assert check(step, site.url)[0].verdict == "pass", step


def test_the_scenario_names_the_record_even_if_it_is_the_only_one(check, serve):
    site = serve({"/": TABLE.replace("NAME", "Vega"), "*": "done"})
    for step in ("Click Delete", "Delete Vega", "Click Delete in the first row"):
        (result,) = check(step, site.url)
        assert lines_of(result.deed.gherkin) == ['When I press "Delete" in the row "Vega"']


@pytest.mark.browser
@pytest.mark.parametrize(
    ("names", "step"),
    [
        (["Mia Holm-Berg", "Mia Holm"], 'Click "Löschen" in the row of Mia Holm'),
        (["Mia Holm", "Mia Holm", "Mia Holm"], 'Click "Löschen" in the first row'),
    ],
)
def test_the_replay_deletes_no_second_record(serve, tmp_path, names, step):
    left = dict(enumerate(names))

    def listing(_):
        form = "<form method=post action=/go?id={}><button>Löschen</button></form>"
        rows = (f"<tr><td>{name}<td>Oslo<td>{form.format(at)}" for at, name in left.items())
        return f"<table><tr><th>Name<th>City<th>{''.join(rows)}</table>"

    def delete(asked):
        del left[int(asked.query["id"])]
        return redirect("/")

    assert run_check(tmp_path, f"1. {step}", serve({"/": listing, "/go": delete}).url) == 0
    assert len(left) == len(names) - 1
    assert "@unverified" in feature(tmp_path)


def test_a_step_with_a_denial_a_condition_or_a_relative_row_does_nothing(check, serve):
    extra = "<button onclick=done()>Do not disturb</button><p>Not now, except if never</p>"
    site = serve({"/": TABLE.replace("NAME", "Vega") + extra, "*": "done"})
    for step in (
        "Do not click Delete",
        "Don't delete Vega",
        "Never press Delete",
        "Do not remove it by clicking Delete",
        "Click Delete (if Vega has no city)",
        "If Vega is in Leeds, click Delete",
        "Click Delete unless Vega is in Oslo",
        "Delete every client except Vega",
        "Click Delete, but not for Vega",
        "Avoid clicking Delete",
        "Click Delete ONLY IF it is late",
        "Click Delete in the row above Vega",
        "Click Delete below Vega",
        "Click Delete in the next to last row",
        "Click Delete. Do not confirm",
    ):
        assert check(step, site.url)[0].verdict != "pass", step
        assert "/gone" not in site.paths(), step
    assert check("Click Do not disturb", site.url)[0].verdict == "pass"


@pytest.mark.parametrize(
    ("steps", "does"),
    [
        ("Log in as ada", True),
        ('Click "Sign in" in the header', True),
        ("Go to /users/login", True),
        ("Open the login page", True),
        ('Type "ada" in Email // Click the Login button', True),
        ('Click Account // Type "x" in Password // Click Login', True),
        ('Click "Login page is slow"', False),
        ("Open the ticket Login Failure", False),
        ('Go to Tickets // Click "Login"', False),
        ("Click Edit in the row of Login", False),
        ('Type "Login" in Title // Click Save', False),
        ('Search for "sign in"', False),
        ("Go to /tickets/login-fails", False),
        ("Log out // Log in", False),
    ],
)
def test_whether_a_case_signs_in_itself(steps, does):
    assert signs_in_itself(Case("case", tuple(map(CaseStep, steps.split(" // "))))) == does
