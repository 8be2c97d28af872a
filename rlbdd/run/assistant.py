"""Where a language model may take part in a run. `rlbdd.llm` plugs one in."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rlbdd.bdd.phrases import SignIn
from rlbdd.browser.session import Session
from rlbdd.core.errors import ModelDown
from rlbdd.maze.env import Maze
from rlbdd.run.folder import RunFolder
from rlbdd.run.hunt.known import Known
from rlbdd.run.hunt.reports import Reports
from rlbdd.run.hunt.suspects import Suspects
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Stepped
from rlbdd.run.plan import Plan


class Assistant:
    """This one is that of a run with no model, and does nothing."""

    can_resume = True
    actions = 0  # that it took in the browser, after the exploring

    def __init__(self, plan: Plan, folder: Path) -> None:
        """Sends nothing and writes nothing yet."""

    @property
    def failure(self) -> ModelDown | None:
        return None

    def works_in(self, session: Session) -> None:
        """Called once the site has started."""

    def files_to_keep(self, folder: RunFolder, was_cut_short: bool) -> list[str]:
        """Those of an earlier run in the folder that will serve this one."""
        return []

    def save(self, folder: RunFolder) -> None:
        """Called with each checkpoint."""

    def resume(self, folder: RunFolder) -> None:
        """Take up what `save` wrote."""

    def look(self, event: Stepped, watcher: Watcher) -> None:
        """Called after every reset and step."""

    def suspect(
        self, maze: Maze, watcher: Watcher, suspects: Suspects, hurried: Callable[[], bool]
    ) -> None:
        """Add to the suspects, before they are confirmed."""

    def report(self, reports: Reports, sign_in: SignIn | None, known: Known) -> None:
        """Add to the reports."""

    def summary(self) -> dict[str, Any]:
        return {"model": None, "reviewed": None}
