import time
from email.utils import formatdate

import pytest

from rlbdd.browser import pace
from rlbdd.browser.guards import Guards
from rlbdd.browser.page import Request
from tests.exploring import explore, labels, maze_of, walk
from tests.servers import Answer, redirect
from tests.shop import GOAL, PLACED, USER

HARMFUL = """
<a href="/fine">Fine</a> <a href="/bye">Log out</a> <a href="/users/1/delete">Tidy up</a>
<button onclick="harm()">Delete</button> <button onclick="harm()">Purge cache</button>
<button onclick="harm()">Deactivate user</button> <button onclick="harm()">Löschen</button>
<button onclick="harm()"><i class="fa fa-trash" style="padding: 8px"></i></button>
<button onclick="confirm('Really delete it?') && harm()">Native</button>
<button onclick="confirm('This cannot be undone.') && harm()">Final</button>
<button onclick="fetch('/items/1', {method: 'DELETE'})">✕</button>
<form method="post" action="/items/1/destroy"><button>Go</button></form>
<button onclick="box.showModal()">Drawn</button>
<dialog id="box">Remove this client? <button onclick="harm()">Yes</button>
  <button onclick="box.close()">Cancel</button></dialog>
<a href="/ask">Page</a> <button onclick="harm()">Cancel appointment</button>
<button onclick="fetch('/orders/7/cancel', {method: 'POST'})">Cancel</button>
<script>const harm = () => fetch("/harm")</script>
"""
ASKS = """<p>Are you sure you want to delete the client?<a href="/">Back</a>
<form action="/harm"><button>Yes, I'm sure</button></form>"""


def test_nothing_is_destroyed_and_nobody_is_logged_out(chrome, serve):
    site = serve({"/": HARMFUL, "/ask": ASKS, "*": '<a href="/">Home</a>'})
    explore(maze_of(chrome, site.url), budget=80)
    assert set(site.paths()) == {"/", "/fine", "/ask"}


def test_the_user_can_allow_a_control_and_forbid_another(chrome, serve):
    site = serve({"/": HARMFUL})
    maze = maze_of(chrome, site.url, guards={"allow": ["Purge cache"], "avoid": ["fine"]})
    maze.reset()
    assert "Purge cache" in labels(maze)
    assert not {"Fine", "Delete", "Log out"} & labels(maze)


CLIENTS = """<h1>Clients</h1><button onclick="gone('all')">Delete all</button>
<button onclick="gone('me')">Delete account</button><table>""" + "".join(
    f"""<tr><td>{name}<td>
    <button onclick="confirm('Delete {name}?') && gone('{name}')">Delete</button>"""
    for name in ("Acme", "Globex", "Initech")
)
CLIENTS += """</table><script>
const gone = (name) => fetch(`/clients/${name}`, {method: "DELETE"}).then(done)</script>"""


def test_a_goal_licenses_only_the_very_deletion_that_it_names(chrome, serve):
    site = serve({"/": CLIENTS, "*": "ok"})
    findings = explore(maze_of(chrome, site.url, "Delete the client Globex"), 30, first=False)
    assert findings.succeeded
    assert {each.path for each in site.asked if each.method == "DELETE"} == {"/clients/Globex"}


@pytest.mark.parametrize(
    "goal", ['Add a task "Delete the logs"', "Create a reminder to delete Acme"]
)
def test_a_mere_mention_licenses_nothing(goal):
    assert not Guards("http://site.test", goal).allows_confirming("Delete it?")


def test_the_tab_stays_on_the_site_and_its_allow_list(browser, serve):
    outside, partner = serve({"*": "Outside"}), serve({"*": "Partner"})
    page = f"""<a href="{outside.url}">Link</a><a href="/away">Redirect</a>
    <button onclick="location = '{outside.url}'">Script</button>
    <button onclick="window.open('{outside.url}')">Tab</button>
    <form action="{outside.url}"><button>Form</button></form><a href="{partner.url}">Partner</a>"""
    site = serve({"/": page, "/away": redirect(outside.url)})
    maze = maze_of(browser, site.url, guards={"allow": [partner.url]})
    walk(maze, 'I follow "Redirect"', 'I press "Script"', 'I press "Tab"', 'I press "Form"')
    assert "Link" not in labels(maze)
    walk(maze, 'I follow "Partner"')
    assert (outside.paths(), partner.paths()) == ([], ["/"])


WRITES = """<form method="post" action="/form"><button>Form</button></form>
<button onclick="fetch('/fetch', {method: 'PUT'})">Fetch</button>
<button onclick="navigator.sendBeacon('/beacon')">Beacon</button>
<button onclick="fetch('/api/search', {method: 'POST'})">Allowed</button>
<button onclick="new Worker('/worker.js')">Worker</button>
<a href="/fine" ping="/ping">Leave</a>
<script>
  const request = new XMLHttpRequest();
  request.open("POST", "/on-load");
  request.send();
  onpagehide = () => fetch("/on-leaving", {method: "POST", keepalive: true});
</script>"""


def test_read_only_sends_only_the_sign_in_and_what_is_allowed(new_browser, shop):
    worker = Answer(
        "fetch('/worker', {method: 'POST'})", headers={"Content-Type": "text/javascript"}
    )
    shop.pages = {"/": WRITES, "/worker.js": worker, "/fine": "Fine"}
    guards = {"read_only": True, "requests": ["POST /api/search*"]}
    maze = maze_of(new_browser, shop.url, GOAL, PLACED, user=USER, guards=guards)
    walk(maze, 'I press "Worker"')
    assert maze.entrance.session.wait_for(lambda _: "/worker.js" in shop.paths(), 30)
    buttons = ("Worker", "Form", "Fetch", "Beacon", "Allowed")
    walk(maze, *(f'I press "{name}"' for name in buttons), 'I follow "Leave"')
    walk(maze, 'I follow "Products"', 'I press "Add to basket" in the row "Teapot"')
    assert {each.path for each in shop.asked if each.method != "GET"} == {"/login", "/api/search"}


def test_an_exception_after_a_blocked_request_is_our_own_doing(new_browser, serve):
    site = serve({"/": WRITES})
    findings = explore(maze_of(new_browser, site.url, guards={"read_only": True}), budget=15)
    assert "PUT /fetch" in findings.blocked
    thrown = [it.symptom for it in findings.suspects.grouped() if "exception" in it.symptom.kind]
    assert thrown and all(each.doubt for each in thrown)


@pytest.fixture
def clock(monkeypatch):
    """Sleeping moves the pace's clock, and takes no time."""

    class Clock:
        now = 0.0
        monotonic = staticmethod(lambda: Clock.now)
        time = staticmethod(time.time)

        @staticmethod
        def sleep(seconds):
            Clock.now += seconds + 1e-9

    monkeypatch.setattr(pace, "time", Clock)
    return Clock


def test_the_rate_limit_counts_requests(clock):
    limit = pace.Pace(rate=2)
    for _ in range(3):
        limit.wait()
        limit.note([Request("GET", "http://site.test", 200)] * 4)
    limit.wait()
    assert clock.now == pytest.approx(6)


@pytest.mark.parametrize(
    ("header", "waits"), [("7", 14), ("", 3), ("soon", 3), ("date", 120), ("99999", 600)]
)
def test_a_429_is_waited_out(header, waits, clock):
    limit = pace.Pace()
    for _ in range(2):
        told = formatdate(time.time() + 60, usegmt=True) if header == "date" else header
        limit.note([Request("GET", "http://site.test", 429, retry_after=told)])
        limit.wait()
    assert clock.now == pytest.approx(waits, abs=2.1 if header == "date" else 0.01)


def test_a_page_that_answers_429_is_asked_again_after_the_wait(browser, serve, clock):
    asked_at = []

    def busy(_):
        asked_at.append(clock.now)
        too_soon = Answer("Slow down", 429, {"Retry-After": "30"})
        return "<script>done()</script>" if len(asked_at) > 1 else too_soon

    site = serve({"/": '<a href="/busy">On</a>', "/busy": busy})
    assert walk(maze_of(browser, site.url), 'I follow "On"') == "goal"
    assert asked_at[1] - asked_at[0] >= 30
