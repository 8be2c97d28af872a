"""Features that the release wrote, or that follow its manual, read and pass."""

import re

import pytest

from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.files import read_features
from rlbdd.sites.ledger.site import Ledger
from tests.commands import behave, modules_from, rlbdd
from tests.releases.release import DOCUMENTED, PROJECT, lines_of_steps

WRITTEN = [each for each in sorted(PROJECT.rglob("*.feature")) if "own-steps" not in each.parts]


def without_keywords(lines):
    return [line.partition(" ")[2] for line in lines]


def test_each_written_feature_reads_into_steps_that_say_the_same():
    assert len(WRITTEN) == 21
    for file in read_features(WRITTEN):
        (scenario,) = file.scenarios
        again = lines_of([step for each in scenario.steps for step in each.steps])
        assert without_keywords(again) == without_keywords(lines_of_steps(file.path))


def test_each_step_of_the_vocabulary_reads():
    (file,) = read_features([DOCUMENTED / "steps.feature"])
    read = {step.line for scenario in file.scenarios for step in scenario.steps}
    assert len(read) == len(lines_of_steps(file.path))


@pytest.mark.browser
def test_each_step_of_the_vocabulary_passes(serve, tmp_path):
    page = (DOCUMENTED / "steps.html").read_text()
    site = serve({"/": page, "/other": '<a href="/">Back</a>', "/end": "The end"})
    done = rlbdd(tmp_path, "replay", DOCUMENTED / "steps.feature", "--url", site.url)
    assert (done.status, "4 passed" in done.out) == (0, True), done.out


@pytest.mark.browser
def test_the_features_of_each_command_replay(project, board):
    folders = ("reinforce", "hunt", "suite", "checked")
    done = rlbdd(project, "replay", *folders, "--url", board().url)
    assert (done.status, "5 passed" in done.out) == (0, True), done.out
    done = rlbdd(project, "replay", "healed", "--url", board(new_label="Add notice").url)
    assert (done.status, "1 passed" in done.out) == (0, True), done.out


@pytest.mark.browser
def test_each_defects_scenario_fails_at_its_check_while_the_defect_is_there(project, board):
    url = board(faulty=True).url
    with modules_from(project / "mine"):
        done = rlbdd(project, "replay", "hunt/defects", "--url", url, "--timeout", "1")
    assert done.status == 1
    assert re.findall(r"\.feature:\d+: (.*)", done.out) == [
        'Then there is no uncaught exception like "ReferenceError: visitors is not defined"',
        'Then the oracle "mine.Filler" finds nothing like "lorem"',
        'Then there is no dead control like "Export on /about"',
        'Then there is no broken link like "/history"',
    ]


@pytest.mark.browser
def test_behave_runs_a_runs_feature_beside_the_manuals_outline_and_own_step(project):
    features = project / "ledger/features"
    for name in ("invoices.feature", "lines.feature", "steps/lines.py", "steps/page.py"):
        (project / "own-steps/features" / name).rename(features / name)
    with Ledger() as ledger:
        done = behave(project / "ledger", ledger.url, "-D", "timeout=10")
    assert (done.status, "4 scenarios passed" in done.out) == (0, True), done.out


@pytest.mark.browser
def test_a_saved_session_gives_its_cookie_and_storage(project, board):
    site = board()
    session = project / "session.json"  # storage belongs to an origin, and the port is a new one
    session.write_text(re.sub(r"http://127\.0\.0\.1:\d+", site.url[:-1], session.read_text()))
    steps = 'Given I am on "/desk"\nThen I see "Theme dark, desk north"'
    (project / "desk.feature").write_text(f"Feature: Desk\nScenario: Desk\n{steps}\n")
    done = rlbdd(project, "replay", "desk.feature", "--url", site.url, "--session", session)
    assert done.status == 0, done.out
