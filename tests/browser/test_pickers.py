"""The pages in pickers/, whose forms want the right values: see widget_pages.py."""

from contextlib import nullcontext
from datetime import date, timedelta
from pathlib import Path

import pytest

from rlbdd.bdd.choices import with_one_more_choice
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import Visit, phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.page import Element
from rlbdd.browser.session import Session
from rlbdd.browser.suggestions import is_another_record, name_of
from tests.browser.widget_pages import assert_explored, assert_steps_work, header
from tests.exploring import explore, maze_of
from tests.servers import Answer

FOLDER = Path(__file__).with_name("pickers")
PAGES = sorted(each.stem for each in FOLDER.glob("*.html"))


def pages():
    own = {f"/{it.name}": it.read_text(encoding="utf-8") for it in FOLDER.glob("*.html")}
    script = (FOLDER / "calendar.js").read_text(encoding="utf-8")
    kind = {"Content-Type": "text/javascript; charset=utf-8"}
    return own | {"/calendar.js": Answer(script, headers=kind)}


@pytest.fixture
def url(serve):
    return serve(pages()).url


def played(browser, url, page, *steps):
    player = Player(Session(browser), url, patience=0)
    for step in (Visit(f"/{page}.html"), *read_route(steps)):
        player.play(step)
    return player


@pytest.mark.parametrize("page", PAGES)
def test_one_written_step_works_it(page, browser, url):
    assert_steps_work(FOLDER / f"{page}.html", browser, url)


@pytest.mark.parametrize("page", [each for each in PAGES if each != "required_day"])
def test_exploring_sets_it_in_one_decision_and_writes_that_step(page, chrome, url):
    goal, steps = header(FOLDER / f"{page}.html")
    maze = maze_of(chrome, f"{url}/{page}.html", goal)
    explore(maze)
    assert [phrase(each.action) for each in maze.walk.outcomes] == steps


@pytest.mark.extended
@pytest.mark.parametrize("page", PAGES)
def test_the_scenario_replays(page, chrome, url):
    assert_explored(FOLDER / f"{page}.html", chrome, url)


def test_a_required_calendar_gets_a_day_that_it_allows(chrome, url):
    maze = maze_of(chrome, f"{url}/required_day.html", header(FOLDER / "required_day.html")[0])
    explore(maze)
    assert maze.walk.outcomes[-1].after.shows("Done!")
    assert 'I fill in "Day" with "{earliest+7}"' in [phrase(it.action) for it in maze.walk.outcomes]


def test_a_day_from_the_earliest_moves_past_those_that_are_not_allowed(chrome, url):
    saturday = 12 - date.today().weekday()
    played(chrome, url, "required_day", f'I fill in "Day" with "{{earliest+{saturday}}}"')
    assert chrome.evaluate("day.days") == str(date.today() + timedelta(saturday + 2))


def test_the_cost_counts_each_click(chrome, url):
    player = played(chrome, url, "chooser_button", 'I choose "Team" from "Target"')
    assert player.outcomes[0].cost == 4  # open, two pages on, select


@pytest.mark.parametrize(
    ("page", "step", "cause"),
    [
        ("required_day", 'I fill in "Day" with "2031-04-12"', "does not allow 2031-04-12"),
        ("required_day", 'I fill in "Day" with "soon"', "give a day, as in"),
        ("range", 'I fill in "Dates" with "2031-04-31"', "give a day, as in"),
        (
            "lookup_dialog",
            'I choose "Holdings" from "Client"',
            '"Acme Holdings", which is a longer',
        ),
        ("no_roles", 'I choose "night" from "Priority"', 'does not offer "night"'),
    ],
)
def test_a_step_that_cannot_be_done_says_why(page, step, cause, chrome, url):
    with pytest.raises(StepFailed, match=cause):
        played(chrome, url, page, step)


@pytest.mark.parametrize(
    ("page", "clicks"),
    [
        ("no_label", ['I click "Select a client"', 'I click "Acme"']),
        (
            "lookup_dialog",
            [
                'I press "🔍"',
                'I fill in "Search" with "Acme"',
                'I press "Search"',
                'I check "one" in the row "C-4"',
                'I press "OK"',
            ],
        ),
    ],
)
def test_the_clicks_of_a_choice_become_one_step(page, clicks, chrome, url):
    route = played(chrome, url, page, *clicks).outcomes
    assert next(with_one_more_choice(route)) == read(header(FOLDER / f"{page}.html")[1][0])


def test_a_record_is_called_by_its_first_cell_that_is_no_id_or_figure():
    names = ["Studio 54", "7-Eleven", "iPhone 15", "STUDIO 54"]
    others = ["C-4", "INV 001", "#12", "12 kg", "40 EUR", "4 May", "May 2031", "4. März 2031"]
    called = [name_of(Element(1, "button", "Select", row=(it, "Acme"))) for it in names + others]
    assert called == names + ["Acme"] * len(others)


@pytest.mark.parametrize("may_be_unlisted", [True, False])
def test_a_choice_in_another_form_is_no_other_record(may_be_unlisted):
    own, other = Element(1, "option", "Acme"), Element(2, "option", "Acme Holdings", row=("C-5",))
    forms = ["Acme", "42", "C-4", "AC", "/clients/7/", "Bolt, Acme", "Acme Ltd", "2 selected"]
    forms += ["/clients/acme/", "Acme Holdings > Acme"]
    others = ["Acme Holdings", "C-5", "/clients/acme-holdings/", "Acme > Acme Holdings"]
    values = [*forms, *others, "Bolt"]
    found = [it for it in values if is_another_record(it, own, [own, other], may_be_unlisted)]
    assert found == others + ["Bolt"] * may_be_unlisted


COMBOBOX = """<input id="client" role="combobox" aria-label="Client" value="Bolt" readonly
  onclick="choices.hidden = false"><p id="tags"></p>
<ul id="choices" role="listbox" hidden onclick="EFFECT">
<li role="option" data-id="7">Acme<li role="option" data-id="8">Acme Holdings
<li role="option">Bolt</ul>"""


@pytest.mark.parametrize(
    ("effect", "held"),
    [
        ("", "Bolt"),
        ("this.hidden = true", "Bolt"),
        ("this.hidden = true; client.value = 'Acme Holdings'", "Acme Holdings"),
        ("this.remove(); client.value = 8", "8"),
    ],
)
def test_a_choice_fails_if_the_field_holds_another_record(effect, held, chrome, serve):
    site = serve({"/a.html": COMBOBOX.replace("EFFECT", effect)})
    with pytest.raises(StepFailed, match=f'holds "{held}", though "Acme" was chosen'):
        played(chrome, site.url, "a", 'I choose "Acme" from "Client"')


@pytest.mark.parametrize("held", ["7", "Gipfel"])
def test_a_choice_may_show_as_its_id_or_translated(held, chrome, serve):
    site = serve({"/a.html": COMBOBOX.replace("EFFECT", f"this.remove(); client.value = '{held}'")})
    player = played(chrome, site.url, "a", 'I choose "Acme" from "Client"')
    assert player.outcomes[0].after.fields[0].value == held


def test_only_what_a_datalist_has_can_be_chosen(chrome, serve):
    site = serve({"/a.html": "<input aria-label=City list=all><datalist id=all><option>Leeds"})
    player = played(chrome, site.url, "a", 'I choose "Leeds" from "City"')
    assert player.outcomes[0].after.fields[0].value == "Leeds"
    with pytest.raises(StepFailed, match='does not offer "Lee"'):
        played(chrome, site.url, "a", 'I choose "Lee" from "City"')


def test_a_choice_may_be_made_in_a_popup(chrome, serve):
    home = """<label for=who>Client</label> <input id=who readonly>
    <button onclick="window.open('/list')">…</button>"""
    link = '<li><a href=# onclick="opener.who.value = this.text; window.close()">{}</a>'
    site = serve({"/a.html": home, "/list": "".join(map(link.format, ["Bolt", "Acme", "Acme 2"]))})
    played(chrome, site.url, "a", 'I choose "Acme" from "Client"')
    assert chrome.evaluate("who.value") == "Acme"


def test_a_choice_may_show_beside_the_field(chrome, serve):
    site = serve({"/a.html": COMBOBOX.replace("EFFECT", "this.hidden = true; tags.append('Acme')")})
    player = played(chrome, site.url, "a", 'I choose "Acme" from "Client"')
    assert player.outcomes[0].after.shows("Acme")


@pytest.mark.parametrize(
    ("word", "later", "is_right"),
    [("Monday", 0, True), ("Montag", 0, True), ("Tuesday", 0, False), ("Monday", 14, False)],
)
def test_a_word_stands_only_for_its_own_near_day(word, later, is_right, chrome, serve):
    wording = f"""<script>addEventListener("click", () => day.value &&= "{word}")</script>"""
    site = serve(pages() | {"/a.html": pages()["/required_day.html"] + wording})
    monday = date.today() + timedelta(7 - date.today().weekday() + later)
    with nullcontext() if is_right else pytest.raises(StepFailed, match=f'holds "{word}"'):
        played(chrome, site.url, "a", f'I fill in "Day" with "{monday}"')
