from base64 import b64decode

from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.feature import Scenario, lines_of
from rlbdd.bdd.phrases import Check, Visit, read
from rlbdd.run.report.curve import learning_curve
from rlbdd.run.report.page import pictured_steps
from rlbdd.run.scenarios.kept import KeptScenario
from rlbdd.run.scenarios.successes import Found
from tests.pages import seeded

PHRASES = [
    'I press "Save"',
    'I fill in "Name" with "Acme"',
    "I reload the page",
    'I see "Saved"',
    "nothing broke on the way",
]


@seeded(100)
@given(st.lists(st.sampled_from(PHRASES), max_size=8))
def test_the_report_has_the_steps_in_order_and_each_check_under_the_page_that_it_is_of(phrases):
    steps = (Visit("/"), *(step for each in phrases for step in read(each)))
    pages = [bytes([sum(not isinstance(it, Check) for it in steps[: n + 1])]) for n in range(9)]
    shown = pictured_steps(KeptScenario(Scenario("", steps), Found("/", ()), tuple(pages)))
    assert "\n".join(each["text"] for each in shown).splitlines() == lines_of(steps)
    pictures = [b64decode(each["screenshot"]) for each in shown]
    assert pictures == sorted(set(pictures))
    assert pictures[-1] == pages[-1]


@seeded(50)
@given(st.lists(st.tuples(st.floats(-5, 5), st.integers(1, 60), st.booleans()), max_size=12))
def test_there_is_a_learning_curve_from_the_second_success_on_and_it_stays_in_its_frame(episodes):
    rows, total = [], 0
    for reward, actions, success in episodes:
        total += actions
        rows.append({"reward": reward, "actions": actions, "success": success})
        rows[-1] |= {"total_actions": total, "states": len(rows)}
    charts = learning_curve(rows)
    assert bool(charts) == (len(rows) > 2 and sum(row["success"] for row in rows) > 1)
    for chart in charts:
        left, top, right, bottom = chart["edges"]
        line = [map(float, each.split(",")) for each in chart["line"].split()]
        assert len(line) == len(rows)
        for x, y, *_ in (*line, *chart["dots"]):
            assert left <= x <= right and top <= y <= bottom
