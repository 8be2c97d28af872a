"""Writes that the site refuses, and pages that are not all there."""

import pytest

from tests.servers import Answer

JSON = {"Content-Type": "application/json"}
PAGE = """<h1>Notes</h1><ul><li id=note>Milk</li><li>Tea</li></ul><p id=said role=status></p>
<script>const send = (path) => fetch(path, {method: "POST", body: '{"query": "mutation Add {a}"}'})
const cheer = () => { said.textContent = "Note saved"; note.remove() }</script>
<button onclick="send('/conflict').then(cheer)">Save</button>
<button onclick="send('/graphql').then(cheer)">Store</button>
<button onclick="cheer(); setTimeout(send, 900, '/conflict')">Keep</button>
<button onclick="send('/conflict').then(() => said.textContent = 'That is invalid')">Try</button>
"""


@pytest.mark.parametrize(
    ("steps", "verdict"),
    [
        ('Click Save => "Note saved" is shown', "fail"),
        ("Click Save => Note saved", "fail"),
        ("Click Save => No error is shown", "fail"),
        ("Click Save => Milk is no longer listed", "undecided"),
        ("Click Save // Verify that a success message is shown", "fail"),
        ("Click Save", "fail"),
        ("Click Store => The note is saved", "fail"),
        ("Click Try => An error is shown and Milk is still listed", "pass"),
        ('Click Try => "That is invalid" appears', "pass"),
        ("Click Try => The note is not saved", "pass"),
    ],
)
def test_a_refused_write_is_no_success(check, serve, steps, verdict):
    assert_verdict(check, serve, steps, verdict)


def test_a_write_that_is_refused_late_is_no_success(check_live, serve):
    assert_verdict(check_live, serve, "Click Keep => A success message appears", "fail")


def assert_verdict(check, serve, steps, verdict):
    errors = Answer('{"errors": [{"message": "Locked"}]}', headers=JSON)
    site = serve({"/": PAGE, "/conflict": Answer("no", 409), "/graphql": errors})
    result = check(steps, site.url)[-1]
    assert result.verdict == verdict, result.judgement


@pytest.mark.parametrize(
    ("page", "verdict"),
    [
        ("<script>setTimeout(() => document.body.append('Over' + 'due'), 1200)</script>", "fail"),
        ('<p aria-busy="true">Fetching</p>', "fail"),
        (("<p>" + "<br>" * 100) * 310 + "<p>Overdue</p>", "undecided"),
    ],
    ids=["late", "loading", "large"],
)
def test_absence_needs_the_whole_page(check_live, serve, chrome, monkeypatch, page, verdict):
    monkeypatch.setattr(chrome, "timeout", 2)
    site = serve({"/": f"<h1>Bills</h1><button>Pay</button>{page}"})
    (result,) = check_live('Verify that "Overdue" is not shown', site.url)
    assert result.verdict in ("fail", verdict), result.judgement
