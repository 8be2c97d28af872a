"""Whether a step of a written route was among the candidates, or something that does the same."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import takewhile

from rlbdd.browser.actions import CLICKS, ENTRIES
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.effects.way import ENTERING
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import day, mentions, number, plain
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.forms import Entry

_ONLY_SHOWING = ("hover", "scroll")


class Match(IntEnum):
    NONE = 0
    CONTROL = 1  # this kind of action on this control, but with another text
    VALUE = 2  # with the route's text too, if it has one


def matches(route: Route, offered: Sequence[Sequence[Candidate]]) -> list[tuple[Match, int | None]]:
    """For each step, its best match and that candidate's place among those offered before it.

    A step that an earlier decision includes, or that is needless, has no place.
    """
    best: list[tuple[Match, int | None]] = [(Match.NONE, None)] * len(route)
    for at, candidates in enumerate(offered):
        for rank, candidate in enumerate(candidates):
            for step, match in _steps_done_by(candidate, route, at):
                if match > best[step][0]:
                    best[step] = match, rank if step == at else None
    return best


def does_step(candidate: Candidate, route: Route, at: int) -> bool:
    """Also by entering first what the same form gets later, and nothing that it never gets."""
    form = list(takewhile(lambda step: route[step].action.kind in ENTERING, range(at, len(route))))
    if not (candidate.entries and form):
        return (at, Match.VALUE) in _steps_done_by(candidate, route, at)

    def is_made(entry: Entry) -> bool:
        alone = candidate._replace(entries=(entry,))
        least = Match.VALUE if entry.value else Match.CONTROL
        return any(_match(alone, route, step) >= least for step in form) or (
            (at, Match.VALUE) in _steps_done_by(alone, route, at)
        )

    stated = [each for each in candidate.entries if each.value]
    if stated:
        return all(map(is_made, stated))
    is_due = candidate.form is not None and not candidate.form.ready
    return is_due and any(map(is_made, candidate.entries))


def _steps_done_by(candidate: Candidate, route: Route, at: int) -> Iterator[tuple[int, Match]]:
    yield at, _match(candidate, route, at)
    for step in range(at + 1, _end_of_choice(candidate, route, at) + 1):
        yield from ((at, Match.VALUE), (step, Match.VALUE))
    for step in range(at, _end_of_finding(candidate, route, at)):
        yield step, Match.VALUE
    only_shows = route[at].action.kind in _ONLY_SHOWING and at + 1 < len(route)
    if only_shows and (match := _match(candidate, route, at + 1)):
        yield from ((at, Match.VALUE), (at + 1, match))


def _match(candidate: Candidate, route: Route, at: int) -> Match:
    action, element = route[at].action, route[at].element
    entries = [each for each in candidate.entries if _is_same(each.field, element)]
    if action.kind in ENTRIES:
        fits = any(_says_the_same(each.text, route[at]) for each in entries)
        return Match.VALUE if fits else Match.CONTROL if entries else Match.NONE
    if action.kind == "hit":
        focused = element or (route[at - 1].element if at else None)
        is_there = not candidate.element or _is_same(candidate.element, focused)
        does_it = (candidate.kind, candidate.text) == ("key", action.text) and is_there
        if action.text == "Tab" and candidate.kind == "click" and at + 1 < len(route):
            does_it = _is_cell_of(candidate.element, route[at + 1].element)
    elif action.kind in CLICKS:
        does_it = any(each.kind in CLICKS for each in entries) or (
            candidate.kind == "click" and _leads_alike(candidate.element, element)
        )
        if not does_it and any(each.kind == "choose" for each in entries):
            return Match.CONTROL  # choosing begins with this click
    elif element:
        does_it = candidate.kind == action.kind and _is_same(candidate.element, element)
        if does_it and action.kind == "drag":
            does_it = mentions(candidate.onto.name, action.onto.text)  # type: ignore[union-attr]
    else:
        does_it = candidate.kind == action.kind and action.text in ("", candidate.text)
    return Match.VALUE if does_it else Match.NONE


def _end_of_choice(candidate: Candidate, route: Route, at: int) -> int:
    """The later step that clicks what the candidate would choose at once; or else `at`."""
    texts = [
        each.text
        for each in candidate.entries
        if _is_same(each.field, route[at].element) and (each.kind == "choose" or each.value)
    ]
    if not texts or route[at].action.kind == "choose":
        return at
    for step in range(at + 1, len(route)):
        picked = route[step].element
        if not picked or not (
            picked.floating or picked.role == "option" or route[step].before.dialog
        ):
            break
        if route[step].action.kind in CLICKS and any(mentions(picked.with_row, it) for it in texts):
            return step
    return at


def _end_of_finding(candidate: Candidate, route: Route, at: int) -> int:
    """The later step on the record that the candidate would find in this list; or else `at`."""
    for step in range(at, len(route) if candidate.kind == "find" else at):
        outcome = route[step]
        if outcome.element and mentions(outcome.element.with_row, candidate.text):
            return step
        if outcome.writes or place(outcome.before.url) != place(outcome.after.url):
            break
    return at


def _is_same(one: Element | None, other: Element | None) -> bool:
    return bool(one and other and (one.ref, one.role) == (other.ref, other.role))


def _is_cell_of(cell: Element | None, editor: Element | None) -> bool:
    """A click on it opens the editor that Tab moves to."""
    return bool(cell and editor and editor.takes_value and cell.name == cell.column == editor.name)


def _leads_alike(one: Element | None, other: Element | None) -> bool:
    return _is_same(one, other) or bool(one and other and one.href and one.href == other.href)


def _says_the_same(text: str, step: Outcome) -> bool:
    """A search may be for more of the name, and an option may have the text among other words."""
    wanted = step.action.text
    if plain(text) == plain(wanted) or (day(text) and day(text) == day(wanted)):
        return True
    if number(wanted) is not None:
        return number(text) == number(wanted)
    searches = bool(step.element and kind_of(step.element) == "search")
    return (searches or step.action.in_part) and mentions(text, wanted)
