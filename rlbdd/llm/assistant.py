"""A model's part in a run: it serves an agent that asks, and may review what was seen."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rlbdd.bdd.phrases import SignIn
from rlbdd.browser.session import Session
from rlbdd.core.errors import ModelDown
from rlbdd.core.model_usage import REPLIES
from rlbdd.goal.parser import parse
from rlbdd.llm.model import Model
from rlbdd.llm.opinions import Opinions
from rlbdd.llm.review import Review
from rlbdd.maze.env import Maze
from rlbdd.run.assistant import Assistant
from rlbdd.run.folder import RunFolder
from rlbdd.run.hunt.known import Known
from rlbdd.run.hunt.reports import Reports
from rlbdd.run.hunt.suspects import Suspects
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Stepped
from rlbdd.run.plan import Plan


class ModelAssistant(Assistant):
    def __init__(self, plan: Plan, folder: Path) -> None:
        settings, task = plan.settings, plan.task
        self.model = Model(settings.model, settings.seed, folder)
        self.model.secrets.add_labelled(task.data)
        if task.goal:
            self.model.secrets.add_labelled({it.name: it.text for it in parse(task.goal).values})
        self.review = Review(self.model, settings.review) if settings.review.enabled else None
        self.can_resume = not self.review  # no checkpoint has the pages that it is to read
        self._site = plan.names["site"]

    @property
    def failure(self) -> ModelDown | None:
        return self.model.down

    def works_in(self, session: Session) -> None:
        self.model.works_in(session)

    def files_to_keep(self, folder: RunFolder, was_cut_short: bool) -> list[str]:
        """Replies that were paid for serve the run that is to repeat or finish theirs."""
        return [REPLIES] if was_cut_short or self.model.settings.repeats(folder.path) else []

    def save(self, folder: RunFolder) -> None:
        self.model.save(folder)

    def resume(self, folder: RunFolder) -> None:
        self.model.resume(folder)

    def look(self, event: Stepped, watcher: Watcher) -> None:
        if self.review:
            self.review.look(event.maze, watcher.trails, event.actions)

    def suspect(
        self, maze: Maze, watcher: Watcher, suspects: Suspects, hurried: Callable[[], bool]
    ) -> None:
        if self.review:
            self._opinions = Opinions(maze.entrance, watcher.panel, hurried)
            self._opinions.examine(self.review.suspicions(hurried), suspects)
            self.actions = self._opinions.actions

    def report(self, reports: Reports, sign_in: SignIn | None, known: Known) -> None:
        if self.review:
            self._opinions.add_to(reports, sign_in, known)
            self.review.remember(self._site, reports.defects)

    def summary(self) -> dict[str, Any]:
        return {"model": self.model.usage(), "reviewed": self.review and self.review.reviewed}
