"""Old steps that come up early, because those before them have gone or have changed places."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rlbdd.heal import lexicon
from rlbdd.heal.meaning import does_otherwise, has_term, in_lexicon, is_deed
from rlbdd.heal.records import repeats_by_row
from rlbdd.heal.script import Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_entry, is_in_row
from rlbdd.language.words import is_named

_DROP, _DEFER = 1.0, 1.5


def later_steps(
    script: Script, node: SearchNode, likeliest: Callable[[SearchNode, int], RepairMove | None]
) -> Iterator[RepairMove]:
    """An entry is never dropped: it can only be put off."""
    stretch = script.stretch(node.todo)
    for place, index in enumerate(stretch[1:], 1):
        earlier, label = stretch[:place], script.label(index)
        clicks = tuple(at for at in earlier if not is_entry(script.steps[at]))
        defers = len(clicks) < place
        move = None if label in map(script.label, earlier) else likeliest(node, index)
        if not move or not move.element or move.element.disabled:
            continue
        if not _keeps_to_its_record(script, node, move, earlier):
            continue
        if defers and not is_entry(move.step):
            ends = index == stretch[-1] or (is_deed(label) and not script.opens_fields(index))
            if (ends or move.element.href) and not has_term(label, lexicon.NEXT):
                continue
        if clicks and all(_may_go(script, node, at, move) for at in clicks):
            cost = move.cost + _DROP * len(clicks) + _DEFER * defers
            yield replace(move, dropped=clicks, cost=cost)
        # An entry that follows "Save" or "Edit" is about another record than one before it.
        if all(_only_turns_the_page(script, at) for at in clicks) and (
            defers or is_entry(move.step)
        ):
            yield replace(move, cost=move.cost + _DEFER + 0.5 * bool(clicks) + 0.1 * place)
    yield from _past_the_last(script, node, stretch, likeliest)


def _past_the_last(
    script: Script,
    node: SearchNode,
    stretch: list[int],
    likeliest: Callable[[SearchNode, int], RepairMove | None],
) -> Iterator[RepairMove]:
    """For a confirmation that is no longer asked for, or a field that now acts by itself."""
    following = node.todo[len(stretch) : len(stretch) + 1]
    if not following or not (node.sent or node.enters or node.is_search):
        return
    move = likeliest(node, following[0])
    if move and all(
        not is_entry(script.steps[at]) and _may_go(script, node, at, move) for at in stretch
    ):
        yield replace(move, dropped=tuple(stretch), cost=move.cost + _DROP * len(stretch) + 0.4)


def _only_turns_the_page(script: Script, index: int) -> bool:
    action, label = script.action(index), script.label(index)
    assert action
    if has_term(label, lexicon.NEXT) or script.opens_fields(index):
        return action.kind != "follow" or has_term(label, lexicon.NEXT)
    is_of_a_record = bool(action.target and action.target.row)
    return not (
        is_deed(label) or has_term(label, lexicon.EDIT) or action.kind == "follow" or is_of_a_record
    )


def _may_go(script: Script, node: SearchNode, index: int, then: RepairMove) -> bool:
    """Whether a route without this old step can still be doing the same."""
    action, label = script.action(index), script.label(index)
    assert action
    if (
        not action.target
        or script.opens_fields(index)
        or has_term(label, lexicon.NEXT, lexicon.MENU)
    ):
        return True
    if action.target.row and not (then.element or node.is_about(action.target.row)):
        return False
    if is_deed(label) and action.kind != "follow":
        is_plain = not has_term(label, *lexicon.DEEDS, *lexicon.ASIDE)
        repeats = index > 0 and is_deed(script.label(index - 1))
        confirms = is_plain or (repeats and not does_otherwise(script.label(index - 1), label))
        following = script.label(index + 1) if index + 1 == then.origin else ""
        is_confirmed = is_deed(following) and not does_otherwise(label, following)
        is_plain_confirmed = is_plain and is_confirmed and has_term(following, lexicon.SAVE)
        return (node.sent and confirms) or (node.enters and node.wrote) or is_plain_confirmed
    if action.kind == "press":  # a link of the menu needs no opener, so this did something
        return not (then.element and then.element.href and then.element.region == "nav")
    # The name may be a record's, and the page another record's.
    is_shown = is_named(node.page.clues.lines.split("\n"), node.expand(label))
    return node.why is Why.KEPT or in_lexicon(label) or is_shown or node.is_about(label)


def _keeps_to_its_record(
    script: Script, node: SearchNode, move: RepairMove, skipped: Sequence[int]
) -> bool:
    assert move.element
    actions = filter(None, map(script.action, skipped))
    rows = [each.target.row for each in actions if each.target and each.target.row]
    is_listed = repeats_by_row(move.element, node.page)
    if is_listed or (move.element.row and move.element.region != "nav" and not is_entry(move.step)):
        rows += [each for each in map(script.label, skipped) if each in script.links(skipped[-1])][
            -1:
        ]
    return all(
        is_in_row(move.element, node.expand(row)) or (not is_listed and node.is_about(row))
        for row in rows
    )
