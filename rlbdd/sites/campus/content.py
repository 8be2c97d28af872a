"""The site's text, and searching it."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

# The sections whose entries have a page each, with what a search calls such an entry.
SECTIONS = {
    "research": "Theme",
    "publications": "Paper",
    "courses": "Course",
    "news": "News",
    "handbook": "Guide",
}


class Hit(NamedTuple):
    kind: str
    title: str
    path: str
    summary: str


@cache
def content() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("content.yaml").read_bytes()))


def search(query: str) -> list[Hit]:
    """The entries that hold every word, those with the words in their title first."""
    words = re.findall(r"\w+", _folded(query))
    hits = [hit for hit, text in _index() if words and all(word in text for word in words)]
    return sorted(hits, key=lambda hit: -sum(word in _folded(hit.title) for word in words))


@cache
def _index() -> list[tuple[Hit, str]]:
    return [
        (Hit(kind, entry["title"], f"/{section}/{slug}", entry["summary"]), _folded(_text(entry)))
        for section, kind in SECTIONS.items()
        for slug, entry in content()[section].items()
    ]


def _text(value: object) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return " ".join(map(_text, value))
    return re.sub(r"<[^>]+>", "", str(value))


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
