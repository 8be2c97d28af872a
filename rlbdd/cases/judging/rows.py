"""Claims about a list: that it is there, how many rows it has, and what they hold."""

import operator
from collections.abc import Callable
from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.judging import pages
from rlbdd.cases.judging.notices import nothing_in
from rlbdd.cases.judging.readings import lists_such
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, cite_all, unknown
from rlbdd.cases.judging.sorting import listing_meant
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.judging.values import typed_as
from rlbdd.cases.listings import Listing, listings, main_listing
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted, unsealed
from rlbdd.cases.regions import LIST, ROW
from rlbdd.cases.terms import COUNT, count_of, figures_in, is_literal, lasting, terms
from rlbdd.cases.view import OutlinedPage, OutlineNode, innermost, within

Look = Callable[[str, list[OutlineNode] | None], Sight]
_MOST_ROWS = 300
_BOUNDS = {
    "at least": operator.ge, "at most": operator.le, "more than": operator.gt,
    "fewer than": operator.lt, "less than": operator.lt,
}  # fmt: skip
_MORE = (
    rf"(?:({COUNT}) (?:(more|new|additional|extra)|fewer|less)|an? (?:new|additional|extra|second|"
    rf"further)|another) (?:empty |blank )?((?:\w+ )?(?:{ROW})|\w+)(?: than before)?"
)
_COUNTED = (
    rf"(?:(?:exactly|only|just|all|the) )*(?:(?P<bound>{'|'.join(_BOUNDS)}) )?(?P<count>{COUNT}) "
    r"(?P<noun>(?-i:[a-z]+(?: [a-z]+)??))"
    r"(?:(?::|,? including|,) (?P<among>.+)| (?:with|for|containing) (?P<each>.+))?"
)


def listing_in(noun: str, scene: Scene, scopes: list[OutlineNode] | None) -> Listing | None:
    found = main_listing(scene.view, scopes or [scene.view.root], terms(noun))
    is_placed = scopes is not None and len(noun.split()) <= 1 and noun.islower()
    return found if found and (is_placed or lists_such(noun, found, scene.view)) else None


def _says_nothing(scene: Scene, scopes: list[OutlineNode] | None) -> str:
    return nothing_in(scopes or [scene.view.root])


def _told(listing: Listing) -> str:
    count = len(listing.rows)
    return f"the list has {count} row{'s' * (count != 1)}" + (
        f": {cite_all((e.text for e in listing.rows), 3)}" if count else ""
    )


def listing(phrase: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight:
    name = without(f"{LIST}|the|an?|of|all", phrase)
    found = [
        e for e in listings(scene.view) if scopes is None or any(b.holds(e.box) for b in scopes)
    ]
    page = pages.page(f"{name} list", scene) if scopes is None and name else None
    if page and not page.is_there and not has("search|matching|results", phrase):
        found = [each for each in found if terms(name) <= each.words]
        if not found or (
            page.is_there is False and not terms(name) <= terms(found[0].title) - scene.view.subject
        ):
            return page
    if fault := pages.trouble(scene):
        return Sight(False, fault)
    if not found:
        is_missing = _says_nothing(scene, scopes) or (scene.has_acted and scene.is_unchanged)
        told = f"no table or list was recognised on {scene.path}"
        return Sight(False if is_missing else None, told)
    best = listing_meant(phrase, scene) or found[0]
    if not best.rows and has("results", phrase):
        return Sight(False, _told(best))
    is_new = scene.has_moved or all(best.box.text != e.box.text for e in listings(scene.before))
    checks = page.if_there if page and page.is_there else ()
    return Sight(True, _told(best), checks, nodes=(best.box,), is_new=is_new)


def any_rows(noun: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight | None:
    found = listing_in(noun, scene, scopes)
    if (nothing := _says_nothing(scene, scopes)) and not (found and found.is_table and found.rows):
        return Sight(False, f"the page says {cite(nothing)}", if_not=(Check("text", nothing),))
    if not found:
        return None
    return Sight(bool(found.rows), _told(found), is_new=not scene.is_unchanged)


def judge_count(
    phrase: str, scene: Scene, scopes: list[OutlineNode] | None, look: Look
) -> Sight | None:
    """For "3 rows", "one more line" and "only Draft quotes"; None for any other phrase."""
    phrase = pattern(rf"^({COUNT}) (\w+) (more|fewer|less)\b").sub(r"\1 \3 \2", phrase)
    more = fits(_MORE, phrase)
    if more and (more[1] or has(ROW, more[3])):
        by = count_of(more[1] or "1") * (-1 if more[1] and not more[2] else 1)
        return _growth(by, more[3], scene, scopes)
    if not (found := fits(_COUNTED, phrase)):
        return only(phrase[5:], scene, scopes, look) if fits("only .+", phrase) else None
    noun, wanted = found["noun"], count_of(found["count"])
    compare = _BOUNDS.get((found["bound"] or "").lower(), operator.eq)
    if not (found["bound"] or found["among"] or found["each"] or has("rows?", noun)):
        verbatim = text_in(f"{wanted} {noun}", scene, scopes)
        if verbatim.is_there:
            return verbatim
    if not (meant := listing_in(noun, scene, scopes)):
        if nothing := _says_nothing(scene, scopes):
            return Sight(compare(0, wanted), f"the page says {cite(nothing)}")
        return Sight(None, f"it is not plain which list holds the {noun} on {scene.path}")
    if found["each"]:
        sights = {row: look(found["each"], [row]) for row in meant.rows}
        if doubt := [each for each in sights.values() if each.is_there is None]:
            return doubt[0]
        meant = replace(meant, rows=tuple(row for row in sights if sights[row].is_there))
    sight = Sight(compare(len(meant.rows), wanted), _told(meant), is_new=not scene.is_unchanged)
    return all_of([sight, look(found["among"], [meant.box])]) if found["among"] else sight


def _growth(by: int, noun: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight:
    def kind(each: Listing) -> tuple[object, ...]:
        return each.headings, each.box.shape, lasting(each.title)

    earlier = next((e for e in scene.earlier if e.page.url == scene.view.page.url), scene.before)
    changes = []
    for now in listings(scene.view):
        if scopes is None or any(box.holds(now.box) or now.box.holds(box) for box in scopes):
            twins = [each for each in listings(earlier) if kind(each) == kind(now)]
            if len(twins) == 1 or (not twins and not scene.has_moved):
                changes.append((len(twins[0].rows) if twins else 0, len(now.rows), now))
    grown = [each for each in changes if each[0] != each[1]] or changes
    if not grown:
        return Sight(None, f"no list of {noun} was seen both before and after the step")
    old, new, meant = next((each for each in grown if each[1] - each[0] == by), grown[0])
    if not has(ROW, noun) and not lists_such(noun, meant, scene.view):
        return unknown(noun)
    return Sight(new - old == by, f"the list had {old} rows and has {new}")


def only(phrase: str, scene: Scene, scopes: list[OutlineNode] | None, look: Look) -> Sight:
    """That every row fits: "Draft quotes", or "rows with Acme"."""
    found = fits(r"(?:the )?(.+?) (?:with|containing|for|of|matching|from|in|whose) (.+)", phrase)
    if found and not quotes_in(found[1]):
        return every(found[1], found[2], scene, scopes, look)
    turned = fits(r"(?:the )?(.+) ((?-i:[a-z]+))", phrase)
    noun, held = (turned[2], turned[1]) if turned else ("rows", phrase)
    if is_literal(held):
        return every(noun, held, scene, scopes, look)
    text = typed_as(held, scene) or unsealed(held)
    sight = every(noun, seal(text) if turned else held, scene, scopes, look)
    # "Only overdue invoices" need not say "overdue" in each row.
    is_shown = text == held and text_in(text, Scene(scene.trail, scene.before)).is_there
    return sight if sight.is_there or is_shown else replace(sight, is_there=None)


def every(
    noun: str, held: str, scene: Scene, scopes: list[OutlineNode] | None, look: Look
) -> Sight:
    meant = listing_in(noun, scene, scopes)
    if not meant or not meant.rows:
        if nothing := _says_nothing(scene, scopes):
            return Sight(False, f"the page says {cite(nothing)}")
        return Sight(False if meant else None, f"no list of {noun} has rows on {scene.path}")
    sights = {row: look(held, [row]) for row in meant.rows}
    if odd := [row for row, each in sights.items() if each.is_there is False]:
        return Sight(False, f"a row is {cite(odd[0].text)}, which lacks {as_written(held)}")
    sight = all_of(sights.values())
    if not sight.is_there:
        return sight
    return replace(sight, evidence=_told(meant), if_there=sight.if_there[:1], is_new=True)


def _rows(view: OutlinedPage) -> list[OutlineNode]:
    return [row for each in listings(view) for row in each.rows]


def row_with(held: str, scene: Scene, scopes: list[OutlineNode] | None, look: Look) -> Sight:
    inside = set(within(scopes or [scene.view.root]))
    rows = [each for each in _rows(scene.view) if each in inside]
    rows = rows or [each for each in scopes or () if "row" in each.kinds]
    held = held.replace(" with ", ", ")
    sights = {row: look(held, [row]) for row in rows[:_MOST_ROWS]}
    if fitting := innermost([row for row, each in sights.items() if each.is_there]):
        row, sight = fitting[0], sights[fitting[0]]
        cells = tuple(dict.fromkeys(e.cells[-1] if e.cells else e.text for e in sight.if_there))
        now, old = ([e.text for e in _rows(v)].count(row.text) for v in (scene.view, scene.before))
        checks = (Check("row", cells=cells),) * bool(cells)
        is_new = scene.has_moved or sight.is_new or now > old
        return Sight(
            True, f"a row is {cite(row.text)}", checks, nodes=tuple(fitting), is_new=is_new
        )
    if doubt := [each for each in sights.values() if each.is_there is None]:
        return doubt[0]
    if not rows and look(held, scopes).is_there is not False:
        return Sight(None, f"no rows were recognised on {scene.path}")
    nearest = max(rows, key=lambda row: len(terms(held) & terms(row.text)), default=None)
    told = f"no row has {as_written(held)}" + (
        f"; nearest: {cite(nearest.text)}" if nearest else ""
    )
    is_quoted = quotes_in(held) and not without("and", unquoted(held)).strip(", ")
    absent = (Check("no_row", cells=tuple(quotes_in(held))),) * bool(is_quoted)
    return Sight(False, told, if_not=absent)


def acted_row_now(scene: Scene) -> OutlineNode | None:
    key = acted_name(scene)
    rows = [row for row in _rows(scene.view) if key in [each.text for each in row.texts]]
    return rows[0] if len(rows) == 1 else None


def acted_name(scene: Scene) -> str:
    """What tells the row that was acted on from the others: its link, or else its own words."""
    if not (row := scene.acted_row):
        return ""
    others = {each.text for twin in row.twins if twin is not row for each in twin.texts}
    own = [each for each in row.texts if each.text not in others and not each.inside("absolute")]
    own = [each for each in own if not (each.control and each.control.role == "button")]
    own.sort(key=lambda e: (not (e.control and e.control.href), bool(figures_in(e.text))))
    return own[0].text if own else ""
