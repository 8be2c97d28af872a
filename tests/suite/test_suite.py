"""`rlbdd explore --goals`, as a user runs it."""

import pytest

from tests.commands import read_json, rlbdd
from tests.defects.test_audit import behave
from tests.servers import Server, redirect

QUICK = (
    "mlflow.enabled=false",
    "agent=heuristic",
    "routes=1",
    "budget=90",
    "--first",
    "--disposable",
    "--out",
    "out",
)
AISLES = ("north", "south", "east", "west", "upper", "lower")
GOALS = """Add a crate named "Pears" => Crate added
Add a barrel named "Cider" => Barrel added
"""


class Depot(Server):
    """Its forms lie behind the last of several links that tell nothing."""

    def answer(self, asked):
        path = asked.path.strip("/")
        home = '<nav><a href="/">Home</a></nav>'
        if asked.method == "POST":
            return redirect(f"/{path}?added=1")
        if path in ("crate", "barrel"):
            told = f'<p role="status">{path.title()} added</p>' * ("added" in asked.query)
            field = '<label>Name <input name="name" required></label>'
            form = f'<form method="post">{field}<button>Add {path}</button></form>'
            return f"{home}{told}<h1>New {path}</h1>{form}"
        links = {"": AISLES, "lower": ("front", "back"), "back": ("crate", "barrel")}.get(path, ())
        return home + "".join(f'<p><a href="/{it}">{it.title()}</a>' for it in links) + "<p>Depot"


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    site, folder = Depot(), tmp_path_factory.mktemp("suite")
    (folder / "goals.txt").write_text(GOALS)
    yield site, folder, rlbdd(folder, "explore", site.url, "--goals", "goals.txt", *QUICK)
    site.stop()


@pytest.mark.browser
def test_a_later_goal_goes_straight_there_and_all_features_pass(suite):
    site, folder, command = suite
    first, second = read_json(folder / "out", "suite")["goals"]
    assert command.status == 0
    assert second["actions_to_goal"] == 6 < first["actions_to_goal"]
    assert behave(folder / "out", site.url, "features") == {"passed": 2}
    assert "2 of 2 goals reached" in (folder / "out/report.html").read_text()


@pytest.mark.browser
def test_again_it_keeps_what_was_reached_and_one_bad_goal_spoils_no_other(suite):
    site, folder, _ = suite
    edited = folder / "out/features/add_a_crate_named_pears.feature"
    edited.write_text("# mine")
    (folder / "more.txt").write_text(f"Open the depot => Depot\n{GOALS}Fly away => Gone\n")
    command = rlbdd(folder, "explore", site.url, "--goals", "more.txt", *QUICK)
    goals = read_json(folder / "out", "suite")["goals"]
    assert [each["goal_reached"] for each in goals] == [False, True, True, False]
    assert "already holds" in goals[0]["error"]
    assert (command.status, command.out.count("is kept")) == (2, 2)
    assert (folder / "out/earlier/1/features" / edited.name).read_text() == "# mine"


def test_a_slip_in_any_goal_is_told_before_the_first_begins(serve, tmp_path):
    site = serve(kind=Depot)
    (tmp_path / "goals.yaml").write_text("- Add a crate\n- goal: Add a barrel\n  until: {txt: Ok}")
    command = rlbdd(tmp_path, "explore", site.url, "--goals", "goals.yaml", *QUICK)
    assert (command.status, site.asked) == (2, [])
    assert "goals.yaml:2: There is no setting until.txt" in command.err
