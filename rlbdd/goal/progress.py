"""How far a walk has come with a part of its goal, short of the deed."""

from collections.abc import Mapping
from enum import IntEnum

from rlbdd.browser.actions import Action
from rlbdd.browser.page import Element, Page
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import Way
from rlbdd.goal.judging.bearings import Pursuit
from rlbdd.goal.judging.deeds import FITTING
from rlbdd.goal.judging.judge import of_values
from rlbdd.goal.judging.kinds import about_texts, topic_scores
from rlbdd.goal.judging.rulings import Ruling, State
from rlbdd.goal.meanings import label_of
from rlbdd.goal.placement import Placement
from rlbdd.goal.requirements import Part
from rlbdd.ground.values import Value

FAINT = 0.1  # progress below this may well be chance
_OFF_TOPIC = 0.4  # what a value is worth in a form of another kind: any field takes any text


class Status(IntEnum):
    UNSET = 0
    WRONG = 1  # its field holds something else
    IN_VIEW = 2  # the page is about it, or the way here led through it
    HELD = 3  # it is in a field
    SENT = 4  # it went with a write that was a step toward the deed


_WORTH = {Status.UNSET: 0, Status.WRONG: 0, Status.IN_VIEW: 0.4, Status.HELD: 0.7, Status.SENT: 1}


def statuses_on(
    page: Page, way: Way, pursuit: Pursuit, placement: Placement
) -> dict[Value, Status]:
    """As the judge would find the values, if all that the page holds were sent now."""

    def status(value: Value, ruling: Ruling) -> Status:
        if ruling.state is not State.MET:
            is_set = any(field.value for _, field in placement.homes(value, page)[:1])
            return Status.WRONG if ruling.state is State.CONTRADICTED and is_set else Status.UNSET
        if value in pursuit.carried and not any(each.is_changed for each in ruling.fields):
            return Status.SENT
        return Status.HELD if ruling.fields else Status.IN_VIEW

    part, standing = pursuit.part, Effect.foreseen(way, page, Action("reload"), None)
    rulings = of_values(part, standing, pursuit.carried) if part.values else []
    return {value: status(value, it) for value, it in zip(part.values, rulings, strict=True)}


def is_on_topic(
    page: Page, part: Part, statuses: Mapping[Value, Status], opener: Element | None
) -> bool:
    """`opener` is the control that has led to the page."""
    has_its_record = any(it.identifies and statuses[it] >= Status.IN_VIEW for it in statuses)
    dialogs = {each.section for each in page.elements if each.region == "dialog"}
    texts = [each for each in (*about_texts(page), *dialogs) if each]
    is_led_here = opener and part.sentence and part.fits("way", [label_of(opener)])[0] > 0
    least = FITTING * (2 if is_led_here and part.creates else 0)
    return (has_its_record and not part.creates) or max(
        topic_scores(part, texts), default=least
    ) > least


def progress_of(statuses: Mapping[Value, Status], on_topic: bool, steps: int) -> float:
    """From 0 to 1. `steps` are the writes that were made toward the deed."""
    worths = [
        _WORTH[status] * (1 if on_topic or value.identifies else _OFF_TOPIC)
        for value, status in statuses.items()
        if value.tag != "not"
    ]
    written = 1 - 0.6**steps
    if not worths:
        return 0.4 * on_topic + 0.6 * written
    return 0.6 * sum(worths) / len(worths) + 0.15 * on_topic + 0.25 * written
