"""From a hunt to a suite, with the command that the hunt prints."""

import copy
import re
import shlex
from unittest.mock import patch

import pytest

from rlbdd.bdd.stored import restored_trail, stored_trail
from rlbdd.maze.known_routes import route_for
from rlbdd.suite.goals import read_goals
from rlbdd.suite.proposals.command import suite_arguments
from tests.commands import read_json, rlbdd
from tests.office import Office
from tests.servers import redirect

QUICK = "mlflow.enabled=false", "agent=heuristic", "writes=0", "defects.audit=false"
GOALS = "hunt/proposed/goals.txt"


@pytest.fixture(scope="module")
def hunted(tmp_path_factory):
    site, folder = Office(), tmp_path_factory.mktemp("proposals")
    done = rlbdd(folder, "explore", site.url, *QUICK, "--budget", 50, "--out", "hunt")
    command = shlex.split(re.search(r"^Suite +rlbdd (.*)", done.out, re.MULTILINE)[1])
    yield site, folder, command, {it.tags: it.task["goal"] for it in read_goals(folder / GOALS, ())}
    site.stop()


def suite_of(hunted, text):
    """Gives each goal's summary, and each one's feature."""
    _, folder, command, _ = hunted
    (folder / GOALS).write_text(text)
    done, out = rlbdd(folder, *command), folder / "hunt/suite"
    assert done.status == 0, done.out
    goals = read_json(out, "suite")["goals"]
    features = [(out / f"features/{each['name']}.feature").read_text() for each in goals]
    return [read_json(out / "goals" / each["name"]) for each in goals], features


@pytest.mark.browser
def test_a_hunt_proposes_deeds_on_records_of_their_own_and_none_on_the_sites(hunted):
    goals = {tags: re.sub(r'"[^"]*"', "X", goal) for tags, goal in hunted[3].items()}
    assert goals["contacts", "create"] == "Create a contact named X with phone X"
    assert goals["contacts", "change"] == "Create a contact named X, then change its phone to X"
    assert goals["contacts", "delete"] == "Create a contact named X, then delete it"
    assert goals["transfers", "create"] == "Create a transfer with amount X"
    assert goals["invoices", "find"] == "Open the invoices page"
    assert {deed for section, deed in goals if section in ("invoices", "settings")} == {"find"}


@pytest.mark.browser
def test_its_command_makes_named_and_tagged_scenarios_that_pass_again_with_no_search(hunted):
    site, folder, _, goals = hunted
    earlier = copy.deepcopy(site.contacts)
    change = re.sub(r'to "[^"]*"', 'to "555 0199"', goals["contacts", "change"])
    sentences = {"delete": goals["contacts", "delete"], "change": change}
    runs, features = suite_of(hunted, "".join(f"@{a}\n{b}\n" for a, b in sentences.items()))
    assert [each["episodes"] for each in runs] == [1, 1]
    for (tag, sentence), text in zip(sentences.items(), features, strict=True):
        assert f"  @{tag}\n  Scenario: {sentence}\n" in text
        assert "@once" not in text and "@unverified" not in text
        assert not re.search(r"\d{8}|/contacts/\d", text)  # no trace of one run's own record
    assert {at: site.contacts[at] for at in earlier} == earlier
    assert {it["Phone"] for at, it in site.contacts.items() if at not in earlier} == {"555 0199"}
    replay = "replay", "hunt/suite/features", "--url", site.url, "--timeout", 1
    site.reset()
    assert rlbdd(folder, *replay).status == 0
    saving = site._post_contacts
    with patch.object(site, "_post_contacts", lambda *sent: "" if sent[1] else saving(*sent)):
        assert rlbdd(folder, *replay, "--tags", "@delete").status == 1


@pytest.mark.browser
def test_a_reworded_goal_is_led_by_the_hunts_pages(hunted):
    (run,), _ = suite_of(hunted, 'Add a transfer of 40 from "Holiday" to "Savings"')
    assert hunted[0].transfers[-1] == ["Holiday", "Savings", "40"]
    assert run["episodes"] == 2  # one with its write held, and one that does the deed


@pytest.mark.browser
@pytest.mark.extended
def test_the_agent_goes_on_where_a_route_no_longer_fits_the_site(hunted, monkeypatch):
    site, _, _, goals = hunted
    drawn = site._get_contacts

    def redrawn(number):
        heading, body = drawn(number)
        return heading, body.replace("New contact", "Add a contact")

    monkeypatch.setattr(site, "_get_contacts", redrawn)
    _, (feature,) = suite_of(hunted, goals["contacts", "create"])
    assert 'I follow "Add a contact"' in feature


@pytest.mark.browser
@pytest.mark.extended
def test_a_route_goes_back_to_a_list_that_no_link_leads_to(hunted):
    site, _, _, goals = hunted
    answering = site.answer

    def with_a_bare_page_after_saving(asked):
        answer = answering(asked)
        if (asked.method, asked.path) == ("POST", "/contacts"):
            return redirect("/settings?bare=1")
        return answer.replace('href="/contacts"', 'href="/"') if "bare" in asked.query else answer

    with patch.object(site, "answer", with_a_bare_page_after_saving):
        (run,), (feature,) = suite_of(
            hunted, goals["contacts", "delete"].replace('named "', 'named "Old ')
        )
    assert run["episodes"] == 1
    assert feature.count("I go back") == 2


def test_a_route_follows_its_sentences_quoted_texts_and_serves_no_other_sentence():
    def steps(name, size):
        name = f'"{name} {{unique}}"'
        return [
            "/",
            f'I fill in "Name" with {name}',
            f'I fill in "Size" with "{size}"',
            f"I follow {name}",
        ]

    known = {'Add a room "Big Hall" of size "12"': restored_trail(steps("Big Hall", 12))}
    edited = route_for("Add a room “Red Barn” of size “30”", known)
    assert stored_trail(edited) == steps("Red Barn", 30)
    assert route_for('Add a desk "Big Hall" of size "12"', known) is None


@pytest.mark.parametrize(
    ("hunt", "suite"),
    [
        (
            "explore URL --user ann --out=o --audit budget=9 --data budget=5 --avoid Pay seed=2",
            "explore URL --user ann --data budget=5 --avoid Pay seed=2 "
            "--goals 'a b' --first routes=1",
        ),
        (
            "run site=shop task=none reward=[curiosity,defects] defects.share=0 --config-dir mine",
            "run site=shop \"goals='a b'\" first=true routes=1 --config-dir mine",
        ),
    ],
)
def test_the_command_keeps_the_hunts_access_and_guards_and_drops_its_hunting(hunt, suite):
    assert suite_arguments(hunt.split(), {"goals": "a b"}) == shlex.split(suite)
