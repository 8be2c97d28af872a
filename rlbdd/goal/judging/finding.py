"""Rulings on a part that only looks for something. It is judged by where it has led."""

from collections.abc import Iterator, Sequence

from rlbdd.browser.actions import Action
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import marks_of
from rlbdd.goal.judging import kinds, records
from rlbdd.goal.judging.rulings import Ruling, State
from rlbdd.goal.requirements import Part
from rlbdd.ground.values import Value
from rlbdd.language.words import is_named


def has_arrived(effect: Effect, part: Part) -> bool:
    """At another page, or at the answer to a search."""
    outcome = effect.outcome
    before, after = outcome.before, outcome.after
    if not effect.control or (outcome.document and outcome.document.status >= 400):
        return False
    if part.searches:
        is_offered = any(it.floating for it in after.elements if it.ref in outcome.appeared)
        return after.text != before.text and not is_offered
    is_another = outcome.moved or after.subject != before.subject or after.dialog != before.dialog
    return is_another and not effect.enters and outcome.action.kind != "hit"


def arrival(effect: Effect) -> Effect:
    """As if the next action were taken on the page that this one has led to."""
    outcome = effect.outcome
    return Effect.foreseen(effect.way.then(outcome), outcome.after, Action("reload"), None)


def of_search(part: Part, effect: Effect) -> Iterator[Ruling]:
    shown = effect.outcome.after.elements
    listed = [each.with_row for each in shown if not (each.takes_value or each.floating)]
    for value in (each for each in part.values if each.tag == "value"):
        if not any(value.is_in(row) or value.is_loosely_in(row) for row in listed):
            yield Ruling("deed", State.UNKNOWN, f'no row has "{value.text}"')


def of_page(part: Part, effect: Effect, of_values: Sequence[Ruling]) -> Iterator[Ruling]:
    """`of_values` are the rulings on its `arrival`."""
    there, control, outcome = arrival(effect), effect.control, effect.outcome
    for ruling in of_values:
        value = ruling.matter
        if isinstance(value, Value) and value.tag == "name" and not _is_its_page(value, effect):
            ruling = Ruling(value, State.UNKNOWN, "the page is about something else")
        yield ruling
    yield from (records.of_description(each, part, there) for each in part.abouts)
    is_of_a_record = part.abouts or any(each.refers for each in part.values)
    if control and is_of_a_record and outcome.after.subject == outcome.before.subject:
        rows = {(each.name, each.row) for each in outcome.after.elements if each.column}
        if control.submits or (control.name, control.row) in rows:
            yield Ruling("record", State.UNKNOWN, "its list is still shown")
    yield kinds.of_place(part, effect, there)


def _is_its_page(name: Value, effect: Effect) -> bool:
    """By a whole title, or by the way there: "Pricing explained" is another page than "Pricing"."""
    page = effect.outcome.after
    titles = [text for each in page.subject for text in each.replace(" - ", " / ").split(" / ")]
    if is_named([*titles, *(each.value for each in page.fields)], name.text):
        return True
    picked = [any(map(name.is_in, marks_of(it.element))) for it in effect.steps if it.element]
    return picked[-1] or (any(picked) and any(map(name.is_in, titles)))
