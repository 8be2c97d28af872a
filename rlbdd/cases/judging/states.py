"""Claims about the state of a control: checked, disabled, empty, focused, chosen."""

import re

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.grounding import Suits, anything, ground, tickable, typeable
from rlbdd.cases.identity import goes_on
from rlbdd.cases.judging.claims import Claim, items_of
from rlbdd.cases.judging.notices import complaints, errors_at
from rlbdd.cases.judging.readings import ShownValue
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, negated
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.judging.values import captioned_value, entered, has_value, literal, value_of
from rlbdd.cases.naming import CONTROL, current_among
from rlbdd.cases.quoting import as_written, quotes_in, unquoted, unsealed
from rlbdd.cases.terms import label, shows, terms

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
    "masked": "masked|obscured|hidden|masked characters|dots|asterisks",
    "required": "(?:marked (?:as )?)?(?:required|mandatory)",
    "invalid": "(?:marked (?:as )?)?invalid|(?:(?:highlighted|marked) with )?an? "
    "(?:validation )?error(?: message)?",
}
_GIVEN = (
    "(?:selected|chosen|entered|typed|filled(?: in)?|set|inserted)"
    "(?: (?:in|into|as|for|from) (.+))?"
)


def state(claim: Claim, scene: Scene) -> Sight | None:
    if claim.verb not in ("is", "has", "shows") or claim.gives_a_name:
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
    if not all(groups) or (claim.rest == "hidden" and groups[0][0].input_type != "password"):
        return None
    is_all = has("all|every|each|both|these", claim.subject)
    sights = [[_is(control, name, scene) for control in group] for group in groups]
    if not is_all and any(len({each.is_there for each in group}) > 1 for group in sights):
        return Sight(None, f"{as_written(claim.subject)} fits several controls, which differ")
    return all_of((each for group in sights for each in group), claim.is_denied)


def _controls(subject: str, name: str, scene: Scene) -> list[Element]:
    view, focus = scene.view, scene.trail.focus
    fields = name in ("empty", "filled", "masked", "required", "invalid")
    suits: Suits = tickable if "checked" in name else typeable if fields else anything
    controls = [each for each in view.page.elements if suits(each) and each.region != "nav"]
    if fits(r"(?:both|the|these) (?:fields|rows|(?:check ?)?boxes)", subject):
        return [each for each in controls if each.ref in {used.ref for used in scene.used}]
    if every := fits(f"(?:all|every|each)(?: of)? (?:the |form )*({CONTROL})s?", subject):
        if fits("row", every[1]):
            return [each for each in controls if each.toggles and view.node_of(each).inside("row")]
        return [each for each in controls if not (fields and each.role == "select")]
    used = scene.trail.last_field if fields else scene.trail.at_hand
    last = [used] if used and suits(used) else []
    if fits(f"(?:the |this |that )?(?:corresponding |same )?(?:{CONTROL}|value|text)|it", subject):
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

    def one_of(state: str, other: str, holds: bool) -> Sight:
        told = f"{called} is {state if holds else other}"
        sight = Sight(holds, told, scene.check(state, control), scene.check(other, control))
        return sight if name == state else negated(sight)

    match name:
        case "checked" | "unchecked":
            return one_of("checked", "unchecked", control.checked)
        case "enabled" | "disabled":
            is_locked = control.takes_value and (
                not control.editable or (control.opens and not control.button)
            )
            is_grey = any("disabled" in each.marks.split() for each in node.lineage[:2])
            return one_of("disabled", "enabled", control.disabled or is_locked or is_grey)
        case "empty" | "filled":
            checks = scene.check("field", control, control.value), scene.check("field", control)
            sight = Sight(bool(control.value), f"{called} holds {cite(control.value)}", *checks)
            return sight if name == "filled" else negated(sight)
        case "masked":
            is_masked = control.input_type == "password"
            return Sight(is_masked, f"{called} {'hides' if is_masked else 'shows'} what is typed")
        case "required":
            told = f"{called} is {'' if control.required else 'not '}marked as required"
            return Sight(control.required or None, told)
        case "invalid":
            errors = errors_at(control, scene)
            told = f"{called} has {f'the error {cite(errors[0])}' if errors else 'no error'}"
            return Sight(bool(errors) or (None if complaints(scene) else False), told)
        case "current" if not control.takes_value:
            if not (current := current_among(control, scene.view)):
                return Sight(None, f"nothing marks {called} as current")
            return Sight(current.holds(node), f"the current one is {cite(current.text)}")
    if _has_focus(control, scene):
        return Sight(True, f"{called} has the focus")
    if name == "current":  # of a field, "selected" may also mean that it has a value
        return _is(control, "filled", scene)
    holder = scene.view.focused
    return Sight(False, f"the focus is on {cite(holder.name) if holder else 'no control'}")


def _has_focus(control: Element, scene: Scene) -> bool:
    """Typing ends by leaving the field, where a tester's cursor would still be."""
    last = scene.trail.route[-1]
    typed_in = last.element if last.action.kind == "fill" else None
    holders = (typed_in, scene.turn.pointed_at, scene.view.focused)
    return any(each and each.ref == control.ref for each in holders)


def _held(claim: Claim, scene: Scene) -> Sight | None:
    """For "Acme is selected as the client", and "the text is entered in the field"."""
    found = fits(_GIVEN, claim.rest)
    if not found or claim.verb != "is":
        return None
    view, subject, where = scene.view, claim.subject, found[1] or ""
    is_here = terms(without(f"{CONTROL}|the", where)) <= view.subject
    if not where and (sight := _option_named(subject, scene)):
        return sight
    field = [] if quotes_in(subject) else value_of(subject, scene)
    if len(field) == 1 and field[0].field and is_here:  # "The client is selected"
        if given := _given(field[0].field, scene):
            return has_value(field, given, False, scene)
        return _is(field[0].field, "filled", scene)
    if not (text := _value_in(subject, scene)):
        return None if where else captioned_value(subject, scene, None)
    if (not is_here or has(CONTROL, where)) and (named := value_of(where, scene)):
        return has_value(named, text, False, scene)
    if not is_here:
        return None
    used = {each.element.ref for each in scene.trail.entered if each.element}
    for each in view.page.fields:
        is_apt = each.picks or each.ref in used or not has("selected|chosen", claim.rest)
        if is_apt and shows(each.value, text) and not goes_on(each.value, text, view):
            told = f"{cite(each.name)} holds {cite(each.value)}"
            return Sight(True, told, scene.check("field", each, text))
    if captioned := captioned_value(subject[:1].lower() + subject[1:], scene, None):
        return captioned
    if ground(subject, view, lambda e: e.toggles or not e.floating, scene.trail.focus).controls:
        return None
    return Sight(False if used else None, f"no field holds {cite(text)}")


def _option_named(subject: str, scene: Scene) -> Sight | None:
    """For "Size M", the name of a native list and one of its options."""
    words = label(unsealed(without("^the", subject)))
    for field in scene.view.page.fields:
        for option in field.options:
            if field.name and label(f"{field.name} {option}") == words:
                own = ShownValue(field.name, field.value, scene.view.node_of(field), field)
                return has_value([own], option, True, scene)
    return None


def _given(field: Element, scene: Scene) -> str:
    """What this step put in the field, or picked for it."""
    if field.input_type == "password" or not scene.has_acted:
        return ""
    entries = [each for each in scene.turn.outcomes if each.action.kind in ENTRIES and each.element]
    own = [each for each in entries if each.element and each.element.ref == field.ref]
    last = (own or entries or scene.turn.outcomes)[-1]
    picked = last.element.name if last.element and last.element.floating and not last.writes else ""
    return scene.trail.session.expand(last.action.text if entries else picked)


def _value_in(subject: str, scene: Scene) -> str | None:
    """Of `the colour "Black"`, "Bank Transfer payment type", or "the name" that was typed."""
    subject = re.sub("^The ", "the ", subject)
    quoted = quotes_in(subject) or re.findall(
        r"^[A-Z]\w+(?: [A-Z]\w+)+(?=(?: [a-z]+){1,2}$)", subject
    )
    nouns = [each for each in unquoted(subject).split() if each.islower()]
    if len(quoted) == 1 and len(nouns) <= 2 and not strange_words(subject, scene.view):
        return str(quoted[0])
    return literal(subject) or entered(f"entered {subject}", "", scene)
