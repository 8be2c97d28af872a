"""The terminal. Page text is printed as text: never as markup or control codes.

No secret that the process knows is printed.
"""

import io
import os
import re
import sys
from pathlib import Path
from typing import TextIO

from rlbdd.core.privacy import hide

for _stream in (sys.stdout, sys.stderr):
    if isinstance(_stream, io.TextIOWrapper):
        _stream.reconfigure(errors="backslashreplace")  # a page may use any script

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Not left to Rich, which would be a seventh of rlbdd-replay's size.
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33"}


def say(text: str = "", style: str | None = None) -> None:
    _print(_CONTROL_CODES.sub("", hide(text)).expandtabs(), style, sys.stdout)


def warn(text: str) -> None:
    """Print one line on standard error."""
    _print("rlbdd: " + " ".join(_CONTROL_CODES.sub("", hide(text)).split()), "yellow", sys.stderr)


def _print(text: str, style: str | None, stream: TextIO | None) -> None:
    if stream is None:  # it was closed before the start
        return
    if style and _shows_styles(stream):
        text = f"\x1b[{';'.join(_STYLES[each] for each in style.split())}m{text}\x1b[0m"
    try:
        stream.write(text + "\n")
        stream.flush()
    except BrokenPipeError:  # the reader has left, as `head` does: end with no traceback
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(1) from None


def _shows_styles(stream: TextIO) -> bool:
    is_refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return not is_refused and bool(os.environ.get("FORCE_COLOR") or stream.isatty())


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def short_path(path: Path) -> str:
    return os.path.relpath(path) if path.resolve().is_relative_to(Path.cwd()) else str(path)
