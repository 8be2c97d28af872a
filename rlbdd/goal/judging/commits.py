"""Whether an action stores anything, and whether the site has then finished with it."""

from collections.abc import Sequence

from rlbdd.browser.actions import CLICKS
from rlbdd.browser.page import Element, Notice, Page
from rlbdd.browser.urls import place
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import is_a_records_name, twins_of
from rlbdd.goal import endpoints
from rlbdd.goal.judging.kinds import makes_a_record
from rlbdd.goal.meanings import (
    CHANGING,
    LIKELY,
    SURE,
    is_a_refusal,
    label_of,
    means,
    prepare,
    tells,
)
from rlbdd.ground.field_kinds import kind_of

_LOOKING = ("place", "views", "arranges", "turns", "menu", "edits", "language", "downloads")
_PRESSES = (*CLICKS, "hit", "drag", "double-click")


def _has_a_button(effect: Effect, page: Page) -> bool:
    """Whether something is there to send the control's form, so that the control does not."""
    field = effect.control
    if not field or (field.column and field.toggles):
        return False
    buttons = [it for it in page.elements if it.role == "button" and not it.column]
    if any(each.submits and each.form == field.form for each in buttons):
        return True
    near = [
        label_of(each)
        for each in buttons
        if each.form == field.form != 0
        or (not each.form and (field.form or each.region == "nav" or each.section == field.section))
    ]
    prepare(near)
    if any(means(each, "saves") > LIKELY for each in near):
        return True
    return bool(makes_a_record(effect)) and any(means(it, "creates") > LIKELY for it in near)


def _searches(effect: Effect) -> bool:
    entered = [each.now for each in effect.fields if each.is_entered and each.now.takes_value]
    own = [it.now for it in effect.fields if effect.control and it.now.form == effect.control.form]
    return any(map(_is_a_search, own)) and all(_is_a_search(it) or it.picks for it in entered)


def _is_a_search(field: Element) -> bool:
    return kind_of(field) == "search" and not field.picks


def _is_of_the_view(effect: Effect) -> bool:
    """Whether its control is in a panel that "Filter" or "Columns" has brought up."""
    control = effect.control
    for step in reversed(effect.way.steps):
        if step.moved or step.reloaded or not control:
            break
        if control.ref in step.appeared and step.element and not step.element.row:
            return means(label_of(step.element), "arranges") > LIKELY
    return False


def only_looks(effect: Effect) -> bool:
    """By its control alone. What the page then sends by POST is taken for a question."""
    control, action = effect.control, effect.outcome.action
    if not control:
        return action.kind != "hit" or "+" not in action.text
    if _is_of_the_view(effect):
        return True
    if effect.enters:
        is_a_row = control in effect.selected or all(it.was != control for it in effect.fields)
        return is_a_row or kind_of(control) == "search" or _has_a_button(effect, effect.page)
    if action.kind not in _PRESSES or action.kind == "drag":
        return action.kind != "drag"
    if action.kind == "hit":
        return kind_of(control) == "search" or action.text.startswith("Arrow")
    if control.takes_value or control.role == "tab" or control.folded:
        return True
    label = label_of(control)
    if control.submits:
        has_fields = any(each.now.form == control.form for each in effect.fields)
        return has_fields and (
            _searches(effect) or means(label, "views", "arranges", "turns") > SURE
        )
    if is_a_records_name(control) and all(
        it.name != label for it in twins_of(control, effect.page)
    ):
        return True
    if control.href:
        return control.region == "nav" or means(label, *CHANGING) < LIKELY
    has_entries = any(each.is_changed for each in effect.fields) or bool(effect.selected)
    opens_a_form = not (has_entries or control.row or control.region == "dialog")
    return means(label, *_LOOKING, *["creates"] * opens_a_form) > LIKELY


def is_told_done(effect: Effect) -> bool:
    return any(tells(each, "done") > LIKELY and not each.error for each in effect.notices)


def _answers(effect: Effect) -> Sequence[Notice]:
    """A form that is sent back may have the very notice that it had the last time."""
    outcome, steps = effect.outcome, effect.way.steps
    if not outcome.document or outcome.document.method == "GET":
        return effect.notices
    earlier = {each for step in steps if step.writes for each in step.new_notices}
    return (*effect.notices, *(each for each in outcome.after.notices if each in earlier))


def is_refused(effect: Effect) -> bool:
    """The next page may have errors of its own."""
    outcome = effect.outcome
    if outcome.refusals or is_told_done(effect):
        return bool(outcome.refusals)
    pressed = label_of(effect.control) if effect.control else ""
    is_told = any(each.error or is_a_refusal(each, pressed) for each in _answers(effect))
    stays = place(outcome.before.url) == place(outcome.after.url) or not outcome.document
    stays = stays or (outcome.document is not None and outcome.document.method != "GET")
    return bool(
        stays
        and (endpoints.refused(outcome) or (is_told and (not outcome.moved or outcome.document)))
    )


def surely_changes(effect: Effect) -> bool:
    """Of one that `commits`: many a POST only asks something."""
    control = effect.control
    if is_told_done(effect) or effect.outcome.happenings.downloads:
        return True
    if not (control and effect.writes):
        return False
    is_set = effect.enters and (control.toggles or control.picks)
    return bool(is_set or control.submits or means(label_of(control), *CHANGING) > LIKELY)


def commits(effect: Effect) -> bool:
    """Also where the page keeps its data to itself, or a plain link does the deed."""
    outcome, control = effect.outcome, effect.control
    if effect.writes or outcome.happenings.downloads:
        return True
    typed = [each.now for each in effect.fields if each.is_changed and not _is_a_search(each.now)]
    if effect.enters:  # an editor in place, which saves as it closes
        is_open = control and any(it.name == control.name for it in outcome.after.fields)
        is_shown = outcome.action.text and endpoints.shows_more(outcome, outcome.action.text)
        is_set = (is_shown and not is_open) or (control and (control.toggles or control.picks))
        return is_told_done(effect) or bool(is_set and not only_looks(effect))
    if not control or outcome.action.kind not in _PRESSES:
        return bool(typed) and outcome.action.kind == "hit" and is_told_done(effect)
    if is_told_done(effect):
        return not (outcome.moved and only_looks(effect))
    if only_looks(effect) or means(label_of(control), "retreats") > LIKELY:
        return False
    held = {(each.name, each.value) for each in outcome.after.fields}
    if typed and not control.href:
        return not any((each.name, each.value) in held for each in typed if each.takes_value)
    is_in_place = place(outcome.before.url) == place(outcome.after.url)
    says_a_deed = outcome.action.kind == "drag" or means(label_of(control), *CHANGING) > LIKELY
    was, now = (each.lines.split("\n") for each in (outcome.before, outcome.after))
    has_only_opened = set(was) < set(now) and bool(outcome.appeared)  # a menu or a form
    return is_in_place and says_a_deed and was != now and not has_only_opened


def _awaits_more(effect: Effect) -> bool:
    """Nothing was sent, and the page has only added to a text, or offers to save or give up."""
    outcome = effect.outcome
    usable = {each.name for each in outcome.before.elements if not each.disabled}
    new = (it for it in outcome.after.elements if it.role == "button" and not it.disabled)
    labels = (label_of(each) for each in new if each.name not in usable and not each.column)
    typed = [it.now for it in effect.fields if it.is_changed and it.now.value and not it.now.picks]
    held = {each.ref: each.value for each in outcome.after.fields}
    is_left = any(
        it.value != held.get(it.ref, "") and it.value in held.get(it.ref, "") for it in typed
    )
    return is_left or any(means(each, "saves", "confirms", "retreats") > SURE for each in labels)


def is_unfinished(effect: Effect, creates: bool) -> bool:
    """A draft, a step of a longer flow, a form that is shown again, or a question."""
    outcome, control = effect.outcome, effect.control
    before, after = outcome.before, outcome.after
    if is_told_done(effect) or outcome.happenings.downloads:
        return False
    if effect.enters:
        return _has_a_button(effect, after)
    if not (effect.writes or outcome.reloaded) and before.dialog and effect.way.entered:
        saving = (it for it in after.elements if it.role == "button" and not it.disabled)
        if any(means(label_of(each), "saves") > LIKELY for each in saving):
            return True  # the dialog has only filled in the form beneath it
    is_stored = creates and bool(effect.writes) and any(it.is_changed for it in effect.fields)
    if after.dialog and not before.dialog and not is_stored:
        return True
    if not (effect.writes or outcome.reloaded) and _awaits_more(effect):
        return True
    if control and means(label_of(control), "continues") > LIKELY:
        onward = (it for it in after.elements if it.role == "button" and it.region != "nav")
        return any(it.submits or means(label_of(it), *CHANGING) > LIKELY for it in onward)
    known = {each.name for each in before.elements}
    new = [it for it in after.elements if it.submits and it.name not in known and not it.column]
    asks = any(tells(each, "asks") > SURE for each in after.subject[:1])
    if (asks and after.subject != before.subject) or any(
        means(label_of(it), "confirms") > SURE for it in new
    ):
        return True
    if control and control.href and outcome.moved and not effect.writes:
        return True
    typed = [it.now for it in effect.fields if it.is_changed and it.now.value and not it.now.picks]
    held = {(each.name, each.value) for each in after.fields}
    is_shown_again = (
        typed and not outcome.moved and all((it.name, it.value) in held for it in typed)
    )
    is_listed = any(endpoints.shows_more(outcome, each.value) for each in typed)
    return bool(creates and is_shown_again and not is_listed)
