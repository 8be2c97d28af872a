"""What Firefox and a Grid need beyond the contract: to start, to be refused, and to end."""

import gc
import json
import os
import shutil
import subprocess
import sys
import threading
import time
import warnings
from contextlib import closing

import psutil
import pytest
import requests
from behave.userdata import UserData

from rlbdd.bdd.steps import _setup
from rlbdd.browser.discovery import installed_firefox
from rlbdd.browser.end_session import CREDENTIALS, authorization
from rlbdd.browser.guards import Guards
from rlbdd.browser.remote import Remote, socket_addresses
from rlbdd.core.errors import UsageError
from rlbdd.core.processes import free_port
from tests.backends import grid, need_firefox
from tests.servers import Answer

JSON = {"Content-Type": "application/json"}
# Holds a read-only browser on a page until it is killed.
VISITOR = """
import json, sys
from rlbdd.browser.firefox import Firefox
from rlbdd.browser.guards import Guards
from rlbdd.browser.remote import Remote
url, settings = sys.argv[1], json.loads(sys.argv[2])
browser = (Remote if "url" in settings else Firefox)(**settings)
browser.guards = Guards(url, read_only=True)
browser.clear()
browser.open(url)
while not browser.happenings().blocked:
    browser.script("nextChange", 20)
print(flush=True)
sys.stdin.read()
"""
WRITING = """<script>const write = () => navigator.sendBeacon("/write");
setInterval(write, 5); onpagehide = write</script>"""


def eventually(condition):
    deadline, pause = time.monotonic() + 60, threading.Event()
    while not condition() and time.monotonic() < deadline:
        pause.wait(0.05)
    return condition()


def kill_a_visitor(url, settings, while_alive, **variables):
    command = [sys.executable, "-c", VISITOR, url, json.dumps(settings)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as visitor:
        try:
            assert visitor.stdout.readline()
            assert while_alive()
        finally:
            visitor.kill()


def processes_naming(folder):
    listed = subprocess.run(["ps", "axww"], capture_output=True, text=True, check=True).stdout
    return [line for line in listed.splitlines() if str(folder) in line]


def sessions(url):
    return requests.get(url + "/sessions", timeout=30).json()["value"]


@pytest.mark.skipif(not shutil.which("ps"), reason="needs ps, to look for what is left")
@pytest.mark.extended
def test_firefox_calls_nobody_else_and_a_kill_leaves_nothing(serve, tmp_path):
    need_firefox()
    site, proxy = serve({"*": WRITING}), serve()
    proxy._http.verify_request = lambda *_: proxy.asked.append("a connection")
    preferences = {"type": 1, "failover_direct": False, "allow_bypass": False}
    for scheme in ("http", "ssl"):
        preferences |= {scheme: "127.0.0.1", f"{scheme}_port": proxy.port}
    settings = {"preferences": {f"network.proxy.{key}": it for key, it in preferences.items()}}
    settings["driver"] = installed_firefox()[1]
    folders = {"TMPDIR": str(tmp_path), "HOME": str(tmp_path)}
    kill_a_visitor(site.url, settings, lambda: processes_naming(tmp_path), **folders)
    assert eventually(lambda: not processes_naming(tmp_path))
    assert list(tmp_path.iterdir()) == []
    assert (site.methods(), proxy.asked) == ({"GET"}, [])


@pytest.mark.browser
def test_a_grids_session_ends_on_close_and_on_a_kill(serve):
    site = serve({"*": WRITING})
    with grid() as reaching:
        with closing(Remote(**reaching)) as browser:
            browser.clear()
            assert sessions(reaching["url"])
        assert not sessions(reaching["url"])
        kill_a_visitor(site.url, reaching, lambda: sessions(reaching["url"]))
        assert eventually(lambda: not sessions(reaching["url"]))
    assert site.methods() == {"GET"}


def fake_grid(serve, socket):
    created = {"value": {"sessionId": "1", "capabilities": {"webSocketUrl": socket}}}
    return serve({"/session": Answer(json.dumps(created), headers=JSON), "*": "{}"})


@pytest.mark.parametrize("has_socket", [False, True])
def test_a_grid_without_a_socket_is_explained_and_its_session_ended(has_socket, serve, monkeypatch):
    monkeypatch.setenv(CREDENTIALS, "ada:s3cr:et")
    elsewhere = serve()
    server = fake_grid(serve, has_socket and f"ws://127.0.0.1:{elsewhere.port}/session/1/se/bidi")
    with pytest.raises(
        UsageError, match="cannot be reached" if has_socket else "no WebDriver BiDi"
    ):
        Remote(server.url).clear()
    tried = ["/session/1/se/bidi"] * has_socket
    assert server.paths() == ["/session", *tried, "/session/1"]
    assert server.asked[-1].method == "DELETE"
    assert {each.headers["authorization"] for each in server.asked} == {*authorization().values()}
    assert elsewhere.paths() == tried
    assert not any("authorization" in each.headers for each in elsewhere.asked)


def test_capabilities_add_to_ours(serve):
    server = fake_grid(serve, None)
    wanted = {"platformName": "linux", "ms:edgeOptions": {"args": ["--mine"]}}
    with pytest.raises(UsageError):
        Remote(server.url, "edge", capabilities=wanted).clear()
    sent = json.loads(server.asked[0].body)["capabilities"]["alwaysMatch"]
    assert (sent["browserName"], sent["platformName"]) == ("MicrosoftEdge", "linux")
    assert sent["ms:edgeOptions"]["args"][-2:] == ["--headless", "--mine"]


FULL = json.dumps({"value": {"error": "session not created", "message": "No slot\nfor s3cret"}})


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (None, "does not answer .*start it"),
        (Answer("", 401), CREDENTIALS),
        (Answer(FULL, 500, JSON), "No slot .*browser.name"),
        (Answer("Not found", 404), "browser.url"),
        (Answer("A shop"), "browser.url"),
        (Answer("[]", headers=JSON), "browser.url"),
        (Answer("{}", headers=JSON), "browser.url"),
    ],
)
def test_a_grid_that_gives_no_browser_is_one_line(answer, said, serve, monkeypatch):
    monkeypatch.setenv(CREDENTIALS, "ada:s3cret")
    url = serve({"*": answer}).url if answer else f"http://127.0.0.1:{free_port()}"
    with pytest.raises(UsageError, match=rf"^.*{said}.*\.$") as refusal:
        Remote(url).clear()
    assert "s3cret" not in str(refusal.value)


def test_no_key_of_a_grid_is_in_a_message_or_a_log(serve, monkeypatch, caplog):
    def quoting(asked):
        sent = json.loads(asked.body)["capabilities"]["alwaysMatch"]["cloud:options"]
        message = f"No node for {json.dumps(sent)} of {asked.headers['authorization'].split()[1]}"
        error = {"error": "session not created", "message": message}
        return Answer(json.dumps({"value": error}), 500, JSON)

    monkeypatch.setenv(CREDENTIALS, "ada:s3cret")
    caplog.set_level("DEBUG")
    wanted = {"cloud:options": {"accessKey": 'k3y"é', "more": [{"pin": 80417}]}}
    with pytest.raises(UsageError, match=r"No node for .*accessKey") as refusal:
        Remote(serve({"*": quoting}).url, capabilities=wanted).clear()
    for secret in ("k3y", "80417", authorization()["Authorization"].split()[1]):
        assert secret not in f"{refusal.value}{caplog.text}"


@pytest.mark.browser
def test_no_process_has_a_grids_session_or_credentials_as_an_argument(monkeypatch):
    monkeypatch.setenv(CREDENTIALS, "ada:s3cret")
    with grid() as reaching, closing(Remote(**reaching)) as browser:
        browser.clear()
        (session,) = sessions(reaching["url"])
        arguments = str([each.cmdline() for each in psutil.Process().children()])
    assert "end_session" in arguments
    assert session["id"] not in arguments and "s3cret" not in arguments


@pytest.mark.parametrize(
    ("url", "remedy"),
    [
        ("http://ada:s3cret@grid.test", CREDENTIALS),
        ("ada:s3cret@grid.test", CREDENTIALS),
        ("http://grid.test/?key=s3cret", CREDENTIALS),
        ("http://ada:s3cret", "browser.url="),
        ("grid.test:4444", "browser.url="),
        (None, "browser.url="),
    ],
)
def test_a_bad_address_is_refused_and_not_repeated(url, remedy):
    with pytest.raises(UsageError, match=remedy) as refusal:
        Remote(url)
    assert "s3cret" not in str(refusal.value)


def test_read_only_is_refused_in_a_grids_firefox(serve):
    browser = Remote((server := serve()).url, "firefox")
    browser.guards = Guards(server.url, read_only=True)
    with pytest.raises(UsageError, match="Read-only mode cannot be kept"):
        browser.clear()
    assert not server.asked


@pytest.mark.parametrize(
    ("url", "reported", "tried"),
    [
        ("http://a:1/wd/hub", "ws://a:1/session/7", ["ws://a:1/session/7"]),
        ("http://a:1", "ws://b:2/session/7", ["ws://a:1/session/7", "ws://b:2/session/7"]),
        ("https://a/grid/wd/hub", "ws://b/session/7/se/bidi", ["wss://a/grid/session/7/se/bidi"]),
        ("https://a/grid", "wss://a/grid/session/7", ["wss://a/grid/session/7"]),
    ],
)
def test_the_socket_is_sought_through_the_grids_own_address_first(url, reported, tried):
    assert socket_addresses(url, reported) == tried


@pytest.mark.parametrize(
    ("given", "kind"),
    [({}, "Chrome"), ({"browser": "firefox"}, "Firefox"), ({"grid": "http://a:1"}, "Remote")],
)
def test_behave_takes_each_back_end(given, kind):
    assert type(_setup(UserData(given)).session().browser).__name__ == kind


@pytest.mark.parametrize(
    ("given", "remedy"),
    [
        ({"browser": "lynx"}, "choose chrome, firefox or remote"),
        ({"browser": "remote"}, "-D grid=URL"),
        ({"browser": "firefox", "grid": "http://a:1"}, "grid_browser=firefox"),
        ({"grid": "http://a:1", "grid_browser": "lynx"}, "choose one of"),
        ({"grid": "http://a:1", "capabilities": "[1"}, "JSON object"),
    ],
)
def test_behave_refuses_what_names_no_back_end(given, remedy):
    with pytest.raises(UsageError, match=remedy):
        _setup(UserData(given)).session()


def test_a_closed_browser_leaves_no_file_open(new_browser, serve):
    gc.collect()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ResourceWarning)
        new_browser.clear()
        new_browser.open(serve({"/": "Hello"}).url)
        new_browser.close()
        gc.collect()
    assert not [str(each.message) for each in caught if each.category is ResourceWarning]
