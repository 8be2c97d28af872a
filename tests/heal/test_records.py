"""No repair goes to a record whose name only holds the scenario's."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.meaning import is_headed, lengthens
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from tests.servers import redirect

PAUSE = "<form method=post action=/pause><button name=who value='{0}'>{1}</button></form>"
LISTS = {
    "row": (
        'I press "Pause" in the row "Acme"',
        "<li><p>{0}</p>" + PAUSE.format("{0}", "Pause now"),
    ),
    "page": ('I press "Pause" in the row "Acme"', "<li><a href='/c/{1}'>{0}</a>"),
    "link": ('I follow "Acme"\nAnd I press "Pause"', "<li><a href='/c/{1}'>{0}</a>"),
    "top": ('I follow "Acme"\nAnd I press "Pause"', "<li><a href='/c{1}'>{0}</a>"),
    "boxes": ('I follow "Acme"\nAnd I press "Pause"', "<div><a href='/c{1}'>{0}</a></div>"),
    "button": ('I press "Pause Acme"', PAUSE.format("{0}", "Pause {0}")),
}


@pytest.fixture
def paused(serve, recorded, tmp_path, monkeypatch):
    monkeypatch.setattr(recorded, "timeout", 0.5)

    def heal(shape, names):
        steps, item = LISTS[shape]
        writes = []
        pages = {
            "/": "<ul>" + "".join(item.format(name, at) for at, name in enumerate(names)),
            "/pause": lambda asked: writes.append(asked.form["who"]) or redirect("/done"),
            "/done": "<p role=status>Account paused</p><a href=/>Back</a>",
            **{
                f"{folder}{at}": f"<h1>Client {name}</h1>{PAUSE.format(name, 'Pause')}"
                for at, name in enumerate(names)
                for folder in ("/c/", "/c")
            },
        }
        path = tmp_path / "a.feature"
        path.write_text(
            f'Feature: A\nScenario: Pause\nGiven I am on "/"\nWhen {steps}\n'
            'Then I see "Account paused"\n'
        )
        stage = HealingSite(Session(recorded), Site("web", serve(pages).url), 40)
        list(FileHealing(stage, PastRepairs(), *read_features([path])))
        return writes

    return heal


@pytest.mark.parametrize("shape", [each for each in LISTS if each != "boxes"])
def test_when_the_record_is_gone_nothing_is_written(paused, shape):
    assert paused(shape, ["Acme Holdings", "Acme (2)", "Acme, Inc.", "Acme-Labs"]) == []


@pytest.mark.parametrize(("shape", "names"), [("top", ["Lyra"]), ("boxes", ["Lyra", "Vega"])])
def test_another_record_is_no_guess_for_one_that_is_gone(paused, shape, names):
    assert paused(shape, names) == []


@pytest.mark.parametrize("shape", ["row", "page"])
def test_the_record_is_found_among_longer_names(paused, shape):
    assert set(paused(shape, ["Acme Holdings", "Acme"])) == {"Acme"}


def test_a_label_may_grow_and_a_name_may_not():
    grown = [("Save", "Save Changes"), ("Remind", "Remind now"), ("Acme", "View Acme")]
    others = [("Acme", "Acme Store"), ("York", "New York"), ("ann", "ann lee"), ("Ann", "Anna")]
    assert [lengthens(*each) for each in grown + others] == [False] * 3 + [True] * 4


def test_a_heading_is_about_the_record_that_it_names_whole():
    headings = [
        "Edit Ann Lee",
        "Contacts / Ann Lee",
        "Ann Lee-Smith",
        "Mary Ann Lee",
        "Ann Lee (2)",
    ]
    assert [is_headed(each, "Ann Lee") for each in headings] == [True, True, False, False, False]
