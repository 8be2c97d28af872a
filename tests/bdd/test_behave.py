"""Our steps under behave, in a project that has steps of its own."""

import json

import pytest

from tests.commands import behave

pytestmark = pytest.mark.browser

THEIR_STEPS = """
from behave import given, step, then, use_step_matcher, when
from rlbdd.bdd.steps import browser_of

@given("a calculator")
def _(context):
    context.keys = ""

@when('I press "{key}"')
def _(context, key):
    context.keys += key

@step("I go back")
def _(context):
    context.keys = context.keys[:-1]

use_step_matcher("re")

@step('I see "(?P<text>[^"]*)"')
def _(context, text):
    assert context.keys == text

@step(r"I count to (?P<count>\\d+)")
def _(context, count):
    for _ in range(int(count)):
        browser_of(context).do('I press "Count"')

@then("the page is ours")
def _(context):
    browser = browser_of(context)
    assert browser.url.endswith("/") and "Count 2" in browser.text
    browser.evaluate("document.title = 'Marked'")
"""
FEATURES = {
    "generated": """# rlbdd feature format 1
Feature: Generated
  Scenario: ours
    Given I am on "/"
    When I press "Count"
    Then I see "Count 1"

  Scenario: failing
    Given I am on "/"
    When I press "Counter"
""",
    "theirs": """Feature: Theirs
  Scenario: theirs
    Given a calculator
    When I press "1"
    And I press "2"
    And I go back
    Then I see "1"

  @rlbdd
  Scenario: mixed
    When I count to 2
    Then the page is ours
    And the title contains "Marked"
    And I see "Count 2"
""",
}


@pytest.mark.parametrize("ours", ["a_first", "z_last"])
def test_both_libraries_keep_their_steps_whichever_is_loaded_first(tmp_path, serve, ours):
    site = serve({"/": '<button onclick="n.innerText++">Count</button> <b id="n">0</b>'})
    steps = tmp_path / "features/steps"
    steps.mkdir(parents=True)
    (steps / f"{ours}.py").write_text("import rlbdd.bdd.steps")
    late = "def browser_of(context):\n    from rlbdd.bdd.steps import browser_of\n"
    late += "    return browser_of(context)"
    (steps / "m.py").write_text(THEIR_STEPS.replace("from rlbdd.bdd.steps import browser_of", late))
    for name, text in FEATURES.items():
        (steps.parent / f"{name}.feature").write_text(text)
    done = behave(tmp_path, site.url, "-f", "json", "-o", "out.json", "-f", "plain")
    features = json.loads((tmp_path / "out.json").read_text())
    statuses = {each["name"]: each["status"] for one in features for each in one["elements"]}
    assert statuses == {
        "ours": "passed",
        "failing": "failed",
        "theirs": "passed",
        "mixed": "passed",
    }
    assert 'features/generated.feature:10: When I press "Counter"' in done.out
    assert 'nearest: "Count"' in done.out
    (picture,) = tmp_path.glob("replay-failures/*.jpg")
    assert picture.name in done.out
    assert "Failed at line 10" in picture.with_suffix(".html").read_text()
