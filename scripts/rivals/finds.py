"""What a rival has found, in the form of a run's defects.json."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rlbdd.browser.urls import path_of, place

_ADDRESS = re.compile(r"https?://[^\s'\")]+|(?<![\w/])/[^\s'\")]+")
_NUMBERED = re.compile(r"\b[\w-]*\d[\w-]*")
_UNCAUGHT = re.compile(r"^Uncaught (\(in promise\) )?")
_EVIDENCE_LINES = 40


@dataclass
class Find:
    kind: str
    url: str
    message: str
    pages: list[str] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)


class Finds:
    def __init__(self) -> None:
        self.distinct: dict[str, Find] = {}

    def answer(self, method: str, url: str, status: int, pages: Iterable[str]) -> None:
        message = f"{method} {place(url)} answered {status}"
        kind = "server_error" if status >= 500 else "failed_request"
        exact = f"{method} {path_of(url)} answered {status}"
        self._add(message, Find(kind, url, message), pages, [exact])

    def error(self, kind: str, text: str, url: str, pages: Iterable[str]) -> None:
        """`text` is as the console has it: the message, then the stack."""
        lines = [line.strip() for line in text.splitlines() if line.strip()] or [kind]
        message = _UNCAUGHT.sub("", lines[0])
        folded = _NUMBERED.sub("*", _ADDRESS.sub(lambda found: place(found[0]), message))
        self._add(folded, Find(kind, url, message), pages, lines)

    def _add(self, key: str, new: Find, pages: Iterable[str], evidence: list[str]) -> None:
        find = self.distinct.setdefault(key, new)
        paths = [path_of(page) for page in pages if page.startswith("http")]
        find.pages = list(dict.fromkeys([*find.pages, *paths]))
        find.evidence = list(dict.fromkeys([*find.evidence, *evidence]))[:_EVIDENCE_LINES]
