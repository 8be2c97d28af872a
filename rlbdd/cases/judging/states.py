"""Claims about the state of a control: checked, disabled, empty, focused, chosen."""

import re

from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.grounding import Suits, anything, ground, tickable, typeable
from rlbdd.cases.judging.claims import Claim, items_of
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, negated
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.judging.values import entered, has_value, literal, value_of
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.quoting import as_written, quotes_in, unquoted, unsealed
from rlbdd.cases.terms import shows, terms

_STATES = {
    "checked": "checked|ticked|(?:toggled|switched|turned)(?: on)?|on",
    "unchecked": "un(?:checked|ticked|toggled|selected)|deselected|"
    "(?:toggled |switched |turned )?off",
    "enabled": "enabled|clickable|editable|ready(?: for (?:input|typing|content|text))?",
    "disabled": "disabled|gr[ae]yed out|inactive|read-?only",
    "focused": "focused|in focus|(?:the )?focus",
    "current": "active|highlighted|current|selected|chosen",
    "empty": "empty|blank|cleared",
    "filled": "filled(?: in| out)?|populated|entered|pre-?filled",
    "masked": "masked|obscured|masked characters|dots|asterisks",
    "required": "(?:marked (?:as )?)?(?:required|mandatory)",
    "invalid": "(?:marked (?:as )?)?invalid",
}


def state(claim: Claim, scene: Scene) -> Sight | None:
    if claim.verb not in ("is", "has", "shows"):
        return None
    if sight := _held(claim, scene):
        return sight
    name = next((name for name, words in _STATES.items() if fits(words, claim.rest)), None)
    if not name:
        return None
    subjects = (
        [claim.subject] if _controls(claim.subject, name, scene) else items_of(claim.subject)[0]
    )
    groups = [_controls(each, name, scene) for each in subjects]
    if not all(groups):
        return None
    is_all = has("all|every|each", claim.subject)
    sights = [[_is(control, name, scene) for control in group] for group in groups]
    if not is_all and any(len({each.is_there for each in group}) > 1 for group in sights):
        return Sight(None, f"{as_written(claim.subject)} fits several controls, which differ")
    return all_of((each for group in sights for each in group), claim.is_denied)


def _controls(subject: str, name: str, scene: Scene) -> list[Element]:
    view, focus = scene.view, scene.trail.focus
    fields = name in ("empty", "filled", "masked", "required", "invalid")
    suits: Suits = tickable if "checked" in name else typeable if fields else anything
    if has("all|every|each", subject) and fits(
        f"(?:the |form )*(?:{CONTROL})s?", without("all|every|each|of", subject)
    ):
        return [
            each
            for each in view.page.elements
            if suits(each) and each.region != "nav" and not (fields and each.role == "select")
        ]
    used = scene.trail.last_field if fields else scene.trail.at_hand
    last = [used] if used and suits(used) else []
    if fits("(?:both|the|these) fields", subject):
        refs = {each.element.ref for each in scene.turn.outcomes if each.element}
        return [each for each in view.page.fields if each.ref in refs]
    if fits(f"(?:the |this |that )?(?:{CONTROL}|value|text)|it", subject):
        return last
    found = [] if strange_words(subject, view) else ground(subject, view, suits, focus).controls
    if not found and last:  # "the contact phone field", for the one just used
        own = (
            terms(f"{last[0].name} {last[0].section} {last[0].hint} {last[0].column}")
            | view.subject
        )
        found = last * (terms(without(CONTROL, subject)) <= own)
    return [each for each in found if each in last] or found


def _is(control: Element, name: str, scene: Scene) -> Sight:
    called, node = cite(control.name or f"the {control.role}"), scene.view.node_of(control)
    if control.toggles and name in ("current", "enabled", "disabled") and not control.disabled:
        name = "unchecked" if name == "disabled" else "checked"  # of a setting
    match name:
        case "checked" | "unchecked":
            said = "checked" if control.checked else "unchecked"
            sight = Sight(
                control.checked,
                f"{called} is {said}",
                scene.check("checked", control),
                scene.check("unchecked", control),
            )
            return sight if name == "checked" else negated(sight)
        case "enabled" | "disabled":
            is_locked = control.takes_value and not control.editable
            is_off = (
                control.disabled
                or is_locked
                or any("disabled" in e.marks.split() for e in node.lineage[:2])
            )
            sight = Sight(
                is_off,
                f"{called} is {'disabled' if is_off else 'enabled'}",
                scene.check("disabled", control),
                scene.check("enabled", control),
            )
            return sight if name == "disabled" else negated(sight)
        case "empty" | "filled":
            sight = Sight(
                not control.value,
                f"{called} holds {cite(control.value)}",
                scene.check("field", control),
                scene.check("field", control, control.value),
            )
            return sight if name == "empty" else negated(sight)
        case "masked":
            is_masked = control.input_type == "password"
            return Sight(is_masked, f"{called} {'hides' if is_masked else 'shows'} what is typed")
        case "required":
            return Sight(
                control.required or None,
                f"{called} is {'' if control.required else 'not '}marked as required",
            )
        case "invalid":
            return Sight(
                bool(control.error) or None, f"{called} has the error {cite(control.error)}"
            )
        case "current" if not control.takes_value:
            is_marked = any("current" in each.kinds for each in node.lineage[:2])
            row = [e for box in node.lineage[:2] if box.parent for e in box.parent.children]
            others = [each.text for each in row if "current" in each.kinds]
            told = (
                f"the current one is {cite(others[0])}"
                if others
                else f"nothing marks {called} as current"
            )
            return Sight(
                is_marked or (False if others else None),
                f"{called} is current" if is_marked else told,
            )
    last = scene.trail.route[-1]
    was_typed_in = last.action.kind == "fill" and last.element and last.element.ref == control.ref
    pointed = scene.turn.pointed_at
    holder = scene.view.focused
    is_focused = bool(
        was_typed_in
        or (pointed and pointed.ref == control.ref)
        or (holder and holder.ref == control.ref)
    )
    if name == "current" and not is_focused:
        return Sight(
            bool(control.value),
            f"{called} holds {cite(control.value)}",
            scene.check("field", control, control.value),
        )
    return Sight(
        is_focused,
        f"{called} has the focus"
        if is_focused
        else f"the focus is on {cite(holder.name) if holder else 'no control'}",
    )


def _held(claim: Claim, scene: Scene) -> Sight | None:
    """For "Acme is selected as the client", and "the text is entered in the field"."""
    found = fits(
        r"(?:selected|chosen|entered|typed|filled(?: in)?|set|inserted)(?: (?:in|into|as|"
        r"for|from) (.+))?",
        claim.rest,
    )
    if not found or claim.verb != "is":
        return None
    is_own = [e for e in scene.trail.entered[-1:] or scene.trail.route[-1:] if e.element]
    field = value_of(claim.subject, scene) if not quotes_in(claim.subject) else []
    is_here = not found[1] or terms(
        without(f"{CONTROL}|the", found[1]) or "the"
    ) <= scene.view.subject | terms("the")
    if len(field) == 1 and field[0].field and is_here:  # "The client is selected"
        given = (
            is_own[0].action.text or is_own[0].element.name if is_own and is_own[0].element else ""
        )
        was_given = is_own and scene.has_acted and is_own[0] in scene.turn.outcomes
        return (
            has_value(field, scene.trail.session.expand(given), False, scene)
            if was_given and field[0].field.input_type != "password"
            else _is(field[0].field, "filled", scene)
        )
    quoted = quotes_in(claim.subject) or re.findall(
        r"^[A-Z]\w+(?: [A-Z]\w+)+(?= [a-z]+(?: [a-z]+)?$)", claim.subject
    )
    nouns = [each for each in unquoted(claim.subject).split() if each.islower()]
    is_cited = len(quoted) == 1 and len(nouns) <= 2 and not strange_words(claim.subject, scene.view)
    text = (
        quoted[0]
        if is_cited
        else literal(claim.subject) or entered(f"entered {claim.subject}", "", scene)
    )
    if not text:
        return None
    named = found[1] and (not is_here or has(CONTROL, found[1])) and value_of(found[1], scene)
    if named:
        return has_value(named, text, False, scene)
    if not is_here:
        return None
    holders = [
        each
        for each in scene.view.page.fields
        if shows(each.value, text)
        and (
            each.picks
            or not has("selected|chosen", claim.rest)
            or each.ref in {e.element.ref for e in scene.trail.entered if e.element}
        )
    ]
    if holders:
        return Sight(
            True,
            f"{cite(holders[0].name)} holds {cite(holders[0].value)}",
            scene.check("field", holders[0], text),
        )
    if ground(claim.subject, scene.view, lambda e: not e.floating, scene.trail.focus).controls:
        return None
    return Sight(False if scene.trail.entered else None, f"no field holds {cite(unsealed(text))}")
