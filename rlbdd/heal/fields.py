"""The fields of a page that could take the data of a step whose own field is gone."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rlbdd.browser.actions import Action, Kind, Locator
from rlbdd.browser.locate import matches
from rlbdd.browser.page import Element, Page
from rlbdd.browser.relative_dates import has_date
from rlbdd.ground.comparing import is_same
from rlbdd.ground.field_kinds import kind_of, kind_of_words
from rlbdd.heal import lexicon
from rlbdd.heal.faults import sends_its_form
from rlbdd.heal.meaning import (
    ALIKE,
    covered,
    does_otherwise,
    has_term,
    holds_otherwise,
    in_lexicon,
    likeness,
    likeness_to,
)
from rlbdd.heal.records import own_record, repeats_by_row
from rlbdd.heal.script import Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_entry, is_in_row
from rlbdd.heal.substitutes import GUESS, placing_of, substitute
from rlbdd.language.days import days_of, range_of
from rlbdd.language.words import is_named, number, plain

# Kinds of field that one thing may be called by in turn.
_KINDRED = ({"name", "title", "company"}, {"amount", "number"}, {"quantity", "number"},
            {"title", "prose"})  # fmt: skip


def other_fields(
    script: Script, node: SearchNode, index: int, action: Action
) -> Iterator[RepairMove]:
    assert action.target
    page, label = node.page, script.label(index)
    yield from _as_another_widget(node, index, action, label)
    controls = (*page.elements, *_cells_in_its_row(node, action))
    free = [each for each in controls if _verb(action, each) and not _is_taken(node, each)]
    if action.kind == "hit":
        free = list(page.fields)
    rivals = [at for at in node.todo if at != index and is_entry(script.steps[at])]
    rivals = [at for at in rivals if script.label(at) != label]
    last = next((_holder(node, each) for each in reversed(node.unsent)), None)
    fits = {each: fit for each in free if (fit := fit_of(label, action, each)) is not None}
    for field, fit in fits.items():
        if (placing := placing_of(node, action, field)) is None:
            continue
        if action.target.row and not is_in_row(field, node.expand(action.target.row)):
            continue
        is_line = bool(last and last.line and last.line == field.line)
        is_filled = repeats_by_row(field, page) and field.value and not action.target.nth
        if is_filled and not is_line and not own_record(script, node, index, field):
            continue  # another record's
        if any(likeness_to(script.label(at), field) > max(fit, ALIKE) for at in rivals):
            continue
        if fit < ALIKE and not _has_no_other_use(script, node, rivals, free, fits, field):
            continue
        company = sum(each.form == field.form for each in page.fields) / len(page.fields or [0])
        cost = 0.2 + 2 * (1 - fit) if fit >= ALIKE else GUESS - fit
        cost += placing + 0.3 * (1 - company) + 0.5 * (field.region == "nav") - 0.1 * field.required
        cost += 0.3 * bool(last and last.form != field.form) - 0.3 * is_line
        cost += 1.5 * is_in_a_side_form(field, page)
        kind = _verb(action, field)
        assert kind
        move = substitute(node, index, action, field, kind, cost)
        yield (move := replace(move, why=Why.ALIKE if fit >= ALIKE else Why.GUESS))
        yield from _as_one_range(script, node, move)


def _as_one_range(script: Script, node: SearchNode, move: RepairMove) -> Iterator[RepairMove]:
    """Two fields for days may have become one calendar."""
    assert isinstance(move.step, Action) and move.origin is not None
    end = script.action(move.origin + 1)
    if end and _is_for_days(move.step) and _is_for_days(end) and not node.find(end):
        calendars = [
            each for each in node.page.fields if each.opens and kind_of(each) in ("", "date")
        ]
        if calendars == [move.element]:
            step = replace(move.step, text=range_of([move.step.text, end.text]))
            yield replace(move, step=step, dropped=(move.origin + 1,), cost=move.cost - 0.1)


def _cells_in_its_row(node: SearchNode, action: Action) -> list[Element]:
    """Those whose columns are named like the step's field: a cell is never a guess."""
    assert action.target
    row = node.expand(action.target.row)
    return [
        each
        for each in (node.page.cells if row and action.kind in ("fill", "choose") else ())
        if likeness_to(action.target.text, each) >= ALIKE
        and matches(node.page, "fill", Locator(each.name, row=row)) == [each]
    ]


def is_in_a_side_form(control: Element, page: Page) -> bool:
    """Such as a newsletter's: a small one with a button, on a page that is about something else."""
    sizes = Counter(each.form for each in page.fields)
    has_button = any(each.form == control.form and sends_its_form(each) for each in page.elements)
    is_small = 0 < sizes[control.form] < max(sizes.values(), default=0)
    is_apart = control.region == "nav" or not covered(control.section, " ".join(page.subject))
    return bool(control.form) and is_small and has_button and is_apart


def _verb(action: Action, field: Element) -> Kind | None:
    """How the step's value would go into the field, if it can."""
    if action.kind in ("check", "uncheck"):
        return action.kind if field.toggles else None
    if not field.takes_value or (action.kind == "attach") != (field.role == "file"):
        return None
    if action.kind in ("attach", "hit"):
        return action.kind
    if field.input_type == "number" and re.search(r"[^\W\d]{2}", action.text):
        return None
    if field.widget == "cell":
        return action.kind
    if field.role == "select":
        is_offered = field.has_more_options or plain(action.text) in map(plain, field.options)
        return "choose" if is_offered else None
    if _is_for_days(action):
        return "fill"
    return "choose" if field.picks or (action.kind == "choose" and field.hint == "") else "fill"


def _is_for_days(action: Action) -> bool:
    return action.kind == "fill" and bool(days_of(action.text) or has_date(action.text))


def _holder(node: SearchNode, entry: SearchNode) -> Element | None:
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


def _is_taken(node: SearchNode, field: Element) -> bool:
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
    if field.opens and _is_for_days(action):
        old, new = old or "date", new or "date"
    is_kindred = bool(old) and (old == new or any({old, new} <= each for each in _KINDRED))
    by_name = likeness(label, field.name)
    if (old == "search") != (new == "search") or (
        old and new and not is_kindred and not (by_name >= ALIKE and new in ("name", "code"))
    ):
        return None
    if like >= ALIKE:
        return like
    is_other = has_term(field.name, *lexicon.FIELDS) and not covered(field.name, label)
    if is_other and old == new and has_term(label, *lexicon.FIELDS):
        return None  # of one kind, like a phone and a fax
    offers = action.kind == "choose" and plain(action.text) in map(plain, field.options)
    is_specific = old == new and old not in ("", "code", "number", "amount", "date", "name")
    if is_specific or (offers and number(action.text) is None and len(field.options) > 2):
        return ALIKE
    # A picker takes only its own options, so a wrong one refuses the value.
    if is_kindred or (action.kind == "choose" and field.picks and number(action.text) is None):
        return 0.4 + like / 3
    return None if is_other and (old or has_term(label, *lexicon.FIELDS)) else like / 2


def _has_no_other_use(
    script: Script,
    node: SearchNode,
    rivals: list[int],
    free: list[Element],
    fits: dict[Element, float],
    field: Element,
) -> bool:
    """A guess is allowed where the form leaves no doubt that the field is the scenario's."""
    fit = fits[field]
    unclaimed = [
        each
        for each in free
        if each.form == field.form
        and not any(likeness_to(script.label(at), each) >= ALIKE for at in rivals)
    ]
    if any(fits.get(each, 0) >= ALIKE for each in unclaimed):
        return False
    if field.picks and fit >= 0.4:
        return True
    empty = [each for each in unclaimed if not each.value]
    if field.value or field.checked:
        is_alone = [each for each in node.page.fields if each.form == field.form] == [field]
        return is_alone and bool(field.form) and not in_lexicon(field.name)
    if fit >= 0.4 and (field.required or field == next(iter(empty), None) == _first(node, field)):
        return True
    # On a record's form, the old field has a value and it is a new one that is empty.
    filled = [each for each in unclaimed if each.value and each in fits and not each.picks]
    if field.required:
        return [each for each in (*empty, *filled) if each.required] == [field]
    return empty == [field] and not (filled or in_lexicon(field.name) or field.toggles)


def _first(node: SearchNode, field: Element) -> Element:
    return next(each for each in node.page.fields if each.form == field.form)


def _as_another_widget(
    node: SearchNode, index: int, action: Action, label: str
) -> Iterator[RepairMove]:
    """A choice that has gone from a list to radio buttons, or back."""
    for element in node.page.elements:
        is_radio = element.role == "radio" and plain(element.name) == plain(action.text)
        if action.kind in ("choose", "fill") and is_radio:
            about = f"{element.section} {element.hint}"
            if covered(label, about) or number(action.text) is None:
                step = node.action_on(element, "check")
                yield RepairMove(
                    step, Why.ALIKE, 1 - covered(label, about) / 2, index, element=element
                )
        elif action.kind == "check" and element.role == "select":
            for option in (each for each in element.options if is_named([each], label)):
                step = node.action_on(element, "choose", option)
                yield RepairMove(step, Why.ALIKE, 0.8, index, element=element)
