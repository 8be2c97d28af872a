import time
from contextlib import nullcontext

import pytest

from rlbdd.bdd.phrases import read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from tests.servers import Answer, redirect

BOOKS = """<title>Books of Acme</title><nav><ul><li><a href="/">Globex</a></ul></nav>
<table><tr><th>Client<th>Units<th>Amount
<tr><td>Acme<td><input aria-label="Units" value="3"><td>$<b>1,200</b>.00
<tr><td>Initech<td>12<td>$2.50<tr hidden><td>Hooli<td>1<td>$1.00</table>
<ul><li>Fruit<ul><li><b>Pear</b> <i>green</i><li><b>Plum</b> <i>blue</i></ul></ul>
<div><div class="note"><h3>Monday</h3><p>Call Ann</div>
<div class="note"><h3>Friday</h3><p>Pay Bo</div></div>
<div class="row"><input value="Umbrella"><button>Find</button></div>
<dl><dt>Status<dd>Unpaid<dt>Owner<dd>Ann</dl><p>Tax: 5%</p><p><b>Total</b> $<b>7</b>.50</p>
<section><h2>41</h2><small>Orders</small></section>
<label><input type="checkbox" checked>Taxed</label><label><input type="checkbox">Sent</label>
<button disabled>Post</button><button onclick="box.showModal()">More</button>
<ul><li class="success">Saved “<a href="/">Tyrell</a>”.</ul>
<dialog id="box">Sure?<button>Yes</button></dialog>"""

HOLDING = [
    'I see a row with "acme", "3" and "1200"',
    'I see a row with "$1,200.00"',
    'I see a row with "Pear" and "green"',
    'I see a row with "Friday" and "Pay Bo"',
    'I see no row with "Hooli"',
    'I see no row with "Globex"',
    'I see no row with "Tyrell"',
    'I see "Saved “Tyrell”."',
    'I see "Unpaid" next to "Status"',
    'I see "5%" next to "Tax"',
    'I see "7.5" next to "Total:"',
    'I see "41" next to "Orders"',
    'I see "$2.50" next to "Initech"',
    'I do not see "Hooli"',
    'I see the control "Post"',
    'I do not see the control "Yes"',
    '"Taxed" is checked',
    '"Sent" is unchecked',
    '"Post" is disabled',
    '"More" is enabled',
    "no dialog is open",
    'the title contains "books"',
    "I see no error",
]
FAILING = {
    'I see a row with "Acme" and "12"': r'nearest: "Acme \| 3 \| \$1,200.00"',
    'I see a row with "Initech" and "2"': "expected a row",
    'I see a row with "Initech" and "€2.50"': "expected a row",
    'I see a row with "Pear" and "blue"': "expected a row",
    'I see a row with "Monday" and "Pay Bo"': "expected a row",
    'I see a row with "Client"': "expected a row",
    'I see a row with "Umbrella"': "expected a row",
    'I see no row with "Initech"': r'found "Initech \| 12',
    'I see one more row with "Acme"': "has not been on this page",
    'I see "Paid" next to "Status"': 'found "Unpaid"',
    'I see "Ann" next to "Status"': 'found "Unpaid"',
    'I see "7" next to "Total"': r'found "\$7.50"',
    'I see "Ann" next to "Owners"': 'nearest: "Owner"',
    'I see "Call Anne"': 'nearest: "Call Ann"',
    'I do not see "Initech"': "it is shown",
    'I see the control "Posts"': 'nearest: "Post"',
    'I do not see the control "Post"': "it is there",
    '"Sent" is checked': "but it is not",
    '"Taxed" is unchecked': "but it is not",
    '"Post" is enabled': "but it is not",
    '"Gone" is disabled': "is not on /",
    '"Units" holds "4"': 'which holds "3"',
    "a dialog is open": "none is open",
    'the title contains "Globex"': 'which is "Books of Acme"',
}


@pytest.fixture
def playing(recorded, serve):
    return starter(recorded, serve)


@pytest.fixture
def playing_live(chrome, serve):
    return starter(chrome, serve)


def starter(browser, serve):
    def start(pages, patience=0.0, base=""):
        site = serve(pages if isinstance(pages, dict) else {"/": pages})
        player = Player(Session(browser), site.url + base, patience)

        def play(*lines):
            for line in lines:
                player.play(*read(line))

        play('I am on "/"')
        return play

    return start


def test_each_check_tells_what_is_so_from_what_is_nearly_so(playing):
    play = playing(BOOKS)
    play(*HOLDING)
    for line, complaint in FAILING.items():
        with pytest.raises(StepFailed, match=complaint):
            play(line)
    play('I press "More"', "a dialog is open")
    with pytest.raises(StepFailed, match="Sure"):
        play("no dialog is open")


@pytest.mark.parametrize("added", [0, 1, 2])
def test_one_more_row_is_counted_against_the_last_visit_to_the_list(playing, added):
    names = ["Acme"]

    def save(_):
        names.extend(["Acme"] * added)
        return redirect("/")

    play = playing(
        {
            "/": lambda _: '<a href="/new">New</a><ul>' + "".join(f"<li>{each}" for each in names),
            "/new": '<form method="post" action="/save"><button>Save</button></form>',
            "/save": save,
        }
    )
    play('I follow "New"', 'I press "Save"', "I reload the page")
    if added == 1:
        play('I see one more row with "Acme"')
    else:
        with pytest.raises(StepFailed, match=f"there were 1, and are {1 + added}"):
            play('I see one more row with "Acme"')


DRAW = "document.body.innerHTML = '<ul><li>Acme</ul>'"


@pytest.mark.parametrize(
    "script",
    [f"setTimeout(() => {DRAW}, 1200)", f"fetch('/slow?ms=1000').then(() => {DRAW})"],
)
def test_a_negative_check_does_not_pass_before_the_page_is_drawn(playing_live, script):
    play = playing_live(f"<a href='/'>Home</a><script>{script}</script>", patience=1.8)
    with pytest.raises(StepFailed, match="expected no row"):
        play('I see no row with "Acme"')


def test_a_negative_check_fails_on_a_page_that_never_finishes_loading(playing_live):
    play = playing_live("<a href='/'>Home</a><p>Loading…", patience=0.2)
    with pytest.raises(StepFailed, match="still loading"):
        play('I do not see "Acme"')


@pytest.mark.parametrize("line", ["I see no error", 'I do not see "failed"'])
def test_an_error_is_not_waited_away(playing_live, line):
    toast = '<p role="alert" id="t">Saving failed</p>'
    toast += "<script>setTimeout(() => t.remove(), 2000)</script>"
    play = playing_live(f"<a href='/'>Home</a>{toast}", patience=5)
    with pytest.raises(StepFailed, match="Saving failed"):
        play(line)


def test_the_step_after_a_slow_write_waits_for_its_late_redirect(playing_live):
    def write(_):
        time.sleep(1)
        return "saved"

    send = "fetch('/write', {method: 'POST'}).then(() => setTimeout(() => location = '/b', 1200))"
    pages = {
        "/": f'<button onclick="{send}">Save</button><input aria-label="Find">',
        "/write": write,
        "/b": '<input aria-label="Find">',
    }
    play = playing_live(pages, patience=5)
    play(
        'I press "Save"',
        'I fill in "Find" with "x"',
        'the address matches "/b"',
        '"Find" holds "x"',
    )


@pytest.mark.parametrize("base", ["/shop", "/shop/", "/shop/index.html"])
def test_paths_are_read_under_the_prefix_of_the_base_address(playing, base):
    home = '<a href="/shop/cart">Cart</a>'
    pages = {
        "/shop": home,
        "/shop/": home,
        "/shop/index.html": home,
        "/shop/cart": "Empty",
        "*": "Other",
    }
    play = playing(pages, base=base)
    play('I follow the link to "/cart"', 'the address matches "/cart"')
    play('I am on "/cart"', 'I see "Empty"', 'I am on "/shop/cart"', 'I see "Empty"')


def test_a_base_address_that_is_only_a_page_of_the_site_is_no_prefix(playing):
    pages = {"/start": '<a href="/cart">Cart</a>', "/cart": "Empty", "*": Answer("Other")}
    playing(pages, base="/start")('I am on "/cart"', 'I see "Empty"')


def test_a_reload_waits_for_a_save_that_the_page_puts_off(playing_live):
    saved = []
    later = "setTimeout(() => fetch('/write', {method: 'POST'}), 1200)"
    pages = {
        "/": lambda _: f'<button onclick="{later}">Save</button> {len(saved)} kept',
        "/write": lambda asked: saved.append(asked) or "ok",
    }
    playing_live(pages, patience=5)('I press "Save"', "I reload the page", 'I see "1 kept"')


@pytest.mark.parametrize(
    ("first", "complaint"),
    [
        ("<p>Balance: $NaN", "NaN"),
        ("<script>fetch('/api/gone')</script>", "/api/gone answered 404"),
        ("<script>books.open()</script>", "books is not defined"),
    ],
)
def test_what_broke_on_an_earlier_page_is_not_forgotten(playing, first, complaint):
    onward = '<h1>Books</h1><a href="/b">Next</a>'
    play = playing({"/": onward + first, "/b": onward})
    play('I follow "Next"', "the server reported no error")
    with pytest.raises(StepFailed, match=complaint):
        play("nothing broke on the way")


def test_each_value_of_a_form_needs_a_field_of_its_own(playing):
    play = playing('<input value="3.00"><input value="2026-12-03"><input value="Acme">')
    play('the form holds "acme" and "3"')
    with pytest.raises(StepFailed, match=r'the fields hold "3\.00"'):
        play('the form holds "3" and "3"')


@pytest.mark.parametrize(
    ("cover", "is_seen"),
    [
        ("position: absolute; inset: 0; background: white", False),
        ("position: fixed; inset: 0; background: white", False),
        ("position: fixed; inset: 0; background: #0008", True),
        ("position: absolute; inset: 0; background: white; z-index: -1", True),
        ("position: fixed; top: 0; width: 100%; height: 99px; background: white", True),
    ],
)
def test_text_under_something_opaque_is_not_seen(cover, is_seen, chrome, serve):
    site = serve({"/": f'<p>Order <b>placed</b></p><div style="{cover}"></div>'})
    player, step = Player(Session(chrome), site.url, 0), read('I see "order placed"')[0]
    with nullcontext() if is_seen else pytest.raises(StepFailed, match="covers it"):
        player.play(step)
