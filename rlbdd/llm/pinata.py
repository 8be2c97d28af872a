"""PinATA-style: an orchestrator plans each test step, an actor does it, an assertor judges it."""

from itertools import count
from typing import Literal

from pydantic import PositiveInt

from rlbdd.llm.desk import Desk, Ending, Objective, Pursuit
from rlbdd.llm.replies import Reply, Words

_WRITE_STEPS = """You turn a goal for a web application into a short manual test case. Each step \
has an `action` and the result that is `expected` of it. Keep the goal's names and values."""
_INSTRUCT = """You direct an actor through a test case. Give one `instruction` for the current \
step alone. If a try has failed, say what to do differently, and never to repeat what worked."""
_ACT = """You carry out an instruction on a web page. The numbers on the screenshot are those of \
the actions. Do no more than the instruction asks."""
_ASSERT = """You judge whether a web page shows a test step's expected result. Go by the page, \
and not by what was meant to happen. Give the `evidence` first. If the page proves it neither \
way, the verdict is "undecided"."""
_MOST_STEPS = 12


class PlannedStep(Reply):
    action: Words
    expected: Words = ""


class Steps(Reply):
    steps: list[PlannedStep]


class Instruction(Reply):
    instruction: Words


class Assertion(Reply):
    evidence: Words = ""
    verdict: Literal["pass", "fail", "undecided"]


class PinATA:
    def __init__(self, tries: PositiveInt = 4, moves: PositiveInt = 6) -> None:
        self._tries, self._moves = tries, moves
        self._last: tuple[object, Assertion] | None = None

    def pursue(self, desk: Desk, objective: Objective) -> Pursuit:
        if objective.is_one_step:
            step = PlannedStep(action=objective.text, expected=objective.expected)
            return (yield from self._step(desk, step, "", is_written=True))
        goal = f"Goal: {objective.text}"
        plan = desk.model.ask(
            "orchestrator",
            _WRITE_STEPS,
            desk.situation(goal),
            Steps,
            narrowed={"steps": {"minItems": 1, "maxItems": _MOST_STEPS}},
        )
        for step in plan.steps[:_MOST_STEPS]:
            if not (ending := (yield from self._step(desk, step, goal))).is_done:
                return ending
        return Ending(True, "every step of its plan passed")

    def _step(self, desk: Desk, step: PlannedStep, goal: str, is_written: bool = False) -> Pursuit:
        """A step that `is_written` by a person is acted out once: more could hide a defect."""
        wanted = [goal, f"Current step: {step.action}\nExpected: {step.expected or 'not stated'}"]
        before, why = len(desk.history), ""
        for number in range(1, self._tries + 1):
            told = desk.model.ask("orchestrator", _INSTRUCT, desk.situation(*wanted), Instruction)
            acted = yield from self._act(desk, told.instruction)
            why = acted.why
            if acted.is_done:
                judged = self.judge(desk, step.expected) if step.expected else None
                is_over = is_written and len(desk.history) > before
                if not judged or judged.verdict == "pass" or is_over:
                    return acted
                why = judged.evidence
            wanted.append(f"Try {number} failed: {why}")
        return Ending(False, why)

    def _act(self, desk: Desk, instruction: str) -> Pursuit:
        for made in count():
            wanted = f"Instruction: {instruction}"
            move = desk.choose("actor", _ACT, wanted, desk.options(), marks=True)
            if isinstance(move, Ending):
                return move
            if made == self._moves:
                break
            yield move
        return Ending(False, f"the actor had not finished after {self._moves} actions")

    def judge(self, desk: Desk, expected: str) -> Assertion:
        """The assertor is not asked twice about one page."""
        about = (expected, desk.session.page, tuple(desk.history))
        if not self._last or self._last[0] != about:
            situation = desk.situation(f"Expected result: {expected}")
            self._last = (
                about,
                desk.model.ask("assertor", _ASSERT, situation, Assertion, desk.screenshot()),
            )
        return self._last[1]
