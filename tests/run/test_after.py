"""`--after`: a run that begins where a scenario ends."""

import pytest

from rlbdd.bdd.references import scenario_at
from rlbdd.core.errors import UsageError
from tests.commands import behave, read_json, rlbdd
from tests.office import Office
from tests.run.test_keeping import explore, feature, fetching
from tests.servers import Answer
from tests.shop import USER

CONTACT = """Feature: Contacts
  Scenario: Add a contact
    Given I am on "/contacts"
    When I follow "New contact"
    And I fill in "Name" with "{name}"
    And I press "Save"
    Then I see "Contact saved"
"""
SEVERAL = """Feature: Ways
  Background:
    Given I am on "/"

  Scenario: Pay: the first
    When I follow "Invoices"

  Scenario Outline: Open <Place>
    When I follow "<Place>"
    Examples:
      | Place    |
      | Contacts |
      | Settings |
"""


@pytest.fixture
def office(serve):
    return serve(kind=Office)


def after(folder, text=CONTACT, name="Carol Diaz {unique}"):
    (folder / "set_up.feature").write_text(text.replace("{name}", name), encoding="utf-8")
    return "--after", "set_up.feature"


def replayed(folder, site):
    return rlbdd(folder, "replay", "out", "--url", site.url, "--timeout", 1).status


@pytest.mark.parametrize(
    ("which", "name"),
    [
        ("5", "Pay: the first"),
        ("6", "Pay: the first"),
        ("pay: the FIRST", "Pay: the first"),
        ("13", "Open Settings"),
        ("Open Contacts", "Open Contacts"),
    ],
)
def test_a_scenario_is_named_by_a_line_or_its_name(which, name, tmp_path):
    (path := tmp_path / "a:b.feature").write_text(SEVERAL)
    for place in (path, tmp_path):
        found = scenario_at(f"{place}:{which}")
        assert (found.scenario.name, len(found.steps)) == (name, 2)


@pytest.mark.parametrize(
    ("ending", "complaint"),
    [
        ("", r"names 3 scenarios: give one of .*:5 \(Pay: the first\), .*:12 \(Open Contacts\)"),
        (":8", "names 2 scenarios"),
        (":3", "names no scenario"),
        (":Open", "names no scenario"),
        ("s:5", "There is no"),
    ],
)
def test_an_unclear_name_is_refused_with_the_choices(ending, complaint, tmp_path):
    (path := tmp_path / "ways.feature").write_text(SEVERAL)
    with pytest.raises(UsageError, match=complaint):
        scenario_at(f"{path}{ending}")


@pytest.mark.browser
def test_each_replay_deletes_the_record_of_its_own_set_up(office, tmp_path):
    earlier, goal = office.data, 'Delete the contact "Carol Diaz {unique}"'
    done = explore(tmp_path, office, *after(tmp_path), "--goal", goal)
    assert done.status == 0, done.out + done.err
    assert (office.writes.count("/contacts"), office.data) == (3, earlier)
    background, _, scenario = feature(tmp_path).partition("  Scenario:")
    assert 'And I fill in "Name" with "Carol Diaz {unique}"' in background
    assert 'When I press "Delete" in the row "Carol Diaz {unique}"' in scenario
    assert "@once" not in background
    assert any("Carol Diaz" in each["text"] for each in read_json(tmp_path / "out")["changes"])
    assert replayed(tmp_path, office) == 0
    assert office.data == earlier


@pytest.mark.browser
@pytest.mark.extended
def test_a_record_with_a_fixed_name_is_made_once_for_a_whole_suite(office, tmp_path):
    goals = (f"Change the {it} of the contact Carol Diaz to 555 0142" for it in ("fax", "phone"))
    (tmp_path / "goals.txt").write_text("\n".join(goals))
    done = explore(tmp_path, office, *after(tmp_path, name="Carol Diaz"), "--goals", "goals.txt")
    assert done.status == 0, done.out + done.err
    assert office.writes.count("/contacts") == 1
    assert office.contacts[4] == {"Name": "Carol Diaz", "Phone": "555 0142", "Fax": "555 0142"}
    for path in (tmp_path / "out" / "features").glob("*.feature"):
        assert "@once" in path.read_text()
        office.reset()
        assert rlbdd(tmp_path, "replay", path, "--url", office.url).status == 0


@pytest.mark.browser
@pytest.mark.extended
@pytest.mark.parametrize("flag", ["--reset", "--disposable"])
def test_a_site_that_is_set_free_gives_a_scenario_that_runs_alone(flag, office, tmp_path):
    flags = (flag, fetching(f"{office.url}/reset")) if flag == "--reset" else (flag,)
    goal = 'Change the phone of the contact "Carol Diaz {unique}" to 555 0142'
    done = explore(tmp_path, office, *after(tmp_path), *flags, "--goal", goal)
    assert done.status == 0, done.out + done.err
    assert flag == "--reset" or office.writes.count("/contacts") <= 6
    assert not {"@once", "@unverified"} & set(feature(tmp_path).split())
    office.reset()
    assert behave(tmp_path / "out", office.url).status == 0
    assert office.contacts[4]["Phone"] == "555 0142"


@pytest.mark.browser
@pytest.mark.extended
def test_a_hunt_may_alter_what_the_set_up_made_and_makes_it_seldom(office, tmp_path):
    earlier = [dict(each) for each in office.contacts.values()]
    text = CONTACT + '    When I follow "Edit" in the row "{name}"'
    done = explore(tmp_path, office, *after(tmp_path, text), "writes=1", "defects.audit=false")
    assert done.status == 0, done.err
    made = [it for it in office.asked if it.path == "/contacts" and "Carol" in it.body]
    assert 1 <= len(made) <= 3
    assert "/contacts/4" in office.writes
    assert [office.contacts[at] for at in (1, 2, 3)] == earlier
    office.reset()
    assert replayed(tmp_path, office) == 0


@pytest.mark.browser
@pytest.mark.extended
def test_it_signs_in_as_the_set_up_does_and_keeps_its_session(shop, tmp_path):
    text = f"""Feature: Shop
      Scenario: Fill the basket
        Given I am signed in as "{USER}"
        When I follow "Products"
        And I press "Add to basket" in the row "Teapot"
    """
    goal = ("--goal", "Place the order", "--until", "Your order has been placed")
    done = explore(tmp_path, shop, *after(tmp_path, text), *goal)
    assert done.status == 0, done.out + done.err
    assert feature(tmp_path).count("I am signed in as") == 1
    assert feature(tmp_path).count("Add to basket") == 1
    assert replayed(tmp_path, shop) == 0


@pytest.mark.browser
@pytest.mark.extended
def test_a_page_that_only_answers_a_form_is_left(serve, tmp_path):
    form = "<h1>New note</h1><form method=post action=/notes><input aria-label=Title name=t>"
    form += "<button>Create</button></form><button onclick=done()>Finish</button>"
    answer = "<h1>Note</h1><p role=status>Note created</p>"
    site = serve({"/": form, "/notes": lambda it: answer if it.body else Answer("No", 405)})
    text = """Feature: Notes
      Scenario: Add
        When I fill in "Title" with "Shopping {unique}"
        And I press "Create"
    """
    done = explore(tmp_path, site, *after(tmp_path, text), "--goal", "Finish", "--until", "Done!")
    assert (done.status, "the run begins at /." in done.err) == (0, True), done.out + done.err
    assert 'Given I am on "/"' in feature(tmp_path).partition("  Scenario:")[2]
    assert sum(each.method == "POST" for each in site.asked) <= 3


@pytest.mark.browser
@pytest.mark.parametrize(
    ("flags", "step"),
    [((), '5, `And I fill in "Nome"'), (("--read-only",), '6, `And I press "Save"`: it writes')],
)
def test_a_set_up_that_fails_is_named_by_its_step(flags, step, office, tmp_path):
    text = CONTACT if flags else CONTACT.replace('"Name"', '"Nome"')
    done = explore(tmp_path, office, *after(tmp_path, text), *flags, "browser.timeout=1")
    assert (done.status, office.writes) == (2, [])
    assert f"The set-up failed at set_up.feature:{step}" in done.err
