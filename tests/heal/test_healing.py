"""Healing on the club's site. The site's own data says whether a healed route does the same."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from tests.heal.club import Club

ADD = """Given I am on "/"
When I follow "Members"
And I follow "New member"
And I fill in "Name" with "Dee"
And I fill in "Phone" with "555 0100"
And I fill in "Team" with "Red"
And I press "Save"
Then I see "Member added"
And I see a row with "Dee"
"""
REMOVE = """Given I am on "/members"
When I press "Remove" in the row "Bob"
Then I see "Member removed"
"""
SEND = """Given I am on "/letters"
When I fill in "Text" with "Hello"
And I press "Send"
And I press "Confirm"
Then I see "Hello"
"""
DEE = {"name": "Dee", "phone": "555 0100", "team": "Red"}


@pytest.fixture
def heal(serve, recorded, tmp_path, monkeypatch):
    monkeypatch.setattr(recorded, "timeout", 1)

    def run(text, changes, name="Test", budget=150, **settings):
        club = serve(changes.split(), kind=Club)
        path = tmp_path / "club.feature"
        text = text if text.startswith("Feature") else f"Feature: Club\nScenario: {name}\n{text}"
        path.write_text(text)
        stage = HealingSite(Session(recorded), Site("web", club.url), budget, **settings)
        healing = FileHealing(stage, PastRepairs(), *read_features([path]))
        club.results = [healing.results[number] for number in healing]
        club.statuses = [each.status for each in club.results]
        club.text, club.before = healing.file.text, text
        old, new = text.splitlines(), club.text.splitlines()
        club.added = [line.strip().partition(" I ")[2] for line in new if line not in old]
        club.removed = [line for line in old if line not in new]
        return club

    return run


@pytest.mark.parametrize(
    ("changes", "added", "removed"),
    [
        (
            "synonyms",
            [
                'follow "Roster"',
                'follow "Enlist"',
                'fill in "Full name" with "Dee"',
                'fill in "Mobile" with "555 0100"',
                'press "Make it so"',
            ],
            5,
        ),
        ("link_to_button accordion", ['press "New member"', 'press "Reach"'], 1),
        ("stay accordion", ['press "Reach"'], 0),
        ("other_page", ['follow "Tools"'], 1),
        ("interstitial", ['press "Got it"'], 0),
        ("required", ['fill in "Locker" with "42"'], 0),
        ("required unmarked", ['fill in "Locker" with "42"'], 0),
        ("terms", ['check "I accept the rules"'], 0),
        ("wizard", ['press "Next"'], 0),
        (
            "twins",
            [
                'fill in "Name" in the section "New member" with "Dee"',
                'press "Save" in the section "New member"',
            ],
            2,
        ),
    ],
)
def test_a_redesign_is_healed_with_the_fewest_changes(heal, changes, added, removed):
    club = heal(ADD, changes, data={"Locker": "42"})
    assert (club.statuses, club.added, len(club.removed)) == (["healed"], added, removed)
    assert list(club.members.values())[3:] == [DEE]


@pytest.mark.parametrize(
    "changes", ["synonyms twins select required", "wizard select interstitial other_page accordion"]
)
def test_many_changes_at_once(heal, changes):
    club = heal(ADD, changes, budget=400)
    assert club.statuses == ["healed"], club.results
    assert list(club.members.values())[3:] == [DEE]


@pytest.mark.parametrize(
    ("changes", "added"),
    [
        ("icons", ['press "Delete" in the row "Bob"']),
        ("row_menu confirm_page", ['press "More" in the row "Bob"', 'press "Yes, I am sure"']),
        ("on_own_page", ['follow "Bob"', 'press "Remove"']),
        ("moved_address", ['am on "/people"']),
    ],
)
def test_a_deed_that_works_once_is_done_to_the_same_record(heal, changes, added):
    club = heal(REMOVE, changes)
    assert (club.statuses, club.added) == (["healed"], added)
    assert list(club.members) == ["ada", "cy"]


def test_a_step_that_is_no_longer_asked_for_is_dropped(heal):
    club = heal(SEND, "no_review")
    assert (club.added, club.removed) == ([], ['And I press "Confirm"'])
    assert club.sent == ["Hello", "Hello"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("dead spare", "does nothing"),
        ("disabled spare", "is disabled"),
        ("covered spare", "is covered"),
        ("throws spare", "nothing is not defined"),
        ("crash synonyms", "answered 500"),
        ("refuses spare", "could not be done"),
        ("forgets accordion", 'expected a row with "Dee"'),
        ("no_phone", '"Phone"'),
    ],
)
def test_a_regression_is_reported_even_if_another_route_works(heal, changes, cause):
    club = heal(ADD, changes)
    assert club.statuses == ["regression"]
    assert cause in club.results[0].cause
    assert club.text == club.before
    assert len(club.members) == 3


def test_a_draft_is_not_sent_and_old_data_is_no_outcome(heal):
    club = heal(SEND, "no_send", budget=40)
    assert (club.statuses, club.sent, club.drafts) == (["regression"], ["Hello"], [])


@pytest.mark.parametrize(
    "step", ['I press "Remove" in the row "Eve"', 'I follow "Eve"\nAnd I press "Remove"']
)
def test_no_other_record_stands_in_for_one_that_is_gone(heal, step):
    text = f'Given I am on "/members"\nWhen {step}\nThen I see "Member removed"'
    club = heal(text, "", budget=40)
    assert (club.statuses, len(club.members)) == (["regression"], 3)


def test_exploring_leaves_harmful_controls_alone(heal):
    text = (
        'Given I am on "/members"\nWhen I press "Promote" in the row "Bob"\nThen I see "Member r"'
    )
    club = heal(text, "icons", budget=40)
    assert (club.statuses, club.methods()) == (["regression"], {"GET"})


def test_a_background_a_table_and_an_outline_are_healed_once(heal):
    text = """Feature: Club
  Background:
    Given I am on "/"
    And I follow "Members"

  Scenario Outline: Add <who>
    When I follow "New member"
    And I fill in:
      | Name  | <who>   |
      | Phone | <phone> |
    And I press "Save"
    Then I see a row with "<who>" and "<phone>"

    Examples:
      | who | phone |
      | Dee | 111   |
      | Eve | 222   |

  Scenario: Add another
    When I follow "New member"
    And I fill in "Name" with "Fay"
    And I press "Save"
    Then I see "Member added"
"""
    club = heal(text, "synonyms")
    expected = text.replace('"Members', '"Roster').replace("New member", "Enlist")
    expected = expected.replace("| Name  |", "| Full name |").replace("| Phone |", "| Mobile |")
    assert club.text == expected.replace("Save", "Make it so").replace('"Name', '"Full name')
    assert club.statuses == ["healed"] * 3
    assert [each["name"] for each in club.members.values()][3:] == ["Dee", "Eve", "Fay"]


def test_a_repair_is_tried_first_in_later_scenarios(heal):
    club = heal(f"Feature: Club\nScenario: One\n{ADD}Scenario: Two\n{ADD}", "other_page required")
    first, second = club.results
    assert (first.changes, club.statuses) == (second.changes, ["healed"] * 2)
    assert second.actions < first.actions


@pytest.mark.parametrize(
    ("name", "then", "member"),
    [
        ('Add a member named "Dee"', 'I see "Member added"', {"name": "Dee"}),
        ("A clerk adds a member", 'I see a row with "Dee"', {"name": "Dee"}),
    ],
)
def test_a_missing_when_is_found(heal, name, then, member):
    club = heal(f'Given I am on "/"\nThen {then}\n', "", name, budget=300)
    assert club.statuses == ["completed"], club.results
    assert club.text.splitlines()[3:-1] == [
        'When I follow "Members"',
        'And I follow "New member"',
        'And I fill in "Name" with "Dee"',
        'And I press "Save"',
    ]
    assert list(club.members.values())[-1] == member


def test_the_when_of_a_deed_that_works_once_is_found(heal):
    club = heal('Given I am on "/"\nThen I see "Member removed"\n', "", "Remove the member Bob")
    assert (club.statuses, list(club.members)) == (["completed"], ["ada", "cy"])


def test_an_outcome_that_cannot_be_reached_gets_no_when(heal):
    club = heal('Given I am on "/tools"\nThen I see "Export done"\n', "", "Export", budget=20)
    assert (club.statuses, club.text) == (["regression"], club.before)


def test_a_guess_that_would_do_another_deed_is_not_sent(heal):
    club = heal(REMOVE, "no_remove", budget=30)
    assert club.statuses == ["regression"]
    assert "Salute" in club.results[0].cause
    assert "/members/bob/salute" not in club.paths()


def test_a_failed_outcome_is_not_tried_again_for_an_unlike_form_on_the_page(heal):
    club = heal(ADD, "forgets synonyms side_form", budget=80)
    assert club.statuses == ["regression"]
    assert sum(each.method == "POST" for each in club.asked) == 1


def test_the_when_is_found_for_a_name_that_states_the_outcome(heal):
    text = 'Given I am on "/members"\nThen I see "Member added"\nAnd I see a row with "Dee"'
    club = heal(text, "another", name="A new member is listed")
    assert (club.statuses, club.added[-1]) == (["completed"], 'press "Save"')
    assert [each["name"] for each in club.members.values()][3:] == ["Dee"]
