"""The tester that needs no language model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from rlbdd.bdd.checks import NEED_LAYOUT, fault_of_layout, fault_of_page
from rlbdd.bdd.layout import TextLayout, layout_of
from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.session import Session
from rlbdd.browser.urls import origin
from rlbdd.cases.acting.actor import Actor
from rlbdd.cases.acting.halting import halt_at_a_turn
from rlbdd.cases.acting.operator import Operator, Stuck
from rlbdd.cases.acting.orders import Instruction, orders_in, spread
from rlbdd.cases.case import Case, CaseStep, Finding, together
from rlbdd.cases.grammar import has, is_claim
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.judging.judge import judge
from rlbdd.cases.judging.readings import readings
from rlbdd.cases.judging.refusals import owns_up
from rlbdd.cases.judging.scene import Scene, cite, cite_all
from rlbdd.cases.quoting import sealed
from rlbdd.cases.start import Start
from rlbdd.cases.trail import CaseHistory
from rlbdd.core.privacy import HIDDEN
from rlbdd.defects.oracles.controls import DeadControls

_REMEMBERING = "note|remember|read"
_LOOKING = "observe|look at|inspect|review|examine|locate|check"
_STAYING = "still|remains?|stays?|unchanged|same|nothing|disabled|not|no"

MakeTester = Callable[[Case, Session, CaseGuards, Start], "RuleTester"]


class RuleTester:
    def __init__(self, case: Case, session: Session, guards: CaseGuards, start: Start) -> None:
        self.trail = CaseHistory(session)
        self._actor = Actor(Operator(self.trail, guards), start, Path(case.file).parent)
        self._ahead = [
            [each for order in orders_in(step.action) for each in spread(order, step.data)]
            for step in case.steps
        ]
        self._verified: list[Finding] = []  # what the step's action itself says to verify

    def carry_out(self, step: CaseStep) -> Finding:
        trail, orders = self.trail, self._ahead.pop(0)
        trail.begin_turn()
        self._verified = []
        try:
            self._do(orders, step)
        except Stuck as stuck:
            return replace(stuck.finding, gherkin=tuple(trail.gherkin))
        return Finding("pass", "", tuple(trail.gherkin))

    def _do(self, orders: Sequence[Instruction], step: CaseStep) -> None:
        halt_at_a_turn(orders, self.trail.view.page)
        following = [*orders[1:], *(each for later in self._ahead for each in later), None]
        for at, order in enumerate(orders):
            if self._actor.only_looks(order):
                self._verify(order, step)
            else:
                acting = (e for e in following[at:] if not e or e.kind != "verify")
                self._actor.obey(order, step, next(acting))

    def _verify(self, order: Instruction, step: CaseStep) -> None:
        trail = self.trail
        if not is_claim(order.rest):
            if has(_REMEMBERING, order.verb):  # every page is kept, so there is nothing to do
                found = readings(order.rest, trail.view, trail.focus)
                if found:
                    told = f"{cite(found[0].caption)} is {cite_all(each.text for each in found)}"
                    self._verified.append(Finding("pass", told))
                return
            if step.expectation and (has(_LOOKING, order.verb) or not order.rest):
                return  # the expectation says what to look for
        finding = self._judged(order.rest)
        trail.gherkin += finding.gherkin
        self._verified.append(replace(finding, gherkin=()))

    def judge(self, step: CaseStep) -> Finding | None:
        findings = [*self._verified]
        if step.expectation:
            findings.append(self._judged(sealed(step.expectation)))
        elif not findings and not self._goes_on_to_look():
            findings += self._unexpected_refusal()
        return self._with_symptoms(
            together(findings) if findings else None, sealed(step.expectation)
        )

    def _goes_on_to_look(self) -> bool:
        return bool(self._ahead) and all(each.kind == "verify" for each in self._ahead[0][:1])

    def _unexpected_refusal(self) -> list[Finding]:
        """A step that expects nothing may meet an error, but not one that the page keeps quiet."""
        if not self._ahead:
            self.trail.wait_out_its_work()
        scene = Scene(self.trail, self.trail.view)
        is_hushed = scene.has_acted and scene.refusals and not owns_up(scene)
        return [Finding("fail", scene.refusals[0].in_words)] if is_hushed else []

    def _judged(self, text: str) -> Finding:
        trail = self.trail
        # While the page is loading, nothing is proved by being absent.
        known = {each.ref for each in trail.turn.views[0].page.clues.spinners}
        trail.until(lambda: {e.ref for e in trail.view.page.clues.spinners} <= known, bool)

        def is_settled(finding: Finding) -> bool:
            is_busy = trail.view.page.loading or trail.view.page.clues.pending
            is_moot = finding.verdict == "undecided" and not is_busy
            return finding.verdict == "pass" or finding.is_final or is_moot

        def ask() -> Finding:
            return judge(trail.as_shown(text), Scene(trail, trail.view))

        finding = trail.until(ask, is_settled)
        if finding.verdict != "pass":
            return finding
        finding = self._stated(finding)
        # What was seen may go again. But an absence must last, and a late write must be taken.
        has_changed = trail.wait_out_its_work(for_answers=not finding.is_final)
        if has_changed and (not finding.is_final or Scene(trail, trail.view).refusals):
            finding = trail.until(ask, is_settled)
            finding = self._stated(finding) if finding.verdict == "pass" else finding
        if finding.verdict == "pass" and not finding.is_final and (path := trail.awaited):
            return Finding("undecided", f"{finding.evidence}, but {path} has not answered yet")
        return finding

    def _stated(self, finding: Finding) -> Finding:
        """With the checks that hold as replay reads them, and the run's digits as `{unique}`."""
        session = self.trail.session
        checks = [each for each in dict.fromkeys(finding.gherkin) if isinstance(each, Check)]
        layout = layout_of(session) if any(each.kind in NEED_LAYOUT for each in checks) else None

        def fault(check: Check) -> str:
            if layout and check.kind in NEED_LAYOUT:
                return fault_of_layout(check, layout, None, session.page)
            return fault_of_page(check, session.page)

        def general(text: str) -> str:
            return text.replace(session.expand(UNIQUE), UNIQUE)

        kept = []
        for check in checks:
            if layout and (why := fault(check)) and _is_disputed(check, layout):
                return Finding("undecided", f"{finding.evidence}, but replay would say: {why}")
            text = Check("text", check.cells[-1] if check.cells else check.text)
            ways = [check, text] if check.kind in ("row", "beside") else [check]
            kept += [each for each in ways if not fault(each)][:1]
        kept = [e for e in kept if HIDDEN not in " ".join([e.text, *e.cells])]
        kept = [replace(e, text=general(e.text), cells=tuple(map(general, e.cells))) for e in kept]
        return replace(finding, gherkin=tuple(kept))

    def _with_symptoms(self, finding: Finding | None, expected: str) -> Finding | None:
        """A server error or a dead control bears on the step, whatever it expects."""
        trail, turn = self.trail, self.trail.turns[-1]
        told = [finding.evidence] if finding else []
        verdict = finding.verdict if finding else "pass"
        for request in turn.happenings.requests:
            is_ours = request.writes or origin(request.url) == origin(trail.view.page.url)
            is_telling = request.writes or request.kind == "document" or verdict != "pass"
            is_expected = verdict == "pass" and has("5\\d\\d|server error", expected)
            if request.status >= 500 and is_ours and is_telling and not is_expected:
                said = [request.in_words] * all(request.in_words not in each for each in told)
                return Finding("fail", "; ".join([*said, *told]))
        is_idle = turn.outcomes and Scene(trail, trail.view).is_unchanged
        is_field = (used := trail.route[-1].element) and used.takes_value
        dead = (
            [e.message for e in DeadControls().watch(trail.route)]
            if is_idle and not is_field
            else []
        )
        thrown = [f"the page threw {cite(each.message)}" for each in turn.happenings.exceptions[:1]]
        if verdict != "pass" and finding:
            is_proved = is_idle and (dead or thrown) and not has(_STAYING, expected)
            return Finding("fail" if is_proved else verdict, "; ".join([*told, *dead, *thrown]))
        if dead and not has(_STAYING, expected):
            return Finding(
                "undecided",
                "; ".join([*(f"{each}, but that was so before the step" for each in told), *dead]),
            )
        return finding


def _is_disputed(check: Check, layout: TextLayout) -> bool:
    """Whether replay finds the caption or the record of a check that it fails."""
    if check.kind == "beside":
        return bool(layout.values_beside(check.caption))
    return check.kind == "row" and len(check.cells) > 1 and bool(layout.rows_with(check.cells[:1]))
