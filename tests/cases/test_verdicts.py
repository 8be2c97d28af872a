import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.feature import lines_of
from rlbdd.cases.acting.orders import entries, orders_in
from rlbdd.cases.grounding import anything, ground
from rlbdd.cases.judging.judge import judge
from rlbdd.cases.judging.scene import Scene
from rlbdd.cases.quoting import as_written, sealed
from tests.pages import seeded

LINES = Path(__file__).with_name("verdicts.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(maxsplit=1) for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("verdict", "steps"), CASES, ids=[steps for _, steps in CASES])
def test_verdict(check, verdict, steps):
    assert_verdict(check, verdict, steps)


def test_a_result_that_comes_late_is_waited_for(check_live):
    assert_verdict(check_live, "pass", 'Click "Build report" => "Report ready" appears')


def assert_verdict(check, verdict, steps):
    results = check(steps)
    told = " / ".join(each.evidence for result in results for each in result.findings)
    assert [each.verdict for each in results] == ["pass"] * steps.count(" // ") + [verdict], told
    assert verdict == "pass" or (results[-1].screenshot and told.strip(" /"))
    # Where there is no dialog at all, there is no strange one either.
    if verdict == "pass" and not re.search(r"\b([Nn]o|not)\b", results[-1].step.expectation):
        assert not passed_with_a_strange_word(sealed(results[-1].step.expectation), check.tester)


def passed_with_a_strange_word(expectation, tester):
    """No word may be dropped, wherever it stands."""
    words, scene = expectation.split(), Scene(tester.trail, tester.trail.view)
    spoilt = [" ".join([*words[:at], "zorply", *words[at:]]) for at in range(len(words) + 1)]
    return [as_written(each) for each in spoilt if judge(each, scene).verdict == "pass"]


def test_any_words_get_a_verdict(check):
    check('Go to Profile // Type "Ada" in First name // Go to Orders // Click "More Actions"')
    trail = check.tester.trail
    words = sorted({word for _, steps in CASES for word in sealed(steps).split()})

    @seeded(400)
    @given(st.lists(st.sampled_from(words) | st.text(max_size=3).map(sealed), max_size=9))
    def prove(chosen):
        text = " ".join(chosen)
        assert judge(text, Scene(trail, trail.view)).evidence
        for order in orders_in(as_written(text)):
            assert entries(order)
            ground(order.rest, trail.view, anything, trail.focus)

    prove()


def test_a_search_for_a_missing_control_writes_nothing(check, serve):
    page = """<button aria-haspopup="true" onclick="fetch('/a', {method: 'POST'})">More</button>
        <button aria-expanded="false" onclick="fetch('/remove')">Delete all</button>"""
    site = serve({"*": page})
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


def test_a_slow_answer_is_waited_for_before_an_absence_is_judged(check_live, serve):
    late = "fetch('/slow?ms=1500').then(() => document.body.append('Out of ' + 'stock'))"
    site = serve({"/": f'<button onclick="{late}">Buy</button>'})
    (result,) = check_live('Click Buy => "Out of stock" is not shown', site.url)
    assert result.verdict == "fail"
