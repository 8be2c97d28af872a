"""Ctrl-C as a request: the first ends exploring, the second skips the replays, the third aborts."""

import signal
import threading
from typing import Any, Self

from rlbdd.core.console import warn

_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Interrupts:
    def __init__(self) -> None:
        self._count = 0
        self._earlier: dict[int, Any] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            self._earlier = {number: signal.signal(number, self._handle) for number in _SIGNALS}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._earlier.items():
            signal.signal(number, handler)

    def _handle(self, *_: object) -> None:
        self._count += 1
        if self._count == 1:
            warn("Stopping, and keeping what was found. Ctrl-C again skips the replays.")
        elif self._count > 2:
            raise KeyboardInterrupt

    def stopped(self) -> bool:
        return self._count > 0

    def hurried(self) -> bool:
        return self._count > 1
