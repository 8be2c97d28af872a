"""The version that every stored file states, and the refusal of one from a later release."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, TypeVar

from rlbdd.core.errors import UsageError

Format = Literal[1]
FORMAT: Format = 1
Content = TypeVar("Content")


def refuse_later_format(stated: object, where: Path | str) -> None:
    """`stated` is what the file gives as its format. Its reader judges any that is no number."""
    if isinstance(stated, int | float) and stated > FORMAT:
        raise UsageError(f"{where} is of format {stated}, from a later rlbdd: upgrade.")


def of_known_format(content: Content, where: Path) -> Content:
    """Call it before judging the content's shape, which a later format may have changed."""
    if isinstance(content, Mapping):
        refuse_later_format(content.get("format"), where)
    return content


def read_stored_json(path: Path) -> dict[str, Any]:
    """From a file that rlbdd wrote. Empty if that is absent or damaged."""
    try:
        return of_known_format(dict(json.loads(path.read_bytes())), path)
    except (OSError, ValueError, TypeError, RecursionError):
        return {}
