"""Which steps of a written route an explorer is offered."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from experiments.apps import offered, proofs
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.forms import Entry
from rlbdd.training.hindsight.offers import Match, matches
from tests.pages import button, changed, click, combobox, enter, link, named, page, textbox

SHELF = Path(__file__).with_name("shelf")


def entering(shown, name, text, kind="fill"):
    field = named(shown, name)
    return Candidate("form", field, (Entry(kind, field, text),))


def matched(route, *candidates):
    return [match for match, _ in matches(route, candidates)]


def test_a_field_with_another_text_is_offered_only_as_a_control():
    form = page(textbox("Price"), textbox("Cost"))
    route = [enter(form, "Price", "14.50")]
    assert matched(route, [entering(form, "Price", "14.5")]) == [Match.VALUE]
    assert matched(route, [entering(form, "Price", "15")]) == [Match.CONTROL]
    assert matched(route, [entering(form, "Cost", "14.50")]) == [Match.NONE]


def test_a_link_to_the_same_address_will_do_but_not_a_twin_button():
    shown = page(link("Acme", "/1"), link("View", "/1"), button("Edit"), button("Send"))
    others = [Candidate("click", named(shown, name)) for name in ("Send", "View")]
    assert matches([click(shown, "Acme")], [others]) == [(Match.VALUE, 1)]
    assert matched([click(shown, "Edit")], others) == [Match.NONE]


def test_one_choice_stands_for_opening_a_list_and_clicking_in_it():
    closed = page(combobox("Zone"))
    opened = changed(page(combobox("Zone"), button("Nordics")), "Nordics", role="option")
    route = [click(closed, "Zone", opened), click(opened, "Nordics")]
    right, wrong = ([entering(closed, "Zone", it, "choose")] for it in ("Nordics", "Asia"))
    assert matched(route, right, []) == [Match.VALUE, Match.VALUE]
    assert matched(route, wrong, []) == [Match.CONTROL, Match.NONE]


def test_finding_a_record_stands_for_turning_pages_but_not_for_leaving_the_list():
    first, second = page(button("2"), link("Help", "/help")), page(link("Acme", "/1"))
    finding = [Candidate("find", text="Acme")]
    route = [click(first, "2", second), click(second, "Acme")]
    assert matched(route, finding, []) == [Match.VALUE, Match.NONE]
    route[0] = click(first, "Help", page(path="/help"))
    assert matched(route, finding, []) == [Match.NONE, Match.NONE]


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """The options for a site with a task that is offered, one that is barred and one that fails."""
    site = yaml.safe_load((SHELF / "site/shelf.yaml").read_text())
    site["_target_"] = "tests.sites.shelf.shelf.Shelf"
    site["tasks"]["discard"]["goal"] = 'Nobody wants the book "Dune"'
    site["tasks"]["correct"]["route"] = 'When I follow "Secret"\nAnd I press "Save"'
    (tmp_path / "site").mkdir()
    (tmp_path / "site/shelf.yaml").write_text(yaml.safe_dump(site))
    monkeypatch.setattr(offered, "_PATIENCE", 0)
    monkeypatch.setattr("rlbdd.maze.env._WRITTEN_STEP_PATIENCE", 0)
    return ["shelf", "--config-dir", str(tmp_path), "--out", str(tmp_path)]


def rows_in(folder):
    return list(csv.DictReader((folder / "shelf.csv").read_text().splitlines()))


@pytest.mark.browser
def test_each_step_gets_a_row_and_the_routes_are_totalled(shelf, tmp_path, capsys):
    offered.main(shelf)
    rows = [(it["task"], it["value"], it["why"][:11], it["verdict"]) for it in rows_in(tmp_path)]
    assert rows[:4] == [("add", "1", "", "")] * 3 + [("add", "1", "", "goal")]
    assert [why for _, _, why, _ in rows[4:]] == ['failed: "Se', "not reached", *["guarded"] * 2]
    assert "Every control is offered: 1 of 3 routes (33%), 4 of 8 steps" in capsys.readouterr().out


@pytest.mark.browser
def test_of_a_sealed_site_only_totals_are_told_and_kept(shelf, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(offered, "is_sealed", lambda site: True)
    offered.main(shelf)
    (totals,) = rows_in(tmp_path)
    assert (totals["routes_control"], totals["routes_failed"]) == ("1", "1")
    (tmp_path / "site/shelf.yaml").write_text("tasks: {Secret: {route: x, goal: []}}")
    with pytest.raises(SystemExit):
        offered.main(shelf)
    told = "".join([*capsys.readouterr(), (tmp_path / "shelf.csv").read_text()])
    assert "1 of 3 routes" in told
    assert not any(each in told for each in ("Secret", "Dune", "discard"))


def test_it_does_not_import_jax():
    code = "import sys, experiments.apps.offered; sys.exit('jax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=SHELF.parents[2]).returncode == 0


@pytest.mark.browser
def test_a_scenario_fails_when_its_value_is_altered(shelf, capsys):
    proofs.main([*shelf[:3], "--task", "add"])
    assert "with a value: 1\nof those, failing on every fault: 1" in capsys.readouterr().out
