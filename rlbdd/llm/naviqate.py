"""NaviQAte-style: make the task concrete, predict each step, and choose among the likeliest."""

from collections import Counter

import numpy as np
from pydantic import PositiveInt

from rlbdd.agents.base import Share
from rlbdd.agents.similarity import scores_of
from rlbdd.language.sentences import MINILM, Sentences
from rlbdd.llm.replies import Reply, ReplyText
from rlbdd.llm.workspace import Assignment, Conclusion, Pursuit, Workspace

_CONCRETISE = """You restate a task for a web application so that it can be carried out as it \
stands. Keep every name and value that it gives, and add plausible ones where it is vague."""
_PREDICT = """You look at a web page and say, in one sentence, the next step towards a task. \
Set `is_finished` only if the task has been carried out in full."""
_CHOOSE = """You pick the action that carries out the next step of a task on a web page. \
The likeliest are listed first."""


class ConcreteTask(Reply):
    task: ReplyText


class NextStep(Reply):
    next_step: ReplyText = ""
    is_finished: bool


class NaviQAte:
    def __init__(self, top: PositiveInt = 40, used: Share = 0.5, embedder: str = MINILM) -> None:
        self._top, self._used, self._sentences = top, used, Sentences(embedder)

    def pursue(self, workspace: Workspace, objective: Assignment) -> Pursuit:
        ask, task = workspace.model.ask, f"Task: {objective.text}"
        concrete = ask("concretise", _CONCRETISE, workspace.situation(task), ConcreteTask).task
        task += f"\nIn concrete terms: {concrete}"
        uses: Counter[object] = Counter()
        while True:
            ahead = ask(
                "predict", _PREDICT, workspace.situation(task), NextStep, workspace.screenshot()
            )
            if ahead.is_finished:
                return Conclusion(True, ahead.next_step)
            options = workspace.options()
            scores = scores_of(
                self._sentences([ahead.next_step or concrete, *(each.words for each in options)]),
                [uses[each.identity] for each in options],
                self._used,
            )
            top = [options[at] for at in np.argsort(-scores, kind="stable")[: self._top]]
            move = workspace.choose("choose", _CHOOSE, f"{task}\nNext step: {ahead.next_step}", top)
            if isinstance(move, Conclusion):
                return move
            uses[move.option.identity] += 1
            yield move
