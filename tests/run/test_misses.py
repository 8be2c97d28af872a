"""A miss says which requirement was never met, and which limit was hit."""

import json

from rlbdd.run.findings import Findings
from rlbdd.run.misses.reasons import reasons_for_miss
from tests.exploring import explore, maze_of
from tests.servers import Answer

FORM = """<h1>New book</h1><form method=post action=/books>
<label>Title <input name=title></label><button>Save</button></form>"""


def reasons(chrome, server, goal, budget=6):
    maze = maze_of(chrome, server.url, goal)
    findings = explore(maze, budget)
    assert not findings.succeeded
    resumed = Findings.restored(json.loads(json.dumps(findings.stored())))
    said = {}
    for kind, text in reasons_for_miss(resumed, maze.goal, maze.task.until, budget):
        said[kind] = f"{said.get(kind, '')} {text}".strip()
    return said


def test_a_value_with_no_field_and_a_refused_write_are_named(chrome, serve):
    server = serve({"/": FORM, "/books": Answer("No", 500)})
    said = reasons(chrome, server, 'Create a book with title "Dune" and email "ada@example.com"')
    assert said["value"].startswith('No field was found for "ada@example.com"')
    assert "Dune" not in said["value"]
    assert said["refused"] == "The site refused a write: POST /books answered 500."
    assert "unusable page" not in said


def test_a_record_that_is_nowhere_is_named_and_no_larger_budget_is_advised(chrome, serve):
    server = serve({"*": "<a href=/a>Acme</a> <a href=/b>Globex</a>"})
    said = reasons(chrome, server, "Archive the client Initech")
    assert said["record"].startswith('"Initech" was never seen')
    assert said["topic"].startswith('No page was about "client"')
    assert said["no write"] == "No write was sent to the site."
    assert "stalled" in said
    assert "budget" not in said


def test_a_larger_budget_is_advised_only_if_the_run_got_nearer_at_its_end(chrome, serve):
    server = serve({"/": "<a href=/new>New book</a>", "/new": FORM, "/books": FORM})
    goal = 'Create a book with title "Dune"'
    assert reasons(chrome, server, goal, budget=3)["budget"].endswith("Try a larger budget.")
    said = reasons(chrome, server, goal, budget=18)
    assert set(said) == {"endpoint", "stalled"}
    assert 'text "Done!"' in said["endpoint"]


def test_only_the_guarded_controls_that_concern_the_goal_are_named(chrome, serve):
    page = """<nav><a href=/out>Log out</a></nav><h1>Clients</h1><table><tr><th>Name<th>Change
    <tr><td><a href=/>Acme</a><td><button>Delete</button>
    <tr><td><a href=/>Globex</a><td><button>Purge</button></table>"""
    said = reasons(chrome, serve({"/": page}), "Archive the client Acme", budget=3)
    assert said["guards"].startswith('The guards withheld "Delete" on /: ')


def test_a_page_with_nothing_usable_is_named(chrome, serve):
    said = reasons(chrome, serve({"/": "<canvas></canvas>"}), "Finish", budget=3)
    assert said["unusable page"].startswith("No control could be used on /:")


def test_a_page_past_the_limits_is_named(chrome, serve):
    buttons = "".join(f"<button>{a}{b}</button>" for a in "abcdefghijkl" for b in "abcdefghijkl")
    page = f"{buttons}<p>{'word ' * 410_000}"
    said = reasons(chrome, serve({"/": page}), "Finish", budget=2)
    assert said["page size"].startswith("Only the first part of / was read")
    assert said["candidates"].endswith("offered on /: raise max_candidates.")
