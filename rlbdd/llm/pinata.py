"""PinATA-style: an orchestrator plans each test step, an actor does it, an assertor judges it."""

from itertools import count
from typing import Literal

from pydantic import PositiveInt

from rlbdd.llm.replies import Reply, ReplyText
from rlbdd.llm.workspace import Assignment, Conclusion, Pursuit, Workspace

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
    action: ReplyText
    expected: ReplyText = ""


class Steps(Reply):
    steps: list[PlannedStep]


class ActorInstruction(Reply):
    instruction: ReplyText


class Assertion(Reply):
    evidence: ReplyText = ""
    verdict: Literal["pass", "fail", "undecided"]


class PinATA:
    def __init__(self, tries: PositiveInt = 4, moves: PositiveInt = 6) -> None:
        self._tries, self._moves = tries, moves
        self._last: tuple[object, Assertion] | None = None

    def pursue(self, workspace: Workspace, objective: Assignment) -> Pursuit:
        if objective.is_one_step:
            step = PlannedStep(action=objective.text, expected=objective.expected)
            return (yield from self._step(workspace, step, "", is_written=True))
        goal = f"Goal: {objective.text}"
        plan = workspace.model.ask(
            "orchestrator",
            _WRITE_STEPS,
            workspace.situation(goal),
            Steps,
            narrowed={"steps": {"minItems": 1, "maxItems": _MOST_STEPS}},
        )
        for step in plan.steps[:_MOST_STEPS]:
            if not (ending := (yield from self._step(workspace, step, goal))).is_done:
                return ending
        return Conclusion(True, "every step of its plan passed")

    def _step(
        self, workspace: Workspace, step: PlannedStep, goal: str, is_written: bool = False
    ) -> Pursuit:
        """A step that `is_written` by a person is acted out once: more could hide a defect."""
        wanted = [goal, f"Current step: {step.action}\nExpected: {step.expected or 'not stated'}"]
        before, why = len(workspace.history), ""
        for number in range(1, self._tries + 1):
            told = workspace.model.ask(
                "orchestrator", _INSTRUCT, workspace.situation(*wanted), ActorInstruction
            )
            acted = yield from self._act(workspace, told.instruction)
            why = acted.why
            if acted.is_done:
                judged = self.judge(workspace, step.expected) if step.expected else None
                is_over = is_written and len(workspace.history) > before
                if not judged or judged.verdict == "pass" or is_over:
                    return acted
                why = judged.evidence
            wanted.append(f"Try {number} failed: {why}")
        return Conclusion(False, why)

    def _act(self, workspace: Workspace, instruction: str) -> Pursuit:
        for made in count():
            wanted = f"Instruction: {instruction}"
            move = workspace.choose("actor", _ACT, wanted, workspace.options(), marks=True)
            if isinstance(move, Conclusion):
                return move
            if made == self._moves:
                break
            yield move
        return Conclusion(False, f"the actor had not finished after {self._moves} actions")

    def judge(self, workspace: Workspace, expected: str) -> Assertion:
        """The assertor is not asked twice about one page."""
        about = (expected, workspace.session.page, tuple(workspace.history))
        if not self._last or self._last[0] != about:
            situation = workspace.situation(f"Expected result: {expected}")
            self._last = (
                about,
                workspace.model.ask(
                    "assertor", _ASSERT, situation, Assertion, workspace.screenshot()
                ),
            )
        return self._last[1]
