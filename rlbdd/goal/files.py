"""What of a download will be the same on a later run."""

import re
from collections.abc import Iterator

from rlbdd.browser.downloads import Download

_CHANGING = re.compile(r"[^\W_]*\d[^\W_]*(?:[\W_]{1,2}[^\W_]*\d[^\W_]*)*")


def lasting_name(name: str) -> str:
    """With `*` for its dates, numbers and ids."""
    stem, dot, ending = name.rpartition(".") if "." in name else (name, "", "")
    return _CHANGING.sub("*", stem) + dot + ending


def passages_of(file: Download) -> Iterator[str]:
    """Its first lines, and then the parts of them that lie between numbers."""
    lines = re.split(
        r"<[^<>]*>|\n", re.sub(r"(?s)<(style|script)\b.*?</\1>", "", file.text[:20_000])
    )
    yield from (each.strip() for each in lines)
    yield from (part.strip(" ,;:\t") for each in lines for part in _CHANGING.split(each))
