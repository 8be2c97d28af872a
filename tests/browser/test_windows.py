"""A popup or new tab is a window of its own, and steps follow it there and back."""

import pytest

from rlbdd.bdd.phrases import phrase
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.session import Session
from rlbdd.browser.signin import sign_in
from tests.browser.playing import played
from tests.exploring import explore, maze_of, scenarios, walk
from tests.servers import Answer

CONSENT = """<title>Share it?</title><a href="/terms">Terms</a>
<button onclick="confirm('Sure?') && opener.postMessage('yes', '*'); window.close()">Allow</button>
<button onclick="opener.postMessage('close me', '*')">Later</button>"""
HOME = """<title>Home</title><input aria-label="Note"><p id="said"></p>
<button onclick="popup = window.open('/consent', 'consent', 'width=300,height=200')">Connect</button>
<button onclick="watch(window.open('/consent'))">Watch</button>
<button onclick="later(window.open())">Later</button>
<button onclick="window.open().document.write('<button onclick=window.close()>Written</button>')">Write</button>
<button onclick="window.open('/bounce')">Bounce</button>
<a href="/terms" target="_blank">Terms</a>
<a href="/terms" target="help">Help</a><a href="/consent" target="help">More help</a>
<form method="post" action="/terms" target="_blank"><button>Send</button></form>
<script>
onmessage = async ({data, source}) => {
  await fetch("/slow?ms=50");
  said.append(`Got ${data}. `);
  if (data === "close me") source.close();
};
function watch(popup) {
  const poll = setInterval(() => popup.closed && (clearInterval(poll), said.append("Closed. ")), 300);
}
async function later(popup) {
  await fetch("/slow?ms=100");
  popup.location = "/terms";
}</script>"""  # noqa: E501
PAGES = {
    "/": HOME,
    "/consent": CONSENT,
    "/terms": "<title>Our terms</title>Small print",
    "/bounce": "<script>opener.postMessage('bounced', '*'); close()</script>",
}


def test_each_step_ends_in_the_right_window(browser, serve):
    route = [
        ('I fill in "Note" with "kept"', "Home"),
        ('I press "Connect"', "Share it?"),
        ('I follow "Terms"', "Small print"),
        ("I go back", "Allow"),
        ('I press "Allow"', "Got yes"),
        ('I press "Connect"', "Allow"),
        ('I press "Later"', "Got close me"),
        ('I press "Watch"', "Allow"),
        ("I close the window", "Closed."),
        ('I press "Later"', "Small print"),
        ("I go back", "Home"),
        ('I press "Write"', "Written"),
        ('I press "Written"', "Home"),
        ('I press "Bounce"', "Got bounced"),
        ('I follow "Terms"', "Small print"),
        ("I go back", "Home"),
        ('I press "Send"', "Small print"),
        ("I close the window", "Home"),
        ('I follow "Help"', "Small print"),
        ("I switch to the opener", "Home"),
        ('I follow "More help"', "Allow"),
        ('I switch to the window "home"', "Home"),
        ('I switch to the window "/consent"', "Allow"),
        ("I switch to the opener", "Home"),
    ]
    player = played(browser, serve(PAGES), *(step for step, _ in route), '"Note" holds "kept"')
    for (step, shown), outcome in zip(route, player.outcomes, strict=True):
        assert shown in f"{outcome.after.title} {outcome.after.text}", step
    assert player.outcomes[4].happenings.dialogs == ("Sure?",)
    assert [each.method for each in player.outcomes[16].writes] == ["POST"]
    browser.clear()
    assert len(browser.windows.open) == 1


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (["I close the window"], "the first window, which stays open"),
        (["I switch to the opener"], "has no opener"),
        (['I switch to the window "Help"'], 'there are "Home" at /'),
        (
            ['I follow "Terms"', "I switch to the opener"] * 2 + ['I switch to the window "terms"'],
            "2 windows fit",
        ),
    ],
)
def test_a_step_that_has_no_window_says_so(chrome, serve, steps, message):
    with pytest.raises(StepFailed, match=message):
        played(chrome, serve(PAGES), *steps, patience=0)


GUARDED = """<button onclick="window.open('OTHER/away')">Away</button>
<button onclick="window.open('/harm')">Harm</button>
<button onclick="window.open().fetch('/blank', {method: 'DELETE'})">Blank</button>"""
HARM = """<button onclick="harm('last'); window.close()">Close</button>
<script>const harm = (name) => fetch(`/${name}`, {method: "DELETE", keepalive: true});
harm("first"); onpagehide = () => harm("parting")</script>"""


def test_guards_and_headers_hold_in_every_window(new_browser, serve):
    other = serve({"*": "Elsewhere"}, host="localhost")
    site = serve({"/": GUARDED.replace("OTHER", other.url), "*": HARM})
    maze = maze_of(new_browser, site.url, until="Never")
    new_browser.access = type(new_browser.access)(site.url, headers={"X-Token": "abc123def"})
    steps = ["Away", "Harm", "Close", "Blank", "Harm"]
    walk(maze, *(f'I press "{each}"' for each in steps))
    away = maze.walk.outcomes[0]
    assert not away.after.has_opener and away.happenings.blocked[0].url == f"{other.url}/away"
    maze.reset()
    new_browser.close()
    assert not other.asked and site.methods() == {"GET"}
    assert [it.headers.get("x-token") for it in site.asked if it.path == "/harm"] == [
        "abc123def"
    ] * 2


def test_signing_in_through_a_popup_of_another_origin(browser, serve):
    form = """<form onsubmit="opener.postMessage(secret.value, '*'); window.close()">
      <input aria-label="Email"><input id="secret" type="password" aria-label="Password">
      <button>Sign in</button></form>"""
    other = serve({"*": form}, host="localhost")
    page = f"""<button onclick="window.open('{other.url}/login', 'in', 'popup')">Sign in</button>
      <script>onmessage = ({{data}}) => data === "tulip-77" && (document.body.innerText = "Hi")</script>"""  # noqa: E501
    site = serve({"/": page})
    maze_of(browser, site.url)
    session = Session(browser)
    session.clear()
    session.open(site.url)
    sign_in(session, "ada@example.com", "tulip-77", 3)
    assert session.page.text == "Hi"


def test_exploring_goes_through_a_popup_and_comes_back_from_a_tab(chrome, serve):
    home = """<a href="/terms" target="_blank">Calendar terms</a>
      <button onclick="window.open('/consent')">Connect</button>
      <script>onmessage = (event) => event.data === "yes" && done()</script>"""
    site = serve(PAGES | {"/": home, "/favicon.ico": Answer(status=204)})
    maze = maze_of(chrome, site.url, "Connect the calendar")
    assert not walk(maze, 'I follow "Calendar terms"')
    assert [each.kind for each in maze.view.candidates] == ["back"]
    maze.step(0)
    assert phrase(maze.walk.route[-1].action) == "I close the window"
    (scenario,) = scenarios(maze, explore(maze, budget=30))
    steps = list(map(phrase, scenario.steps))
    assert steps[1:4] == ['I press "Connect"', 'I press "Allow"', 'I see "Done!"']
    assert not scenario.unverified


def test_the_opener_is_that_of_the_window_that_was_last_acted_in(chrome, serve):
    steps = ['I press "Connect"', 'I follow "Terms"', "I close the window", "I reload the page"]
    site = serve(PAGES | {"/consent": CONSENT.replace("<a ", "<a target=_blank ")})
    player = played(chrome, site, *steps, "I switch to the opener")
    assert [each.after.title for each in player.outcomes[-2:]] == ["Share it?", "Home"]
