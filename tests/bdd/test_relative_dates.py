"""A date that rlbdd invents is saved relative to today, so that its scenario does not expire."""

from datetime import date, timedelta

import pytest

from rlbdd.bdd.phrases import phrase, read
from rlbdd.bdd.player import Player
from rlbdd.browser.relative_dates import Days
from rlbdd.browser.session import Session
from rlbdd.browser.stand_ins import with_stand_ins
from tests.exploring import explore, maze_of, scenarios

TODAY = date(2031, 3, 5)


@pytest.mark.parametrize(
    ("written", "limits", "typed"),
    [
        ("{today}", ("", ""), "2031-03-05"),
        ("{today-5} to {today+30}", ("", ""), "2031-02-28 to 2031-04-04"),
        ("{today:%d/%m/%Y}", ("", ""), "05/03/2031"),
        ("{today+1:%-d %B %Y}", ("", ""), "6 March 2031"),
        ("{today:%G-W%V}", ("", ""), "2031-W10"),
        ("{earliest+1}T10:00", ("2032-01-31T09:30", ""), "2032-02-01T10:00"),
        ("{earliest:%Y-%m}", ("2032-07", ""), "2032-07"),
        ("{earliest}", ("2032-W02", ""), "2032-01-05"),
        ("{earliest}", ("1900-01-01", ""), "2031-03-05"),
        ("{latest-1}", ("", "2013-03-05"), "2013-03-04"),
        ("{earliest} {latest}", ("1", "20310101"), "2031-03-05 2031-03-05"),
        (r"\{today} {tomorrow} {today+x}", ("", ""), "{today} {tomorrow} {today+x}"),
    ],
)
def test_a_token_stands_for_a_day_and_is_written_as_it_was_read(written, limits, typed):
    (step,) = read(line := f'I fill in "Day" with "{written}"')
    assert step.text == with_stand_ins(written)
    assert Days(TODAY).within(*limits).expand(step.text) == typed
    assert phrase(step) == line


def test_a_scenario_outlasts_the_days_that_the_site_allowed(browser, serve):
    def form(_):
        first = date.today() + timedelta(ahead)
        return f"""<h1>Book a tour</h1><form onsubmit="done(); return false">
        <label>Invoice date <input type=date required></label>
        <label>Day <input type=date required min={first} max={first + timedelta(9)}></label>
        <label>Pick-up <input type=datetime-local required min={first}T15:00></label>
        <label>Week <input type=week required min={first:%G-W%V}></label>
        <label>Return date <input required placeholder=DD.MM.YYYY></label>
        <button>Book tour</button></form>"""

    ahead, url = 0, serve({"/": form}).url
    maze = maze_of(browser, url, "Book a tour with invoice date 2031-03-05")
    (scenario,) = scenarios(maze, explore(maze))
    text = "\n".join(map(phrase, scenario.steps))
    assert '"Invoice date" with "2031-03-05"' in text and ':%d.%m.%Y}"' in text
    ahead, player = 400, Player(session := Session(browser), url, 3)
    for step in scenario.steps:
        player.play(step)
    assert session.page.fields[1].value == str(date.today() + timedelta(407))
