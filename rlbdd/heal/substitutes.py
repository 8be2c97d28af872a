"""The buttons and links of a page that could take the place of the one that a step names."""

from collections.abc import Iterator
from dataclasses import replace

from rlbdd.browser.actions import CLICKS, NOUNS, Action, Kind
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.heal import lexicon
from rlbdd.heal.meaning import (
    ALIKE,
    UNSEEN,
    are_opposed,
    does_otherwise,
    has_term,
    in_lexicon,
    is_deed,
    is_menu,
    label_or_markup,
    likeness,
    likeness_to,
    terms,
)
from rlbdd.heal.records import is_record_link, own_record, repeats_by_row
from rlbdd.heal.script import Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, identity, is_in_row
from rlbdd.language.words import plain

GUESS = 2.6  # dearer than a look into a menu or tab, which does no harm


def substitute(
    node: SearchNode, index: int, old: Action, new: Element, kind: Kind, cost: float
) -> RepairMove:
    step = node.action_on(new, kind, old.text, old.target)
    if kind == "choose":
        step = replace(step, nth_option=old.nth_option, in_part=old.in_part)
    return RepairMove(step, Why.ALIKE, cost, index, element=new)


def placing_of(node: SearchNode, action: Action, element: Element) -> float | None:
    """What the step's section and position make of the control; None if they rule it out."""
    assert action.target
    target, cost = action.target, 0.0
    if target.section:
        if are_opposed(target.section, f"{element.section} {element.name}"):
            return None
        cost += 1.2 * (likeness(target.section, element.section) < ALIKE)
    if element.widget == "cell":  # its row places it
        return cost
    namesakes = [each for each in node.page.elements if identity(each)[:2] == identity(element)[:2]]
    if target.nth and len(namesakes) >= target.nth:
        return cost if namesakes[target.nth - 1] == element else None
    return cost + 0.02 * namesakes.index(element) + 2.0 * (target.nth > 1)


def other_controls(
    script: Script, node: SearchNode, index: int, action: Action
) -> Iterator[RepairMove]:
    assert action.target
    page, label, row = node.page, script.label(index), node.expand(action.target.row)
    typed_in = {each.element.form for each in node.unsent if each.element}
    is_link = action.kind == "follow" and not is_deed(label)
    only_leads = bool(script.action(index + 1)) and (
        is_link or is_menu(label) or script.opens_fields(index)
    )
    guesses = []
    for element in page.elements:
        if element.takes_value or element.role in ("option", "hoverable"):
            continue
        is_heading = element.role == "clickable" and element.name == element.section
        is_cell = element.role == "clickable" and element.column and is_deed(label)
        if is_heading or (is_cell and element.name != label):
            continue
        if element.href == page.url and element.name != label:
            continue
        placing = placing_of(node, action, element)
        like = max(likeness_to(label, element), _likeness_of_its_form(action, label, element, page))
        like = max(like, _likeness_of_its_place(action, element))
        is_listed = repeats_by_row(element, page) or is_record_link(element, page)
        record = own_record(script, node, index, element) if is_listed or row else ""
        if record == label and element.role == "link" and not is_deed(label_or_markup(element)):
            like = max(like, 0.75 if has_term(element.name, lexicon.VIEW, lexicon.EDIT) else 0.5)
        elif does_otherwise(label, label_or_markup(element)) and plain(label) != plain(
            element.name
        ):
            continue
        is_apart = bool(row) and not is_in_row(element, row)
        if is_apart and (is_listed or element.disabled or not node.is_about(row)):
            continue
        is_unique = like >= ALIKE and not repeats_by_row(element, page)
        if placing is None or (is_listed and not record and not is_unique):
            continue
        if element.toggles or (
            only_leads and has_term(element.name, lexicon.SAVE - lexicon.CREATE)
        ):
            continue
        kind = click_kind(element) if action.kind in CLICKS else action.kind
        old = replace(action, target=replace(action.target, row=record or action.target.row))
        if like >= ALIKE:
            cost = 0.2 + 2 * (1 - like) + placing + 0.2 * (element.form not in typed_in)
            cost += 0.2 * (not node.is_fresh(element))
            cost += 0.2 * (len(terms(element.name)) > len(terms(label)))
            yield substitute(node, index, old, element, kind, cost)
        elif not element.disabled and (odds := _odds(node, action, label, element)) is not None:
            cost = GUESS + placing + odds - 2 * like
            move = substitute(node, index, old, element, kind, cost)
            guesses.append(replace(move, why=Why.GUESS, only_looks=only_leads))
    is_last = not script.action(index + 1)
    if is_last and not script.is_telling(node.todo):
        # The checks would not tell a wrong guess, so there must be no choice.
        guesses = [each for each in guesses if _is_at_hand(node, each.element)]
        guesses = guesses if len(guesses) == 1 and not _is_lesser(label, guesses[0]) else []
    yield from guesses


def _likeness_of_its_form(action: Action, label: str, button: Element, page: Page) -> float:
    """A form that has one button and posts to /jobs/7/finish says what the button does."""
    buttons = [each for each in page.elements if each.submits and each.form == button.form]
    if action.kind != "press" or not button.sends_to or buttons != [button]:
        return 0.0
    return UNSEEN * likeness(label, place(button.sends_to).rpartition("/")[2])


def _likeness_of_its_place(action: Action, element: Element) -> float:
    """For "the button next to X": it may have got that name, or its neighbour a new one."""
    assert action.target
    if action.target.by not in NOUNS or (element.role == "link") != (action.kind == "follow"):
        return 0.0
    return UNSEEN * likeness(action.target.text, element.name or element.beside)


def _is_at_hand(node: SearchNode, element: Element | None) -> bool:
    assert element
    return element.submits or element in node.revealed


def _is_lesser(label: str, move: RepairMove) -> bool:
    """As "Save" is for "Send"."""
    assert move.element
    return has_term(label, *lexicon.DEEDS, *lexicon.ASIDE) and in_lexicon(
        label_or_markup(move.element)
    )


def _odds(node: SearchNode, action: Action, label: str, element: Element) -> float | None:
    """What its place says against a control whose name says nothing for it; None rules it out."""
    said, is_link = label_or_markup(element), element.role == "link"
    if element.role == "clickable" and element.column:
        return None
    if element.href and node.unsent:
        return None
    if action.kind == "press" and is_deed(label) and (element.role == "tab" or element.href):
        return 2.5 if element.href and element.region != "nav" else None
    if label and not is_deed(label) and action.kind == "follow" and not is_link and is_deed(said):
        return None
    if has_term(label, *lexicon.ASIDE) and has_term(said, *lexicon.VERBS):
        return None
    if is_menu(label):
        is_icon = element.role == "button" and not terms(element.label)
        return -1.4 + 0.8 * (not element.row) if is_icon else None
    sends = element.submits and bool(node.unsent)
    return (
        0.8 * (is_link != (action.kind == "follow"))
        + 0.6 * (in_lexicon(element.name) and not sends)
        + 0.6 * (not node.is_fresh(element) and not sends)
        + 0.3 * (not element.name)
        + 0.8 * (element.role == "clickable" and action.kind != "click")
        - 0.4 * (element in node.revealed)
        - 1.0 * sends
    )
