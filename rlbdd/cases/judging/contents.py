"""Claims that something has a value, or holds other things."""

from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import anything, ground
from rlbdd.cases.identity import record_of
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.figures import became
from rlbdd.cases.judging.notices import NOTICE, covers
from rlbdd.cases.judging.presence import HOLDS, SOMEONE
from rlbdd.cases.judging.readings import ShownValue
from rlbdd.cases.judging.scene import Scene, Sight, cite
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.judging.things import Looking
from rlbdd.cases.judging.values import equals_any, literal, status, value_of
from rlbdd.cases.listings import row_of
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.quoting import quotes_in, seal, unquoted, unsealed
from rlbdd.cases.regions import DIALOG, LIST, MENU, ROW
from rlbdd.cases.terms import figures_in, is_literal, shows, terms

_BECOMES = (
    "(?:is )?(?:change[sd]|update[sd]|set|reset|marked|switche[sd]|goes|returns|shown|displayed|"
    r"saved|defaults|(?:re)?calculated|filled in)(?: back)?(?: from (?:QUOTE|\S+))? (?:to|as|with)"
)
_IS = (
    f"{_BECOMES}|is (?:pre-?)?(?:filled|populated)(?: in)? with|is equal to|equals|is|reads|holds|"
    "costs"
)
_TELLS = "asks|confirms|says|states|indicates|reports"
_BOX = f"{DIALOG}|{NOTICE}|{LIST}|page|panel|section|rows?|menu"
_STATUS = "(?:(.+?)(?:'s)? )?(?:status|state)(?: badge| indicator| label)?(?: (?:of|for) (.+))?"


def value(claim: Claim, scene: Scene) -> Sight | None:
    found, subject = fits(f"(?:{_IS}|({HOLDS})) (.+)", claim.predicate), claim.subject
    noun = pattern(" (?:of|in|for) ").split(unquoted(subject))[0]
    is_box = has(_BOX, noun) and not has("number|count", subject)
    if not found or is_box or fits(f"{SOMEONE}|there", subject):
        return None
    if fits("is (?-i:[a-z]+ed)", claim.predicate) and not has("status|state", subject):
        return None  # a deed, and no value
    if claim.verb == "costs" and not value_of(subject, scene):
        subject = f"the price of {subject}"
    is_status = has("status|state", subject) and fits("(?-i:[a-z]+)", found[2])
    words = seal(found[2]) if is_status else found[2]
    if known := value_of(subject, scene):
        is_list = known[0].field and known[0].field.options and has(f"{MENU}|select", subject)
        if is_list and claim.verb in ("contains", "includes", "lists", "offers", "has"):
            return None
        if _opens_a_record(subject, known, scene) and not figures_in(unsealed(words)):
            return None
        sight = equals_any(known, words, subject, not found[1], scene)
        return sight and became(claim, sight, known, scene)
    if not (text := literal(words)):
        return None
    ways = (way(subject, text, scene) for way in (_status_of, _in_record, _label_of))
    return next(filter(None, ways), None)


def _opens_a_record(subject: str, known: list[ShownValue], scene: Scene) -> bool:
    """What follows a record's name is only one of the things that are true of it."""
    record = None if known[0].field else record_of(known[0].node, scene.view)
    if not record or len(record.texts) < 3 or not is_literal(subject):
        return False
    return record.texts[0].text == known[0].caption


def _status_of(subject: str, text: str, scene: Scene) -> Sight | None:
    found = fits(_STATUS, without("^the", subject))
    owner = without("^the", found[1] or found[2] or "") if found else ""
    if not found or strange_words(owner, scene.view):
        return None
    if not is_literal(owner) and not quotes_in(owner):
        return status(text, scene, None)
    box = Looking(scene).box(owner)
    if not box.is_there:  # a record that is not there has no status, and lacks none
        return replace(box, is_there=None)
    return status(text, scene, Looking(scene).scopes_in(box))


def _in_record(subject: str, text: str, scene: Scene) -> Sight | None:
    """For "Ann's email is ann@example.com", where her row has no captions."""
    owner = fits(r"(.+)'s \w+", subject) or fits(r"the \w+ (?:of|for) (.+)", subject)
    box = Looking(scene).box(f"the {owner[1]} row") if owner else None
    if not box or len(box.nodes) != 1 or "row" in box.nodes[0].kinds:
        return None
    if figures_in(text) and len(figures_in(box.nodes[0].text)) > 1:
        return None
    return text_in(text, scene, list(box.nodes))


def _label_of(subject: str, text: str, scene: Scene) -> Sight | None:
    """For "The button changes to Following"."""
    control = scene.trail.at_hand
    if not control or control.takes_value or not has(CONTROL, unquoted(subject)):
        return None
    named = ground(subject, scene.before, anything, scene.trail.focus).controls
    if not fits(f"(?:the )?(?:(?:{CONTROL}) ?)+", subject) and scene.trail.focus.last not in named:
        return None
    return Sight(
        shows(control.name, text), f"it reads {cite(control.name)}", (Check("text", text),)
    )


def holding(claim: Claim, scene: Scene) -> Sight | None:
    looking, subject = Looking(scene, claim.is_denied), claim.subject
    has_some = fits(HOLDS, claim.verb) or fits("there is", f"{subject} {claim.verb}")
    if (
        has(NOTICE, subject)
        and not has(DIALOG, subject)
        and not quotes_in(subject)
        and (has_some or quotes_in(claim.rest))
    ):
        return looking.at(f"{subject} saying {claim.rest}")
    if not has_some or not claim.rest:
        return None
    box = looking.box(subject)
    if not box.is_there:
        return replace(box, is_there=None) if claim.is_denied else box
    sight = looking.at(claim.rest, looking.scopes_in(box))
    if sight.is_there is not True and has(DIALOG, subject) and fits(_TELLS, claim.verb):
        words = terms(without("that|is|to|if|whether|user|wants?", claim.rest))
        if not quotes_in(claim.rest) and words and covers(box.nodes[-1].text, words):
            return box
    # In Gherkin, the row that holds it is named by the same words.
    key = without(f"{ROW}|the|of|for|with", subject)
    is_row = len(box.nodes) == 1 and row_of(box.nodes[0]) is box.nodes[0]
    keys = (quotes_in(key) or [key] * is_literal(key)) if is_row else []
    checks = [replace(e, cells=(*keys, *e.cells)) if e.cells else e for e in sight.if_there]
    return replace(sight, if_there=(*box.if_there, *checks))
