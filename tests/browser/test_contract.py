"""What every back end must do, beside the widgets, sign-in and guards."""

import pytest

from rlbdd.browser.base import LoadFailed
from rlbdd.browser.session import Session
from rlbdd.errors import BrowserFault
from rlbdd.processes import free_port
from tests.exploring import maze_of, walk
from tests.servers import Answer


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


LATE = {
    "a chain of zero timers": "let n = 100; (function on() { n-- ? setTimeout(on) : done() })()",
    "calls to one address": """for (const call of "abcdef")
        await fetch("/slow?ms=30", {method: "POST", body: call}); done()""",
    "a call to a worker": """const code =
        "onmessage = ({data}) => setTimeout(() => postMessage(data), 900)";
        const worker = new Worker(URL.createObjectURL(new Blob([code])));
        worker.onmessage = done; worker.postMessage({id: 1, name: "save"})""",
    "a splash screen": """document.body.innerHTML = "Downloading…";
        const timer = setInterval(() => {
          clearInterval(timer); document.body.innerHTML = ""; done();
        }, 900)""",
}


@pytest.mark.parametrize("work", LATE)
def test_an_action_lasts_until_its_late_result(work, browser, serve):
    page = f"<button id=go>Go</button><script>go.onclick = async () => {{ {LATE[work]} }}</script>"
    assert walk(maze_of(browser, serve({"/": page}).url), 'I press "Go"') == "goal"
