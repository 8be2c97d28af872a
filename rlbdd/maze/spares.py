"""What is offered though no rule speaks for it, since the rules may have misread the sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rlbdd.browser.page import Element, Page
from rlbdd.goal.evidence import Evidence, Status
from rlbdd.goal.fields import kind_of
from rlbdd.goal.parser import Value
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.values import Values
from rlbdd.language.words import stems
from rlbdd.maze.forms import Entry, entry_for, generated_entry

_SPARES_OF_A_KIND = 12
_FAVOURED = 3


def nearest_twins(sentence: str, twins: Sequence[tuple[str, Element]]) -> dict[int, bool]:
    """The places of a few of each family, and whether their rows fit the sentence best."""
    words, families = stems(sentence), defaultdict[str, list[int]](list)
    shared = [len(stems(element.with_row) & words) for _, element in twins]
    for at, (family, _) in enumerate(twins):
        families[family].append(at)
    nearest: dict[int, bool] = {}
    for places in families.values():
        places.sort(key=shared.__getitem__, reverse=True)
        best = [at for at in places if shared[at] == shared[places[0]] > 0]
        nearest |= {at: at in best and len(best) <= _FAVOURED for at in places[:_SPARES_OF_A_KIND]}
    return nearest


def spare_entries(
    page: Page,
    evidence: Evidence,
    wanted: Sequence[Value],
    offered: Sequence[Entry],
    placement: Placement,
    values: Values,
) -> Iterator[Entry]:
    """A value with no sure field may go into others, and no empty field is left out."""
    fields = [each for each in page.fields if each.editable and not _is_spoken_for(each, values)]
    entered = {(each.field.ref, each.value) for each in offered}
    taken = {
        field.ref
        for value in wanted
        for fit, field in placement.homes(value, page)
        if fit == Fit.SURE and (field.ref, value) in entered
    }
    for value in wanted:
        homes = placement.homes(value, page)
        if any(fit == Fit.SURE and (field.ref, value) in entered for fit, field in homes):
            continue
        others = [
            it
            for it in fields
            if it.ref not in taken
            and (it.ref, value) not in entered
            and _takes(it, value, evidence)
        ]
        for field in sorted(others, key=lambda each: not each.required)[:_SPARES_OF_A_KIND]:
            entered.add((field.ref, value))
            yield entry_for(field, value)
    refs = {ref for ref, _ in entered}
    for field in fields:
        if field.ref not in refs and not field.value:
            yield generated_entry(page, field, values)


def _is_spoken_for(field: Element, values: Values) -> bool:
    return kind_of(field) == "password" or values.given(field) is not None


def _may_replace(field: Element, evidence: Evidence) -> bool:
    """Only on a page about the goal, and about its record if it names any."""
    goal = evidence.goal
    if goal.creates:
        return evidence.on_topic and not goal.is_held_as(field.value)
    records = [status for value, status in evidence.statuses.items() if value.refers]
    is_here = max(records) >= Status.IN_VIEW if records else evidence.on_topic
    is_done = any(each.is_held_as(field.value) for each in goal.values if not each.refers)
    return goal.may_write and is_here and not is_done


def _takes(field: Element, value: Value, evidence: Evidence) -> bool:
    """Typing a record's name over another's does not choose that record: it renames the other."""
    if field.role == "file" or (field.input_type == "number" and value.amount is None):
        return False
    if field.role == "select" and not any(map(value.is_held_as, field.options)):
        return False
    renames = field.value and value.refers and not field.picks
    return not field.value or (not renames and _may_replace(field, evidence))
