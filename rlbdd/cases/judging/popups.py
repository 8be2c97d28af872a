"""Whether a dialog or a menu is open, and whether it is the one that is meant."""

from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.cases.grammar import has, without
from rlbdd.cases.grounding import anything, ground
from rlbdd.cases.judging.scene import Scene, Sight, cite, cite_all
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.naming import OWN_MENU, current_among, opens_more
from rlbdd.cases.quoting import as_written, quotes_in, unquoted
from rlbdd.cases.regions import DIALOG, MENU, menus
from rlbdd.cases.terms import terms, widened
from rlbdd.cases.view import OutlinedPage, OutlineNode

_OF_ANY_MENU = f"{MENU}|the|an?|options?|choices|actions?|list|of|selection|items|more|matching"


def dialog(phrase: str, scene: Scene, is_denied: bool) -> Sight:
    """The browser's own dialogs are answered as they open, so they count only as having opened."""
    view = scene.view
    spoken = [] if is_denied else [OutlineNode(0, parts=[e]) for e in scene.turn.happenings.dialogs]
    boxes = view.dialogs or spoken
    if not boxes:
        new = [e for e in view.new_since(scene.before) if e.text and e.inside("absolute", "fixed")]
        is_menu = all(each.control and each.control.name for box in new for each in box.texts)
        if not (is_denied or is_menu or scene.turn.notices):
            return Sight(None, f"no dialog is marked as one, but {cite(new[0].text)} came up")
        return Sight(False, f"no dialog is open on {scene.path}", if_not=(Check("no_dialog"),))
    told = f"a dialog says {cite(boxes[-1].text)}"
    name = without(f"{DIALOG}|the|an?|confirm(?:ation)?|browser", phrase)
    known = terms(boxes[-1].text)
    if not quotes_in(name):
        known |= terms(" ".join(each.name for each in scene.used)) | view.subject
    if not terms(name) <= known:
        return Sight(False if quotes_in(name) else None, f"{told}, and not {as_written(name)}")
    is_new = [each.text for each in boxes] != [each.text for each in scene.before.dialogs]
    checks = (Check("dialog"),) if view.dialogs else ()
    return Sight(True, told, checks, nodes=tuple(boxes), is_new=is_new)


def menu(phrase: str, scene: Scene, is_denied: bool = False) -> Sight:
    view = scene.view
    if native := scene.turn.pointed_at:
        return _options(native)
    outcome, boxes = _opened(scene)
    if not outcome and not is_denied and (shut := _shut(phrase, scene)):
        return shut
    if not outcome:
        floated = [each for each in scene.before.page.elements if each.floating and each.name]
        gone = [Check("no_text", each.name) for each in floated if each.ref not in view.by_ref]
        return Sight(False, f"no menu is open on {scene.path}", if_not=tuple(gone[-1:]))
    entries = [e.control for box in boxes for e in box.all if e.control and e.control.name]
    told = f"a menu offers {cite_all(each.name for each in entries)}"
    words = [f"{each.text} {each.marks}" for each in boxes]
    if opener := outcome.element:
        words += [opener.name, opener.hint, *opener.row, view.node_of(opener).marks]
        words += [caption.text for caption in view.texts_before(opener)[-1:]]
    known = widened(terms(" ".join(words))) | view.subject
    if not terms(without(_OF_ANY_MENU, phrase)) <= (
        known | OWN_MENU if known & OWN_MENU else known
    ):
        return Sight(None, f"{told}: is that {as_written(phrase)}?")
    is_new = any(each is outcome for each in scene.turn.outcomes)
    return Sight(True, told, scene.check("control", entries[0]), nodes=tuple(boxes), is_new=is_new)


def _options(native: Element) -> Sight:
    told = f"{cite(native.name)} offers {cite_all(native.options)}"
    entries: list[OutlineNode | str] = [OutlineNode(0, parts=[each]) for each in native.options]
    return Sight(bool(entries), told, nodes=(OutlineNode(0, parts=entries),))


def _shut(phrase: str, scene: Scene) -> Sight | None:
    """ "The Country dropdown" is there also while it is shut, unless the step was to open it."""
    view = scene.view
    if not without(_OF_ANY_MENU, phrase) or strange_words(phrase, view):
        return None
    control = ground(phrase, view, anything, scene.trail.focus).one
    if control and control.options:
        return replace(_options(control), is_new=scene.has_moved)
    if not control or (control.ref in {each.ref for each in scene.used} and not scene.has_moved):
        return None
    told = f"the {control.role} {cite(control.name)} is there, but no menu is open"
    return Sight(None, told)


def tab(phrase: str, scene: Scene) -> Sight | None:
    """Whether that tab is the current one; None if no tab is marked so."""
    view = scene.view
    if not has("tab", unquoted(phrase)) or strange_words(phrase, view):
        return None
    control = ground(phrase, view, anything, scene.trail.focus).one
    if not control or not (current := current_among(control, view)):
        return None
    is_it = current.holds(view.node_of(control))
    return Sight(is_it, f"the current tab is {cite(current.text)}", nodes=(view.root,))


def section(phrase: str, scene: Scene) -> Sight | None:
    """What the step's click has unfolded or folded, if the phrase names its button."""
    view, last = scene.view, scene.turn.outcomes[-1:]
    if not last or not (opener := last[0].element) or last[0].moved or last[0].reloaded:
        return None
    name = terms(without("the|an?|sections?|panels?|area|block", phrase))
    if not name & terms(opener.name) or not name <= terms(opener.name) | view.subject:
        return None
    now, before = view.node_of(opener), scene.turn.views[-2]
    if now.kinds.isdisjoint(("open", "closed")):
        return None
    if "closed" in now.kinds or not (brought := view.new_since(before)):
        return Sight(False, f"{cite(opener.name)} is folded")
    return Sight(True, f"{cite(opener.name)} is unfolded", nodes=tuple(brought))


def _opened(scene: Scene) -> tuple[Outcome | None, list[OutlineNode]]:
    """The latest action on this page whose menu is still there, and that menu."""
    actions = [pair for e in scene.trail.turns for pair in zip(e.outcomes, e.views, strict=False)]
    for outcome, before in reversed(actions):
        if outcome.moved or outcome.reloaded:
            break
        if boxes := _brought(outcome, before, scene.view):
            return outcome, boxes
    return None, []


def _brought(outcome: Outcome, before: OutlinedPage, view: OutlinedPage) -> list[OutlineNode]:
    opener = outcome.element
    refs = {e.ref for e in outcome.after.elements if e.name and not before.shows_control(e.ref)}
    if opener and opener.takes_value:
        refs |= {each.ref for each in view.page.elements if each.role == "option"}
    nodes = [view.node_of(e) for e in view.page.elements if e.ref in refs and not e.takes_value]
    is_unfolded = opener and opens_more(opener, view) and not opener.takes_value
    in_line = [e for e in nodes if (e.is_chrome or is_unfolded) and not e.inside("dialog")]
    return [box for box in menus(view) if any(map(box.holds, nodes))] or in_line
