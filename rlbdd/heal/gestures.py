"""Repairs of drags and right clicks. What they act on is a record, so no other may stand in."""

from collections.abc import Iterator
from dataclasses import replace

from rlbdd.browser.actions import Action, Locator
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.heal.meaning import ALIKE, are_opposed, is_menu, label_or_markup, likeness
from rlbdd.heal.script import Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_in_row
from rlbdd.language.words import mentions, plain


def other_destinations(
    script: Script, node: SearchNode, index: int, action: Action
) -> Iterator[RepairMove]:
    """For a column or folder that has been renamed."""
    card, old = node.find(replace(action, onto=None)), action.onto.text if action.onto else ""
    for zone in (each for each in node.page.elements if card and each.receives):
        like = likeness(old, zone.name)
        if like >= ALIKE and not (are_opposed(old, zone.name) or mentions(zone.name, old)):
            step = replace(action, onto=locator_for(node.page, "drag", zone))
            yield RepairMove(step, Why.ALIKE, 2.2 - 2 * like, index, element=card)


def menu_buttons(
    script: Script, node: SearchNode, index: int, action: Action
) -> Iterator[RepairMove]:
    """For a record whose menu now opens from a button in its row."""
    record = action.target.row or action.target.text if action.target else ""
    for button in node.page.elements:
        opens = button.folded or is_menu(label_or_markup(button))
        if opens and not button.takes_value and is_in_row(button, node.expand(record)):
            step = node.action_on(button, click_kind(button), like=Locator("", row=record))
            yield RepairMove(step, Why.ALIKE, 1.0, index, element=button)


def right_clicks(script: Script, node: SearchNode, index: int) -> Iterator[RepairMove]:
    """For a row's command that has moved into its context menu."""
    for record in map(node.expand, script.rows(index)[:1]):
        for element in (each for each in node.page.elements if each.has_menu):
            if plain(element.name) == plain(record) or is_in_row(element, record):
                step = node.action_on(element, "right-click")
                yield RepairMove(step, Why.OPENS, 1.1, element=element)
