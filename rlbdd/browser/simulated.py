"""The base of back ends that make their pages themselves, with no browser."""

from collections.abc import Callable
from typing import Any

from rlbdd.browser.base import Browser
from rlbdd.browser.saved import Cookie
from rlbdd.browser.windows import Window


class SimulatedBrowser(Browser):
    """It runs no script, has no window, and never waits."""

    def __init__(self) -> None:
        super().__init__(width=0, height=0, timeout=0)

    def right_click(self, x: float, y: float) -> None:
        pass

    def hold(self, x: float, y: float) -> None:
        pass

    def release(self, x: float, y: float) -> None:
        pass

    def strike(self, text: str) -> None:
        self.type(text)

    def _evaluate(self, expression: str) -> Any:
        return None

    def _loaded(self, deadline: float) -> None:
        pass

    def _await_downloads(self, deadline: float) -> None:
        pass

    def _wait_until(self, condition: Callable[[], bool], deadline: float) -> bool:
        return condition()

    def _bring_to_front(self, window: Window) -> None:
        pass

    def _close_window(self, window: Window) -> None:
        pass

    def _cookies(self) -> list[Cookie]:
        return []

    def _add_cookies(self, cookies: list[Cookie]) -> None:
        """There is no signing in."""
