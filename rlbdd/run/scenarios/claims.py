"""What a deed must have stored, and the checks that would show it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rlbdd.bdd.facts import is_plain_wording
from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import Locator
from rlbdd.browser.page import Page
from rlbdd.effects.rows import twins_of
from rlbdd.effects.way import ENTERING, Field
from rlbdd.goal.judging.bearings import Judged
from rlbdd.goal.judging.deeds import UNLIKE, deed_scores
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.values import Value
from rlbdd.language.words import plain, stems

_LONGEST_SIGN = 40


class Claim(NamedTuple):
    """One thing that the deed must have stored."""

    said: str
    text: str  # by which another check may have told of it already
    checks: Callable[[Page], Sequence[Check]]  # any of which would show it there
    old: Check | None = None  # this holds if it was not stored


def name_of(judged: Judged) -> str:
    """What the record is called, now that the deed is done."""
    part = judged.part
    for ruling in judged.judgement.rulings:
        for each in ruling.fields:
            if part.record and part.record.is_held_as(each.was.value) and each.is_changed:
                return each.now.value
    made = [it for it in part.values if it.tag == "value" and stems(it.text) and part.creates]
    made.sort(key=lambda each: -each.fits("field", ["Name"])[0])
    names = [
        *made,
        *(it for it in part.values if it.tag == "name"),
        *(it for it in part.values if it.identifies),
    ]
    return names[0].text if names else _picked(judged)


def _picked(judged: Judged) -> str:
    """The first text of the row that the route chose, if no other row had it."""
    for step in judged.effect.steps[::-1]:
        if step.element and (twins := twins_of(step.element, step.before)):
            others = {text for each in twins for text in each.row}
            return next((each for each in step.element.row if each not in others), "")
    return ""


def claims_of(judged: Judged) -> Iterator[Claim]:
    part, name = judged.part, name_of(judged)
    if not part.changes_data:
        return
    has_fields = False
    for ruling in judged.judgement.rulings:
        value = ruling.matter
        for each in (it for it in ruling.fields if it.is_changed or isinstance(value, Value)):
            if (
                kind_of(each.now) not in ("password", "card_number", "card_code")
                and each.now.role != "file"
            ):
                has_fields = True
                yield _of_field(each, value if isinstance(value, Value) else None, name, judged)
        if (
            isinstance(value, Value)
            and value.tag == "ref"
            and not ruling.fields
            and part.deed in ("link", "change")
        ):
            has_fields = True
            yield Claim(value.in_words, value.text, _always(_as_text(value.text, name, judged)))
    is_set = any(each.fields for each in judged.judgement.rulings if each.matter == "deed")
    if not has_fields or (part.deed in ("delete", "unlink", "act") and not is_set):
        yield Claim(part.in_words, "", lambda page: _of_the_deed(judged, name, page))


def _always(checks: Sequence[Check]) -> Callable[[Page], Sequence[Check]]:
    return lambda _: checks


def _of_field(entry: Field, value: Value | None, name: str, judged: Judged) -> Claim:
    now, was = entry.now, entry.was
    entering = (
        it.action for it in judged.effect.steps[::-1] if it.element and it.element.ref == was.ref
    )
    action = next(entering, None)
    target = (action and action.target) or Locator(now.name)

    def unless_blank(checks: list[Check], page: Page) -> list[Check]:
        """A form for a new record shows nothing that is stored."""
        return checks * (not judged.part.creates or page.url != judged.effect.page.url)

    if now.toggles:
        state, old = (
            Check("checked" if it.checked else "unchecked", target=target) for it in (now, was)
        )
        return Claim(
            entry.in_words,
            now.name or entry.label,
            partial(unless_blank, [state]),
            old if entry.is_changed else None,
        )
    text = (
        action.text
        if action and action.kind in ENTERING
        else value.text
        if value and value.is_literal
        else now.value
    )
    guesses = [Check("field", text, target), Check("beside", text, caption=entry.label)]
    as_it_was = Check("field", was.value, target) if was.value and entry.is_changed else None
    return Claim(
        entry.in_words,
        text,
        lambda page: [*unless_blank(guesses, page), *_as_text(text, name, judged)],
        as_it_was,
    )


def _as_text(text: str, name: str, judged: Judged) -> list[Check]:
    """A text that the site showed before proves nothing by being shown."""
    in_its_row = [Check("row", cells=tuple(dict.fromkeys([name, text])))] * bool(name)
    was_shown = any(
        each.before.shows(text)
        for each in judged.effect.steps
        if each.moved or each is judged.effect.steps[0]
    )
    was_shown |= (
        not judged.part.creates
        and judged.effect.page.shows(text)
        and not any(text in it.value for it in judged.effect.page.fields)
    )
    return in_its_row + [Check("text", text)] * (bool(stems(text)) and not was_shown)


def _of_the_deed(judged: Judged, name: str, page: Page) -> list[Check]:
    """What the page has lost or gained since the route met it."""
    met = [it.before for it in judged.effect.steps if it.before.url == page.url]
    if not met:
        return []
    earlier, part = met[-1], judged.part
    if part.deed in ("delete", "unlink"):
        names = [
            it for it in (name, *(v.text for v in part.values if v.refers), _picked(judged)) if it
        ]
        rows = [
            it
            for it in names
            if any(plain(it) in map(plain, each.row) for each in earlier.elements)
        ]
        gone = [Check("no_row", cells=(each,)) for each in rows]
        # A check against a name fails on a longer one too, so another of its cells must tell.
        own = next((it.row for it in earlier.elements if plain(name) in map(plain, it.row)), ())
        gone += [Check("no_row", cells=(name, it)) for it in own[:3] if plain(it) != plain(name)]
        return gone + [Check("no_text", it) for it in names if earlier.shows(it)]

    def cells(on: Page) -> list[str]:
        rows = [it.row for it in on.elements if name and plain(name) in map(plain, it.row)]
        return list(rows[0]) if rows else []

    was, now = cells(earlier), cells(page)
    if was and not now:
        return [Check("no_row", cells=(name,))]
    new = (
        [it for it in now if it not in was]
        if was
        else [it for it in page.lines.split("\n") if not earlier.shows(it)]
    )
    new = [each for each in new if is_plain_wording(each) and len(each) <= _LONGEST_SIGN]
    scored = sorted(zip(deed_scores(part, new), new, strict=True), reverse=True)
    ranked = [text for score, text in scored if was or score > UNLIKE]
    return [Check("row", cells=(name, it)) if was else Check("text", it) for it in ranked]
