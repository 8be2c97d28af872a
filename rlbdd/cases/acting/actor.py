"""Hands each kind of order to what carries it out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rlbdd.browser.outcome import Outcome
from rlbdd.cases.acting.entering import Entering
from rlbdd.cases.acting.going import Going
from rlbdd.cases.acting.operator import Operator
from rlbdd.cases.acting.orders import NO, YES, Instruction
from rlbdd.cases.acting.pressing import Pressing
from rlbdd.cases.case import CaseStep
from rlbdd.cases.grammar import fits, has, pattern, without
from rlbdd.cases.grounding import tickable
from rlbdd.cases.quoting import quotes_in, sealed, unsealed
from rlbdd.cases.regions import MENU
from rlbdd.cases.start import Start
from rlbdd.cases.terms import terms

_POINTING = ("choose", "click", "press")


def _picks_from_list(order: Instruction, following: Instruction | None) -> bool:
    """Whether the next order picks what this one makes a field suggest."""
    if not following or following.kind not in _POINTING:
        return False
    shared = terms(following.rest) & terms(order.rest) - terms("in from field")
    return bool(
        set(quotes_in(following.rest)) & set(quotes_in(order.rest))
        or has(f"{MENU}|option|enter|list", following.rest)
        or (following.kind == "choose" and shared)
    )


@dataclass
class Actor:
    operator: Operator
    start: Start
    folder: Path  # of the case's file
    _answered: Outcome | None = None  # the last that raised a dialog of the browser's own

    def only_looks(self, order: Instruction) -> bool:
        """As "Check the totals" does, where no checkbox has that name."""
        is_described = fits("the (?-i:[a-z ]+)", order.rest) and not has(
            "\\w*box|option", order.rest
        )
        is_check = order.verb.lower() == "check" and is_described
        return order.kind == "verify" or bool(
            is_check and not self.operator.look(order.rest, tickable).controls
        )

    def obey(self, order: Instruction, step: CaseStep, following: Instruction | None) -> None:
        operator = self.operator
        operator.said = order.rest
        operator.cited = (
            *quotes_in(order.rest),
            *pattern(r"(?-i:\b[A-Z\d][\w-]+)").findall(order.rest),
        )
        declining = following and has(f"{NO}|^(?:do not|don't|never)", unsealed(following.text))
        operator.guards.declines_questions = bool(declining)
        if self._answers_the_browser(order):
            return
        sees_list = has(rf"{MENU}|list|options|suggest\w*", sealed(step.expectation))
        awaits_list = bool(sees_list and order.kind != "set") or _picks_from_list(order, following)
        submits = (
            following
            and following.kind in _POINTING
            and has("enter|search|go|submit", unsealed(following.rest))
        )
        entering = Entering(operator, step.data, self.folder, self.start.user, awaits_list)
        pressing = Pressing(operator, entering)
        going = Going(operator, self.start, step.data, bool(step.expectation))
        target = without("^(?:over|on|to|onto)", order.rest)
        ways: dict[str, Callable[[Instruction], None]] = {
            "fill": lambda _: self._fill(order, pressing),
            "set": lambda _: self._fill(order, pressing),
            "leave": lambda _: self._leave(order, pressing),
            "adjust": entering.adjust,
            "append": entering.append,
            "clear": entering.clear,
            "choose": entering.choose,
            "search": lambda _: entering.search(order, bool(submits)),
            "attach": entering.attach,
            "click": pressing.click,
            "press": pressing.click,
            "check": pressing.tick,
            "uncheck": pressing.tick,
            "sort": pressing.sort,
            "close": pressing.close,
            "agree": pressing.agree,
            "submit": pressing.submit,
            "hover": lambda _: operator.act("hover", operator.find(target)),
            "double-click": lambda _: operator.act("double-click", operator.find(target)),
            "go": going.go,
            "back": going.back,
            "reload": lambda _: operator.act("reload", None),
            "scroll": going.scroll,
            "wait": going.wait,
            "sign_in": pressing.submit if self._has_typed_password() else going.sign_in,
            "sign_out": lambda _: operator.click(operator.find("logout")),
        }
        ways.get(order.kind, pressing.by_label)(order)

    def _has_typed_password(self) -> bool:
        return any(
            e.input_type == "password" and e.value for e in self.operator.trail.view.page.fields
        )

    def _answers_the_browser(self, order: Instruction) -> bool:
        """The browser's own dialog was answered as it opened."""
        trail = self.operator.trail
        last = trail.route[-1]
        is_open = last.happenings.dialogs and not trail.view.dialogs and last is not self._answered
        if is_open and has(f"{YES}|{NO}|close", unsealed(order.text)):
            self._answered = last
            return True
        return False

    def _fill(self, order: Instruction, pressing: Pressing) -> None:
        """Some are clicks: "Edit the profile", and "Enter Payment"."""
        is_label = (
            not has("to|with|as|in|into", order.rest)
            if order.kind == "set"
            else not quotes_in(order.rest)
        )
        most = None if order.kind == "set" else 1
        if is_label and (control := pressing.labelled(order, most).one):
            self.operator.click(control)
        else:
            pressing.entering.fill(order)

    def _leave(self, order: Instruction, pressing: Pressing) -> None:
        if blank := fits("(.+?) (?:empty|blank)", order.rest):
            pressing.entering.clear(Instruction("clear", "clear", blank[1]))
        elif state := fits("(.+?) (un)?(?:checked|ticked)", order.rest):
            pressing.tick(Instruction("uncheck" if state[2] else "check", "", state[1]))
        elif not has("as (?:it is|they are|is)|unchanged|defaults?", order.rest):
            pressing.by_label(order)
