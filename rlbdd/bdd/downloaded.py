"""The checks of what a scenario has downloaded."""

from collections.abc import Sequence

from rlbdd.bdd.phrases import Check, listed
from rlbdd.browser.downloads import Download

_EXCERPT = 160
_NAMES_TOLD = 5


class DownloadChecks:
    """One scenario's. "The download" is the last one, or the one that a check has named since."""

    def __init__(self) -> None:
        self._named, self._known = -1, 0

    def fault(self, check: Check, downloads: Sequence[Download]) -> str:
        text = listed([check.text])
        if not downloads:
            return f"expected {text}, but nothing has been downloaded"
        if check.kind == "download":
            return self._fault_of_name(check.text, downloads)
        file = downloads[self._named if self._known == len(downloads) else -1]
        expected = f"expected {text} in {listed([file.name])}"
        if file.unread:
            return f"{expected}, which {file.unread}" + ": check only its name" * (not file.failed)
        if file.contains(check.text):
            return ""
        return f"{expected}, which begins {listed([file.text[:_EXCERPT]])}"

    def _fault_of_name(self, name: str, downloads: Sequence[Download]) -> str:
        expected = f"expected the download {listed([name])}"
        fitting = [at for at, each in enumerate(downloads) if each.is_named(name)]
        if not fitting:
            return f"{expected}, but got {listed([it.name for it in downloads[-_NAMES_TOLD:]])}"
        self._named, self._known = fitting[-1], len(downloads)
        file = downloads[self._named]
        return f"{expected}, but it {file.unread}" if file.failed else ""
