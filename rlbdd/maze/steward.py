"""Looks before each write, and notes each one that is made.

A site that cannot be reset keeps all that the run has not made and that its sentence does not name.
"""

from dataclasses import dataclass

from rlbdd.browser.actions import Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page, Request
from rlbdd.browser.permits import Permit
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import twins_of
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging import commits
from rlbdd.goal.judging.bearings import Bearing, Judged
from rlbdd.goal.judging.deeds import is_an_order
from rlbdd.goal.judging.judge import IsNeeded
from rlbdd.goal.meanings import ACTING, CHANGING, LIKELY, SURE, label_of, means
from rlbdd.goal.ownership import Ownership
from rlbdd.goal.placement import Placement
from rlbdd.goal.requirements import Goal, Part
from rlbdd.goal.task import Endpoint
from rlbdd.ground.field_kinds import kind_of
from rlbdd.maze.change_list import ChangeList

MOST_DEEDS = 3  # shrinking and verifying included
_SHORTEST_TEXT = 3


def is_repeatable(part: Part) -> bool:
    """Whether doing it again makes one more record, or sets the same values."""
    if part.follows:  # each time, it is done to a record of its own
        return True
    if part.deed != "act":
        return part.deed not in ("delete", "link", "unlink")
    is_of_a_record = part.abouts or any(each.identifies for each in part.values)
    return is_an_order(part) or (
        not is_of_a_record and any(it.tag == "value" for it in part.values)
    )


def _sending(judged: Judged) -> str:
    """Counted too, since a deed may be stored though its page fails, or seems to ask for more."""
    control = judged.effect.control
    return f"{judged.part.in_words} by {control.name if control else ''}"


@dataclass
class Steward:
    goal: Goal
    endpoint: Endpoint
    guards: Guards
    changes: ChangeList
    is_free: bool  # the site may be changed at will
    is_needed: IsNeeded
    has_a_witness: bool = False  # an endpoint or a command will tell whether a doubt was the deed
    holds: bool = False  # the deed itself is dropped, so that the way to it can be shortened first
    has_held: bool = False

    def __post_init__(self) -> None:
        self._placement = Placement(self.goal)
        self._ownership = Ownership(self.changes.owned)
        self._evidence: Evidence | None = None
        self._unlisted: Effect | None = None
        self._deed_at_hand: list[str] = []

    def deeds_left(self, part: Part) -> int:
        most = MOST_DEEDS if is_repeatable(part) else 1
        return most - self.changes.deeds[part.in_words]

    def arrive(self) -> Permit:
        self._evidence = None
        self._ownership.has_gathered = False
        return Permit() if self.is_free else Permit("questions")

    def _following(self, page: Page) -> Evidence:
        if not self._evidence:
            self._evidence = Evidence(
                self.goal, self.endpoint, self._placement, page, self.is_needed
            )
        return self._evidence

    def bars(self, judged: Judged) -> bool:
        """Whether the control is not even to be pressed. A doubt is, so that it can be reported."""
        control = judged.effect.control
        if not (control and self._withholds(judged)) or judged.bearing is Bearing.DOUBT:
            return False
        is_barred = control.submits or means(label_of(control), *CHANGING) > LIKELY
        if is_barred and not (control.href and means(label_of(control), *ACTING) < SURE):
            if not self.goal.sentence:
                self.changes.leave_untried(judged.effect)
            return True
        return False

    def _withholds(self, judged: Judged) -> bool:
        """Whether what the action would store is not to reach the site."""
        control = judged.effect.control
        if (
            self.is_free
            or judged.bearing is Bearing.LOOK
            or (control and self.guards.names(control))
        ):
            return False
        if not self.goal.sentence:
            return not self._ownership.allows(judged.effect)
        if judged.bearing is Bearing.STEP:
            return False
        may_be_it = judged.bearing is Bearing.DEED or self._is_worth_a_try(judged)
        is_spent = self.changes.deeds[_sending(judged)] >= MOST_DEEDS
        return is_spent or not (may_be_it and self.deeds_left(judged.part) > 0)

    def _is_worth_a_try(self, judged: Judged) -> bool:
        """Its record must be sure, since a witness can only speak afterwards."""
        control = judged.effect.control
        doubts = {each.matter for each in judged.judgement.faults}
        is_anyones = control and twins_of(control, judged.effect.page) and not judged.part.values
        is_safe = doubts <= {"deed", "kind"} and not is_anyones
        return self.has_a_witness and judged.bearing is Bearing.DOUBT and is_safe

    def permit(self, action: Action, control: Element | None, page: Page) -> Permit:
        self.has_held, self._deed_at_hand = False, []
        if self.is_free and not self.goal.sentence:
            return Permit()
        evidence = self._following(page)
        judged = evidence.foresee(action, control, page)
        if self._withholds(judged):
            is_a_deed = control and control.href and means(label_of(control), *ACTING) > SURE
            return Permit("none", address=control.href if control and is_a_deed else "")
        if judged.bearing is Bearing.LOOK and not self.is_free:
            typed = [it.now for it in judged.effect.fields if it.is_changed and it.was.value]
            texts = (it.value for it in typed if not it.picks and kind_of(it) != "search")
            return Permit("questions", tuple(it for it in texts if len(it) >= _SHORTEST_TEXT))
        is_the_deed = judged.bearing in (Bearing.DEED, Bearing.DOUBT) and bool(self.goal.sentence)
        if is_the_deed and self.holds and len(self.goal.parts) == 1:
            self.has_held = True
            return Permit("none")
        self._deed_at_hand = [_sending(judged)] * is_the_deed
        return Permit("asked" if judged.lifts_guards else "guarded")

    def note(self, outcome: Outcome) -> None:
        evidence = self._following(outcome.before)
        effect, part = evidence.effect_of(outcome), evidence.part
        self._list(effect)
        if self.is_free and not self.goal.sentence:
            evidence.pass_by(outcome)
            return
        earlier = evidence.last
        evidence.update(outcome)
        last = evidence.last if evidence.last is not earlier else None
        if effect.dropped and not effect.writes:  # though the page may show it as done
            return
        may_be_it = last and last.judgement.is_only_unsure and commits.commits(effect)
        may_be_it = may_be_it and last and (last.judgement.is_met or last.bearing is Bearing.DOUBT)
        if may_be_it and part.changes_data and not commits.is_unfinished(effect, part.creates):
            self.changes.deeds[part.in_words] += 1

    def note_dismissal(self, control: Element, overlay: str, write: Request) -> None:
        sent = f"{write.method} {write.operation}"
        self.changes.made[f'"{control.label}" to dismiss "{overlay}" ({sent})'] += 1

    def amend(self, outcome: Outcome) -> None:
        if self._unlisted:
            self._list(Effect(self._unlisted.way, outcome))

    def _list(self, effect: Effect) -> None:
        outcome, self._unlisted = effect.outcome, effect
        if effect.dropped and outcome.was_withheld and not self.goal.sentence:
            self.changes.leave_untried(effect)
        has_failed = (
            any(not 0 < each.status < 500 for each in outcome.refusals) and not effect.dropped
        )
        if self.is_free and not self.goal.sentence:
            was_taken = bool(effect.writes) and not outcome.refusals
        else:
            is_certain = any(each.method != "POST" for each in effect.writes)
            was_taken = commits.commits(effect) and (is_certain or not commits.only_looks(effect))
            was_taken &= bool(effect.writes) or not (outcome.error or effect.dropped)
            was_taken &= not (commits.is_refused(effect) or outcome.happenings.downloads)
        if was_taken or has_failed:
            self.changes.add(effect, was_taken)
            self.changes.deeds.update(self._deed_at_hand)
            self._unlisted = None
        if was_taken and not (self.is_free or self.goal.sentence):
            self._ownership.note(effect)
