"""Steps and claims that lean on what came before, as testers write them."""

import pytest

PAGE = """<h1>Orders</h1><a href="/new">New Order</a> <a href="/books">Books</a><p>Out of stock</p>
<label>Status <select><option>Active<option>Archived</select></label>
<form action="/"><input type="search" name="q" aria-label="Search"></form>
<table><tr><th>Number<th>Item<th></th>
<tr><td>A-1<td>Tea<td><button onclick="menu.hidden = false">Actions</button>
<tr><td><a href="/2">A-2</a><td>Mug<td>
<button onclick="menu.hidden = false">Actions</button></table>
<div id="menu" role="menu" hidden><button role="menuitem" onclick="done()">Archive</button></div>
<label>Title <input id="title"></label>
<button onclick="made.innerHTML = `<a href=/3>${document.all.title.value}</a>`">Make Order</button>
<p id="made"></p>"""
FILLING = 'Type "Spring" in Title'


@pytest.mark.parametrize(
    ("steps", "control", "text"),
    [
        ("On the A-2 row, pick Actions > Archive", "Archive", ""),
        ("Archive A-2 using the Actions button on its row", "Archive", ""),
        ("Switch the Status dropdown from Active to Archived", "Status", "Archived"),
        ("Set the Status filter to Archived", "Status", "Archived"),
        ("Click Actions for A-2", "Actions", ""),
        ("Set the title to 4 and tab out of the field", "Title", "4"),
        ("Browse to the Books category", "Books", ""),
        (f"{FILLING} // Submit with Make Order", "Make Order", ""),
        (f"{FILLING} // Click Make Order // Open the new order", "Spring", ""),
        ('Type "tea" in the search box and search again', "Search", "Enter"),
    ],
)
def test_the_last_action(check, serve, steps, control, text):
    deed = check(steps, serve({"*": PAGE}).url)[-1].deed
    assert deed.verdict == "pass", deed.evidence
    assert (deed.gherkin[-1].target.text, deed.gherkin[-1].text) == (control, text)
    assert "A-2" not in steps or deed.gherkin[0].target.row == "A-2"


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Both A-1 and A-2 are in the list", "pass"),
        ("Both A-1 and A-9 are in the list", "fail"),
        ("The item is in stock", "fail"),
        ("The item is out of stock", "pass"),
        ("The page is titled Orders", "pass"),
        ("A-2 is returned", "pass"),
        ("A-2 for Mug is listed", "pass"),
        ("A-2 for Tea is listed", "fail"),
        ("A-2 is the only order shown", "fail"),
    ],
)
def test_the_verdict(check, serve, claim, verdict):
    (result,) = check(f"Reload => {claim}", serve({"*": PAGE}).url)
    assert result.verdict == verdict, result.judgement.evidence
