"""Written cases with a model's help: a method does the steps, or a model judges, or both."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rlbdd.bdd.formulas import PageValues
from rlbdd.browser.actions import Kind
from rlbdd.browser.session import Session
from rlbdd.cases.acting.operator import Operator, Stuck
from rlbdd.cases.acting.orders import NO, Instruction
from rlbdd.cases.case import Case, CaseStep, Finding
from rlbdd.cases.grammar import has
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.quoting import as_written, quotes_in, sealed, unsealed
from rlbdd.cases.start import Start
from rlbdd.cases.tester import RuleTester
from rlbdd.core.errors import ModelDown
from rlbdd.core.privacy import NAMES_A_SECRET
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import mentions, stems
from rlbdd.llm import judging
from rlbdd.llm.errors import NoAnswer
from rlbdd.llm.model import Model
from rlbdd.llm.pinata import PinATA
from rlbdd.llm.privacy import is_secret_field
from rlbdd.llm.step_guards import StepGuards
from rlbdd.llm.workspace import WAIT, Assignment, Conclusion, Method, ModelMove, Option, Workspace

_MOST_OPTIONS = 128
_MOST_MOVES = 12
# These need a password, a file or an address, which no reply may supply.
_BY_RULES = ("sign_in", "attach", "reload")
_ADDRESS = r"(?:^|[\s\"'])(?:https?://|/)\w"


class CaseWorkspace(Workspace):
    guards: StepGuards
    words: frozenset[str] = frozenset()  # of the step

    def options(self) -> list[Option]:
        page, options = self.session.page, []
        for each in page.elements:
            if each.disabled or not self.guards.allows(each, page, lambda: True):
                continue
            if not each.takes_value:
                options += [Option("click", each)] * (each.role != "hoverable")
                options += [Option("hover", each)] * each.hovers
                options += [Option("double-click", each)] * each.doubles
            elif each.editable and each.role != "file" and not is_secret_field(each):
                options.append(Option("select" if each.role == "select" else "type", each))
                options += [Option("click", each)] * (each.role == "combobox")
                options += [Option("key", each, "Enter")] * bool(each.value and not each.picks)
        if len(options) > _MOST_OPTIONS:
            options.sort(key=lambda it: -len(stems(it.words) & self.words))
        options[_MOST_OPTIONS:] = [Option("key", text="Escape"), Option("back")]
        ways = (("down", page.more_below), ("up", page.more_above))
        return options + [Option("scroll", text=way) for way, is_open in ways if is_open]


class ModelTester(RuleTester):
    def __init__(
        self,
        case: Case,
        session: Session,
        guards: CaseGuards,
        start: Start,
        *,
        model: Model,
        method: Method | None,
        judges: bool,
    ) -> None:
        super().__init__(case, session, guards, start)
        self._method, self._judges, self._start = method, judges, start
        self._workspace, self._operator = (
            CaseWorkspace(model, session),
            Operator(self.trail, guards),
        )
        self._pages: list[judging.StepPage] = []
        self._last_action = ""
        model.works_in(session)

    def _do(self, orders: Sequence[Instruction], step: CaseStep) -> None:
        trail = self.trail
        action = f"{step.action} (test data: {step.data})" if step.data else step.action
        is_secret = self._is_about_a_secret(action) or any(e.kind == "sign_in" for e in orders)
        told = "a step with a password" if is_secret else action
        self._pages.append(judging.StepPage(self._sheet(), told or "nothing"))
        only_looks = all(map(self._actor.only_looks, orders))
        by_rules = is_secret or only_looks or any(each.kind in _BY_RULES for each in orders)
        by_rules |= bool(has(_ADDRESS, action) or trail.route[-1].happenings.dialogs)
        if self._method and not by_rules:
            self._do_by(self._method, orders, step, action)
        else:
            super()._do(orders, step)
            self._workspace.history += [f"{told} -> done"] * (not only_looks)
        self._last_action = action
        typed = (
            it.action.text for it in trail.entered if it.element and is_secret_field(it.element)
        )
        self._workspace.model.secrets.add(map(trail.session.expand, typed))

    def _do_by(
        self, method: Method, orders: Sequence[Instruction], step: CaseStep, action: str
    ) -> None:
        """In their order: what is to be verified first must not see the action."""
        runs = [(looks, list(run)) for looks, run in groupby(orders, self._actor.only_looks)]
        for looks, run in runs:
            if looks:
                for order in run:
                    self._verify(order, step)
            else:
                text = action if len(runs) == 1 else "; ".join(as_written(e.text) for e in run)
                expected = step.expectation if run is runs[-1][1] else ""
                self._pursue(method, Assignment(text, expected, is_one_step=True))

    def _is_about_a_secret(self, action: str) -> bool:
        fields = filter(is_secret_field, self.trail.session.page.fields)
        return bool(NAMES_A_SECRET.search(action)) or any(mentions(action, e.name) for e in fields)

    def _sheet(self) -> PageValues:
        return PageValues.of(self.trail.session, self._start.prefix)

    def _pursue(self, method: Method, objective: Assignment) -> None:
        workspace, browser = self._workspace, self.trail.session.browser
        # A dialog that asks "Delete it?" belongs to the step before.
        said = f"{objective.text} {self._last_action * bool(self.trail.view.dialogs)}"
        following = next(iter(next(iter(self._ahead), ())), None)
        declines = bool(following and has(NO, unsealed(following.text)))
        workspace.guards = StepGuards(self.trail.session.page.url, said, declines)
        workspace.words = stems(objective.text)
        self._operator.cited = tuple(quotes_in(sealed(objective.text)))
        usual, browser.guards = browser.guards, workspace.guards
        done_before = len(self.trail.gherkin)
        try:
            ending = self._moves(method, objective)
        except (NoAnswer, ModelDown) as error:
            ending = Conclusion(False, str(error))
        finally:
            browser.guards = usual
        if not ending.is_done:
            raise Stuck("undecided", f"the model did not do it: {ending.why}")
        if len(self.trail.gherkin) == done_before:
            raise Stuck("undecided", "the model took it for done, but did nothing")

    def _moves(self, method: Method, objective: Assignment) -> Conclusion:
        pursuit, trail = method.pursue(self._workspace, objective), self.trail
        try:
            for _ in range(_MOST_MOVES):
                move, before = next(pursuit), len(trail.route)
                self._make(move)
                # The scenario would do it again, with no guard in its way.
                if any(map(self._workspace.guards.have_stopped, trail.route[before:])):
                    return Conclusion(False, f"the guards stopped it at: {move.option.words}")
                self._workspace.record(move, trail.route[-1] if len(trail.route) > before else None)
            next(pursuit)  # the last move may have finished it
        except StopIteration as end:
            ending: Conclusion = end.value
            return ending
        return Conclusion(False, f"it had not finished after {_MOST_MOVES} actions")

    def _make(self, move: ModelMove) -> None:
        option, control = move.option, move.option.element
        kinds: dict[str, Kind] = {
            "type": "choose" if control and control.readonly else "fill",
            "select": "choose",
            "key": "hit",
            **{each: each for each in ("hover", "double-click", "scroll", "back")},
        }
        try:
            if option is WAIT:
                self._workspace.wait()
                self.trail.look_again()
            elif control and option.kind == "click":
                self._operator.click(control)
            else:
                picks = bool(control and control.picks and kind_of(control) != "search")
                self._operator.act(kinds[option.kind], control, move.text or option.text, picks)
        except Stuck:
            pass  # the history tells the model, which may try another way

    def _judged(self, text: str) -> Finding:
        ruled, expected = super()._judged(text), as_written(text)
        try:
            if isinstance(self._method, PinATA):
                opinion = self._method.judge(self._workspace, expected)
                if opinion.verdict != "undecided" and not (self._judges and _is_open(ruled)):
                    return _reconciled(ruled, Finding(opinion.verdict, opinion.evidence))
            if not (self._judges and _is_open(ruled)):
                return ruled
            now = judging.StepPage(self._sheet(), "")
            return judging.judge(self._workspace.model, expected, [*self._pages, now])
        except (NoAnswer, ModelDown) as error:
            return replace(ruled, evidence=f"{ruled.evidence}; the model did not help: {error}")


def _is_open(finding: Finding) -> bool:
    return finding.verdict == "undecided"


def _reconciled(ruled: Finding, opinion: Finding) -> Finding:
    """An opinion decides what the rules leave open, and never overturns what they prove."""
    said = f"the assertor's opinion is {opinion.verdict}: {opinion.evidence}"
    if _is_open(ruled):
        return Finding(opinion.verdict, said)
    is_disputed = ruled.verdict == "pass" and opinion.verdict == "fail"
    verdict = "undecided" if is_disputed else ruled.verdict
    return replace(ruled, verdict=verdict, evidence=f"{ruled.evidence}; {said}")
