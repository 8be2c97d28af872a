"""What exploration leaves alone: other origins, logging out, and destroying things."""

import re
from collections.abc import Iterable

from rlbdd.browser.page import Element
from rlbdd.browser.urls import origin, path_of
from rlbdd.words import mentions, spaced

# A sentence that uses a word of a group lifts the guard on that group.
_HARMFUL = (
    r"(log|sign)[ -]?(out|off)",
    r"delete|remove|trash|erase|destroy",
    r"purge|wipe|danger zone|factory reset|reset (all|data|database)",
    r"deactivate|revoke|terminate|(close|cancel) (my |your )?account",
    r"(change|reset|update|set) (my |your )?password|password[ /](change|reset)",
)


class Guards:
    def __init__(
        self, url: str, sentence: str = "", allow: Iterable[str] = (), avoid: Iterable[str] = ()
    ) -> None:
        """`allow` takes origins and labels; `avoid` takes labels."""
        allow = list(allow)
        self._origins = {origin(each) for each in (url, *allow) if "://" in each}
        self._allowed = [each for each in allow if "://" not in each]
        self._avoided = list(avoid)
        groups = [re.compile(rf"\b({words})\b") for words in _HARMFUL]
        unquoted = spaced(re.sub(r'"[^"]*"', " ", sentence))
        self._harmful = [group for group in groups if not group.search(unquoted)]

    def admit(self, url: str) -> None:
        """Allow the origin that the start page redirects to."""
        self._origins.add(origin(url))

    def allows_url(self, url: str) -> bool:
        return origin(url) in self._origins

    def allows_words(self, text: str) -> bool:
        if any(mentions(text, label) for label in self._allowed):
            return True
        if any(mentions(text, label) for label in self._avoided):
            return False
        words = spaced(text).replace("-", " ")
        return not any(group.search(words) for group in self._harmful)

    def allows(self, element: Element) -> bool:
        if element.href and not self.allows_url(element.href):
            return False
        address = path_of(element.href) if element.href else ""
        return element.takes_value or self.allows_words(
            f"{element.name} {element.hint} {element.test_id} {address}"
        )
