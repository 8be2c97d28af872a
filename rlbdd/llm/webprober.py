"""WebProber-style: probe a site from marked screenshots. `review` briefs it, and reports."""

from pydantic import PositiveInt

from rlbdd.agents.base import Brief
from rlbdd.core.errors import UsageError
from rlbdd.llm.agent import ModelAgent, assistant_of
from rlbdd.llm.review import Review
from rlbdd.llm.workspace import Assignment, Conclusion, Pursuit, Workspace

_INTERACT = """You test a website as a curious visitor would, to bring its bugs to light. The \
numbers on the screenshot are those of the actions. Try the features that your brief names, go \
beyond the first pages, and do not repeat yourself. Someone else writes the report."""
_SHARE_OF_TOKENS = 0.6  # the report needs the rest


class _Probing:
    def __init__(self, review: Review) -> None:
        self._review = review

    def pursue(self, workspace: Workspace, objective: Assignment) -> Pursuit:
        wanted = f"Your brief: {self._review.briefing().told}"
        wanted += f"\nOn your way, do this: {objective.text}" * bool(objective.text)
        while workspace.model.tokens < _SHARE_OF_TOKENS * workspace.model.settings.tokens:
            move = workspace.choose(
                "interaction", _INTERACT, wanted, workspace.options(), marks=True
            )
            if isinstance(move, Conclusion):
                return move
            yield move
        return Conclusion(False, "the rest of model.tokens is kept for the report")


class WebProber(ModelAgent):
    needs_a_goal = False

    def __init__(self, brief: Brief, *, steps: PositiveInt = 25, attempts: PositiveInt = 1) -> None:
        if not (review := assistant_of(brief).review):
            raise UsageError("agent=webprober reports through the review: keep review.enabled.")
        review.keeps_every_step = True
        super().__init__(brief, method=_Probing(review), steps=steps, attempts=attempts)
