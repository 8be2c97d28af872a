"""Whether a text is shown, and whether the step brought it."""

import re
from difflib import get_close_matches

from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import UNIQUE
from rlbdd.cases.identity import goes_on, is_action, is_name, listed_names, names_in, record_of
from rlbdd.cases.judging.scene import Scene, Sight, cite, cite_all
from rlbdd.cases.listings import listing_of, listings, row_of
from rlbdd.cases.naming import is_for_searching
from rlbdd.cases.regions import menus
from rlbdd.cases.terms import figure, is_exactly, shows
from rlbdd.cases.view import OutlinedPage, OutlineNode, innermost, outermost
from rlbdd.goal.endpoints import shows_more
from rlbdd.ground.comparing import says
from rlbdd.language.words import is_denied_by, plain

_TALLY = re.compile(r" \(\d+ [a-z ]+\)$")  # as in "In stock (4 available)"
_NAME_WORDS = 6  # a text with more words than these around a name is a sentence about it


def _holders(text: str, boxes: list[OutlineNode]) -> list[OutlineNode]:
    """The smallest boxes that show it."""
    found, ahead = [], outermost(boxes)
    while ahead:
        if shows((node := ahead.pop()).lines, text):
            found.append(node)
            ahead += node.children
    return innermost(found)[::-1]


def _is_typed(node: OutlineNode, scene: Scene) -> bool:
    """Whether it is the tester's own typing, still in its field."""
    typed = {each.element.ref for each in scene.trail.entered if each.element}
    return bool(node.control and node.control.takes_value and node.ref in typed) or _filters(node)


def _filters(node: OutlineNode) -> bool:
    return bool(node.control and is_for_searching(node.control))


def text_in(text: str, scene: Scene, scopes: list[OutlineNode] | None = None) -> Sight:
    view = scene.view
    text = scene.trail.session.as_shown(text.replace("{unique}", UNIQUE))
    told = [each.text for each in scene.notices if shows(each.text, text)]
    found = holders = _holders(text, [view.root] if scopes is None else scopes)
    has_only_typed = all(e.action.kind in ("fill", "choose") for e in scene.turn.outcomes)
    typed = [each for each in found if _is_typed(each, scene)]
    if not (has_only_typed and typed == found and not any(map(_filters, typed))):
        found = [each for each in found if each not in typed]
    if scopes is not None:  # "Mark paid" is in every row
        found = [e for e in found if not is_action(e, view) or is_name(e.text, text, view)]
    if found and not (found := [e for e in found if _vouches(e, text, scopes, scene)]):
        return _in_passing(text, holders, scene)
    checks = _stated(text, found, scopes, scene)
    # A notice that has gone, or another origin's frame.
    is_framed = shows(view.page.clues.framed, text) or (
        view.is_partial and shows(view.page.lines, text)
    )
    if not found and scopes is None and (told or is_framed):
        said = f"a message says {cite(told[0])}" if told else f"{cite(text)} is shown"
        return Sight(True, said, checks, is_final=bool(told))
    if not found:
        if typed and scene.trail.route[-1].writes and not any(map(_filters, typed)):
            return Sight(None, f"{cite(text)} is only in the field where it was typed")
        lines = (each.text for box in scopes or [view.root] for each in box.texts)
        if near := next((each for each in lines if _is_near(each, text)), ""):
            return Sight(None, f"{cite(text)} is shown only in {cite(near)}")
        return _absent(text, scene, scopes)
    best = min(found, key=lambda each: (each.is_chrome, len(each.text)))
    said = f"{cite(text)} is shown" + f" in {cite(best.text)}" * (plain(best.text) != plain(text))
    last = scene.turn.outcomes[-1] if scene.has_acted and not scene.has_moved else None
    if (
        last
        and last.before.shows(text)
        and shows_more(last, text)
        and checks[:1] == (Check("text", text),)
    ):
        checks = (Check("more", text),)
    is_new = bool(told) or (typed == found and scene.has_acted)
    is_new = is_new or _was_brought(text, found, scopes is not None, scene)
    return Sight(True, said, checks, nodes=tuple(found), is_new=is_new, is_final=bool(told))


def _vouches(node: OutlineNode, text: str, scopes: list[OutlineNode] | None, scene: Scene) -> bool:
    """Not if the text is only a part of a record's name there, or the label of a row's button."""
    view, names = scene.view, names_in(node)
    # A menu has nothing to show but its labels.
    asks_of_a_state = scopes and not set(scopes) <= set(menus(view))
    if asks_of_a_state and (is_action(node, view) or node.inside("superseded")):
        return False
    if scene.in_part or any(is_name(_TALLY.sub("", each), text, view) for each in names):
        return True
    lines = [each for each in names if shows(each, text)] or [node.text]
    if record_of(node, view) and figure(text) is None:
        prose = [each for each in lines if len(each.split()) > len(text.split()) + _NAME_WORDS]
        return any(not goes_on(each, text, view) for each in prose) or not (
            any(shows(each, text) for each in names) or goes_on(node.text, text, view)
        )
    known = (name for each in (view, *scene.earlier) for name in listed_names(each))
    longer = [e for e in known if plain(text) in plain(e) and goes_on(e, text, view)]
    return any(not any(shows(line, each) for each in longer) for line in lines)


def _in_passing(text: str, holders: list[OutlineNode], scene: Scene) -> Sight:
    where = next((e for e in names_in(holders[0]) if shows(e, text)), holders[0].text)
    what = "the button " * is_action(holders[0], scene.view)
    return Sight(None, f"{cite(text)} is shown only in {what}{cite(where)}", nodes=tuple(holders))


def name_in(name: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight:
    """A record has gone, though a message about it or a longer name may have its words."""
    sight = text_in(name, scene, scopes)
    typed = [e.element for e in scene.trail.entered if plain(e.action.text) == plain(name)]
    if any(each and is_for_searching(each) for each in typed):
        return sight
    is_met = sight.is_there or sight.nodes
    if not is_met or not (typed or any(_lists(e, name) for e in scene.earlier)):
        return sight
    view = scene.view
    longer = [each for each in sight.nodes if not view.is_notice(each)]
    others = [each.text for each in longer if not is_exactly(each.text.partition(" (")[0], name)]
    is_known = all(
        each == scene.trail.new_name
        or any(_lists(e, each) and _lists(e, name) for e in scene.earlier)
        for each in others
    )
    is_record = others or any(_lists(each, name) for each in scene.earlier)
    if len(others) < len(longer) or not (is_known and is_record and listings(view)):
        return sight
    absent = (Check("no_row", cells=(name,)),) * (not others)
    told = f"{cite(name)} is no longer listed: {sight.evidence}"
    return Sight(False, told, if_not=absent)


def _lists(view: OutlinedPage, name: str) -> bool:
    rows = (row for each in listings(view) for row in each.rows)
    return any(plain(each.text) == plain(name) for row in rows for each in row.texts)


def _absent(text: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight:
    where = f"on {scene.path}" if scopes is None else "there"
    check = (
        Check("no_row", cells=(text,)) if scene.view.page.shows(text) else Check("no_text", text)
    )
    return Sight(
        False, f"{cite(text)} is not {where}{_instead(text, scene, scopes)}", if_not=(check,)
    )


def _was_brought(text: str, found: list[OutlineNode], is_placed: bool, scene: Scene) -> bool:
    view, before = scene.view, scene.before

    def count(root: OutlineNode) -> int:
        return sum(not _is_typed(each, scene) for each in _holders(text, [root]))

    is_redrawn = view.document == before.document and any(e.ref not in before.by_ref for e in found)
    return (
        count(view.root) > count(before.root)
        or (scene.has_moved and not all(each.is_chrome for each in found))
        or (is_placed and is_redrawn and not scene.is_unchanged)
        or _list_changed(found, scene)
    )


def _is_near(shown: str, text: str) -> bool:
    """ "Not saved" proves neither that "Saved" is shown nor that it is not. Nor "1.10" of "1.1"."""
    if figure(text) is not None:
        return says(shown, text, "amount")
    before, said, _ = plain(shown).partition(plain(text) or " ")
    return bool(said) and is_denied_by(before)


def _list_changed(found: list[OutlineNode], scene: Scene) -> bool:
    """A row that a filter has kept counts as appearing."""

    def rows(view: OutlinedPage, nodes: list[OutlineNode]) -> list[list[str]]:
        lists = (listing_of(row, view) for each in nodes if (row := row_of(each)))
        return [[row.text for row in each.rows] for each in lists if each]

    has_filtered = any(each.action.kind in ("fill", "choose") for each in scene.turn.outcomes)
    now = rows(scene.view, found)
    earlier = rows(scene.before, _holders(found[0].text, [scene.before.root])) if now else []
    return has_filtered and bool(now and earlier) and len(now[0]) < len(earlier[0])


def _stated(
    text: str, found: list[OutlineNode], scopes: list[OutlineNode] | None, scene: Scene
) -> tuple[Check, ...]:
    if (
        found
        and (field := found[0].control)
        and field.takes_value
        and not scene.view.page.shows(text)
    ):
        return scene.check("field", field, text)
    if (
        scopes is not None
        and found
        and row_of(found[0])
        and not found[0].inside("absolute", "dialog")
    ):
        return (Check("row", cells=(text,)),)
    return (Check("text", text),)


def _instead(text: str, scene: Scene, scopes: list[OutlineNode] | None) -> str:
    if scopes is not None:
        held = " ".join(each.text for each in outermost(scopes))
        return f": it shows {cite(held)}" if held else ""
    if told := [each.text for each in scene.turn.notices]:
        return f"; a message says {cite_all(told)}"
    texts = list({each.text for each in scene.view.root.texts if len(each.text) < 200})
    alike = get_close_matches(text, sorted(texts)[:3000], n=3, cutoff=0.6)
    return f"; nearest: {cite_all(alike)}" if alike else ""
