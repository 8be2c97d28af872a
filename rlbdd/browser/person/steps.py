"""From a person's moves to steps: many keys are one entry, and a move that did nothing is none."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rlbdd.browser.actions import CLICKS, ENTRIES, Action
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.person.moves import Move, MoveKind, with_ref
from rlbdd.browser.suggestions import fitting, name_of, suggestions
from rlbdd.browser.urls import origin, path_of
from rlbdd.language.words import day


class Steps(NamedTuple):
    route: list[Outcome]  # the arrival, then each step
    gaps: list[str]  # what the person did that no step can do


def steps_of(moves: Sequence[Move], preferred: tuple[str, ...] = ()) -> Steps:
    """Of a row's texts, those that are `preferred` or were typed name it."""
    joined, kept, gaps = [moves[0]], [moves[0]], list[str]()
    for move in moves[1:]:
        _join(joined, move)
    for move in joined[1:]:
        _make_plain(move, kept[-1])
        if gap := _gap(move, kept[-1]):
            gaps.append(f"On {path_of(move.before.url)}, {gap}")
        if _is_a_step(move):
            _drop_what_it_corrects(kept, move)
            kept.append(move)
        else:
            kept[-1].take_in(move)
    kept = [each for each in kept if not _is_idle_entry(each)]
    preferred += tuple(each.text for each in kept if each.kind == "fill" and each.text.strip())
    site = origin(moves[0].after.url)
    route = list[Outcome]()
    for move in kept:
        try:
            route += _outcomes(move, preferred, site)
        except StopIteration:  # no locator finds its control
            gaps.append(f"On {path_of(move.before.url)}, a control was used that no step can name.")
    return Steps(route, gaps)


def _is_on(move: Move, control: Element | None) -> bool:
    return bool(control and move.element and move.element.ref == control.ref)


def _value(page: Page, field: Element) -> str | None:
    shown = with_ref(page, [field.ref])
    return shown.value if shown else None


def _join(moves: list[Move], move: Move) -> None:
    """A field is clicked, typed in, or opened and picked from: all that is one entry."""
    last, at = moves[-1], _opening_of(moves, move)
    is_in_a_cell = last.element and last.element.widget == "cell"
    leads_on = last.is_pressed or last.kind in (move.kind, "nothing") or _is_a_new_line(last)
    if move.kind in ENTRIES and _is_on(last, move.element) and leads_on and not last.leaves:
        return _join(moves, _as_entry(moves.pop(), [move], move.kind, move.texts))
    if is_in_a_cell and move.kind == "hit" and not last.leaves:
        return last.take_in(move)  # that opens or closes its editor
    if is_in_a_cell and move.kind in ENTRIES and not with_ref(last.before, _refs(move)):
        moves[-1] = _as_entry(last, [move], move.kind, move.texts)
    elif at is not None and (picked := _picked(moves[at], move)):
        is_one_more = moves[at].kind == "choose"  # from a list that stays open
        first = replace(move, element=moves[at].element) if is_one_more else moves[at]
        entry = _as_entry(first, [] if is_one_more else [*moves[at + 1 :], move], *picked[:2])
        entry.other = picked[2]
        moves[at + is_one_more :] = [entry]
    else:
        moves.append(move)
    return None


def _refs(move: Move) -> list[int]:
    return [move.element.ref] if move.element else []


def _is_a_new_line(move: Move) -> bool:
    is_in_a_text = move.element and move.element.input_type == "textarea"
    return bool(is_in_a_text and move.text.endswith("Enter") and not _has_effect(move))


def _as_entry(first: Move, rest: Sequence[Move], kind: MoveKind, texts: Sequence[str]) -> Move:
    entry = replace(first, kind=kind, texts=texts, is_pressed=False)
    for each in rest:
        entry.take_in(each)
    return entry


def _opening_of(moves: Sequence[Move], move: Move) -> int | None:
    """Where the moves began that were only on one field, or on what that has brought up."""
    if move.leaves or move.kind not in (*CLICKS, "hit"):
        return None
    found, since = None, [move]
    for at in range(len(moves) - 1, 0, -1):
        earlier, field = moves[at], moves[at].element
        if earlier.leaves or (earlier.kind == "choose" and found):
            break
        others = [ref for each in since if not _is_on(each, field) for ref in _refs(each)]
        if field and field.takes_value and not with_ref(earlier.before, others):
            # A list may have a search box of its own.
            has_opened = field.picks and earlier.kind not in ENTRIES
            found = at if not found or has_opened or _is_on(moves[found], field) else found
        if earlier.kind == "choose" or earlier.writes:
            break
        since.append(earlier)
    return found


def _picked(opening: Move, move: Move) -> tuple[MoveKind, list[str], Element | None] | None:
    """The kind and text of the entry that the move completes, and its option."""
    field = opening.element
    assert field
    was, now = _value(move.before, field), _value(move.after, field)
    value = now if now and now != (field.value if was is None else was) else ""
    option = move.other or move.element
    if move.kind == "hit" and move.text not in ("Enter", "Tab", "Space"):
        return None
    offered = suggestions(opening.before, move.before) if move.kind == "hit" else []
    if now is None and offered:  # it was a cell's editor, and the cell shows what was taken
        had = {each.name for each in move.before.elements if each not in offered}
        shown = {each.name for each in move.after.elements if not each.floating} - had
        value = next((each.name for each in offered if each.name in shown), "")
    if not option or option.takes_value:
        option = next(iter(fitting(offered, value, in_part=True)), None) if value else None
    is_in_a_list = option and (option.floating or option.region == "dialog") and not move.writes
    if value and day(value) and is_in_a_list:
        return "fill", [value], None
    is_taken = option and option.role == "option" and (value or move.text != "Tab")
    if not (option and (is_taken or (value and is_in_a_list))):
        return None
    is_called_so = value and fitting([option], value, in_part=True)
    return "choose", [value if is_called_so else option.lead or name_of(option)], option


def _controls(page: Page) -> set[tuple[object, ...]]:
    return {(it.role, it.name, it.row, it.value, it.checked) for it in page.elements}


def _has_effect(move: Move) -> bool:
    has_told = set(move.after.notices) - set(move.before.notices) or move.happenings.downloads
    is_same = _controls(move.before) == _controls(move.after)
    return move.writes or move.leaves or bool(has_told) or not is_same


def _make_plain(move: Move, last: Move) -> None:
    control = move.element
    if move.kind == "hit" and control and not control.takes_value:
        is_a_press = move.text in ("Enter", "Space") and _has_effect(move)
        move.kind, move.element = (click_kind(control), control) if is_a_press else ("hit", None)
    is_beside = move.kind == "nothing" and move.is_pressed and not (control or move.leaves)
    if is_beside and last.kind != "fill" and _on_top(move.after) < _on_top(move.before):
        move.kind, move.texts = "hit", ["Escape"]  # it has closed a menu or a dialog


def _on_top(page: Page) -> set[int]:
    return {each.ref for each in page.elements if each.floating or each.region == "dialog"}


def _gap(move: Move, last: Move) -> str:
    if move.answer:
        return "a prompt was answered. A replay gives it its default text, or else “Test”."
    if move.kind in ENTRIES and not move.element:
        return "something was typed into a field that no step can name."
    if move.kind == "attach" and move.texts[1:]:
        return "several files were chosen at once, and a step attaches only the first."
    has_stored = move.writes and last.kind not in ENTRIES
    if move.kind == "nothing" and move.is_pressed and (move.leaves or has_stored):
        return "something was pressed that no step can name."
    return ""


def _is_a_step(move: Move) -> bool:
    control = move.element
    if move.kind == "nothing" or (move.kind in ENTRIES and not control):
        return False
    if move.kind == "hit" and not (control and control.role == "file"):
        if move.text == "Enter" and control and not _is_a_new_line(move):
            return True
        is_secret = control and control.input_type == "password"
        return not (move.text.endswith("Tab") or is_secret) and _has_effect(move)
    if control and move.kind in (*CLICKS, "double-click", "hit"):
        if control.role in ("file", "select") or (control.role == "radio" and control.checked):
            return False
        is_a_cell = control.widget == "cell"
        return not control.disabled and not is_a_cell and (not control.takes_value or _opens(move))
    if move.kind in ("open", "back", "right-click"):
        return _has_effect(move)
    return True


def _opens(move: Move) -> bool:
    known = {each.ref for each in move.before.elements}
    return move.leaves or any(each.ref not in known for each in move.after.elements)


def _drop_what_it_corrects(kept: list[Move], move: Move) -> None:
    """An earlier entry of the same field, if nothing but entries has been made since."""
    control = move.element
    if not control or not (move.kind == "fill" or control.toggles or control.role == "select"):
        return
    for at in range(len(kept) - 1, 0, -1):
        earlier = kept[at]
        is_an_entry = earlier.kind in (*ENTRIES, "check", "uncheck") and not earlier.leaves
        if not is_an_entry or earlier.writes:
            return
        if not _is_on(earlier, control):
            continue
        # It may have brought up the fields that were filled next.
        if not all(with_ref(earlier.before, _refs(each)) for each in kept[at + 1 :]):
            return
        if move.kind == "fill" and not _value(move.before, control):
            return  # the field has handed that text on, as one for tags does
        move.element = earlier.element
        kept[at - 1].take_in(kept.pop(at))
        return


def _is_idle_entry(move: Move) -> bool:
    """It has left the field or the box as it was."""
    control = move.element
    if not control or move.writes or move.leaves:
        return False
    if move.kind in ("check", "uncheck"):
        return control.checked == (move.kind == "check")
    is_same = " ".join(move.text.split()) == control.value and not move.texts[1:]
    return move.kind in ENTRIES and is_same and not move.other


def _outcomes(move: Move, preferred: tuple[str, ...], site: str) -> list[Outcome]:
    assert move.kind != "nothing"
    page, control, option = move.before, move.element, move.other
    shown = control and (with_ref(page, [control.ref]) or control)
    target = locator_for(page, move.kind, shown, preferred) if shown else None
    action = Action(move.kind, target, "" if move.kind in CLICKS else move.text)
    if move.kind == "open":
        url = move.text or move.after.url
        action = replace(action, text=path_of(url) if origin(url) == site else url)
    elif move.kind == "drag" and option:
        action = replace(action, onto=locator_for(page, "drag", option, preferred))
    elif move.kind == "choose" and option:
        action = replace(action, in_part=not fitting([option], move.text))
    further = move.texts[1:] if move.kind == "choose" else ()  # of a select that takes several
    *first, last = action, *(replace(action, text=each) for each in further)
    whole = Outcome(last, page, move.after, control, move.happenings, reloaded=move.reloaded)
    return [*(Outcome(each, page, page, control) for each in first), whole]
