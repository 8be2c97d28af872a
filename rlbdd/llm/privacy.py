"""What no prompt, screenshot or stored reply may hold."""

import re
from collections.abc import Iterable, Mapping

from rlbdd.browser.access import HIDDEN, Access
from rlbdd.browser.page import Element, Page

NAMES_A_SECRET = re.compile(r"pass(word|phrase|code)|secret|token|api.?key", re.IGNORECASE)
SHORTEST_KEY = 8  # a shorter one, such as "en" or "none", only stands in for one


def is_secret_field(field: Element) -> bool:
    return field.input_type == "password" or bool(NAMES_A_SECRET.search(field.name))


class Secrets:
    def __init__(self) -> None:
        self._texts: dict[str, Access] = {}

    def add(self, texts: Iterable[str | None]) -> None:
        self._texts |= {text: Access(password=text) for text in texts if text}

    def add_keys(self, keys: Iterable[str]) -> None:
        self.add(key for key in keys if len(key) >= SHORTEST_KEY)

    def add_access(self, access: Access) -> None:
        self.add([access.password])
        self.add_keys(key for it in access.headers.values() for key in re.split(r"[\s;,=]", it))

    def add_labelled(self, values: Mapping[str, str]) -> None:
        self.add(text for label, text in values.items() if NAMES_A_SECRET.search(label))

    def hide(self, text: str) -> str:
        """Unlike a run's own files, a prompt also loses a password that is a plain word."""
        for secret, access in self._texts.items():
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?![\w@])", HIDDEN, access.hide(text))
            if len(secret) > SHORTEST_KEY:  # it may have been cut short for the prompt
                start = re.escape(secret[:SHORTEST_KEY])
                text = re.sub(rf"{start}.{{0,{len(secret)}}}?…", HIDDEN, text)
        return text

    def are_shown_on(self, page: Page) -> bool:
        """The browser has already hidden the password in the text, but not in the pixels."""
        values = (each.value for each in page.fields if each.input_type != "password")
        shown = " ".join([page.text, *values, *(each.text for each in page.notices)])
        return HIDDEN in self.hide(shown)
