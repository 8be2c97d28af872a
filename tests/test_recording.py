"""A recording gives what Chrome gave, and one that is out of date does not pass for true."""

import re
from contextlib import closing
from copy import deepcopy

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.browser.session import Session
from tests import recording_files
from tests.recorded_browser import Recorded, Recorder
from tests.recording import assert_alike
from tests.servers import Server

PAGES = {
    "/": "<form method=post action=/go><button>Go</button><button>Stay</button></form>",
    "/go": "<p>Gone: yes<p>007<script>throw Error('Zoë')</script>",
}
REMEDY = "scripts/test --record"


def press(browser, site, button="Go"):
    session = Session(browser)
    session.clear()
    session.open(site.url)
    return session.perform(*read_route([f'I press "{button}"']))


@pytest.fixture(scope="module")
def taken(tmp_path_factory):
    site, file = Server(PAGES), tmp_path_factory.mktemp("recording") / "a.yaml"
    with closing(Recorder()) as browser, pytest.MonkeyPatch.context() as patch:
        browser.begin([site], patch)
        outcome = repr(press(browser, site)).replace(site.url, "")
    site.stop()
    recording_files.save(file, {"test": browser.moments})
    return outcome, recording_files.load(file)["test"]


@pytest.fixture
def replay(taken, serve, servers, monkeypatch):
    def run(pages, button="Go"):
        browser, site = Recorded(), serve(pages)
        browser.begin(servers, monkeypatch, taken[1])
        return repr(press(browser, site, button)).replace(site.url, ""), site

    return run


@pytest.mark.browser
def test_the_stand_in_gives_the_same_outcome_and_the_server_gets_the_same_requests(taken, replay):
    outcome, site = replay(PAGES)
    assert outcome == taken[0] and "Zoë" in outcome
    assert [(each.method, each.path) for each in site.asked] == [("GET", "/"), ("POST", "/go")]


@pytest.mark.browser
@pytest.mark.parametrize(("pages", "button"), [(PAGES | {"/go": "Other"}, "Go"), (PAGES, "Stay")])
def test_another_page_or_another_action_asks_for_a_new_recording(replay, pages, button):
    with pytest.raises(pytest.fail.Exception, match=REMEDY):
        replay(pages, button)


@pytest.mark.browser
def test_so_does_a_reading_that_chrome_no_longer_gives(taken):
    live, stored = taken[1], deepcopy(taken[1])
    assert_alike(live, stored)
    stored[-1]["answers"]["read"]["text"] = "Gone: no"
    with pytest.raises(AssertionError, match=REMEDY):
        assert_alike(live, stored)


def test_each_recording_has_its_test_file_and_no_port():
    folder = recording_files.TESTS / "recordings"
    files = sorted(folder.rglob("*.yaml"))
    assert files
    for file in files:
        assert (recording_files.TESTS / file.relative_to(folder)).with_suffix(".py").exists()
        assert not re.search(r"(127\.0\.0\.1|localhost)(:|%3A)\d", file.read_text(encoding="utf-8"))
