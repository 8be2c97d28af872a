"""Claims that something was done: "The invoice is saved", "Order 7 is marked as Paid"."""

from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.judging.claims import Claim, items_of
from rlbdd.cases.judging.notices import announced, complaints, successes
from rlbdd.cases.judging.presence import THERE
from rlbdd.cases.judging.readings import all_readings
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite_all, negated
from rlbdd.cases.judging.things import Looking
from rlbdd.cases.judging.values import entered, has_value, status, value_of
from rlbdd.cases.quoting import quotes_in, unsealed
from rlbdd.cases.terms import is_exactly, is_literal, terms

_DONE = (
    r"is (?:marked (?:as )?)?(QUOTE|\w+ed|sent|paid|open|done|complete|(?-i:[A-Z]\w+))"
    r"((?: (?:to|in|into|from|as|for|with) .+)?)"
)


def outcome(claim: Claim, scene: Scene) -> Sight | None:
    found = fits(_DONE, claim.predicate)
    if not found and (word := fits("is (?:an? |in )?((?-i:[a-z]+))", claim.predicate)):
        return _status(claim, word[1], scene) if _is_a_status(word[1], scene) else None
    if not found or (fits(THERE, f"is {found[1]}") and found[1] != "open" and found[1].islower()):
        return None
    subject, done, rest = claim.subject, unsealed(found[1]), found[2]
    if has("rejected|refused", done) and not rest:
        return _refusal(scene)
    if sight := _kept(subject, done, scene):
        return sight
    if has("added", done) and rest and not complaints(scene):
        listed = Looking(scene).at(subject + rest.replace(" to ", " in ", 1))
        if listed.is_there and listed.is_new:
            return listed
    is_status = is_literal(found[1]) or has("marked|open", claim.rest) or _is_a_status(done, scene)
    shown = None if rest else _status(claim, done, scene)
    if shown and (shown.is_there or (is_status and shown.is_there is False)):
        return shown
    if is_status and not rest and not scene.has_written and (shown or not scene.used):
        return shown  # a state, which no message is needed for
    sight = announced(subject, done.lower(), rest, claim.is_denied, scene)
    if sight.is_there is None and has("deleted|removed", done) and not (rest or scene.has_moved):
        views = (*scene.turn.views[:1], *scene.earlier[1:2])
        was_there = any(Looking(Scene(scene.trail, e), True).at(subject).is_there for e in views)
        now = Looking(scene, True).at(subject)
        return negated(now) if was_there and now.is_there is False else sight
    return sight


def _is_a_status(word: str, scene: Scene) -> bool:
    """Whether the site has shown it under that caption."""
    views = [scene.view, *scene.earlier]
    known = (
        each for view in views for each in all_readings(view) if has("status|state", each.caption)
    )
    return any(is_exactly(each.text, word) for each in known)


def _refusal(scene: Scene) -> Sight:
    if errors := complaints(scene):
        return Sight(True, f"an error says {cite_all(errors)}", (Check("error"),))
    return Sight(False if successes(scene) else None, "no error is shown")


def _kept(subject: str, done: str, scene: Scene) -> Sight | None:
    """A field that "is saved" must still show what was entered, whatever a message says."""
    if not has("saved|kept|stored|retained|persisted|preserved|updated", done):
        return None
    if (
        fits("(?:all )?(?:the )?(?:entered|typed) (?:values|data|details)", subject)
        and scene.has_moved
    ):
        return Looking(scene).at(subject)
    text, known = entered(f"entered {subject}", subject, scene), value_of(subject, scene)
    if not text or not known or fits("(?:the )?(?:changes?|value|data)", subject):
        return None
    sight = has_value(known, text, True, scene)
    is_proof = scene.has_moved or (has("updated", done) and not scene.has_written)
    return sight if is_proof or not sight.is_there else None


def _status(claim: Claim, word: str, scene: Scene) -> Sight | None:
    """Of the record that the subject names, or of the one that the page is about."""
    subject, looking = claim.subject, Looking(scene)
    name = without("^the", subject)
    names, any_will_do = items_of(name)
    if len(names) > 1 and all(map(is_literal, names)):
        sights = [_status(replace(claim, subject=each), word, scene) for each in names]
        # "A and B are not Paid" denies each.
        return all_of(filter(None, sights), any_will_do or claim.is_denied) if all(sights) else None
    topic = scene.view.subject | terms(scene.view.page.url)
    if terms(without("status", name)) <= topic and not quotes_in(name):
        return status(word, scene, None)
    if not (quotes_in(name) or is_literal(name) or is_literal(name.partition(" ")[2])):
        return None
    box = looking.box(subject)
    return status(word, scene, looking.scopes_in(box)) if box.is_there else None
