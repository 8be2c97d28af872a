"""From the words for a control to the control."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from rlbdd.browser.locate import names_a_record
from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.identity import goes_on, names_in, namesake, record_of
from rlbdd.cases.listings import main_listing, row_of
from rlbdd.cases.naming import CONTROL, ROLES, is_tab, opens_more, ranked
from rlbdd.cases.places import RELATION, Place, naming, narrowed, splits
from rlbdd.cases.quoting import quotes_in, unquoted, unsealed
from rlbdd.cases.regions import LIST, ROW, menus
from rlbdd.cases.terms import (
    ORDINAL,
    is_exactly,
    is_literal,
    position_of,
    terms,
)
from rlbdd.cases.view import OutlinedPage, OutlineNode

Suits = Callable[[Element], bool]
_NAMED = (
    "labell?ed(?: as)?|named|called|titled|that says|saying|reading|marked|"
    "with (?:the )?(?:name|title|text|label|number|caption)"
)
_DEEDS = "delete|remove|edit|trash|view|archive"
_IDLE = "the|a|an|its|again|once more|now|just|new(?=ly)|newly|visible|available|empty|blank"
LOOKS = "(?-i:red|green|blue|orange|yellow|gr[ae]y|big|large|small|little|primary)"


@dataclass(frozen=True)
class Focus:
    """Where the tester's attention is, which tells apart controls that have one name."""

    last: Element | None = None  # the control that was used last
    fresh: frozenset[int] = frozenset()  # those that the last action brought out


@dataclass(frozen=True)
class Match:
    controls: list[Element] = field(default_factory=list)  # several, if they are equally good
    is_named: bool = False  # the words cite the page, so that it is at fault if none fits
    alike: tuple[str, ...] = ()  # controls that have the words in a longer name

    @property
    def one(self) -> Element | None:
        return self.controls[0] if len(self.controls) == 1 else None


def anything(control: Element) -> bool:
    return control.role != "file"


def typeable(control: Element) -> bool:
    return control.takes_value and control.role != "file"


def tickable(control: Element) -> bool:
    return control.toggles


def ground(phrase: str, view: OutlinedPage, suits: Suits, focus: Focus) -> Match:
    """Of alternatives joined by "or", the first that is there."""
    phrase = pattern(r"\((QUOTE)\)").sub(r"\1", phrase)
    phrase = pattern(rf"\b(?-i:{_NAMED}) (?=QUOTE|\w)").sub("", phrase)
    phrase = pattern(rf"({CONTROL}) or (?:{CONTROL})").sub(r"\1", phrase)
    phrase = pattern(r"^(?:the )?(\S+)'s (.*)").sub(r"\2 of \1", phrase)
    if fits(f"it|(?:the same|this|that) (?:{CONTROL})(?: again)?|it again", phrase):
        last = focus.last
        return Match([e for e in view.page.elements if last and e.ref == last.ref and suits(e)])
    missed = several = Match()
    for wording in _wordings(phrase):
        for head, places in splits(wording.strip()):
            if quotes_in(head) and (has("or", head) or pattern(RELATION).search(head)):
                continue
            match = _ground(head, places, view, suits, focus)
            if several.controls:  # "Actions for Design" is that row's Actions, and not its link
                if match.one in several.controls:
                    return match
            elif match.one:
                return match
            elif match.controls:
                several = match
            missed = Match([], match.is_named, missed.alike + match.alike)
        if several.controls:
            return several
    return missed


def _wordings(phrase: str) -> list[str]:
    """As written, and then with its alternatives one at a time: "the menu (three dots)"."""
    ways = [phrase, *pattern(" or ").split(phrase)]
    if aside := fits(r"(.+?) \((.+)\)(.*)", phrase):
        ways += [aside[1] + aside[3], aside[2] + aside[3]]
    if narrowing := fits("(the .+) filter", phrase):
        ways.append(f"{narrowing[1]} dropdown")
    if has(CONTROL, phrase):
        ways.append(without(LOOKS, phrase))
    return list(dict.fromkeys(ways))


def _ground(
    head: str, places: list[Place], view: OutlinedPage, suits: Suits, focus: Focus
) -> Match:
    pool = [each for each in view.page.elements if suits(each)]
    # The "Acme" edit icon, and the "Acme" row's "Edit" button.
    owner = rf"(?:the )?(QUOTE)(?:'s| row(?:'s)?)? ((?:{_DEEDS}) .*|(?<=[ws] ).+|.*QUOTE.*)"
    if owned := fits(owner, head):
        head, places = owned[2], [Place("in", f"{owned[1]} row"), *places]
    missed = Match()
    for name, position, roles in _readings(head):
        ranks, alike = ranked(name, head, roles, pool, view)
        is_named = bool(quotes_in(name)) or is_literal(without(CONTROL, name))
        longer = {e.ref: _namesake(e, head, name, places, view) for e in pool if e.ref in ranks}
        ranks = {ref: rank for ref, rank in ranks.items() if not longer[ref]}
        missed = Match([], is_named, (*filter(None, longer.values()), *missed.alike, *alike))
        found = _best(ranks, roles, places, pool, view)
        if position and name.islower() and terms(name) <= view.subject:
            found = [each for each in found if each.region != "nav"]  # "the first order"
        if has("tab", unquoted(head)):
            found = _prefer(found, lambda each: is_tab(each, view))
        if found and position:
            found = _prefer(found, lambda each: not view.node_of(each).is_chrome)
            found = _prefer(found, lambda each: _is_in_record(view.node_of(each)))
            found = found[position - 1 : position] if position > 0 else found[-1:]
        elif not found and not quotes_in(name):
            found = _by_row(name, position, roles, places, pool, view)
        elif not found:
            found = _tick_of(name, roles, places, pool, view)
        if found := [each for each in found if not _namesake(each, head, name, places, view)]:
            return Match(_likeliest(found, view, focus), is_named)
    captioned = _placed(_after_caption(head, pool, view), places, view)
    return Match(captioned, missed.is_named) if captioned else missed


def _namesake(
    control: Element, head: str, name: str, places: list[Place], view: OutlinedPage
) -> str:
    """The longer name that makes this control another record's, however well it fits otherwise."""
    phrase = " ; ".join([head, *(each.bare for each in places)])
    own = control.lead or control.name
    if record := record_of(view.node_of(control), view):
        is_label = control.role == "button" or control.takes_value
        uncapitalised = [each for it in places for each in naming(it.bare)[:2][-1:]]
        uncapitalised += [name] * (control.role in ("link", "option") or control.toggles)
        texts = names_in(record) + [own] * (control.toggles or control.role == "link")
        return namesake(phrase, texts, view, own * is_label, uncapitalised)
    if control.role == "link" and control.row == (own,) and names_a_record(control, view.page):
        return namesake(head, [own], view, more=[name])
    owners = " ; ".join(each.bare for each in places if each.relation in ("for", "of"))
    longer = namesake(owners, [control.section, *view.page.subject], view)
    if control.role in ("option", "radio"):
        return longer or namesake(head, [own], view)
    is_longer = control.toggles and is_literal(name) and goes_on(own, unsealed(name), view)
    return own if is_longer else longer


def _after_caption(head: str, pool: list[Element], view: OutlinedPage) -> list[Element]:
    """A drop-down button often bears its value, and has its name written before it."""
    if not has("drop[- ]?down|selector|picker", head):
        return []
    name = unsealed(without(f"{CONTROL}|the", head))
    captions = {e: view.texts_before(e)[-1:] for e in pool if opens_more(e, view)}
    return [e for e in captions if any(is_exactly(each.text, name) for each in captions[e])][:1]


def _best(
    ranks: dict[int, float],
    roles: set[str],
    places: list[Place],
    pool: list[Element],
    view: OutlinedPage,
) -> list[Element]:
    found = _placed([each for each in pool if each.ref in ranks], places, view)
    best = max((ranks[each.ref] for each in found), default=0)
    found = _prefer([e for e in found if ranks[e.ref] == best], lambda each: each.role in roles)
    return _prefer(found, lambda each: each.role not in ("clickable", "hoverable"))


def _placed(controls: list[Element], places: list[Place], view: OutlinedPage) -> list[Element]:
    nodes = [view.node_of(each) for each in controls]
    for place in places:
        nodes = narrowed(nodes, place, view) if nodes else []
    return [each.control for each in nodes if each.control]


def _readings(head: str) -> list[tuple[str, int, set[str]]]:
    """Its name, position and roles: first as if all its words were the name."""
    readings = [] if quotes_in(head) else [(without("^the", head), 0, set[str]())]
    head = without(_IDLE, head)
    roles = {role for words, each in ROLES.items() if has(words, head) for role in each}
    if has("check ?box|tick ?box|toggle|radio", head):
        roles &= {"checkbox", "switch", "radio"}
    last_dropped = pattern(f" (?:{CONTROL})$").sub("", head)
    readings += [] if quotes_in(head) else [(last_dropped, 0, roles)]
    ordinal = has(ORDINAL, head)
    if ordinal and not quotes_in(head):
        readings.append((without(CONTROL, head), 0, roles))  # "the first name field"
    bare = without(f"{CONTROL}|{ORDINAL}", head)
    readings.append((bare, position_of(ordinal[0]) if ordinal else 0, roles))
    return [each for at, each in enumerate(readings) if each not in readings[:at]]


def _by_row(
    name: str,
    position: int,
    roles: set[str],
    places: list[Place],
    pool: list[Element],
    view: OutlinedPage,
) -> list[Element]:
    """The link of "the first invoice" or of "invoice INV-103", or the checkbox of a row."""
    if position:
        about = terms(without(f"{ROW}|{LIST}", name))
        listing = main_listing(view, [view.root], about)
        if not listing or abs(position) > len(listing.rows):
            return []
        known = terms(f"product one title name {listing.title} {listing.box.marks}")
        row = listing.rows[position - 1 if position > 0 else position]
        inside = [each for each in pool if row.holds(view.node_of(each))]
        found = _placed(inside, places, view) if about <= known | view.subject else []
        links = [each for each in found if each.role in (roles or {"link"}) and each.name]
        return (links or [each for each in found if each.toggles or each.role == "clickable"])[:1]
    cited = fits(r"(?-i:([a-z]+ (?:[a-z]+ )?)([A-Z\d#].*))", name)
    if cited and is_literal(cited[2]) and not has(f"{ORDINAL}|{_DEEDS}|fields?", cited[1]):
        return _ground(cited[2], places, view, lambda each: each in pool, Focus()).controls
    return _tick_of(name, roles, places, pool, view) if name else []


def _tick_of(
    name: str, roles: set[str], places: list[Place], pool: list[Element], view: OutlinedPage
) -> list[Element]:
    """A checkbox with no name of its own goes by its row."""
    if roles != {"checkbox", "switch"} and not all(each.toggles for each in pool):
        return []
    unnamed = [each for each in pool if each.toggles and fits("(?:select.*|row)?", each.name)]
    unnamed = [each for each in unnamed if not view.node_of(each).inside("head")]
    return _placed(unnamed, [Place("in", f"{name} row"), *places], view)


def _is_in_record(node: OutlineNode) -> bool:
    return row_of(node) is not None and not node.inside("head")


def _prefer(controls: list[Element], test: Callable[[Element], object]) -> list[Element]:
    return [each for each in controls if test(each)] or controls


def _likeliest(found: list[Element], view: OutlinedPage, focus: Focus) -> list[Element]:
    """What a person would take for granted. Beyond that, the controls are equally good."""
    last, lists = focus.last, menus(view) if len(found) > 1 else []
    found = _prefer(found, lambda each: each.region == "dialog")
    found = _prefer(found, lambda each: each.takes_value and each == view.focused)
    found = _prefer(found, lambda each: each.ref in focus.fresh)
    found = _prefer(found, lambda each: any(box.holds(view.node_of(each)) for box in lists))
    if last and (last.takes_value or last.toggles) and last.ref in view.by_ref:
        row = row_of(view.by_ref[last.ref])
        found = _prefer(found, lambda each: last.line and row and row.holds(view.node_of(each)))
        found = _prefer(found, lambda each: last.form and each.form == last.form)
        found = _prefer(found, lambda each: each.takes_value and each.section == last.section != "")
    found = _prefer(found, lambda each: not (each.takes_value and each.region == "nav"))
    found = _prefer(found, lambda each: view.is_notice(view.node_of(each)))
    found = _prefer(found, lambda each: not view.node_of(each).inside("breadcrumb"))
    outside = [each for each in found if not view.node_of(each).inside("row")]
    if len(outside) == 1 and len(found) > 2 and not outside[0].disabled:
        return outside  # each row has one, and the step names no row
    is_one_address = found[0].href and len({each.href for each in found}) == 1
    is_one_form = (
        all(e.submits for e in found) and len({(e.form, e.name, e.row) for e in found}) == 1
    )
    return found[:1] if is_one_address or is_one_form else found


def nearest_names(phrase: str, controls: Iterable[Element]) -> list[str]:
    wanted = next(iter(quotes_in(phrase)), unsealed(without(f"{CONTROL}|the", phrase)))
    return get_close_matches(wanted, sorted({e.name for e in controls if e.name}), n=3, cutoff=0.5)
