"""Whether a heading, a control, a panel or a record is on the page."""

import re
from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import Locator
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.grounding import anything, ground
from rlbdd.cases.identity import is_action
from rlbdd.cases.judging import rows
from rlbdd.cases.judging.popups import tab
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, cite_all, unknown
from rlbdd.cases.judging.strangeness import DECOY
from rlbdd.cases.judging.texts import name_in, text_in
from rlbdd.cases.judging.values import has_value, typed_as, value_of
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.places import RELATION, Place, scopes_of
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted
from rlbdd.cases.regions import ROW
from rlbdd.cases.terms import COUNT, FIGURE, ORDINAL, is_exactly, is_literal, label, shows, terms
from rlbdd.cases.view import OutlineNode, within

PANEL = "sections?|panels?|widget|area|block"
TEXT = "the|a|an|text|words?|label|value|string|phrase|entry|exact"
NEW = "new(?:ly)?|created|added|saved|updated|edited|renamed"
OLD = "deleted|removed|archived|selected|checked|that|this"
_NAMING = "labell?ed|named|called|name|number|title|product|badge|tag|columns?|or"
_PARTS = re.compile(r"\s[|·–—/»-]\s|: |\s(?=[#(]\d)")


def heading(text: str, scene: Scene, is_whole: bool = False, or_title: bool = True) -> Sight:
    title = scene.view.page.title
    shown = [each.text for each in scene.view.of_kind("heading") if each.text]
    if found := [each for each in shown if shows(each, text)]:
        was_there = any(shows(each.text, text) for each in scene.before.of_kind("heading"))
        told = f"a heading says {cite(found[0])}"
        parts = (
            part for each in found + [title] * or_title for part in (each, *_PARTS.split(each))
        )
        if is_whole and not any(is_exactly(each, text) for each in parts):
            return Sight(None, f"{told}: is that {cite(text)}?")
        return Sight(True, told, (Check("text", text),), is_new=scene.has_moved or not was_there)
    if shows(title, text) and (or_title or not shown):
        return Sight(True, f"the title is {cite(title)}", (Check("title", text),))
    at_top = text_in(text, scene, scopes_of(Place("in", "header"), scene.view))
    if at_top.is_there and not all(
        e.inside("nav") or scene.view.is_notice(e) for e in at_top.nodes
    ):
        return at_top
    return Sight(False, f"the headings are {cite_all(shown or [title])}")


def control(phrase: str, scene: Scene, scopes: list[OutlineNode] | None, is_denied: bool) -> Sight:
    view, focus = scene.view, scene.trail.focus
    inside = set(within(scopes or [view.root]))
    phrase = without("^new(?= [^a-z])|^an?", phrase)
    match = ground(phrase, view, lambda e: scopes is None or view.node_of(e) in inside, focus)
    if match.controls:
        found = match.controls[0]
        about = " ".join([found.name, found.section, found.hint, *found.row])
        odd = without(re.escape(found.name or "the"), unquoted(phrase))
        odd = without(f"{CONTROL}|{RELATION}|{ORDINAL}|{TEXT}|{ROW}|{_NAMING}", odd)
        if not terms(odd) <= terms(about) | view.subject:
            return unknown(f"{odd} (of {cite(found.name)})")
        used = [each.name for each in scene.used]
        if (sight := tab(phrase, scene)) and found.name in used:
            return sight
        if sight and not sight.is_there and any(each in sight.evidence for each in used if each):
            return replace(sight, is_there=None)  # its label is there, and its content is not
        earlier = ground(phrase, scene.before, anything, focus).controls
        is_new = scene.has_moved or len(earlier) < len(match.controls) or found.ref in focus.fresh
        told = f"the {found.role} {cite(found.name)} is there"
        return Sight(True, told, scene.check("control", found), is_new=is_new)
    name = next(iter(quotes_in(phrase)), without(f"{CONTROL}|the", phrase))
    if any(name in each.options for each in view.page.fields) and has("options?", phrase):
        return Sight(True, f"a list offers {cite(name)}")
    text = text_in(name, scene, scopes)
    if text.is_there and (has("options?", phrase) or view.dialogs):
        return text  # a control behind a dialog is still shown
    was_there = any(ground(phrase, each, anything, focus).controls for each in scene.earlier[:3])
    is_sure = was_there or (match.is_named and (is_denied or not match.alike))
    is_sure = is_sure and not fits(f"{COUNT} .+s", phrase)  # controls are not counted
    absent = (Check("no_control", target=Locator(name)),)
    told = f"{as_written(phrase)} is not on {scene.path}"
    return Sight(False if is_sure else None, told, if_not=absent)


def picture(phrase: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight | None:
    """By its alternative text or its classes. What it depicts cannot be seen."""
    wanted = terms(without("the|an?|images?|pictures?|photos?", phrase))
    images = [each for each in within(scopes or [scene.view.root]) if "image" in each.kinds]
    found = [each for each in images if wanted and wanted <= terms(each.marks)]
    if not found:
        return None
    is_whole = not any("broken" in each.kinds for each in found)
    told = f"the image {cite(found[0].marks)} {'is there' if is_whole else 'did not load'}"
    return Sight(is_whole, told)


def otherwise(
    phrase: str, scene: Scene, scopes: list[OutlineNode] | None, is_denied: bool
) -> Sight:
    """A panel, a record that the case has dealt with, or words that the page has."""
    bare = without(f"the|an?|its|{PANEL}|columns?", phrase)
    noun = without(f"{NEW}|{OLD}|(?<=. )(?:{ROW})$", bare)
    if quotes_in(phrase):
        return _cited(phrase, scene, scopes)
    if cited := fits(r"(?-i:([a-z]+) ([A-Z\d#].*))", noun):
        return _cited(f"{cited[1]} {seal(cited[2])}", scene, scopes)
    if is_denied and (kind := fits(r"(?-i:([A-Z]\w+) ([a-z]+s))", noun)):  # "Draft invoices"
        listing = rows.listing_in(kind[2], scene, scopes)
        if listing and any(each.page.shows(kind[1]) for each in scene.earlier):
            return text_in(kind[1], scene, list(listing.rows))
    topic = scene.view.subject | scene.before.subject | terms(scene.view.page.url)
    is_record = len(noun.split()) == 1 and (has(f"{ROW}|products?", noun) or terms(noun) <= topic)
    if is_record and noun.endswith("s"):
        if sight := rows.any_rows(noun, scene, scopes):
            return sight
    elif is_record and not has(PANEL, phrase):
        is_new = bool(has(NEW, bare)) or not (is_denied or has(OLD, bare))
        if name := scene.trail.new_name if is_new else rows.acted_name(scene):
            return name_in(name, scene, scopes)
    if not has(PANEL, phrase) and (sight := _by_value(bare, scene, scopes)):
        return sight

    def bearers(nodes: list[OutlineNode]) -> list[str]:
        texts = (e for e in nodes if bare and not e.is_chrome and terms(e.text) == terms(bare))
        return [each.text for each in texts if not is_action(each, scene.view)]

    if named := bearers([e for box in scopes or [scene.view.root] for e in box.texts]):
        panel = scopes_of(Place("in", seal(named[0])), scene.view) or []
        return replace(text_in(named[0], scene, scopes), nodes=tuple(panel))
    if (is_literal(bare) and has(PANEL, phrase)) or (
        is_denied and bearers([e for e in scene.before.root.texts if not e.inside("head")])
    ):
        return text_in(bare, scene, scopes)
    told = f"nothing on {scene.path} is plainly {as_written(phrase)}: quote the text that shows it"
    return Sight(None, told)


def _by_value(noun: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight | None:
    """ "The description" is the one that was typed, or else any that has that caption."""
    if fits(f"(?:all )?(?:{NEW}|entered|typed) (?:values|data|details|information)", noun):
        return _all_entered(scene, scopes)
    if fits("(?:current|existing) (?:values|data|details)", noun):
        fields = [e for e in scene.view.page.fields if e.role == "textbox" and e.value]
        return Sight(
            bool(fields), f"the fields hold {cite_all(e.value for e in fields) or 'nothing'}"
        )
    if text := typed_as(noun, scene):
        return text_in(text, scene, scopes)
    found = [e for e in value_of(noun, scene, scopes) if e.is_sure and e.text and not e.field]
    is_exact = found and label(found[0].caption) == label(noun)  # "Issues 2" is not "the issue"
    if is_exact and fits(FIGURE, found[0].text):
        return Sight(
            True, f"{cite(found[0].caption)} is {cite(found[0].text)}", is_new=scene.has_moved
        )
    owned = fits(r"(?:(\w+) )?(?:name|title)", noun)
    if owned and scopes is None and terms(owned[1] or "") <= scene.view.subject | terms("product"):
        name = rows.acted_name(scene) if scene.has_moved else ""
        return text_in(name, scene) if name and scene.view.page.shows(name) else None
    return None


def _all_entered(scene: Scene, scopes: list[OutlineNode] | None) -> Sight | None:
    """A page need not show every value, but a field that lacks its own has lost it."""
    sights = []
    for field, text in scene.trail.last_entries.items():
        own = [each for each in value_of(seal(field), scene, scopes) if each.field]
        sight = has_value(own, text, False, scene) if own else text_in(text, scene, scopes)
        sights.append(sight if own or sight.is_there else replace(sight, is_there=None))
    return all_of(sights) if sights else None


def _cited(phrase: str, scene: Scene, scopes: list[OutlineNode] | None) -> Sight:
    """A noun may stand beside the quotation if the page has it too, as in: the issue "Typo"."""
    page = scene.view.page
    used = [each.element.name for each in scene.trail.entered if each.element]
    rest = without(f"{TEXT}|{NEW}|{OLD}|{PANEL}|{ROW}|{_NAMING}", unquoted(phrase))
    known = terms(" ".join([page.text, page.url, DECOY, *scene.before.page.subject, *used]))
    if len(rest.split()) > 2 or not terms(rest) <= known:
        return unknown(as_written(phrase))
    sight = all_of(name_in(each, scene, scopes) for each in quotes_in(phrase))
    is_in_cells = sight.nodes and all(
        e.inside("cell") and not e.inside("head") for e in sight.nodes
    )
    if has("columns?", unquoted(phrase)) and is_in_cells:
        return Sight(None, f"{sight.evidence}, but as no column's heading")
    return sight
