"""Judges each claim by the first rule that understands all of it."""

from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.browser.signin import asks_to_sign_in
from rlbdd.cases.case import Finding, together
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import anything, ground
from rlbdd.cases.judging import figures, pages
from rlbdd.cases.judging.claims import Claim, claims_in
from rlbdd.cases.judging.described import heading
from rlbdd.cases.judging.notices import NOTICE, complaints, deed, successes
from rlbdd.cases.judging.presence import (
    COMES,
    HOLDS,
    SOMEONE,
    THERE,
    each_row,
    emptiness,
    position,
    presence,
)
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, cite_all, negated, unknown
from rlbdd.cases.judging.sorting import order
from rlbdd.cases.judging.states import state
from rlbdd.cases.judging.strangeness import strange_words
from rlbdd.cases.judging.texts import text_in
from rlbdd.cases.judging.things import Looking
from rlbdd.cases.judging.values import entered, equals_any, has_value, literal, status, value_of
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.quoting import as_written, quotes_in, seal, unquoted, unsealed
from rlbdd.cases.regions import DIALOG, LIST, MENU, ROW
from rlbdd.cases.terms import is_literal, shows, terms


def judge(text: str, scene: Scene) -> Finding:
    """Of a sealed expectation."""
    if not quotes_in(text) and len(text.split()) > 1:
        verbatim = text_in(text.rstrip(". "), scene)
        if verbatim.is_there and verbatim.is_new:
            return verbatim.finding()
    claims = claims_in(text)
    return (
        together(_judged(each, scene) for each in claims)
        if claims
        else unknown(as_written(text)).finding()
    )


def _judged(claim: Claim, scene: Scene) -> Finding:
    for rule in _RULES:
        if sight := rule(claim, scene):
            return sight.finding(claim.is_denied)
    return unknown(str(claim)).finding()


def _address(claim: Claim, scene: Scene) -> Sight | None:
    if not fits(
        "(?:the )?(?:page |browser |current )?(?:url|address bar|path)(?: in the address bar)?",
        claim.subject,
    ):
        return None
    if fits("changes|is changed|is unchanged|is the same", claim.predicate):
        return Sight(
            scene.has_moved != bool(has("unchanged|same", claim.rest)),
            f"the address is {scene.path}",
        )
    found = fits(
        r"(?:(is|equals|matches|reads|(?:changes|is changed) to)|(ends (?:with|in))|contains|includes|has|shows) (\S+)",
        claim.predicate,
    )
    if not found:
        return None
    wanted = unsealed(found[3])
    return pages.address(wanted, bool(found[1]) and "/" in wanted[:8], scene, bool(found[2]))


def _title(claim: Claim, scene: Scene) -> Sight | None:
    found = fits(
        "(?:the )?(?:(browser |tab |window |document )+title|(?:page |main )?(?:heading|header|headline)|page title|(title))",
        claim.subject,
    )
    said = fits(rf"(?:is|equals|{HOLDS}|changes to|is changed to) (.+)", claim.predicate)
    text = said and (literal(said[1]) or entered(said[1], "", scene))
    if not found or not text or (found[2] and value_of("title", scene)):
        return None
    title = scene.view.page.title
    if found[1]:
        return Sight(shows(title, text), f"the title is {cite(title)}", (Check("title", text),))
    return heading(text, scene)


def _arrival(claim: Claim, scene: Scene) -> Sight | None:
    if not fits(SOMEONE, claim.subject):
        return None
    if signed := fits("is (?:(?:logged|signed) (?:(in)|out)|(authenticated))", claim.predicate):
        page = scene.view.page
        is_out = asks_to_sign_in(page) or any(
            terms(e.name) & terms("login") for e in page.elements if e.href
        )
        had_form = any(asks_to_sign_in(each.page) for each in scene.earlier)
        is_known = is_out or had_form or any(terms(e.name) & terms("logout") for e in page.elements)
        told = f"{scene.path} {'offers' if is_out else 'does not ask'} to sign in"
        return Sight(is_out != bool(signed[1] or signed[2]) if is_known else None, told)
    if fits("reloads|is (?:reloaded|refreshed)", claim.predicate):
        return Sight(
            scene.view.document != scene.before.document or None, f"the page is {scene.path}"
        )
    moves = "(?:is (?:redirected|taken|sent|returned|brought|navigated|forwarded|directed|led)|redirects|navigates|goes|returns|switches|changes)(?: back)? to"
    found = fits(
        rf"(?:{moves}|(?:lands|is|remains|stays|is back)(?: back)? (?:on|at)|opens|loads) (.+)",
        claim.predicate,
    )
    if not found:
        return None
    if has(f"{DIALOG}|{MENU}", unquoted(found[1])):
        return Looking(scene).at(found[1])
    head, *held = pattern(",? (?:with|showing|listing) ").split(found[1], maxsplit=1)
    sight = pages.page(without("tab$", head), scene)
    return all_of([sight, Looking(scene).at(held[0])]) if held and sight.is_there else sight


def _nothing(claim: Claim, scene: Scene) -> Sight | None:
    if fits("nothing", claim.subject) and fits("happens|changes|is changed", claim.predicate):
        return Sight(
            scene.is_unchanged,
            f"the page {'is as it was' if scene.is_unchanged else 'has changed'}",
        )
    if fits(f"(?:{SOMEONE})|(?:the )?.*(?:page|form)", claim.subject) and (
        found := fits(rf"({COMES}|{THERE}) without (?:any )?errors?", claim.predicate)
    ):
        parts = [Claim(claim.subject, *found[1].partition(" ")[::2]), Claim("error", "is", "shown")]
        first, second = (presence(each, scene) for each in parts)
        return all_of([first, negated(second)]) if first and second else None
    return None


def _value(claim: Claim, scene: Scene) -> Sight | None:
    changes = "(?:is )?(?:change[sd]|update[sd]|set|reset|marked|switche[sd]|goes|returns|shown|displayed|saved|defaults)(?: back)?(?: from (?:QUOTE|\\S+))? (?:to|as|with)"
    found = fits(
        rf"(?:{changes}|is filled(?: in)? with|is equal to|equals|is|remains at|stays at|reads|({HOLDS})) (.+)",
        claim.predicate,
    )
    if not found or fits(SOMEONE + "|there", claim.subject):
        return None
    subject, words = claim.subject, found[2]
    is_whole = not found[1] or claim.verb in ("reads", "holds")
    is_box = has(
        f"{DIALOG}|{NOTICE}|{LIST}|page|panel|section|rows?|menu",
        unquoted(subject).split(" of ")[0].split(" in ")[0].split(" for ")[0],
    ) and not has("number|count", subject)
    known = [] if is_box else value_of(subject, scene)
    if has("status|state", subject) and words.islower() and len(words.split()) == 1:
        words = seal(words)
    if known and (sight := equals_any(known, words, subject, is_whole, scene)):
        return sight
    text = literal(words)
    if text and not known and not is_box:
        if owner := fits(
            "(?:(.+?)(?:'s)? )?(?:status|state)(?: badge| indicator| label)?(?: (?:of|for) (.+))?",
            without("^the", subject),
        ):
            name = owner[1] or owner[2] or ""
            if strange_words(name, scene.view):
                return None
            box = (
                Looking(scene).box(name)
                if is_literal(without("^the", name)) or quotes_in(name)
                else None
            )
            return (
                status(text, scene, list(box.nodes) if box and box.is_there else None)
                if not box or box.is_there
                else box
            )
        if (
            has(CONTROL, unquoted(subject))
            and (last := scene.trail.focus.last)
            and not last.takes_value
        ):
            again = [e for e in scene.view.page.elements if e.ref == last.ref]
            earlier = ground(subject, scene.before, anything, scene.trail.focus).controls
            if again and (fits(f"(?:the )?(?:(?:{CONTROL}) ?)+", subject) or last in earlier):
                return Sight(
                    shows(again[0].name, text),
                    f"it reads {cite(again[0].name)}",
                    (Check("text", text),),
                )
    return None


def _holding(claim: Claim, scene: Scene) -> Sight | None:
    is_there = fits("there", claim.subject) and claim.verb == "is"
    is_message = has(NOTICE, unquoted(claim.subject)) and not quotes_in(claim.subject)
    if (
        not (fits(HOLDS, claim.verb) or is_there or (is_message and quotes_in(claim.rest)))
        or not claim.rest
    ):
        return None
    looking = Looking(scene, claim.is_denied)
    if is_message:
        return looking.at(f"{claim.subject} saying {claim.rest}")
    box = looking.box(claim.subject)
    if not box.is_there:
        return replace(box, is_there=None) if claim.is_denied else box
    scopes = None if box.nodes == (scene.view.root,) else list(box.nodes)
    rest = without("^that", claim.rest)
    if (inner := claims_in(rest)) and inner[0].verb and len(inner) == 1 and scopes is None:
        finding = _judged(inner[0], scene)  # "The page shows that the product is archived"
        return Sight(
            {"pass": True, "fail": False}.get(finding.verdict), finding.evidence, finding.gherkin
        )  # type: ignore[arg-type]
    sight = looking.at(rest, scopes)
    names = [
        each
        for each in (
            *quotes_in(claim.subject),
            *pattern(r"(?-i:(?<!^)\b[A-Z][\w-]*\d[\w-]*)").findall(claim.subject),
        )
        if scopes and has(ROW, claim.subject)
    ]
    checks = tuple(
        replace(e, cells=(*names, *e.cells)) if e.kind == "row" else e for e in sight.if_there
    )
    return replace(sight, if_there=(*box.if_there, *checks))


def _names_a_record(subject: str, scene: Scene) -> bool:
    """As "order A-2" and "Acme" do, unlike "the order"."""
    name = without("^the", subject)
    is_cited = is_literal(name) or is_literal(name.partition(" ")[2])
    return bool(quotes_in(name)) or (is_cited and not terms(name) <= scene.view.subject)


def _deed(claim: Claim, scene: Scene) -> Sight | None:
    found = fits(
        r"is (?:marked (?:as )?)?(QUOTE|\w+ed|sent|paid|done|complete|Draft|(?-i:[A-Z]\w+))((?: (?:to|in|into|from|as|for|with) .+)?)",
        claim.predicate,
    )
    if not found or fits(THERE, f"is {found[1]}"):
        return None
    subject, done, rest = claim.subject, unsealed(found[1]), found[2]
    if (
        has("saved|kept|stored|retained|persisted|preserved|updated", done)
        and (text := entered(f"entered {subject}", subject, scene))
        and not fits("(?:the )?(?:changes?|value|data)", subject)
    ):
        if known := value_of(subject, scene):
            sight = has_value(known, text, True, scene)
            if not sight.is_there or scene.has_moved or has("updated", done):
                return sight
    if has("rejected|refused", done) and not rest:
        errors = complaints(scene)
        return Sight(
            bool(errors) or (False if successes(scene) else None),
            f"an error says {cite_all(errors)}" if errors else "no error is shown",
            (Check("error"),),
        )
    looking = Looking(scene)
    if has("added", done) and rest:
        listed = looking.at(subject + rest.replace(" to ", " in ", 1))
        if listed.is_there and listed.is_new and not complaints(scene):
            return listed
    if not rest:
        box = looking.box(subject) if _names_a_record(subject, scene) else None
        is_record = box or terms(without("the|status", subject)) <= scene.view.subject | terms(
            scene.view.page.url
        )
        shown = status(
            done,
            scene,
            list(box.nodes) if box and box.is_there and box.nodes != (scene.view.root,) else None,
        )
        is_status = is_literal(found[1]) or has("marked", claim.rest)
        if (
            is_record
            and (not box or box.is_there)
            and (shown.is_there or (is_status and shown.is_there is False))
        ):
            return shown
    sight = deed(subject, done.lower(), rest, scene)
    if sight.is_there is None and has("deleted|removed", done) and not rest:
        was_there = Looking(Scene(scene.trail, scene.before), True).at(subject)
        now = Looking(scene, True).at(subject)
        return (
            negated(now)
            if was_there.is_there and not scene.has_moved and now.is_there is False
            else sight
        )
    return sight


_RULES = (
    _address, _title, _arrival, _nothing, order, figures.change, figures.likeness, state,
    emptiness, each_row, position, presence, _value, _holding, _deed,
)  # fmt: skip
