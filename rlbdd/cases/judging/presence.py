"""Claims that something is there, comes, goes, or holds something."""

from dataclasses import replace

from rlbdd.bdd.phrases import Check
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.identity import record_of
from rlbdd.cases.judging import pages, rows
from rlbdd.cases.judging.claims import Claim
from rlbdd.cases.judging.notices import NOTICE, nothing_in
from rlbdd.cases.judging.scene import Scene, Sight, all_of, cite, negated, unknown
from rlbdd.cases.judging.things import Looking
from rlbdd.cases.judging.values import status
from rlbdd.cases.listings import listings
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.quoting import quotes_in, unquoted
from rlbdd.cases.regions import DIALOG, LIST, MENU, ROW
from rlbdd.cases.terms import ORDINAL, is_literal, position_of, shows, terms

SOMEONE = (
    "(?:the )?(?:user|customer|browser|app|application|system|site|page|view|tester)|I|you|we|it|"
)
THERE = (
    "is (?:shown|displayed|visible|present|listed|available|there|seen|rendered|included|"
    "offered|open|found)|exists|displays|shows"
)
COMES = (
    "(?:re)?appears|opens(?: up)?|loads|pops? up|shows up|comes up|expands|drops down|is "
    "(?:opened|loaded|expanded|appeared|revealed)"
)
_GOES = (
    "disappears|vanishes|closes|collapses|goes away|is (?:hidden|gone|absent|missing|"
    "dismissed|collapsed|disappeared|invisible|filtered out)"
)
_IS_AWAY = "is (?:hidden|absent|missing|invisible)"  # whether or not it ever was there
_TAIL = (
    r"((?:,? (?:in|inside|within|on|at|under|below|above|from|next to|beside|near|with|"
    r"containing|showing|listing|saying|reading|stating|asking|offering|including|among|"
    r"for) .+|:? QUOTE)?)"
)
HOLDS = (
    "shows|displays|contains|includes|lists|has|reads|says|states|holds|offers|sees|mentions|"
    "keeps|retains|asks|reports|indicates|confirms"
)
_VERB_LIKE = "(?-i:[a-z]+[^s\\W]s)"
_UI = f"{DIALOG}|{MENU}|{NOTICE}|panel|section|form|tooltip|side ?bar"


def emptiness(claim: Claim, scene: Scene) -> Sight | None:
    if not fits("is (?:empty|cleared|blank)", claim.predicate):
        return None
    name = without("the|my|your|shopping", claim.subject)
    for each in scene.view.root.texts:
        if terms(f"{name} empty") <= terms(each.text) and len(each.text) < 80:
            return Sight(True, f"the page says {cite(each.text)}", (Check("text", each.text),))
    if has(LIST, name) and (nothing := nothing_in([scene.view.root])) and not listings(scene.view):
        is_known = terms(without(LIST, name)) <= scene.view.subject | terms("result product")
        return Sight(is_known or None, f"the page says {cite(nothing)}", (Check("text", nothing),))
    if has(CONTROL, without("section|page|screen|area", unquoted(claim.subject))):
        return None
    box = Looking(scene).box(claim.subject)
    sight = box.is_there and rows.any_rows("rows", scene, list(box.nodes))
    return negated(sight) if sight else None


def each_row(claim: Claim, scene: Scene) -> Sight | None:
    found = fits(
        "(?:all|every|each)(?: of)?(?: the)?(?: listed| shown| displayed| visible|"
        " remaining)? (.+?)(?: (?:listed|shown|displayed))?(?: in the (?:table|list))?",
        claim.subject,
    )
    said = fits(rf"(?:{HOLDS}|is(?: for| in| from)?|matches) (.+)", claim.predicate)
    if not found or not said or claim.is_denied or has("entered|typed", found[1]):
        return None
    if fits(f"(?:{THERE}).*", claim.predicate) and not quotes_in(said[1]) and claim.verb == "is":
        return Sight(None, "it does not say which rows") if fits(ROW, found[1]) else None
    looking = Looking(replace(scene, in_part=claim.verb != "is"))
    return replace(rows.every(found[1], said[1], scene, None, looking.at), is_sweeping=True)


def position(claim: Claim, scene: Scene) -> Sight | None:
    """For "the first row is Acme", and "Acme is at the top of the list"."""
    row = (
        rf"(?:listed |shown )?(?:as |in )?(?:the )?({ORDINAL})(?: (?!in |of )([a-z ]+?))?"
        rf"(?: listed| shown)?(?: (?:in|of|under) (.+?))?"
    )
    rest = pattern(
        "^(?:listed |shown |displayed )?at the (top|bottom)(?= of (?!the (?:page|screen))|$)"
    ).sub(lambda m: "first" if m[1] == "top" else "last", claim.rest)
    found, held = None, ""
    if fits(HOLDS, claim.verb) and (turned := fits(f"(.+) as (the {ORDINAL}(?: \\w+)?)", rest)):
        held, found = turned[1], fits(row, f"{turned[2]} in {claim.subject}")
    elif claim.verb in ("is", "appears", "comes") and (found := fits(row, rest)):
        held = claim.subject
    elif fits(f"is|{HOLDS}", claim.verb) and (found := fits(row, claim.subject)):
        held = without("^for", claim.rest)
    if not found or not held or fits("(?-i:[a-z]+)", held):
        return None
    noun, looking = found[2] or "row", Looking(scene)
    where, _, more = (found[3] or "").partition(" with ")
    box = looking.box("" if fits(f"the (?:{LIST})", where) else where)
    listing = box.is_there and rows.listing_in(noun, scene, looking.scopes_in(box))
    if not listing or has(f"name|{CONTROL}|tables?|lists?", without("row", noun)):
        return None
    if not 0 < abs(at := position_of(found[1])) <= len(listing.rows):
        return Sight(False, f"the list has {len(listing.rows)} rows")
    meant = listing.rows[at - 1 if at > 0 else at]
    sight = all_of(looking.at(each, [meant]) for each in (held, more) if each)
    return replace(sight, evidence=f"the {found[1]} row is {cite(meant.text)}", is_sweeping=at < 0)


def _has_badge(word: str, scene: Scene) -> bool:
    """Whether this page or an earlier one had the word as a status."""
    views = [scene.view, *scene.earlier[:3]]
    return any(status(word, Scene(scene.trail, each), None).is_there for each in views)


def presence(claim: Claim, scene: Scene) -> Sight | None:
    subject, said = (
        claim.subject,
        pattern(" as (?=(?:the )?(?:main |page )?(?:heading|title)$)").sub(" in ", claim.predicate),
    )
    is_ui = has(_UI, unquoted(subject))
    if has(ROW, unquoted(subject)) and has("new|an?", subject):
        said = said.replace("is added to ", "is added in ")
    leaves = f"{_GOES}|is closed" if is_ui else _GOES
    found = fits(
        rf"(?:({leaves}|is removed(?= from))|"
        rf"({COMES}{'|is added' * bool(has(ROW, unquoted(subject)))})|{THERE}|is(?= (?:in|"
        rf"on|under|among) )|occurs?|){_TAIL}",
        said,
    )
    if (
        not found
        or not subject
        or (fits(SOMEONE, subject) and not found[1] and not found[2] and claim.verb != "is")
    ):
        return None
    if claim.verb in ("shows", "displays") and found[3].lstrip(": ").startswith("\ue002"):
        return None
    is_status = said == "is open" and not is_ui and not has(pages.PAGE, unquoted(subject))
    if fits("there", subject) or claim.gives_a_name or (is_status and _has_badge("open", scene)):
        return None
    is_gone = bool(found[1])
    if fits("it|they", subject):
        subject = "the item"
    if said.startswith("is added") and fits(f"an? (?:{ROW})", subject):
        subject = subject.replace(" ", " new ", 1)
    looking = Looking(replace(scene, is_momentary=is_gone), is_gone != claim.is_denied)
    sight = looking.at(subject + found[3].replace(":", ""))
    in_records = sight.nodes and all(record_of(each, scene.view) for each in sight.nodes)
    if in_records and not is_ui and fits("is (?:available|open)", said):
        return None  # of a record, that is a state
    if said == "is listed" and sight.nodes and all(map(scene.view.is_notice, sight.nodes)):
        sight = Sight(False, f"{sight.evidence}, which is a message and no list")
    if (
        not claim.verb
        and sight.is_there is False
        and not quotes_in(subject)
        and has(_VERB_LIKE, subject)
    ):
        return unknown(str(claim))
    is_static = not fits(r"(?:a|an) .*", subject) and fits(THERE, said.removesuffix(found[3]))
    if sight.is_there is None and not found[3] and (is_static or found[2]) and not is_ui:
        is_a_page = is_literal(without("the", subject)) or has("settings$", subject)
        page = pages.page(subject, scene) if is_a_page else sight
        sight = page if page.is_there else sight
    # "Chart is shown": a sentence's first word has its capital anyway.
    is_of_a_list = has(f"listed|{LIST}", said) and not terms(subject) & scene.view.subject
    may_describe = not has(_UI, subject) and not (is_of_a_list and listings(scene.view))
    if sight.is_there is False and fits("(?-i:[A-Z][a-z]+)", subject) and may_describe:
        typed = " ".join(each.action.text for each in scene.trail.route)
        if not shows(typed, subject) and not any(e.page.shows(subject) for e in scene.earlier):
            return Sight(None, f"{sight.evidence}: quote it, if that is the text")
    if is_gone and sight.is_there is False and not claim.is_denied and not fits(_IS_AWAY, found[1]):
        views = [*scene.turn.views[:-1], *scene.earlier[1:2]]
        past = (Looking(Scene(scene.trail, each), True).at(subject + found[3]) for each in views)
        if not scene.has_moved and not any(each.is_there for each in past):
            return Sight(None, f"{sight.evidence}, but it was not seen before the step either")
    if is_gone:
        return negated(replace(sight, is_final=False))
    is_stale = found[2] and sight.is_there and not sight.is_new and scene.has_acted
    if is_stale and not claim.is_denied and not claim.is_lasting:
        return Sight(None, f"{sight.evidence}, but that was so before the step")
    return sight
