import os

import pytest
from playwright.sync_api import expect
from support.app import App
from support.driver import SUPPORT, register_controls

TIMEOUT_MS = 1000 * float(os.environ.get("STEP_TIMEOUT") or 10)  # how long a step may wait
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def base_url():
    if not os.environ.get("BASE_URL", "").startswith(("http://", "https://")):
        pytest.exit("Set BASE_URL to the address of the site, such as http://localhost:8000.", 4)
    return os.environ["BASE_URL"]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": os.environ.get("CHROMIUM_PATH") or None}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args, playwright):
    register_controls(playwright.selectors)
    own = {"viewport": {"width": 1400, "height": 900}, "locale": "en-US"}
    return {**own, "reduced_motion": "reduce", **browser_context_args}


@pytest.fixture(scope="session")
def player_page(browser):
    """A blank page of its own, in which support/player.js runs."""
    page = browser.new_page()
    page.add_script_tag(path=SUPPORT / "player.js")
    yield page
    page.close()


@pytest.fixture
def app(base_url, page, player_page):
    return App(page, player_page, base_url, TIMEOUT_MS)
