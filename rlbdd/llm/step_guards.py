"""What a model may do for one step of a written case."""

from rlbdd.browser.guards import Guards
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element


class StepGuards(Guards):
    """Harm is allowed only of a kind that the step's own words name, wherever they stand."""

    def __init__(self, url: str, said: str, declines_questions: bool) -> None:
        super().__init__(url, allow=[said.replace("://", " ")])
        self._asked, self._declines = self._lifted, declines_questions

    def allows_confirming(self, question: str) -> bool:
        return not self._declines and super().allows_confirming(question)

    def have_stopped(self, outcome: Outcome) -> bool:
        """A question that the case itself declines does not count."""
        questions = () if self._declines else outcome.happenings.dialogs
        return bool(outcome.happenings.blocked) or not all(map(self.allows_confirming, questions))

    def _is_asked(self, element: Element) -> bool:
        return True
