"""How well a control bears a name, and what kind of control it is."""

from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has
from rlbdd.cases.quoting import quotes_in, unquoted
from rlbdd.cases.regions import BAR_HEIGHT
from rlbdd.cases.terms import ORDINALS, label, lasting, terms, widened
from rlbdd.cases.view import OutlinedPage, OutlineNode

ROLES = {
    "buttons?|btn": {"button"},
    "(?:hyper)?links?": {"link"},
    "tabs?": {"tab"},
    "check ?box(?:es)?|tick ?box|toggle(?: button| switch)?|switch": {"checkbox", "switch"},
    "radio(?: button)?": {"radio"},
    "drop[- ]?down(?: list| menu)?|select(?: box|or|ion)?|combo ?box|picker": {
        "select",
        "combobox",
    },
    "(?:text |input |form |entry )?(?:fields?|box(?:es)?)|inputs?|text ?area|textbox|"
    "editor|bar|area|iframe": {
        "textbox",
        "combobox",
        "select",
        "file",
    },
    "(?:sub)?menu (?:item|entry|option)|options?|choice": {"option", "menuitem", "radio"},
    "column(?: header| heading| title)?|header|heading|(?:sub-?)?menu|icon|image|label|"
    "text|control|"
    "tile|card|entry|section|page|screen|action|row": set(),
}
CONTROL = "|".join(ROLES)
_OPENER = "drop[- ]?down|menu|arrow|chevron|caret|more|kebab|ellipsis|(?:three[- ])?dots|hamburger"
_OPENER_MARKS = terms(
    "menu dropdown chevron caret more kebab ellipsis dots hamburger options actions"
)
_ACCOUNT = "(?:(?:user|account|profile|avatar)(?:'s)? ?)+"
OWN_MENU = terms("user account profile avatar")
_SEARCHING = terms("search filter find query q keyword searchbar searchbox")
_POSITIONS = terms(" ".join([*ORDINALS, "last"]))
_KINDS = terms("field input box combobox text button select icon link control form")
# What a label may add to a tester's words, and still be the same control.
_HARMLESS = terms("optional required please enter select choose here now address number to for of")
_SYMBOLS = {
    symbol: word
    for word, symbols in {
        "close": "× ✕ ✖",
        "plus": "+",
        "minus": "− - –",
        "menu": "☰",
        "more": "… ... ⋮ ⋯",
        "delete": "🗑",
        "edit": "✎",
    }.items()
    for symbol in symbols.split()
}


def ranked(
    name: str, head: str, roles: set[str], pool: list[Element], view: OutlinedPage
) -> tuple[dict[int, float], tuple[str, ...]]:
    """How well each control bears the name, and the names that only resemble it."""
    quoted = quotes_in(name)
    if not quoted and (not name or fits(f"(?:(?:{_OPENER}|down) ?)+", name)):
        if has(_OPENER, head):
            return {each.ref: 1 for each in pool if opens_more(each, view)}, ()
        is_any = not roles and has("icon", head)
        return {e.ref: 1 for e in pool if e.role in roles or (is_any and not e.label)}, ()
    text = quoted[0] if quoted else name
    said = terms(unquoted(name)) if quoted else frozenset()
    ranks = {e.ref: _rank(e, text, bool(quoted), said, view) for e in pool}
    if not roles and has(CONTROL, name):  # its last word is part of the name, or no match at all
        ranks = {ref: rank for ref, rank in ranks.items() if rank > 4 or quoted}
    elif roles == {"checkbox", "switch"}:
        ranks = {e.ref: ranks[e.ref] for e in pool if e.toggles or ranks[e.ref] > 4}
    elif roles in ({"button"}, {"link"}):
        ranks = {e.ref: ranks[e.ref] for e in pool if e.role != "textbox"}
    elif "textbox" in roles:
        ranks = {e.ref: ranks[e.ref] for e in pool if e.role != "link"}
    if not any(ranks.values()):
        ranks = {each.ref: _fits_description(each, text, head, view) for each in pool}
    wanted = terms(text)
    alike = tuple(
        e.name for e in pool if not ranks.get(e.ref) and wanted and wanted < widened(terms(e.name))
    )
    return {ref: rank for ref, rank in ranks.items() if rank}, alike


def _fits_description(control: Element, text: str, head: str, view: OutlinedPage) -> int:
    """For a control that is known by its looks, and not by its label."""
    node = view.node_of(control)
    name = control.name * (len(node.text) < 3)  # one that is written out is no icon's
    drawn = " ".join([name, control.hint, *(each.marks for each in node.all[:6])])
    if fits("rich(?:[- ]text)?(?: area)?|wysiwyg", text):
        return any("rich" in each.kinds for each in node.all[:2])
    if fits(_ACCOUNT, text) and has(f"{_OPENER}|avatar", head):
        is_at_top = node.box[3] - view.root.box[1] < BAR_HEIGHT and node.box[0] > view.size[0] / 4
        is_own = bool(terms(drawn) & OWN_MENU)
        return (is_at_top and not control.takes_value and opens_more(control, view)) * (1 + is_own)
    if has("icon", head) and not control.takes_value:
        wanted = terms(_SYMBOLS.get(text, text))
        return bool(wanted) and _loosely(wanted, terms(drawn))
    return False


def is_for_searching(field: Element) -> bool:
    words = terms(f"{field.name} {field.hint} {field.input_type}")
    return field.role in ("textbox", "combobox") and bool(words & _SEARCHING)


def _rank(
    control: Element, text: str, is_quoted: bool, said: frozenset[str], view: OutlinedPage
) -> float:
    names = [
        each for each in (control.name, control.lead, lasting(control.name), *control.shown) if each
    ]
    node = view.node_of(control)
    names += [] if control.takes_value or len(node.text) > 100 else [node.text]
    if label(text) in map(label, filter(None, names)):
        return 6
    wanted, own = terms(_SYMBOLS.get(text, text)), terms(lasting(control.lead or control.name))
    own = own or terms(_SYMBOLS.get(control.name, ""))
    if not wanted or (own and wanted == own and not is_quoted):
        return 5 * bool(wanted)
    marks = terms(f"{control.hint} {control.test_id} {control.input_type}") - _KINDS
    if is_for_searching(control):
        marks |= terms("search")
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
    if is_field and is_quoted and control.picks and control.name.startswith(f"{text} "):
        return 2  # its label goes on to give help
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


def _loosely(wanted: frozenset[str], known: frozenset[str]) -> bool:
    return wanted <= widened(known)


def _touches(wanted: frozenset[str], known: frozenset[str]) -> bool:
    return bool((wanted - _HARMLESS) & widened(known))


def has_words(control: Element, words: frozenset[str]) -> bool:
    return _loosely(words, terms(f"{_SYMBOLS.get(control.name, control.name)} {control.hint}"))


def opens_more(control: Element, view: OutlinedPage) -> bool:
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


def current_among(control: Element, view: OutlinedPage) -> OutlineNode | None:
    """The one that is marked as current, of the controls that stand in a row with it."""
    around = view.node_of(control).lineage[:2]
    row = [sibling for each in around if each.parent for sibling in each.parent.children]
    inner = [each.children[0] for each in row if len(each.children) == 1]
    return next((each for each in (*around, *row, *inner) if "current" in each.kinds), None)


def is_tab(control: Element, view: OutlinedPage) -> bool:
    """By its role, or by standing in a row with the one that is current."""
    holder = view.node_of(control).lineage[:2][-1]
    is_marked = current_among(control, view) is not None or "tab" in terms(holder.marks)
    return control.role == "tab" or (is_marked and control.role in ("link", "button"))
