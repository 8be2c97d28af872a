"""Whether a control that stands in for an old one may write: it must do the same deed."""

from rlbdd.browser.page import Element
from rlbdd.goal.judging.deeds import FITTING, deed_scores
from rlbdd.goal.meanings import ACTING, CHANGING, COMMITTING, LIKELY, label_of, means
from rlbdd.goal.parser import parse
from rlbdd.heal.meaning import ALIKE, likeness
from rlbdd.language.words import stems


def may_write_for(old: str, control: Element, sends_entries: bool) -> bool:
    """`sends_entries`: the old steps have filled a form, which any plain button of it sends."""
    new = label_of(control)
    if not stems(old) or likeness(old, new) >= ALIKE:
        return True
    is_plain = means(new, *COMMITTING, "creates", "sends") > LIKELY
    if is_plain and (sends_entries or means(old, *ACTING) < LIKELY):
        return True
    if not control.submits and means(new, *CHANGING) < LIKELY and means(old, *CHANGING) < LIKELY:
        return True  # both only lead somewhere, and the page may ask for its data by POST
    return deed_scores(parse(old).parts[0], [new])[0] > FITTING
