"""The controls of a page that could take the place of the one that a step names."""

from collections.abc import Iterator
from dataclasses import replace

from rlbdd.bdd.checks import is_same
from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.fields import kind_of, kind_of_words
from rlbdd.heal import lexicon
from rlbdd.heal.meaning import (
    ALIKE,
    are_opposed,
    covered,
    does_otherwise,
    holds_otherwise,
    is_deed,
    is_known,
    is_menu,
    likeness,
    likeness_to,
    says,
    terms,
    wording,
)
from rlbdd.heal.script import Script
from rlbdd.heal.trail import Move, Node, Why, identity, is_entry, is_in_row
from rlbdd.words import mentions, number, plain

# Kinds of field that one thing may be called by in turn.
_KINDRED = ({"name", "title", "company"}, {"amount", "number"}, {"quantity", "number"},
            {"title", "prose"})  # fmt: skip
_GUESS = 2.6  # dearer than a look into a menu or tab, which does no harm


def stand_ins(script: Script, node: Node, index: int) -> list[Move]:
    """For the old step at `index`, the likeliest first."""
    action = script.action(index)
    if not action or not action.target:
        return []
    enters = is_entry(action) or action.kind == "hit"
    moves = (_fields if enters else _controls)(script, node, index, action)
    return sorted(moves, key=lambda move: move.cost)


def is_record_link(element: Element, page: Page) -> bool:
    """One of a list of links that differ only in their last part or id."""
    if not element.href or element.region == "nav" or element.floating:
        return False

    def family(each: Element) -> str:
        where = place(each.href)
        return where if "*" in where or "?" in each.href else where.rpartition("/")[0]

    others = (each for each in page.elements if each.href not in ("", element.href))
    is_listed = element.row and any(family(each) == family(element) for each in others if each.row)
    return bool(element.column or "*" in place(element.href) or (family(element) and is_listed))


def repeats_by_row(element: Element, page: Page) -> bool:
    """Whether it belongs to one record of a list."""
    if element.region == "nav" or not element.row:
        return False
    return bool(element.column) or any(
        (each.role, each.name) == (element.role, element.name) and each.row not in ((), element.row)
        for each in page.elements
    )


def own_record(script: Script, node: Node, index: int, element: Element) -> str:
    """The scenario's name for the record in whose row the control is."""
    typed = [each for each in script.values if not is_known(each) and number(each) is None]
    rows = {
        each.row
        for each in node.page.elements
        if each.row and each.column == element.column and each.role == element.role
    }

    def singles_out(name: str) -> bool:
        is_everywhere = len(rows) > 1 and all(mentions(" ".join(each), name) for each in rows)
        return is_in_row(element, name) and not is_everywhere

    if named := script.rows(index):
        return next((each for each in named if is_in_row(element, node.expand(each))), "")
    links = [
        each
        for each in script.links(index)
        if not is_known(each) or plain(each) in map(plain, element.row[:2])
    ]
    return next((each for each in (*links, *typed) if singles_out(node.expand(each))), "")


def _move(node: Node, index: int, old: Action, new: Element, kind: Kind, cost: float) -> Move:
    why = Why.ALIKE if cost < _GUESS - 1 else Why.GUESS
    return Move(node.action_on(new, kind, old.text, old.target), why, cost, index, element=new)


def _placing(node: Node, action: Action, element: Element) -> float | None:
    """What the step's section and position make of the control; None if they rule it out."""
    assert action.target
    target, cost = action.target, 0.0
    if target.section:
        if are_opposed(target.section, f"{element.section} {element.name}"):
            return None
        cost += 1.2 * (likeness(target.section, element.section) < ALIKE)
    namesakes = [each for each in node.page.elements if identity(each)[:2] == identity(element)[:2]]
    if target.nth and len(namesakes) >= target.nth:
        return cost if namesakes[target.nth - 1] == element else None
    return cost + 0.02 * namesakes.index(element)


def _controls(script: Script, node: Node, index: int, action: Action) -> Iterator[Move]:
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
        if is_heading or (element.href == page.url and element.name != label):
            continue
        placing = _placing(node, action, element)
        like = likeness_to(label, element)
        is_listed = repeats_by_row(element, page) or is_record_link(element, page)
        record = own_record(script, node, index, element) if is_listed or row else ""
        if record == label and element.role == "link" and not is_deed(wording(element)):
            like = max(like, 0.75 if says(element.name, lexicon.VIEW, lexicon.EDIT) else 0.5)
        elif does_otherwise(label, wording(element)) and plain(label) != plain(element.name):
            continue
        is_apart = bool(row) and not is_in_row(element, row)
        if is_apart and (is_listed or element.disabled or not node.is_about(row)):
            continue
        is_unique = like >= ALIKE and not repeats_by_row(element, page)
        if placing is None or (is_listed and not record and not is_unique):
            continue
        if element.toggles or (only_leads and says(element.name, lexicon.SAVE - lexicon.CREATE)):
            continue
        kind = action.kind if action.kind in ("hover", "double-click") else click_kind(element)
        old = replace(action, target=replace(action.target, row=record or action.target.row))
        if like >= ALIKE:
            cost = 0.2 + 2 * (1 - like) + placing + 0.2 * (element.form not in typed_in)
            cost += (
                0.2 * (not node.is_fresh(element))
                + (len(terms(element.name)) > len(terms(label))) * 0.2
            )
            yield replace(_move(node, index, old, element, kind, cost), why=Why.ALIKE)
        elif not element.disabled and (odds := _odds(node, action, label, element)) is not None:
            cost = _GUESS + placing + odds - 2 * like
            guesses.append(
                replace(
                    _move(node, index, old, element, kind, cost),
                    why=Why.GUESS,
                    only_looks=only_leads,
                )
            )
    is_last = not script.action(index + 1)
    if is_last and not script.is_telling(node.todo):
        # The checks would not tell a wrong guess, so there must be no choice.
        guesses = [each for each in guesses if _is_at_hand(node, each.element)]
        guesses = guesses if len(guesses) == 1 and not _is_lesser(label, guesses[0]) else []
    yield from guesses


def _is_at_hand(node: Node, element: Element | None) -> bool:
    assert element
    return element.submits or element in node.revealed


def _is_lesser(label: str, move: Move) -> bool:
    """As "Save" is for "Send"."""
    assert move.element
    return says(label, *lexicon.DEEDS, *lexicon.ASIDE) and is_known(wording(move.element))


def _odds(node: Node, action: Action, label: str, element: Element) -> float | None:
    """What its place says against a control whose name says nothing for it; None rules it out."""
    said, is_link = wording(element), element.role == "link"
    if element.role == "clickable" and element.column:
        return None
    if element.href and node.unsent:
        return None
    if action.kind == "press" and is_deed(label) and (element.role == "tab" or element.href):
        return 2.5 if element.href and element.region != "nav" else None
    if label and not is_deed(label) and action.kind == "follow" and not is_link and is_deed(said):
        return None
    if says(label, *lexicon.ASIDE) and says(said, *lexicon.VERBS):
        return None
    if is_menu(label):
        return (
            -1.4 + 0.8 * (not element.row)
            if element.role == "button" and not terms(element.name)
            else None
        )
    sends = element.submits and bool(node.unsent)
    return (
        0.8 * (is_link != (action.kind == "follow"))
        + 0.6 * (is_known(element.name) and not sends)
        + 0.6 * (not node.is_fresh(element) and not sends)
        + 0.3 * (not element.name)
        + 0.8 * (element.role == "clickable" and action.kind != "click")
        - 0.4 * (element in node.revealed)
        - 1.0 * sends
    )


def _fields(script: Script, node: Node, index: int, action: Action) -> Iterator[Move]:
    assert action.target
    page, label = node.page, script.label(index)
    yield from _as_another_widget(node, index, action, label)
    free = [each for each in page.elements if _verb(action, each) and not _is_taken(node, each)]
    if action.kind == "hit":
        free = list(page.fields)
    rivals = [at for at in node.todo if at != index and is_entry(script.steps[at])]
    rivals = [at for at in rivals if script.label(at) != label]
    last = next((_holder(node, each) for each in reversed(node.unsent)), None)
    for field in free:
        fit, placing = fit_of(label, action, field), _placing(node, action, field)
        if fit is None or placing is None:
            continue
        if action.target.row and not is_in_row(field, node.expand(action.target.row)):
            continue
        is_line = bool(last and last.line and last.line == field.line)
        is_filled = repeats_by_row(field, page) and field.value and not action.target.nth
        if is_filled and not is_line and not own_record(script, node, index, field):
            continue  # another record's
        if any(likeness_to(script.label(at), field) > max(fit, ALIKE) for at in rivals):
            continue
        if fit < ALIKE and not _has_no_other_use(script, node, rivals, free, field, fit):
            continue
        company = sum(each.form == field.form for each in page.fields) / len(page.fields or [0])
        cost = 0.2 + 2 * (1 - fit) if fit >= ALIKE else _GUESS - fit
        cost += placing + 0.3 * (1 - company) + 0.5 * (field.region == "nav") - 0.1 * field.required
        cost += 0.3 * bool(last and last.form != field.form) - 0.3 * is_line
        kind = _verb(action, field)
        assert kind
        move = _move(node, index, action, field, kind, cost)
        yield replace(move, why=Why.ALIKE if fit >= ALIKE else Why.GUESS)


def _verb(action: Action, field: Element) -> Kind | None:
    """How the step's value would go into the field, if it can."""
    if action.kind in ("check", "uncheck"):
        return action.kind if field.toggles else None
    if not field.takes_value or (action.kind == "attach") != (field.role == "file"):
        return None
    if action.kind in ("attach", "hit"):
        return action.kind
    if field.role == "select":
        return "choose" if plain(action.text) in map(plain, field.options) else None
    return "choose" if field.picks or (action.kind == "choose" and field.hint == "") else "fill"


def _holder(node: Node, entry: Node) -> Element | None:
    """The field of this page that holds what an earlier step entered."""
    assert entry.element and entry.move and isinstance(entry.move.step, Action)
    typed, text = entry.element, node.expand(entry.move.step.text)
    alike = [
        each
        for each in node.page.elements
        if (each.name, each.section) == (typed.name, typed.section)
    ]
    holders = [
        each
        for each in alike
        if each.toggles or (each.value and (len(alike) == 1 or is_same(each.value, text)))
    ]
    return holders[-1] if holders else None


def _is_taken(node: Node, field: Element) -> bool:
    return any(_holder(node, each) == field for each in node.unsent)


def fit_of(label: str, action: Action, field: Element) -> float | None:
    """How well the field suits the label, from 0 to 1; None if it has another meaning."""
    if plain(label) == plain(field.name):
        return 1.0
    if holds_otherwise(label, field.name):
        return None
    like = likeness_to(label, field)
    if field.toggles:
        return None if does_otherwise(label, field.name) else like
    old, new = kind_of_words(label), kind_of(field)
    old = old or "email" * ("@" in action.text and " " not in action.text)
    is_kindred = bool(old) and (old == new or {old, new} in _KINDRED)
    by_name = likeness(label, field.name)
    if (old == "search") != (new == "search") or (
        old and new and not is_kindred and not (by_name >= ALIKE and new in ("name", "code"))
    ):
        return None
    if like >= ALIKE:
        return like
    is_other = says(field.name, *lexicon.FIELDS) and not covered(field.name, label)
    if is_other and old == new and says(label, *lexicon.FIELDS):
        return None  # of one kind, like a phone and a fax
    offers = action.kind == "choose" and plain(action.text) in map(plain, field.options)
    is_specific = old == new and old not in ("", "code", "number", "amount", "date", "name")
    if is_specific or (offers and number(action.text) is None and len(field.options) > 2):
        return ALIKE
    # A picker takes only its own options, so a wrong one refuses the value.
    if is_kindred or (action.kind == "choose" and field.picks and number(action.text) is None):
        return 0.4 + like / 3
    return None if is_other and (old or says(label, *lexicon.FIELDS)) else like / 2


def _has_no_other_use(
    script: Script, node: Node, rivals: list[int], free: list[Element], field: Element, fit: float
) -> bool:
    """A guess is allowed where the form leaves no doubt that the field is the scenario's."""
    if field.picks and fit >= 0.4:
        return True
    if field.value or field.checked:
        return False
    unclaimed = [
        each
        for each in free
        if each.form == field.form
        and not each.value
        and not any(likeness_to(script.label(at), each) >= ALIKE for at in rivals)
    ]
    if fit >= 0.4 and (
        field.required or field == next(iter(unclaimed), None) == _first(node, field)
    ):
        return True
    return [each for each in unclaimed if each.required] == [field] or (
        unclaimed == [field] and not is_known(field.name) and not field.toggles
    )


def _first(node: Node, field: Element) -> Element:
    return next(each for each in node.page.fields if each.form == field.form)


def _as_another_widget(node: Node, index: int, action: Action, label: str) -> Iterator[Move]:
    """A choice that has gone from a list to radio buttons, or back."""
    for element in node.page.elements:
        is_radio = element.role == "radio" and plain(element.name) == plain(action.text)
        if action.kind in ("choose", "fill") and is_radio:
            about = f"{element.section} {element.hint}"
            if covered(label, about) or number(action.text) is None:
                step = node.action_on(element, "check")
                yield Move(step, Why.ALIKE, 1 - covered(label, about) / 2, index, element=element)
        elif action.kind == "check" and element.role == "select":
            for option in (each for each in element.options if mentions(each, label)):
                step = node.action_on(element, "choose", option)
                yield Move(step, Why.ALIKE, 0.8, index, element=element)
