from base64 import b64decode

from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.feature import Scenario, lines_of
from rlbdd.bdd.phrases import Check, Visit, read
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
