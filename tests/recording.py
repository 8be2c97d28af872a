"""A pytest plugin for tests of logic that need pages, and nothing else of a browser.

A test that takes the fixture `recorded` where it would take `chrome` is two tests:
- `[recorded]` has no browser, and gets what tests/recordings holds for it.
- `[live]` runs in Chrome, which must still give what was recorded. By default a sample of these
  runs. All do with `scripts/test --all`, and when a page script has changed since the recording.

`scripts/test --record [FILE...]` records again. With `-k`, the other recordings are kept.
"""

import json
import random
import re
import zlib
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pytest

from rlbdd.browser.access import Access
from tests import recording_files
from tests.recorded_browser import RECORD_AGAIN, Recorded, Recorder

SAMPLE = 10  # by default one live test in so many runs, and the first of each file
TIMEOUT = 5


class _FixedDay(date):
    """Or a recording that types an invented date would last for a day."""

    @classmethod
    def today(cls):
        return date(2031, 3, 5)


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="record pages again, in Chrome")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    live = [it for it in items if "recorded" in it.fixturenames and _kind_of(it) == "live"]
    if config.option.record:
        items[:] = live
    seen = set()
    for item in live:
        is_sampled = item.path not in seen or zlib.crc32(item.name.encode()) % SAMPLE == 0
        is_outdated = not recording_files.has_todays_scripts(recording_files.file_for(item.path))
        is_due = is_sampled or is_outdated or config.option.record
        item.add_marker(pytest.mark.browser if is_due else pytest.mark.extended)
        seen.add(item.path)


def _kind_of(item):
    return item.callspec.params["recorded"]


@pytest.fixture(scope="session")
def _recorder():
    with closing(Recorder(timeout=TIMEOUT)) as browser:
        yield browser


@pytest.fixture(scope="module")
def _new_recordings(request):
    file, tests = recording_files.file_for(request.path), {}
    if request.config.option.keyword or "::" in " ".join(request.config.args):
        if file.exists() and not recording_files.has_todays_scripts(file):
            pytest.fail("All of this file must be recorded: leave out -k and ::NAME.")
        tests |= recording_files.load(file)
    yield tests
    recording_files.save(file, tests)


@pytest.fixture(params=["recorded", "live"])
def recorded(request, servers, monkeypatch):
    name = re.sub(rf"\[{request.param}-?", "[", request.node.name, count=1).removesuffix("[]")
    is_recording = request.config.option.record
    stored = None if is_recording else _stored(request.path, name)
    tokens = SimpleNamespace(randbelow=random.Random(0).randrange)
    monkeypatch.setattr("rlbdd.browser.session.secrets", tokens)  # what {unique} stands for
    for module in ("browser.session", "browser.calendars", "goal.invented_dates"):
        monkeypatch.setattr(f"rlbdd.{module}.date", _FixedDay)
    if request.param == "recorded":
        browser = Recorded(timeout=TIMEOUT)
        browser.begin(servers, monkeypatch, stored)
        yield browser
        return
    browser = request.getfixturevalue("_recorder")
    browser.access, browser.guards = Access(), None
    browser.begin(servers, monkeypatch)
    if is_recording:
        request.getfixturevalue("_new_recordings")[name] = browser.moments
    yield browser
    if is_recording:
        assert not browser.unsteady, "The page changes by itself: take `chrome`, not `recorded`."
    else:
        assert_alike(browser.moments, stored)


def _stored(module, name):
    tests = recording_files.load(recording_files.file_for(module))
    if name not in tests:
        pytest.fail(f"This test has no recording. {RECORD_AGAIN}")
    return tests[name]


def assert_alike(live, stored):
    """Which questions are asked, and the order of requests, may depend on the machine's pace."""
    assert [it["action"] for it in live] == [it["action"] for it in stored], RECORD_AGAIN
    for now, then in zip(live, stored, strict=True):
        shared = now.get("answers", {}).keys() & then.get("answers", {}).keys()
        complaint = f"Chrome no longer gives this after `{now['action']}`. {RECORD_AGAIN}"
        assert _lasting(now, shared) == _lasting(then, shared), complaint


def _lasting(moment, questions):
    events = {kind: sorted(map(str, each)) for kind, each in moment.get("happened", {}).items()}
    answers = {name: json.dumps(moment["answers"][name]) for name in questions}
    box = r"\[-?\d+(, -?\d+){3}\]"  # its edges depend on the fonts
    answers = {name: json.loads(re.sub(box, "[]", text)) for name, text in answers.items()}
    return answers, events, moment.get("result"), moment.get("documents")
