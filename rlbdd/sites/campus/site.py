"""`site=campus`."""

from rlbdd.sites.campus.pages import answer
from rlbdd.sites.local import LocalSite


class CampusSite(LocalSite):
    application = "campus"
    account = None

    def start(self) -> None:
        listener = self._listen_in_front()
        self._answer_with(answer, listener)
        self.url = self._address(listener)

    def reset(self) -> None:
        """The site stores nothing."""
