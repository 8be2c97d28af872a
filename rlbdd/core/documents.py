"""What is wrong with a user's document, by line, and JSON read so that nothing is lost silently."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rlbdd.core.errors import UsageError

DEEPEST = 40
TOO_DEEP = f"it is nested more than {DEEPEST} levels deep: flatten it"


class Unreadable(Exception):
    """The message gives the cause and the remedy."""

    def __init__(self, line: int | str, message: str) -> None:
        super().__init__(message)
        self.line = line


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise UsageError(f"{path}:{error.line}: {error}.") from None


def json_value(text: str, once: bool = True) -> Any:
    """With `once`, a key that is there twice is refused."""
    try:
        return json.loads(text, object_pairs_hook=_each_key_once if once else None)
    except json.JSONDecodeError as error:
        raise Unreadable(error.lineno, f"this is not JSON ({error.msg}): correct it") from None
    except ValueError:
        raise Unreadable(1, "a number has too many digits: put it in quotes") from None
    except RecursionError:
        raise Unreadable(1, TOO_DEEP) from None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content:
            raise Unreadable(1, f"the key {key[:80]} is there twice in one object: remove one")
        content[key] = value
    return content
