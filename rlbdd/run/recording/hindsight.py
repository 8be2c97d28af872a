"""What a person's steps were for, going by what they stored."""

from collections.abc import Sequence
from itertools import takewhile

from rlbdd.browser.actions import ENTRIES
from rlbdd.browser.guards import signs_out
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.signin_form import asks_to_sign_in
from rlbdd.browser.urls import place
from rlbdd.defects.base import short
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import ENTERING
from rlbdd.goal.deletions import deletes
from rlbdd.goal.endpoints import refused
from rlbdd.goal.judging import commits
from rlbdd.goal.judging.bearings import Bearing, Judged
from rlbdd.goal.judging.deeds import saying_steps
from rlbdd.goal.judging.kinds import is_filled_in, makes_a_record
from rlbdd.goal.judging.rulings import Judgement, Ruling, State
from rlbdd.goal.meanings import ACTING, LIKELY, label_of, means
from rlbdd.goal.requirements import Part
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.values import Value
from rlbdd.language.words import stems
from rlbdd.maze.change_list import ChangeList
from rlbdd.run.hunt.titles import title_of
from rlbdd.run.scenarios.rehearsal import NAMING
from rlbdd.run.scenarios.repeats import storing_steps

_LONGEST_NAME = 40


def deeds_in(route: Route) -> list[int]:
    """The steps that stored something. Failing those, the last that tried to."""
    stored = storing_steps(route, ChangeList())
    own = [at for at in stored if not _is_of_the_account(route[at])]
    own = [at for at in own if at == own[-1] or not _only_fills_in(route[at])]
    tried = [
        at
        for at, each in enumerate(route)
        if each.writes and each.element and not (each.element.href or _is_of_the_account(each))
    ]
    return own or tried[-1:] or stored[-1:]


def _only_fills_in(step: Outcome) -> bool:
    """A cell that closes on a new text looks like one that has saved it."""
    opens_a_field = any(each.ref in step.appeared for each in step.after.fields)
    return not step.writes and (step.action.kind in ENTRIES or opens_a_field)


def _is_of_the_account(step: Outcome) -> bool:
    return asks_to_sign_in(step.before) or bool(step.element and signs_out(step.element))


def up_to_its_deed(route: Route) -> Route:
    """Less what the person only looked at afterwards."""
    end, deeds = len(route), deeds_in(route)
    while deeds and end > deeds[-1] + 1:
        step = route[end - 1]
        if not (_is_of_the_account(step) or commits.only_looks(Effect.of(route[:end]))):
            break
        end -= 1
    return route[:end]


def without_refused_tries(route: Route) -> Route:
    """A form that was turned away, mended and sent again is sent once, with the mended values."""
    for at, step in enumerate(route):
        if step.action.kind in ENTERING or not (step.element and refused(step)):
            continue
        end = next((n for n in range(at + 1, len(route)) if not _enters(route[n])), at + 1)
        if end > at + 1 and route[end].action == step.action:
            return without_refused_tries(joined(route[:at], route[at + 1 :]))
    return route


def joined(first: Route, second: Route) -> Route:
    """Less the last entries of the first that the second begins by correcting."""
    anew = (each.action for each in takewhile(_enters, second))
    corrected = {each.target for each in anew if each.kind in ENTRIES}
    begin = len(first) - len(list(takewhile(_enters, first[::-1])))
    right = (it for it in first[begin:] if it.writes or it.action.target not in corrected)
    return [*first[:begin], *right, *second]


def _enters(step: Outcome) -> bool:
    return step.action.kind in ENTERING


def judged_in_hindsight(route: Route, deeds: Sequence[int]) -> list[Judged]:
    """Each as if a sentence had asked for just that, so that its scenario asserts the same."""
    done = []
    for earlier, at in zip([-1, *deeds], deeds, strict=False):
        effect = Effect.of(route[: at + 1])
        if commits.is_refused(effect):
            continue
        changed = tuple(each for each in effect.fields if each.is_changed)
        typed = [it.now for it in changed if it.now.role == "textbox" and it.now.value]
        typed = [each for each in typed if each.input_type != "password"]
        if (is_new := makes_a_record(effect)) is None:
            is_new = bool(typed) and not is_filled_in(effect)
        deed = "act" if not changed else "create" if is_new else "change"
        deed = "delete" if deletes(route[earlier + 1 : at + 1]) else deed
        typed.sort(key=lambda each: kind_of(each) not in NAMING)
        values = tuple(Value(each.value, each.name) for each in typed if deed == "create")
        ruling = Ruling("deed", State.MET, "a person has done it", changed)
        by = f'by "{label_of(effect.control)}"' if effect.control else ""
        part = Part("", deed, object=by, values=values)
        done.append(Judged(part, effect, Judgement((ruling,)), Bearing.DEED))
    return done


def can_be_repeated(judged: Judged) -> bool:
    """Whether doing it again makes one more record, or sets the same values."""
    effect = judged.effect
    labels = (label_of(each.element) for each in saying_steps(effect) if each.element)
    acts = effect.selected or any(means(each, *ACTING) > LIKELY for each in labels)
    return judged.part.creates or (judged.part.deed == "change" and not acts)


def title_for(route: Route, deeds: Sequence[int]) -> str:
    if not deeds:
        last = route[-1].after
        return f"Open {short(next(iter(last.subject), place(last.url)), 2 * _LONGEST_NAME)}"
    effect = Effect.of(route[: deeds[-1] + 1])
    title = title_of(effect.steps)
    if commits.is_refused(effect):
        return f"{title}, which is refused"
    picked = (it.action.target.row for it in effect.steps[::-1] if it.action.target)
    name = next(filter(stems, picked), "")
    return f"{title}: {short(name, _LONGEST_NAME)}" if name else title
