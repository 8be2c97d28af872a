"""New steps that may bring a missing control, or the outcome, into sight."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rlbdd.bdd.phrases import Step, Visit
from rlbdd.browser.actions import Action, Kind, Locator
from rlbdd.browser.dismissals import ANSWERS, DISMISSES
from rlbdd.browser.lists import has_record, may_hide_rows
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of, place
from rlbdd.heal import lexicon
from rlbdd.heal.gestures import right_clicks
from rlbdd.heal.meaning import (
    ALIKE,
    address_words,
    covered,
    does_otherwise,
    has_term,
    in_lexicon,
    is_deed,
    is_menu,
    label_or_markup,
    likeness,
    terms,
)
from rlbdd.heal.records import is_record_link, own_record, repeats_by_row
from rlbdd.heal.script import Script, is_negative, texts_of
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, identity
from rlbdd.language.words import mentions, plain

_TERMS = re.compile(r"cookie|terms|privacy|consent|policy", re.IGNORECASE)
_AGREES = re.compile(r"^\W*(yes|ok|confirm|continue|proceed|go ahead|do it|sure|i.m sure|accept)\b")
_LEAVES = re.compile(r"^\W*(no|close|keep|stay|don.?t|go back|edit|change)\b|^[×✕✖x]$")


def _move(node: SearchNode, element: Element, why: Why, cost: float, row: str = "") -> RepairMove:
    kind: Kind = "hover" if element.role == "hoverable" else click_kind(element)
    return RepairMove(
        node.action_on(element, kind, like=Locator("", row=row)), why, cost, element=element
    )


def _last_label(script: Script, node: SearchNode) -> str:
    origins = (each.move.origin for each in node.backwards() if each.move)
    return next((script.label(at) for at in origins if at is not None), "")


def confirmations(script: Script, node: SearchNode) -> Iterator[RepairMove]:
    """What completes the last old step: a dialog's "Yes", or the button of a further page."""
    actor, label = node.actor, _last_label(script, node)
    if not actor.element or not actor.outcome or actor.enters or actor.why is Why.OPENS:
        return
    controls = [each for each in node.page.elements if not each.takes_value]
    fresh = [each for each in controls if actor.is_fresh(each)]
    if actor.outcome.moved and not fresh:  # a further page may have the same button
        fresh = [each for each in controls if each.submits]
    # Another control that merely led here may have begun another deed.
    only_led_away = actor.why in (Why.ALIKE, Why.GUESS) and actor.outcome.moved and not actor.sent
    waits = any(each.disabled and each.role == "button" for each in fresh)
    for element in fresh:
        said = label_or_markup(element)
        in_dialog = element.region == "dialog"
        is_a_records = element.column or (element.row and not in_dialog)
        if waits and element.role == "checkbox" and not (element.checked or is_a_records):
            yield _move(node, element, Why.SUPPLIES, 1.0)
        if element.toggles or element.disabled or repeats_by_row(element, node.page):
            continue
        if not terms(element.name) or (_LEAVES.search(plain(said)) and not covered(label, said)):
            continue
        if does_otherwise(label, said) and likeness(label, said) < ALIKE:
            continue
        if only_led_away and not (_AGREES.search(plain(said)) or covered(label, said) >= ALIKE):
            continue
        agrees = _AGREES.search(plain(said)) or covered(said, label) >= ALIKE
        if element.href and not (agrees or has_term(said, lexicon.NEXT)):
            continue
        if agrees or has_term(said, lexicon.NEXT, lexicon.SAVE - lexicon.CREATE):
            yield _move(node, element, Why.PASSES, 0.5 if in_dialog else 1.0 + 0.3 * (not agrees))
        elif (in_dialog or element.submits) and element.role == "button":
            yield _move(node, element, Why.PASSES, 1.5 + in_lexicon(said))


def dismissals(node: SearchNode) -> Iterator[RepairMove]:
    """Ways past something that has come between."""
    if node.why is Why.OPENS and node.revealed:
        return  # it would undo that step
    page = node.page
    is_modal = any(each.region == "dialog" for each in page.elements)
    is_bare = len(page.elements) <= 6
    for element in page.elements:
        if element.takes_value or element.toggles or element.disabled or element.column:
            continue
        said = plain(label_or_markup(element))
        is_over = element.region == "dialog" or is_bare
        # "Accept" and "Reject" are deeds, unless it is terms or cookies that they answer.
        answers = ANSWERS.search(said) and _TERMS.search(page.dialog or page.text)
        if (answers or DISMISSES.search(said)) and (is_over or not element.href):
            yield _move(node, element, Why.PASSES, 0.6 + 0.2 * bool(answers) + 0.8 * (not is_over))
        elif element.region == "dialog" and not element.label:
            yield _move(node, element, Why.OPENS, 1.2)
    if is_modal or any(each.floating and each.role != "button" for each in page.elements):
        yield RepairMove(Action("hit", text="Escape"), Why.OPENS, 1.6 if is_modal else 3.0)


def openings(script: Script, node: SearchNode) -> Iterator[RepairMove]:
    """Menus, tabs, folds, further pages and links, for the next old step."""
    index = node.todo[0]
    sought = [script.label(at) for at in script.stretch(node.todo)[:3]]
    sought += [
        each.target.section for at in node.todo[:1] if (each := script.action(at)) and each.target
    ]
    start = script.steps[node.move.origin or 0] if node.move and node.is_new_start else None
    sought += [address_words(start.path)] if isinstance(start, Visit) else []
    topic = " ".join([script.title, *(script.label(at) for at in range(index))])
    names_a_record = bool(script.rows(index)) or not all(map(in_lexicon, script.links(index)))
    seen = set()
    for element in node.page.elements:
        if element.takes_value or element.disabled or (element.href, element.name) in seen:
            continue
        if element.href:
            seen.add((element.href, element.name))
        is_listed = repeats_by_row(element, node.page) or is_record_link(element, node.page)
        record = own_record(script, node, index, element) if is_listed else ""
        is_index = not (names_a_record or element.column or "*" in place(element.href))
        is_index &= not repeats_by_row(element, node.page)  # such as a list of settings
        if is_listed and not (record or is_index or _has_old_id(start, element)):
            continue
        if (base := _opening_cost(node, element, record)) is None:
            continue
        said = f"{label_or_markup(element)} {address_words(element.href) if element.href else ''}"
        near = max(covered(each, said) for each in [*sought, ""]) * (len(terms(element.name)) <= 3)
        cost = base - 1.2 * near - 0.6 * covered(label_or_markup(element), topic)
        cost += record in script.values and bool(script.action(index))
        cost -= 0.6 * (element in node.revealed)
        is_onward = has_term(element.name, lexicon.NEXT)
        why = Why.PASSES if is_onward or element.toggles else Why.OPENS
        is_named = plain(record) == plain(element.name)
        yield _move(node, element, why, max(cost, 0.4), "" if is_named else record)
        if element.hovers and element.role != "hoverable":
            hover = node.action_on(element, "hover", like=Locator("", row=record))
            yield RepairMove(hover, Why.OPENS, max(min(cost, 1.4), 0.3), element=element)
    yield from _searches(script, node)
    yield from right_clicks(script, node, index)
    if node.page.more_below and not node.unsent:
        yield RepairMove(Action("scroll", text="down"), Why.OPENS, 3.0)


def _has_old_id(start: Step | None, element: Element) -> bool:
    """Whether the link is to the record whose page the scenario used to start on."""
    if not isinstance(start, Visit) or not element.href:
        return False
    parts = start.path.strip("/").split("/")
    ids = {each for each in parts if each not in place(start.path)} or set(parts[1:][-1:])
    return not ids.isdisjoint(path_of(element.href).split("/"))


def _opening_cost(node: SearchNode, element: Element, record: str) -> float | None:
    """None for a control that is no way to anything."""
    said = label_or_markup(element)
    if element.toggles:
        other_words = terms(plain(element.name).replace(plain(record), "").replace("select", ""))
        ticks_row = record and element.role == "checkbox" and not element.checked
        return 2.4 if ticks_row and not other_words else None
    if has_term(element.name, lexicon.NEXT) and not has_term(said, *lexicon.ASIDE):
        return 0.8 if node.unsent or element.submits else 1.4
    if element.href:
        is_here = element.href.partition("#")[0] == node.page.url.partition("#")[0]
        if is_here:
            return 1.4 if "#" in element.href and element.href != node.page.url else None
        if node.unsent or has_term(said, *lexicon.ASIDE):
            return None
        if record:
            is_its_page = mentions(element.name, record) or has_term(
                said, lexicon.VIEW, lexicon.EDIT
            )
            return 1.3 if is_its_page else 2.8
        return 3.2 if element.region == "nav" else 2.6
    creates = has_term(said, lexicon.CREATE) and not element.submits
    if element.role == "tab" or is_menu(said):
        return 1.1
    if _AGREES.search(plain(said)):
        return None
    if element.role == "option" or (is_deed(element.name) and not creates) or element.submits:
        return None
    if element.role == "clickable" and element.column:
        return 2.6 if record and mentions(element.name, record) else None
    if element.role == "clickable" and element.name == element.section:
        return 2.9  # a heading, which may unfold its section
    index = node.page.elements.index(element)
    if not element.label and index and node.page.elements[index - 1].takes_value and not record:
        return None  # it clears or unfolds the field before it
    if not element.label and node.unsent and repeats_by_row(element, node.page):
        return None  # it may remove the line
    if element.region == "nav" and element.name:  # most likely a link in all but name
        return None if node.unsent else 3.0
    return (1.7 if element.name or record else 2.3) + 0.8 * (element.role == "clickable")


def _searches(script: Script, node: SearchNode) -> Iterator[RepairMove]:
    """For a record that the list no longer shows at once."""
    index = node.todo[0]
    action = script.action(index)
    if not action or not action.target:
        return
    is_name = action.kind == "follow" and action.target.by == "name"
    record = action.target.row or action.target.text * (
        is_name and not in_lexicon(action.target.text)
    )
    if record and may_hide_rows(node.page) and not has_record(node.page, node.expand(record)):
        yield RepairMove(Action("find", text=record), Why.OPENS, 1.8)


def looks(script: Script, node: SearchNode, has_sent: bool) -> Iterator[RepairMove]:
    """Where an outcome that has come about may now be shown."""
    checks = script.expected(node.todo)
    if any(is_negative(each) and each.kind != "no_error" for each in checks):
        return  # they would hold on any other page
    texts = [text for each in checks for text in texts_of(each)]
    texts = [address_words(each) if each.startswith(("/", "*")) else each for each in texts]
    wants_a_list = any(each.kind in ("row", "more_row") for each in checks)
    for move in openings(script, node):
        element = move.element
        if (
            not element
            or move.why is not Why.OPENS
            or has_term(label_or_markup(element), lexicon.CREATE)
        ):
            continue
        said = f"{label_or_markup(element)} {address_words(element.href) if element.href else ''}"
        is_named = any(covered(each, said) or mentions(said, each) for each in texts)
        leads_away = element.href or (element.region == "nav" and element.name)
        if node.why is Why.OPENS and not (is_named or element in node.revealed):
            continue  # one look leads to another only on a hint
        if not leads_away and element.name:
            yield replace(move, cost=move.cost + 1.5 * wants_a_list)
        elif leads_away and (is_named or (has_sent and move.cost < 2.9)):
            yield replace(move, cost=move.cost - 0.5 * is_named)


def is_needless(node: SearchNode, move: RepairMove) -> bool:
    """Whether the move could as well have been made before the new step that precedes it."""
    element, parent = move.element, node.parent
    if node.why not in (Why.OPENS, Why.GUESS, Why.PASSES) or not element or not parent:
        return False
    if node.move and (node.enters or node.wrote or (node.why is Why.GUESS and node.sent)):
        return False
    is_ticked = node.element is not None and node.element.toggles
    if is_ticked or (node.why is Why.PASSES and node.page.text != parent.page.text):
        return False
    was_there = any(
        identity(each) == identity(element) and not each.disabled for each in parent.page.elements
    )
    return was_there and (
        bool(element.href)
        or node.page.url == parent.page.url
        or (element.region == "nav" and move.why is Why.OPENS)
    )
