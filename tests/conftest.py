import gc

import pytest

import rlbdd  # noqa: F401  (switches telemetry off)
from rlbdd.browser.access import Access
from tests.backends import BACKENDS, started
from tests.servers import Server
from tests.shop import PASSWORD, Shop

pytest_plugins = ["tests.compiling", "tests.tiers", "tests.recording"]

gc.set_threshold(50_000)  # at the default, searching for cycles takes a quarter of importing


@pytest.fixture
def servers():
    yield (running := [])
    for server in running:
        server.stop()


@pytest.fixture
def serve(servers):
    """Starts servers that end with the test."""

    def start(pages=None, kind=Server, **settings):
        servers.append(kind(pages, **settings))
        return servers[-1]

    return start


@pytest.fixture
def shop(serve, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)
    return serve(kind=Shop)


def _lent(browser):
    browser.access, browser.guards, browser.challenges = Access(), None, 0
    return browser


@pytest.fixture(scope="session")
def _chrome():
    with started("chrome", timeout=5) as browser:
        yield browser


@pytest.fixture
def chrome(_chrome):
    return _lent(_chrome)


@pytest.fixture(scope="session", params=BACKENDS)
def _any_browser(request):
    with started(request.param, timeout=5) as browser:
        yield browser


@pytest.fixture
def browser(_any_browser):
    """Each back end in turn."""
    return _lent(_any_browser)


@pytest.fixture(params=BACKENDS)
def new_browser(request):
    """Each back end in turn, not yet started: for settings that are read at the start."""
    with started(request.param, timeout=3) as browser:
        yield browser
