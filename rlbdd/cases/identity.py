"""Whether a name is a record's own, or only a part of a longer one: "Acme", "Acme Holdings"."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import unquote

from rlbdd.cases.grammar import pattern, without
from rlbdd.cases.listings import cells_of, listing_of, listings, row_of
from rlbdd.cases.quoting import quotes_in, unsealed
from rlbdd.cases.terms import figure, is_exactly, label, terms
from rlbdd.cases.view import OutlinedPage, OutlineNode
from rlbdd.ground.comparing import is_one_of
from rlbdd.language.words import day, is_called, is_named, mentions, plain

_CAPITALISED = r"(?-i:(?<![\w-])[A-ZÀ-Þ\d][\w'.@-]*(?: [A-ZÀ-Þ\d][\w'.@-]*)*)"
_GOES_ON = r"[-/&'’]\w+|,? (?:& )?[A-ZÀ-Þ\d]\w*| \(\w[^)]*\)"
_LEADS = r"(?:\w+[-/&]|(?<!\w)[A-ZÀ-Þ]\w* (?:& )?)$"
_KEY = r"[\d@]"  # a reference or an email address is a record's own in any column
_TITLES = terms("name title subject username login")
_MODES = terms("edit change view details")


def names_in(box: OutlineNode) -> list[str]:
    """The texts that stand by themselves in it: its lines, and its cells."""
    while box.parent and box.is_fragment:
        box = box.parent
    lines = box.lines.split("\n")
    cells = (each.text for each in box.all if _is_apart(each))
    return list(dict.fromkeys(filter(None, (" ".join(e.split()) for e in (*lines, *cells)))))


def _is_apart(node: OutlineNode) -> bool:
    return "cell" in node.kinds or bool(node.control and not node.is_fragment)


def record_of(node: OutlineNode, view: OutlinedPage) -> OutlineNode | None:
    """The row, item or card that it is in. The menus of every page list no records."""
    if node.is_chrome or view.is_notice(node):
        return None
    card = row_of(node)
    return node.inside("row") or (card if card and listing_of(card, view) else node.inside("item"))


@lru_cache(maxsize=32)
def listed_names(view: OutlinedPage) -> frozenset[str]:
    return frozenset(e for it in listings(view) for row in it.rows for e in names_in(row))


def records_in(texts: Iterable[str], views: Iterable[OutlinedPage]) -> list[str]:
    """The listed names that these texts have, other than within a longer one."""
    text, found = " ; ".join(map(plain, texts)), []
    known = {name for each in views for name in listed_names(each)}
    for name in sorted(known, key=lambda each: (-len(each), each)):
        if mentions(text, name):
            text = text.replace(plain(name), ";")
            found.append(name)
    return found


def is_action(node: OutlineNode, view: OutlinedPage) -> bool:
    """Whether it is the label of a row's button, which says what may be done and not what is."""
    holder = next((each for each in node.lineage[:3] if each.control), None)
    if not holder or not (control := holder.control) or not (record := record_of(node, view)):
        return False
    if "state" in holder.kinds:
        return False
    if control.role != "link" or not control.name:
        return control.role == "button" and holder.text != record.text
    alike = [e for e in view.page.elements if (e.name, e.column) == (control.name, control.column)]
    return len({each.href for each in alike}) > 1


def _kinds(view: OutlinedPage, name: str) -> frozenset[str]:
    """The words that say what sort of record the page is about, as "Order" in "Order A-2"."""
    own = set(label(name).split())
    steps = (each for each in re.split("[/#?&=]", unquote(view.page.url))[3:])
    apart = [each for each in steps if own.isdisjoint(label(each).split())]
    titles = [each for each in view.page.subject if own.isdisjoint(label(each).split())]
    return terms(" ".join([*apart, *titles])) | _MODES


def _bare(text: str) -> str:
    return plain(text).strip(' "“”.,:#')


def is_name(text: str, name: str, view: OutlinedPage) -> bool:
    """Whether the text is that name and no more, but for the sort of record before it."""
    if is_one_of([text], name) and not (figure(name) is not None and figure(text) is None):
        return True
    if day(name) or figure(name) is not None:
        return is_exactly(text, name) or _bare(text) == _bare(name)
    text, name = _bare(text), _bare(name)
    if not name or not text.endswith(name):
        return False
    sort = text.removesuffix(name)
    return not sort or (sort[-1] in " #" and terms(sort.strip(" #:")) <= _kinds(view, name))


def is_cited(text: str, phrase: str, view: OutlinedPage) -> bool:
    """Whether the phrase has the whole of that text."""
    said = f" {label(unsealed(phrase))} "
    own = text if " " in text else text.rpartition("/")[2]  # "demo/shop" goes by "shop"
    return f" {label(own)} " in said or any(is_name(text, e, view) for e in _cited(phrase))


def _cited(phrase: str) -> Iterator[str]:
    yield from quotes_in(phrase)
    yield from pattern(_CAPITALISED).findall(without("the|^an?", pattern("QUOTE").sub(";", phrase)))


def namesake(
    phrase: str, texts: Iterable[str], view: OutlinedPage, spare: str = "", more: Iterable[str] = ()
) -> str:
    """The longer name among the texts, if a name in the phrase is there only as a part of one.

    `spare` has words that name no record, and `more` the phrase's names that have no capitals.
    """
    words = {each: set(label(each).split()) for each in texts}
    for name in (*_cited(phrase), *more):
        wanted = set(label(name).split()) - set(label(spare).split())
        holders = [each for each in words if wanted and wanted <= words[each]]
        if holders and not any(is_cited(each, phrase, view) for each in holders):
            return holders[0]
    return ""


def goes_on(text: str, name: str, view: OutlinedPage) -> bool:
    """Whether running text has the name only within a longer one, by the capitals around it."""
    if figure(name) is not None or is_name(text, name, view):
        return False
    kinds = _kinds(view, name)

    def is_longer(found: re.Match[str]) -> bool:
        before = re.search(_LEADS, text[max(found.start() - 40, 0) : found.start()])
        after = re.compile(_GOES_ON).match(text, found.end())
        more = terms(f"{before[0] if before else ''} {after[0] if after else ''}")
        return bool(more - kinds - terms("the") - terms("'s"))

    found = list(re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE))
    return bool(found) and all(map(is_longer, found))


def only_mentions(record: OutlineNode, name: str) -> bool:
    """Whether the record has the name only as a detail, or as a part of its own."""
    lines = [" ".join(each.split()) for each in record.lines.split("\n") if each.strip()]
    joined = re.sub(r"(\n.*:)\n", r"\1 ", "\n".join(lines)).split("\n")
    return is_named(lines, name) and not is_called(joined, name)


def is_anothers(node: OutlineNode, phrase: str, view: OutlinedPage) -> bool:
    """Whether its record has the phrase's name only after its own, as it has its manager's."""
    if not (record := record_of(node, view)):
        return False
    listing = listing_of(record, view)
    cells = cells_of(record)
    is_headed = listing and len(listing.headings) == len(cells)
    headings = listing.headings if listing and is_headed else [""] * len(cells)
    names = [each for each in _cited(phrase) if not re.search(_KEY, each)]
    is_past_its_name, owns = False, []
    for cell, heading in zip(cells, headings, strict=True):
        if any(is_name(text, name, view) for text in names_in(cell) for name in names):
            is_titled = cell.inside("heading") or terms(heading) & (_TITLES | view.subject)
            owns.append(bool(is_titled) or not is_past_its_name)
        is_wording = re.search(r"[^\W\d]{3}", cell.text) and not re.search(_KEY, cell.text)
        is_past_its_name |= bool(is_wording) and not is_action(cell, view)
    return bool(owns) and not any(owns)


def other_subject(phrase: str, view: OutlinedPage) -> str:
    """The page's own name, if a name in the phrase is only a part of it."""
    for name in _cited(phrase):
        own = [each for each in view.page.subject if f" {label(name)} " in f" {label(each)} "]
        if own and all(goes_on(e, name, view) and not is_cited(e, phrase, view) for e in own):
            return own[0]
    return ""
