"""What an action has to do with a part of the goal: its deed, a step toward that, or neither."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from rlbdd.browser.outcome import Outcome
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import is_a_records_name, twins_of
from rlbdd.goal.judging import commits
from rlbdd.goal.judging.deeds import FITTING, deed_scores, is_an_order
from rlbdd.goal.judging.judge import IsNeeded, judge
from rlbdd.goal.judging.odds import weighed
from rlbdd.goal.judging.rulings import Judgement, Ruling, State
from rlbdd.goal.meanings import DESTROYING, LIKELY, label_of, means
from rlbdd.goal.requirements import Part
from rlbdd.ground.values import Value

_GATHERING = ("creates", "gathers", "pays")


class Bearing(Enum):
    LOOK = "look"  # it stores nothing
    STEP = "step"  # toward the deed
    DEED = "deed"
    DOUBT = "doubt"  # it may be the deed
    STRAY = "stray"


class Judged(NamedTuple):
    part: Part
    effect: Effect
    judgement: Judgement
    bearing: Bearing

    @property
    def lifts_guards(self) -> bool:
        """A guess at what "Finish" means is not enough to destroy something."""
        part = self.part
        is_aimed = part.deed in ("delete", "unlink") or part.values or part.abouts
        return self.bearing is Bearing.DEED and bool(is_aimed)


@dataclass
class Pursuit:
    """One part, with what a walk has done toward it so far."""

    part: Part
    is_needed: IsNeeded
    places: Sequence[str]  # the label that is most about its kind of record
    made_by: Outcome | None = None  # the deed of the part before
    old_rows: frozenset[tuple[str, ...]] = frozenset()  # that were seen before that deed
    carried: dict[Value, Ruling] = field(default_factory=dict)  # by writes that were steps
    gathered_by: set[tuple[str, tuple[str, ...]]] = field(default_factory=set)  # name and row

    def may_store(self, effect: Effect) -> bool:
        """Also where its control seems only to look."""
        return not commits.only_looks(effect) or self._is_in_disguise(effect)

    def _is_in_disguise(self, effect: Effect) -> bool:
        """A deed's word may pass for a place's, and a list may store its choice as it closes."""
        part, control = self.part, effect.control
        if not (control and part.changes_data) or effect.enters:
            return False
        last = next((each.element for each in effect.way.steps[-1:]), None)
        is_a_choice = last and (last.floating or last.role == "option")
        if last and is_a_choice and any(each.is_loosely_in(last.name) for each in part.values):
            return True
        if effect.is_done and commits.is_told_done(effect):
            return True
        is_a_way = part.creates or control.takes_value or is_a_records_name(control)
        return not is_a_way and deed_scores(part, [label_of(control)])[0] > 0

    def judged(self, effect: Effect, is_vouched_for: bool = False) -> Judged:
        """The user's endpoint vouches for the deed and its kind, where nothing else tells."""
        part = self.part
        rulings = judge(part, effect, self.carried, self.is_needed, self.places).rulings
        judgement = Judgement((*rulings, *self._of_its_own(effect), *self._of_repeats(effect)))
        judgement = judgement if self.carried else weighed(part, effect, judgement, self.places)
        judgement = judgement.vouched_for() if is_vouched_for else judgement
        counts = is_vouched_for or not part.changes_data or self.may_store(effect)
        if judgement.is_met and counts:
            bearing = Bearing.DEED
        elif commits.only_looks(effect) and not is_vouched_for:
            bearing = Bearing.LOOK
        elif any(each.matter != "kind" for each in judgement.having(State.CONTRADICTED)):
            bearing = Bearing.STRAY
        elif self._is_a_step(effect, judgement):
            bearing = Bearing.STEP
        else:
            bearing = Bearing.DOUBT if judgement.is_only_unsure else Bearing.STRAY
        return Judged(part, effect, judgement, bearing)

    def _of_its_own(self, effect: Effect) -> list[Ruling]:
        """What the part before has made is in a row that is new. With no name, that must show."""
        name = self.part.record
        is_its_own = bool(name) or not self.part.follows
        for step in effect.steps[::-1] if self.part.follows else ():
            control = step.element
            if step is self.made_by:
                return []
            if control and (twins := twins_of(control, step.before)):
                if name and not name.is_in(control.with_row):
                    continue
                are_others_old = name or {each.row for each in twins} <= self.old_rows
                is_its_own = control.row not in self.old_rows and bool(are_others_old)
                break
        why = "it may not be the one that was just made"
        return [] if is_its_own else [Ruling("record", State.UNKNOWN, why)]

    def _of_repeats(self, effect: Effect) -> list[Ruling]:
        """A second "Add to basket" for the same thing would order two."""
        control = effect.control
        is_again = control and (control.name, control.row[:1]) in self.gathered_by
        why = "it has been added already"
        return (
            [Ruling("nothing else", State.CONTRADICTED, why)]
            if is_again and len(self.part.values) < 2
            else []
        )

    def _is_a_step(self, effect: Effect, judgement: Judgement) -> bool:
        part, control = self.part, effect.control
        label = label_of(control) if control else ""
        met = {each for each in part.values if judgement.of(each) is State.MET}
        serves, is_its_place = met - set(self.carried), judgement.of("kind") is State.MET
        is_its_record = all(each in met for each in part.values if each.identifies)
        if effect.enters:  # a field that saves itself
            own = (each for ruling in judgement.rulings for each in ruling.fields)
            return is_its_record and is_its_place and any(each.was == control for each in own)
        if means(label, *DESTROYING) > LIKELY:
            return False
        way = part.fits("way", [label])[0]
        if means(label, "continues") > LIKELY:
            is_a_flow = part.creates or is_an_order(part) or (is_its_record and way > 0)
            return is_a_flow and bool(serves or is_its_place or self.carried)
        if means(label, "gathers") > LIKELY:
            return is_an_order(part) and bool(serves or not part.values)
        if not (is_its_record and is_its_place):
            return False
        if self.carried:
            return way > 0 and judgement.of("deed") is not State.MET
        if means(label, "saves") > LIKELY and part.deed == "act":
            return len(met) == len(part.values)
        makes_a_draft = part.creates and not any(each.is_changed for each in effect.fields)
        makes_a_draft &= not (control and twins_of(control, effect.page))  # that is for a record
        gathers = is_an_order(part) and bool(serves or not part.values)
        is_on_the_way = way > FITTING or (gathers and means(label, "gathers", "pays") > LIKELY)
        return means(label, *_GATHERING) > LIKELY and is_on_the_way and (gathers or makes_a_draft)

    def carry(self, judged: Judged) -> None:
        """Having saved Acme does not make it Acme that is archived next, but a basket keeps it."""
        control = judged.effect.control
        if judged.bearing is Bearing.DOUBT and not any(
            it.is_changed for it in judged.effect.fields
        ):
            self.carried.clear()  # it may have undone what was gathered
            return
        keeps = judged.judgement.is_met or (
            control and means(label_of(control), *_GATHERING) > LIKELY
        )
        if (
            control
            and means(label_of(control), "gathers", "creates") > LIKELY
            and is_an_order(judged.part)
        ):
            self.gathered_by.add((control.name, control.row[:1]))
        for ruling in judged.judgement.having(State.MET):
            is_new = not judged.effect.enters or any(each.is_changed for each in ruling.fields)
            if (
                isinstance(value := ruling.matter, Value)
                and is_new
                and (keeps or not value.identifies)
            ):
                self.carried[value] = ruling
