"""Claims that compare values: with earlier ones, with others, and among the rows of a list."""

import math
import operator
from collections.abc import Callable

from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import Focus
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.readings import Reading, all_readings, readings
from rlbdd.cases.judging.scene import Scene, Sight, cite, unknown
from rlbdd.cases.judging.values import entered, literal, stated, value_of
from rlbdd.cases.listings import main_listing, row_of
from rlbdd.cases.quoting import as_written
from rlbdd.cases.regions import ROW
from rlbdd.cases.terms import COUNT, FIGURE, count_of, figures_in, is_exactly, terms
from rlbdd.cases.view import View
from rlbdd.words import number

_UP = (
    "increase[sd]|rises|rose|risen|grows|grown|incremented|(?:goes|gone|went|is)? ?up|higher|"
    "greater|larger|more"
)
_DOWN = (
    "decrease[sd]|falls|fell|fallen|drops|dropped|reduced|decremented|(?:goes|gone|went|"
    "is)? ?down|lower|smaller|less|fewer"
)
_BEFORE = (
    r"(?:it |they )?(?:is )?(?:before|earlier|previously|noted|the (?:previous|earlier|noted|"
    r"old) (?:value|one|amount))"
)
_SAME = (
    "(?:is )?(?:unchanged|unaffected|(?:the )?same|identical|equal|kept|preserved|retained)|"
    "equals|matches"
)
_PAST = "shown|displayed|seen|noted|listed|earlier|before|previously|that is|from before"
_OPERATORS: dict[str, Callable[[float, float], float]] = {
    r"plus|\+": operator.add,
    "minus|less|-": operator.sub,
    r"times|multiplied by|x|×|\*": operator.mul,
}
_CENT = 0.0051


def _single(found: list[Reading]) -> Reading | None:
    found = [each for each in found if each.figure is not None] or found
    same = {each.text if each.figure is None else each.figure for each in found}
    return found[0] if len(same) == 1 else None


def _is_same(one: Reading, other: Reading) -> bool:
    if one.figure is not None and other.figure is not None and number(other.text) is not None:
        return one.figure == other.figure
    return is_exactly(one.text, other.text)


def _history(phrase: str, views: list[View], scene: Scene) -> list[Reading]:
    """In a list, it is the value of the record that is now open, or that was last acted on."""
    names = [*scene.view.page.subject, *(each.text for each in scene.view.of_kind("heading")[:1])]

    def on(view: View) -> Reading | None:
        found = readings(phrase, view, Focus())
        rows = {each: row_of(each.node) for each in found}
        own = [e for e, row in rows.items() if row and any(t.text in names for t in row.texts)]
        acted = [each for each, row in rows.items() if row and row is scene.acted_row]
        return _single(own or acted or found)

    return list(filter(None, map(on, views)))


def _views_meant(words: str, scene: Scene) -> list[View] | None:
    """The pages that "in step 2" or "on the product page" means, the latest first."""
    turns = scene.trail.turns
    if step := fits(r"(?:it is |they is )?(before|in|at|after|from|of) step (\d+)", words):
        at = int(step[2]) - 1
        return (
            [turns[at].views[0 if step[1] == "before" else -1]]
            if 0 <= at < len(turns) - 1
            else None
        )
    if fits(
        r".*\b(?:original|initial|starting|at the (?:start|beginning))(?: value| amount)?", words
    ):
        return scene.earlier[::-1]
    if page := fits(r"(?:on|in|from) (?:the )?(.+?)(?: page| screen| list| table)?", words):
        named = [e for e in scene.earlier if terms(page[1]) <= e.subject | terms(e.page.url)]
        is_any = fits("previous|last|product|details?|list|table|listing|catalog(?:ue)?", page[1])
        return (
            named
            or [e for e in scene.earlier if is_any and e.page.url != scene.view.page.url]
            or None
        )
    return scene.earlier if fits(f"{_BEFORE}(?: the \\w+| \\w+ing)?|", words) else None


def change(claim: Claim, scene: Scene) -> Sight | None:
    said = claim.predicate
    amount = rf"(?:exactly )?({FIGURE}|{COUNT})"
    moved = fits(
        rf"(?:is )?(?:{amount} )?(?:({_UP})|{_DOWN})(?: by (.+?))?(?: from {amount})?"
        rf"(?: to {amount})?(?: (?:than|compared (?:to|with)) (.+))?",
        said,
    )
    differs = fits(
        r"(?:is )?(?:change[sd]|different|update[sd]|recalculated|(double[sd]))"
        rf"(?: from {_BEFORE})?",
        said,
    )
    leap = fits(rf"(?:is )?(?:change[sd]|goes|update[sd]) from {amount} to {amount}", said)
    if not (moved or differs or leap):
        return None
    now = _single(value_of(claim.subject, scene))
    if not now:
        return None
    against = moved[6] or "" if moved else ""
    if moved and against and (bound := number(against)) is not None and now.figure is not None:
        holds = now.figure > bound if moved[2] else now.figure < bound
        return Sight(holds, f"{cite(now.caption)} is {cite(now.text)}")
    views = _views_meant(against, scene)
    past = (
        _history(claim.subject, views, scene)
        if views
        else _history(against, [scene.view, *scene.earlier], scene)
    )
    if not past:
        return Sight(
            None,
            f"{cite(now.caption)} is {cite(now.text)}, and no earlier page shows it",
            is_final=True,
        )
    is_passive = (
        not against
        and not claim.is_denied
        and scene.has_moved
        and not any(each.writes for each in scene.turn.outcomes)
    )
    old = next((e for e in past if not _is_same(now, e)), past[0]) if is_passive else past[0]
    told = f"{cite(now.caption)} was {cite(old.text)} and is {cite(now.text)}"
    checks = stated(now, now.text, scene)
    if differs and not differs[1]:
        if has("update[sd]", said) and _is_same(now, old):
            return None  # it may mean that it was saved
        return Sight(not _is_same(now, old), told, checks, checks)
    if now.figure is None or old.figure is None:
        return Sight(None, f"{told}, which are not both figures")
    gap = now.figure - old.figure
    if differs:
        return Sight(abs(gap - old.figure) < _CENT, told, checks)
    ends = (leap[1], leap[2]) if leap else (moved[4], moved[5]) if moved else ()
    holds = all(
        not said or _figure(said) == real
        for said, real in zip(ends, (old.figure, now.figure), strict=True)
    )
    if moved:
        gap *= 1 if moved[2] else -1
        by = moved[1] or moved[3]
        size = _amount(by, scene) if by else None
        if by and size is None:
            return unknown(f"by {as_written(by)}")
        size = (
            size * old.figure / 100 if size and by.endswith("%") and "%" not in now.text else size
        )
        holds = holds and gap > 0 and (size is None or abs(gap - size) < _CENT)
    return Sight(holds if now.is_sure or holds else None, told, checks, checks)


def _figure(text: str) -> float | None:
    return float(count_of(text)) if fits(COUNT, text) else next(iter(figures_in(text)), None)


def _amount(words: str, scene: Scene) -> float | None:
    """A figure, a value of this page or an earlier one, or arithmetic on such."""
    if (text := literal(words)) and fits(FIGURE, text):
        return _figure(text)
    for names, work in _OPERATORS.items():
        if len(sides := pattern(rf"(.+) (?:{names}) ").split(words, maxsplit=1)) == 3:
            left, right = _amount(sides[1], scene), _amount(sides[2], scene)
            return None if left is None or right is None else work(left, right)
    if parts := fits("(?:the )?(?:sum|total) of (?:all |both )?(.+)", words):
        return _sum(parts[1], scene)
    if twice := fits("(?:twice|double) (.+)", words):
        return (half := _amount(twice[1], scene)) and 2 * half
    if text := entered(words, "", scene):
        return number(text)
    is_past = has("previous|earlier|old|original|before|noted", words)
    views = scene.earlier if is_past else [scene.view, *scene.earlier]
    found = _history(
        without(f"{_PAST}|old", words), views[::-1] if has("original", words) else views, scene
    )
    return found[0].figure if found else None


def _sum(words: str, scene: Scene) -> float | None:
    if len(names := pattern(",? and |, ").split(words)) > 1:
        amounts = [_amount(each, scene) for each in names]
        return None if None in amounts else math.fsum(each or 0 for each in amounts)
    name = without(
        "the|all|column|values|individual|listed|above|(?:in|of) the (?:table|list|rows)", words
    )
    cells = [
        each for each in all_readings(scene.view) if each.row and terms(each.caption) == terms(name)
    ]
    tables = list(dict.fromkeys(each.node.inside("table") for each in cells))
    figures = [each.figure for each in cells if each.node.inside("table") is tables[0]]
    if not cells and fits(f"(?:{ROW})(?: (?:totals?|amounts?|prices?))?|amounts|prices", name):
        listing = main_listing(scene.view, [scene.view.root], frozenset())
        rows = [row for row in listing.rows if "total" not in terms(row.text)] if listing else []
        figures = [next(reversed(figures_in(row.text)), None) for row in rows]
    return math.fsum(each or 0 for each in figures) if figures and None not in figures else None


def likeness(claim: Claim, scene: Scene) -> Sight | None:
    """The same as before, as another value, or as a sum."""
    said = without("^is back to|^returns to|^goes back to", claim.predicate)
    same = fits(rf"(?:{_SAME})(?: (?:as|to|from))? ?(.*)", claim.predicate)
    worked = fits(
        r"(?:is|equals|shows|adds up to|is equal to|matches) (.*\b(?:sum of|plus|minus|"
        r"times|multiplied|twice)\b.*|.* [x×*+] .*)",
        claim.predicate,
    )
    if not (same or worked or said != claim.predicate) or (same and literal(same[1])):
        return None
    now = _single(value_of(claim.subject, scene))
    if not now:
        return None
    told, checks = f"{cite(now.caption)} is {cite(now.text)}", stated(now, now.text, scene)
    if worked:
        total = _amount(worked[1], scene)
        if total is None or now.figure is None:
            return Sight(None, f"{told}, but the page does not give {as_written(worked[1])}")
        return Sight(
            abs(total - now.figure) < _CENT,
            f"{told}, and {as_written(worked[1])} is {total:.10g}",
            checks,
        )
    words = without(
        "^(?:the one|that|what)(?: is)?(?: shown| displayed| seen| noted)?|^it is",
        same[1] if same else said,
    )
    if views := _views_meant(words, scene):
        others = _history(claim.subject, views, scene)
    elif text := entered(words, claim.subject, scene):
        others = [Reading("what was entered", text, now.node)]
    else:
        head, *tail = pattern(
            r" (?=(?:on|in|from|at) (?:step \d|the .*(?:page|screen|list|table)$))"
        ).split(words, maxsplit=1)
        is_past = has(_PAST + "|previous", words) and not has("above|below", words)
        views = (
            _views_meant(tail[0], scene)
            if tail
            else scene.earlier
            if is_past
            else [scene.view, *scene.earlier]
        )
        others = [
            e for e in _history(without(_PAST, head), views or [], scene) if e.node is not now.node
        ]
    if not others:
        return Sight(
            None, f"{told}, but no page so far gives a value to compare it with", is_final=True
        )
    told += f", and {cite(others[0].caption)} was {cite(others[0].text)}"
    return Sight(_is_same(now, others[0]), told, checks)
