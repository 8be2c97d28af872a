"""What a run does to a site that it cannot reset, and what it says of that."""

import json
import sys

import pytest

from tests.commands import behave, read_json, rlbdd
from tests.office import Office
from tests.servers import Answer, redirect

pytestmark = pytest.mark.browser


@pytest.fixture
def office(serve):
    return serve(kind=Office)


def explore(folder, site, *flags):
    settings = ("agent=heuristic", "mlflow.enabled=false")
    return rlbdd(folder, "explore", site.url, "--out", "out", "--budget", 80, *flags, *settings)


def feature(folder):
    (path,) = (folder / "out" / "features").glob("*.feature")
    return path.read_text(encoding="utf-8")


def fetching(url):
    return f"{sys.executable} -c \"import urllib.request as u; u.urlopen('{url}')\""


@pytest.mark.parametrize(
    ("goal", "write", "proof"),
    [
        ('Delete the contact "Ann Lee"', "/contacts/3/x", 'I see no row with "Ann Lee"'),
        (
            "Mark the invoice for Acme as paid",
            "/invoices/2/pay",
            'I see a row with "Acme" and "Paid"',
        ),
    ],
)
def test_a_deed_that_works_once_is_done_once_and_proven(goal, write, proof, office, tmp_path):
    done = explore(tmp_path, office, "--goal", goal)
    assert (done.status, office.writes) == (0, [write])
    assert proof in feature(tmp_path).partition("I reload the page")[2]
    assert "@once" in feature(tmp_path)
    (change,) = read_json(tmp_path / "out")["changes"]
    assert change["text"] in done.out
    assert change["text"].rpartition("(")[2] in (tmp_path / "out" / "report.html").read_text()
    office.reset()
    assert behave(tmp_path / "out", office.url).status == 0


@pytest.mark.parametrize(
    "goal",
    [
        "Transfer 500 from Savings to Checking",
        "Change the fax of the contact Bob Ray to 555 0142",
        "Stop sending me the weekly digest",
    ],
)
def test_a_deed_is_done_thrice_at_most_and_its_scenario_needs_the_values(goal, office, tmp_path):
    assert explore(tmp_path, office, "--goal", goal).status == 0
    assert len(office.writes) <= 3
    assert len(set(office.writes)) == 1
    assert {tuple(each) for each in office.transfers} <= {("Savings", "Checking", "500")}
    assert "Not asserted" not in feature(tmp_path)
    office.reset()
    assert behave(tmp_path / "out", office.url).status == 0
    office.reset()
    office.faults.add("drops values")
    assert behave(tmp_path / "out", office.url).status == 1


def test_a_value_that_the_site_does_not_store_is_no_success(office, tmp_path):
    office.faults.add("drops values")
    done = explore(
        tmp_path, office, "--goal", "Change the phone of the contact Bob Ray to 555 0142"
    )
    assert done.status == 1
    assert 'after a reload, "Phone" = "555 0142" is not there' in done.out
    assert not list((tmp_path / "out" / "features").glob("*.feature"))
    assert "555 0142" in (tmp_path / "out" / "unsure" / "route.feature").read_text()


def test_a_record_that_is_not_there_leads_to_no_write(office, tmp_path):
    del office.contacts[3]
    done = explore(tmp_path, office, "--goal", 'Delete the contact "Ann Lee"', "--budget", 30)
    assert (done.status, office.writes) == (1, [])
    assert "It changed nothing." in done.out


def test_a_hunt_leaves_earlier_records_and_says_what_it_left(office, tmp_path):
    earlier = json.dumps([office.contacts, office.invoices, office.settings])
    done = explore(tmp_path, office, "writes=1")
    old = {at: office.contacts[at] for at in (1, 2, 3)}
    assert json.dumps([old, office.invoices, office.settings]) == earlier
    assert "/contacts" in office.writes
    assert any("Mark paid" in each for each in read_json(tmp_path / "out")["untried"])
    assert "Left untried" in done.out


@pytest.mark.parametrize("flag", ["--disposable", "--reset"])
def test_a_hunt_may_change_a_site_that_is_set_free(flag, office, tmp_path):
    flags = (flag, fetching(f"{office.url}/reset")) if flag == "--reset" else (flag,)
    explore(tmp_path, office, *flags, "--budget", 40, "writes=0", "defects.audit=false")
    assert any(each.startswith("/invoices/") for each in office.writes)
    assert not read_json(tmp_path / "out")["untried"]


def test_a_question_that_is_sent_by_post_passes(serve, tmp_path):
    loading = (
        "fetch('/api', {method: 'POST'}).then(it => it.text()).then(it => list.innerHTML = it)"
    )
    rows = "".join(
        f"<tr><td>{name}<td><form method=post action=/{at}><button>Archive</button></form>"
        for at, name in enumerate(("Acme", "Globex"))
    )
    pages = {
        "/": f'<nav><button onclick="{loading}">Clients</button></nav><table id=list></table>',
        "/api": Answer(rows, headers={"Content-Type": "text/plain"}),
        "*": "<p role=status>Client archived</p><a href=/>Home</a>",
    }
    site = serve(pages)
    assert explore(tmp_path, site, "--goal", "Archive the client Globex").status == 0
    assert [it.path for it in site.asked if it.method == "POST" and it.path != "/api"] == ["/1"]


def vague(serve):
    """Nothing on it says what its button does."""
    pressed = []
    pages = {
        "/": "<h1>Acme</h1><form method=post action=/x><button>OK</button></form>",
        "/x": lambda _: pressed.append(1) or redirect("/"),
        "/is-done": lambda _: Answer(status=200 if pressed else 404),
    }
    return serve(pages), pressed


def test_a_doubt_is_named_and_kept_apart(serve, tmp_path):
    site, pressed = vague(serve)
    done = explore(tmp_path, site, "--goal", "Archive the client Acme", "--budget", 10)
    assert (done.status, pressed) == (1, [])
    assert 'Could not confirm deed: "OK" may do something else' in done.out
    assert 'I press "OK"' in (tmp_path / "out" / "unsure" / "route.feature").read_text()


def test_the_users_command_has_the_last_word(serve, office, tmp_path):
    site, pressed = vague(serve)
    verify = ("--verify", fetching(f"{site.url}/is-done"))
    assert explore(tmp_path, site, "--goal", "Archive the client Acme", *verify).status == 0
    assert pressed == [1]
    goal = ("--goal", "Mark the invoice for Acme as paid", "--budget", 20)
    assert explore(tmp_path, office, *goal, "--verify", "false").status == 1
    assert read_json(tmp_path / "out")["false_successes"] == 1
    refused = explore(tmp_path, office, *goal, "--verify", "no-such-command")
    assert (refused.status, "--verify cannot be run" in refused.err) == (2, True)


def test_a_site_that_breaks_is_told_with_the_write_before(serve, tmp_path):
    def save(_):
        site.pages = {"*": Answer("Broken", 500)}
        return redirect("/")

    form = "<h1>New note</h1><form method=post action=/notes>"
    form += "<input aria-label=Title required><button>Create</button></form>"
    site = serve({"/": form, "/notes": save})
    done = explore(tmp_path, site, "episode.outage=0")
    assert "POST /notes" in done.out.partition("The site stopped working just after:")[2]
