"""With no sentence to name a record: whether a write makes a new one, or alters one of our own."""

from itertools import islice

from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import twins_of
from rlbdd.goal.judging.kinds import is_filled_in, makes_a_record, opener_of
from rlbdd.goal.judging.records import of_record
from rlbdd.goal.judging.rulings import State
from rlbdd.goal.meanings import DESTROYING, LIKELY, label_of, means
from rlbdd.goal.requirements import Part
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.values import Value
from rlbdd.language.words import stems

_NAMING = ("name", "title", "company", "username", "email", "prose", "")
_SHORTEST_NAME = 6
_NAMES_ASKED = 40  # the latest


class Ownership:
    def __init__(self, names: list[str]) -> None:
        self._names = names
        self.has_gathered = False

    def allows(self, effect: Effect) -> bool:
        return self._makes_one(effect) or self._is_our_own(effect)

    def note(self, effect: Effect) -> None:
        """Of a write that the site took. A text that it showed before may be another record's."""
        if not self._makes_one(effect):
            return
        self.has_gathered |= not any(each.is_changed for each in effect.fields)
        typed = (it.now for it in effect.fields if it.is_changed and it.now.role == "textbox")
        for field in islice((each for each in typed if kind_of(each) in _NAMING), 1):
            text = field.value
            is_new = not any(
                each.before.shows(text)
                for each in effect.steps[:-1]
                if not each.before.dialog and all(it.value != text for it in each.before.fields)
            )
            if is_new and len(text) >= _SHORTEST_NAME and stems(text) and text not in self._names:
                self._names.append(text)

    def _makes_one(self, effect: Effect) -> bool:
        control = effect.control
        if not control or effect.enters or effect.selected:
            return False
        label = label_of(control)
        if means(label, "acts", *DESTROYING) > LIKELY:
            return False
        own = [each for each in effect.fields if each.now.form == control.form or each.is_changed]
        if not any(each.now.takes_value for each in own):  # "Add to basket", and what follows that
            goes_on = self.has_gathered and means(label, "continues", "pays") > LIKELY
            goes_on = goes_on and not twins_of(control, effect.page)
            return goes_on or means(label, "gathers") > LIKELY
        if (is_new := makes_a_record(effect)) is not None:
            # "Add a line" within a record's form does not make that form a new record's.
            led_here = [it.element for it in effect.steps if it.moved or control.ref in it.appeared]
            opener = it if (it := opener_of(effect)) in led_here else None
            says_so = any(
                each and means(label_of(each), "creates") > LIKELY for each in (opener, control)
            )
            return is_new and (says_so or not is_filled_in(effect))
        # A record that is there has its required fields filled.
        is_blank = any(it.was.required and not it.was.value and it.was.takes_value for it in own)
        sends = means(label, "sends", "continues", "pays") > LIKELY
        sends = sends and not any(it.was.value for it in own if it.was.role == "textbox")
        return (is_blank or sends) and not is_filled_in(effect)

    def _is_our_own(self, effect: Effect) -> bool:
        if len(effect.selected) > 1:
            return False
        for name in self._names[-_NAMES_ASKED:]:
            value = Value(name, tag="name", is_quoted=True)
            if of_record(value, Part("", "change", values=(value,)), effect).state is State.MET:
                return True
        return False
