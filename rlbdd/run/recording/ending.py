"""The terminal's ways to end a recording: Enter, and Ctrl-C."""

import os
import select
import sys
import termios
from contextlib import suppress

from rlbdd.run.interrupts import Interrupts


class Ending(Interrupts):
    def __init__(self) -> None:
        super().__init__()
        self._keys: list[int] = []
        with suppress(OSError, AttributeError):  # there may be no terminal
            self._keys = [sys.stdin.fileno()]
        if self._keys and sys.stdin.isatty():
            termios.tcflush(sys.stdin, termios.TCIFLUSH)  # an Enter from before is not for this

    def _handle(self, *_: object) -> None:
        self._count += 1

    def has_come(self) -> bool:
        """The end of the input is no Enter: a script may give none."""
        for key in select.select(self._keys, [], [], 0)[0]:
            typed = os.read(key, 1024)
            self._count += b"\n" in typed
            self._keys *= bool(typed)
        return self.stopped()
