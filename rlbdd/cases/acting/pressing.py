"""Orders that work a control: click, press, tick, submit, and those that are a control's label."""

import re
from dataclasses import dataclass

from rlbdd.browser.keys import KNOWN_KEYS, combination
from rlbdd.browser.page import Element
from rlbdd.cases.acting.entering import Entering
from rlbdd.cases.acting.operator import Operator, Stuck
from rlbdd.cases.acting.orders import NO, Instruction, labels, path_in
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import Match, Suits, tickable, typeable
from rlbdd.cases.identity import is_anothers
from rlbdd.cases.naming import has_words, is_for_searching
from rlbdd.cases.places import splits
from rlbdd.cases.quoting import as_written, seal, unsealed
from rlbdd.cases.regions import DIALOG, MENU, menus
from rlbdd.cases.terms import COUNT, count_of, label, terms

_MOST_CLICKS = 50


def _bears(verb: str) -> Suits:
    return lambda control: not control.takes_value and has_words(control, terms(verb))


@dataclass
class Pressing:
    operator: Operator
    entering: Entering

    def click(self, order: Instruction) -> None:
        operator = self.operator
        rest = without("^(?:on|in|into|at|inside)(?: on)?", order.rest)
        key = fits(r"(?:the )?(.+?)(?: key)?(?: on the keyboard)?(?: (?:in|on) (.+))?", rest)
        name = unsealed(key[1]) if key and order.kind == "press" else ""
        keys = combination(re.sub(r"(?i)^(\w+) arrow$|^arrow (\w+)$", r"Arrow\1\2", name))
        if (
            key
            and keys
            and (has("key", rest) or not (len(keys) == 1 or operator.look(seal(name)).controls))
        ):
            self._hit(keys, key[2])
        elif button := fits(r"(?:the )?browser(?:'s)? (?:(back)|reload|refresh).*", unsealed(rest)):
            operator.act("back" if button[1] else "reload", None)
        elif has("key", rest) or fits(r"(?:ctrl|alt|shift|cmd) ?\+.*", name):
            raise Stuck("undecided", f"that key cannot be pressed: the keys are {KNOWN_KEYS}")
        elif times := fits(rf"(.+) (?:twice|({COUNT}) times)", rest):
            for _ in range(min(count_of(times[2] or "2"), _MOST_CLICKS)):
                self._click(times[1])
        else:
            for each in path_in(rest):
                self._click(each)

    def _click(self, words: str) -> None:
        operator = self.operator
        if operator.look(words).controls or not self.entering.choose_if_listed(
            Instruction("click", "", words)
        ):
            operator.click(operator.find(words))

    def _hit(self, key: str, where: str | None) -> None:
        trail = self.operator.trail
        last = trail.route[-1]
        # Typing ends by leaving the field, where the tester's cursor would still be.
        used = last.element.ref if last.element and not last.reloaded else None
        typed = next((each for each in trail.view.page.fields if each.ref == used), None)
        self.operator.act("hit", self.operator.find(where, typeable) if where else typed, key)

    def tick(self, order: Instruction) -> None:
        operator, rest = self.operator, without("^(?:on|off)", order.rest)
        if not operator.look(rest, tickable).controls and (control := self.labelled(order).one):
            operator.click(control)  # "Enable payments"
        else:
            operator.act(
                "check" if order.kind == "check" else "uncheck", operator.find(rest, tickable)
            )

    def _suits(self, order: Instruction) -> Suits:
        """The controls that have the order's verb, less those of another record than it names."""
        thing = splits(pattern(" (?:to|as) ").split(order.rest)[0])[-1][0]

        def suits(control: Element) -> bool:
            view = self.operator.trail.view
            is_fit = _bears(order.verb)(control)
            return is_fit and not is_anothers(view.node_of(control), thing, view)

        return suits

    def labelled(self, order: Instruction, most: int | None = None) -> Match:
        """The control whose label is the order: "Add a contact", or "Delete" for "order 7"."""
        looks = (self.operator.look(each, self._suits(order)) for each in labels(order)[:most])
        return next((each for each in looks if each.controls), Match())

    def by_label(self, order: Instruction) -> None:
        match = self.labelled(order)
        if not match.controls and self._add_by_typing(order):
            return
        if not match.controls and order.kind:
            searches = (
                self.operator.search(each, self._suits(order)) for each in labels(order)[::-1]
            )
            match = next(filter(None, searches), match)
        if not match.controls:
            words = as_written(order.text)
            if other := self._of_another_record(order):
                why = f'{words}: that name is only in the row of "{other}". If it is meant, say so'
                raise Stuck("undecided", why)
            raise Stuck("undecided", f"{words} is not understood: say what to click or type")
        self.operator.click(self.operator.sole(match, order.text))

    def _of_another_record(self, order: Instruction) -> str:
        looks = (self.operator.look(each, _bears(order.verb)) for each in labels(order))
        return next((it.row[0] for each in looks for it in each.controls if it.row), "")

    def _add_by_typing(self, order: Instruction) -> bool:
        """For `Add a task "Call Ada"`, on a page that has one field to write in."""
        new = fits(
            r"(?:an? |the )?(?:new )?(?:\w+ )?(?:(?:called|named|titled) )?(QUOTE)", order.rest
        )
        page = self.operator.trail.view.page
        fields = [e for e in page.fields if e.role == "textbox" and not is_for_searching(e)]
        if not new or not fits("add|create", order.verb) or len(fields) != 1:
            return False
        if fields[0].input_type != "text" or page.shows(unsealed(new[1])):
            return False
        self.operator.act("fill", fields[0], unsealed(new[1]))
        self._hit("Enter", None)
        return True

    def sort(self, order: Instruction) -> None:
        """By a native list that offers it, a column's heading, or a menu's entry."""
        found = fits(r".*?\b(?:by|on) (.+?)(?:,? (?:in )?ascending.*)?", order.rest)
        if not found or has("descending", order.rest):
            self.by_label(order)
        elif not self.entering.choose_if_listed(Instruction("choose", "", found[1])):
            self.operator.click(self.operator.find(found[1], lambda each: not each.takes_value))

    def _in_dialog(self) -> list[Element]:
        view = self.operator.trail.view
        return [e.control for box in view.dialogs for e in box.all if e.control]

    def close(self, order: Instruction) -> None:
        operator, inside = self.operator, self._in_dialog()
        closers = operator.look("close or cancel", lambda each: each in inside).controls
        if not fits(f"(?:the |this )?(?:.* )?(?:{DIALOG}|{MENU})|it|", order.rest):
            self.by_label(order)
        elif not inside and not menus(operator.trail.view):
            raise Stuck("fail", "no dialog or menu is open")
        elif closers and not has(MENU, order.rest):
            operator.click(closers[0])
        else:
            operator.act("hit", None, "Escape")

    def agree(self, order: Instruction) -> None:
        operator = self.operator
        buttons = [each for each in self._in_dialog() if each.role == "button" and each.name]
        buttons = [each for each in buttons if not has(f"{NO}|close|×", each.name)]
        if not buttons and (tick := operator.look(order.rest, tickable).one):
            operator.act("check", tick)  # "Accept the terms"
        elif buttons and not self.labelled(order).controls:
            operator.click(operator.sole(Match(buttons), order.text))
        else:
            self.by_label(order)

    def submit(self, order: Instruction) -> None:
        operator = self.operator
        match = self.labelled(order)
        match = match if match.controls else operator.look(seal(order.verb))
        if not match.controls:
            last = operator.trail.entered[-1].element if operator.trail.entered else None
            buttons = [each for each in operator.trail.view.page.elements if each.role == "button"]
            buttons = [each for each in buttons if not last or each.form == last.form]
            if has("save", order.verb):
                match = Match([e for e in buttons if label(e.name) == "save changes"])
            else:
                match = Match([e for e in buttons if e.submits and not has(NO, e.name)])
        operator.click(operator.sole(match, order.text))
