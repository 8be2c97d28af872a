"""What no prompt, screenshot or stored reply may hold, beside what the browser itself hides."""

import re
from collections.abc import Iterable, Mapping

from rlbdd.browser.access import Access
from rlbdd.browser.page import Element, Page
from rlbdd.core.privacy import HIDDEN, NAMES_A_SECRET

SHORTEST_KEY = 8  # a shorter one, such as "en" or "none", only stands in for one


def is_secret_field(field: Element) -> bool:
    return field.input_type == "password" or bool(NAMES_A_SECRET.search(field.name))


class Secrets:
    """The model's key, and values that a sentence, test data or a case gives as secret."""

    def __init__(self) -> None:
        self._access = Access()

    def add(self, texts: Iterable[str]) -> None:
        self._access = Access(others=tuple(dict.fromkeys([*self._access.others, *texts])))

    def add_labelled(self, values: Mapping[str, str]) -> None:
        self.add(text for label, text in values.items() if NAMES_A_SECRET.search(label))

    def hide(self, text: str) -> str:
        text = self._access.hide(text)
        for secret in self._access.others:
            if len(secret) > SHORTEST_KEY:  # it may have been cut short for the prompt
                start = re.escape(secret[:SHORTEST_KEY])
                text = re.sub(rf"{start}.{{0,{len(secret)}}}?…", HIDDEN, text)
        return text

    def are_shown_on(self, page: Page) -> bool:
        """The browser does not know them, so it cannot paint over them."""
        values = (each.value for each in page.fields if each.input_type != "password")
        shown = " ".join([page.text, *values, *(each.text for each in page.notices)])
        return self.hide(shown) != shown
