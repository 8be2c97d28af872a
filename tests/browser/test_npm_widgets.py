"""The pages in npm_widgets/, which use real widgets: see widget_pages.py."""

import pytest

from tests.browser.widget_pages import NPM_FOLDER, assert_explored, assert_steps_work

pytestmark = [
    pytest.mark.extended,
    pytest.mark.parametrize("page", sorted(NPM_FOLDER.glob("*.html")), ids=lambda it: it.stem),
]


def test_written_steps_work_it(page, browser, npm_site):
    assert_steps_work(page, browser, npm_site.url)


def test_exploring_works_it_and_the_scenario_replays(page, chrome, npm_site):
    assert_explored(page, chrome, npm_site.url)
