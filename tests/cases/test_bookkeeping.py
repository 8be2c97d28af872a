"""Text goes unseen only if its name, its value and its place all say that it is bookkeeping."""

import pytest

from rlbdd.core.errors import UsageError
from tests.cases.test_reading import read

PAID = "1. Click Pay -> It is paid\n"


def row(heading, value, expected="It is paid"):
    return "a.csv", f"Title,Action,Expected,{heading}\nPay,Click Pay,{expected},{value}"


def step(line):
    return "a.yaml", f"steps:\n- action: Click Pay\n  expected: It is paid\n  {line}"


def case(line):
    return "a.yaml", f"{line}\nsteps: [Click Pay => It is paid]"


def text(content):
    return "a.md", f"# Pay\n{content}"


def named(each):
    return each[1][-40:] if isinstance(each, tuple) else ""


@pytest.mark.parametrize(
    ("file", "notes"),
    [
        (row("Tester Name,Date of Execution,Sub Module", "Bo Li,2031-01-01,Cards"), ""),
        (row("Pass / Fail / Postponed,Automation Status", "Pass,To be automated"), ""),
        (row("Signed off,Trace", "4 March 2031,REQ-12"), "Signed off: 4 March 2031\nTrace: REQ-12"),
        (row("Automation Candidate", "Yes"), "Automation Candidate: Yes"),
        (row("Status", "Awaiting PO"), "Status: Awaiting PO"),
        (row("User Story", "A clerk can pay"), "User Story: A clerk can pay"),
        (row("Comments", "Must be retested"), "Must be retested"),
        (row("Result", "Failed - see bug 12"), "Result: Failed - see bug 12"),
        (row("Result", "PASS (Chrome)"), "Result: PASS (Chrome)"),
        (step("result: Failed on build 3"), "result: Failed on build 3"),
        (step("order: 1\n  id: s1\n  type: action\n  status: not run"), ""),
        (case("$schema: case.json\nenabled: false"), "enabled: false"),
        (case("metadata: {owner: Bo, squad: Money}"), "squad: Money"),
        (case("signed: 2031-03-04"), "signed: 2031-03-04"),
        (text(f"Verify that one can pay.\n{PAID}"), "Verify that one can pay."),
        (text(f"As a user I should pay.\n{PAID}"), "As a user I should pay."),
        (text(f'The "Pay" button is on top.\n{PAID}'), 'The "Pay" button is on top.'),
        (text(f"{PAID}\nOwner: Bo\nPriority: High"), "Owner: Bo\nPriority: High"),
        (text(f"{PAID}Actual result: fine\nStatus: Passed"), "Status: Passed"),
        (text(f"{PAID}Result: Fail - bug 7"), "Result: Fail - bug 7"),
        (text(f"{PAID}## Result\nPassed"), "Result: Passed"),
        (text(f"{PAID}   ![form](form.png)"), "![form](form.png)"),
    ],
    ids=named,
)
def test_an_ordinary_file_is_read_and_what_is_in_doubt_is_shown(tmp_path, file, notes):
    (found,) = read(tmp_path, *file)
    assert [(each.action, each.expectation) for each in found.steps] == [
        ("Click Pay", "It is paid")
    ]
    assert found.notes == notes


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (row("Status", "An error is displayed"), ':2: the column "Status" has'),
        (row("Status", "Error message displayed"), ':2: the column "Status" has'),
        (row("Status", "Refunded", expected=""), ':2: the column "Status" has'),
        (row("Tags", "then click Confirm"), 'the column "Tags"'),
        (row("Module", "Click Undo"), 'the column "Module"'),
        (row("Expected Date", "2031-01-01"), 'the column "Expected Date"'),
        (row("Code to enter", "AB-12"), 'the column "Code to enter"'),
        (row("Invoice", "INV-1", "The invoice is paid"), 'the column "Invoice"'),
        (step("type: hello"), ":4: the key `type`"),
        (step("key: Enter"), ":4: the key `key`"),
        (step("date: 2031-01-01"), ":4: the key `date`"),
        (step("status: Refunded"), ":4: the key `status`"),
        (step("order: 5531"), ":4: the key `order`"),
        (case("tags: [{assert: Refunded}]"), ":1: the key `tags`"),
        (("a.yaml", "status: Refunded\nsteps: [Click Pay]"), ":1: the key `status`"),
        (("a.md", f"---\nid: 1\nexpected_total: 5\n---\n{PAID}"), ":3: the key `expected_total`"),
        (text(f"## Tags\nsmoke\n\n- Click Undo\n## Steps\n{PAID}"), ':5: the text under "Tags"'),
        (text(f"{PAID}\nStatus: Refunded"), ':4: the line "Status"'),
        (("a.yaml", "result: Failed - no funds\nsteps: [Click Pay]"), ":1: the key `result`"),
        (text("1. Click Pay\n\nStatus: Pending"), ':4: the line "Status"'),
        (text("1. Click Pay\n\nStatus: Approved"), ':4: the line "Status"'),
        (text("| Action | Expected |\n| Go | One |\n\nStatus: Paid"), ':5: the line "Status"'),
        (text(f"{PAID}## Actual result\n- Click Undo"), ':4: the text under "Actual result"'),
        (text(f'Click "Login" first.\n{PAID}'), ":2: .* reads like a check or a step"),
    ],
    ids=named,
)
def test_a_step_or_an_expectation_among_bookkeeping_is_refused(tmp_path, file, said):
    with pytest.raises(UsageError, match=said):
        read(tmp_path, *file)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("first", ["Status: Refunded", "Name: Ada", "Total: 5"])
@pytest.mark.parametrize(
    "caption", ["Expected results:", "**Expected:**", "## Postconditions", "## Test data", ""]
)
def test_fields_under_a_caption_belong_to_it(tmp_path, caption, first, gap):
    lines = ["1. Fill in the form", caption, first, "Priority: High"]
    content = gap.join(lines) if caption else "\n   - ".join(filter(None, lines))
    (found,) = read(tmp_path, "a.md", content)
    fields = f"{first}\nPriority: High"
    wanted = ("", fields) if caption in ("## Test data", "") else (fields, "")
    assert [(each.expectation, each.data) for each in found.steps] == [wanted]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (row("Result", "Failed logins are listed"), "It is paid\nFailed logins are listed"),
        (("a.yaml", "steps:\n- action: Click Pay\n  result: Failed"), "Failed"),
    ],
    ids=named,
)
def test_a_result_that_is_no_verdict_on_a_run_is_expected(tmp_path, file, expected):
    assert read(tmp_path, *file)[0].steps[0].expectation == expected


def test_front_matter_is_about_the_case(tmp_path):
    front = "---\nid: TC-1\ntags:\n  - smoke\nlayout: plain\n---\n"
    (found,) = read(tmp_path, "a.md", f"{front}# Pay\n{PAID}")
    assert (found.name, found.notes, found.steps[0].line) == ("TC-1 Pay", "layout: plain", 8)
    (found,) = read(tmp_path, "a.md", "---\n1. Click Pay. Expected: It is paid\n---\n")
    assert found.steps[0].expectation == "It is paid"
