"""A method that asks a model, as an agent in the maze."""

from collections.abc import Mapping
from typing import Any, cast

from numpy.typing import NDArray
from pydantic import PositiveInt

from rlbdd.agents.base import Agent, Brief, Observation, Stop
from rlbdd.browser.actions import Action
from rlbdd.browser.locate import locator_for
from rlbdd.core.console import say
from rlbdd.core.packing import Arrays, packed, unpacked
from rlbdd.defects.base import short
from rlbdd.goal.evidence import Verdict
from rlbdd.ground.field_kinds import kind_of
from rlbdd.llm.assistant import ModelAssistant
from rlbdd.llm.errors import NoAnswer, Stopped
from rlbdd.llm.model import Model
from rlbdd.llm.workspace import (
    WAIT,
    Assignment,
    Conclusion,
    Method,
    ModelMove,
    Option,
    Pursuit,
    Workspace,
)
from rlbdd.maze.env import Maze


class MazeWorkspace(Workspace):
    def __init__(self, model: Model, maze: Maze) -> None:
        super().__init__(model, maze.entrance.session)
        self.maze = maze

    def options(self) -> list[Option]:
        """The maze's candidates, and each field once: the model says what goes into it."""
        view, options, supplied = self.maze.view, [], dict[int, int]()
        for index, each in enumerate(view.candidates):
            if each.element and each.kind in ("type", "select"):
                supplied.setdefault(each.element.ref, index)
            else:
                options.append(
                    Option(each.kind, each.element, each.text * (each.kind != "back"), index)
                )
        for field in view.page.fields:
            is_ours = field.input_type == "password" or field.role == "file"
            is_open = field.editable and (field.ref in supplied or not is_ours)
            if is_open and self.maze.guards.allows(field, view.page, lambda: False):
                kind = "select" if field.role == "select" else "type"
                options.append(Option(kind, field, index=supplied.get(field.ref)))
        return options

    def step_for(self, move: ModelMove) -> int | Action:
        """With no text, or where the user has given a value, the maze supplies it."""
        option, view = move.option, self.maze.view
        if option is WAIT:
            self.wait()
            return len(view.candidates)  # which does nothing, at the cost of an action
        field = option.element
        given = self.maze.values.given(field) if field else None
        if option.index is not None and (given is not None or not move.text):
            return option.index
        assert field
        text = move.text if given is None else given
        named = self.maze.goal.texts
        if field.role == "select" or field.readonly:
            return Action("choose", locator_for(view.page, "choose", field, named), text)
        target = locator_for(view.page, "fill", field, named)
        picks = kind_of(field) != "search"
        return Action("fill", target, self.maze.placement.freshened(text), take_suggestion=picks)


def assistant_of(brief: Brief) -> ModelAssistant:
    return cast(ModelAssistant, brief.assistant)


class ModelAgent(Agent):
    """Each episode is one attempt, and is told how the earlier ones ended."""

    reads_features = False
    asks_a_model = True
    needs_a_goal = True

    def __init__(
        self, brief: Brief, *, method: Method, steps: PositiveInt = 30, attempts: PositiveInt = 3
    ) -> None:
        super().__init__(brief)
        self._model, self._method = assistant_of(brief).model, method
        self._steps, self._attempts = steps, attempts
        self._endings: list[str] = []
        self._counted = (0, 0.0)
        self._begin()

    def _begin(self) -> None:
        self._pursuit: Pursuit | None = None
        self._made: list[ModelMove] = []
        self._why = ""
        self._outcomes: int | None = None  # how many the walk had before the last move

    def enter(self, maze: Maze) -> None:
        self._workspace = MazeWorkspace(self._model, maze)

    def act(self, observation: Observation, greedy: bool = False) -> int | Action | Stop:
        workspace = self._workspace
        if self._pursuit is None:
            workspace.history = [f"An earlier attempt failed: {each}" for each in self._endings]
            self._pursuit = self._method.pursue(workspace, Assignment(self.view.goal.sentence))
        self._record()
        if isinstance(move := self._next(self._pursuit), Conclusion):
            claimed = (
                "it took the goal for reached, and it was not" if self.view.goal.sentence else ""
            )
            self._why = (claimed if move.is_done else "") or move.why or "it gave no reason"
            return Stop.EPISODE
        self._made.append(move)
        self._outcomes = len(workspace.maze.walk.outcomes)
        return workspace.step_for(move)

    def _next(self, pursuit: Pursuit) -> ModelMove | Conclusion:
        if len(self._made) == self._steps:
            return Conclusion(False, f"it used its {self._steps} steps")
        try:
            return next(pursuit)
        except StopIteration as end:
            ending: Conclusion = end.value
            return ending
        except NoAnswer as error:
            self.is_finished |= isinstance(error, Stopped)
            return Conclusion(False, str(error))

    def _record(self) -> None:
        if self._outcomes is not None:
            new = self._workspace.maze.walk.outcomes[self._outcomes :]
            self._workspace.record(self._made[-1], new[-1] if new else None)
            self._outcomes = None

    def end_episode(self) -> dict[str, float]:
        self._record()
        change = getattr(self._workspace.maze, "change", None)  # a fault may have come before any
        # If the run goes on after that, the site's data has refuted it.
        has_arrived = self._made and not self._why and change and change.verdict is Verdict.GOAL
        why = "it was not the right result" if has_arrived else self._why or "the episode ended"
        self._endings.append(f"{why}, after {short(' / '.join(self._workspace.history[-3:]), 400)}")
        self.is_finished |= len(self._endings) >= self._attempts
        if not has_arrived:
            say(f"The model's attempt {len(self._endings)} has ended: {short(why, 200)}.")
        self._begin()
        before, self._counted = self._counted, (self._model.tokens, self._model.seconds)
        return {
            "model_tokens": self._counted[0] - before[0],
            "model_seconds": self._counted[1] - before[1],
        }

    def memory(self) -> Arrays:
        return {"attempts": packed([self._endings, self.is_finished, self._counted])}

    def recall(self, memory: Mapping[str, NDArray[Any]]) -> None:
        self._endings, self.is_finished, self._counted = unpacked(memory["attempts"])
