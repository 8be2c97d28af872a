"""Claims about a list: that it is there, how many rows it has, and what they hold."""

import operator
from collections.abc import Callable
from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.judging import pages
from rlbdd.cases.judging.readings import lists_such
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, cite_all, unknown
from rlbdd.cases.judging.sorting import listing_meant
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.listings import Listing, cells_of, listings, main_listing
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted, unsealed
from rlbdd.cases.regions import LIST, ROW
from rlbdd.cases.terms import COUNT, count_of, figures_in, is_literal, terms
from rlbdd.cases.view import Node, View, innermost, within

Look = Callable[[str, list[Node] | None], Sight]
_BOUNDS = {
    "at least": operator.ge, "at most": operator.le, "more than": operator.gt,
    "fewer than": operator.lt, "less than": operator.lt,
}  # fmt: skip
_MORE = (
    rf"(?:({COUNT}) (?:(more|new|additional|extra)|fewer|less)|an? (?:new|additional|extra|second|"
    rf"further)|another) (?:empty |blank )?((?:\w+ )?(?:{ROW})|\w+)(?: than before)?"
)
_NOTHING = (
    r"(?:no|0) (?:\w+ ){0,3}(?:found|results?|match\w*|yet|available|records?|items?)|nothing "
    r"(?:found|here|to)|is empty|produced 0"
)


def listing_in(
    noun: str, scene: Scene, scopes: list[Node] | None, view: View | None = None
) -> Listing | None:
    view = view or scene.view
    found = main_listing(view, scopes or [view.root], terms(noun))
    is_placed = scopes is not None and len(noun.split()) <= 1 and noun.islower()
    return (
        found if found and (is_placed or lists_such(noun, found.title, found.box, view)) else None
    )


def _says_nothing(scene: Scene, scopes: list[Node] | None) -> str:
    texts = (each.text for box in scopes or [scene.view.root] for each in box.texts)
    return next((each for each in texts if has(_NOTHING, each) and len(each) < 120), "")


def _told(listing: Listing) -> str:
    count = len(listing.rows)
    return f"the list has {count} row{'s' * (count != 1)}" + (
        f": {cite_all((e.text for e in listing.rows), 3)}" if count else ""
    )


def listing(phrase: str, scene: Scene, scopes: list[Node] | None) -> Sight:
    name = without(f"{LIST}|the|an?|of|all", phrase)
    if scopes is None and name and not (page := pages.page(name, scene)).is_there:
        titled = [
            e for e in listings(scene.view) if terms(name) <= terms(f"{e.title} {e.box.marks}")
        ]
        if not titled and not has("search|matching|results", phrase):
            return page
    if fault := pages.trouble(scene):
        return Sight(False, fault)
    found = [
        e for e in listings(scene.view) if scopes is None or any(box.holds(e.box) for box in scopes)
    ]
    if not found:
        is_missing = _says_nothing(scene, scopes) or (scene.has_acted and scene.is_unchanged)
        return Sight(
            False if is_missing else None, f"no table or list was recognised on {scene.path}"
        )
    best = listing_meant(phrase, scene) or found[0]
    if not best.rows and has("results", phrase):
        return Sight(False, _told(best))
    is_new = scene.has_moved or best.box.text not in [
        each.box.text for each in listings(scene.before)
    ]
    checks = page.if_there if scopes is None and name and page.is_there else ()
    return Sight(True, _told(best), checks, nodes=(best.box,), is_new=is_new)


def any_rows(noun: str, scene: Scene, scopes: list[Node] | None) -> Sight | None:
    found = listing_in(noun, scene, scopes)
    if (nothing := _says_nothing(scene, scopes)) and not (found and found.is_table and found.rows):
        return Sight(False, f"the page says {cite(nothing)}", if_not=(Check("text", nothing),))
    if not found:
        return None
    return Sight(bool(found.rows), _told(found), is_new=not scene.is_unchanged)


def counted(phrase: str, scene: Scene, scopes: list[Node] | None, look: Look) -> Sight | None:
    """For "3 rows", "one more line" and "only Draft quotes"; None for any other phrase."""
    phrase = pattern(rf"^({COUNT}) (\w+) (more|fewer|less)\b").sub(r"\1 \3 \2", phrase)
    more = fits(_MORE, phrase)
    if more and (more[1] or has(ROW, more[3])):
        by = count_of(more[1] or "1") * (-1 if more[1] and not more[2] else 1)
        return _growth(by, more[3], scene, scopes)
    found = fits(
        rf"(?:(?:exactly|only|just|all|the) )*(?:({'|'.join(_BOUNDS)}) )?({COUNT}) "
        r"((?-i:[a-z]+(?: [a-z]+)?))((?::|,|,? including| with| for| containing) .*)?",
        phrase,
    )
    if not found:
        return only(phrase[5:], scene, scopes, look) if fits("only .+", phrase) else None
    noun, wanted = found[3], count_of(found[2])
    verbatim = text_in(f"{wanted} {noun}", scene, scopes)
    if verbatim.is_there and not found[1] and not found[4] and not has("rows?", noun):
        return verbatim
    meant = listing_in(noun, scene, scopes)
    if not meant:
        nothing = _says_nothing(scene, scopes)
        if nothing:
            return Sight(
                _BOUNDS.get(found[1], operator.eq)(0, wanted), f"the page says {cite(nothing)}"
            )
        return Sight(None, f"it is not plain which list holds the {noun} on {scene.path}")
    held = without("^(?:with|for|containing|including)", found[4].lstrip(":, ")) if found[4] else ""
    rows = meant.rows
    is_each = bool(held) and found[4][0] == " " and not has("^ including", found[4])
    if is_each:
        sights = [look(held, [row]) for row in rows]
        if doubt := [each for each in sights if each.is_there is None]:
            return doubt[0]
        rows = tuple(row for row, each in zip(rows, sights, strict=True) if each.is_there)
    holds = _BOUNDS.get((found[1] or "").lower(), operator.eq)(len(rows), wanted)
    sight = Sight(holds, _told(replace(meant, rows=rows)), is_new=not scene.is_unchanged)
    return all_of([sight, look(held, [meant.box])]) if held and not is_each else sight


def _growth(by: int, noun: str, scene: Scene, scopes: list[Node] | None) -> Sight:
    before = scene.before
    changes = []
    for now in listings(scene.view):
        if scopes is None or any(box.holds(now.box) or now.box.holds(box) for box in scopes):
            views = [each for each in scene.earlier if each.page.url == scene.view.page.url] or [
                before
            ]
            twins = [
                e
                for e in listings(views[0])
                if (e.headings, e.box.shape, e.title) == (now.headings, now.box.shape, now.title)
            ]
            if len(twins) == 1 or (not twins and not scene.has_moved):
                changes.append((len(twins[0].rows) if twins else 0, len(now.rows), now))
    grown = [each for each in changes if each[0] != each[1]] or changes
    if not grown:
        return Sight(None, f"no list of {noun} was seen both before and after the step")
    old, new, meant = next((each for each in grown if each[1] - each[0] == by), grown[0])
    if not has(ROW, noun) and not lists_such(noun, meant.title, meant.box, scene.view):
        return unknown(noun)
    return Sight(new - old == by, f"the list had {old} rows and has {new}")


def only(phrase: str, scene: Scene, scopes: list[Node] | None, look: Look) -> Sight:
    """That every row fits: "Draft quotes", or "rows with Acme"."""
    found = fits(r"(?:the )?(.+?) (?:with|containing|for|of|matching|from|in|whose) (.+)", phrase)
    if found and not quotes_in(found[1]):
        noun, held = found[1], found[2]
    elif turned := fits(r"(?:the )?(.+) ((?-i:[a-z]+))", phrase):
        noun, held = turned[2], turned[1] if is_literal(turned[1]) else seal(turned[1])
    else:
        noun, held = "rows", phrase
    return every(
        noun,
        held,
        scene,
        scopes,
        look,
        is_guess=not found and not is_literal(turned[1] if turned else held),
    )


def every(
    noun: str,
    held: str,
    scene: Scene,
    scopes: list[Node] | None,
    look: Look,
    is_guess: bool = False,
) -> Sight:
    meant = listing_in(noun, scene, scopes)
    if not meant or not meant.rows:
        nothing = _says_nothing(scene, scopes)
        return Sight(
            False if nothing or meant else None,
            f"the page says {cite(nothing)}"
            if nothing
            else f"no list of {noun} has rows on {scene.path}",
        )
    sights = [look(held, [row]) for row in meant.rows]
    odd = [row for row, each in zip(meant.rows, sights, strict=True) if each.is_there is False]
    is_known = not is_guess or text_in(unsealed(held), Scene(scene.trail, scene.before)).is_there
    if odd:
        return Sight(
            False if is_known else None,
            f"a row is {cite(odd[0].text)}, which lacks {as_written(held)}",
        )
    sight = all_of(sights)
    return (
        replace(sight, evidence=_told(meant), if_there=sight.if_there[:1], is_new=True)
        if sight.is_there
        else sight
    )


def row_with(held: str, scene: Scene, scopes: list[Node] | None, look: Look) -> Sight:
    inside = set(within(scopes)) if scopes is not None else None
    rows = [
        row for each in listings(scene.view) for row in each.rows if inside is None or row in inside
    ]
    rows = rows or [each for each in scopes or () if "row" in each.kinds]
    held = held.replace(" with ", ", ")
    sights = {row: look(held, [row]) for row in rows[:300]}
    cells = tuple(quotes_in(held)) or tuple(each for each in held.split(", ") if is_literal(each))
    if fitting := innermost([row for row, each in sights.items() if each.is_there]):
        texts = tuple(
            dict.fromkeys(
                t for c in sights[fitting[0]].if_there for t in (c.cells[-1:] or (c.text,))
            )
        )
        is_new = scene.has_moved or [r.text for r in rows].count(fitting[0].text) > [
            r.text for e in listings(scene.before) for r in e.rows
        ].count(fitting[0].text)
        is_new = is_new or sights[fitting[0]].is_new
        return Sight(
            True,
            f"a row is {cite(fitting[0].text)}",
            (Check("row", cells=texts),) * bool(texts),
            nodes=tuple(fitting),
            is_new=is_new,
        )
    if doubt := [each for each in sights.values() if each.is_there is None]:
        return doubt[0]
    if not rows and look(held, scopes).is_there is not False:
        return Sight(None, f"no rows were recognised on {scene.path}")
    nearest = max(rows, key=lambda row: len(terms(held) & terms(row.text)), default=None)
    told = f"no row has {as_written(held)}" + (
        f"; nearest: {cite(nearest.text)}" if nearest else ""
    )
    return Sight(
        False,
        told,
        if_not=(Check("no_row", cells=cells),)
        * bool(cells and not unquoted(without("and", held)).strip(", ")),
    )


def acted_row_now(scene: Scene) -> Node | None:
    key = record_meant(scene, is_new=False)
    rows = [
        row
        for each in listings(scene.view)
        for row in each.rows
        if key and key in [c.text for c in row.texts]
    ]
    return rows[0] if len(rows) == 1 else None


def record_meant(scene: Scene, is_new: bool) -> str:
    """What tells "the new client", or "the deleted row", from the others."""
    if is_new:
        typed = [
            e
            for e in scene.trail.entered
            if e.element and e.action.kind == "fill" and e.action.text
        ]
        named = [
            e
            for e in typed
            if e.element
            and has("name|title|subject|item|number|task|todo", e.element.name)
            and not has("user", e.element.name)
        ]
        chosen = (
            named[-1:]
            if len({e.element.name for e in named if e.element}) == 1
            else named[:1] or typed * (len(typed) == 1)
        )
        return scene.trail.session.expand(chosen[0].action.text) if chosen else ""
    row = scene.acted_row
    if not row:
        return ""
    others = {each.text for twin in row.twins if twin is not row for each in twin.texts}
    own = [
        e
        for e in row.texts
        if e.text not in others
        and not e.inside("absolute")
        and not (e.control and e.control.role == "button")
    ]
    own.sort(
        key=lambda each: (not (each.control and each.control.href), bool(figures_in(each.text)))
    )
    return own[0].text if own and cells_of(row) else ""
