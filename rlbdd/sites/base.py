"""A site that is already running, and the base of those that a run starts."""

import os
import subprocess
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from rlbdd.browser.urls import checked_url
from rlbdd.core.errors import UsageError

if TYPE_CHECKING:
    from rlbdd.browser.saved import SavedSession
    from rlbdd.goal.task import Instance, Task
    from rlbdd.sites.data import Data


class Site:
    """A web application at `url`.

    A subclass that runs its own server sets `url` and `password` in `start`.
    """

    serve_command = ""  # for a site that lives only as long as the run: how to start it again
    is_disposable = False  # its data may be changed at will, though it cannot be reset
    sets_tasks = False  # if so, even a run's own sentence comes from `instance_of`
    # Globs of the tables, and of TABLE.COLUMN, in `data` whose changes are no deed's: logs, times.
    bookkeeping: Sequence[str] = ()

    def __init__(
        self,
        name: str,
        url: str | None = None,
        user: str | None = None,
        reset_command: str | None = None,
    ) -> None:
        self.name = name  # as recorded in results
        self.url = checked_url(url) if url else ""
        self.user = user
        # Kept out of the configuration, which is saved and logged.
        self.password = os.environ.get("RLBDD_PASSWORD")
        self.resettable = bool(reset_command)
        self._reset_command = reset_command

    def start(self) -> None:
        """Make the site answer at `url`, with the records that its tasks need."""
        if not self.url:
            raise UsageError("The site has no address: set site.url=http://HOST:PORT.")

    def stop(self) -> None:
        """End whatever `start` began. Also called after a `start` that failed."""

    def reset(self) -> None:
        """Put the site's data back as it was after `start`. Called only if `resettable`."""
        assert self._reset_command
        done = subprocess.run(
            self._reset_command, shell=True, capture_output=True, text=True, start_new_session=True
        )
        if done.returncode:
            said = done.stderr.replace(self.password, "***") if self.password else done.stderr
            raise UsageError(
                f"site.reset_command ended with status {done.returncode} "
                f"({' '.join(said.split())[-200:]}): mend it, or set it to null."
            )

    def check_session(self, saved: "SavedSession") -> None:
        """Refuse a saved session that opens other data than `reset` and `count` work on."""

    def count(self, check: Mapping[str, Any]) -> int:
        """How many stored records satisfy a task's `check`.

        A route is verified when the count is higher after it than before.
        """
        raise UsageError(f"Site {self.name} cannot read its data: remove the task's `check`.")

    def data(self) -> "Data":
        """All that it has stored, for a `check` that lists `changes`."""
        raise UsageError(f"Site {self.name} cannot list its data: remove the task's `check`.")

    def instance_of(self, task: "Task", instance: "Instance", read: Callable[[str], str]) -> "Task":
        """The task with another sentence and values. `read` gives the text at a path."""
        return task.model_copy(update=task.varied.drawn(instance)) if task.varied else task

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
