"""The terminal. Page text is printed as text: never as markup or control codes.

No secret that the process knows is printed.
"""

import io
import os
import re
import sys
from pathlib import Path

from rich.console import Console

from rlbdd.core.privacy import hide

for _stream in (sys.stdout, sys.stderr):
    if isinstance(_stream, io.TextIOWrapper):
        _stream.reconfigure(errors="backslashreplace")  # a page may use any script

console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
_errors = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "", style: str | None = None) -> None:
    console.print(_CONTROL_CODES.sub("", hide(text)), style=style)


def warn(text: str) -> None:
    """Print one line on standard error."""
    _errors.print("rlbdd: " + " ".join(_CONTROL_CODES.sub("", hide(text)).split()), style="yellow")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def short_path(path: Path) -> str:
    return os.path.relpath(path) if path.resolve().is_relative_to(Path.cwd()) else str(path)
