"""Whether an effect is the sentence's deed."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rlbdd.browser.actions import CLICKS
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import is_a_records_name, marks_of
from rlbdd.effects.way import ENTERING
from rlbdd.goal.judging.rulings import Ruling, State, doubt
from rlbdd.goal.meanings import (
    ACTING,
    CHANGING,
    COMMITTING,
    DESTROYING,
    LIKELY,
    SURE,
    label_of,
    means,
    prepare,
    tells,
)
from rlbdd.goal.parser import parse
from rlbdd.goal.requirements import Part
from rlbdd.ground.fields import caption
from rlbdd.language.requirements import option_text
from rlbdd.language.words import FILLER, commands, is_denied_by, stems

# In the model's scores, which are above zero where it would pick the label.
FITTING = -1.0
SAYS_THE_WORD = 2.5
CLEAR_LEAD = 3.0
UNLIKE = -3.0
_LINES_OF_A_THANK_YOU = 12
_STEPS_OF_A_DEED = 3  # a menu's entry, a dialog's button, and another to confirm
MOST_RIVALS = 150
_ASIDE = ("signs_out", "signs_in", "language", "arranges", "turns")  # unless it says the verb
_SENDING = (*CHANGING, "creates")


def deed_scores(part: Part, labels: Sequence[str]) -> list[float]:
    """How far a control with each label does the part's deed."""
    verb = stems(part.verb) - FILLER
    return [
        min(fit, 2 * UNLIKE)
        if _declines(it) or (means(it, *_ASIDE) > LIKELY and not verb & stems(it))
        else fit
        + SAYS_THE_WORD * bool(verb and (verb <= stems(it) or commands(it) == verb))
        + SAYS_THE_WORD * (bool(verb) and verb < stems(it) - FILLER <= part.words)
        for it, fit in zip(labels, part.fits("does", labels), strict=True)
    ]


@lru_cache(maxsize=20_000)
def _declines(label: str) -> bool:
    """ "No, don't cancel" says the word, and does the opposite."""
    starts = (label[: at + 1] for at, each in enumerate(label) if each == " ")
    return any(map(is_denied_by, starts)) and means(label, "retreats") > LIKELY


def saying_steps(effect: Effect) -> list[Outcome]:
    """The presses that may say what is done, the latest first: "Yes" only confirms "Reject"."""
    found: list[Outcome] = []
    for step in reversed(effect.steps):
        control, is_earlier = step.element, step is not effect.outcome
        if not control or step.action.kind not in (*CLICKS, "hit", "drag") or control.toggles:
            continue
        if is_earlier and (is_a_records_name(control) or (step.writes and control.submits)):
            break
        found += [step] * (not control.takes_value)
    return found[:_STEPS_OF_A_DEED]


def _rival(part: Part, step: Outcome, own: float) -> str:
    """A control beside the step's own that is far more the sentence's deed."""
    control = step.element
    assert control
    is_a_file = part.deed == "download"  # any of which is as good as done
    beside = [
        label_of(it)
        for it in step.before.elements
        if (it.region, it.form, it.row[:1]) == (control.region, control.form, control.row[:1])
        if not (it.takes_value or it.toggles or it.disabled or is_a_records_name(it))
        if it.name != control.name and (it.role == control.role or it.row or is_a_file)
    ][:MOST_RIVALS]
    prepare(beside)
    beside = [each for each in beside if is_a_file or means(each, *ACTING) > LIKELY]
    scored = list(zip(deed_scores(part, beside), beside, strict=True))
    if is_a_file:  # the verb fits them all, so it is the other words that tell
        words = part.words - stems(part.verb)
        has = words & stems(label_of(control))
        if nearer := [it for score, it in scored if score > 0 and words & stems(it) > has]:
            return nearer[0]
        scored = [each for each in scored if not words & stems(each[1]) < has]
    score, label = max(scored, default=(0.0, ""))
    return label if score > max(own + CLEAR_LEAD / (1 + is_a_file), 0) else ""


def setting_score(part: Part, field: Element) -> float:
    """How far the sentence asks for a box or a list to be as it is: "Mark it as paid"."""
    label = caption(field)
    if field.role == "radio":
        return max(part.fits("option", [label])[0], part.fits("box", [label])[0])
    if not field.toggles:
        return part.fits("option", [option_text(label, field.value)])[0]
    is_so = (part.fits("on", [label])[0] > 0) == field.checked
    return part.fits("box", [label])[0] if is_so else 2 * UNLIKE


def is_asked_for(part: Part, field: Element) -> bool:
    """Of a setting that no requirement has claimed: "Create a public list" asks for one."""
    return (field.toggles or field.picks) and setting_score(part, field) > CLEAR_LEAD / 3


def _without_names(part: Part, label: str) -> str:
    """A name says which record, and would only blur what "Add to 'Gifts' list" does."""
    for name in (each.text for each in part.values if each.refers):
        label = re.sub(rf"\W*\b{re.escape(name)}\b\W*", " ", label, flags=re.I).strip() or label
    return label


def _makes_another(part: Part, label: str) -> bool:
    return part.deed != "link" and " " in label and means(label, "creates") > LIKELY


def of_deed(part: Part, effect: Effect, has_content: bool) -> Ruling:
    """`has_content`: what the effect enters or chooses already shows that it is the part's."""
    steps = saying_steps(effect)
    labels = [label_of(each.element) for each in steps if each.element]
    scores = deed_scores(part, [_without_names(part, each) for each in labels])
    removes = part.deed in ("delete", "unlink")
    settings = [it for it in effect.fields if it.is_changed and (it.now.toggles or it.now.picks)]
    settings *= part.deed not in ("create", "delete")
    setting = [it for it in settings if setting_score(part, it.now) > FITTING][:1]
    is_shown = bool(setting) or (has_content and part.deed not in ("act", "delete"))
    said = Ruling("deed", State.MET, "its form is sent", tuple(setting)) if is_shown else None
    for step, label, score in zip(steps, labels, scores, strict=True):
        acts = means(label, *ACTING, "gathers") > LIKELY or part.deed == "download"
        rival = (acts or (step is effect.outcome and not said)) and _rival(part, step, max(scores))
        if rival:
            return Ruling("deed", State.CONTRADICTED, f'it presses "{label}", not "{rival}"')
        is_mute = means(label, *COMMITTING, "edits", "menu") > LIKELY
        is_mute &= score < SAYS_THE_WORD or not stems(part.verb) & stems(label) - FILLER
        is_mute |= step is not effect.outcome and means(label, "place") > LIKELY
        if (score > (FITTING if said else 0) and not is_mute) or (
            removes and means(label, "deletes") > LIKELY
        ):
            said = Ruling("deed", State.MET, f'it is done by "{label}"', tuple(setting))
        elif means(label, *DESTROYING) > SURE and not removes and score < UNLIKE:
            return Ruling("deed", State.CONTRADICTED, f'it presses "{label}"')
        elif (acts or (step is effect.outcome and _makes_another(part, label))) and not (
            said and means(label, "sends", "pays") > LIKELY
        ):
            is_near = score > 2 * FITTING and means(label, "gathers") < LIKELY
            said = said if is_near else None
        elif not said and (is_mute or means(label, *_ASIDE, "retreats") < LIKELY):
            continue
        break
    return _as_the_site_tells(part, effect, said, next(iter(labels), "this"))


def doubt_of(part: Part, effect: Effect, of_values: Sequence[Ruling]) -> Ruling | None:
    """Why a control that would do for the deed may be doing something else here."""
    control = effect.control
    label = label_of(control) if control else ""
    is_pressed = control and not effect.enters and effect.outcome.action.kind in CLICKS
    is_pressed = is_pressed and not any(each.is_in(label) for each in part.values if each.refers)
    least = SAYS_THE_WORD if means(label, "retreats") > SURE else 0
    if is_pressed and deed_scores(part, [label])[0] <= least:
        is_idle = not (control and control.submits) and not effect.carries_entries
        if means(label, *_ASIDE, "retreats") > LIKELY or (
            is_idle and means(label, *_SENDING) < LIKELY
        ):
            return Ruling("deed", State.UNKNOWN, f'"{label}" does not send the form')
    if is_pressed and means(label, "gathers") > LIKELY and is_an_order(part):
        return Ruling("deed", State.UNKNOWN, f'"{label}" only fills a basket')
    is_a_form = part.deed in ("change", "switch") and means(label, "saves") > LIKELY
    is_entered = any(it.action.kind in ENTERING or it.writes for it in effect.way.steps)
    if is_a_form and not (is_entered or any(each.is_entered for each in effect.fields)):
        return Ruling("deed", State.UNKNOWN, f'"{label}" sends the form as it was')
    if part.deed not in ("delete", "unlink") or any(it.fields for it in of_values):
        return None
    # "Remove" on a record's page may be for a part of it, and "Delete" is for the whole.
    names = [each for each in part.values if each.refers]
    is_in_its_row = any(
        any(
            each.is_in(" ".join(marks_of(step.element)))
            or each.is_loosely_in(" ".join(marks_of(step.element)))
            for each in names
        )
        for step in effect.steps
        if step.element
        and (step is effect.outcome or not step.moved or step in saying_steps(effect))
        if step.action.kind != "fill"
    )
    is_of_a_part = part.deed == "unlink" or means(label, "saves") > LIKELY
    if (
        names
        and is_of_a_part
        and not is_in_its_row
        and deed_scores(part, [label])[0] < SAYS_THE_WORD
    ):
        return Ruling("deed", State.UNKNOWN, f'"{label}" may remove something else')
    return None


def is_an_order(part: Part) -> bool:
    """If so, filling a basket is a step toward it, and no more."""
    ordering, gathering = deed_scores(part, ["Place order", "Add to basket"])
    return part.deed in ("create", "act") and ordering > max(gathering, FITTING)


def told_as(sentence: str, notice: str) -> float:
    """How far the notice would confirm that sentence's deed."""
    return parse(sentence).parts[0].fits("said", [notice])[0]


def announcements(part: Part, effect: Effect) -> list[str]:
    """Its notices of success, or else a new line that reads as one."""
    told = [it.text for it in effect.notices if tells(it, "done") > LIKELY and not it.error]
    before, after = effect.outcome.before, effect.outcome.after
    if told or not (effect.writes and effect.outcome.reloaded):
        return told
    known = set(before.lines.split("\n"))
    new = [it for it in after.lines.split("\n") if it not in known and 1 < len(it.split()) < 16]
    new *= len(new) <= _LINES_OF_A_THANK_YOU
    prepare(new)
    fitting = (it for it, fit in zip(new, part.fits("said", new), strict=True) if fit > UNLIKE)
    return [each for each in fitting if tells(each, "done") > SURE]


def _as_the_site_tells(part: Part, effect: Effect, said: Ruling | None, label: str) -> Ruling:
    """A notice may bear out a deed that no control has named, or tell of another."""
    told = announcements(part, effect)
    score, text = max(zip(part.fits("said", told), told, strict=True), default=(0.0, ""))
    if (
        said
        and text
        and is_an_order(part)
        and told_as("Add the item to the basket", text) > max(score, 0)
    ):
        return Ruling("deed", State.UNKNOWN, f'the site says "{text}"', said.fields)
    if said or score <= -FITTING:
        return said or doubt("deed", f'"{label}" may do something else')
    return Ruling("deed", State.MET, f'the site says "{text}"')
