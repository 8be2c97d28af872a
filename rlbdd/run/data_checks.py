"""Holds an episode against the site's own data, as the task's `check` says. No agent sees this."""

import subprocess
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from rlbdd.browser.session import Session
from rlbdd.core.errors import UsageError
from rlbdd.core.schemas import checked
from rlbdd.goal import endpoints
from rlbdd.sites import Site
from rlbdd.sites.data import RecordChange, changes_between
from rlbdd.sites.wanted import DataVerdict, WantedChanges

_NO_SUCH_COMMAND = (126, 127)  # as a shell says it


class DataCheck:
    has_the_last_word = False  # it settles what the judge is unsure of

    def __init__(self, site: Site, session: Session, check: Mapping[str, Any]) -> None:
        self._site, self._session, self._check = site, session, check
        self._wanted = checked(WantedChanges, check, "check") if "changes" in check else None

    def begin(self, may_repeat: bool = False) -> Callable[[], DataVerdict]:
        """Gives a function that judges what has happened since this call.

        With `may_repeat`, a deed that had been done before will do.
        """
        if self._wanted:
            return partial(self._judged, self._wanted, watch_data(self._site, self._session))
        count = partial(self._session.meanwhile, partial(self._site.count, self._check))
        before = count()
        least = before if before and may_repeat else before + 1
        return lambda: DataVerdict(count() >= least)

    def _judged(
        self, wanted: WantedChanges, changes: Callable[[], list[RecordChange]]
    ) -> DataVerdict:
        has_deed, others = wanted.verdict(changes())
        return DataVerdict(has_deed and endpoints.holds(wanted.page, self._session.page), others)


class CommandCheck(DataCheck):
    """`--verify`: a shell command whose exit status 0 says that the data bears the deed out."""

    def __init__(self, site: Site, session: Session, command: str) -> None:
        super().__init__(site, session, {})
        self._command = command

    def begin(self, may_repeat: bool = False) -> Callable[[], DataVerdict]:
        self.has_the_last_word = not self._passes()  # or it would pass whatever is done
        return lambda: DataVerdict(self._passes())

    def _passes(self) -> bool:
        quiet = subprocess.DEVNULL
        run = partial(
            subprocess.run,
            self._command,
            shell=True,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            start_new_session=True,
        )
        status = self._session.meanwhile(run).returncode
        if status in _NO_SUCH_COMMAND:
            raise UsageError(f"The command of --verify cannot be run (status {status}): mend it.")
        return status == 0


def watch_data(site: Site, session: Session) -> Callable[[], list[RecordChange]]:
    """Gives a function that lists what has changed since this call."""
    before = session.meanwhile(site.data)
    return lambda: changes_between(before, session.meanwhile(site.data), site.bookkeeping)
