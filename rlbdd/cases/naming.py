"""How well a control bears a name, and what kind of control it is."""

from rlbdd.browser.page import Element
from rlbdd.cases.grammar import fits, has
from rlbdd.cases.quoting import quotes_in, unquoted
from rlbdd.cases.terms import ORDINALS, label, lasting, terms, widened
from rlbdd.cases.view import View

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
    "editor|bar|area": {
        "textbox",
        "combobox",
        "select",
        "file",
    },
    "(?:sub)?menu (?:item|entry|option)|options?|choice": {"option", "menuitem", "radio"},
    "column(?: header| heading| title)?|header|heading|(?:sub-?)?menu|icon|image|label|"
    "text|control|"
    "tile|card|section|page|screen|action|row": set(),
}
CONTROL = "|".join(ROLES)
_OPENER = "drop[- ]?down|menu|arrow|chevron|caret|more|kebab|ellipsis|(?:three[- ])?dots|hamburger"
_OPENER_MARKS = terms(
    "menu dropdown chevron caret more kebab ellipsis dots hamburger options actions"
)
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
        e.name for e in pool if not ranks.get(e.ref) and wanted and wanted < widened(terms(e.name))
    )
    return {ref: rank for ref, rank in ranks.items() if rank}, alike


def _rank(control: Element, text: str, is_quoted: bool, said: frozenset[str], view: View) -> float:
    names = [each for each in (control.name, control.lead, lasting(control.name)) if each]
    node = view.node_of(control)
    names += [] if control.takes_value or len(node.text) > 100 else [node.text]
    if label(text) in map(label, filter(None, names)):
        return 6
    wanted, own = terms(_SYMBOLS.get(text, text)), terms(lasting(control.lead or control.name))
    own = own or terms(_SYMBOLS.get(control.name, ""))
    if not wanted or (own and wanted == own and not is_quoted):
        return 5 * bool(wanted)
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


def _loosely(wanted: frozenset[str], known: frozenset[str]) -> bool:
    return wanted <= widened(known)


def _touches(wanted: frozenset[str], known: frozenset[str]) -> bool:
    return bool((wanted - _HARMLESS) & widened(known))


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
