"""Words that no way of acting heeds, so that a step with one would do what it does not say."""

import re
from collections.abc import Sequence

from rlbdd.browser.page import Page
from rlbdd.cases.acting.operator import Stuck
from rlbdd.cases.acting.orders import Instruction
from rlbdd.cases.grammar import DENYING, EXCEPTING, has, without
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.places import RELATION
from rlbdd.cases.quoting import as_written, unquoted
from rlbdd.cases.regions import ROW
from rlbdd.cases.terms import ORDINAL

_TURNS = f"{DENYING}|{EXCEPTING}"
_CONDITION = r"if|unless|when(?:ever)?|in case|do(?: not|n't)|never"  # these open no claim
_AN_ANSWER = rf"no(?=$| (?:{CONTROL}|{RELATION}))"
# A row that is told by another row would be taken for that one.
_RELATIVE = (
    rf"(?:{ORDINAL}|next)[ -](?:to[ -])?last|{ORDINAL} .*from the (?:bottom|end)|"
    rf"(?:{ROW}|one) (?:above|below|after|before|following|preceding)"
)


def halt_at_a_turn(orders: Sequence[Instruction], page: Page) -> None:
    """Before any of a step's orders is done. A name on the page may have such words."""
    if all(each.kind == "verify" for each in orders):
        return
    texts = {each for it in page.elements for each in (it.name, *it.row, *it.options)}
    names = sorted((each for each in texts if has(_TURNS, each)), key=len, reverse=True)
    for order in orders:
        words = re.sub(r"\b[A-Z]{2,}\b", lambda found: found[0].lower(), unquoted(order.text))
        for name in (each for each in names if order.kind or " " in each):
            words = without(re.escape(name), words)
        if order.kind == "verify":
            turn = has(f"^(?:{_CONDITION})", words)
        else:
            turn = has(f"^(?:{_TURNS})|(?-i:{_TURNS}|{_RELATIVE})", without(_AN_ANSWER, words))
        if turn:
            why = f'"{turn[0]}" is not understood in {as_written(order.text)}'
            raise Stuck("undecided", f"{why}: say what to do, and quote names and values")
