"""From the words for a control to the control."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.listings import main_listing, row_of
from rlbdd.cases.places import LIST, RELATION, ROW, Place, menus, narrowed, splits
from rlbdd.cases.quoting import quotes_in, unquoted, unsealed
from rlbdd.cases.terms import ORDINAL, ORDINALS, is_literal, label, lasting, position_of, terms
from rlbdd.cases.view import Node, View

Suits = Callable[[Element], bool]
_ROLES = {
    "buttons?|btn": {"button"},
    "(?:hyper)?links?": {"link"},
    "tabs?": {"tab"},
    "check ?box(?:es)?|tick ?box|toggle(?: button| switch)?|switch": {"checkbox", "switch"},
    "radio(?: button)?": {"radio"},
    "drop[- ]?down(?: list| menu)?|select(?: box|or|ion)?|combo ?box|picker": {"select", "combobox"},
    "(?:text |input |form |entry )?(?:fields?|box(?:es)?)|inputs?|text ?area|textbox|editor|bar|area": {
        "textbox", "combobox", "select", "file",
    },
    "(?:sub)?menu (?:item|entry|option)|options?|choice": {"option", "menuitem", "radio"},
    "column(?: header| heading| title)?|header|heading|(?:sub-?)?menu|icon|image|label|text|control|"
    "tile|card|section|page|screen|action|row": set(),
}  # fmt: skip
CONTROL = "|".join(_ROLES)
_OPENER = "drop[- ]?down|menu|arrow|chevron|caret|more|kebab|ellipsis|(?:three[- ])?dots|hamburger"
_OPENER_MARKS = terms(
    "menu dropdown chevron caret more kebab ellipsis dots hamburger options actions"
)
_NAMED = (
    "labell?ed(?: as)?|named|called|titled|that says|saying|reading|marked|"
    "with (?:the )?(?:name|title|text|label|number|caption)"
)
_DEEDS = "delete|remove|edit|trash|view|archive"
_POSITIONS = terms(" ".join([*ORDINALS, "last"]))
_KINDS = terms("field input box combobox text button select icon link control form")
_IDLE = "the|a|an|its|again|once more|now|just|new(?=ly)|newly|visible|available|empty|blank"
# What a label may add to a tester's words, and still be the same control.
_HARMLESS = terms("optional required please enter select choose here now address number to for of")
_LOOSELY = [terms("item product"), terms("search filter find"), terms("close dismiss x times"),
            terms("edit pencil"), terms("delete remove"), terms("settings gear cog"),
            terms("new plus")]  # fmt: skip
_SYMBOLS = {"×": "close", "✕": "close", "✖": "close", "+": "plus", "☰": "menu", "…": "more",
            "...": "more", "⋮": "more", "⋯": "more", "🗑": "delete", "✎": "edit"}  # fmt: skip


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


def ground(phrase: str, view: View, suits: Suits, focus: Focus) -> Match:
    """Of alternatives joined by "or", the first that is there."""
    phrase = pattern(r"\((QUOTE)\)").sub(r"\1", phrase)
    phrase = pattern(rf"(?:{_NAMED}) (?=QUOTE|[A-Z\d])").sub("", phrase)
    phrase = pattern(rf"({CONTROL}) or (?:{CONTROL})").sub(r"\1", phrase)
    phrase = pattern(r"^(?:the )?(\S+)'s (.*)").sub(r"\2 of \1", phrase)
    if fits(f"it|(?:the same|this|that) (?:{CONTROL})(?: again)?|it again", phrase):
        return Match([e for e in view.page.elements if focus.last and e.ref == focus.last.ref])
    missed = Match()
    for wording in dict.fromkeys([phrase, *pattern(" or ").split(phrase)]):
        for head, places in splits(wording.strip()):
            if quotes_in(head) and (has("or", head) or pattern(RELATION).search(head)):
                continue
            match = _ground(head, places, view, suits, focus)
            if match.controls:
                return match
            missed = Match([], match.is_named, missed.alike + match.alike)
    return missed


def _ground(head: str, places: list[Place], view: View, suits: Suits, focus: Focus) -> Match:
    pool = [each for each in view.page.elements if suits(each)]
    missed = Match()
    if owned := fits(rf"(?:the )?(QUOTE)(?:'s| row(?:'s)?)? ((?:{_DEEDS}) .*|(?<=[ws] ).+)", head):
        head, places = owned[2], [Place("in", f"{owned[1]} row"), *places]  # the "Acme" edit icon
    for name, position, roles in _readings(head):
        pair = quotes_in(name)
        around = [*places]
        if len(pair) > 1:  # as in: the "Acme" row "Edit" button
            first, name = pattern(r"(.*)(QUOTE.*)").fullmatch(name).groups()  # type: ignore[union-attr]
            around.append(Place("in", first.strip()))
        ranks, alike = _ranks(name, head, roles, pool, view)
        missed = Match([], is_literal(without(CONTROL, name)) or bool(pair), missed.alike + alike)
        nodes = [view.node_of(each) for each in pool if each.ref in ranks]
        for place in around:
            nodes = narrowed(nodes, place, view) if nodes else []
        found = [each.control for each in nodes if each.control]
        best = max((ranks[each.ref] for each in found), default=0)
        found = _prefer([e for e in found if ranks[e.ref] == best], lambda e: e.role in roles)
        if position and name.islower() and not pair and terms(name) <= view.subject:
            found = [each for each in found if each.region != "nav"]  # "the first order"
        if not found and not pair:
            found = _by_row(name, position, roles, around, pool, view)
            position = 0 if found else position
        found = _prefer(found, lambda each: each.role not in ("clickable", "hoverable"))
        if has("tab", unquoted(head)):
            found = _prefer(found, lambda each: is_tab(each, view))
        if position:
            found = _prefer(found, lambda each: not view.node_of(each).is_chrome)
            found = _prefer(found, lambda each: _is_in_record(view.node_of(each)))
            found = found[position - 1 : position] if position > 0 else found[-1:]
        if found:
            return replace(missed, controls=_likeliest(found, view, focus), alike=())
    return missed


def _readings(head: str) -> list[tuple[str, int, set[str]]]:
    """Its name, position and roles: first as if all its words were the name."""
    readings = [] if quotes_in(head) else [(without("^the", head), 0, set[str]())]
    head = without(_IDLE, head)
    roles = {role for words, each in _ROLES.items() if has(words, head) for role in each}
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


def _ranks(
    name: str, head: str, roles: set[str], pool: list[Element], view: View
) -> tuple[dict[int, float], tuple[str, ...]]:
    """How well each control bears the name, and the names that only resemble it."""
    quoted = quotes_in(name)
    if not quoted and (not name or fits(f"(?:(?:{_OPENER}|down) ?)+", name)):
        if has(_OPENER, head):
            return {each.ref: 1 for each in pool if opens_more(each, view)}, ()
        is_any = not roles and has("icon", head)
        return {e.ref: 1 for e in pool if e.role in roles or (is_any and not e.name)}, ()
    text = quoted[0] if quoted else name
    said = terms(unquoted(name)) if quoted else frozenset()
    ranks = {e.ref: _rank(e, text, bool(quoted), said, view) for e in pool}
    if not roles and has(CONTROL, name):  # its last word is part of the name, or no match at all
        ranks = {ref: rank for ref, rank in ranks.items() if rank > 4 or quoted}
    elif roles == {"checkbox", "switch"}:
        ranks = {e.ref: ranks[e.ref] for e in pool if e.toggles or ranks[e.ref] > 4}
    elif "textbox" in roles:
        ranks = {e.ref: ranks[e.ref] for e in pool if e.role != "link"}
    wanted = terms(text)
    alike = tuple(
        e.name for e in pool if not ranks.get(e.ref) and wanted and wanted < _widened(terms(e.name))
    )
    return {ref: rank for ref, rank in ranks.items() if rank}, alike


def _rank(control: Element, text: str, is_quoted: bool, said: frozenset[str], view: View) -> float:
    names = [each for each in (control.name, control.lead, lasting(control.name)) if each]
    if label(text) in map(label, names):
        return 6
    wanted, own = terms(_SYMBOLS.get(text, text)), terms(lasting(control.lead or control.name))
    own = own or terms(_SYMBOLS.get(control.name, ""))
    if not wanted or (own and wanted == own and not is_quoted):
        return 5 * bool(wanted)
    node = view.node_of(control)
    marks = terms(f"{control.hint} {control.test_id} {control.input_type}") - _KINDS
    if not own:
        marks |= terms(" ".join(each.marks for each in node.all[:4]))
    context = view.subject | terms(f"{control.section} {control.column}") | said
    is_field = control.takes_value or control.toggles
    if is_quoted and wanted == own:
        return 4 if is_field or set(label(text).split()) == set(label(control.name).split()) else 0
    if is_field and wanted < own and own - wanted <= _HARMLESS | context:
        return 4
    if is_field and label(control.name.partition("(")[0]) == label(text):
        return 4
    if wanted < own and (own - wanted <= said or control.name.endswith(f"/{text}")):
        return 4
    if is_field and is_quoted:
        return 3 * (
            label(control.hint).endswith(label(text)) or label(text) == label(control.value)
        )
    if not own and _loosely(wanted, marks) and (is_field or len(wanted) <= 2):
        return 2
    if not own and not is_field and wanted <= _OPENER_MARKS and opens_more(control, view):
        return 1  # "More Actions" is often an arrow with no label
    if is_quoted:
        return 0
    context |= marks | terms(" ".join(control.row)) | _HARMLESS
    if own and own <= wanted and wanted - own <= context and not wanted & _POSITIONS - own:
        return 3 + len(own) / 100
    if wanted < own and own - wanted <= view.subject:
        return 3
    if not is_field or wanted & _POSITIONS - own:
        return 0
    if _loosely(wanted - context, own) and _touches(wanted, own):
        return 2 if wanted & own else 1
    return 1 if wanted <= marks else 0


def _widened(words: frozenset[str]) -> frozenset[str]:
    return words.union(*(group for group in _LOOSELY if group & words))


def _loosely(wanted: frozenset[str], known: frozenset[str]) -> bool:
    return wanted <= _widened(known)


def _touches(wanted: frozenset[str], known: frozenset[str]) -> bool:
    return bool((wanted - _HARMLESS) & _widened(known))


def has_words(control: Element, words: frozenset[str]) -> bool:
    return _loosely(words, terms(f"{_SYMBOLS.get(control.name, control.name)} {control.hint}"))


def opens_more(control: Element, view: View) -> bool:
    """Whether it looks like the button of a menu, or of a section that is folded."""
    node = view.node_of(control)
    if control.picks or not node.kinds.isdisjoint(("closed", "open", "opener")):
        return True
    if control.takes_value or control.toggles or control.href or control.submits:
        return False
    name = _SYMBOLS.get(control.name, control.name)
    marks = terms(f"{control.test_id} {control.hint} {node.marks}") - terms("actions options")
    is_entry = control.floating or terms(node.marks) & terms("item")
    return bool(
        (terms(name) & _OPENER_MARKS and len(name.split()) <= 3)
        or (marks & _OPENER_MARKS and not is_entry)
    )


def is_tab(control: Element, view: View) -> bool:
    """By its role, or by standing in a row with the one that is current."""
    around = view.node_of(control).lineage[:2]
    row = [sibling for each in around if each.parent for sibling in each.parent.children]
    is_marked = any("current" in each.kinds for each in row) or "tab" in terms(around[-1].marks)
    return control.role == "tab" or (is_marked and control.role in ("link", "button"))


def _by_row(
    name: str, position: int, roles: set[str], places: list[Place], pool: list[Element], view: View
) -> list[Element]:
    """The link of "the first invoice", or the checkbox of "Acme"."""
    nodes = [view.node_of(each) for each in pool]
    about = terms(without(f"{ROW}|{LIST}", name))
    if position and not quotes_in(name):
        listing = main_listing(view, [view.root], about)
        known = view.subject | terms("product one title name")
        if not listing or abs(position) > len(listing.rows):
            return []
        if not about <= known | terms(f"{listing.title} {listing.box.marks}"):
            return []
        row = listing.rows[position - 1 if position > 0 else position]
        inside = [each for each in nodes if row.holds(each)]
        for place in places:
            inside = narrowed(inside, place, view)
        found = [each.control for each in inside if each.control]
        links = [each for each in found if each.role in (roles or {"link"}) and each.name]
        return (links or [each for each in found if each.toggles or each.role == "clickable"])[:1]
    ticks = [each for each in nodes if each.control and each.control.toggles]
    if name and ticks and (len(ticks) == len(nodes) or roles == {"checkbox", "switch"}):
        unnamed = [e for e in ticks if e.control and terms(e.control.name) <= terms("select row")]
        for place in [Place("in", f"{name} row"), *places]:
            unnamed = narrowed(unnamed, place, view)
        return [each.control for each in unnamed if each.control]
    if cited := fits(r"(?-i:[a-z]+ (?:[a-z]+ )?([A-Z\d#].*))", name):  # "invoice INV-103"
        if is_literal(cited[1]) and not has(f"{ORDINAL}|{_DEEDS}", name.removesuffix(cited[1])):
            return _ground(cited[1], places, view, lambda each: each in pool, Focus()).controls
    return []


def _is_in_record(node: Node) -> bool:
    return row_of(node) is not None and not node.inside("head")


def _prefer(controls: list[Element], test: Callable[[Element], object]) -> list[Element]:
    return [each for each in controls if test(each)] or controls


def _likeliest(found: list[Element], view: View, focus: Focus) -> list[Element]:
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
    told = {each.text for each in view.page.notices}
    found = _prefer(found, lambda e: any(box.text in told for box in view.node_of(e).lineage[:5]))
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
