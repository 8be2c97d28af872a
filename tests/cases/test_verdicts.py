from pathlib import Path

import pytest

from rlbdd.bdd.feature import lines_of

LINES = Path(__file__).with_name("verdicts.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(maxsplit=1) for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("verdict", "steps"), CASES, ids=[steps for _, steps in CASES])
def test_verdict(check, verdict, steps):
    results = check(steps)
    told = " / ".join(each.evidence for result in results for each in result.findings)
    assert [each.verdict for each in results] == ["pass"] * steps.count(" // ") + [verdict], told
    assert verdict == "pass" or (results[-1].screenshot and told.strip(" /"))


def test_a_search_for_a_missing_control_writes_nothing(check, serve):
    site = serve({"*": """<button aria-haspopup="true" onclick="fetch('/a', {method: 'POST'})">More</button>
        <button aria-expanded="false" onclick="fetch('/remove')">Delete all</button>"""})  # fmt: skip
    (result,) = check('Click "Import"', site.url)
    assert result.verdict == "fail"
    assert site.paths() == ["/"]


def test_only_the_way_that_found_the_control_is_recorded(check):
    (result,) = check('Click "Mark Paid" for Globex')
    assert lines_of(result.deed.gherkin) == [
        'When I press "Actions" in the row "Globex"',
        'And I press "Mark Paid"',
    ]


def test_declining_the_browsers_question_sends_nothing(check, desk):
    check("Click Purge // Click Cancel")
    assert "/purge" not in desk.paths()


def test_a_notice_of_an_earlier_step_proves_nothing(check):
    results = check('Click "Import" // Click "Save draft" => A success message appears')
    assert results[-1].verdict == "undecided"
