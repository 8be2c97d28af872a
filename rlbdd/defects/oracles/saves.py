"""A form as it was sent, and what the site then claimed."""

import re

from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.effects.effect import Effect
from rlbdd.effects.notices import reports_success
from rlbdd.goal import endpoints
from rlbdd.language.words import day, number, stems

STORED = re.compile(
    r"\b(saved|updated|created|added|changed|posted|stored|archived|marked|renamed)\b", re.I
)
_STORING = stems("save update create add post comment rename apply")
MAKING = stems("new create add compose register signup")
_KEEPING = stems("settings profile preferences account edit configuration")


def said_saved(outcome: Outcome) -> str:
    """The notice, or else the button, by which the site claims to have stored something."""
    if (
        outcome.error
        or not outcome.element
        or endpoints.refused(outcome)
        or outcome.happenings.blocked
    ):
        return ""
    told = [
        each.text
        for each in outcome.new_notices
        if reports_success(each.text) and STORED.search(each.text)
    ]
    if told:
        return told[0]
    is_stored = outcome.writes and stems(outcome.element.name) & _STORING
    return outcome.element.name if is_stored and not endpoints.errors_shown(outcome.after) else ""


def edits_a_record(visit: Route) -> bool:
    """Whether the form that the last outcome sent shows a record, and is no blank for more."""
    save = visit[-1]
    assert save.element
    page, fields = save.before, first_seen(visit)
    heading = (
        save.element.section if save.element.region == "dialog" else " ".join(page.subject[:1])
    )
    about = stems(f"{place(page.url)} {heading}")
    if stems(save.element.name) & (MAKING | stems("post comment")) or about & MAKING:
        return False
    told = " ".join(each.text for each in save.new_notices)
    if re.search(r"created|sent|received|thank", told, re.IGNORECASE) or "send" in stems(
        save.element.name
    ):
        return False
    if any(each.required and not each.value for each in fields):
        return False
    is_filled = any(
        each.value and not each.picks and number(each.value) is None and not day(each.value)
        for each in fields
    )
    return is_filled or bool(about & _KEEPING)


def first_seen(visit: Route) -> list[Element]:
    """The fields of the form that was sent, as they were before anything was entered."""
    effect = Effect.of(visit)
    order = {each.ref: at for at, each in enumerate(effect.page.elements)}
    own = [it for it in effect.fields if it.was.takes_value and it.was.region != "nav"]
    return [it.was for it in sorted(own, key=lambda each: order.get(each.now.ref, 0))]


def first_field(visit: Route) -> str:
    return next((each.name for each in first_seen(visit)), "no field")


def entered_in(visit: Route) -> list[Element]:
    """The fields that were changed, as they were when the form was sent."""
    effect = Effect.of(visit)
    # A switch that brings out further fields may be stored only with them.
    opening = {
        it.element.ref for it in visit if it.element and it.action.kind == "check" and it.appeared
    }
    entered = {each.now.ref for each in effect.fields if each.is_entered} - opening
    return [
        each
        for each in effect.page.elements
        if each.ref in entered
        and each.name
        and (each.value or each.toggles)
        and each.role != "file"
        and each.input_type != "password"
    ]
