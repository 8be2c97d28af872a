from dataclasses import replace

from rlbdd.bdd.choices import with_one_more_choice
from rlbdd.bdd.phrases import phrase
from rlbdd.browser.actions import Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page


def test_a_click_in_a_list_that_was_open_on_arrival_reads_as_a_choice():
    field, option = Element(1, "combobox", "Client"), Element(2, "option", "Acme")
    opened = Page("http://site/new", elements=(field, option))
    chosen = Page("http://site/new", elements=(replace(field, value="Acme"),))
    route = [
        Outcome(Action("open", text="/new"), Page("http://site/"), opened, reloaded=True),
        Outcome(Action("click"), opened, chosen, option),
    ]
    ((_, choice),) = with_one_more_choice(route)
    assert phrase(choice) == 'I choose "Acme" from "Client"'
