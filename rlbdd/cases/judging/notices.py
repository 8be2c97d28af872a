"""Claims about messages, and about deeds that a message or the page must bear out."""

import re
from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.browser.page import Element, Page
from rlbdd.cases.grammar import DENYING, fits, has, without
from rlbdd.cases.grounding import ground, typeable
from rlbdd.cases.identity import goes_on, namesake, records_in
from rlbdd.cases.judging.scene import Scene, Sight, cite, cite_all
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.quoting import as_written, quotes_in, unquoted, unsealed
from rlbdd.cases.terms import shows, terms
from rlbdd.cases.view import OutlineNode
from rlbdd.effects.effect import Effect
from rlbdd.effects.notices import denies, reports_success
from rlbdd.goal.endpoints import is_error
from rlbdd.goal.judging.judge import judge
from rlbdd.goal.judging.rulings import State
from rlbdd.goal.parser import parse
from rlbdd.ground.values import Value

NOTICE = (
    "messages?|notifications?|notices?|toast|snack ?bar|alerts?|banner|flash|confirmation|"
    "errors?|warnings?|feedback"
)
NEAR = "next to|beside|near|under(?:neath)?|below|beneath|above"
BAD = "errors?|warnings?|validation|failure|red"
GOOD = "success(?:ful)?|confirmation|confirming|green"
_FILLING = (
    f"{NOTICE}|a|an|the|any|some|inline|pop-?up|saying|stating|indicating|that|about|for|is|"
    "with|text|telling|user|says|of|on|field|to|be"
)
_COMPLAINT = re.compile(
    r"(?i)\b(required|invalid|must|error|incorrect|not valid|cannot|failed|wrong|"
    r"please (enter|fill|select|choose|provide))\b"
)
_STORED = terms(
    "saved created added updated changed stored submitted recorded posted placed applied registered"
)
_REMOVED = terms("deleted removed")
_SAME = [
    _STORED,
    _REMOVED,
    terms("sent emailed"),
    terms("required empty blank missing fill mandatory"),
    terms("incorrect invalid wrong correct valid"),
    terms("credentials username password"),
    terms("duplicate exists already taken unique"),
    terms("confirm confirmation sure"),
]
# A step that meets an error has done none of these. Of other verbs, an error tells nothing.
_WRITTEN = terms(
    "sent emailed archived restored approved converted paid cancelled published moved copied "
    "cloned renamed edited uploaded imported accepted confirmed completed closed reopened assigned "
    "shipped refunded processed booked purged done"
).union(_STORED, _REMOVED)
_MADE, _CHANGED = terms("created"), terms("updated changed")
NOTHING = (
    r"(?:no|0) (?:\w+ ){0,3}(?:found|results?|match\w*|yet|available|records?|items?)|nothing "
    r"(?:found|here|to)|is empty|produced 0|none available|there (?:is|are) no"
)
_ANYTHING = terms(
    "change record form data detail information entry item it new updated setting successful"
)


def covers(text: str, words: frozenset[str]) -> bool:
    """Whether the text says these words, or the like."""
    known = terms(text)
    alike = (group for group in _SAME if group & known)
    return words <= known.union(*alike) and not _tells_of_another(known, words)


def _tells_of_another(known: frozenset[str], words: frozenset[str]) -> bool:
    """To create, to update and to delete are three deeds, though the first two both save."""
    deeds = (_MADE, _CHANGED, _REMOVED)
    told, meant = ({at for at, each in enumerate(deeds) if each & side} for side in (known, words))
    return bool(told and meant) and told.isdisjoint(meant)


def _errors_on(page: Page) -> list[str]:
    notices = [each.text for each in page.notices if is_error(each)]
    return notices + [f"{each.name}: {each.error}" for each in page.elements if each.error]


def complaints(scene: Scene) -> list[str]:
    """The errors that answer the step. A warning that a page or dialog always shows is none."""
    turn, page = scene.turn, scene.view.page
    arrivals = [e for e in scene.trail.route if (e.moved or e.reloaded) and not e.writes]
    earlier = [e for e in arrivals if not any(e is each for each in turn.outcomes)]
    standing = {text for each in earlier if turn.outcomes for text in _errors_on(each.after)}
    has_opened = scene.view.dialogs and not scene.before.dialogs
    if has_opened and not scene.has_written:
        standing |= {each.text for each in page.notices if each.text in scene.view.dialogs[-1].text}
    if turn.outcomes:
        page = replace(page, notices=tuple(scene.notices))
    return [each for each in _errors_on(page) if each not in standing]


def successes(scene: Scene) -> list[str]:
    told = [each.text for each in scene.notices if not is_error(each) and not denies(each.text)]
    is_answer = not scene.has_moved or scene.has_written
    sentences = [
        e for e in scene.new_texts if is_answer and reports_success(e) and 1 < len(e.split()) < 30
    ]
    plain = [
        e
        for e in sentences
        if re.search(r"(?i)success|thank|(has|have) been|\bwas\b|^\w+ \w+[.!]?$", e)
    ]
    return [each for each in told + plain if not fits("0 .*", each)]


def _lasting(text: str) -> tuple[Check, ...]:
    """The longest run of its words that has no figure, which may differ on the next run."""
    run = max(re.split(r'"[^"]*\d[^"]*"|\S*\d\S*', text.strip("× ")), key=len).strip(" .,:")
    return (Check("text", run[:80].rpartition(" ")[0] if len(run) > 80 else run),) if run else ()


def notice(phrase: str, scene: Scene) -> Sight:
    """A message that is described, and not quoted."""
    if sight := _at_field(phrase, scene) or _of_emptiness(phrase, scene):
        return sight
    errors, good = complaints(scene), successes(scene)
    is_bad, is_good = has(BAD, phrase), has(GOOD, phrase)
    words = terms(without(f"{_FILLING}|{BAD}|{GOOD}|{NEAR}|in|confirms|says", phrase))
    unmarked = [each for each in scene.new_texts if _COMPLAINT.search(each) and not scene.has_moved]
    if is_bad:
        pool = errors or unmarked
    else:
        pool = [each for each in good if reports_success(each)] if is_good else [*good, *errors]
    fitting = [each for each in pool if covers(each, words)]
    if words and not is_bad and not has(DENYING, phrase):  # "could not be saved" has "saved" too
        fitting = [each for each in fitting if not (denies(each) and words & _WRITTEN)]
    if fitting:
        checks = (Check("error"),) if is_bad and errors else _lasting(fitting[0])
        return Sight(True, f"a message says {cite(fitting[0])}", checks, is_final=True)
    if pool or (is_good and good):
        return Sight(
            None, f"a message says {cite_all(pool or good)}: is that {as_written(phrase)}?"
        )
    if words and not is_bad and not is_good:  # "the welcome message" is a text like any other
        return Sight(None, f"no message on {scene.path} is plainly {as_written(phrase)}: quote it")
    if is_bad:
        told = f"no error is shown on {scene.path}" + (
            f"; a message says {cite_all(good)}" if good else ""
        )
        return Sight(False, told, if_not=(Check("no_error"),))
    if errors:
        return Sight(False, f"an error says {cite_all(errors)}", is_final=True)
    if stale := [each.text for each in scene.view.page.notices if not is_error(each)]:
        return Sight(None, f"the message {cite_all(stale)} was there before the step")
    if scene.new_texts and not scene.has_moved:
        return Sight(None, f"no text is marked as a message; new are {cite_all(scene.new_texts)}")
    return Sight(False, f"no message is shown on {scene.path}")


def of_that_kind(nouns: str, quoted: list[str], sight: Sight, scene: Scene) -> Sight:
    """A quoted message is no error if it tells of success, and no success if it is an error."""
    others = [e for e in successes(scene) if reports_success(e)] if has(BAD, nouns) else []
    others += complaints(scene) if has(GOOD, nouns) and not has(BAD, nouns) else []
    if all(e.inside("row") and scene.before.page.shows(e.text) for e in sight.nodes):
        others += [each.text for each in sight.nodes]  # a table's data is no message
    if sight.is_there and any(shows(each, text) for each in others for text in quoted):
        return Sight(None, f"{sight.evidence}, but not as that kind of message")
    return sight


def complains(text: str) -> bool:
    """Whether the words tell of something that did not go through."""
    return bool(_COMPLAINT.search(text) or has(f"{BAD}|rejected|refused|fails", text)) or denies(
        text
    )


def nothing_in(boxes: list[OutlineNode]) -> str:
    """The text by which a list says that it is empty."""
    texts = (each.text for box in boxes for each in box.texts)
    return next((each for each in texts if has(NOTHING, each) and len(each) < 120), "")


def _of_emptiness(phrase: str, scene: Scene) -> Sight | None:
    """For "an empty cart message", and "a message that no books were found"."""
    text = nothing_in([scene.view.root])
    if not text or not has("empty|no", phrase) or has(BAD, phrase):
        return None
    words = terms(without(f"{_FILLING}|empty|no|state|list|found|available|says", phrase))
    is_it = words <= terms(f"{text} product result match item") | scene.view.subject
    return Sight(True, f"the page says {cite(text)}", (Check("text", text),)) if is_it else None


def errors_at(field: Element, scene: Scene) -> list[str]:
    shown = [e.text for e in scene.view.around(field).texts if e.text in complaints(scene)]
    return list(dict.fromkeys(filter(None, [field.error, *shown])))


def _at_field(phrase: str, scene: Scene) -> Sight | None:
    """For "an error under the Name field"."""
    found = fits(rf"(.+) (?:for|on|at|in|{NEAR}) (.+ (?:field|input|box))", phrase)
    if not found or not has(BAD, found[1]) or strange_words(found[2], scene.view):
        return None
    if not (field := ground(found[2], scene.view, typeable, scene.trail.focus).one):
        return None
    if not (errors := errors_at(field, scene)):
        unmarked = [e.text for e in scene.view.around(field).texts if e.text in scene.new_texts]
        errors = [each for each in unmarked if _COMPLAINT.search(each)]
    if not errors:
        is_named = any(shows(each, field.name) for each in complaints(scene))
        return None if is_named else Sight(False, f"{cite(field.name)} has no error")
    is_it = covers(
        f"{' '.join(errors)} {field.name}", terms(without(f"{_FILLING}|{BAD}", found[1]))
    )
    told = f"{cite(field.name)} has the error {cite(errors[0])}"
    return Sight(is_it or None, told, (Check("error"),))


def _doubt_of_the_judge(deed: str, scene: Scene) -> str:
    """What speaks against the step's write being on the record that the claim names."""
    route = scene.trail.route
    own = [at for at, it in enumerate(route) if it.writes and it in scene.turn.outcomes]
    if not own:
        return ""
    judgement = judge(parse(unsealed(deed)).parts[0], Effect.of(route[: own[-1] + 1]))
    against = judgement.having(State.CONTRADICTED)
    return next((it.why for it in against if isinstance(it.matter, Value) and it.matter.refers), "")


def announced(subject: str, done: str, rest: str, is_denied: bool, scene: Scene) -> Sight:
    """That something "is saved", or the like. Only the site's own word proves it."""
    writes = [each for each in scene.turn.happenings.requests if each.writes]
    denied = False if terms(done) <= _WRITTEN else None
    if errors := complaints(scene):
        return Sight(denied, f"an error says {cite_all(errors)}", is_final=True)
    if refused := scene.refusals:
        return Sight(denied, refused[0].in_words, is_final=True)
    if scene.used and not writes and scene.is_unchanged and not scene.turn.notices:
        return Sight(denied, "nothing was sent, and the page did not change")
    told = [
        each
        for each in successes(scene)
        if covers(each, terms(done))
        or (
            terms(done) <= _STORED
            and fits(r"(?i).*\b(thank|success).*", each)
            and not terms(each) & _REMOVED
            and not _tells_of_another(terms(each), terms(done))
        )
    ]
    if not told:
        said = successes(scene)
        return Sight(
            None,
            f"a message says {cite_all(said)}, but not that it was {done}"
            if said
            else f"nothing on {scene.path} says that it was {done}",
        )
    words = without("the|a|an|to|in|into|from|as|for|with|my|your", f"{subject} {rest}")
    named = [
        *quotes_in(words),
        *re.findall(r"(?:(?<!^)|(?=\w+ [A-Z]))\b[A-Z\d][\w-]*(?: [A-Z\d][\w-]*)*", unquoted(words)),
    ]
    texts = [*told, *scene.view.page.subject, *scene.new_texts]
    about = " ".join(texts)
    texts += [each.value for each in scene.view.page.fields]
    for name in named:
        if not any(shows(each, name) and not goes_on(each, name, scene.view) for each in texts):
            why = f"a message says {cite(told[0])}, which does not name {cite(name)}"
            return Sight(False if rest and not is_denied else None, why)
    if other := namesake(words, records_in(told, [scene.view, *scene.earlier]), scene.view):
        return Sight(None, f"a message says {cite(told[0])}, which is about {cite(other)}")
    if doubt := _doubt_of_the_judge(f"{done} {words}", scene):
        return Sight(None, f"a message says {cite(told[0])}, but {doubt}")
    context = (
        f"{about} {' '.join(scene.before.page.subject)} {scene.before.page.url} "
        f"{' '.join(named)} product"
    )
    if not covers(context, terms(unquoted(words)) - _ANYTHING):
        return Sight(None, f"a message says {cite(told[0])}: is that about {as_written(words)}?")
    return Sight(True, f"a message says {cite(told[0])}", _lasting(told[0]), is_final=True)
