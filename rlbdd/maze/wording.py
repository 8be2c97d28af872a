"""What a control's label and address say, as against the goal. It is the same on every page."""

import re
from functools import lru_cache
from typing import NamedTuple

from rlbdd.goal import vocabulary
from rlbdd.goal.parser import Goal
from rlbdd.language.words import commands, mentions, stems

_MAKING = stems("new create")
_STEPPING = stems("next continue")
_SAVING = stems("save submit create confirm")
_DECLINES = re.compile(r"no,|no$|(do not|don['’]t) ", re.IGNORECASE)


class Wording(NamedTuple):
    on_topic: bool
    closeness: float  # the share of its words that are the sentence's
    urges_verb: bool  # "New", for a goal that creates
    has_verb: bool  # the same, or its address says so
    does_goal: bool  # it has the object too
    makes_other: bool  # "Add bold text" and "New supplier" make something, but not what is wanted
    makes_instead: bool
    says_new: bool
    says_add: bool
    says_onward: bool
    says_next: bool
    says_save: bool
    says_retreat: bool
    says_menu: bool


@lru_cache(maxsize=20_000)
def wording_of(
    goal: Goal, called: str, named: bool, place: str, clicks: bool, has_value: bool, heads: bool
) -> Wording:
    """`called` is its name if it is `named`, else its hints. `heads` marks a mere heading."""
    # "No, don't archive" has the goal's verb, and undoes it. A sentence may ask for that answer.
    if named and _DECLINES.match(called) and not mentions(goal.sentence, called):
        return wording_of(goal, "", named, "", clicks, has_value, heads)._replace(says_retreat=True)
    label, urges, address = stems(called) - vocabulary.FILLER, commands(called), stems(place)
    on_topic = clicks and bool((label | address) & goal.topic)
    makes = bool(label & vocabulary.NEW) and not on_topic
    others = label - goal.words - vocabulary.NEW - vocabulary.ONWARD - vocabulary.PARTS
    gathers = has_value and label & vocabulary.BASKETS and not goal.needs_no_basket
    makes_other = makes and bool(others) and not gathers
    # For "a payment from the client Acme", "New client" makes what is there already.
    referred = stems(" ".join(each.name for each in goal.values if each.refers)) - vocabulary.PARTS
    makes_referred = makes and bool(label & referred)
    alters = goal.changes_data and not goal.makes

    verbs = vocabulary.related(stems(goal.verb))
    if makes_other or makes_referred or heads:
        verbs = frozenset()
    elif goal.creates:
        verbs |= vocabulary.NEW | (
            vocabulary.CREATE if on_topic else frozenset()
        )  # "Enter payment"
    # "Recurring invoices" is further from "invoice" than "Invoices" is.
    told = label if named else address
    return Wording(
        on_topic=on_topic,
        closeness=len(told & (goal.words | goal.topic | verbs)) / max(len(told), 1),
        urges_verb=bool(urges & verbs),
        has_verb=bool((urges | address) & verbs),
        does_goal=bool(urges & verbs and label & stems(goal.object)),
        makes_other=makes_other,
        makes_instead=makes_referred or (alters and bool((urges | address) & _MAKING)),
        says_new=bool(urges & vocabulary.NEW),
        says_add="add" in label,
        says_onward=bool(urges & vocabulary.ONWARD),
        says_next=bool(label) and label <= _STEPPING,
        says_save=bool(label & _SAVING),
        says_retreat=bool(label & vocabulary.RETREAT - goal.words),
        says_menu=bool(label & vocabulary.MENU),
    )
