"""Finds the examples in the README and docs/."""

import re
from typing import NamedTuple

from tests.docs.command_lines import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Example(NamedTuple):
    page: str
    text: str


def prose(page):
    return _BLOCK.sub("", page.read_text("utf-8"))


def blocks(*languages):
    """A block that names no language has the language ''."""
    return [
        Example(page.name, text)
        for page in PAGES
        for language, text in _BLOCK.findall(page.read_text("utf-8"))
        if language in languages
    ]


def spans():
    """What stands between backticks in the prose."""
    return [
        Example(page.name, " ".join(text.split()))
        for page in PAGES
        for text in re.findall(r"`([^`]+)`", prose(page))
    ]


def save_own_files(folder):
    """Saves each block that the paragraph before it names as a file in mine/, and the oracle."""
    named = r"`(mine/[\w/]+\.\w+)`[^\n]*\n\n```\w+\n(.*?)^```"
    texts = (page.read_text("utf-8") for page in PAGES)
    files = dict(pair for text in texts for pair in re.findall(named, text, re.M | re.S))
    (files["mine/mine.py"],) = (each.text for each in blocks("python") if "(Oracle)" in each.text)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder / "mine"
