"""What a case may do: all that it asks for. Looking for a control may change nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from rlbdd.browser.guards import Guards
from rlbdd.browser.page import Request
from rlbdd.core.loopback import is_loopback


class CaseGuards(Guards):
    def __init__(self, url: str, agreed: bool) -> None:
        """`agreed`: the user lets the case act on hosts other than this machine."""
        super().__init__(url)
        self.declines_questions = False  # the case is about to cancel the browser's own dialog
        self._agreed = agreed
        self._is_searching = False

    @contextmanager
    def searching(self) -> Iterator[None]:
        self._is_searching = True
        try:
            yield
        finally:
            self._is_searching = False

    def allows_url(self, url: str) -> bool:
        may_leave = not self._is_searching and (self._agreed or is_loopback(url))
        return may_leave or super().allows_url(url)

    def allows_request(self, request: Request) -> bool:
        return not (self._is_searching and request.writes)

    def allows_confirming(self, question: str) -> bool:
        return not (self._is_searching or self.declines_questions)
