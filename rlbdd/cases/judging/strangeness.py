"""Words that finding a control or a place would pass over, and that a judge therefore must not."""

from functools import lru_cache

from rlbdd.cases.grammar import without
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.places import PART, RELATION
from rlbdd.cases.quoting import unquoted
from rlbdd.cases.regions import DIALOG, LIST, MENU, ROW, SIDE, WHOLE
from rlbdd.cases.terms import ORDINAL, terms, widened
from rlbdd.cases.view import OutlinedPage

DECOY = "qwzyx"  # stands for any word that is somewhere on the page
_GRAMMAR = "|".join([
    SIDE, DIALOG, MENU, WHOLE, ROW, LIST, PART, CONTROL, RELATION, ORDINAL,
    "the|an?|its|this|that|all|each|every|and|or|value|number|name|named|called|labell?ed|titled|"
    "product|top|bottom|left|right|corner|header|footer|breadcrumbs?|bar|main|content|search",
    "rich|wysiwyg",
])  # fmt: skip


@lru_cache(maxsize=8)
def _words_of(view: OutlinedPage) -> frozenset[str]:
    said = [f"{each.name} {each.hint} {each.value}" for each in view.page.elements]
    marks = [each.marks for each in view.root.all if each.marks and each.text]
    words = {
        word for each in (*said, *marks, view.page.text, view.page.url) for word in each.split()
    }
    return widened(view.subject.union(*map(terms, (*words, DECOY))))


def strange_words(phrase: str, view: OutlinedPage) -> str:
    """Those outside its quotations that are neither grammar nor anywhere on the page."""
    words = without(_GRAMMAR, unquoted(phrase)).split()
    return " ".join(each for each in words if not terms(each) <= _words_of(view))
