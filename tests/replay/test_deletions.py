"""No replay that nobody asked for deletes a second record, or takes one with a longer name."""

from contextlib import suppress

import pytest

from rlbdd.bdd.feature import Scenario, read_route
from rlbdd.bdd.phrases import Visit
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.session import Session
from rlbdd.defects.panel import Panel
from rlbdd.run.hunt.confirm import Confirmer
from rlbdd.run.scenarios.kept import may_be_replayed
from rlbdd.run.scenarios.rehearsal import Rehearsal
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.sites import Site
from tests.exploring import explore, maze_of
from tests.servers import Answer, Server, redirect


class Tickets(Server):
    def __init__(self, pages=None):
        super().__init__(pages)
        self.gone = []
        self.reset()

    def reset(self):
        self.tickets = {"Ant": "Open", "Bee": "Open", "Cat": "Open", "Dog": "Open"}

    def answer(self, asked):
        if asked.method == "POST" and "new" in asked.form:
            self.tickets[asked.form["new"]] = "Draft"
        elif asked.method == "POST":
            self.gone.append(asked.form["name"])
            del self.tickets[asked.form["name"]]
        if asked.method == "POST":
            return redirect(f"{asked.path}?done")

        def button(name, label):
            return f"<form method=post><button name=name value={name}>{label}</button></form>"

        said = "<p role=status>Ticket deleted</p>" * bool(self.gone)
        if asked.path == "/next":
            name = next(iter(self.tickets))
            return f"{said}<h1>Ticket</h1><p>{name}</p>{button(name, 'Delete')}"
        label = "Kasta" if asked.path == "/sv" else "Delete"
        shown = list(self.tickets.items())[: 1 if asked.path == "/first" else None]
        rows = "".join(f"<tr><td>{name}<td>{it}<td>{button(name, label)}" for name, it in shown)
        new = "<form method=post><input name=new aria-label=Name><button>Add</button></form>"
        return f"{said}<table><tr><th>Name<th>Status<th>{rows}</table>{new * (asked.path == '/')}"


@pytest.fixture
def rehearsed(serve, recorded, monkeypatch):
    monkeypatch.setattr("rlbdd.run.scenarios.rehearsal._PATIENCE", 0)

    def rehearse(path, *route, resets=False):
        tickets, scenario = serve(kind=Tickets), None
        site = Site("tickets", tickets.url)
        site.resettable, site.reset = resets, tickets.reset
        draft = Scenario("Route", (Visit(path), *read_route(route)))
        with suppress(StepFailed):
            scenario, _ = Rehearsal(Session(recorded), site, None).completed(draft)
        return tickets.gone, scenario

    return rehearse


@pytest.mark.parametrize(
    ("path", "step", "record"),
    [
        ("/", 'I press the 2nd "Delete"', "Bee"),
        ("/sv", 'I press the 2nd "Kasta"', "Bee"),
        ("/first", 'I press "Delete" in the row "Open"', "Ant"),
        ("/next", 'I press "Delete"', "Ant"),
    ],
)
def test_a_rehearsal_deletes_one_record(rehearsed, path, step, record):
    assert rehearsed(path, step) == ([record], None)


def test_with_a_reset_it_is_the_same_record_each_time(rehearsed):
    gone, scenario = rehearsed("/", 'I press the 2nd "Delete"', resets=True)
    assert (set(gone), scenario.tags) == ({"Bee"}, ("once",))


def test_a_route_may_delete_what_it_has_made(rehearsed):
    making = ('I fill in "Name" with "Elk{unique}"', 'I press "Add"')
    gone, scenario = rehearsed("/", *making, 'I press "Delete" in the row "Draft"')
    assert scenario
    assert len(set(gone)) == 3
    assert all(each.startswith("Elk") for each in gone)


def test_shrinking_deletes_no_more_than_exploring_did(serve, recorded):
    tickets = serve(kind=Tickets)
    maze = maze_of(recorded, f"{tickets.url}/next", "Delete the ticket", "Ticket deleted")
    successes = explore(maze).successes
    kept = Finisher(maze, None, None, bool).scenarios(successes, 3)
    assert tickets.gone == ["Ant"]
    assert "another record" in kept[0].scenario.unverified
    assert not may_be_replayed(kept, maze.entrance.site)


def test_confirming_a_defect_deletes_no_second_record(serve, recorded):
    class Crashing(Tickets):
        def answer(self, asked):
            answer = super().answer(asked)
            return Answer("Broken", 500) if asked.method == "POST" else answer

    tickets = serve(kind=Crashing)
    maze = maze_of(recorded, f"{tickets.url}/next", "", {}, guards={"allow": ["Delete"]})
    suspects = [it for it in explore(maze, 2).suspects.grouped() if it.symptom.severity == "high"]
    assert suspects and tickets.gone == ["Ant"]
    Confirmer(maze.entrance, Panel(), bool).confirm(suspects, data_piled_up=False)
    assert tickets.gone == ["Ant"]
