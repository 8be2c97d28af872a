"""A recording plays back what the site did, and makes up no write that it has not seen.

To renew the sample: python -m tests.sites.test_recorded
"""

import csv
import gzip
from pathlib import Path

import pytest

from experiments.apps.record import record
from experiments.apps.tasks import plans_of
from rlbdd.bdd.feature import read_route
from rlbdd.browser.guards import Guards
from rlbdd.browser.session import Session
from rlbdd.core.errors import UsageError
from rlbdd.maze.entrance import Entrance
from rlbdd.run.data_checks import DataCheck, watch_data
from rlbdd.sites.recorded.playback import RecordedBrowser
from rlbdd.sites.recorded.recording import read_recording
from tests.commands import rlbdd

SHELF = Path(__file__).with_name("shelf")
SAMPLE = SHELF / "shelf.json.gz"
NEW, SAVE = 'I follow "New book"', 'I press "Save"'


def plans():
    return plans_of("shelf", config_dir=str(SHELF))


def entered(file=SAMPLE):
    browser = RecordedBrowser(str(file))
    entrance = Entrance(Session(browser), browser.stand_in_for("shelf"))
    entrance.enter(None)
    return entrance.site, entrance.session


def play(session, steps):
    route = [session.perform(action, strictly=True) for action in read_route(steps)]
    assert not any(each.error for each in route)
    return route


def changes_of(*steps):
    site, session = entered()
    changes = watch_data(site, session)
    return play(session, steps)[-1], changes(), site.tally


def assert_attempts_play_back(file):
    checks = {each.names["task"]: each.task.check for each in plans()}
    attempts = read_recording(file).attempts
    for attempt in attempts:
        site, session = entered(file)
        verdict = DataCheck(site, session, checks[attempt.task]).begin()
        play(session, attempt.steps)
        assert (verdict().has_deed, verdict().passes) == (attempt.has_deed, attempt.passes)
        assert attempt.passes == (attempt.manner == "route")
        assert site.tally.keys() == {"recorded"}
    assert {each.manner for each in attempts} == {
        "route", "a value left out", "another option", "another button", "the next row",
        "made, not changed",
    }  # fmt: skip


def test_each_attempt_of_the_sample_plays_back_to_what_the_site_said():
    assert_attempts_play_back(SAMPLE)


@pytest.mark.browser
def test_a_new_recording_has_the_routes_their_near_misses_and_what_the_crawl_met(tmp_path):
    recording = record(plans(), budget=25)
    recording.save(tmp_path / "new.json.gz")
    assert_attempts_play_back(tmp_path / "new.json.gz")
    assert any("Open on Mondays" in recording.page(each).text for each in recording.candidates)
    reloaded = {each.world for each in recording.gestures if each.name == "open"}
    assert {each.next_world for each in recording.gestures if each.stored} <= reloaded


def test_another_text_takes_the_recorded_ones_place_on_the_page_and_in_the_data():
    last, (change,), _ = changes_of(
        NEW, 'I choose "Drama" from "Genre"', 'I fill in "Title" with "Lear"', SAVE
    )
    assert (change.after["title"], change.after["genre"]) == ("Lear", "Drama")
    assert last.after.shows("The book Lear was saved") and not last.after.shows("Hamlet")
    assert "title=Lear" in last.writes[0].body


def test_a_further_entry_is_another_change_to_an_old_record():
    edit = 'I follow "Edit" in the row "Odes"', 'I fill in "Author" with "Shelley"'
    (plain,) = changes_of(*edit, SAVE)[1]
    (more,) = changes_of(*edit, 'I choose "Drama" from "Genre"', SAVE)[1]
    assert plain.columns == {"author"} < more.columns


@pytest.mark.parametrize("title", ["Dune", "Odes"])
def test_a_dialog_that_names_no_record_deletes_the_one_that_opened_it(title):
    (change,) = changes_of(f'I press "Delete" in the row "{title}"', 'I press "Yes"')[1]
    assert (change.kind, change.before["title"]) == ("removed", title)


def test_a_write_that_was_never_made_does_nothing_and_is_counted():
    last, changes, tally = changes_of(
        'I follow "Edit" in the row "Odes"', 'I choose "Drama" from "Genre"', SAVE
    )
    assert not (changes or last.moved or last.writes) and tally["unknown"] == 1


def test_the_pages_after_a_write_are_those_of_that_write():
    for title, other in [("Dune", "Keats"), ("Odes", "Herbert")]:
        edit = f'I follow "Edit" in the row "{title}"', 'I fill in "Author" with "Shelley"', SAVE
        page = changes_of(*edit, "I reload the page")[0].after
        assert page.shows(f"{title} Shelley") and page.shows(other)


def test_a_menu_opens_on_a_page_where_it_was_not_recorded():
    last, changes, tally = changes_of(
        'I follow "Edit" in the row "Odes"', 'I press "More"', 'I follow "About"'
    )
    assert last.after.shows("Open on Mondays") and not changes and not tally["unknown"]


def test_going_back_and_reloading_show_what_they_did():
    last, _, _ = changes_of(NEW, "I go back")
    assert last.after.shows("Keats")
    last, _, _ = changes_of(
        'I press "Delete" in the row "Dune"', 'I press "Yes"', "I reload the page"
    )
    assert last.before.notices and not last.after.notices and not last.after.shows("Dune")


def test_the_guards_stop_a_recorded_write():
    site, session = entered()
    session.browser.guards, changes = Guards(site.url), watch_data(site, session)
    route = play(session, ['I press "Delete" in the row "Dune"', 'I press "Yes"'])
    assert route[-1].happenings.blocked and not changes()


def test_an_agent_is_scored_with_no_browser(tmp_path):
    settings = (
        "site=shelf",
        "task=discard",
        "agent=heuristic",
        "first=claim",
        "routes=0",
        "out=out",
    )
    playback = ("browser=recording", f"browser.file={SAMPLE}", "mlflow.enabled=false")
    ran = rlbdd(tmp_path, "run", "--config-dir", SHELF, *settings, *playback)
    assert ran.status == 0, ran.err
    assert "verified in the site's data" in ran.out and "Playback " in ran.out
    last = list(csv.DictReader((tmp_path / "out/episodes.csv").read_text().splitlines()))[-1]
    assert (last["deed"], last["other_changes"]) == ("1", "0")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "no recording"),
        (SAMPLE.read_bytes()[:300], "no recording"),
        (gzip.compress(b'{"format": 1}'), "no recording"),
        (gzip.compress(b'{"format": 2}'), "later rlbdd"),
    ],
    ids=["empty", "cut short", "other JSON", "later"],
)
def test_a_file_that_is_no_recording_is_refused(content, said, tmp_path):
    (tmp_path / "bad").write_bytes(content)
    with pytest.raises(UsageError, match=said):
        read_recording(tmp_path / "bad")


if __name__ == "__main__":
    record(plans(), budget=40).save(SAMPLE)
