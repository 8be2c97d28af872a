"""Claims that compare values: with earlier ones, with others, and among the rows of a list."""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable

from rlbdd.browser.urls import place
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import Focus
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.readings import ShownValue, all_readings, readings
from rlbdd.cases.judging.rows import acted_name
from rlbdd.cases.judging.scene import Scene, Sight, cite, unknown
from rlbdd.cases.judging.values import entered, literal, stated, value_of
from rlbdd.cases.listings import main_listing, row_of
from rlbdd.cases.quoting import as_written, unsealed
from rlbdd.cases.regions import ROW
from rlbdd.cases.terms import (
    COUNT,
    CURRENCY,
    FIGURE,
    count_of,
    figure,
    figures_in,
    is_exactly,
    shows,
    terms,
)
from rlbdd.cases.view import OutlinedPage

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
_AMOUNT = f"{FIGURE}|{COUNT}"
_CHANGES = (
    rf"(?:is )?(?:(?:exactly )?(?P<gap>{_AMOUNT}) )?(?:(?P<up>{_UP})|(?P<down>{_DOWN}))"
    rf"(?: by (?P<by>.+?))?(?: from (?P<start>{_AMOUNT}))?(?: to (?P<end>{_AMOUNT}))?"
    r"(?: (?:than|compared (?:to|with)) (?P<than>.+))?",
    rf"(?:is )?(?:change[sd]|goes|update[sd]) from (?P<start>{_AMOUNT}) to (?P<end>{_AMOUNT})",
    r"(?:is )?(?:(?P<differs>change[sd]|different|update[sd]|recalculated)|(?P<doubled>double[sd]))"
    rf"(?: from {_BEFORE})?",
)
_LIKE = (
    "(?:(?:is )?(?:unchanged|unaffected|(?:the )?same|identical|equal|kept|preserved|retained)|"
    r"equals|matches|is back|returns|goes back)\b(?: (?:as|to|from)\b)? ?(.*)"
)
_WORKED = (
    "(?:is equal to|is|equals|shows|adds up to|matches) "
    r"(.*\b(?:sum of|plus|minus|times|multiplied|twice)\b.*|.* [x×*+] .*)"
)
PAST = "shown|displayed|seen|noted|listed|earlier|before|previously|that is|from before"
_OPERATORS: dict[str, Callable[[float, float], float]] = {
    r"plus|\+": operator.add,
    "minus|less|-": operator.sub,
    r"times|multiplied by|x|×|\*": operator.mul,
}
_CENT = 0.0051


def _single(found: list[ShownValue]) -> ShownValue | None:
    found = [each for each in found if each.figure is not None] or found
    same = {each.text if each.figure is None else each.figure for each in found}
    return found[0] if len(same) == 1 else None


def _is_same(one: ShownValue, other: ShownValue) -> bool:
    if one.figure is not None and other.figure is not None and figure(other.text) is not None:
        units = [set(re.findall(CURRENCY, each.text)) for each in (one, other)]
        return one.figure == other.figure and (units[0] == units[1] or not all(units))
    return is_exactly(one.text, other.text)


def _history(phrase: str, views: list[OutlinedPage], scene: Scene) -> list[ShownValue]:
    """In a list, it is the value of the record that is now open, or that was last acted on."""
    names = [*scene.view.page.subject, *(each.text for each in scene.view.of_kind("heading")[:1])]
    key = acted_name(scene)

    def on(view: OutlinedPage) -> ShownValue | None:
        found = readings(phrase, view, Focus())
        rows = {each: row_of(each.node) for each in found}
        own = [e for e, row in rows.items() if row and any(t.text in names for t in row.texts)]
        acted = [each for each, row in rows.items() if row and row is scene.acted_row]
        acted = acted or [e for e, row in rows.items() if row and key and shows(row.text, key)]
        return _single(own or acted or found)

    return list(filter(None, map(on, views)))


def _views_meant(words: str, scene: Scene) -> list[OutlinedPage] | None:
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
    said = next(filter(None, (fits(each, claim.predicate) for each in _CHANGES)), None)
    if not said or not (now := _single(value_of(claim.subject, scene))):
        return None
    parts = defaultdict(str, said.groupdict(""))
    if now.figure is not None and (bound := figure(parts["than"])) is not None:
        return Sight(now.figure > bound if parts["up"] else now.figure < bound, _told(now))
    if not (old := _former(claim, parts["than"], now, scene)):
        return Sight(None, f"{_told(now)}, and no earlier page shows it", is_final=True)
    told = f"{cite(now.caption)} was {cite(old.text)} and is {cite(now.text)}"
    checks = stated(now, now.text, scene)
    if parts["differs"]:
        is_same = _is_same(now, old)
        if not now.is_sure or (is_same and has("update[sd]", parts["differs"])):
            return None  # it may mean that it was saved
        return Sight(not is_same, told, checks, checks)
    if now.figure is None or old.figure is None:
        return Sight(None, f"{told}, which are not both figures")
    holds = _has_moved(parts, old.figure, now, scene)
    if holds is None:
        return unknown(f"by {as_written(parts['by'] or parts['gap'])}")
    return Sight(holds if now.is_sure or holds else None, told, checks, checks)


def _told(reading: ShownValue) -> str:
    return f"{cite(reading.caption)} is {cite(reading.text)}"


def _former(claim: Claim, than: str, now: ShownValue, scene: Scene) -> ShownValue | None:
    """After a step that only went to look, or saved an entry, the change lies further back."""
    if views := _views_meant(than, scene):
        if now.caption.startswith("the number of"):  # other pages have other lists
            views = [e for e in views if place(e.page.url) == place(scene.view.page.url)] or views
        past = _history(claim.subject, views, scene)
    else:
        past = _history(than, [scene.view, *scene.earlier], scene)
    is_late = scene.has_moved and not scene.has_written
    is_own = scene.has_written and any(e.action.text == now.text for e in scene.trail.entered)
    if not than and not claim.is_denied and (is_late or is_own):
        past.sort(key=lambda each: _is_same(now, each))
    return next(iter(past), None)


def _has_moved(parts: dict[str, str], old: float, now: ShownValue, scene: Scene) -> bool | None:
    """None if the size of the change is not understood."""
    new = now.figure or 0
    ends = ((parts["start"], old), (parts["end"], new))
    holds = all(_figure(said) == real for said, real in ends if said)
    if parts["doubled"]:
        return abs(new - 2 * old) < _CENT
    if not parts["up"] and not parts["down"]:
        return holds
    gap = new - old if parts["up"] else old - new
    if not (by := parts["by"] or parts["gap"]):
        return holds and gap > 0
    if (size := _amount(by, scene)) is None:
        return None
    if by.endswith("%") and "%" not in now.text:
        size *= old / 100
    return holds and gap > 0 and abs(gap - size) < _CENT


def _figure(text: str) -> float | None:
    return float(count_of(text)) if fits(COUNT, text) else next(iter(figures_in(text)), None)


def _amount(words: str, scene: Scene) -> float | None:
    """A figure, a value of this page or an earlier one, or arithmetic on such."""
    if given := fits(_AMOUNT, literal(words) or words):
        return _figure(given[0])
    for names, work in _OPERATORS.items():
        if len(sides := pattern(rf"(.+) (?:{names}) ").split(words, maxsplit=1)) == 3:
            left, right = _amount(sides[1], scene), _amount(sides[2], scene)
            return None if left is None or right is None else work(left, right)
    if parts := fits("(?:the )?(?:sum|total) of (?:all |both )?(.+)", words):
        return _sum(parts[1], scene)
    if twice := fits("(?:twice|double) (.+)", words):
        return (half := _amount(twice[1], scene)) and 2 * half
    if text := entered(words, "", scene):
        return figure(text)
    is_past = has("previous|earlier|old|original|before|noted", words)
    views = scene.earlier if is_past else [scene.view, *scene.earlier]
    found = _history(
        without(f"{PAST}|old", words), views[::-1] if has("original", words) else views, scene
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
    worked, same = fits(_WORKED, claim.predicate), fits(_LIKE, claim.predicate)
    if not (worked or same) or (same and literal(same[1])):
        return None
    if not (now := _single(value_of(claim.subject, scene))):
        return None
    checks = stated(now, now.text, scene)
    if worked:
        total, how = _amount(worked[1], scene), as_written(worked[1])
        if total is None or now.figure is None:
            return Sight(None, f"{_told(now)}, but the page does not give {how}")
        told = f"{_told(now)}, and {how} is {total:.10g}"
        return Sight(abs(total - now.figure) < _CENT, told, checks)
    if not same or not (other := _counterpart(same[1], claim.subject, now, scene)):
        told = f"{_told(now)}, but no page so far gives a value to compare it with"
        return Sight(None, told, is_final=True)
    told = f"{_told(now)}, and {cite(other.caption)} was {cite(other.text)}"
    return Sight(_is_same(now, other), told, checks)


def _counterpart(words: str, subject: str, now: ShownValue, scene: Scene) -> ShownValue | None:
    """What "before", "the entered price" or "the total on the cart page" stands for."""
    words = without(
        "^(?:the one|that|what)(?: is)?(?: shown| displayed| seen| noted)?|^it is", words
    )
    if views := _views_meant(words, scene):
        return next(iter(_history(subject, views, scene)), None)
    if text := entered(words, subject, scene):
        return ShownValue("what was entered", text, now.node)
    views = [scene.view, *scene.earlier]
    if placed := fits(
        r"(.+?) ((?:on|in|from|at) (?:step \d+|the .*(?:page|screen|list|table)))", words
    ):
        words, views = placed[1], _views_meant(placed[2], scene) or []
    elif has(f"{PAST}|previous", words) and not has("above|below", words):
        views = scene.earlier
    found = _history(without(PAST, words), views, scene)
    return next((each for each in found if each.node is not now.node), None)


def became(claim: Claim, sight: Sight, now: list[ShownValue], scene: Scene) -> Sight:
    """A value that "changes to" what it is must have been another, or the one that is named."""
    said = fits(
        r"(?:changes|is changed|switches|goes)(?: from (QUOTE|\S+))? to .+", claim.predicate
    )
    if not said or not sight.is_there or claim.is_denied:
        return sight
    past = _history(claim.subject, scene.earlier, scene)
    old = next((each for each in past if not _is_same(now[0], each)), None)
    if past and not old:
        return Sight(None, f"{sight.evidence}, but that was so before the step")
    if said[1] and old and not shows(old.text, unsealed(said[1])):
        return Sight(False, f"{cite(old.caption)} was {cite(old.text)}", is_final=True)
    return sight
