"""A field that is renamed, or has become another kind of picker."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from tests.browser.test_pickers import pages

CHOICE = 'I choose "{}" from "{}"\nAnd I press "Create"'
TWO_DAYS = 'I fill in "Arrival" with "2031-04-28"\nAnd I fill in "Departure" with "2031-05-03"'


@pytest.mark.extended
@pytest.mark.parametrize(
    ("page", "old", "new"),
    [
        ("lookup_dialog", CHOICE.format("Acme", "Customer"), 'I choose "Acme" from "Client"'),
        ("long_select", CHOICE.format("Town4999", "Town"), 'I choose "Town4999" from "City"'),
        (
            "no_roles",
            'I fill in "Importance" with "Urgent"\nAnd I press "Create"',
            'I choose "Urgent" from "Priority"',
        ),
        (
            "range",
            f'{TWO_DAYS}\nAnd I press "Book"',
            'I fill in "Dates" with "2031-04-28 to 2031-05-03"',
        ),
        (
            "two_days",
            'I fill in "Period" with "2030-02-01 to 2030-03-02"\nAnd I press "Request"',
            'I fill in "First" with "2030-02-01 to 2030-03-02"',
        ),
        (
            "required_day",
            'I fill in "Name" with "Tam"\nAnd I press "Book"',
            'I fill in "Day" with "{earliest+7}"',
        ),
    ],
    ids=lambda value: "" if " " in value else value,
)
def test_the_step_moves_to_the_new_picker(page, old, new, chrome, serve, tmp_path, monkeypatch):
    monkeypatch.setattr(chrome, "timeout", 0.5)
    path = tmp_path / "a.feature"
    path.write_text(
        f'Feature: A\nScenario: B\nGiven I am on "/{page}.html"\nWhen {old}\nThen I see "Done!"'
    )
    stage = HealingSite(Session(chrome), Site("web", serve(pages()).url), 100)
    list(healing := FileHealing(stage, PastRepairs(), *read_features([path])))
    (result,) = healing.results.values()
    assert new in [each.new for each in result.changes], result.cause
