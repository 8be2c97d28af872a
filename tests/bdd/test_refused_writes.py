"""A write that the site did not take is no success, whatever the page says."""

import pytest

from rlbdd.bdd.phrases import read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.page import Happenings, Request
from rlbdd.browser.refusals import refusals_in
from rlbdd.browser.session import Session
from tests.exploring import explore, maze_of, walk
from tests.servers import Answer

JSON = {"Content-Type": "application/json"}
PAGE = """<p id="out" role="status"></p><p id="bad" class="error"></p><a href="#more">More</a>
<button onclick="book()">Book</button> <button onclick="out.append(' Fine')">Other</button>
<script>const say = () => (out.textContent = "Desk " + "booked");
const post = (path = "/desk") => fetch(path, {method: "POST"}).catch(() => ({}));
async function book() { SCRIPT }</script>"""
AT_ONCE, LATE = "say(); post()", "say(); setTimeout(post, 1200)"
ERRORS = Answer('{"data": null, "errors": [{"message": "No table"}]}', headers=JSON)
RPC = Answer('{"jsonrpc": "2.0", "id": 1, "error": {"message": "Locked"}}', headers=JSON)
REFUSED = {
    "409": (AT_ONCE, Answer("{}", 409, JSON), "answered 409"),
    "403": (AT_ONCE, Answer("{}", 403, JSON), "answered 403"),
    "GraphQL": (AT_ONCE, ERRORS, 'answered 200 with the error "No table"'),
    "JSON-RPC": ("await post(); say()", RPC, "Locked"),
    "late": (LATE, Answer("{}", 422, JSON), "answered 422"),
    "after a countdown": (
        "say(); let n = 3; const id = setInterval(() => --n || (clearInterval(id), post()), 400)",
        RPC,
        "Locked",
    ),
    "after the time to undo it": ("say(); setTimeout(post, 2700)", ERRORS, "No table"),
}


def site_with(serve, script, answer):
    return serve({"/": PAGE.replace("SCRIPT", script), "/desk": answer})


def play(browser, site, *steps):
    player = Player(Session(browser), site.url, 5)
    for step in steps:
        for each in read(step):
            player.play(each)


@pytest.mark.parametrize("name", REFUSED)
def test_a_refused_write_reaches_no_goal_and_breaks_the_scenario(name, chrome, serve):
    script, answer, told = REFUSED[name]
    site = site_with(serve, script, answer)
    maze = maze_of(chrome, site.url, "Book a desk", "Desk booked")
    assert walk(maze, 'I press "Book"') == "error notice"
    with pytest.raises(StepFailed, match=f"POST /desk .*{told}"):
        play(chrome, site, 'I press "Book"', 'I see "Desk booked"', "nothing broke on the way")


def test_a_late_write_is_awaited_past_the_next_action(chrome, serve):
    site = site_with(serve, LATE, ERRORS)
    with pytest.raises(StepFailed, match="No table"):
        play(chrome, site, 'I press "Book"', 'I press "Other"', "nothing broke on the way")


@pytest.mark.parametrize("script", [LATE, "if (!(await post()).ok) await post(); say()"])
def test_a_write_that_is_taken_late_or_at_the_second_try_is_a_success(script, chrome, serve):
    asked = []

    def answer(_):
        asked.append(1)
        return Answer("{}", 401 if "if" in script and len(asked) % 2 else 200, JSON)

    site = site_with(serve, script, answer)
    assert walk(maze_of(chrome, site.url, "Book a desk", "Desk booked"), 'I press "Book"') == "goal"
    assert asked
    play(chrome, site, 'I press "Book"', "nothing broke on the way")


@pytest.mark.parametrize("answer", [Answer("{}", 409, JSON), ERRORS])
def test_a_refusal_that_is_expected_is_no_fault(answer, chrome, serve):
    site = site_with(serve, 'await post(); bad.textContent = "No desk " + "is free"', answer)
    maze = maze_of(chrome, site.url, "Book a desk", "No desk is free")
    assert walk(maze, 'I press "Book"') == "goal"
    for check in ("I see an error", 'I see "No desk is free"'):
        play(chrome, site, 'I press "Book"', check, "nothing broke on the way")
    with pytest.raises(StepFailed, match="POST /desk"):
        play(chrome, site, 'I press "Book"', "nothing broke on the way")


def test_a_write_that_a_guard_stopped_is_no_success(chrome, serve):
    site = site_with(serve, AT_ONCE, "ok")
    maze = maze_of(chrome, site.url, "Book a desk", "Desk booked", guards={"read_only": True})
    assert walk(maze, 'I press "Book"') == "error notice"


@pytest.mark.parametrize("answer", [Answer("{}", 409, JSON), ERRORS])
def test_a_hunt_reports_a_refusal_that_the_page_calls_a_success(answer, chrome, serve):
    site = site_with(serve, AT_ONCE, answer)
    findings = explore(maze_of(chrome, site.url, "", {}), budget=8)
    seen = [each.symptom for each in findings.suspects.grouped()]
    assert [each.severity for each in seen if each.kind == "failed_request" and not each.doubt] == [
        "high"
    ]


def post(address, status, body="", **more):
    return Request("POST", f"http://{address}", status, body, **more)


SAVED = post("a.test/notes", 200, "title=Oat+milk")


@pytest.mark.parametrize(
    ("first", "later", "counts"),
    [
        (post("a.test/notes", 419, "title=Oat+milk&csrf=old"), [SAVED], False),
        (post("a.test/notes", 200, "{}", error="PersistedQueryNotFound"), [SAVED], False),
        (post("a.test/notes", 409, "title=Bread"), [SAVED], True),
        (post("a.test/tags", 422), [SAVED], True),
        (post("a.test/analytics/click", 404), [SAVED], False),
        (post("b.test/log", 429), [SAVED], False),
        (post("b.test/notes", 422, '{"t": "Oat milk"}'), [post("a.test/seen", 200)], True),
        (post("b.test/notes", 0, "Oat milk", failure="refused"), [], True),
        (post("b.test/log", 0, failure="refused"), [], False),
        (post("a.test/notes", 422, "Oat milk", kind="ping"), [], True),
        (post("a.test/seen", 404, kind="ping"), [], False),
    ],
)
def test_which_refusals_are_the_actions_own(first, later, counts):
    happened = Happenings((first, *later)) if first.status else Happenings(failed=(first,))
    assert refusals_in(happened, "http://a.test/", ["Oat milk"]) == (first,) * counts
