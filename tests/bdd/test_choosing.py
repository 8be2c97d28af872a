"""Replay takes an option only if the step leaves no doubt which."""

import pytest

from rlbdd.bdd.phrases import Visit, phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session

PAGE = """<label>Owner <select onchange="said.textContent = 'Took ' + value"><option>
<option value=ann1>Ann<option value=ann2>Ann<option value=bo>Bo<option value=bo>Bo
<option disabled>Cy</select></label>
<label>City <input id=city role=combobox></label><ul id=list role=listbox></ul><p id=said></p>
<script>
  const cities = ["Lisbon, Portugal", "New York", "Perth", "Perth"];
  city.oninput = () => list.innerHTML = cities.map((name, at) => city.value &&
    name.includes(city.value) ? `<li role=option id=c${at}>${name}</li>` : "").join("");
  list.onclick = (event) => { said.textContent = "Took " + event.target.id; list.innerHTML = ""; };
</script>"""


@pytest.fixture
def opened(serve, chrome):
    session = Session(chrome)
    player = Player(session, serve({"/": PAGE}).url, 0)
    player.play(Visit("/"))
    return session, player


def test_replay_takes_the_one_option_that_is_meant(opened):
    session, player = opened
    for choice, taken in {
        '"bo" from "Owner"': "bo",
        'the 2nd "Ann" from "Owner"': "ann2",
        'the option with "Lisbon" from "City"': "c0",
        'the option with "York" from "City"': "c1",
        'the 2nd "Perth" from "City"': "c3",
    }.items():
        player.play(*read(f"I choose {choice}"))
        assert session.page.shows(f"Took {taken}")


def test_replay_does_not_guess(opened):
    session, player = opened
    for step, cause in {
        'I choose "Ann" from "Owner"': "offers 2",
        'I fill in "Owner" with "Ann"': "offers 2",
        'I choose the 3rd "Ann" from "Owner"': "offers 2",
        'I choose "Cy" from "Owner"': 'does not take "Cy"',
        'I choose "Perth" from "City"': "offers 2",
        'I choose "Lisbon" from "City"': 'only "Lisbon, Portugal"',
        'I choose "York" from "City"': 'only "New York"',
    }.items():
        with pytest.raises(StepFailed, match=cause):
            player.play(*read(step))
    assert not session.page.shows("Took")


def test_exploring_says_which_option_it_took(opened):
    session, _ = opened
    for choice, done in {
        '"Ann" from "Owner"': 'the 1st "Ann"',
        '"Perth" from "City"': 'the 1st "Perth"',
        'the option with "York" from "City"': 'the option with "York"',
        '"Lisbon" from "City"': 'the option with "Lisbon"',
    }.items():
        outcome = session.perform(*read(f"I choose {choice}"))
        assert phrase(outcome.action).startswith(f"I choose {done} from")
    assert "longer name" in session.perform(*read('I choose "York" from "City"')).error
