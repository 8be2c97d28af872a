"""LaVague-style: a world model gives one instruction at a time to one of three engines."""

from typing import Literal

import numpy as np
from pydantic import PositiveInt

from rlbdd.language.sentences import MINILM, Sentences
from rlbdd.llm.describing import quoted
from rlbdd.llm.replies import Reply, ReplyText
from rlbdd.llm.workspace import WAIT, Assignment, Conclusion, ModelMove, Pursuit, Workspace

_WORLD = """You steer a web browser towards an objective, one instruction at a time. From the \
page and what has been done, pick an engine:
- "navigation": use one control. The `instruction` names it, with any text to enter.
- "wait", "back", "scroll down", "scroll up": the browser's own controls.
- "scan": see more of the page's text in your next turn.
- "computing": work out a fact from the page's content. The `instruction` is the question.
- "complete": the objective has been reached.
If an instruction has failed, try another way."""
_NAVIGATION = "You turn one instruction into one action on a web page."
_COMPUTING = "You answer a question from the content of a web page, in one or two sentences."
_WHOLE_PAGE = 4  # times the usual length
_TURNS_WITH_NO_MOVE = 4


class EngineInstruction(Reply):
    thoughts: ReplyText = ""
    engine: Literal[
        "navigation", "wait", "back", "scroll down", "scroll up", "scan", "computing", "complete"
    ]
    instruction: ReplyText = ""


class Fact(Reply):
    fact: ReplyText


class LaVague:
    def __init__(self, nearest: PositiveInt = 10, embedder: str = MINILM) -> None:
        self._nearest, self._sentences = nearest, Sentences(embedder)

    def pursue(self, workspace: Workspace, objective: Assignment) -> Pursuit:
        whole, letters, idle = _WHOLE_PAGE * workspace.model.settings.page_letters, None, 0
        while idle < _TURNS_WITH_NO_MOVE:
            situation = workspace.situation(f"Objective: {objective.text}", letters=letters)
            told = workspace.model.ask(
                "world", _WORLD, situation, EngineInstruction, workspace.screenshot()
            )
            letters, idle = None, idle + 1
            if told.engine == "complete":
                return Conclusion(True, told.thoughts)
            if told.engine == "scan":
                letters = whole
                workspace.history.append("scan -> done")
            elif told.engine == "computing":
                question = workspace.situation(f"Question: {told.instruction}", letters=whole)
                found = workspace.model.ask("computing", _COMPUTING, question, Fact)
                workspace.history.append(f"{quoted(told.instruction)} -> {found.fact}")
            elif isinstance(move := self._move(workspace, told), ModelMove):
                idle = 0
                yield move
            else:
                workspace.history.append(
                    f"{told.engine} {quoted(told.instruction)} -> FAILED: {move.why}"
                )
        return Conclusion(False, "its instructions led to no action")

    def _move(self, workspace: Workspace, told: EngineInstruction) -> ModelMove | Conclusion:
        options = workspace.options()
        if told.engine != "navigation":
            fitting = (each for each in [WAIT, *options] if each.words.endswith(told.engine))
            control = next((each for each in fitting if not each.element), None)
            return ModelMove(control) if control else Conclusion(False, "that is not possible here")
        vectors = self._sentences([told.instruction, *(each.words for each in options)])
        nearest = np.argsort(-vectors[1:] @ vectors[0], kind="stable")[: self._nearest]
        wanted = f"Instruction: {told.instruction}"
        return workspace.choose("navigation", _NAVIGATION, wanted, [options[at] for at in nearest])
