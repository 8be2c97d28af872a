import pytest
from behave.parser import parse_feature
from hypothesis import example, given
from hypothesis import strategies as st

from rlbdd.bdd.feature import Scenario, read_feature, read_route, write_feature
from rlbdd.bdd.phrases import Check, SignIn, UnknownStep, Visit, read
from rlbdd.browser.actions import UNIQUE, Action, Locator
from tests.bdd.any_step import FILLS, SIGN_INS, STEPS, TEXTS
from tests.pages import seeded


def fill(name, text):
    return Action("fill", Locator(name), text)


def read_by_behave(text):
    def table(step):
        return [step.table.headings, *(row.cells for row in step.table)] if step.table else []

    return [
        [each for step in scenario.all_steps for each in read(step.name, table(step))]
        for scenario in parse_feature(text).scenarios
    ]


EACH_PARSER = pytest.mark.parametrize("reader", [read_feature, read_by_behave])
SCENARIOS = st.builds(
    Scenario, TEXTS, st.lists(STEPS | FILLS, min_size=1, max_size=4).map(tuple), TEXTS
)


def test_a_feature_reads_as_a_tester_would_write_it():
    steps = (
        Visit("/dashboard"),
        Action("follow", Locator("New Invoice")),
        fill("Unit Cost", "200"),
        fill("PO", f"A{UNIQUE}"),
        Action("press", Locator("Save")),
        Check("text", "Created"),
    )
    text = write_feature("Create an invoice", SignIn("ann"), [Scenario("Directly", steps)])
    assert text.splitlines()[1:] == [
        "Feature: Create an invoice",
        "  Background:",
        '    Given I am signed in as "ann"',
        "",
        "  Scenario: Directly",
        '    Given I am on "/dashboard"',
        '    When I follow "New Invoice"',
        "    And I fill in:",
        "      | Unit Cost | 200       |",
        "      | PO        | A{unique} |",
        '    And I press "Save"',
        '    Then I see "Created"',
    ]


@EACH_PARSER
@seeded()
@given(title=TEXTS, sign_in=st.none() | SIGN_INS, scenarios=st.lists(SCENARIOS, max_size=2))
def test_any_feature_reads_back(reader, title, sign_in, scenarios):
    background = [sign_in] if sign_in else []
    wanted = [[*background, *scenario.steps] for scenario in scenarios]
    assert reader(write_feature(title, sign_in, scenarios)) == wanted


@EACH_PARSER
@seeded()
@given(fills=st.lists(FILLS, min_size=2, max_size=4))
@example(fills=[fill("#", "<b>"), fill("保存", UNIQUE), fill("a|b", "c\\"), fill("d", " e")])
def test_any_run_of_fills_reads_back_whether_or_not_it_makes_a_table(reader, fills):
    assert reader(write_feature("Form", None, [Scenario("Fill", tuple(fills))])) == [fills]


def test_only_a_scenario_that_was_not_replayed_is_tagged_and_it_says_why():
    scenarios = [Scenario("A", (Visit("/"),)), Scenario("B", (Visit("/"),), "It works\nonce.")]
    text = write_feature("Close", None, scenarios)
    assert [each.tags for each in parse_feature(text).scenarios] == [[], ["unverified"]]
    assert "# It works once." in text


def test_text_that_is_not_gherkin_is_refused_in_one_line():
    with pytest.raises(UnknownStep, match=r"\A[^\n]*nonsense[^\n]*\Z"):
        read_feature("nonsense")


def test_a_written_route_may_leave_out_keywords():
    lines = ["I go back", "  And I fill in:", "| City | Leeds |", "# a note"]
    assert read_route(lines) == [Action("back"), fill("City", "Leeds")]


def test_a_written_route_holds_only_actions():
    with pytest.raises(UnknownStep, match="is not an action"):
        read_route(['I see "Saved"'])
