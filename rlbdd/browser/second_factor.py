"""Which one-time code to give next, and the session that the last one has opened.

A site takes each code once, and rlbdd signs in many times a minute. So the session is used again
for as long as the site keeps it, and the next period is waited for only as a last resort.
"""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from rlbdd.browser.saved import SavedSession
from rlbdd.browser.signin_form import SignInForm
from rlbdd.browser.totp import Totp, read_totp
from rlbdd.core.console import warn

# A code of the present period, of the next (sites allow for a fast clock), or the last that worked.
_Kind = Literal["due", "early", "used"]
_MOST_TRIES = 4  # more would lock many an account


@dataclass
class SecondFactor:
    totp: Totp
    lock: threading.Lock = field(default_factory=threading.Lock)  # scenarios run side by side
    session: SavedSession | None = None
    landing: str = ""  # the address at which that session began
    ways_in: frozenset[tuple[str, str]] = frozenset()  # those shown there even to a user
    form: SignInForm = field(default_factory=SignInForm)  # which it has passed
    _used: int = -1  # the latest period whose code the site has taken
    _refused: list[tuple[_Kind, int]] = field(default_factory=list)  # in this signing in
    _useless: set[_Kind] = field(default_factory=set)
    _has_waited: bool = False

    def begin(self) -> None:
        """A secret that has never worked is not tried again by each scenario."""
        if self._used >= 0 or self.has_a_code_left:
            self._refused, self._has_waited = [], False

    @property
    def has_a_code_left(self) -> bool:
        return len(self._refused) < _MOST_TRIES and (not self._has_waited or any(self._choices()))

    def next_code(self) -> str:
        """It counts as refused, until `note_taken`."""
        while not (choice := next(self._choices(), None)):
            seconds = self.totp.period - time.time() % self.totp.period
            warn(f"The site takes no one-time code of this period: waiting {seconds:.0f} s.")
            time.sleep(seconds)
            self._has_waited = True
        self._refused.append(choice)
        return self.totp.code(choice[1])

    def _choices(self) -> Iterator[tuple[_Kind, int]]:
        now = self.totp.step_at(time.time())
        choices: list[tuple[_Kind, int]] = [("due", now)] * (now > self._used)
        choices += [("early", now + 1)] * (now + 1 > self._used)
        # Resetting a site's data may also make it forget the codes that it has taken.
        choices += [("used", now)] * (now <= self._used)
        yield from (it for it in choices if it not in self._refused and it[0] not in self._useless)

    def note_taken(self) -> None:
        *refused, (kind, step) = self._refused
        if self._used >= 0:  # else another process may just have used them
            self._useless |= {each for each, _ in refused} - {kind, "due"}
        self._used = max(self._used, step)


_making = threading.Lock()


def second_factor(pasted: str, *account: str) -> SecondFactor:
    """The same for all the browsers of this process."""
    with _making:
        return _second_factor(pasted, account)


@cache
def _second_factor(pasted: str, account: tuple[str, ...]) -> SecondFactor:
    return SecondFactor(read_totp(pasted))
