"""What every back end must do, beside the widgets, sign-in and guards."""

import pytest

from rlbdd.browser.access import Access
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.session import Session
from rlbdd.core.errors import BrowserFault
from rlbdd.core.processes import free_port
from tests.exploring import maze_of, walk
from tests.servers import Answer, redirect


def opened(browser, url):
    session = Session(browser)
    session.clear()
    session.open(url)
    return session


def test_clearing_forgets_cookies_storage_and_history(browser, serve):
    page = """<script>document.write(
    `kept: ${document.cookie}${localStorage.length}${sessionStorage.length}`);
    document.cookie = "a=1"; localStorage.a = sessionStorage.a = 1</script>"""
    site = serve({"*": page})
    session = opened(browser, site.url)
    assert session.open(site.url + "/again").text == "kept: a=111"
    assert opened(browser, site.url).page.text == "kept: 00"
    assert not browser.back()


def test_requests_exceptions_and_dialogs_are_reported(browser, serve):
    page = """<button onclick="alert('Hello'); Promise.reject(Error('rejected'));
    fetch('/api', {method: 'POST', body: 'name=Ada'}); throw Error('thrown')">Go</button>"""
    maze = maze_of(browser, serve({"/": page, "/api": Answer("", 503)}).url)
    walk(maze, 'I press "Go"')
    (outcome,) = maze.walk.outcomes
    assert [(each.method, each.status, each.body) for each in outcome.writes] == [
        ("POST", 503, "name=Ada")
    ]
    thrown = sorted(each.message for each in outcome.happenings.exceptions)
    assert thrown == ["Error: rejected", "Error: thrown"]
    assert outcome.happenings.dialogs == ("Hello",)


def test_the_browsers_own_complaints_are_no_exceptions(browser, serve):
    other = serve({"*": "Private"}, host="localhost")
    page = f"""<img src="/missing"><link rel="stylesheet" href="/"><script src="/missing"></script>
    <script>fetch("{other.url}").catch(done)</script><script>console.error("Error: logged")</script>
    <script>throw "a string"</script><script>no such syntax</script>"""
    policy = {"Content-Security-Policy": "img-src 'none'"}
    session = opened(browser, serve({"/": Answer(page, headers=policy)}).url)
    thrown = [each.message.partition(":")[0] for each in session.happenings().exceptions]
    assert thrown == ["a string", "SyntaxError"]


def test_a_forms_body_and_each_redirect_are_reported(browser, serve):
    page = '<form method="post" action="/save"><input name="a" aria-label="A"><button>Go</button>'
    site = serve({"/": page, "/save": redirect("/saved"), "/saved": "<script>done()</script>"})
    maze = maze_of(browser, site.url)
    assert walk(maze, 'I fill in "A" with "Zoë 東京 🙂!"', 'I press "Go"') == "goal"
    (sent,) = (each for each in site.asked if each.method == "POST")
    assert sent.form == {"a": "Zoë 東京 🙂!"}
    requests = maze.walk.outcomes[-1].happenings.requests
    seen = [(each.method, each.status, each.body) for each in requests if "/save" in each.url]
    assert seen == [("POST", 303, sent.body), ("GET", 200, "")]


def test_going_back_returns_from_a_page_and_from_an_error_page(browser, serve):
    site = serve({"/": '<a href="/next">Next</a>', "/next": "Next page"})
    session = opened(browser, site.url)
    session.open(site.url + "/next")
    assert browser.back()
    assert session.read().url == site.url + "/"
    browser._evaluate(f"location.assign('http://127.0.0.1:{free_port()}/')")
    assert session.wait_for(lambda page: not page.loaded, browser.timeout)
    assert browser.back()
    assert session.read().url == site.url + "/"


def test_a_workers_requests_are_answered(browser, serve):
    calls = """(async () => {
      for (let n = 0; n < 20; n++) await fetch("/", {method: "POST", body: n});
      postMessage(0);
    })()"""
    page = "<script>new Worker('/worker.js').onmessage = done</script>"
    site = serve({"/": page, "/worker.js": Answer(calls, 200, {"Content-Type": "text/javascript"})})
    assert opened(browser, site.url).wait_for(lambda page: page.shows("Done!"), 30)


def test_two_presses_are_no_double_click(browser, serve):
    page = '<button onclick="event.detail === 1 && ++this.value == 2 && done()">Go</button>'
    assert walk(maze_of(browser, serve({"/": page}).url), *['I press "Go"'] * 2) == "goal"


def test_headers_do_not_follow_a_redirect_to_another_site(new_browser, serve):
    other = serve({"*": "Other"}, host="localhost")
    site = serve({"/": '<img src="/away">', "/away": redirect(other.url + "/logo")})
    new_browser.access = Access(site.url, headers={"X-Token": "abc"})
    opened(new_browser, site.url)
    assert all(each.headers.get("x-token") for each in site.asked if each.path == "/away")
    assert [each.headers.get("x-token") for each in other.asked] == [None]


PARTING = """<script>
for (const kind of ["pagehide", "unload", "visibilitychange"]) addEventListener(kind, () => {
  navigator.sendBeacon(`/beacon-${kind}`, "a");
  fetch(`/keepalive-${kind}`, {method: "POST", keepalive: true});
  fetch(`/fetch-${kind}`, {method: "POST"});
})</script>"""
OUTLIVING = """<iframe id="own" src="/frame"></iframe><iframe id="far" src="OTHER/frame"></iframe>
<form id="form" method="post" action="/new-tab" target="_blank"></form>
<button onclick="own.contentWindow.fetch('/last', {method: 'POST', keepalive: true});
  own.contentWindow.fetch('/last-plain', {method: 'POST'});
  own.remove(); far.remove()">Frames</button>
<button onclick="work()">Worker</button>
<button onclick="document.forms[0].submit()">Tab</button>
<form method="post" action="/button-tab"><button formtarget="_blank">Own tab</button></form>
<script>async function work() {
  const blob = URL.createObjectURL(await (await fetch("/worker.js")).blob());
  for (const given of [["/worker.js"], ["/worker.js", {type: "module"}], [blob]]) {
    await new Promise((resolve) => (new Worker(...given).onmessage = resolve));
  }
  done();
}</script>"""
WORKER = """const write = () => fetch(`${origin}/worker`, {method: "POST"}).catch(() => {});
const inner = URL.createObjectURL(new Blob([`(${write})().then(() => postMessage(0))`]));
write()
  .then(() => self.Worker && new Promise((resolve) => (new Worker(inner).onmessage = resolve)))
  .then(() => navigator.serviceWorker?.register("/service.js"))
  .finally(() => postMessage(0))"""


def test_read_only_holds_back_what_outlives_its_page(new_browser, serve):
    script = {"Content-Type": "text/javascript"}
    other = serve({"*": PARTING}, host="localhost")
    site = serve(
        {
            "/": OUTLIVING.replace("OTHER", other.url) + PARTING,
            "/frame": PARTING,
            "/worker.js": Answer(WORKER, headers=script),
            "/service.js": Answer("fetch('/service', {method: 'POST'})", headers=script),
        }
    )
    maze = maze_of(new_browser, site.url, until="Never", guards={"read_only": True})
    walk(maze, 'I press "Frames"', 'I press "Worker"')
    assert maze.entrance.session.wait_for(lambda page: page.shows("Done!"), 30)
    walk(maze, 'I press "Tab"', 'I press "Own tab"')
    maze.reset()
    new_browser.close()
    assert not {each.path for each in site.asked + other.asked if each.method != "GET"}


def test_an_error_status_is_a_page_and_a_closed_port_is_not(browser, serve):
    session = opened(browser, serve({"/": Answer("Broken", 500)}).url)
    assert (session.status, session.page.text) == (500, "Broken")
    with pytest.raises(LoadFailed):
        session.open(f"http://127.0.0.1:{free_port()}/")


def test_a_screenshot_is_a_jpeg(browser, serve):
    opened(browser, serve({"/": "Hello"}).url)
    assert browser.screenshot().startswith(b"\xff\xd8")


def test_a_hung_page_is_a_fault_and_the_browser_starts_again(new_browser, serve):
    page = '<button onclick="for (;;);">Hang</button><button onclick="done()">Go</button>'
    maze = maze_of(new_browser, serve({"/": page}).url)
    with pytest.raises(BrowserFault):
        walk(maze, 'I press "Hang"')
    new_browser.close()
    assert walk(maze, 'I press "Go"') == "goal"


def test_a_stalled_request_is_given_up(new_browser, serve):
    page = '<a href="/slow?ms=60000">Stall</a><button onclick="done()">Go</button>'
    maze = maze_of(new_browser, serve({"/": page}).url)
    assert walk(maze, 'I follow "Stall"', 'I press "Go"') == "goal"


def test_a_navigation_that_stalls_once_reading_has_begun_is_given_up(chrome, serve):
    late = "setTimeout(() => location = '/slow?ms=60000', 50); fetch('/slow?ms=300')"
    page = f'<button onclick="{late}">Stall</button><button onclick="done()">Go</button>'
    maze = maze_of(chrome, serve({"/": page}).url)
    assert walk(maze, 'I press "Stall"', 'I press "Go"') == "goal"


LATE = {
    "a chain of zero timers": "let n = 100; (function on() { n-- ? setTimeout(on) : done() })()",
    "calls to one address": """for (const call of "abcdef")
        await fetch("/slow?ms=30", {method: "POST", body: call}); done()""",
    "a call to a worker": """const code =
        "onmessage = ({data}) => setTimeout(() => postMessage(data), 900)";
        const worker = new Worker(URL.createObjectURL(new Blob([code])));
        worker.onmessage = done; worker.postMessage({id: 1, name: "save"})""",
    "a toast that is gone by then": """document.body.innerHTML = "<p role=status>Do" + "ne!</p>";
        await fetch("/slow?ms=700"); document.body.innerHTML = "<button>On</button>";""",
    "a splash screen": """document.body.innerHTML = "Downloading…";
        const timer = setInterval(() => {
          clearInterval(timer); document.body.innerHTML = ""; done();
        }, 900)""",
}


@pytest.mark.parametrize("work", LATE)
def test_an_action_lasts_until_its_late_result(work, browser, serve):
    page = f"<button id=go>Go</button><script>go.onclick = async () => {{ {LATE[work]} }}</script>"
    assert walk(maze_of(browser, serve({"/": page}).url), 'I press "Go"') == "goal"
